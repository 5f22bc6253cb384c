"""What a language pack can find in a sentence. A rule is silent where its finder is missing."""

from collections.abc import Callable
from dataclasses import dataclass

from plainly.language.sentence import Sentence, Token


@dataclass(frozen=True)
class Passive:
    """A verb in the passive voice, and not a state or a set phrase."""

    auxiliary: Token
    verb: Token
    doer: Token | None  # The head of the phrase that says who does it.


@dataclass(frozen=True)
class Patterns:
    passives: Callable[[Sentence], list[Passive]]
