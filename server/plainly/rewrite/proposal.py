"""A change that may go into a rewrite, and what speaks for it."""

from collections.abc import Iterable
from dataclasses import dataclass

from plainly.language.change import Change
from plainly.settings import Engine


@dataclass(frozen=True)
class Proposal:
    change: Change
    engine: Engine  # MODEL if the model made this change too, or if its vote decides.
    surprise: float | None = None  # The model's negative log-probability for it, if it was asked.
    volunteered: bool = False  # The model's own free rewrite has it.


def collides(change: Change, others: Iterable[Change]) -> bool:
    """Edits that touch would undo each other's spacing, capitals or articles."""
    return any(
        ours.start <= theirs.end + 1 and theirs.start <= ours.end + 1
        for other in others
        for theirs in other.edits
        for ours in change.edits
    )
