"""What a language pack knows about single words."""

from collections.abc import Callable
from dataclasses import dataclass


@dataclass(frozen=True)
class Lexicon:
    syllables: Callable[[str], int]
    frequency: Callable[[str], float]  # On the Zipf scale: 3 is once in a million words.
