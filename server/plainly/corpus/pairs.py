"""Reads files of complex and simple sentence pairs."""

import gzip
import json
from dataclasses import dataclass
from pathlib import Path

from plainly.errors import PlainlyError
from plainly.operations import Operation


@dataclass(frozen=True)
class Pair:
    source: str
    targets: tuple[str, ...]
    operations: frozenset[Operation] | None = None  # None where the file has no labels.


def read_pairs(path: Path) -> list[Pair]:
    """Reads JSON Lines, gzipped or not: {"source": ..., "targets": [...], "ops": [...]}."""
    opener = gzip.open if path.suffix == ".gz" else open
    try:
        with opener(path, "rt", encoding="utf-8-sig") as lines:
            return [
                _pair(line, f"{path}:{number}")
                for number, line in enumerate(lines, 1)
                if line.strip()
            ]
    except (OSError, EOFError, UnicodeDecodeError) as error:
        raise PlainlyError(f"{path}: cannot read the file: {error}") from error


def _pair(line: str, place: str) -> Pair:
    try:
        row = json.loads(line)
    except ValueError as error:
        raise PlainlyError(f"{place}: the line is not JSON: {error}") from error
    match row:
        case {"source": str(source), "targets": [_, *_] as targets} if all(
            isinstance(target, str) for target in targets
        ):
            return Pair(source, tuple(targets), _operations(row.get("ops")))
    raise PlainlyError(f'{place}: a row needs a "source" text and a list of "targets"')


def _operations(labels: object) -> frozenset[Operation] | None:
    """Labels from another scheme, such as "clarity", count as no labels."""
    if not isinstance(labels, list):
        return None
    try:
        return frozenset(Operation(str(label).lower()) for label in labels)
    except ValueError:
        return None
