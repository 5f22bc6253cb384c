"""What makes a sentence hard, as the notes on a finding give it."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from enum import IntEnum

from plainly.language.lists import Tokens, breaks, size
from plainly.language.sentence import Sentence, Token
from plainly.markup import placeholders

FEWEST_WORDS_A_PART = 6  # A shorter part is not worth a sentence of its own.
_WORDS_QUOTED = 4


class Kind(IntEnum):
    """Those that help most come first."""

    LIST = 1
    BREAK = 2  # A new sentence could start here.
    ASIDE = 3
    ORDER = 4
    RECAST = 5  # A cut that takes more rewording. It is shown only if none of the above is.
    NOUNS = 6
    WORDING = 7  # A passive, a double negative or a roundabout rule.
    WORD = 8
    MINOR = 9  # Shown only if nothing else is.
    SLIGHT = 10  # The same, and it helps less often.
    LAST = 11  # The same, and it helps half the time at best.


@dataclass(frozen=True)
class Cause:
    kind: Kind
    start: int  # Offsets into the sentence's text.
    end: int
    advice: str  # It quotes the words, as some editors show it far from them.
    name: str = ""  # The model that rates notes, and its labels, know a note by this.
    plainer: str = ""  # For a swap, the first words to try.


@dataclass(frozen=True)
class Guess:
    """A note, as the model that rates it sees it."""

    family: str  # Guesses of one family share part of their weights.
    words: Tokens  # Those that would move or change.
    cause: Cause


def excerpt(sentence: Sentence, start: int, end: int, most: int = _WORDS_QUOTED) -> str:
    """The first few words of the range, in quotes."""
    words = sentence.text[start:end].strip(" ,;:").split()
    shown = placeholders.PATTERN.sub("…", " ".join(words[:most]))
    return f'"{shown.rstrip(" ,;:…")}…"' if words[most:] else f'"{shown}"'


def plainer_words(
    sentence: Sentence, start: int, end: int, plainer: Sequence[str], kind: Kind = Kind.WORD
) -> Cause:
    choices = [each.strip(" ,") for each in plainer[:2] if each]
    shown = " or ".join(f'"{each}"' for each in choices)
    advice = f"For {excerpt(sentence, start, end, most=7)}, try {shown}."
    name = " ".join(token.lemma for token in tokens_in(sentence, start, end))
    return Cause(kind, start, end, advice, name, choices[0])


def tokens_in(sentence: Sentence, start: int, end: int) -> list[Token]:
    return [token for token in sentence.tokens if start < token.end and token.start < end]


def new_sentence_at(sentence: Sentence, first: Token, opener: str = "") -> Cause:
    """`opener` is how the new sentence could start, if not with the words that are there."""
    if opener:
        return cut_before(sentence, first, f'Go on with "{opener}…".', Kind.BREAK, "opener")
    shown, end = _cut_at(sentence, first)
    return Cause(Kind.BREAK, first.start, end, f"Start a new sentence at {shown}.", "break")


def cut_before(sentence: Sentence, first: Token, step: str, kind: Kind, name: str = "") -> Cause:
    """`step` says how to go on."""
    shown, end = _cut_at(sentence, first)
    return Cause(kind, first.start, end, f"End the sentence before {shown}. {step}", name)


def _cut_at(sentence: Sentence, first: Token) -> tuple[str, int]:
    """The words that a note quotes, and where its range ends."""
    return excerpt(sentence, first.start, len(sentence.text)), quoted_end(sentence, first.start)


def quoted_end(sentence: Sentence, start: int) -> int:
    """For a note that points at a place, and marks only its first few words."""
    words = sentence.text[start:].split(" ")[: _WORDS_QUOTED - 1]
    return start + len(" ".join(words).rstrip(",;:."))


def parts_evenly(sentence: Sentence, first: Token) -> bool:
    """Whether a cut before the token leaves enough words on both sides."""
    halves = (sentence.tokens[: first.i], sentence.tokens[first.i :])
    return min(size(sentence, half) for half in halves) >= FEWEST_WORDS_A_PART


def leading_phrase(tokens: Tokens, phrases: Iterable[str]) -> str:
    """The longest of the phrases that the tokens start with, or ""."""
    text = " ".join(token.lower for token in tokens[:4]) + " "
    return max((each for each in phrases if text.startswith(f"{each} ")), key=len, default="")


def linked_breaks(sentence: Sentence, openers: Mapping[str, str]) -> Iterator[Cause]:
    """A lone semicolon, and a comma before one of the linking phrases. It needs no parse."""
    marks = breaks(sentence)
    semicolons = sum(mark.text == ";" for mark in marks)
    for mark in marks:
        first = sentence.tokens[mark.i + 1]
        link = leading_phrase(sentence.tokens[first.i :], openers)
        if parts_evenly(sentence, first) and (link or (mark.text == ";" and semicolons == 1)):
            yield new_sentence_at(sentence, first, openers[link] if link else "")
