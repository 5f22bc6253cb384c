"""Finders for any language whose trees follow Universal Dependencies. No tree, no finding."""

from collections.abc import Iterator
from typing import Any

from plainly.language.pack import Describer
from plainly.language.patterns import Spot
from plainly.language.sentence import Sentence, Token
from plainly.settings import Settings

SUBJECTS = ("nsubj", "nsubj:pass")
AUXILIARIES = ("aux", "aux:pass", "cop")
_SUBORDINATE = ("acl", "advcl", "ccomp", "csubj")  # With their subtypes.
_BREAKS = frozenset(";:•")
_MOST_TOKENS = 250  # The tree of a longer sentence is noise.


def describer(nlp: Any) -> Describer:
    return lambda token: (token.lemma_.lower() or token.lower_, token.pos_, str(token.morph))


def tensed_word(sentence: Sentence, head: Token) -> Token | None:
    """The finite verb of the clause that `head` is the head of."""
    verbs = sorted([head, *sentence.children(head, *AUXILIARIES)])
    return next((verb for verb in verbs if "VerbForm=Fin" in verb.morph), None)


def clauses(sentence: Sentence) -> list[Token]:
    if not sentence.root.dep:
        return []
    return [token for token in sentence.tokens if "VerbForm=Fin" in token.morph]


def subject_gaps(sentence: Sentence, settings: Settings) -> Iterator[Spot]:
    """Only for the main clause, whose subject the parser gets right most often."""
    root = sentence.root
    subjects, verb = sentence.children(root, *SUBJECTS), tensed_word(sentence, root)
    if len(subjects) != 1 or verb is None:
        return
    between = sentence.tokens[subjects[0].i + 1 : verb.i]
    words = [token for token in between if not token.is_punctuation]
    if words and not any(token.text in _BREAKS for token in between):
        yield Spot(subjects[0].start, verb.end, size=len(words))


def nested_clauses(sentence: Sentence, settings: Settings) -> Iterator[Spot]:
    """The deepest chain of clauses that each have a finite verb."""
    if len(sentence.tokens) > _MOST_TOKENS:
        return
    heads = {
        t for t in sentence.tokens if t.dep.startswith(_SUBORDINATE) and tensed_word(sentence, t)
    }
    chains = (
        [t for t in (head, *sentence.ancestors(head)) if t in heads] for head in sorted(heads)
    )
    if chain := max(chains, key=len, default=None):
        words = [token for token in sentence.subtree(chain[0]) if not token.is_punctuation]
        yield Spot(words[0].start, words[-1].end, size=len(chain))
