"""Reads `plainly: ACTION [RULE...]` in the text of a comment."""

import re

from plainly.markup.document import Directive

_DIRECTIVE = re.compile(r"\s*plainly\s*:\s*([\w-]+)(.*)", re.IGNORECASE | re.DOTALL)
_REASON = re.compile(r"\s(?:--|—|#)\s")
_NAMES = re.compile(r"[\w\s,-]*")
_ACTIONS = ("ignore-next", "off", "on")
_MOST_RULES_IN_A_MISTAKE = 3


def directive_in(comment: str, start: int, end: int) -> Directive | None:
    match = _DIRECTIVE.match(comment)
    if not match:
        return None
    action, names = match[1].lower(), _REASON.split(match[2], maxsplit=1)[0]
    rules = tuple(names.lower().replace(",", " ").split())
    # "Plainly: we were wrong." is a sentence, but "plainly: disable wordy" is a slip to report.
    is_slip = _NAMES.fullmatch(names) and len(rules) <= _MOST_RULES_IN_A_MISTAKE
    return Directive(action, rules, start, end) if action in _ACTIONS or is_slip else None
