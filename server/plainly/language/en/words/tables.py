"""The English phrase tables."""

from pathlib import Path

from plainly.language.en.words.grammar import GRAMMAR
from plainly.language.phrases import PhraseTable


def _table(name: str, kind: str) -> PhraseTable:
    return PhraseTable(Path(__file__).with_name(f"{name}.txt"), kind, GRAMMAR)


WORDY = _table("wordy", "swap")
