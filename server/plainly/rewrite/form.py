"""What a rewrite owes to the sentence's place on the page, which the verifier cannot see."""

import re
from collections.abc import Sequence

from plainly.language.hunks import words_of
from plainly.language.lists import LABEL
from plainly.language.sentence import Sentence
from plainly.markup import placeholders

_RUNS_ON = re.compile(r"[:;,](?: and/or| and| or)?$")  # A lead-in, or an item of a list.
_KEYWORD = re.compile(r"\b(?:MUST|SHALL|SHOULD|MAY|REQUIRED|RECOMMENDED|OPTIONAL)\b")  # RFC 2119.
_FIRST_WORD = re.compile(r"(?:\(?\w{1,4}\) )?([^\W\d_]+)")  # After any label.
_CAPITALISED = re.compile(r"(?<=[a-z,] )[A-Z][a-z]{3,}\b")  # A name or a defined term.


def matched(source: str, text: str) -> str:
    """With the source's capitals and closing mark. The writer knows only ordinary sentences."""
    if source.isupper():
        text = text.upper()
    for term in set(_CAPITALISED.findall(source)):
        lower = re.compile(rf"\b{term.lower()}\b")
        if text.count(term) < source.count(term) and not lower.search(source):
            text = lower.sub(term, text)
    text = _opening_as(source, text)
    ending = _ending(source)
    ends_alike = words_of(source.removesuffix(ending))[-1:] == words_of(text[:-1])[-1:]
    return text[:-1] + ending if ending and text.endswith(".") and ends_alike else text


def fits(source: str, parts: Sequence[Sentence]) -> bool:
    text = " ".join(each.text for each in parts)
    # A placeholder may be a footnote or a template tag, which must not stand twice.
    code = placeholders.PATTERN.findall(text)
    keeps_end = text.endswith(_ending(source)) and ("?" in source) == ("?" in text)
    label = LABEL.match(source)
    # A split among labelled items cuts the last from their lead-in, or ties closing words to it.
    keeps_items = sum(bool(LABEL.search(each.text)) for each in parts) < 2
    keeps_items &= not label or text.startswith(label[0])
    keeps_force = source.isupper() or all(
        word in text and text.count(word.lower()) <= source.count(word.lower())
        for word in _KEYWORD.findall(source)
    )
    return len(code) == len(set(code)) and keeps_end and keeps_items and keeps_force


def _opening_as(source: str, text: str) -> str:
    """An item that goes on from its lead-in keeps its small letter when its first word goes."""
    old, new = _FIRST_WORD.match(source), _FIRST_WORD.match(text)
    if not (old and new and old[1].islower()) or new[1] in source or new[1] == "I":
        return text
    if words_of(text).count(old[1]) >= words_of(source).count(old[1]):
        return text  # It moved, so it may be a name such as "npm".
    return text[: new.start(1)] + new[1].lower() + text[new.end(1) :]


def _ending(source: str) -> str:
    return found[0] if (found := _RUNS_ON.search(source)) else ""
