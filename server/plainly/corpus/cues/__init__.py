"""The word classes that only the corpus studies need, as one TOML file a language."""

import tomllib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files


@dataclass(frozen=True)
class Cues:
    explanations: tuple[str, ...] = ()  # Phrases that bring in a definition or a reason.
    near_pronouns: tuple[str, ...] = ()  # First and second person.
    numbers: tuple[str, ...] = ()  # Those written as a word.
    connectives: tuple[str, ...] = ()  # Those that the pack's five classes leave out.


@cache
def cues_for(language: str) -> Cues:
    """A language with no file has no cues, and what rests on them is never found."""
    table = files(__name__) / f"{language}.toml"
    lists = tomllib.loads(table.read_text("utf-8")) if table.is_file() else {}
    return Cues(**{name: tuple(phrases) for name, phrases in lists.items()})


def occurrences(phrases: Iterable[str], words: Sequence[str]) -> list[str]:
    """The phrases in lower-case `words`, once for each place. The longest at a place wins."""
    known = frozenset(phrases)
    longest = max((phrase.count(" ") + 1 for phrase in known), default=0)
    found, i = [], 0
    while i < len(words):
        sizes = range(min(longest, len(words) - i), 0, -1)
        size = next((size for size in sizes if " ".join(words[i : i + size]) in known), 0)
        if size:
            found.append(" ".join(words[i : i + size]))
        i += size or 1
    return found
