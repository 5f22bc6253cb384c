"""Turns sentence pairs into parsed examples."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from plainly.corpus.pairs import Pair, read_pairs
from plainly.errors import PlainlyError
from plainly.language.parser import parse_texts
from plainly.language.sentence import Sentence
from plainly.markup.placeholders import placeholder
from plainly.measures.evidence import Evidence, evidence
from plainly.operations import Operation

_CODE = re.compile(r"\bX([1-9]\d{0,2})\b")
_WORD = re.compile(r"[^\W\d_]+")
_FEWEST_PAIRS = 50
_STEM = 4  # A word whose first letters are still in the target has only changed its form.


@dataclass(frozen=True)
class Example:
    evidence: Evidence
    operations: frozenset[Operation]
    dropped: frozenset[str]  # The lemmas that the target lacks.


def example(pair: Pair, source: Sentence) -> Example:
    stems = {word[:_STEM] for word in _WORD.findall(pair.targets[0].lower())}
    words = (token for token in source.tokens if token.text.isalpha())
    dropped = frozenset(token.lemma for token in words if token.lower[:_STEM] not in stems)
    return Example(evidence(source), pair.operations or frozenset(), dropped)


def usable_pairs(path: Path) -> list[Pair]:
    pairs = [pair for pair in read_pairs(path) if pair.source.strip() and pair.targets[0].strip()]
    if len(pairs) < _FEWEST_PAIRS:
        raise PlainlyError(
            f"{path}: it needs {_FEWEST_PAIRS} pairs or more with text on both sides"
        )
    return pairs


def parsed(texts: Sequence[str], language: str) -> list[Sentence]:
    """The longest sentence of each text. "X1" in a text stands for code."""
    prose = [_CODE.sub(lambda match: placeholder(int(match[1]) - 1), text) for text in texts]
    return [
        max(sentences, key=lambda sentence: len(sentence.words))
        for sentences in parse_texts(prose, language)
    ]


def plain_or_not(
    pairs: Sequence[Pair], sources: Sequence[Sentence], language: str
) -> tuple[list[Sentence], list[bool]]:
    """Both sides of each pair that its editor changed, and whether each is the plain side."""
    changed = [i for i, pair in enumerate(pairs) if pair.targets[0] != pair.source]
    targets = parsed([pairs[i].targets[0] for i in changed], language)
    return [*(sources[i] for i in changed), *targets], [False] * len(changed) + [True] * len(
        changed
    )
