"""The readability formulas for Italian."""

from plainly.language.readability import BASIC_WORDS, PASSIVES, Counts, Index


def gulpease(counts: Counts) -> float:
    return 89 + 300 / counts.sentence_length - 10 * counts.per_word(counts.letters)


def _flesch_vacca(counts: Counts) -> float:
    return 206 - 65 * counts.per_word(counts.syllables) - counts.sentence_length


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
