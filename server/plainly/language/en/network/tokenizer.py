"""Cuts a word into tokens by the pipeline's patterns and special cases."""

import re
from functools import cached_property
from itertools import pairwise
from pathlib import Path

from plainly.language.en.network.files import unpacked

_TEXT = 65  # spaCy's number for a token's text.
_WHOLE = ("id", "Id")  # The pipeline takes them for "I'd".
_NO_FACES = ("):", "8)")  # It takes these for smileys, which would leave a bracket open.

Cases = dict[str, list[str]]


class Tokenizer:
    def __init__(self, folder: Path) -> None:
        rules = unpacked(folder / "tokenizer")
        self._prefix = re.compile(rules["prefix_search"]).match
        self._suffix = re.compile(rules["suffix_search"]).search
        self._infixes = re.compile(rules["infix_finditer"]).finditer
        self._address_pattern: str = rules["url_match"]
        self._cases: Cases = {
            word: [token[_TEXT] for token in tokens]
            for word, tokens in rules["exceptions"].items()
            if word not in _NO_FACES
        } | {word: [word] for word in _WHOLE}
        self._longest_case = max(map(len, self._cases))

    def tokens(self, word: str) -> list[str]:
        if word.isascii() and word.isalpha():
            return self._cases.get(word) or [word]
        return self._with_cases_rejoined(self._cut(word, self._cases))

    @cached_property
    def _address(self) -> re.Pattern[str]:
        return re.compile(self._address_pattern)  # It is slow to compile, and few pages need it.

    def _cut(self, word: str, cases: Cases) -> list[str]:
        """Peels marks off both ends, until a special case or a bare core is left."""
        before: list[str] = []
        after: list[str] = []
        while word and word not in cases:
            head = match[0] if (match := self._prefix(word)) else ""
            rest = word[len(head) :]
            tail = match[0] if (match := self._suffix(rest)) else ""
            if head and rest in cases:
                tail = ""
            elif tail and word[: -len(tail)] in cases:
                head = ""
            if not head and not tail:
                break
            before.append(head)
            after.append(tail)
            word = word[len(head) : len(word) - len(tail)]
        core = cases.get(word) or self._cut_inside(word)
        return [token for token in (*before, *core, *reversed(after)) if token]

    def _cut_inside(self, word: str) -> list[str]:
        cuts = [cut for match in self._infixes(word) if match.start() for cut in match.span()]
        if not cuts or ("." in word and self._address.match(word)):
            return [word]
        return [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]

    def _with_cases_rejoined(self, tokens: list[str]) -> list[str]:
        """The patterns cut up a special case that is inside a word, as in "and/or-like"."""
        spans = [
            (start, end)
            for start in range(len(tokens))
            for end in range(start + 1, min(len(tokens), start + self._longest_case) + 1)
            if self._is_cut_case(tokens[start:end])
        ]
        taken: set[int] = set()
        kept = []
        for start, end in sorted(spans, key=lambda span: (span[0] - span[1], span[0])):
            if start not in taken and end - 1 not in taken:
                kept.append((start, end))
            taken.update(range(start, end))
        for start, end in sorted(kept, reverse=True):
            tokens[start:end] = self._cases["".join(tokens[start:end])]
        return tokens

    def _is_cut_case(self, tokens: list[str]) -> bool:
        word = "".join(tokens)
        return (
            word in self._cases
            and any((self._prefix(word), self._suffix(word), next(self._infixes(word), None)))
            and self._cut(word, {}) == tokens
        )
