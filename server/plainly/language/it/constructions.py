"""Italian officialese whose fix must conjugate a verb that no table names."""

from collections.abc import Iterator

from plainly.language.it.conjugation import conjugated_like, paradigm, slot_of
from plainly.language.it.contexts import is_infinitive
from plainly.language.it.grammar import GRAMMAR
from plainly.language.it.hidden_verbs import is_alone
from plainly.language.patterns import Spot
from plainly.language.sentence import Sentence, Token
from plainly.language.splice import splice
from plainly.language.universal import tensed_word
from plainly.language.vocabulary import is_fixed, swap_change
from plainly.markup.document import Edit
from plainly.settings import Settings

_IFS = (("qualora",), ("nel", "caso", "in", "cui"), ("nell'", "ipotesi", "in", "cui"))


def empty_verbs(sentence: Sentence, settings: Settings) -> Iterator[Spot]:
    """ "Provvederà a inviare" is "invierà"."""
    for light in sentence.tokens[:-2]:
        if light.lemma != "provvedere":
            continue
        link, verb = sentence.tokens[light.i + 1 : light.i + 3]
        if link.lower not in ("a", "ad") or not is_infinitive(verb):
            continue
        if is_fixed(sentence, light, verb, settings):
            continue
        form = conjugated_like(light, verb.lower)
        # With no object, the verb might need "essere" where "provvedere" has "avere".
        is_sure = form and is_alone(sentence, light, verb) and sentence.child(verb, "obj")
        if form and is_sure and (edits := splice(sentence, light, verb, form, GRAMMAR)):
            yield Spot(light.start, verb.end, (form,), (swap_change(edits, form, "swap"),))
        else:
            yield Spot(light.start, verb.end, (verb.lower,))


def conditions(sentence: Sentence, settings: Settings) -> Iterator[Spot]:
    """ "Qualora sia" is "se è": the mood changes with the conjunction."""
    lowers = tuple(token.lower for token in sentence.tokens)
    for first in sentence.tokens:
        phrase = next(
            (each for each in _IFS if lowers[first.i : first.i + len(each)] == each), None
        )
        if phrase is None or (first.i and lowers[first.i - 1] in ("che", "come", "salvo")):
            continue
        last = sentence.tokens[first.i + len(phrase) - 1]
        if is_fixed(sentence, first, last, settings):
            continue
        mood = _to_indicative(sentence, last)
        edits = splice(sentence, first, last, "se", GRAMMAR)
        is_sure = edits and mood is not None
        changes = (
            (swap_change((*(edits or ()), *(mood or ())), "se", "legalese"),) if is_sure else ()
        )
        yield Spot(first.start, last.end, ("se",), changes)


def _to_indicative(sentence: Sentence, last: Token) -> tuple[Edit, ...] | None:
    head = sentence.head(last)
    verb = tensed_word(sentence, head)
    later = [t for t in sentence.tokens[last.i + 1 :] if "VerbForm=Fin" in t.morph]
    if verb is None or later[:1] != [verb] or any("Mood=Sub" in t.morph for t in later[1:]):
        return None
    if any(each.pos in ("VERB", "ADJ") for each in sentence.children(head, "conj")):
        return None
    tense, _, number = (slot_of(verb) or "").partition(" ")
    if tense == "past-subjunctive":
        return ()
    before = sentence.tokens[verb.i - 1]
    if tense != "subjunctive" or before.is_elided or before.lower in ("ci", "ne", "lo", "la"):
        return None
    return (Edit(verb.start, verb.end, paradigm(verb.lemma)[f"present {number}"]),)
