"""What a language pack can find in a sentence. A rule is silent where its finder is missing."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from plainly.language.causes import Cause, Guess
from plainly.language.change import Change
from plainly.language.glance import Screens
from plainly.language.lists import BuriedList
from plainly.language.sentence import Sentence, Token
from plainly.language.splice import Grammar
from plainly.settings import Settings


@dataclass(frozen=True)
class Passive:
    """A verb in the passive voice, and not a state or a set phrase."""

    auxiliary: Token
    verb: Token
    doer: Token | None  # The head of the phrase that says who does it.
    is_stilted: bool = False  # Only officials use this form, so it is a fault with no doer too.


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


def any_of(*finders: Finder) -> Finder:
    return lambda sentence, settings: (spot for f in finders for spot in f(sentence, settings))


def fixes_of(finder: Finder) -> Callable[[Sentence, Settings], Iterable[Change]]:
    """A grammar rewriter that makes the best fix of each spot."""
    return lambda sentence, settings: (
        spot.changes[0] for spot in finder(sentence, settings) if spot.changes
    )


@dataclass(frozen=True)
class Patterns:
    passives: Callable[[Sentence], list[Passive]]
    active_forms: Callable[[Sentence, Passive], Iterable[Change]] | None = None
    # For a passive that names no doer. It takes the doer that the writer chose.
    with_actor: Callable[[Sentence, Passive, str], Change | None] | None = None
    # Whether a passive is worth a warning.
    is_burden: Callable[[Sentence, Passive], bool] = lambda sentence, passive: bool(passive.doer)
    splits: Callable[[Sentence, Settings], Iterable[Change]] | None = None
    causes: Callable[[Sentence, Settings], Iterable[Cause]] | None = None
    lists: Callable[[Sentence], BuriedList | None] | None = None
    nominalizations: Finder | None = None
    wordy: Finder | None = None
    complex_words: Finder | None = None
    legalese: Finder | None = None
    filler: Finder | None = None
    empty_openers: Finder | None = None
    double_negatives: Finder | None = None
    doubled_words: Finder | None = None
    noun_stacks: Finder | None = None  # `size` is the number of nouns.
    subject_gaps: Finder | None = None  # `size` is the number of words before the verb comes.
    nested_clauses: Finder | None = None  # `size` is the number of levels.
    asides: Finder | None = None  # `size` is the number of words.
    clauses: Callable[[Sentence], list[Token]] | None = None  # Their verbs.
    complex_tenses: Finder | None = None
    implicit_references: Finder | None = None
    # Takes a sentence and the one before it.
    unclear_references: Callable[[Sentence, Sentence], Iterable[Spot]] | None = None
    vague_links: frozenset[str] = frozenset()  # In lower case.
    empty_link_words: frozenset[str] = frozenset()  # They may stand around such a phrase.
    known_abbreviations: frozenset[str] = frozenset()
    grammar: Grammar = field(default_factory=Grammar)  # For the user's own swaps.
    # With none, each sentence is parsed. With them, `Lexicon.grade` must need no parse either.
    screens: Screens | None = None
    guesses: Callable[[Sentence, Settings], Iterable[Guess]] = lambda sentence, settings: ()
    # With these, a model in models/notes rates each note.
    signs: Callable[[Sentence, Guess], list[str]] | None = None
