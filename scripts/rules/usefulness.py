"""Trains the model that rates notes, and prints its cross-validated curve.

SENTENCES is the folder with the sentence pool's train.jsonl.gz.
"""

import csv
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import click
import msgspec
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import GroupKFold

from plainly.language.causes import Guess
from plainly.language.en.causes.signs import signs_of
from plainly.language.pack import pack_for
from plainly.language.parser import parse_texts
from plainly.language.sentence import Sentence
from plainly.markup.document import BlockKind, Prose
from plainly.measures.logistic import Logistic
from plainly.measures.usefulness import VERSION, UsefulnessModel, usefulness_path
from plainly.rules.note_rating import as_guess
from plainly.rules.notes import all_causes
from plainly.rules.rule import Passage
from plainly.settings import Settings
from scripts.predictor.fitting import Penalty, fit
from scripts.rounds.records import rows_in, share

LABELS = Path(__file__).parents[2] / "data/notes/labels.tsv"
_PENALTY = Penalty(0.05, least_cue=0.03)
_BESIDE = "beside "
_FOLDS = 5
_CHANCES = (0.35, 0.7, 0.85)


class Example(NamedTuple):
    document: str
    signs: list[str]
    is_alone: bool
    label: str


def notes_on(sentence: Sentence) -> list[Guess]:
    pack, settings = pack_for("en"), Settings()
    passage = Passage(Prose(BlockKind.PARAGRAPH, sentence.text), (sentence,), settings, pack)
    firm = (as_guess(each, sentence) for each in all_causes(sentence, passage))
    return [*firm, *pack.patterns.guesses(sentence, settings)]


def examples(folder: Path) -> Iterator[Example]:
    """A label counts only while the code still makes that note."""
    with LABELS.open(encoding="utf-8") as file:
        _, *lines = csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
    labels = defaultdict(list)
    for key, name, start, end, view, label in lines:
        labels[key, name, int(start), int(end)].append((view == "alone", label))
    ids = {key for key, *_ in labels}
    rows = [row for row in rows_in(folder / "train.jsonl.gz") if row["id"] in ids]
    parsed = parse_texts([row["text"] for row in rows], "en")
    for row, (sentence,) in zip(rows, parsed, strict=True):
        for note in notes_on(sentence):
            for verdict in labels.pop((row["id"], note.name, note.cause.start, note.cause.end), ()):
                signs = signs_of(sentence, note)
                yield Example(f"{row['origin']}/{row['document']}", signs, *verdict)


def fitted(known: Sequence[Example]) -> Logistic:
    """A judge rates a note otherwise beside its rivals, so extra cues take up that difference."""
    cues = [
        each.signs + [_BESIDE + s for s in each.signs if s.endswith("|any") and not each.is_alone]
        for each in known
    ]
    model = fit([{}] * len(known), [each.label == "useful" for each in known], _PENALTY, cues)
    return replace(model, cues={k: v for k, v in model.cues.items() if not k.startswith(_BESIDE)})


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
    rated = [pair for pair in zip(known, held_out_chances(known), strict=True) if pair[0].is_alone]
    labels, chances = [each.label for each, _ in rated], [chance for _, chance in rated]
    area = roc_auc_score([label == "useful" for label in labels], chances)
    click.echo(f"{len(known)} labels; useful alone {share(labels.count('useful'), len(labels))}")
    click.echo(f"AUC {area:.3f}")
    for least in _CHANCES:
        kept = [label for label, chance in zip(labels, chances, strict=True) if chance >= least]
        useful, wrong = (share(kept.count(label), len(kept)) for label in ("useful", "wrong"))
        click.echo(f"From {least}: useful {useful}, wrong {wrong}")
    model = UsefulnessModel(VERSION, fitted(known))
    usefulness_path("en").write_bytes(msgspec.json.encode(model) + b"\n")


if __name__ == "__main__":
    main()
