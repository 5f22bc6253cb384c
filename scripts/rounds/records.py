"""The files in data/rewrites. They hold edits, and name each source sentence by its id."""

import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from difflib import SequenceMatcher
from pathlib import Path
from typing import Any

from plainly.corpus.files import json_rows

RECORDS = Path(__file__).parents[2] / "data/rewrites"
_SOURCES = ("sentences/train", "sentences/test", "pairs/kauchak.train", "pairs/onestop.train")
_STOP = re.compile(r"(?<!\b[A-Za-z]\.[A-Za-z])(?<!\bNo)(?<!\betc)[.!?][\"”’)]*\s+\W?[A-Z\d]")

Row = dict[str, Any]
Edits = Sequence[Sequence[Any]]  # Each is a start, an end and the new text.


def id_of(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:12]


def rows_in(*paths: Path) -> list[Row]:
    return [row for path in paths for _, row in json_rows(path)]


def write_rows(path: Path, rows: Iterable[Row]) -> None:
    lines = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) + "\n" for row in rows)
    path.write_text("".join(lines), "utf-8")


def sources_in(corpora: Path) -> dict[str, str]:
    public = (corpora / f"{name}.jsonl.gz" for name in _SOURCES)
    rows = rows_in(*public, RECORDS / "invented.jsonl")
    return {id_of(text): text for row in rows if (text := row.get("text") or row["source"])}


def applied(source: str, edits: Edits) -> str:
    for start, end, text in sorted(map(tuple, edits), reverse=True):
        source = source[:start] + text + source[end:]
    return source


def edits_between(source: str, text: str) -> Iterator[tuple[int, int, str]]:
    old, new = (re.findall(r"\s*(?:\w+|\S)|\s+", side) for side in (source, text))
    for action, i, i_end, j, j_end in SequenceMatcher(None, old, new, False).get_opcodes():
        if action != "equal":
            yield len("".join(old[:i])), len("".join(old[:i_end])), "".join(new[j:j_end])


def splits(source: str, text: str) -> bool:
    """Counted on the bare text, apart from the product, so it can catch the product's faults."""
    return len(_STOP.findall(text)) > len(_STOP.findall(source))


def share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / max(whole, 1):.1%})"
