"""Explains a flagged sentence: how hard it is and why, and what each of its rules is for."""

import re
from collections.abc import Iterator, Sequence

from lsprotocol import types

from plainly.lsp.actions.rewrites import job_for, likely_operations, proposals_from
from plainly.lsp.selection import Selected, selected
from plainly.lsp.session import Session
from plainly.measures.difficulty import assess
from plainly.project.checker import Located
from plainly.rules.explain import explanation
from plainly.rules.registry import all_rules

_MARKDOWN = re.compile(r"[\\`*_\[\]<>&~$|]")


def register(session: Session) -> None:
    @session.server.feature(types.TEXT_DOCUMENT_HOVER)
    async def hover(params: types.HoverParams) -> types.Hover | None:
        document, run = session.document(params.text_document), session.checker.run
        buffer = document.buffer
        offset = buffer.text.offset(params.position)
        snapshot = await document.checked_at(offset)
        await run(snapshot.prepare)
        here = next(iter(await run(selected, snapshot, (offset, offset))), None)
        if snapshot.buffer is not buffer or not here or not snapshot.findings_at(here.span):
            return None
        findings = snapshot.findings_at((offset, offset))
        parts = [
            *await run(_difficulty, here),
            *_rewrites(session, here),
            *_explanations(findings),
        ]
        if snapshot.profile.editor.own.work_ahead:
            operations = (None, *await run(likely_operations, [here]))
            session.rewriter.work_ahead([job_for(here, each) for each in operations], at_once=False)
        content = types.MarkupContent(types.MarkupKind.Markdown, "\n\n".join(parts))
        return types.Hover(content, buffer.text.range(*here.span))


def _difficulty(here: Selected) -> list[str]:
    if not (difficulty := assess(here.sentence, here.snapshot.settings)):
        return []
    advice = "".join(f" {each}." for each in difficulty.advice)
    parts = [f"**This sentence reads at grade {difficulty.grade:.0f}.**{advice}"]
    if difficulty.reasons:
        parts.append(f"What makes it hard: {_escaped('; '.join(difficulty.reasons))}.")
    return parts


def _rewrites(session: Session, here: Selected) -> Iterator[str]:
    for proposal in proposals_from(here, session.rewriter.known(job_for(here, None)) or ())[:1]:
        yield f"Try: “{_escaped(proposal.text)}”"


def _explanations(findings: Sequence[Located]) -> Iterator[str]:
    for name in dict.fromkeys(each.rule for each in findings):
        if rule := all_rules().get(name):
            yield f"---\n\n**{name}**: {explanation(rule)}"


def _escaped(text: str) -> str:
    """The writer's words stay text: no link, image or HTML comes of them."""
    return _MARKDOWN.sub(r"\\\g<0>", text)
