"""How far the check of one version of a document has come, and the step that takes it further."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice

import msgspec

from plainly.lsp.buffer import Buffer
from plainly.lsp.encoding import encoded_diagnostics
from plainly.lsp.profile import Profile
from plainly.lsp.text import Span
from plainly.markup.document import Block, Document, Prose
from plainly.markup.formats import read, reread
from plainly.project.analysis import BlockReport, analyse
from plainly.project.baseline import Identity, beyond
from plainly.project.checker import Located, located, sentence_of
from plainly.project.config import UnknownLanguageError
from plainly.settings import Settings

# An edit waits for at most one step. This is about 250 words, or 40 ms.
_STEP_CHARACTERS = 1500
_SPARE_REPORTS = 200


@dataclass(frozen=True, eq=False)
class Snapshot:
    buffer: Buffer
    profile: Profile
    document: Document
    settings: Settings  # With the language that the document declares.
    reports: Sequence[BlockReport | None] = ()  # One for each Block; None until it is analysed.
    characters_left: int = 0
    # Also holds Blocks that just went: an undo or a closed code fence brings them back.
    remembered: Mapping[Prose, BlockReport] = field(default_factory=dict)
    most_blocks: int = 0
    failed: bool = False

    @property
    def complete(self) -> bool:
        return not self.characters_left

    @cached_property
    def findings(self) -> Sequence[Located]:
        found = located(self.document, self.reports, self.settings)
        if not self.profile.accepted:
            return found
        return beyond(
            self.profile.accepted,
            found,
            lambda each: Identity(each.rule, sentence_of(self.document, self.reports, each)),
        )

    @cached_property
    def diagnostics(self) -> msgspec.Raw:
        return encoded_diagnostics(self.findings, self.buffer.text)

    def prepare(self) -> None:
        """Has a worker fill the properties above, so that the main loop only reads them."""
        _ = self.diagnostics

    def findings_at(self, span: Span) -> list[Located]:
        return [each for each in self.findings if each.start <= span[1] and span[0] <= each.end]

    def covers(self, offset: int) -> bool:
        return all(self.reports[index] for index in self.blocks_in((offset, offset)))

    def blocks_in(self, span: Span) -> range:
        """The indices of the Blocks that touch the span."""
        blocks = self.document.blocks
        first = bisect_left(blocks, span[0], key=lambda block: block.ends[-1])
        return range(first, bisect_right(blocks, span[1], key=_start))


def unchecked(buffer: Buffer, profile: Profile, failed: bool = False) -> Snapshot:
    nothing = Document(buffer.text.source, "", ())
    return Snapshot(buffer, profile, nothing, profile.settings, failed=failed)


def advanced(previous: Snapshot | None, buffer: Buffer, profile: Profile, focus: int) -> Snapshot:
    """Analyses the next few Blocks, those nearest to the offset `focus`."""
    if profile.format is None:
        return unchecked(buffer, profile)
    source = buffer.text.source
    if not previous or previous.document.format != profile.format:
        document = read(source, profile.format)
    elif previous.buffer is buffer:
        document = previous.document
    else:
        document = reread(previous.document, source)
    try:
        settings = profile.resolved.settings_for(document.language)
    except UnknownLanguageError:
        return unchecked(buffer, profile)

    blocks = document.blocks
    same = previous if previous and previous.settings == settings else None
    remembered = dict(same.remembered) if same else {}
    if same and same.document is document:
        reports = list(same.reports)
    else:
        reports = [remembered.get(block.prose) for block in blocks]
    waiting = [index for index, report in enumerate(reports) if report is None]
    now = _nearest(blocks, waiting, focus)
    fresh = analyse([blocks[index].prose for index in now], settings)
    for index, report in zip(now, fresh, strict=True):
        reports[index] = remembered[blocks[index].prose] = report
    left = sum(len(blocks[index].prose.text) for index in waiting if reports[index] is None)

    most_blocks = max(len(blocks), same.most_blocks if same else 0)
    if len(remembered) > most_blocks + 2 * _SPARE_REPORTS:
        remembered = _thinned(remembered, blocks)
    return Snapshot(buffer, profile, document, settings, reports, left, remembered, most_blocks)


def _nearest(blocks: Sequence[Block], waiting: Sequence[int], focus: int) -> list[int]:
    middle = bisect_right(blocks, focus, key=_start) - 1
    chosen, size = [], 0
    for index in sorted(waiting, key=lambda index: abs(index - middle)):
        chosen.append(index)
        size += len(blocks[index].prose.text)
        if size >= _STEP_CHARACTERS:
            break
    return chosen


def _thinned(
    remembered: dict[Prose, BlockReport], blocks: Sequence[Block]
) -> dict[Prose, BlockReport]:
    in_use = {block.prose: report for block in blocks if (report := remembered.get(block.prose))}
    return in_use | dict(islice(reversed(remembered.items()), _SPARE_REPORTS))


def _start(block: Block) -> int:
    return block.starts[0]
