"""The readability formulas for Italian."""

import re

from plainly.language.readability import BASIC_WORDS, PASSIVES, Counts, Index
from plainly.language.sentence import Sentence

_USUAL_WORD = 5  # In letters. Code counts as one such word.
_PAUSE = re.compile(r"[;:.]\s+\S")


def further_counts(sentence: Sentence) -> dict[str, int]:
    marks = (token for token in sentence.tokens if token.is_punctuation)
    code = sum(token.is_placeholder for token in sentence.tokens)
    return {
        "characters": sum(map(str.isalnum, sentence.text)) + _USUAL_WORD * code,
        "pauses": sum(bool(_PAUSE.match(sentence.text, mark.start)) for mark in marks),
    }


def _clause_length(counts: Counts) -> float:
    """Both formulas end a sentence at a semicolon or a colon too."""
    return counts.words / (counts.sentences + counts.pauses)


def gulpease(counts: Counts) -> float:
    return 89 + 300 / _clause_length(counts) - 10 * counts.characters / counts.words


def _flesch_vacca(counts: Counts) -> float:
    return 206 - 65 * counts.per_word(counts.syllables) - _clause_length(counts)


def grade(counts: Counts) -> float:
    """Text below Gulpease 80 is hard after 5 years of school, below 60 after 8, below 40 after 13.

    The lines between those points are our own.
    """
    below = 60 - gulpease(counts)
    return 8 + below * (0.25 if below > 0 else 0.15)


INDICES = (
    Index("gulpease", "Gulpease", "Gulpease", gulpease),
    Index("flesch-vacca", "Flesch-Vacca", "F-V", _flesch_vacca),
    BASIC_WORDS,
    PASSIVES,
    Index(
        "passive-verbs",
        "Verbs that are passive",
        "Verbs",
        lambda counts: 100 * counts.passives / max(counts.verbs, counts.passives, 1),
        "%",
    ),
)
