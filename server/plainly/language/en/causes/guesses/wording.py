"""Words that might be plainer, though no rule flags them."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from plainly.language.causes import Cause, Guess, Kind, excerpt, plainer_words, tokens_in
from plainly.language.en.inflection import inflect
from plainly.language.en.passives import passives
from plainly.language.en.syntax import clauses
from plainly.language.en.words.grammar import GRAMMAR
from plainly.language.en.words.hidden_verbs import table
from plainly.language.phrases import PhraseTable
from plainly.language.sentence import Sentence
from plainly.language.vocabulary import is_fixed
from plainly.settings import Settings

_SWAPS = PhraseTable(Path(__file__).with_name("swaps.txt"), "swap", GRAMMAR)
_THINGS = frozenset("beginning building meaning meeting setting string thing".split())
_BEFORE_A_GERUND = frozenset("after before by for from in include involve of on through to".split())


def swaps(sentence: Sentence, settings: Settings) -> Iterator[Guess]:
    for spot in _SWAPS.find(sentence, settings):
        cause = plainer_words(sentence, spot.start, spot.end, spot.plainer, Kind.LAST)
        yield Guess("swap", tokens_in(sentence, spot.start, spot.end), cause)


def passive_verbs(sentence: Sentence) -> Iterator[Guess]:
    for passive in passives(sentence):
        first = min([passive.auxiliary, *clauses.auxiliaries(sentence, passive.verb)])
        if passive.doer and (words := sentence.tokens[first.i : passive.verb.i + 1]):
            span, doer = (first.start, passive.verb.end), sentence.subtree(passive.doer)
            name = excerpt(sentence, doer[0].start, doer[-1].end)
            advice = f"Make {excerpt(sentence, *span, most=5)} active: start with {name}."
            yield Guess("passive", words, Cause(Kind.LAST, *span, advice, "doer"))


def hidden_verbs(sentence: Sentence, settings: Settings) -> Iterator[Guess]:
    """ "For the processing of", whether or not a table says that the noun names an action."""
    for link, the, noun, of in zip(*(sentence.tokens[n:] for n in range(4)), strict=False):
        if (the.lower, of.lower) != ("the", "of") or link.lemma not in _BEFORE_A_GERUND:
            continue
        hidden = table().get(noun.text)
        verb = f"{inflect(hidden.verb, 'VBG')} {hidden.particle}".strip() if hidden else noun.text
        is_free = noun.text.islower() and not is_fixed(sentence, noun, noun, settings)
        is_free = is_free and not sentence.child(noun, "conj") and noun.lower != "use"
        if is_free and verb.split()[0].endswith("ing") and noun.lower not in _THINGS:
            cause = plainer_words(sentence, link.start, of.end, [f"{link.text} {verb}"], Kind.LAST)
            yield Guess("swap", sentence.tokens[link.i : of.i + 1], replace(cause, name="gerund"))
