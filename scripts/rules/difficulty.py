"""Trains the model of `hard-sentence`, or scores the warnings against the test labels.

SENTENCES is the folder with the sentence pool, as train.jsonl.gz and test.jsonl.gz.
"""

import csv
import gzip
import json
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import click
import msgspec

import plainly
from plainly.language.parser import parse_texts
from plainly.language.sentence import Sentence
from plainly.measures.hardness import (
    HEAVY_WORDS,
    VERSION,
    HardnessModel,
    cues_of,
    hardness_path,
    load_of,
)
from plainly.measures.logistic import Logistic
from scripts.predictor.fitting import Penalty, fit, held_out_chances

LABELS = Path(__file__).parents[2] / "data" / "difficulty"
FINE, MUST_REWRITE = 0, 2
_PENALTY = Penalty(0.1, least_cue=0.04)
_MOST_NOISE = 0.05  # Half of the goal, as other judges and other text will differ.
_LEAST_CAUGHT = 0.88  # Above the goal, for the same reason.
_RULES = ("hard-sentence", "long-sentence")


class Example(NamedTuple):
    text: str
    document: str
    sentence: Sentence
    labels: tuple[int, ...]  # One from each judge.


def examples(folder: Path, split: str, name: str) -> list[Example]:
    with (LABELS / f"{name}.tsv").open(encoding="utf-8") as file:
        _, *lines = csv.reader(file, delimiter="\t")
    labels = {key: tuple(map(int, rest)) for key, *rest in lines}
    with gzip.open(folder / f"{split}.jsonl.gz") as pool:
        rows = [row for row in map(json.loads, pool) if row["id"] in labels]
    parsed = parse_texts([row["text"] for row in rows], "en")
    return [
        Example(
            row["text"],
            f"{row['origin']}/{row['document']}",
            max(sentences, key=lambda each: len(each.text)),
            labels[row["id"]],
        )
        for row, sentences in zip(rows, parsed, strict=True)
    ]


def fitted(known: Sequence[Example]) -> Logistic:
    """An ordinal fit: both steps of the scale share their weights, so label 1 teaches too."""
    steps = [(each, step) for step in (1, MUST_REWRITE) for each in known]
    model = fit(
        [load_of(each.sentence) | {"step": step} for each, step in steps],
        [each.labels[0] >= step for each, step in steps],
        _PENALTY,
        [cues_of(each.sentence) for each, _ in steps],
    )
    terms = dict(model.terms)
    step = terms.pop("step")
    shift = step.weight * (MUST_REWRITE - step.mean) / step.spread
    return replace(model, intercept=round(model.intercept + shift, 4), terms=terms)


def _chance(model: Logistic, example: Example) -> float:
    return model.chance(load_of(example.sentence), cues_of(example.sentence))


def score_line(name: str, labels: Sequence[int], warned: Sequence[bool]) -> str:
    hit = [label for label, flag in zip(labels, warned, strict=True) if flag]
    caught, due = hit.count(MUST_REWRITE), labels.count(MUST_REWRITE)
    return (
        f"{name:36} caught {caught}/{due} = {caught / due:.1%}  "
        f"noise {hit.count(FINE)}/{len(hit)} = {hit.count(FINE) / len(hit):.1%}"
    )


def warning_threshold(sample: Sequence[Example], chances: Sequence[float]) -> float:
    """The highest chance that still leaves enough of the worst sentences with a warning."""
    worst = sorted(
        1.0 if len(each.sentence.words) >= HEAVY_WORDS else chance
        for each, chance in zip(sample, chances, strict=True)
        if each.labels[0] == MUST_REWRITE
    )
    return round(worst[int((1 - _LEAST_CAUGHT) * len(worst))], 3)


def train(folder: Path) -> None:
    sample = examples(folder, "train", "train")
    known = sample + examples(folder, "train", "train-dense")
    # The dense sentences were picked by their grade, so only the sample sets the threshold.
    chances = held_out_chances(known, [each.document for each in known], fitted, _chance)[
        : len(sample)
    ]
    labels = [each.labels[0] for each in sample]
    threshold, fine = 1.0, 0
    for rank, (chance, label) in enumerate(sorted(zip(chances, labels, strict=True))[::-1], 1):
        fine += label == FINE
        if fine <= _MOST_NOISE * rank:
            threshold = round(chance, 3)
    click.echo(score_line("cross-validated", labels, [each >= threshold for each in chances]))
    model = HardnessModel(VERSION, threshold, fitted(known), warning_threshold(sample, chances))
    hardness_path("en").write_bytes(msgspec.json.encode(model) + b"\n")


def _is_warned(text: str) -> bool:
    findings = plainly.check(text, format="text", language="en", select=_RULES)
    return any(finding.severity == "warning" for finding in findings)


def test(folder: Path) -> None:
    known = examples(folder, "test", "test")
    systems = {
        "warnings": [_is_warned(each.text) for each in known],
        "over 30 words": [len(each.sentence.words) > 30 for each in known],
    }
    views = {
        "first judge": [each.labels[0] for each in known],
        "second judge": [each.labels[1] for each in known],
        "both agree": [each.labels[0] if len(set(each.labels)) == 1 else 1 for each in known],
    }
    for system, warned in systems.items():
        for view, labels in views.items():
            click.echo(score_line(f"{system}, {view}", labels, warned))


@click.command(help=__doc__)
@click.argument("sentences", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--test", "is_test", is_flag=True, help="Score the shipped model, and train nothing.")
def main(sentences: Path, is_test: bool) -> None:
    (test if is_test else train)(sentences)


if __name__ == "__main__":
    main()
