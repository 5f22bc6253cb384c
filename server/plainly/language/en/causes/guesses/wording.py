"""Words that might be plainer, though no rule flags them."""

from collections.abc import Iterator
from pathlib import Path

from plainly.language.causes import Cause, Guess, Kind, excerpt, plainer_words
from plainly.language.en.passives import passives
from plainly.language.en.syntax import clauses
from plainly.language.en.words.grammar import GRAMMAR
from plainly.language.phrases import PhraseTable
from plainly.language.sentence import Sentence
from plainly.settings import Settings

_SWAPS = PhraseTable(Path(__file__).with_name("swaps.txt"), "swap", GRAMMAR)


def swaps(sentence: Sentence, settings: Settings) -> Iterator[Guess]:
    for spot in _SWAPS.find(sentence, settings):
        words = [token for token in sentence.tokens if spot.start <= token.start < spot.end]
        cause = plainer_words(sentence, spot.start, spot.end, spot.plainer, Kind.LAST)
        yield Guess("swap", " ".join(token.lemma for token in words), words, cause)


def passive_verbs(sentence: Sentence) -> Iterator[Guess]:
    for passive in passives(sentence):
        first = min([passive.auxiliary, *clauses.auxiliaries(sentence, passive.verb)])
        if passive.doer and (words := sentence.tokens[first.i : passive.verb.i + 1]):
            span, doer = (first.start, passive.verb.end), sentence.subtree(passive.doer)
            name = excerpt(sentence, doer[0].start, doer[-1].end)
            advice = f"Make {excerpt(sentence, *span, most=5)} active: start with {name}."
            yield Guess("passive", "doer", words, Cause(Kind.LAST, *span, advice))
