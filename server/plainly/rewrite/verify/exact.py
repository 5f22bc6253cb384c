"""The few checks that need no judgement. A rewrite that fails one is rejected outright."""

import re
from collections.abc import Iterator, Sequence

from plainly.markup import placeholders
from plainly.rewrite.model.masking import straight
from plainly.rewrite.model.pairing import Span
from plainly.rewrite.rewrite import Doubt
from plainly.rewrite.verify.numbers import numbers_in

# Pairs for training and testing have X1, X2 and so on in place of code.
_CODE = re.compile(rf"[{placeholders.CHARACTERS}]|\bX\d+\b")
_QUOTATION = re.compile(r'(?<![^\s(\[—])"([^"]+?)[.,;]?"')
# Case alone tells bits from bytes, and milli from mega. The verifier barely sees case.
_CASED_UNIT = re.compile(r"(?<=\d)[ -]?([KkMGTP]i?[bB](?:ps)?|[mM](?:Wh?|[AVJ]|Hz|Pa))\b")


def faults(source: str, text: str, fixed: Sequence[Span] = ()) -> list[Doubt]:
    """`fixed` marks what else must stay word for word in the source: link texts and terms."""
    values = [*_code(source, text), *_numbers(source, text), *_units(source, text)]
    return [*values, *_verbatim(source, text, fixed)]


def gone(source: str, span: Span) -> Doubt:
    words = source[slice(*span)]
    return Doubt(f"“{words}” is gone", source=words, source_span=span)


def new(text: str, span: Span) -> Doubt:
    words = text[slice(*span)]
    return Doubt(f"“{words}” is new", text=words, text_span=span)


def swapped(source: str, old: Span, text: str, span: Span) -> Doubt:
    before, after = source[slice(*old)], text[slice(*span)]
    return Doubt(f"“{before}” became “{after}”", before, after, old, span)


def _lost_and_added(source: str, lost: list[Span], text: str, added: list[Span]) -> list[Doubt]:
    if len(lost) == len(added):
        return [swapped(source, old, text, span) for old, span in zip(lost, added, strict=True)]
    return [*(gone(source, span) for span in lost), *(new(text, span) for span in added)]


def _code(source: str, text: str) -> list[Doubt]:
    before, after = ({m[0]: m.span() for m in _CODE.finditer(side)} for side in (source, text))
    lost = [span for code, span in before.items() if code not in after]
    return _lost_and_added(source, lost, text, [s for c, s in after.items() if c not in before])


def _numbers(source: str, text: str) -> list[Doubt]:
    """A rewrite may count a list that it sets apart, as in "There are two kinds"."""
    before, after = list(numbers_in(source)), list(numbers_in(text))
    old, kept = {each.value for each in before}, {each.value for each in after}
    missing = [each for each in before if each.value not in kept]
    fresh = [each for each in after if each.value not in old]
    if all(each.is_loose for each in fresh):
        missing = [each for each in missing if not each.is_loose]
    lost = [each.span for each in missing]
    added = [each.span for each in fresh if lost or not each.is_spelled]
    return _lost_and_added(source, lost, text, added)


def _units(source: str, text: str) -> Iterator[Doubt]:
    before, after = (
        {found[1].replace("k", "K"): found.span(1) for found in _CASED_UNIT.finditer(side)}
        for side in (source, text)
    )
    lost = {unit.lower(): span for unit, span in before.items() if unit not in after}
    for unit, span in after.items():
        if unit.lower() in lost:
            yield swapped(source, lost[unit.lower()], text, span)


def _verbatim(source: str, text: str, fixed: Sequence[Span]) -> Iterator[Doubt]:
    plain, rewritten = straight(source), straight(text)
    for start, end in [*fixed, *(found.span(1) for found in _QUOTATION.finditer(plain))]:
        # A first letter changes case when it moves to or from the start of a sentence.
        words = plain[start:end]
        if words not in rewritten and words[0].swapcase() + words[1:] not in rewritten:
            yield gone(source, (start, end))
