"""Trains the model that picks among guessed notes, and prints its cross-validated curve.

SENTENCES is the folder with the sentence pool's train.jsonl.gz.
"""

import csv
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import click
import msgspec
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold

from plainly.language.en.causes.guesses import guesses
from plainly.language.parser import parse_texts
from plainly.measures.logistic import Logistic
from plainly.measures.usefulness import VERSION, UsefulnessModel, usefulness_path
from plainly.settings import Settings
from scripts.predictor.fitting import Penalty, fit
from scripts.rounds.records import rows_in, share

LABELS = Path(__file__).parents[2] / "data/notes/labels.tsv"
_PENALTY = Penalty(0.05, least_cue=0.03)
_FOLDS = 5
_CHANCES = (0.4, 0.5, 0.6, 0.7, 0.8)


class Example(NamedTuple):
    document: str
    signs: list[str]
    label: str


def examples(folder: Path) -> Iterator[Example]:
    """A label counts only while the code still makes that guess."""
    with LABELS.open(encoding="utf-8") as file:
        _, *lines = csv.reader(file, delimiter="\t")
    labels = {(key, name, int(start), int(end)): label for key, name, start, end, label in lines}
    ids = {key for key, *_ in labels}
    rows = [row for row in rows_in(folder / "train.jsonl.gz") if row["id"] in ids]
    for row, sentences in zip(rows, parse_texts([row["text"] for row in rows], "en"), strict=True):
        for guess, signs in guesses(sentences[0], Settings()):
            if label := labels.get((row["id"], guess.name, guess.cause.start, guess.cause.end)):
                yield Example(f"{row['origin']}/{row['document']}", signs, label)


def fitted(known: Sequence[Example]) -> Logistic:
    useful = [each.label == "useful" for each in known]
    return fit([{}] * len(known), useful, _PENALTY, [each.signs for each in known])


def held_out_chances(known: Sequence[Example]) -> list[float]:
    chances = [0.0] * len(known)
    for rest, fold in GroupKFold(_FOLDS).split(known, groups=[each.document for each in known]):
        model = fitted([known[i] for i in rest])
        for i in fold:
            chances[i] = model.chance({}, known[i].signs)
    return chances


@click.command(help=__doc__)
@click.argument("sentences", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(sentences: Path) -> None:
    known = list(examples(sentences))
    labels, chances = [each.label for each in known], held_out_chances(known)
    area = roc_auc_score([label == "useful" for label in labels], chances)
    click.echo(f"{len(known)} guesses, {labels.count('useful')} useful; AUC {area:.3f}")
    for least in _CHANCES:
        kept = [label for label, chance in zip(labels, chances, strict=True) if chance >= least]
        useful, wrong = (share(kept.count(label), len(kept)) for label in ("useful", "wrong"))
        click.echo(f"From {least}: useful {useful}, wrong {wrong}")
    model = UsefulnessModel(VERSION, fitted(known))
    usefulness_path("en").write_bytes(msgspec.json.encode(model) + b"\n")


if __name__ == "__main__":
    main()
