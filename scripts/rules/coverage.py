"""Reports how many phrases of a public word list have an entry in our English tables.

Each list is tab-separated, with a header row and the phrase in the first column. An entry may
need a certain context, so this counts what the tables know, and not what they flag.
"""

import csv
import re
from pathlib import Path

import click

from plainly.language.en.inflection import inflect
from plainly.language.en.words import hidden_verbs
from plainly.language.en.words.tables import TABLES
from plainly.language.phrase_table import Slot

_TAGS = ("VB", "VBZ", "VBP", "VBD", "VBN", "VBG")


def _forms(slot: Slot) -> frozenset[str]:
    if not slot.by_lemma:
        return slot.words
    return frozenset(inflect(word, tag) for word in slot.words for tag in _TAGS)


def _is_covered(phrase: str, patterns: list[list[frozenset[str]]]) -> bool:
    words = re.findall(r"\w+|-", phrase.lower())
    if len(words) > 1 and not hidden_verbs.table().keys().isdisjoint(words[1:]):
        return True
    return any(
        len(part := words[i : i + len(pattern)]) == len(pattern)
        and all(word in forms for word, forms in zip(part, pattern, strict=True))
        for pattern in patterns
        for i in range(len(words))
    )


@click.command(help=__doc__)
@click.argument("lists", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--missing", is_flag=True, help="Also print the phrases that have no entry.")
def main(lists: tuple[Path, ...], missing: bool) -> None:
    patterns = [list(map(_forms, entry.core)) for table in TABLES for entry in table.entries]
    for path in lists:
        rows = list(csv.reader(path.read_text(encoding="utf-8").splitlines(), delimiter="\t"))
        absent = [row[0] for row in rows[1:] if not _is_covered(row[0], patterns)]
        total = len(rows) - 1
        click.echo(f"{path.name}: {total - len(absent)} of {total} ({1 - len(absent) / total:.0%})")
        if missing:
            click.echo("; ".join(absent))


if __name__ == "__main__":
    main()
