"""A finished rewrite, as writers and programs get it."""

from collections.abc import Collection
from dataclasses import dataclass

from plainly.operations import Operation
from plainly.settings import Engine

_TITLES = {
    Operation.SPLIT: "split this sentence",
    Operation.PROX: "make it active",
    Operation.REPHRASE: "use simpler words",
    Operation.DEL: "cut words",
    Operation.REORDER: "change the order",
    Operation.EXPLICIT: "name what you refer to",
    Operation.EXPLAIN: "explain a term",
    Operation.EXAMPLE: "add an example",
    Operation.ADD: "add information",
}


@dataclass(frozen=True)
class Rewrite:
    text: str
    engine: Engine
    operations: tuple[Operation, ...]
    title: str  # What it does, in the writer's words: "Split this sentence and use simpler words".


class CancelledError(Exception):
    """The caller no longer wants the result."""


def title_for(operations: Collection[Operation]) -> str:
    *others, last = [words for each, words in _TITLES.items() if each in operations] or [
        "rewrite it"
    ]
    return (f"{', '.join(others)} and {last}" if others else last).capitalize()
