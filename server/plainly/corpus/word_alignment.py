"""Finds where each word of a source went in its rewrite."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property
from typing import NamedTuple

from rapidfuzz.distance import Prefix

from plainly.language.pack import pack_for
from plainly.language.sentence import Sentence, Token

_CONTENT = frozenset({"NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM", "X"})
_SHORTEST_STEM = 4
_STEM_SHARE = 0.75  # Of the shorter word: "install" and "installation".


class Word(NamedTuple):
    token: Token
    sentence: Sentence

    @property
    def lemma(self) -> str:
        return self.token.lemma or self.token.lower

    @property
    def is_content(self) -> bool:
        if self.token.pos:
            return self.token.pos in _CONTENT
        lexicon = pack_for(self.sentence.language).lexicon
        return not any(
            self.token.lower in table for table in (lexicon.function_words, lexicon.conjunctions)
        )


def content_of(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if word.is_content]


def words_of(sentences: Sequence[Sentence]) -> list[Word]:
    """The tokens that are not punctuation."""
    return [
        Word(token, sentence)
        for sentence in sentences
        for token in sentence.tokens
        if token.is_placeholder or any(character.isalnum() for character in token.text)
    ]


class Gap(NamedTuple):
    """What stands between two stretches that both sides share, less the words that moved."""

    lost: list[Word]
    new: list[Word]


@dataclass(frozen=True)
class WordAlignment:
    source: list[Word]
    target: list[Word]
    links: dict[int, int]  # From a place in `source` to one in `target`, in source order.
    gaps: list[Gap]
    more_sentences: int  # In the target than in the source.

    @property
    def sides(self) -> tuple[list[Word], list[Word]]:
        return self.source, self.target

    @cached_property
    def linked(self) -> list[tuple[Word, Word]]:
        return [(self.source[i], self.target[j]) for i, j in self.links.items()]


def align_words(source: Sequence[Sentence], target: Sequence[Sentence]) -> WordAlignment:
    """Links shared runs of lemmas, then content words that moved, then words of one stem."""
    before, after = words_of(source), words_of(target)
    old, new = ([word.lemma for word in side] for side in (before, after))
    steps = SequenceMatcher(None, old, new, autojunk=False).get_opcodes()
    links: dict[int, int] = {}
    for step, i, i_end, j, j_end in steps:
        if step == "equal":
            links.update(zip(range(i, i_end), range(j, j_end), strict=True))
    _link_rest(before, after, links, lambda one, other: one.lemma == other.lemma)
    _link_rest(before, after, links, _share_a_stem)
    taken = set(links.values())
    gaps = [
        Gap(
            [before[i] for i in range(first, last) if i not in links],
            [after[j] for j in range(start, end) if j not in taken],
        )
        for step, first, last, start, end in steps
        if step != "equal"
    ]
    return WordAlignment(
        before, after, dict(sorted(links.items())), gaps, len(target) - len(source)
    )


def _link_rest(
    before: list[Word],
    after: list[Word],
    links: dict[int, int],
    alike: Callable[[Word, Word], bool],
) -> None:
    taken = set(links.values())
    free: defaultdict[str, list[int]] = defaultdict(list)
    for j, word in enumerate(after):
        if j not in taken and word.is_content:
            free[word.lemma[:_SHORTEST_STEM]].append(j)
    for i, word in enumerate(before):
        if i not in links and word.is_content:
            places = free[word.lemma[:_SHORTEST_STEM]]
            match = next((j for j in places if alike(word, after[j])), None)
            if match is not None:
                links[i] = match
                places.remove(match)


def _share_a_stem(one: Word, other: Word) -> bool:
    shared = Prefix.similarity(one.lemma, other.lemma)
    shorter = min(len(one.lemma), len(other.lemma))
    return one.lemma.isalpha() and shared >= max(_SHORTEST_STEM, _STEM_SHARE * shorter)
