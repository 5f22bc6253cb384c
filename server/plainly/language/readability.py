"""What readability formulas are made of. Each language pack lists its own formulas."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Counts(NamedTuple):
    """The counts of a text are the sum of its sentences' counts. `Counts(*list)` reads JSON."""

    sentences: int = 0
    words: int = 0
    # Code and numbers make a sentence longer, but have no length or syllables of their own.
    # So they count as `words`, and the counts from here to `basic_words` leave them out.
    spelled_words: int = 0
    letters: int = 0
    syllables: int = 0
    polysyllables: int = 0  # Words of three syllables or more.
    complex_words: int = 0  # Polysyllables, less names, compounds and inflected short words.
    long_words: int = 0  # Words of more than six letters.
    basic_words: int = 0
    verbs: int = 0
    passives: int = 0
    passive_sentences: int = 0
    # These stay 0 unless the language's `further_counts` gives them.
    characters: int = 0  # The letters and digits of all `words`.
    pauses: int = 0  # Semicolons, colons and stops between the items of a run-in list.
    uncommon_words: int = 0  # Not names. A user's own list of basic words does not change it.
    action_nouns: int = 0
    subordinate_clauses: int = 0
    link_length: int = 0  # The distances from each word to its head.

    @staticmethod
    def total(parts: Iterable[Sequence[int] | None]) -> "Counts":
        return Counts(*map(sum, zip(*filter(None, parts), strict=True)))

    @property
    def sentence_length(self) -> float:
        return self.words / self.sentences

    def per_word(self, count: int) -> float:
        return count / self.spelled_words


@dataclass(frozen=True)
class Index:
    name: str  # The key in JSON.
    title: str
    heading: str  # Of a narrow column.
    formula: Callable[[Counts], float]  # Never called for a text without spelled words.
    unit: str = ""


BASIC_WORDS = Index(
    "basic-words", "Basic words", "Basic", lambda c: 100 * c.per_word(c.basic_words), "%"
)
PASSIVES = Index(
    "passives",
    "Sentences with a passive",
    "Passive",
    lambda c: 100 * c.passive_sentences / c.sentences,
    "%",
)
LIX = Index("lix", "LIX", "LIX", lambda c: c.sentence_length + 100 * c.per_word(c.long_words))
