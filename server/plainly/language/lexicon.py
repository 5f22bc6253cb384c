"""What a language pack knows about words, and how it measures readability."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum

from plainly.language.readability import Counts, Index
from plainly.language.sentence import Sentence


class Connective(StrEnum):
    CONTRASTIVE = "contrastive"
    EXPLANATORY = "explanatory"
    AMPLIFYING = "amplifying"
    TEMPORAL = "temporal"
    ILLUSTRATIVE = "illustrative"


@dataclass(frozen=True)
class Relations:
    """The parser's names for relations. The defaults are those of Universal Dependencies."""

    subjects: frozenset[str] = frozenset({"nsubj", "nsubj:pass", "csubj", "csubj:pass"})
    subordinate: frozenset[str] = frozenset({"advcl", "ccomp", "acl", "acl:relcl"})
    embedded: frozenset[str] = frozenset({"csubj", "ccomp", "xcomp", "acl", "acl:relcl"})
    conjuncts: frozenset[str] = frozenset({"conj"})


# Compared by identity, so that what is worked out from a Lexicon can be cached.
@dataclass(frozen=True, eq=False)
class Lexicon:
    """The functions take a word in any letter case. The tables are in lower case."""

    syllables: Callable[[str], int]
    frequency: Callable[[str], float]  # On the Zipf scale: 3 is once in a million words.
    is_basic: Callable[[str], bool]  # A word is basic if it or its lemma passes.
    indices: tuple[Index, ...]
    grade: Callable[[Counts], float]  # The years of school that a reader needs.
    # The fields of Counts that only this language's indices need.
    further_counts: Callable[[Sentence], Mapping[str, int]] = field(default=lambda sentence: {})
    connectives: Mapping[Connective, tuple[str, ...]] = field(default_factory=dict)
    relations: Relations = Relations()
    modals: frozenset[str] = frozenset()
    anaphors: frozenset[str] = frozenset()  # Pronouns that point back.
    topical_nouns: frozenset[str] = frozenset()  # Of law and administration.
    nominal_endings: tuple[str, ...] = ()  # Of nouns that are made from verbs.
    # These stand in for parts of speech where a language has no tagger.
    function_words: frozenset[str] = frozenset()
    conjunctions: frozenset[str] = frozenset()
