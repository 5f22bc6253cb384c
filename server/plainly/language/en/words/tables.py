"""The English phrase tables."""

from pathlib import Path

from plainly.language.en.words.grammar import GRAMMAR
from plainly.language.phrases import PhraseTable


def _table(name: str, kind: str) -> PhraseTable:
    return PhraseTable(Path(__file__).with_name(f"{name}.txt"), kind, GRAMMAR)


COMPLEX = _table("complex", "swap")
CONNECTIVES = _table("connectives", "connective")
FILLER = _table("filler", "filler")
LEGALESE = _table("legalese", "legalese")
NEGATIVES = _table("negatives", "negative")
OPENERS = _table("openers", "opener")
TIGHTENINGS = _table("tightenings", "swap")
WORDY = _table("wordy", "swap")

TABLES = (WORDY, LEGALESE, OPENERS, NEGATIVES, FILLER, TIGHTENINGS, COMPLEX, CONNECTIVES)
