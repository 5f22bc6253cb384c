"""Readability indices from counts. This module needs no parser and no word list."""

from plainly.language.pack import pack_for
from plainly.language.readability import Counts


def indices(counts: Counts, language: str) -> dict[str, float]:
    """Each index of the language by name, or none for a text without words."""
    if not counts.spelled_words:
        return {}
    return {index.name: index.formula(counts) for index in pack_for(language).lexicon.indices}


def grade(counts: Counts, language: str) -> float | None:
    """The years of school that a reader needs, from 1 up. None for a text without words."""
    return max(1.0, pack_for(language).lexicon.grade(counts)) if counts.spelled_words else None
