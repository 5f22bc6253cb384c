"""The word swaps that a model saw in training. It may make no others."""

import csv
from collections.abc import Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from plainly.errors import PlainlyError
from plainly.language.change import Change
from plainly.language.pack import pack_for
from plainly.language.sentence import Sentence
from plainly.language.splice import splice
from plainly.language.vocabulary import is_fixed, swap_change
from plainly.settings import Settings

LONGEST_PHRASE = 5  # In words.


class Swap(NamedTuple):
    old: str
    new: str
    sure: bool  # It holds in every sense of `old`, so the model need only find it grammatical.


def read_swaps(path: Path) -> list[Swap]:
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval="")
            return [
                Swap(row["old"].lower(), row["new"], row["sure"].lower() == "yes") for row in rows
            ]
    except (KeyError, UnicodeDecodeError, csv.Error) as error:
        raise PlainlyError(f"{path} must be UTF-8, with the columns old, new and sure") from error


class SwapTable:
    def __init__(self, swaps: Iterable[Swap]) -> None:
        self._swaps: dict[str, list[Swap]] = {}
        for swap in swaps:
            self._swaps.setdefault(swap.old, []).append(swap)

    def changes(self, sentence: Sentence, settings: Settings) -> Iterator[Change]:
        """Every swap that matches. Whether one fits here is for the model to say."""
        grammar = pack_for(sentence.language).meaning.grammar
        for first in sentence.tokens:
            for last in sentence.tokens[first.i : first.i + LONGEST_PHRASE]:
                choices = self._swaps.get(sentence.between(first, last).lower(), ())
                if not choices or is_fixed(sentence, first, last, settings):
                    continue
                for swap in choices:
                    if edits := splice(sentence, first, last, swap.new, grammar):
                        kind = "model-sure-swap" if swap.sure else "model-swap"
                        yield replace(swap_change(edits, swap.new, kind), tentative=True)
