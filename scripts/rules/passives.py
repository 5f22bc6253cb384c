"""Scores the passive finder, sentence by sentence, against Universal Dependencies gold trees."""

import gzip
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import click

from plainly.language.en.passives import is_set_phrase, passives
from plainly.language.parser import parse_texts

_FEWEST_WORDS = 5


class Gold(NamedTuple):
    text: str
    is_passive: bool
    only_set_phrases: bool


def read_gold(path: Path) -> Iterator[Gold]:
    for block in gzip.decompress(path.read_bytes()).decode().strip().split("\n\n"):
        lines = block.splitlines()
        text = next(line for line in lines if line.startswith("# text = ")).partition("= ")[2]
        rows = [row for line in lines if (row := line.split("\t"))[0].isdigit()]
        if sum(row[3] != "PUNCT" for row in rows) < _FEWEST_WORDS:
            continue
        forms = [row[1].lower() for row in rows] + [""]
        verbs = [int(row[6]) for row in rows if row[7] == "aux:pass"]
        with_doer = {int(row[6]) for row in rows if row[7] == "obl:agent"}
        are_set = [
            verb not in with_doer and is_set_phrase(forms[verb - 1], forms[verb]) for verb in verbs
        ]
        yield Gold(text, bool(verbs), bool(verbs) and all(are_set))


def score_line(name: str, outcomes: list[tuple[bool, bool]]) -> str:
    counts = Counter(outcomes)
    right, extra, missed = counts[True, True], counts[False, True], counts[True, False]
    return (
        f"{name:44} {len(outcomes):5} sentences {right + missed:4} passive  "
        f"precision {right / (right + extra):.3f}  recall {right / (right + missed):.3f}  "
        f"F1 {2 * right / (2 * right + extra + missed):.3f}"
    )


@click.command(help=__doc__)
@click.argument("treebanks", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--errors", is_flag=True, help="Also print each sentence that we get wrong.")
def main(treebanks: tuple[Path, ...], errors: bool) -> None:
    kept: list[tuple[bool, bool]] = []
    every: list[tuple[bool, bool]] = []
    bare: list[tuple[bool, bool]] = []
    for path in treebanks:
        golds, first = list(read_gold(path)), len(kept)
        for gold, sentences in zip(golds, parse_texts([g.text for g in golds], "en"), strict=True):
            found = [each.verb.text for sentence in sentences for each in passives(sentence)]
            every.append((gold.is_passive, bool(found)))
            if gold.only_set_phrases:
                continue
            kept.append(every[-1])
            labels = {token.dep for sentence in sentences for token in sentence.tokens}
            bare.append((gold.is_passive, "auxpass" in labels))
            if errors and gold.is_passive != bool(found):
                click.echo(f"{found or 'missed'}: {gold.text}")
        click.echo(score_line(path.name, kept[first:]))
    click.echo(score_line("all", kept))
    click.echo(score_line("all, by the parser's own label", bare))
    click.echo(score_line("all, with set phrases counted as passives", every))


if __name__ == "__main__":
    main()
