"""Collects one Block's prose and its map back to the source. Every reader uses it."""

import re
from array import array

from plainly.markup import placeholders
from plainly.markup.document import Block, BlockKind, Mark, MarkKind, Prose

_PIECES = re.compile(rf"(\s+)|([{placeholders.CHARACTERS}])|[^\s{placeholders.CHARACTERS}]+")


class BlockBuilder:
    def __init__(self, source: str, kind: BlockKind) -> None:
        self._source, self._kind = source, kind
        self._pieces: list[str] = []
        self._starts, self._ends = array("i"), array("i")
        self._marks: list[tuple[Mark, tuple[int, int]]] = []
        self._protected = 0

    @property
    def length(self) -> int:
        return len(self._starts)

    def text(self, start: int, end: int) -> None:
        """Prose that the source spells as it reads."""
        for piece in _PIECES.finditer(self._source, start, end):
            if piece[1]:
                self.space(*piece.span())
            elif piece[2]:
                self.protect(*piece.span())
            else:
                self._pieces.append(piece[0])
                self._starts.extend(range(piece.start(), piece.end()))
                self._ends.extend(range(piece.start() + 1, piece.end() + 1))

    def spelled(self, text: str, start: int, end: int) -> None:
        """Prose that the source spells in another way, such as an entity or an escape."""
        if text.isspace():
            self.space(start, end)
        elif placeholders.PATTERN.search(text):
            self.protect(start, end)
        else:
            self._append(text, start, end)

    def space(self, start: int, end: int) -> None:
        if self._pieces and self._pieces[-1] != " ":
            self._append(" ", start, end)

    def protect(self, start: int, end: int) -> None:
        """Code, a URL, math or a template tag: never checked, never edited."""
        self._append(placeholders.placeholder(self._protected), start, end)
        self._protected += 1

    def mark(self, kind: MarkKind, prose_start: int, start: int, end: int) -> None:
        """Inline markup at source[start:end], around the prose added since `prose_start`."""
        prose_end = self.length - (self._pieces[-1:] == [" "])
        if prose_start < prose_end:
            self._marks.append((Mark(kind, prose_start, prose_end), (start, end)))

    def _append(self, text: str, start: int, end: int) -> None:
        self._pieces.append(text)
        self._starts.extend([start] * len(text))
        self._ends.extend([end] * len(text))

    def finish(self) -> Block | None:
        text = "".join(self._pieces).rstrip(" ")
        if not text:
            return None
        marks = sorted(self._marks, key=lambda pair: pair[1])
        return Block(
            Prose(self._kind, text, tuple(mark for mark, _ in marks)),
            self._starts[: len(text)],
            self._ends[: len(text)],
            tuple(span for _, span in marks),
        )
