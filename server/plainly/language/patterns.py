"""What a language pack can find in a sentence. A rule is silent where its finder is missing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from plainly.language.change import Change
from plainly.language.sentence import Sentence, Token
from plainly.settings import Settings


@dataclass(frozen=True)
class Passive:
    """A verb in the passive voice, and not a state or a set phrase."""

    auxiliary: Token
    verb: Token
    doer: Token | None  # The head of the phrase that says who does it.


@dataclass(frozen=True)
class Spot:
    """Words that a finder picked out, as offsets into the sentence's text."""

    start: int
    end: int
    plainer: tuple[str, ...] = ()  # What could stand there instead; "" is for nothing at all.
    changes: tuple[Change, ...] = ()  # Best first. None where the writer must recast the rest.
    mild: bool = False  # Worth a note, but not a warning.
    size: int = 0  # What a rule's limit applies to: words in a gap, nouns in a row, levels.


Finder = Callable[[Sentence, Settings], Iterable[Spot]]


@dataclass(frozen=True)
class Patterns:
    passives: Callable[[Sentence], list[Passive]]
    active_forms: Callable[[Sentence, Passive], Iterable[Change]] | None = None
    splits: Callable[[Sentence, Settings], Iterable[Change]] | None = None
    nominalizations: Finder | None = None
    wordy: Finder | None = None
