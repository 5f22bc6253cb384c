"""The word swaps that a model saw in training. It may make no others."""

import csv
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from plainly.errors import PlainlyError
from plainly.language.change import Change
from plainly.language.pack import pack_for
from plainly.language.sentence import Sentence
from plainly.language.splice import splice
from plainly.language.vocabulary import is_fixed, swap_change
from plainly.settings import Settings

LONGEST_PHRASE = 5  # In words.


class SwapTable:
    def __init__(self, path: Path) -> None:
        self._swaps: dict[str, list[str]] = {}
        try:
            with path.open(encoding="utf-8-sig", newline="") as file:
                for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE, restval=""):
                    self._swaps.setdefault(row["old"].lower(), []).append(row["new"])
        except (KeyError, UnicodeDecodeError, csv.Error) as error:
            raise PlainlyError(f"{path} must be UTF-8 with the columns old and new") from error

    def changes(self, sentence: Sentence, settings: Settings) -> Iterator[Change]:
        """Every swap that matches. Whether one fits here is for the model to say."""
        grammar = pack_for(sentence.language).meaning.grammar
        for first in sentence.tokens:
            for last in sentence.tokens[first.i : first.i + LONGEST_PHRASE]:
                choices = self._swaps.get(sentence.between(first, last).lower(), ())
                if not choices or is_fixed(sentence, first, last, settings):
                    continue
                for words in choices:
                    if edits := splice(sentence, first, last, words, grammar):
                        yield replace(swap_change(edits, words, "model-swap"), tentative=True)
