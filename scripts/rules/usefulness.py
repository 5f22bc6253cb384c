"""Trains the model that rates notes, and prints its cross-validated curve.

SENTENCES is the folder with the sentence pool's train.jsonl.gz.
"""

import csv
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

import click
import msgspec
from sklearn.metrics import roc_auc_score

from plainly.language.causes import Guess
from plainly.language.en.causes.signs import signs_of
from plainly.language.pack import pack_for
from plainly.language.parser import parse_texts
from plainly.language.sentence import Sentence
from plainly.markup.document import BlockKind, Prose
from plainly.markup.placeholders import placeholder
from plainly.measures.logistic import Logistic
from plainly.measures.usefulness import VERSION, UsefulnessModel, usefulness_path
from plainly.rules.note_rating import as_guess
from plainly.rules.notes import all_causes
from plainly.rules.rule import Passage
from plainly.settings import Settings
from scripts.predictor.fitting import Penalty, fit, held_out_chances
from scripts.rounds.records import id_of, rows_in, share

_DATA = Path(__file__).parents[2] / "data"
LABELS = _DATA / "notes/labels.tsv"
_INVENTED = (_DATA / "notes/invented.jsonl", _DATA / "rewrites/invented.jsonl")
_PENALTY = Penalty(0.03, least_cue=0.025)
_STRICTEST = "strict"
_VIEW = "view "
_CHANCES = (0.35, 0.7, 0.85)


class Example(NamedTuple):
    document: str
    signs: list[str]
    view: str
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
        labels[key, name, int(start), int(end)].append((view, label))
    ids = {key for key, *_ in labels}
    rows = [
        row for row in rows_in(folder / "train.jsonl.gz", *_INVENTED) if id_of(row["text"]) in ids
    ]
    parsed = parse_texts([_with_code(row["text"]) for row in rows], "en")
    for row, (sentence,) in zip(rows, parsed, strict=True):
        key = id_of(row["text"])
        document = f"{row['origin']}/{row['document']}" if "document" in row else key
        for note in notes_on(sentence):
            for verdict in labels.pop((key, note.cause.name, note.cause.start, note.cause.end), ()):
                yield Example(document, signs_of(sentence, note), *verdict)


def _with_code(text: str) -> str:
    """X1, X2 and so on stand for spans of code."""
    return re.sub(r"\bX([1-9])\b", lambda found: placeholder(int(found[1]) - 1), text)


def fitted(known: Sequence[Example]) -> Logistic:
    """A judge rates a note by the others in view, so extra cues take up that difference."""
    cues = [
        each.signs + [f"{_VIEW}{each.view} {s}" for s in each.signs if s.endswith("|any")]
        if each.view != _STRICTEST
        else each.signs
        for each in known
    ]
    model = fit([{}] * len(known), [each.label == "useful" for each in known], _PENALTY, cues)
    return replace(model, cues={k: v for k, v in model.cues.items() if not k.startswith(_VIEW)})


@click.command(help=__doc__)
@click.argument("sentences", type=click.Path(exists=True, file_okay=False, path_type=Path))
def main(sentences: Path) -> None:
    known = list(examples(sentences))
    documents = [each.document for each in known]
    held_out = held_out_chances(
        known, documents, fitted, lambda model, e: model.chance({}, e.signs)
    )
    rated = [pair for pair in zip(known, held_out, strict=True) if pair[0].view == _STRICTEST]
    labels, chances = [each.label for each, _ in rated], [chance for _, chance in rated]
    area = roc_auc_score([label == "useful" for label in labels], chances)
    click.echo(
        f"{len(known)} labels; {_STRICTEST} and useful {share(labels.count('useful'), len(labels))}"
    )
    click.echo(f"AUC {area:.3f}")
    for least in _CHANCES:
        kept = [label for label, chance in zip(labels, chances, strict=True) if chance >= least]
        useful, wrong = (share(kept.count(label), len(kept)) for label in ("useful", "wrong"))
        click.echo(f"From {least}: useful {useful}, wrong {wrong}")
    model = UsefulnessModel(VERSION, fitted(known))
    usefulness_path("en").write_bytes(msgspec.json.encode(model) + b"\n")


if __name__ == "__main__":
    main()
