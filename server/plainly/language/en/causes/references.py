"""Pointers to other texts, which a reader must step over to get the rule."""

import re
from collections.abc import Iterator

from plainly.language.causes import Cause, Kind, excerpt
from plainly.language.en.causes.breaks import main_start
from plainly.language.sentence import Sentence

_STATED = "(?:provided|set forth|described|specified|permitted|authorized|stated|noted|required)"
# "section 5(b) of this part". It has a number or a label, and ends at the next mark.
_PLACE = (
    r"(?=(?:[\w.§-]+ ){0,4}[\w§-]*[\d(])"
    r"((?:[^,;:()]|\([\w. -]{1,18}\)|, (?=\d+ (?:CFR|U\.S\.C)))+?)(?=[,;:]|\.?$)"
)
_EXCEPTION = re.compile(rf"\b[Ee]xcept as (?:otherwise )?{_STATED} (?:in|at|by|under) {_PLACE}")
_CITATION = re.compile(
    r"\b(?:Act(?: of \d+)?|[A-Z]{3,})(?:, | \()"
    r"(\d+ U\.S\.C\. [\w.-]*\w(?:\(\w+\))*|Pub(?:lic Law|\. L\.) [\d-]+)"
)
_CLOSING_SOURCE = re.compile(
    r"\(((?:[Ss]ection [\w()]+ of )?(?:\d+ (?:U\.S\.C\.|CFR)|Pub(?:lic Law|\. L\.)) "
    r"(?:[^()]|\(\w+\))*)\)\.$"
)
_OPENING_SOURCE = re.compile(
    r"(?:Under|Pursuant to|In accordance with|As (?:required|authorized) by) [Ss]ection \d"
)
_LONGEST_PLACE, _LONG_SOURCE = 13, 11  # In words.


def references(sentence: Sentence) -> Iterator[Cause]:
    for found in _EXCEPTION.finditer(sentence.text):
        if _is_only_a_place(sentence, found):
            advice = (
                f"Give the rule without {excerpt(sentence, *found.span())}. Then add: "
                f'"For exceptions, see {excerpt(sentence, *found.span(1), most=7)[1:]}.'
            )
            is_last = found.end() >= len(sentence.text) - 1  # There it holds nothing up.
            yield Cause(
                Kind.SLIGHT if is_last else Kind.WORDING, *found.span(), advice, "except as"
            )
    yield from _opening_source(sentence)
    if source := _CITATION.search(sentence.text) or _CLOSING_SOURCE.search(sentence.text):
        shown = excerpt(sentence, *source.span(1), most=7)
        advice = f"Move the citation {shown} to a link or a footnote."
        yield Cause(Kind.LAST, *source.span(1), advice, "citation")


def _is_only_a_place(sentence: Sentence, found: re.Match[str]) -> bool:
    """The match has not run on into the rest of the sentence."""
    start, end = found.span(1)
    return len(found[1].split()) <= _LONGEST_PLACE and not any(
        token.pos in ("VERB", "AUX", "SCONJ", "PRON") and token.text.islower()
        for token in sentence.tokens
        if start <= token.start < end
    )


def _opening_source(sentence: Sentence) -> Iterator[Cause]:
    if _OPENING_SOURCE.match(sentence.text) and (main := main_start(sentence)):
        opening = sentence.tokens[: main.i - 1]
        is_bare = not any(token.pos == "SCONJ" for token in opening[1:])
        if is_bare and len(sentence.text[: main.start].split()) >= _LONG_SOURCE:
            advice = (
                f"Start with the rule, {excerpt(sentence, main.start, len(sentence.text))}. "
                "Name the law behind it in a second sentence."
            )
            yield Cause(Kind.MINOR, 0, opening[-1].end, advice, "source first")
