"""Reads a file as a row of Chunks, and after an edit reads only those that it can change."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace
from operator import attrgetter
from typing import cast

from plainly.markup.document import Block, Chunk, Document
from plainly.markup.masks import Lookahead
from plainly.markup.offsets import Offsets

# Reads the Chunk at an offset, given the document's link labels. It may look at one character
# past the Chunk's end, unless it calls the Chunk open-ended, and at none before its start.
ChunkReader = Callable[[Lookahead, int, frozenset[str]], Chunk]

_STEP = 4096


def read_chunks(
    reader: ChunkReader, text: str, source: str, previous: Document | None
) -> list[Chunk]:
    """`text` is `source` with its line ends made regular."""
    old, old_source = (previous.chunks, previous.source) if previous else ((), "")
    same_until = _common_prefix(old_source, source)
    # A CR reads differently once an LF follows it.
    same_until -= source[same_until - 1 : same_until] == "\r"
    same_from = len(source) - _common_suffix(old_source, source)
    distance = len(source) - len(old_source)
    labels = _labels(old)
    ahead = Lookahead(text)
    chunks: list[Chunk] = []
    position = index = 0
    while position < len(text):
        while index < len(old) and old[index].start < position:
            index += 1
        known = old[index] if index < len(old) else None
        if known and known.start == position and known.end < same_until and not known.open_ended:
            chunks.append(known)
        elif position >= same_from and (rest := _chunks_from(old, position, distance)):
            chunks += [shifted(chunk, distance) for chunk in rest] if distance else rest
        else:
            chunks.append(reader(ahead, position, labels))
        position = chunks[-1].end
    defined = _labels(chunks)
    if changed := labels ^ defined:
        return [
            reader(ahead, each.start, defined) if each.uses & changed else each for each in chunks
        ]
    return chunks


def _labels(chunks: Sequence[Chunk]) -> frozenset[str]:
    return frozenset().union(*filter(None, map(attrgetter("defines"), chunks)))


def _chunks_from(old: Sequence[Chunk], position: int, distance: int) -> Sequence[Chunk]:
    start = position - distance
    index = bisect_left(old, start, key=attrgetter("start"))
    # Only the first Chunk of a file can be front matter.
    if index < len(old) and old[index].start == start and (start == 0) == (position == 0):
        return old[index:]
    return ()


def shifted(chunk: Chunk, by: int) -> Chunk:
    start, end, blocks, directives, problems, *rest = chunk
    if directives or problems:
        directives = tuple(replace(d, start=d.start + by, end=d.end + by) for d in directives)
        problems = tuple(replace(p, start=p.start + by, end=p.end + by) for p in problems)
    moved = [
        Block(
            block.prose,
            cast("Offsets", block.starts).shifted(by),
            cast("Offsets", block.ends).shifted(by),
            block.mark_spans and tuple([(a + by, b + by) for a, b in block.mark_spans]),
            block.syntax,
        )
        for block in blocks
    ]
    return Chunk._make((start + by, end + by, tuple(moved), directives, problems, *rest))


def _common_prefix(a: str, b: str) -> int:
    length, most, step = 0, min(len(a), len(b)), _STEP
    while step:
        while length + step <= most and a[length : length + step] == b[length : length + step]:
            length += step
        step //= 2
    return length


def _common_suffix(a: str, b: str) -> int:
    length, most, step = 0, min(len(a), len(b)), _STEP
    while step:
        while length + step <= most and a.endswith(
            b[len(b) - length - step : len(b) - length], 0, len(a) - length
        ):
            length += step
        step //= 2
    return length
