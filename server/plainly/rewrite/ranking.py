"""Which proposals to trust, and how much easier each makes its sentence.

The limits come from rounds of judged rewrites; the model card tells how to repeat one.
"""

from collections.abc import Sequence

from plainly.language.hunks import words_of
from plainly.language.pack import pack_for
from plainly.language.sentence import Sentence
from plainly.markup.document import apply_edits
from plainly.operations import Operation
from plainly.rewrite.proposal import Proposal

# The most surprise, in nats, at which a change is still made.
_SURE_SPLIT, _TENTATIVE_SPLIT = 12.0, 4.0
_SURE_WORDS, _MINOR_WORDS, _TENTATIVE_WORDS = 7.0, 3.5, 2.5
# Judges call a rewrite that gains less than this idle, so it comes only on request.
LEAST_GAIN = 1.55
_COMMON = 5.0  # Zipf frequency. No word is easier than a common one.
_STEM = 5  # Letters that "modify" and "modification" share.
_FEWEST_WORDS, _FEWEST_WORDS_A_PART = 14, 5
_SHORT_SENTENCE = 20  # Words. Splitting such a one gains little.
_LONG_SENTENCE = 26  # Words. One small swap in such a one is no help.


def is_trusted(proposal: Proposal) -> bool:
    change = proposal.change
    if proposal.surprise is None:
        return not change.tentative
    if change.operation is Operation.SPLIT:
        return proposal.surprise <= (_TENTATIVE_SPLIT if change.tentative else _SURE_SPLIT)
    if change.kind.startswith(("minor-", "model-sure-")):
        return proposal.surprise <= _MINOR_WORDS
    if change.kind == "user-swap":
        return True
    return proposal.surprise <= (_TENTATIVE_WORDS if change.tentative else _SURE_WORDS)


def consistent(sentence: Sentence, proposals: Sequence[Proposal]) -> list[Proposal]:
    """Drops a swap whose word stays elsewhere in the sentence: two words would name one thing."""
    spans = [edit for each in proposals for edit in each.change.edits]
    staying = {
        token.lower[:_STEM]
        for token in sentence.tokens
        if not any(edit.start <= token.start < edit.end for edit in spans)
    }

    def is_lone(proposal: Proposal) -> bool:
        [*_, edit] = proposal.change.edits
        words = words_of(sentence.text[edit.start : edit.end])
        return len(words) <= 2 and any(len(w) >= _STEM and w[:_STEM] in staying for w in words)

    return [
        each
        for each in proposals
        if each.change.operation is not Operation.REPHRASE or not is_lone(each)
    ]


def gain(sentence: Sentence, proposal: Proposal) -> float:
    """About one for each word that the reader no longer has to work at."""
    change = proposal.change
    if change.operation is Operation.SPLIT:
        first, total = words_before_stop(sentence, proposal), len(sentence.words)
        # A colon already gives the reader a pause, and often a useful hint.
        is_slight = total <= _SHORT_SENTENCE or change.kind in ("split-colon", "split-model-colon")
        return min(first, total - first) / (8 if is_slight else 3)
    saved = _effort(sentence.text, sentence.language) - _effort(
        apply_edits(sentence.text, change.edits), sentence.language
    )
    if change.kind.startswith(("minor-", "model-", "active-relative")):
        is_lost = len(sentence.words) >= _LONG_SENTENCE and saved < 2 * LEAST_GAIN
        return min(max(saved, 0.1), 1.0) if is_lost else max(saved, 0.1)
    return max(saved, LEAST_GAIN)  # A rule would flag these words.


def is_clumsy(sentence: Sentence, proposal: Proposal) -> bool:
    """Such a change is right, but only a writer who asks for it wants it."""
    # The first strands the verb at the end, and the second says a noun twice.
    if proposal.change.kind in ("active-relative", "split-relative-noun"):
        return True
    if proposal.change.operation is not Operation.SPLIT:
        return False
    first, total = words_before_stop(sentence, proposal), len(sentence.words)
    return total < _FEWEST_WORDS or min(first, total - first) < _FEWEST_WORDS_A_PART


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
