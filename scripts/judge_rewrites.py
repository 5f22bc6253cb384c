"""Measures guarded rewrites: coverage, kept facts, steering, and a judge's labels.

`run` rewrites the sources that need work and writes a sheet for a judge, who sees only the two
texts. `tally` sums up the judge's lines: "NUMBER good|idle|broken|changed [reason]".
"""

import argparse
import json
import re
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from plainly import progress
from plainly.corpus.pairs import read_pairs
from plainly.errors import PlainlyError
from plainly.operations import Operation
from plainly.rewrite.simplifier import Simplifier
from plainly.rewrite.text import simplify_text
from plainly.settings import EngineSettings, Settings

LABELS = ("good", "idle", "broken", "changed")
# Counted on the bare text, apart from the guard, so that this can catch the guard's faults.
_FACTS = re.compile(r"X\d+|\d+|\b(?:no|not|never|none|nor|neither)\b|(?<=can)not\b|n['’]t\b", re.I)
_STOP = re.compile(r"(?<!e\.g)(?<!i\.e)[.!?][\"”’)]*\s+\W?[A-Z\d]")


def _facts(text: str) -> Counter[str]:
    return Counter(fact if fact[-1].isdigit() else "not" for fact in _FACTS.findall(text))


def _splits(source: str, rewrite: str) -> bool:
    return len(_STOP.findall(rewrite)) > len(_STOP.findall(source))


def _row(source: str, simplifier: Simplifier) -> dict[str, Any]:
    def texts(*operations: Operation) -> list[dict[str, str]]:
        result = simplify_text(source, Settings(), simplifier, operations)
        return [{"text": each.text, "engine": each.engine} for each in result.rewrites]

    steered = {each.value: texts(each) for each in (Operation.SPLIT, Operation.REPHRASE)}
    return {"source": source, "rewrites": texts(), **steered}


def _share(part: int, whole: int) -> str:
    return f"{part} of {whole} ({part / max(whole, 1):.1%})"


def _report(rows: Sequence[dict[str, Any]]) -> None:
    print("Sources with a rewrite:", _share(sum(bool(row["rewrites"]) for row in rows), len(rows)))
    keys = ("rewrites", "split", "rephrase")
    offered = [(row["source"], each["text"]) for row in rows for key in keys for each in row[key]]
    altered = sum(_facts(source) != _facts(text) for source, text in offered)
    print(
        "Rewrites with an altered placeholder, number or negation:", _share(altered, len(offered))
    )
    for key in ("split", "rephrase"):
        tops = [(row["source"], row[key][0]["text"]) for row in rows if row[key]]
        print(f"--op {key} splits:", _share(sum(_splits(*pair) for pair in tops), len(tops)))


def run(pairs: Path, folder: Path, model: Path | None) -> None:
    sources = [pair.source for pair in read_pairs(pairs) if pair.source not in pair.targets]
    folder.mkdir(parents=True, exist_ok=True)
    saved = folder / "rewrites.jsonl"
    lines = saved.read_text("utf-8").split("\n")[:-1] if saved.exists() else []
    done = {row["source"]: row for row in map(json.loads, lines)}
    simplifier = Simplifier(EngineSettings(model=model))
    with (
        saved.open("w", encoding="utf-8") as file,
        progress.task("Rewriting", len(sources)) as advance,
    ):
        file.writelines(line + "\n" for line in lines)
        for source in sources:
            if source not in done:
                done[source] = _row(source, simplifier)
                print(json.dumps(done[source]), file=file, flush=True)
            advance(1)
    rows = [done[source] for source in sources]
    items = enumerate((row for row in rows if row["rewrites"]), 1)
    sheet = (f"{n}\nO: {row['source']}\nR: {row['rewrites'][0]['text']}\n" for n, row in items)
    (folder / "sheet.txt").write_text("".join(sheet), "utf-8")
    _report(rows)


def tally(verdicts: Path) -> None:
    labels: Counter[str] = Counter()
    for number, line in enumerate(verdicts.read_text("utf-8-sig").splitlines(), 1):
        if words := line.lower().split():
            if len(words) < 2 or words[1] not in LABELS:
                raise PlainlyError(f"{verdicts}:{number}: expected a number and one of {LABELS}")
            labels[words[1]] += 1
    for label in LABELS:
        print(f"{label}:", _share(labels[label], labels.total()))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.judge_rewrites", description=__doc__)
    steps = parser.add_subparsers(dest="step", required=True)
    running = steps.add_parser("run")
    running.add_argument("pairs", type=Path)
    running.add_argument("folder", type=Path, help="for rewrites.jsonl and sheet.txt; it resumes")
    running.add_argument("--model", type=Path)
    steps.add_parser("tally").add_argument("verdicts", type=Path)
    arguments = parser.parse_args()
    try:
        if arguments.step == "run":
            run(arguments.pairs, arguments.folder, arguments.model)
        else:
            tally(arguments.verdicts)
    except (PlainlyError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    main()
