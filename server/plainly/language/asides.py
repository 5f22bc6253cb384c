"""Finds words in brackets or between dashes that interrupt a sentence. It needs no parse."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from plainly.language.patterns import Spot
from plainly.language.sentence import Sentence, Token
from plainly.settings import Settings

_DASHES = frozenset("-–—")
_ITEM_ENDS = frozenset(":;,.")


def bracketed_asides(sentence: Sentence, settings: Settings) -> Iterator[Spot]:
    covered = -1
    for first, last in sorted([*_brackets(sentence), *_dashes(sentence)]):
        if first.i > covered and (spot := aside_between(sentence, first, last)):
            covered = last.i
            yield spot


def aside_between(sentence: Sentence, first: Token, last: Token) -> Spot | None:
    """None unless the sentence has begun before `first` and goes on after `last`."""
    goes_on = any(map(_is_word, sentence.tokens[last.i + 1 : last.i + 4]))
    after = sentence.at(last.i + 1)
    if first.i == 0 or not goes_on or (after and after.text in ";:"):
        return None
    inside = sentence.tokens[first.i + 1 : last.i]
    if not inside or sentence.is_verbatim(first.start, first.end):
        return None
    return Spot(inside[0].start, inside[-1].end, size=_words_in(inside))


def _words_in(tokens: Sequence[Token]) -> int:
    """The numbers and abbreviations of a legal reference are skipped, not read."""
    return sum(_is_word(token) and "." not in token.text for token in tokens)


def _is_word(token: Token) -> bool:
    return token.text[0].isalpha()


def _brackets(sentence: Sentence) -> Iterator[tuple[Token, Token]]:
    opened: list[Token] = []
    for token in sentence.tokens:
        if token.text == "(":
            opened.append(token)
        elif token.text == ")" and opened:
            first = opened.pop()
            if not opened:
                yield first, token


def _dashes(sentence: Sentence) -> Iterator[tuple[Token, Token]]:
    """With an odd number of dashes, or one after a colon, they mark items or a title."""
    dashes = [
        (before, token)
        for before, token in pairwise(sentence.tokens)
        if token.text in _DASHES
        and before.end < token.start
        and not sentence.text[token.end : token.end + 1].isalnum()
    ]
    if len(dashes) % 2 == 0 and not any(before.text in _ITEM_ENDS for before, _ in dashes):
        for (_, first), (_, last) in zip(dashes[::2], dashes[1::2], strict=True):
            after = sentence.at(last.i + 1)
            if after and not after.text[0].isupper():
                yield first, last
