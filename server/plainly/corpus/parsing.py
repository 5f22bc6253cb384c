"""Parses many texts in batches, with a progress bar."""

from collections.abc import Iterable

from plainly import progress
from plainly.language.parser import parse_texts
from plainly.language.sentence import Sentence

Parsed = tuple[Sentence, ...]
_BATCH = 128


def parse_all(texts: Iterable[str], language: str, title: str) -> dict[str, Parsed]:
    """Each distinct text is parsed once."""
    distinct = list(dict.fromkeys(texts))
    parsed: dict[str, Parsed] = {}
    with progress.task(title, len(distinct)) as advance:
        for start in range(0, len(distinct), _BATCH):
            batch = distinct[start : start + _BATCH]
            parsed.update(zip(batch, parse_texts(batch, language), strict=True))
            advance(len(batch))
    return parsed
