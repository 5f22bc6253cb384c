"""Words that only lead up to the point."""

import re
from collections.abc import Iterator

from plainly.language.causes import Cause, Guess, Kind, excerpt, tokens_in
from plainly.language.sentence import Sentence

_NOTING = r"(?:note|be aware|be advised|remember|keep in mind|bear in mind)"
_MODALS = {"possible": "can", "important": "should", "necessary": "must", "essential": "must"}
# By name: the words, and what to do with them.
_LEAD_INS = {
    "note that": (
        rf"(?:(?:please |\w+ should )?{_NOTING}|it (?:is|should be) (?:also )?"
        r"(?:\w+ to (?:note|remember|understand)|noted|worth noting|obvious|clear)),? that",
        "Drop {words}.",
    ),
    "it is for": (
        rf"it is (?:(?!not )\w+ )?(?P<how>{'|'.join(_MODALS)})"
        r" for (?P<who>(?:[\w’'-]+ ){1,5}?)to",
        '{words} delays the point. Start with "{who} {modal}…".',
    ),
    "purpose is": (
        r"the (?:\w+ )?(?:purpose|goal|aim|objective|intent) of (?P<who>(?:[\w’'-]+ ){1,7}?)is to",
        '{words} delays the point. Start with "{who} aims to…".',
    ),
}
_START = r"(?:^|(?<=[,;:] )|(?<= and ))"
_PATTERNS = {
    name: re.compile(rf"{_START}{words}\b", re.I) for name, (words, _) in _LEAD_INS.items()
}


def lead_ins(sentence: Sentence) -> Iterator[Guess]:
    for name, pattern in _PATTERNS.items():
        if (found := pattern.search(sentence.text)) and not sentence.is_verbatim(*found.span()):
            parts = found.groupdict()
            advice = _LEAD_INS[name][1].format(
                words=excerpt(sentence, *found.span(), most=7),
                who=parts.get("who", "").strip(),
                modal=_MODALS.get(parts.get("how", "").lower()),
            )
            cause = Cause(Kind.LAST, *found.span(), advice, name)
            yield Guess("swap", tokens_in(sentence, *found.span()), cause)
