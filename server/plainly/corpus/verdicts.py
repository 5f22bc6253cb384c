"""Sorts a pair into the classes that Xu and others (2015) gave by hand in their Table 1."""

from enum import StrEnum

from plainly.corpus.aligner import LEAST_SIMILARITY, LEAST_SPLIT_SIMILARITY, jaccard
from plainly.corpus.word_alignment import Word, WordAlignment, content_of
from plainly.language.pack import pack_for
from plainly.operations import Operation

_LEAST_INHERITED = 0.5  # Of the content words of the side that has fewer.
_CUT_WORDS = 3  # A phrase that shrinks by fewer content words was reworded, not cut.
_EVERYDAY = 5.5  # Zipf. Words from here up cost a reader the same.
_RAREST = 2.0
_LEAST_SAVING = 0.3
_COST_OF_ACTIVE = 0.7  # A sentence may grow by "you can" to become active.


class Verdict(StrEnum):
    MISALIGNED = "misaligned"
    NO_SIMPLER = "no-simpler"
    DELETION = "deletion"
    PARAPHRASE = "paraphrase"
    BOTH = "both"


def verdict_on(words: WordAlignment, operations: frozenset[Operation]) -> Verdict:
    """A split keeps the content in a simpler form, so it counts as a paraphrase."""
    if _is_misaligned(words, Operation.SPLIT in operations):
        return Verdict.MISALIGNED
    cut = [
        gap
        for gap in words.gaps
        if len(content_of(gap.lost)) >= (len(content_of(gap.new)) + _CUT_WORDS if gap.new else 1)
    ]
    deletes = len(words.target) < len(words.source) and bool(cut)
    reworded = [gap for gap in words.gaps if gap.new and gap not in cut]
    saving = sum(_effort(gap.lost) - _effort(gap.new) for gap in reworded)
    # A swap can stand at either end of a cut.
    saving += sum(
        max(_effort(gap.lost[: len(gap.new)]), _effort(gap.lost[-len(gap.new) :]))
        - _effort(gap.new)
        for gap in cut
        if content_of(gap.new)
    )
    paraphrases = (
        Operation.SPLIT in operations
        or (Operation.REPHRASE in operations and saving >= _LEAST_SAVING)
        or (Operation.PROX in operations and saving > -_COST_OF_ACTIVE)
    )
    if deletes:
        return Verdict.BOTH if paraphrases else Verdict.DELETION
    return Verdict.PARAPHRASE if paraphrases else Verdict.NO_SIMPLER


def _is_misaligned(words: WordAlignment, splits: bool) -> bool:
    """The aligner would refuse the pair, and its sides share little content."""
    source, target = (frozenset(word.lemma for word in side) for side in words.sides)
    if not source or not target:
        return source != target
    content = min(len(content_of(side)) for side in words.sides)
    inherited = sum(after.is_content for _, after in words.linked)
    threshold = LEAST_SPLIT_SIMILARITY if splits else LEAST_SIMILARITY
    return jaccard(source, target) < threshold and inherited <= _LEAST_INHERITED * content


def _effort(words: list[Word]) -> float:
    """What the words cost a reader: a little each, and more the rarer they are."""
    return sum(
        0.2 + _EVERYDAY - min(_EVERYDAY, max(_RAREST, frequency(word.token.lower)))
        for word in words
        for frequency in [pack_for(word.sentence.language).lexicon.frequency]
    )
