"""Parses a corpus in batches, with a progress bar."""

from collections.abc import Iterator, Sequence

from plainly import progress
from plainly.language.parser import parse_texts
from plainly.language.sentence import Sentence

Parsed = tuple[Sentence, ...]
_BATCH_CHARACTERS = 20_000


class Parses:
    """Holds one batch at a time, unless it should `remember` all for a second study."""

    def __init__(self, language: str, remember: bool = False) -> None:
        self.language = language
        self._remember = remember
        self._known: dict[str, Parsed] = {}

    def of(self, rows: Sequence[Sequence[str]], title: str) -> Iterator[list[Parsed]]:
        """The sentences of each text of each row."""
        with progress.task(title, len(rows)) as advance:
            for batch in _batches(rows):
                if not self._remember:
                    self._known.clear()
                texts = dict.fromkeys(text for row in batch for text in row)
                new = [text for text in texts if text not in self._known]
                tidy = [" ".join(text.split()) for text in new]
                self._known.update(zip(new, parse_texts(tidy, self.language), strict=True))
                yield from [[self._known[text] for text in row] for row in batch]
                advance(len(batch))


def _batches(rows: Sequence[Sequence[str]]) -> Iterator[Sequence[Sequence[str]]]:
    start = size = 0
    for end, row in enumerate(rows, 1):
        size += sum(map(len, row))
        if size >= _BATCH_CHARACTERS or end == len(rows):
            yield rows[start:end]
            start, size = end, 0
