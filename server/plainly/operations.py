"""The nine simplification operations of Chamovitz and Abend (2022)."""

from enum import StrEnum


class Operation(StrEnum):
    """Listed in the order in which a model writes their tokens."""

    PROX = "prox"
    REPHRASE = "rephrase"
    DEL = "del"
    ADD = "add"
    EXAMPLE = "example"
    EXPLAIN = "explain"
    EXPLICIT = "explicit"
    REORDER = "reorder"
    SPLIT = "split"

    @property
    def token(self) -> str:
        return f"<{self.name}>"
