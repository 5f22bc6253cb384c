"""What makes an English sentence hard. A note changes no text, so it may say more than a fix."""

from collections.abc import Iterator

from plainly.language.causes import Cause
from plainly.language.en.causes import (
    breaks,
    conditions,
    definitions,
    frames,
    limits,
    references,
    repeats,
    rows,
    shape,
    words,
)
from plainly.language.sentence import Sentence
from plainly.settings import Settings


def causes(sentence: Sentence, settings: Settings) -> Iterator[Cause]:
    """Of two notes of one kind, the earlier is shown, so those that help more often come first."""
    yield from breaks.breaks(sentence)
    yield from words.stock_phrases(sentence, settings)
    yield from words.hard_words(sentence, settings)
    yield from rows.rows(sentence)
    yield from shape.subject_gaps(sentence, settings)
    yield from shape.asides(sentence, settings)
    yield from shape.insets(sentence)
    yield from frames.frames(sentence)
    yield from conditions.conditions(sentence)
    yield from definitions.definitions(sentence)
    yield from shape.openings(sentence)
    yield from words.latin(sentence, settings)
    yield from words.passive_verbs(sentence)
    yield from limits.limits(sentence)
    yield from repeats.repeats(sentence)
    yield from words.hidden_verbs(sentence, settings)
    yield from references.references(sentence)
    yield from shape.late_conditions(sentence)
