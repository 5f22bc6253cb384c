"""Keeps the notes that a trained model expects to help. See models/notes."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import prod

from plainly.language.causes import Cause, Guess, Kind, tokens_in
from plainly.language.sentence import Sentence
from plainly.measures.usefulness import usefulness_model
from plainly.rules.rule import Passage

# Each is a chance that the note helps.
_LEAST, _LIST, _FIRM, _GUESSED = 0.3, 0.55, 0.7, 0.8
_LEAST_IN_A_GROUP, _WORDS, _LONE_WORD = 0.15, 0.8, 0.9
_MOST_IN_A_GROUP = 3
_FEWEST_WORDS_SEEN = 24  # The model saw few shorter sentences, so there a firm note always passes.
_VERY_LONG = 44  # In words. One cut leaves such a sentence hard.
_KINDS = {"run": Kind.LIST, "cut": Kind.BREAK, "aside": Kind.ASIDE}
_KINDS |= dict.fromkeys(("opening", "subject"), Kind.ORDER)

Rated = tuple[float, Guess]


def likely_to_help(found: Sequence[Cause], sentence: Sentence, passage: Passage) -> list[Cause]:
    """The likeliest come first. With no likely one, it gives the best of the rest."""
    firm = _rated((as_guess(each, sentence) for each in found), sentence, passage)
    kept = [
        guess.cause for chance, guess in firm if guess.family != "swap" and chance >= _bar(guess)
    ]
    loose: list[Rated] = []
    cuts = sum(cause.kind <= Kind.RECAST for cause in kept)
    if cuts < 1 + (len(sentence.words) >= _VERY_LONG):
        guesses = passage.pack.patterns.guesses(sentence, passage.settings)
        loose = _rated(
            (g for g in guesses if not is_mention(g.cause, sentence, passage)), sentence, passage
        )
        likely = (guess for chance, guess in loose if chance >= _GUESSED and guess.family in _KINDS)
        kept += [replace(guess.cause, kind=_KINDS[guess.family]) for guess in likely]
    words = _word_notes(_best_first([*firm, *loose]))
    kept += [guess.cause for chance, guess in words if chance >= _WORDS]
    # Among the weak kinds, the chance says more than the kind does.
    if strong := [cause for cause in kept if cause.kind < Kind.MINOR]:
        return strong
    lead = _LEAST * (len(sentence.words) < _FEWEST_WORDS_SEEN)
    rest = [*words, *((chance + lead, guess) for chance, guess in firm), *loose]
    return [guess.cause for chance, guess in _best_first(rest)[:1] if chance >= _LEAST]


def _word_notes(rated: Sequence[Rated]) -> list[Rated]:
    """The best few swaps. They share one note, unless each is worth its own."""
    swaps: list[Rated] = []
    for chance, guess in rated:
        if guess.family == "swap" and chance >= _LEAST_IN_A_GROUP and len(swaps) < _MOST_IN_A_GROUP:
            if not any(_clash(guess.cause, other.cause) for _, other in swaps):
                swaps.append((chance, guess))
    if all(chance >= _LONE_WORD and g.cause.kind is Kind.WORD for chance, g in swaps):
        return swaps
    best, causes = swaps[0][1], [guess.cause for _, guess in swaps]
    advice, kind = " ".join(each.advice for each in causes), min(each.kind for each in causes)
    chance = 1 - prod(1 - chance for chance, _ in swaps)
    return [(chance, replace(best, cause=replace(best.cause, kind=kind, advice=advice)))]


def _clash(one: Cause, other: Cause) -> bool:
    return one.name == other.name or (one.start < other.end and other.start < one.end)


def as_guess(cause: Cause, sentence: Sentence) -> Guess:
    if cause.kind in (Kind.BREAK, Kind.RECAST) or cause.name == "list":
        family = "list" if cause.kind is Kind.LIST else "cut"
        return Guess(family, tokens_in(sentence, cause.start, len(sentence.text)), cause)
    family = "swap" if cause.plainer else cause.kind.name.lower()
    return Guess(family, tokens_in(sentence, cause.start, cause.end), cause)


def _rated(guesses: Iterable[Guess], sentence: Sentence, passage: Passage) -> list[Rated]:
    model, signs = usefulness_model(sentence.language).chance, passage.pack.patterns.signs
    assert signs
    return _best_first((model.chance({}, signs(sentence, each)), each) for each in guesses)


def _best_first(rated: Iterable[Rated]) -> list[Rated]:
    return sorted(rated, key=lambda each: -each[0])


def _bar(guess: Guess) -> float:
    """The finding's own message asks for a list only where a note shows one."""
    return _LIST if guess.cause.kind is Kind.LIST else _FIRM


def is_mention(cause: Cause, sentence: Sentence, passage: Passage) -> bool:
    """A word in emphasis may be the topic, or a defined term. A quotation must stay whole."""
    edges = (cause.start, cause.end) if cause.kind not in (Kind.BREAK, Kind.RECAST) else ()
    if any(start < edge < end - 1 for start, end in sentence.quotations for edge in edges):
        return True
    at = sentence.start + cause.start
    return cause.kind in (Kind.WORD, Kind.SLIGHT, Kind.LAST) and any(
        mark.start <= at < mark.end and mark.end - mark.start < len(sentence.text) - 1
        for mark in passage.prose.marks
    )
