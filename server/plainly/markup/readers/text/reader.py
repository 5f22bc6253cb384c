"""Plain text as people type it: paragraphs, lists, underlined headings and indented code."""

import re

from plainly.markup.constructs.bullets import SIGNS
from plainly.markup.constructs.directives import directive_in
from plainly.markup.constructs.unmarked_prose import has_code_signs, may_be_prose
from plainly.markup.document import BlockKind, Chunk
from plainly.markup.source_map.builder import Builder
from plainly.markup.source_map.masks import Lookahead

_BOUNDARY = re.compile(r"\n[^\S\n]*\n(?=\S)")
_LINE = re.compile(r"([^\S\n]*+(?:>[^\S\n]*+)*+)([^\n]*)\n?")
_MARKER = re.compile(
    r"(?:(?:[-*+–]|o(?=\t)|(\(?(?:\d{1,3}|[a-z]|[ivx]{1,4})[.)]))[ \t\xa0]+"
    rf"|(?=[{SIGNS}]))(?:\[[ xX]\] +)?"  # The Builder takes care of a bullet.
)
_HEADING = re.compile(r"#{1,6} +")
_NUMBERED_TITLE = re.compile(r"\d[\d.]* +(?:(?:[A-Z][\w,-]*+|[a-z&]{1,4}) +)+[A-Z][a-z]+")
_RULE = re.compile(r"([-=~*_#^+])(?: ?\1){2,}+|[-=+| :]{5,}+")
# A backtick at the start of a word closes nothing: some writers quote like ``this'' or `this'.
_CODE_SPAN = re.compile(r"(`{1,2})[^`]{1,200}(?:(?<![\s(])\1|\1(?![\w`]))|(?<!`)`[^`'\s]{1,200}'")
_CELL = re.compile(r"(?:[^\s|]++| (?![ |]{2}|\|))++")
_COLUMNS = re.compile(r"[^\s.:?!](?: {3,}+|\t++)\S|^\|")
_SENTENCE_END = tuple('.!?"”’)')
_CODE_MARGIN = 4
_UNWRAPPED = 120  # Nobody wraps lines by hand at a greater width.
_LONG_PARAGRAPH = 10_000


def read(ahead: Lookahead, start: int, labels: frozenset[str]) -> Chunk:
    boundary = _BOUNDARY.search(ahead.text, start)
    builder = Builder(ahead.text[start : boundary.end() if boundary else None], start)
    read_into(builder)
    return builder.finish()


def read_into(builder: Builder) -> None:
    _Reader(builder).read()


def _is_title(line: str, following: str) -> bool:
    """ "4. Term and Termination", right above its text. It is too short to be a wrapped line."""
    has_room = len(line) + len(following.split()[0]) < 0.75 * len(following)
    return bool(_NUMBERED_TITLE.fullmatch(line)) and has_room and following[0].isupper()


class _Reader:
    def __init__(self, builder: Builder) -> None:
        self._builder = builder
        self._last = ""  # The paragraph's last line so far.
        self._start = self._end = 0  # Of the paragraph so far.
        self._quotes = 0
        self._lines = 0
        self._list_margin = 0
        self._in_code = False

    def read(self) -> None:
        builder = self._builder
        for line in _LINE.finditer(builder.source):
            prefix, text, start = line[1], line[2].rstrip(), line.start(2)
            if not text:
                self._begin()
                self._in_code = False
            elif directive := directive_in(
                text, builder.base + start, builder.base + start + len(text)
            ):
                builder.directives.append(directive)
                self._begin()
            elif _RULE.fullmatch(text):
                if self._lines == 1 and builder.kind is BlockKind.PARAGRAPH:
                    builder.kind = BlockKind.HEADING
                self._begin()
            elif not self._is_code(prefix, text):
                self._line(prefix, text, start)

    def _begin(self, kind: BlockKind = BlockKind.PARAGRAPH) -> None:
        self._builder.begin(kind)
        self._last, self._lines = "", 0

    def _is_code(self, prefix: str, text: str) -> bool:
        """Indented lines are code unless they read as prose: people indent quotations too."""
        margin = len(prefix.rpartition(">")[2].expandtabs(_CODE_MARGIN)) - self._list_margin
        if margin < _CODE_MARGIN:
            self._in_code = False
        elif not self._in_code and (not self._last or self._last.endswith(":")):
            is_item = _MARKER.match(text) and not has_code_signs(text)
            self._in_code = not (is_item or may_be_prose(text))
            if self._in_code:
                self._begin()
        return self._in_code

    def _line(self, prefix: str, text: str, start: int) -> None:
        builder, end = self._builder, start + len(text)
        marker = _MARKER.match(text)
        if marker and self._may_start_item(marker):
            self._begin(BlockKind.LIST_ITEM)
            self._list_margin = len(prefix.expandtabs(_CODE_MARGIN)) + max(marker.end(), 2)
            start += marker.end()
        elif heading := _HEADING.match(text):
            self._begin(BlockKind.HEADING)
            start += heading.end()
        elif _COLUMNS.search(text) and not text.endswith(_SENTENCE_END) and not self._last:
            for cell in _CELL.finditer(builder.source, start, end):
                self._begin(BlockKind.TABLE_CELL)
                self._prose(*cell.span())
            self._begin()
            return
        elif self._last and (prefix.count(">") != self._quotes or self._ends_paragraph(text)):
            self._begin()
        if self._last:
            builder.space(self._end, start)
        else:
            self._start = start
        if ">" in prefix:
            builder.quotation(start, end)
        self._prose(start, end)
        self._last, self._end, self._quotes = text, end, prefix.count(">")
        self._lines += 1

    def _may_start_item(self, marker: re.Match[str]) -> bool:
        """A wrapped sentence can put "12." or a dash at the start of a line."""
        if not self._last or self._builder.kind is BlockKind.LIST_ITEM:
            return True
        if self._last.endswith((":", ";", *_SENTENCE_END)):
            return True
        return (
            marker[1].strip("(.)") in ("1", "a", "i")
            if marker[1]
            else not marker[0].startswith("–")
        )

    def _ends_paragraph(self, following: str) -> bool:
        if self._builder.kind is BlockKind.HEADING:
            return True
        if self._lines == 1 and _is_title(self._last, following):
            return True
        is_long = len(self._last) > _UNWRAPPED or self._end - self._start > _LONG_PARAGRAPH
        return is_long and self._last.endswith(_SENTENCE_END) and not following[0].islower()

    def _prose(self, start: int, end: int) -> None:
        for code in _CODE_SPAN.finditer(self._builder.source, start, end):
            self._builder.text(start, code.start())
            self._builder.protect(*code.span())
            start = code.end()
        self._builder.text(start, end)
