"""Reads a system's rewrites of a set of sources."""

from collections.abc import Sequence
from pathlib import Path

from plainly.corpus.files import JSON_KINDS, json_rows, kind_of, read_lines
from plainly.errors import PlainlyError


def one_line(text: str) -> str:
    return " ".join(text.split())


def read_outputs(path: Path, sources: Sequence[str]) -> list[str]:
    """One output for each source, from plain lines or from `plainly simplify --format json`."""
    lines = read_lines(path)
    if kind_of(path) in JSON_KINDS or (lines and lines[0].startswith('{"')):
        return _best_rewrites(path, sources)
    while len(lines) > len(sources) and not lines[-1].strip():
        lines.pop()
    if len(lines) != len(sources):
        raise PlainlyError(f"{path} has {len(lines)} lines, but there are {len(sources)} sources")
    return lines


def _best_rewrites(path: Path, sources: Sequence[str]) -> list[str]:
    """Rows are matched by their source, so the file may cover more. No rewrite means a copy."""
    best = {}
    for place, row in json_rows(path):
        match row:
            case {"source": str(source), "rewrites": [{"text": str(text)}, *_]}:
                best[one_line(source)] = text
            case {"source": str(source), "rewrites": []}:
                best[one_line(source)] = source
            case _:
                raise PlainlyError(f'{place}: a row needs a "source" and a list of "rewrites"')
    if missing := [source for source in sources if one_line(source) not in best]:
        raise PlainlyError(
            f"{path} has no row for {len(missing)} of the {len(sources)} sources, "
            f"such as: {one_line(missing[0])}"
        )
    return [best[one_line(source)] for source in sources]
