"""Reads the lines, JSON rows and table rows of a corpus file, each with its place for errors."""

import csv
import gzip
import io
import json
import re
import zlib
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from plainly.errors import PlainlyError

JSON_KINDS = (".jsonl", ".ndjson", ".json")
TABLE_KINDS = (".tsv", ".csv")
_QUOTED_CELL = re.compile(r'"((?:[^"]|"")*+)"')
_LONE_SURROGATE = re.compile("[\ud800-\udfff]")


def kind_of(path: Path) -> str:
    """The file's ending in lower case, looking through `.gz`."""
    return Path(path.name.lower().removesuffix(".gz")).suffix


def names_of(paths: Sequence[Path]) -> list[str]:
    """The shortest names that tell the files apart: `pairs/asset.test.jsonl.gz` is `asset.test`."""
    stems = [Path(path.stem).stem if path.suffix.lower() == ".gz" else path.stem for path in paths]
    for names in (stems, [path.name for path in paths], [str(path) for path in paths]):
        if len(set(names)) == len(names) and all(names):
            return names
    return [f"{stem} ({number})" for number, stem in enumerate(stems, 1)]


def read_text(path: Path) -> str:
    try:
        data = path.read_bytes()
        if path.suffix.lower() == ".gz":
            data = gzip.decompress(data)
        return io.StringIO(data.decode("utf-8-sig"), newline=None).read()
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise PlainlyError(f"{path}:{line}: the text is not UTF-8; save it as UTF-8") from error
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or error
        raise PlainlyError(f"{path}: cannot read the file: {cause}") from error


def read_lines(path: Path) -> list[str]:
    text = read_text(path)
    return text.removesuffix("\n").split("\n") if text else []


def json_rows(path: Path) -> Iterator[tuple[str, dict[str, Any]]]:
    for number, line in enumerate(read_lines(path), 1):
        if not line.strip():
            continue
        place = f"{path}:{number}"
        try:
            row = json.loads(line)
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", error)
            raise PlainlyError(f"{place}: the line is not JSON ({cause})") from error
        if not isinstance(row, dict):
            raise PlainlyError(f"{place}: each line must hold one JSON object")
        if "\\u" in line and _LONE_SURROGATE.search(json.dumps(row, ensure_ascii=False)):
            raise PlainlyError(f"{place}: the line holds half of an escaped character")
        yield place, row


def table_rows(path: Path) -> Iterator[tuple[str, list[str]]]:
    """The rows of a CSV or TSV file that are not blank."""
    rows = _comma_rows(path) if kind_of(path) == ".csv" else _tab_rows(path)
    for number, cells in rows:
        if any(stripped := [cell.strip() for cell in cells]):
            yield f"{path}:{number}", stripped


def _comma_rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    text = read_text(path)
    reader = csv.reader(io.StringIO(text), delimiter=_separator(text, path), strict=True)
    number = 1
    try:
        for cells in reader:
            yield number, cells
            number = reader.line_num + 1
    except csv.Error as error:
        raise PlainlyError(f"{path}:{number}: the row is not CSV ({error})") from error


def _separator(text: str, path: Path) -> str:
    """In much of Europe, spreadsheets part cells with semicolons."""

    def gives_even_rows(separator: str) -> bool:
        try:
            rows = csv.reader(io.StringIO(text), delimiter=separator, strict=True)
            widths = {len(row) for row in rows if any(map(str.strip, row))}
        except csv.Error:
            return False
        return len(widths) == 1 and widths != {1}

    fitting = list(filter(gives_even_rows, ",;\t"))
    if len(fitting) > 1:
        raise PlainlyError(
            f"{path}:1: the separator could be {fitting[0]!r} or {fitting[1]!r}; "
            "add a first line of headings, such as source and target"
        )
    return fitting[0] if fitting else ","


def _tab_rows(path: Path) -> Iterator[tuple[int, list[str]]]:
    """Quote marks are text, unless each of them sits where a spreadsheet would put it."""
    rows = [line.split("\t") for line in read_lines(path)]
    if all(_QUOTED_CELL.fullmatch(cell) for row in rows for cell in row if '"' in cell):
        rows = [
            [cell[1:-1].replace('""', '"') if '"' in cell else cell for cell in row] for row in rows
        ]
    return enumerate(rows, 1)
