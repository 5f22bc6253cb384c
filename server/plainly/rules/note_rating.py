"""Keeps the notes that a trained model expects to help. See models/notes."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from plainly.language.causes import Cause, Guess, Kind
from plainly.language.sentence import Sentence
from plainly.measures.usefulness import usefulness_model
from plainly.rules.rule import Passage

# Each is a chance that the note helps.
_LEAST, _LIST, _FIRM, _GUESSED = 0.35, 0.6, 0.7, 0.85
_FIRM_LEAD = 0.1  # The model underrates firm notes on short sentences, as it saw few.
_OF_WORDS = ("swap", "passive")  # These gain little, so they are only for want of another note.
_PARTICULARS = re.compile(r'"[^"]*"|\d+')


def likely_to_help(found: Sequence[Cause], sentence: Sentence, passage: Passage) -> list[Cause]:
    """The likeliest come first. With no likely one, it gives the best of the rest."""
    firm = _rated((as_guess(each, sentence) for each in found), sentence, passage)
    # Among the weak kinds, the chance says more than the kind does.
    kept = [_as(min(g.cause.kind, Kind.MINOR), g) for chance, g in firm if chance >= _bar(g)]
    if any(cause.kind <= Kind.RECAST for cause in kept):
        return kept
    guesses = passage.pack.patterns.guesses(sentence, passage.settings)
    guesses = (each for each in guesses if not is_mention(each.cause, sentence, passage))
    loose = [each for each in _rated(guesses, sentence, passage) if each[0] >= _LEAST]
    recasts = (g for chance, g in loose if chance >= _GUESSED and g.family not in _OF_WORDS)
    kept += [_as(Kind.RECAST, guess) for guess in recasts]
    rest = [(chance + _FIRM_LEAD, guess) for chance, guess in firm] + loose
    return kept or [guess.cause for _, guess in sorted(rest, key=lambda each: -each[0])[:1]]


def as_guess(cause: Cause, sentence: Sentence) -> Guess:
    """A swap goes by its words, and any other note by its advice."""
    name, family, end = _PARTICULARS.sub("_", cause.advice), cause.kind.name.lower(), cause.end
    if cause.kind in (Kind.BREAK, Kind.RECAST):
        family, end = "cut", len(sentence.text)
    words = [token for token in sentence.tokens if cause.start < token.end and token.start < end]
    if name.startswith("For _, try"):
        name, family = " ".join(token.lemma for token in words), "swap"
    return Guess(family, name, words, cause)


def _rated(
    guesses: Iterable[Guess], sentence: Sentence, passage: Passage
) -> list[tuple[float, Guess]]:
    model, signs = usefulness_model(sentence.language).chance, passage.pack.patterns.signs
    assert signs
    rated = ((model.chance({}, signs(sentence, each)), each) for each in guesses)
    return sorted(rated, key=lambda each: -each[0])


def _bar(guess: Guess) -> float:
    """The finding's own message asks for a list only where a note shows one."""
    return _LIST if guess.cause.kind is Kind.LIST else _FIRM


def _as(kind: Kind, guess: Guess) -> Cause:
    return replace(guess.cause, kind=kind)


def is_mention(cause: Cause, sentence: Sentence, passage: Passage) -> bool:
    """A word in emphasis may be the topic, or a defined term."""
    at = sentence.start + cause.start
    return cause.kind in (Kind.WORD, Kind.SLIGHT, Kind.LAST) and any(
        mark.start <= at < mark.end and mark.end - mark.start < len(sentence.text) - 1
        for mark in passage.prose.marks
    )
