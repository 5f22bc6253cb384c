"""Asks the model about a sentence: what it would change, and how likely it finds each change."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import replace

from plainly.language.change import Change
from plainly.language.hunks import words_of
from plainly.language.pack import pack_for
from plainly.language.sentence import Sentence
from plainly.markup.document import Edit, apply_edits
from plainly.operations import Operation
from plainly.rewrite.draft import guarded, is_split
from plainly.rewrite.model.folder import SWAPS, ModelFolder
from plainly.rewrite.model.generator import Generator, Output, Plan
from plainly.rewrite.model.masking import Masked
from plainly.rewrite.model.swaps import SwapTable, read_swaps
from plainly.rewrite.proposal import Proposal, collides
from plainly.settings import Engine, Settings

_MOST_ROWS = 3  # Each row of changes costs one pass through the decoder.
_TOKENS_AFTER = 2  # A change that does not fit often shows in the words that follow it.
_PLAN = (Operation.REPHRASE, Operation.SPLIT)


class Advisor:
    def __init__(self, folder: ModelFolder, generator: Generator) -> None:
        self.generator = generator
        self._swaps = SwapTable(read_swaps(folder.path / SWAPS))

    def can_read(self, sentence: Sentence) -> bool:
        return self.generator.can_read(Masked(sentence.text).text)

    def free_rewrites(
        self,
        sentence: Sentence,
        settings: Settings,
        plans: Sequence[Plan],
        cancelled: threading.Event | None = None,
    ) -> list[Output]:
        masked = Masked(sentence.text)
        outputs = self.generator.generate(masked.text, settings.register, plans, cancelled)
        return [replace(each, text=masked.unmask(each.text)) for each in outputs if each]

    def proposals(
        self,
        sentence: Sentence,
        settings: Settings,
        from_grammar: Sequence[Change],
        cancelled: threading.Event | None = None,
    ) -> list[Proposal]:
        """The grammar's changes and the model's licensed ones, each with the model's opinion."""
        texts = [each.text for each in self.free_rewrites(sentence, settings, [_PLAN], cancelled)]
        own = [
            *pack_for(sentence.language).meaning.licensed_splits(sentence, texts),
            *self._swaps.changes(sentence, settings),
        ]
        distinct: dict[str, Proposal] = {}
        for change in (*from_grammar, *own):
            volunteered = any(_is_in(sentence, change, text) for text in texts)
            engine = Engine.MODEL if volunteered or change.tentative else Engine.RULES
            proposal = Proposal(change, engine, volunteered=volunteered)
            text = apply_edits(sentence.text, change.edits)
            # A split takes a whole row, and the guard is much cheaper than a row.
            if text not in distinct and (
                not is_split(proposal) or guarded(sentence, [proposal], settings)
            ):
                distinct[text] = proposal
        ordered = sorted(
            distinct.values(), key=lambda each: (not each.volunteered, each.engine is Engine.MODEL)
        )
        return list(self._scored(sentence, settings, ordered))

    def _scored(
        self, sentence: Sentence, settings: Settings, proposals: Sequence[Proposal]
    ) -> Iterator[Proposal]:
        """Changes that lie apart share a row, so a few passes score them all."""
        rows: list[list[Proposal]] = [[] for _ in range(_MOST_ROWS)]
        for proposal in proposals:
            row = next((row for row in rows if _fits(proposal, row)), None)
            if row is None:
                yield proposal
            else:
                row.append(proposal)
        rows = [row for row in rows if row]
        if not rows:
            return
        masked = Masked(sentence.text)
        edits = [[edit for each in row for edit in each.change.edits] for row in rows]
        outputs = [
            Output(masked.mask(apply_edits(sentence.text, each)), _operations(row))
            for row, each in zip(rows, edits, strict=True)
        ]
        surprises = self.generator.surprise(masked.text, settings.register, outputs)
        for row, all_edits, output, surprise in zip(rows, edits, outputs, surprises, strict=True):
            ends = self.generator.prompts.token_ends(output.text)
            for proposal in row:
                tokens = {
                    token
                    for edit in proposal.change.edits
                    for token in _tokens_of(*_span(masked, sentence, all_edits, edit), ends)
                }
                yield replace(proposal, surprise=float(surprise[sorted(tokens)].sum()))


def _fits(proposal: Proposal, row: Sequence[Proposal]) -> bool:
    """One split a row: after one, the model expects no other."""
    changes = [each.change for each in row]
    if is_split(proposal) and any(map(is_split, row)):
        return False
    return not collides(proposal.change, changes)


def _operations(row: Sequence[Proposal]) -> tuple[Operation, ...]:
    return (Operation.REPHRASE, *(each.change.operation for each in row))


def _span(masked: Masked, sentence: Sentence, edits: Sequence[Edit], edit: Edit) -> tuple[int, int]:
    """Where one of the edits lies in the masked text that they all give."""
    earlier = [each for each in edits if each.start < edit.start]
    start = len(masked.mask(apply_edits(sentence.text[: edit.start], earlier)))
    return start, start + len(masked.mask(edit.text))


def _tokens_of(start: int, end: int, token_ends: Sequence[int]) -> range:
    first = sum(each <= start for each in token_ends)
    last = max(first, sum(each < end for each in token_ends) + (start < end))
    return range(first, min(last + _TOKENS_AFTER, len(token_ends) + 1))


def _is_in(sentence: Sentence, change: Change, rewrite: str) -> bool:
    """Whether the rewrite has each of the change's new words, between the same neighbours."""
    found = f" {' '.join(words_of(rewrite))} "
    for edit in change.edits:
        before = words_of(sentence.text[: edit.start])[-1:]
        new = words_of(edit.text + sentence.text[edit.end :])[: len(words_of(edit.text)) + 1]
        if f" {' '.join([*before, *new])} " not in found:
            return False
    return True
