"""What `plainly fix` would do to a buffer, as edits small enough to leave the cursor alone."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate

from rapidfuzz.distance import Levenshtein, Postfix, Prefix

from plainly.lsp.snapshot import Snapshot
from plainly.markup.document import Edit, Prose
from plainly.project.analysis import BlockReport, analyse
from plainly.project.fixing import fixed_source
from plainly.settings import Settings

_LINE = re.compile(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+")


def safe_edits(snapshot: Snapshot) -> list[Edit]:
    """A worker's job."""
    if not snapshot.findings:
        return []
    known = snapshot.remembered

    def reports_of(blocks: Sequence[Prose], settings: Settings) -> list[BlockReport]:
        fresh = iter(analyse([prose for prose in blocks if prose not in known], settings))
        return [known.get(prose) or next(fresh) for prose in blocks]

    fixed = fixed_source(snapshot.document, snapshot.settings, reports_of)
    return list(_differences(snapshot.document.source, fixed))


def _differences(before: str, after: str) -> Iterator[Edit]:
    old, new = _LINE.findall(before), _LINE.findall(after)
    starts = [0, *accumulate(map(len, old))]
    for change in Levenshtein.opcodes(old, new, score_hint=0):
        if change.tag != "equal":
            start, end = starts[change.src_start], starts[change.src_end]
            was, text = before[start:end], "".join(new[change.dest_start : change.dest_end])
            head = Prefix.similarity(was, text)
            tail = Postfix.similarity(was[head:], text[head:])
            yield Edit(start + head, end - tail, text[head : len(text) - tail])
