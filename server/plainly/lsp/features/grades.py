"""The reading grade of the document and of each section, as code lenses and as a request."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any

from lsprotocol import types

from plainly.language.readability import Counts
from plainly.lsp.protocol import GRADES, GradesParams
from plainly.lsp.session import Session
from plainly.lsp.snapshot import Snapshot
from plainly.lsp.text import Span
from plainly.markup.document import BlockKind
from plainly.measures.indices import grade

_HARD_RULES = ("hard-sentence", "long-sentence")


def register(session: Session) -> None:
    @session.server.feature(types.TEXT_DOCUMENT_CODE_LENS)
    async def code_lenses(params: types.CodeLensParams) -> list[types.CodeLens]:
        snapshot = await session.document(params.text_document).shown(whole=True)
        if not snapshot.profile.editor.own.code_lens:
            return []
        return await session.checker.run(_lenses, snapshot)

    @session.server.feature(GRADES)
    async def grades(params: GradesParams) -> dict[str, Any]:
        snapshot = await session.document(params.text_document).shown(whole=True)
        return await session.checker.run(_grades, snapshot)


def _lenses(snapshot: Snapshot) -> list[types.CodeLens]:
    sections = list(_sections(snapshot))
    parts = [("Document", 0, Counts.total(counts for _, counts in sections))]
    if len(sections) > 1:
        parts += [("Section", span[0], counts) for span, counts in sections]
    return [
        types.CodeLens(
            snapshot.buffer.text.range(start, start),
            types.Command(f"{name}: grade {level:.0f}, {counts.words:,} words", ""),
        )
        for name, start, counts in parts
        if (level := grade(counts, snapshot.settings.language)) is not None
    ]


def _grades(snapshot: Snapshot) -> dict[str, Any]:
    text, sections = snapshot.buffer.text, list(_sections(snapshot))

    def measured(counts: Counts) -> dict[str, Any]:
        return {"grade": grade(counts, snapshot.settings.language), "words": counts.words}

    return {
        "version": snapshot.buffer.version,
        **measured(Counts.total(counts for _, counts in sections)),
        "sections": [{"range": text.range(*span), **measured(each)} for span, each in sections],
        "hardSentences": [text.range(*span) for span in sorted(set(_hard_sentences(snapshot)))],
    }


def _sections(snapshot: Snapshot) -> Iterator[tuple[Span, Counts]]:
    """Each runs from one heading to the next. Those without running text are left out."""
    blocks = snapshot.document.blocks
    headings = [i for i, block in enumerate(blocks) if i and block.prose.kind is BlockKind.HEADING]
    for first, after in pairwise([0, *headings, len(blocks)]):
        reports = snapshot.reports[first:after]
        counts = Counts.total(each for report in reports if report for each in report.counts)
        if counts.sentences:
            yield (blocks[first].starts[0], blocks[after - 1].ends[-1]), counts


def _hard_sentences(snapshot: Snapshot) -> Iterator[Span]:
    for each in snapshot.findings:
        if each.rule in _HARD_RULES and each.block is not None and each.flag:
            block, report = snapshot.document.blocks[each.block], snapshot.reports[each.block]
            for start, end in report.sentences if report else ():
                if start <= each.flag.start < end:
                    yield block.source_span(start, end)
