"""The readability formulas for English, with their authors' published constants."""

from math import sqrt

from plainly.language.readability import BASIC_WORDS, LIX, PASSIVES, Counts, Index


def flesch_kincaid(counts: Counts) -> float:
    return 0.39 * counts.sentence_length + 11.8 * counts.per_word(counts.syllables) - 15.59


def _reading_ease(counts: Counts) -> float:
    return 206.835 - 1.015 * counts.sentence_length - 84.6 * counts.per_word(counts.syllables)


def _fog(counts: Counts) -> float:
    return 0.4 * (counts.sentence_length + 100 * counts.per_word(counts.complex_words))


def _smog(counts: Counts) -> float:
    return 1.043 * sqrt(30 * counts.polysyllables / counts.sentences) + 3.1291


def _coleman_liau(counts: Counts) -> float:
    return 5.88 * counts.per_word(counts.letters) - 29.6 / counts.sentence_length - 15.8


def _ari(counts: Counts) -> float:
    return 4.71 * counts.per_word(counts.letters) + 0.5 * counts.sentence_length - 21.43


INDICES = (
    Index("flesch-reading-ease", "Flesch Reading Ease", "Ease", _reading_ease),
    Index("flesch-kincaid", "Flesch-Kincaid", "F-K", flesch_kincaid),
    Index("fog", "Fog", "Fog", _fog),
    Index("smog", "SMOG", "SMOG", _smog),
    Index("coleman-liau", "Coleman-Liau", "C-L", _coleman_liau),
    Index("ari", "ARI", "ARI", _ari),
    LIX,
    BASIC_WORDS,
    PASSIVES,
)
