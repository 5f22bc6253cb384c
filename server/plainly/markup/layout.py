"""In reStructuredText, an edit must also keep table columns aligned and underlines long enough."""

import re
from unicodedata import combining, east_asian_width

from plainly.markup.document import Block, Edit, apply_edits

_LINE_END = re.compile(r"[\r\n]|\Z")
_UNDERLINE = re.compile(r"(?:\r\n|\r|\n)[ \t]*(([^\w\s]|_)\2*)")
_CELL_END = re.compile(
    r"(?P<room> *)(?P<edge> \||\|(?= |$|\r)|  (?=\S)|$|(?=[\r\n]))", re.MULTILINE
)


def fitted(source: str, block: Block, edits: list[Edit]) -> tuple[Edit, ...] | None:
    if block.syntax == "rst-title":
        return (*_with_rules(source, edits),)
    if block.syntax == "rst-cell":
        return _padded(source, block, edits)
    return tuple(edits)


def width(text: str) -> int:
    """In columns of a terminal."""
    if text.isascii():
        return len(text)
    return sum(0 if combining(each) else 1 + (east_asian_width(each) in "WF") for each in text)


def line_around(source: str, offset: int) -> tuple[int, int]:
    start = source.rfind("\n", 0, offset) + 1
    start = source.rfind("\r", start, offset) + 1 or start
    end = _LINE_END.search(source, offset)
    return start, end.start() if end else len(source)


def _with_rules(source: str, edits: list[Edit]) -> list[Edit]:
    start, end = line_around(source, edits[0].start)
    underline = _UNDERLINE.match(source, end)
    if not underline:
        return edits
    local = [Edit(edit.start - start, edit.end - start, edit.text) for edit in edits]
    old, new = (
        width(source[start:end].rstrip()),
        width(apply_edits(source[start:end], local).rstrip()),
    )
    rule = underline[1]
    if new == len(rule) or (new < len(rule) and old != len(rule)):
        return edits
    rules = [Edit(*underline.span(1), rule[0] * new)]
    above_start, above_end = line_around(
        source, max(0, start - 1 - source.endswith("\r\n", 0, start))
    )
    if start and source[above_start:above_end].rstrip() == rule:
        rules.append(Edit(above_start, above_start + len(rule), rule[0] * new))
    return sorted(edits + rules, key=lambda edit: edit.start)


def _padded(source: str, block: Block, edits: list[Edit]) -> tuple[Edit, ...] | None:
    """Takes spaces from the end of each edited line of the cell, or gives them back."""
    growth: dict[int, int] = {}
    for edit in edits:
        was = source[edit.start : edit.end]
        if any(end in was + edit.text for end in "\r\n"):
            return None
        line_end = line_around(source, edit.start)[1]
        growth[line_end] = growth.get(line_end, 0) + width(edit.text) - width(was)
    text, padded = block.prose.text, list(edits)
    ends = [end for end, each in zip(block.ends, text, strict=True) if each != " "]
    ends += [end for _, end in block.mark_spans]
    for line_end, more in growth.items():
        at = max(end for end in ends if end <= line_end)
        cell_end = _CELL_END.match(source, at, line_end)
        if not cell_end or (cell_end["edge"] and more > len(cell_end["room"])):
            return None
        if cell_end["edge"] and more:
            padded.append(Edit(at, at + max(more, 0), " " * -more))
    return _merged(sorted(padded, key=lambda edit: edit.start))


def _merged(edits: list[Edit]) -> tuple[Edit, ...]:
    merged = edits[:1]
    for edit in edits[1:]:
        if merged[-1].end == edit.start:
            merged[-1] = Edit(merged[-1].start, edit.end, merged[-1].text + edit.text)
        else:
            merged.append(edit)
    return tuple(merged)
