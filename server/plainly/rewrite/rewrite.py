"""A finished rewrite, as writers and programs get it."""

from dataclasses import dataclass

from plainly.operations import Operation
from plainly.settings import Engine


@dataclass(frozen=True)
class Rewrite:
    text: str
    engine: Engine
    operations: tuple[Operation, ...]
    title: str  # What it does, in the writer's words: "Split this sentence and use simpler words".
