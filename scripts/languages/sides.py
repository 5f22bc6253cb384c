"""The two sides of a corpus of pairs, parsed."""

import gzip
import json
from pathlib import Path

from plainly.language.parser import parse_texts
from plainly.language.readability import Counts
from plainly.language.sentence import Sentence
from plainly.measures.counts import counts_of


def read_pairs(path: Path) -> list[tuple[str, list[str]]]:
    rows = map(json.loads, gzip.decompress(path.read_bytes()).splitlines())
    return [(row["source"], row["targets"]) for row in rows]


def counted_pairs(path: Path, language: str) -> list[tuple[Counts, Counts]]:
    """The counts of each source and of each rewrite that differs from it."""
    pairs = [(old, new) for old, news in read_pairs(path) for new in news if new != old]
    texts = sorted({text for pair in pairs for text in pair})
    counts = dict(zip(texts, map(total, parse_texts(texts, language)), strict=True))
    both = ((counts[old], counts[new]) for old, new in pairs)
    return [pair for pair in both if all(side.spelled_words for side in pair)]


def total(sentences: tuple[Sentence, ...]) -> Counts:
    return Counts.total(map(counts_of, sentences))
