"""Finds a list inside a sentence by its labels or its semicolons. It needs no parse."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import count, pairwise, takewhile
from string import ascii_lowercase

from plainly.language.sentence import Sentence, Token
from plainly.markup.editing.lists.listing import Line, Listing

Tokens = Sequence[Token]

LABEL = re.compile(r"(?<!\S)(\(?)(\d{1,2}|[A-Za-z]|[ivx]{2,5}|[IVX]{2,5})\)(?= )")
_BULLETS = ("-", "–", "•")
_WORDS_IN_A_FULL_ITEM = 7
_ROMAN = [ten + one for ten in ("", "x") for one in " i ii iii iv v vi vii viii ix".split(" ")][1:]
_SEQUENCES = {
    each[0]: each
    for each in (
        [str(number) for number in range(1, 100)],
        [*ascii_lowercase],
        [*ascii_lowercase.upper()],
        _ROMAN,
        [numeral.upper() for numeral in _ROMAN],
    )
}


class Joint(Enum):
    """What parts the items."""

    LABEL = auto()
    SEMICOLON = auto()
    COMMA = auto()


@dataclass(frozen=True)
class ListWords:
    """What a language must supply for its lists to be found. All are in lower case."""

    conjunctions: frozenset[str]
    references: frozenset[str]  # Next to one of these, "(a)" names a part of some other list.
    qualifiers: frozenset[str]  # In the last item, these may open a phrase about all the items.


@dataclass(frozen=True)
class Series:
    """Items that run to the end of their sentence. Each keeps its closing comma and "and"."""

    sentence: Sentence
    joint: Joint
    firsts: tuple[int, ...]  # The index of each item's first token, which may be its label's.
    words: ListWords

    @property
    def lead_in(self) -> Tokens:
        return self.sentence.tokens[: self.firsts[0]]

    @property
    def items(self) -> list[Tokens]:
        tokens = self.sentence.tokens
        return [tokens[a:b] for a, b in pairwise([*self.firsts, len(tokens)])]

    @property
    def contents(self) -> list[Tokens]:
        """The items without their labels, and without what joins each to the next."""
        items = self.items
        if self.joint is Joint.LABEL:
            items = [item[_label_length(item) :] for item in items]
        return [without_joint(item, self.words) for item in items]

    @property
    def has_semicolons(self) -> bool:
        return any(token.text == ";" for token in self.items[-2][-4:])

    @property
    def has_full_items(self) -> bool:
        """Short items before a long last one may lean on its end."""
        sizes = [size(self.sentence, item) for item in self.contents[:-1]]
        return sum(sizes) >= _WORDS_IN_A_FULL_ITEM * len(sizes)


@dataclass(frozen=True)
class BuriedList:
    start: int  # Offsets into the sentence's text.
    end: int
    joint: Joint
    sizes: tuple[int, ...]  # The words in each item.
    listing: Listing | None  # None where a list might change the meaning.


def buried(series: Series, listing: Listing | None) -> BuriedList:
    contents = series.contents
    sizes = tuple(size(series.sentence, each) for each in contents)
    start = series.items[0][0].start
    listing = None if _hides_an_item(series) else listing
    return BuriedList(start, contents[-1][-1].end, series.joint, sizes, listing)


def _hides_an_item(series: Series) -> bool:
    """Whether a label inside an item is out of order, or opens a list with the same labels."""
    labels = list(_labels(series.sentence, series.words))
    own = {name for name, token in labels if token.i == series.firsts[0]}
    for item in series.contents:
        inner = [(name, token) for name, token in labels if item[0].i < token.i <= item[-1].i]
        for name, token in inner[:1]:
            is_joined = _follows_a_joint(series.sentence, token, series.words)
            if name in own or (is_joined and name not in _SEQUENCES):
                return True
    return False


def _follows_a_joint(sentence: Sentence, token: Token, words: ListWords) -> bool:
    before = sentence.tokens[token.i - 1]
    return before.text in ",;" or before.lower in words.conjunctions


def marked_lists(sentence: Sentence, words: ListWords) -> BuriedList | None:
    """For a language that has no tests of its own for where a list ends."""
    series = labelled(sentence, words) or after_colon(sentence, words)
    if series is None:
        return None
    has_comma = any(token.text == "," for token in outermost(series.contents[-1]))
    is_whole = bool(series.lead_in) and series.lead_in[-1].text == ":" and not has_comma
    return buried(series, in_place(series) if is_whole and ends_plainly(series) else None)


def labelled(sentence: Sentence, words: ListWords) -> Series | None:
    """ "(a) ..., (b) ...". Of lists within lists, the outermost."""
    labels = list(_labels(sentence, words))
    for at, (name, first) in enumerate(labels):
        wanted, firsts = iter(_SEQUENCES.get(name, [""])[1:]), [first.i]
        following = next(wanted, None)
        for other, token in labels[at + 1 :]:
            if other == following and _follows_a_joint(sentence, token, words):
                firsts.append(token.i)
                following = next(wanted, None)
        series = Series(sentence, Joint.LABEL, tuple(firsts), words)
        if len(firsts) > 1 and all(series.contents):
            return series
    return None


def goes_on(listed: str, rest: str) -> bool:
    """Whether the rest of the paragraph holds the next item of the labelled list."""
    own = [label[2] for label in LABEL.finditer(listed)]
    sequence = _SEQUENCES.get(own[0], []) if own else []
    wanted = next((name for name in sequence if name not in own), None)
    later = (label[2] for label in LABEL.finditer(rest))
    return wanted in takewhile(lambda name: name != own[0], later) if wanted else False


def after_colon(sentence: Sentence, words: ListWords) -> Series | None:
    """ "if: ...; ...; or ..."."""
    marks = [token for token in breaks(sentence) if token.text in (":", ";")]
    if [mark.text for mark in marks[:3]] != [":", ";", ";"] or any(
        mark.text == ":" for mark in marks[1:]
    ):
        return None
    firsts = tuple(item_after(sentence, mark, words) for mark in marks)
    series = Series(sentence, Joint.SEMICOLON, firsts, words)
    return series if all(series.contents) else None


def breaks(sentence: Sentence) -> list[Token]:
    """The commas, colons and semicolons that are the sentence's own."""
    return [
        token
        for token in outermost(sentence.tokens)
        if token.text in (",", ":", ";")
        and sentence.text[token.end : token.end + 1] == " "
        and not sentence.is_verbatim(token.start, token.end)
    ]


def item_after(sentence: Sentence, mark: Token, words: ListWords) -> int:
    """The index of the first token after the mark and its "and", "or" or "and/or"."""
    tokens, i = sentence.tokens, mark.i + 1
    while i + 1 < len(tokens) and (tokens[i].lower in words.conjunctions or tokens[i].text == "/"):
        i += 1
    return i


def outermost(tokens: Tokens) -> list[Token]:
    """Those that are in no brackets."""
    found, depth = [], 0
    for token in tokens:
        depth += token.text in ("(", "[")
        if not depth:
            found.append(token)
        depth = max(0, depth - (token.text in (")", "]")))
    return found


def without_joint(item: Tokens, words: ListWords) -> Tokens:
    while item and (item[-1].text in ",;:./" or item[-1].lower in words.conjunctions):
        item = item[:-1]
    return item


def size(sentence: Sentence, tokens: Tokens) -> int:
    return len(sentence.between(tokens[0], tokens[-1]).split()) if tokens else 0


def ends_plainly(series: Series) -> bool:
    """Whether nothing in the last item looks like a phrase that governs them all."""
    *others, last = series.contents
    if series.sentence.tokens[-1].text in "?!:;," or len(last) + 6 < len(series.items[-1]):
        return False
    if series.sentence.tokens[-1].lower in series.words.conjunctions:
        return False
    own = outermost(last)
    if any(token.text in (";", ":", "—", "–", "--") for token in own):
        return False
    qualifiers = series.words.qualifiers
    # Where each item has a condition of its own, the last one's is its own too.
    each_has_one = all(any(token.lower in qualifiers for token in item) for item in others)
    # Where semicolons part full items, a writer sets off a phrase about them all with a comma.
    is_firm = series.has_semicolons and series.has_full_items
    return each_has_one or not any(
        token.lower in qualifiers and (before.text == "," or not is_firm)
        for before, token in pairwise(own)
    )


def in_place(series: Series) -> Listing | None:
    """The list with all its words in the order that they had."""
    lead_in = opening(series)
    # A list that was pasted into one line still has its bullets.
    bare = (item[item[0].text in _BULLETS and len(item) > 1 :] for item in series.items)
    items = tuple(((item[0].start, item[-1].end),) for item in bare)
    return listing_of(series, (*lead_in, ":"), items) if lead_in else None


def opening(series: Series) -> Line:
    """The lead-in without its closing mark."""
    tokens = series.lead_in
    while tokens and tokens[-1].text in (",", ":", "—", "–", "-", "--"):
        tokens = tokens[:-1]
    if not tokens or tokens[-1].lower in series.words.conjunctions or tokens[-1].text == ";":
        return ()
    # The tokenizer may leave a mark on the last token: it reads "):" as a smiley.
    return ((0, len(series.sentence.text[: tokens[-1].end].rstrip("-—–:"))),)


def listing_of(series: Series, lead_in: Line, items: tuple[Line, ...]) -> Listing:
    sentence = series.sentence
    mark = series.lead_in[-1]
    if mark.text == ":" and lead_in == ((0, mark.start), ":"):
        lead_in = ((0, mark.end),)  # It may be inside emphasis.
    return Listing(0, len(sentence.text), lead_in, items, series.joint is Joint.LABEL)


def _labels(sentence: Sentence, words: ListWords) -> Iterator[tuple[str, Token]]:
    """Each label's letter or number, and its first token."""
    if ") " not in sentence.text:
        return
    starting = {token.start: token for token in sentence.tokens}
    for label in LABEL.finditer(sentence.text):
        first, after = starting.get(label.start()), starting.get(label.end() + 1)
        if not first or not after or sentence.is_verbatim(*label.span()):
            continue
        ahead = LABEL.sub("", sentence.text[: label.start()])
        before = sentence.at(first.i - 1)
        is_reference = before is not None and {before.lower, before.lemma} & words.references
        if ahead.count("(") <= ahead.count(")") and not is_reference:
            if after.lower not in words.references:
                yield label[2], first


def _label_length(item: Tokens) -> int:
    return next(n for n, token in zip(count(1), item) if token.text.endswith(")"))
