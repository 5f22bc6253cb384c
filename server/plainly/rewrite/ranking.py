"""Which proposals to trust, and how much easier each makes its sentence."""

from plainly.language.hunks import words_of
from plainly.language.pack import pack_for
from plainly.language.sentence import Sentence
from plainly.markup.document import apply_edits
from plainly.operations import Operation
from plainly.rewrite.proposal import Proposal

# The most surprise, in nats, at which a change is still made.
_TENTATIVE_SPLIT = 6.0
_TENTATIVE_SWAP = 5.0
_SURE = 40.0
# A rewrite that gains less than this is not worth a writer's click.
LEAST_GAIN = 1.0
_COMMON = 5.0  # Zipf frequency. No word is easier than a common one.
_ACTIVE_GAIN = 2.0


def is_trusted(proposal: Proposal) -> bool:
    change, surprise = proposal.change, proposal.surprise
    if surprise is None:
        return not change.tentative
    if not change.tentative:
        return surprise <= _SURE
    return surprise <= (
        _TENTATIVE_SPLIT if change.operation is Operation.SPLIT else _TENTATIVE_SWAP
    )


def gain(sentence: Sentence, proposal: Proposal) -> float:
    """About one for each word that the reader no longer has to work at."""
    change = proposal.change
    if change.operation is Operation.SPLIT:
        first = words_before_stop(sentence, proposal)
        return min(first, len(sentence.words) - first) / 3
    saved = _effort(sentence.text, sentence.language) - _effort(
        apply_edits(sentence.text, change.edits), sentence.language
    )
    return max(saved, 0.1) + (_ACTIVE_GAIN if change.operation is Operation.PROX else 0.0)


def words_before_stop(sentence: Sentence, split: Proposal) -> int:
    edits = split.change.edits
    stop = next((edit for edit in edits if "." in edit.text), edits[0])
    return len(sentence.text[: stop.start].split())


def merit(sentence: Sentence, proposal: Proposal) -> float:
    """Orders the proposals that compete for one place."""
    return gain(sentence, proposal) - (proposal.surprise or 0.0) / 2


def _effort(text: str, language: str) -> float:
    lexicon = pack_for(language).lexicon
    return sum(
        lexicon.syllables(word) / 2 + max(0.0, _COMMON - lexicon.frequency(word)) / 2
        for word in words_of(text)
        if word.isalpha()
    )
