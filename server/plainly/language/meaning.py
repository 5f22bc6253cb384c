"""The words of a language that carry a sentence's logic, which every rewrite must keep."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field

from plainly.language.hunks import Hunk
from plainly.language.sentence import Sentence, Token
from plainly.language.splice import Grammar


@dataclass(frozen=True)
class Force:
    """A modal, a condition or a limit. Entries match a word or its lemma, in lower case."""

    name: str
    markers: frozenset[str]  # If one side has one of these...
    paraphrases: frozenset[str] = frozenset()  # ...the other needs one of them, or one of these.


def force(name: str, markers: str, paraphrases: str = "") -> Force:
    return Force(name, frozenset(markers.split()), frozenset(paraphrases.split()))


@dataclass(frozen=True)
class Meaning:
    negations: frozenset[str] = frozenset()
    number_words: frozenset[str] = frozenset()
    forces: tuple[Force, ...] = ()
    # Each pronoun for the writer or the reader, with its plain form: "us" has "we".
    parties: Mapping[str, str] = field(default_factory=dict)
    # What a token is matched by. A language may add the name of a suffix, such as "-hat".
    forms: Callable[[Token], Iterable[str]] = field(
        default=lambda token: (token.lower, token.lemma)
    )
    grammar: Grammar = field(default_factory=Grammar)
    # Whether the parse shows a subject and a finite verb, or an order.
    is_whole: Callable[[Sentence], bool] = field(default=lambda sentence: True)
    # Those of a rewrite's changes that need the author's eye, whatever the verifier says.
    hazards: Callable[[Sentence, Sequence[Hunk]], Iterable[Hunk]] = field(
        default=lambda sentence, hunks: ()
    )
