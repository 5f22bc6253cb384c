"""Works out the edit that a Ticket stands for, and never for a text that has changed since."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from typing import Any, TypeVar

from lsprotocol import types

from plainly.errors import PlainlyError
from plainly.lsp.actions.fix_all import safe_edits
from plainly.lsp.actions.rewrites import Proposal, no_rewrite, proposals
from plainly.lsp.actions.ticket import Ticket
from plainly.lsp.open_document import OpenDocument
from plainly.lsp.selection import selected
from plainly.lsp.session import Session
from plainly.markup.document import Edit

T = TypeVar("T")

_CHANGED = "The text has changed since you asked, so it stays as it is. Ask again."


def unchanged(session: Session, ticket: Ticket) -> OpenDocument:
    document = session.documents.get(ticket.uri)
    if not document or document.buffer.version != ticket.version:
        raise PlainlyError(_CHANGED)
    return document


async def edit_for(session: Session, ticket: Ticket) -> types.WorkspaceEdit:
    """Raises PlainlyError, with words for the writer, where there is no edit to make."""
    if ticket.work == "rewrite":
        edits: Sequence[Edit] = (await proposals_for(session, ticket))[0].edits
    elif not (edits := await all_safe_edits(session, unchanged(session, ticket))):
        raise PlainlyError("There is no safe fix to make.")
    return session.client.workspace_edit(unchanged(session, ticket).buffer, edits)


async def proposals_for(session: Session, ticket: Ticket) -> list[Proposal]:
    """One or more, or else a PlainlyError."""
    document = unchanged(session, ticket)
    return await while_unchanged(session, ticket, lambda: _proposals(session, document, ticket))


async def while_unchanged(
    session: Session, ticket: Ticket, start: Callable[[], Coroutine[Any, Any, T]]
) -> T:
    """An edit to the document stops the work."""
    document = unchanged(session, ticket)
    work = asyncio.create_task(start())
    edited = asyncio.create_task(document.left(ticket.version))
    try:
        await asyncio.wait([work, edited], return_when=asyncio.FIRST_COMPLETED)
    finally:
        work.cancel()
        edited.cancel()
    if not work.done() or work.cancelled():
        raise PlainlyError(_CHANGED)
    found = work.result()
    unchanged(session, ticket)
    return found


async def _proposals(session: Session, document: OpenDocument, ticket: Ticket) -> list[Proposal]:
    snapshot = await document.checked_at(ticket.span[0])
    sentences = await session.checker.run(selected, snapshot, ticket.span)
    if not (found := await proposals(session.rewriter, sentences, ticket.operation)):
        raise PlainlyError(no_rewrite(sentences))
    return found


async def all_safe_edits(session: Session, document: OpenDocument) -> Sequence[Edit]:
    return await session.checker.run(safe_edits, await document.shown(whole=True))
