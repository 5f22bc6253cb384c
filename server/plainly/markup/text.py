"""Plain text: a blank line ends a paragraph."""

import re

from plainly.markup.builder import BlockBuilder
from plainly.markup.document import BlockKind, Document

_PARAGRAPH = re.compile(r"\S.*(?:\n[^\S\n]*\S.*)*")


def read(source: str) -> Document:
    blocks = []
    for paragraph in _PARAGRAPH.finditer(source):
        builder = BlockBuilder(source, BlockKind.PARAGRAPH)
        builder.text(*paragraph.span())
        if block := builder.finish():
            blocks.append(block)
    return Document(source, "text", tuple(blocks))
