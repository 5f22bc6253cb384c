"""A sentence with some proposals applied, parsed anew and passed by the guard."""

from collections.abc import Sequence
from dataclasses import dataclass

from plainly.language.parser import parse
from plainly.language.sentence import Sentence
from plainly.markup.document import BlockKind, Mark, MarkKind, Prose, apply_edits
from plainly.operations import Operation
from plainly.rewrite import guard, ranking
from plainly.rewrite.proposal import Proposal, collides
from plainly.settings import Settings

_MOST_SPLITS = 3
_FEWEST_WORDS_BETWEEN_SPLITS = 7
_LONG = 24  # Words. A shorter part is not split again.


@dataclass(frozen=True)
class Draft:
    sentences: tuple[Sentence, ...]
    proposals: tuple[Proposal, ...] = ()
    gain: float = 0.0

    @property
    def text(self) -> str:
        return " ".join(sentence.text for sentence in self.sentences)

    @property
    def operations(self) -> tuple[Operation, ...]:
        done = {proposal.change.operation for proposal in self.proposals}
        return tuple(operation for operation in Operation if operation in done)


def joined(drafts: Sequence[Draft]) -> Draft:
    return Draft(
        tuple(sentence for draft in drafts for sentence in draft.sentences),
        tuple(proposal for draft in drafts for proposal in draft.proposals),
        sum(draft.gain for draft in drafts),
    )


def reparsed(source: Sentence, text: str) -> tuple[Sentence, ...]:
    """A rewrite's sentences, with the source's link texts marked wherever they now stand."""
    links = (source.text[start:end] for start, end in source.links)
    marks = tuple(
        Mark(MarkKind.LINK, text.index(link), text.index(link) + len(link))
        for link in links
        if link in text
    )
    return parse([Prose(BlockKind.PARAGRAPH, text, marks)], source.language)[0]


def guarded(source: Sentence, proposals: Sequence[Proposal], settings: Settings) -> Draft | None:
    text = apply_edits(source.text, [edit for each in proposals for edit in each.change.edits])
    sentences = reparsed(source, text)
    expected = 1 + sum(map(is_split, proposals))
    if len(sentences) != expected or guard.fault(source, sentences, settings):
        return None
    return Draft(sentences, tuple(proposals), sum(ranking.gain(source, each) for each in proposals))


def best_draft(source: Sentence, proposals: Sequence[Proposal], settings: Settings) -> Draft:
    """Adds proposals in the given order while the guard passes, so one bad edit spoils no other."""
    draft = Draft((source,))
    for proposal in proposals:
        if collides(proposal.change, (each.change for each in draft.proposals)):
            continue
        if is_split(proposal) and not _has_room(source, draft, proposal):
            continue
        draft = guarded(source, [*draft.proposals, proposal], settings) or draft
    return draft


def is_split(proposal: Proposal) -> bool:
    return proposal.change.operation is Operation.SPLIT


def is_long(sentence: Sentence) -> bool:
    return len(sentence.words) > _LONG


def _has_room(source: Sentence, draft: Draft, split: Proposal) -> bool:
    """A further split must cut a part that is still long, and leave no stub."""
    stops = [ranking.words_before_stop(source, each) for each in draft.proposals if is_split(each)]
    if not stops:
        return True
    stop = ranking.words_before_stop(source, split)
    start = max((each for each in stops if each <= stop), default=0)
    end = min((each for each in stops if each > stop), default=len(source.words))
    # A split in two places, such as "Although A, B", reads the whole sentence.
    is_local = all(
        len(each.change.edits) == 1 for each in (*draft.proposals, split) if is_split(each)
    )
    is_new = all(each.change.kind != split.change.kind for each in draft.proposals)
    return (
        is_local
        and is_new
        and len(stops) < _MOST_SPLITS
        and end - start > _LONG
        and min(stop - start, end - stop) >= _FEWEST_WORDS_BETWEEN_SPLITS
    )
