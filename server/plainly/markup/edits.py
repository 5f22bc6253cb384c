"""Turns rewritten prose into the smallest edits to the source."""

from plainly.markup.document import Block, Document, Edit


def source_edits(
    document: Document, block: Block, start: int, end: int, rewritten: str
) -> tuple[Edit, ...] | None:
    """Edits that turn `block.prose.text[start:end]` into `rewritten`; None if markup breaks."""
    first, last = block.source_span(start, end)
    if document.source[first:last] != block.prose.text[start:end]:
        return None
    return (Edit(first, last, rewritten),)
