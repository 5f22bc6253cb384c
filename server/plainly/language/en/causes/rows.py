"""Long runs of items. Unlike a fix, a note need not be sure where the first one starts."""

from collections.abc import Iterator
from itertools import pairwise

from plainly.language.causes import Cause, Kind, excerpt
from plainly.language.en.lists.runs import CLAUSE, FINITE, WORDS, form_of
from plainly.language.en.syntax import clauses
from plainly.language.lists import LABEL, Tokens, breaks, item_after, outermost, size
from plainly.language.sentence import Sentence, Token

_LONG_ROW = 13
_DESCRIBING = ("DET", "ADJ", "NOUN", "PROPN", "NUM")


def rows(sentence: Sentence) -> Iterator[Cause]:
    tokens, marks = sentence.tokens, [mark for mark in breaks(sentence) if mark.text != ":"]
    semicolons = [mark for mark in marks if mark.text == ";"]
    for row in _rows(sentence, semicolons if semicolons[1:] else marks):
        inner = size(sentence, sentence.tokens[row[0].i + 1 : row[-1].i])
        count = len(row) + 1
        is_long = inner * count / (count - 2) >= _LONG_ROW and inner >= 2 * (count - 2)
        last = item_after(sentence, row[-1], WORDS)
        stop = next((mark.i for mark in marks if mark.i > last), len(tokens) - 1)
        longest = max(b.i - a.i for a, b in pairwise(row))
        if is_long and not row[0].i < sentence.root.i < stop and longest // 4 <= stop - last:
            is_sure = count > 3 and stop - last <= longest + 8
            name = "row" if is_sure or semicolons[1:] else "short row"
            rest = outermost(tokens[stop:-1])
            goes_on = any(token.tag in FINITE or token.pos == "SCONJ" for token in rest)
            is_cut_short = not goes_on and any(token.pos == "CCONJ" for token in rest[:_LONG_ROW])
            end = tokens[max(last, len(tokens) - 2 if is_cut_short else stop - 1)].end
            final = excerpt(sentence, tokens[last].start, end)
            advice = f"Set out the run of items that ends with {final} as a list."
            yield Cause(Kind.LIST, _first_word(sentence, row[0]).start, end, advice, name)


def _first_word(sentence: Sentence, mark: Token) -> Token:
    """The likely start of the item before the mark: a word like the one that starts the next."""
    second, before = sentence.tokens[mark.i + 1], outermost(sentence.tokens[: mark.i])
    labels = list(LABEL.finditer(sentence.text, 0, mark.start))
    if labels and LABEL.match(sentence.text, second.start):
        return next(token for token in sentence.tokens if token.start >= labels[-1].start())
    stops = [n for n, token in enumerate(before) if token.text in (":", ";", mark.text)]
    own = before[stops[-1] + 1 if stops else 0 :]
    if not own or (stops and before[stops[-1]].text == ":"):
        return own[0] if own else second
    alike = [token for token in own if token.lower == second.lower]
    if second.pos not in _DESCRIBING:
        return (alike or [token for token in own if token.tag == second.tag] or [second])[-1]
    head = next((t for t in (second, *sentence.ancestors(second)) if t.i > mark.i > t.head), None)
    word = sentence.head(head) if head and sentence.head(head) in own else own[-1]
    is_near = mark.i - word.i <= _LONG_ROW and not word.i < sentence.root.i < mark.i
    word = word if word.pos in _DESCRIBING and is_near else own[-1]
    while (
        word.i > own[0].i and word.pos != "DET" and sentence.tokens[word.i - 1].pos in _DESCRIBING
    ):
        word = sentence.tokens[word.i - 1]
    return word


def _rows(sentence: Sentence, marks: list[Token]) -> Iterator[list[Token]]:
    """The marks of each run of three or more alike items, the last of which follows "and"."""
    tokens = sentence.tokens
    ends = [*(mark.i for mark in marks[1:]), len(tokens)]
    items = [
        tokens[item_after(sentence, m, WORDS) : end] for m, end in zip(marks, ends, strict=False)
    ]
    for at, mark in enumerate(marks):
        if tokens[mark.i + 1].lower not in WORDS.conjunctions or not items[at]:
            continue
        first = at
        while first and _are_alike(sentence, items[first - 1], items[at]):
            if tokens[marks[first - 1].i + 1].lower in WORDS.conjunctions:
                break
            first -= 1
        if first < at:
            yield marks[first : at + 1]


def _are_alike(sentence: Sentence, item: Tokens, last: Tokens) -> bool:
    if (
        not item
        or (item[0].tag[0] == "W" and item[0].lower != "how")
        or item[0].lower in ("unless", "including", "such", "e.g.", "i.e.")
    ):
        return False
    form = form_of(sentence, item)
    has_examples = any(
        b.lower == "including" or (a.lower, b.lower) == ("such", "as") for a, b in pairwise(item)
    )
    if last[0].pos in ("DET", "PRON") and clauses.states(last) and not clauses.states(item):
        return False
    is_even = len(item) <= 3 * len(last) + 6
    return is_even and form != CLAUSE and form == form_of(sentence, last[:3]) and not has_examples
