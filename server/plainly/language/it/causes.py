"""What makes an Italian sentence hard. A note changes no text, so it may say more than a fix."""

from collections.abc import Iterator
from itertools import pairwise

from plainly.language.causes import (
    Cause,
    Kind,
    cut_before,
    excerpt,
    leading_phrase,
    linked_breaks,
    new_sentence_at,
    parts_evenly,
)
from plainly.language.it import clauses
from plainly.language.it.articles import DEFINITE, PREPOSITIONS
from plainly.language.it.contexts import is_infinitive
from plainly.language.it.hidden_verbs import verb_in
from plainly.language.it.passives import passives
from plainly.language.it.splits import splits
from plainly.language.lists import breaks, outermost, size
from plainly.language.sentence import Sentence
from plainly.language.split_notes import notes_on_splits
from plainly.settings import Settings

# After a comma, each with the new sentence's opener. "" keeps the words that are there.
_OPENERS = {
    **dict.fromkeys(("tuttavia", "ad esempio"), ""),
    **dict.fromkeys(("poiché", "dato che", "atteso che"), "Infatti"),
    **dict.fromkeys(("per cui", "e pertanto", "e quindi", "sicché"), "Quindi"),
    **dict.fromkeys(("purché", "a condizione che", "sempre che"), "Questo vale solo se"),
    **dict.fromkeys(("salvo che", "a meno che"), "Questo non vale se"),
    **dict.fromkeys(("fermo restando", "fatto salvo", "fatta salva"), "Resta valido"),
    **dict.fromkeys(("tra cui", "ivi compresi", "ivi comprese", "compresi"), "Sono compresi"),
    "mentre": "Invece",
    "anche se": "Questo vale anche se",
}
_PURPOSES = ("al fine di", "allo scopo di", "in modo da", "con l' obiettivo di", "con lo scopo di")
_RELATIVES = ("che", "il quale", "la quale", "i quali", "le quali", "il cui", "la cui", "i cui")
_LATE_VERB = 20  # Words before it.
_LONG_TAIL = 10


def causes(sentence: Sentence, settings: Settings) -> Iterator[Cause]:
    yield from notes_on_splits(sentence, splits(sentence, settings))
    main = clauses.verbs_in(sentence, sentence.tokens).main
    if main and ":" not in sentence.text:
        yield from (each for each in linked_breaks(sentence, _OPENERS) if each.start > main[0].end)
        yield from _tails(sentence, main[-1].i)
    if main and (words := _words_before(sentence, main[0].i)) >= _LATE_VERB:
        advice = (
            f'The main verb "{main[0].text}" comes after {words} words. Start with the main point, '
            "and give the rest its own sentence."
        )
        yield Cause(Kind.ORDER, main[0].start, main[0].end, advice)
    yield from _hidden_verbs(sentence)
    yield from _passives(sentence)


def _words_before(sentence: Sentence, verb: int) -> int:
    return sum(token.text[0].isalnum() for token in outermost(sentence.tokens[:verb]))


def _tails(sentence: Sentence, last_verb: int) -> Iterator[Cause]:
    """Long phrases after the main clause that could stand alone with a few new words."""
    after_commas = {mark.i + 1 for mark in breaks(sentence)}
    for first in outermost(sentence.tokens[last_verb + 2 :]):
        rest = sentence.tokens[first.i :]
        if size(sentence, rest) < _LONG_TAIL or not parts_evenly(sentence, first):
            continue
        purpose = leading_phrase(rest, _PURPOSES)
        if purpose and is_infinitive(rest[len(purpose.split())]):
            yield new_sentence_at(sentence, first, "Lo scopo è")
        elif first.i not in after_commas:
            continue
        elif leading_phrase(rest, _RELATIVES) and not _is_second_half(sentence, first.i):
            step = f'Repeat the noun in place of "{first.text}".'
            yield cut_before(sentence, first, step, Kind.BREAK)
        elif "VerbForm=Ger" in first.morph and first.lower != "restando":
            step = f'Give "{first.text}" a subject and a tense.'
            yield cut_before(sentence, first, step, Kind.BREAK)
        elif first.lower == "nonché":
            step = 'Go on with "Inoltre" and the verb again.'
            yield cut_before(sentence, first, step, Kind.RECAST)


def _is_second_half(sentence: Sentence, che: int) -> bool:
    """Of "sia..., che..."."""
    return any(t.lower == "sia" and t.pos != "AUX" for t in sentence.tokens[:che])


def _hidden_verbs(sentence: Sentence) -> Iterator[Cause]:
    """Also where no fix can recast the words around them."""
    for noun, link in pairwise(sentence.tokens[1:]):
        before = sentence.tokens[noun.i - 1].lower
        has_article = before in DEFINITE or PREPOSITIONS.get(before, ("", ""))[1]
        verb = verb_in(noun) if has_article else None
        if verb and link.lemma == "di" and not sentence.is_verbatim(noun.start, link.end):
            advice = f'Turn "{sentence.between(noun, link)}" into the verb "{verb}".'
            yield Cause(Kind.MINOR, noun.start, link.end, advice)


def _passives(sentence: Sentence) -> Iterator[Cause]:
    for passive in passives(sentence):
        if passive.doer:
            start, end = passive.auxiliary.start, passive.verb.end
            advice = f"Make {excerpt(sentence, start, end)} active: put the doer first."
            yield Cause(Kind.MINOR, start, end, advice)
