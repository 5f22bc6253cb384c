"""Cuts prose into tokens and sentences.

Punctuation alone decides where a sentence ends. The parser's own guesses cut documentation in
mid-sentence, and a sentence that is parsed alone gets the same tree wherever it stands.
"""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import Any, NamedTuple
from unicodedata import normalize

from plainly.markup import placeholders

_STRAIGHT = str.maketrans("‘’“”„«»", '\'\'"""""')
_ENDINGS = frozenset({".", "!", "?", "...", "…"})
_CLOSERS = frozenset("\"')]")
_OPENERS = frozenset("\"'([")
_WORD = re.compile(r"\S+")
_DOTTED = re.compile(r"""([(\["]{0,3}(?:[^\W\d_]{1,6}')?)(\w[\w.]{0,20}?\.)([.,;:)\]"]{0,3})""")
_MOST_WORDS = 50_000
_PLACEHOLDER = re.compile(f"([{placeholders.CHARACTERS}])")
# The tokenizer leaves the stop on "C." and "etc.", where it often ends the sentence too.
_STOP_ATTACHED = re.compile(r"(?:etc|[^\W\d_]|[A-Z]\d+|\d[A-Z])\.")


class Piece(NamedTuple):
    text: str  # With straight quotes, and each accent joined to its letter.
    start: int
    end: int


class Stops(NamedTuple):
    """Which full stops end no sentence in a language, beyond those that its tokenizer knows."""

    abbreviations: re.Pattern[str] | None = None  # It matches a whole word, with its stop.
    closing: re.Pattern[str] = _STOP_ATTACHED  # Tokens whose stop often ends a sentence too.
    # Whether the next word, after a full stop, shows that the sentence goes on.
    goes_on: Callable[[str, str], bool] = lambda word, after_it: False


class Cutter:
    """Cuts text into tokens. It remembers each word, as the tokenizer's patterns are slow."""

    def __init__(self, tokenizer: Any, stops: Stops) -> None:
        self._tokenizer = tokenizer
        self._abbreviations = stops.abbreviations
        self._cut = lru_cache(maxsize=_MOST_WORDS)(self._cut_word)

    def pieces(self, text: str) -> list[Piece]:
        found = []
        for word in _WORD.finditer(text.translate(_STRAIGHT)):
            start = word.start()
            for part in self._cut(word[0]):
                found.append(Piece(normalize("NFC", part), start, start := start + len(part)))
        return found

    def _cut_word(self, word: str) -> tuple[str, ...]:
        if self._abbreviations and (dotted := _DOTTED.fullmatch(word)):
            before, core, after = dotted.groups()
            if self._abbreviations.fullmatch(core):
                return (*(self._cut(before) if before else ()), core, *after)
        # To the tokenizer a placeholder is a letter, so it splits off the punctuation around it.
        shown = placeholders.PATTERN.sub("ø", word)
        if word.isupper() and "'" in word and len(shown.lower()) == len(shown):
            shown = shown.lower()  # It knows "aren't" and "Aren't", but not "AREN'T".
        tokens = self._tokenizer(shown)
        texts = (word[token.idx : token.idx + len(token)] for token in tokens)
        return tuple(part for text in texts for part in _PLACEHOLDER.split(text) if part)


def sentences(found: list[Piece], openers: frozenset[str], stops: Stops) -> Iterator[list[Piece]]:
    """`openers` are words that start a sentence when they follow "C." or "etc." with a capital."""
    current: list[Piece] = []
    ended = False
    for i, (piece, following) in enumerate(zip(found, [*found[1:], None], strict=False)):
        if stops.closing.fullmatch(piece.text) and (
            following is None or (following.text.istitle() and following.text.lower() in openers)
        ):
            stop = piece.end - 1
            current += [Piece(piece.text[:-1], piece.start, stop), Piece(".", stop, piece.end)]
            ended = True
        else:
            current.append(piece)
            ended = piece.text in _ENDINGS or (ended and piece.text in _CLOSERS)
        if following is None or (
            ended
            and following.start > piece.end
            and _opens(following, piece)
            and not stops.goes_on(following.text, found[min(i + 2, len(found) - 1)].text)
        ):
            yield current
            current, ended = [], False


def _opens(piece: Piece, last: Piece) -> bool:
    first = piece.text[0]
    if first.islower():
        return last.text == "."  # Names such as "etcd" start sentences; "(why?) is" does not.
    return first.isalnum() or first in _OPENERS or placeholders.is_placeholder(first)
