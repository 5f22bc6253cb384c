"""Signs that the words on both sides of a cut must stay in one sentence."""

import re

from plainly.language.en.lists.runs import FINITE
from plainly.language.lists import LABEL, outermost
from plainly.language.sentence import Sentence, Token

IFS = frozenset("if unless when whenever where whether until provided".split())
_SET_PHRASE = re.compile(r"and hold (?:\S+ ){0,3}harmless|and so (?:on|forth)\b|like when")
_LAST_ITEM = re.compile(r"; (?:and|or) ")
_COUNTED = re.compile(r"\b(?:two|three|four|five)\b[^:;,]{0,40}: \S+ ")
_NEEDS_MORE = frozenset("as however including provided where whether".split())
_SUPPOSING = ("assume", "suppose", "imagine")
_NO_REASON = re.compile(
    r"as (?:\w+ed|set|such terms?|that term|th\w+ terms|the same|shown|follows|(?:\S+ ){1,2}?"
    r"(?:does|did|do|has|have) (?:here|with|in|for))\b"
)


def is_mid_thought(sentence: Sentence, first: Token) -> bool:
    """Whether a cut before the token would break into a list, a definition or a set phrase."""
    text, before = sentence.text, outermost(sentence.tokens[: first.i])
    last = next((token for token in before[::-1] if not token.is_punctuation), first)
    if last.lower in _NEEDS_MORE or last.pos == "ADP" or _SET_PHRASE.match(text, first.start):
        return True
    if text.endswith("in other words, ", 0, first.start) or _is_in_a_choice(sentence, first):
        return True
    if first.pos == "CCONJ" and LABEL.match(text, first.end + 1):
        return True
    if first.lower == "which" and any(token.lower == "means" for token in before):
        return True
    if first.lower in ("and", "so") and _COUNTED.search(text, 0, first.start):
        return True  # "It has two parts: A, and B".
    if before[-1].text == ";":
        return text.count(";") > 1 and bool(_LAST_ITEM.search(text, first.start))
    is_a_tail = first.pos != "CCONJ"
    return is_a_tail and bool(LABEL.findall(text, 1, first.start)[1:]) and first.lower != "provided"


def _is_in_a_choice(sentence: Sentence, first: Token) -> bool:
    """After "either", up to its "or", and a result that follows from the last choice alone."""
    own = outermost(sentence.tokens)
    for either in own:
        if either.i < first.i and either.lower == "either" and either.dep != "det":
            ors = [token for token in own if token.i > either.i and token.lower == "or"]
            is_open = bool(ors) and (
                ors[0].i > first.i or sentence.tokens[ors[-1].i - 1].text == ","
            )
            return is_open and (ors[-1].i > first.i or first.lower in ("so", "in"))
    return False


def is_one_thought(sentence: Sentence, joint: Token) -> bool:
    """ "Not only" and "suppose" reach past the joint."""
    before = outermost(sentence.tokens[: joint.i])
    supposes = any(token.tag == "VB" and token.lower in _SUPPOSING for token in before)
    return supposes or "not only" in sentence.text[: joint.start].lower()


def is_in_a_clause(sentence: Sentence, joint: Token) -> bool:
    """Whether "and" goes on with a condition or a report that opened after the main verb."""
    before, after = outermost(sentence.tokens[: joint.i]), sentence.tokens[joint.i + 1]
    main = next((n for n, token in enumerate(before) if token.tag in FINITE), len(before))
    openers = [
        token.lower
        for token in before[main:]
        if token.lower in IFS or token.tag == "WRB" or (token.lower, token.dep) == ("that", "mark")
    ]
    # After a comma, it mostly starts anew.
    return openers.count(after.lower) > 1 if before[-1].text == "," else bool(openers)


def gives_no_reason(sentence: Sentence, link: Token) -> bool:
    """ "As" and "so" may compare or refer, and "since" may tell when."""
    if link.lower == "so":
        before, after = sentence.tokens[link.i - 1], sentence.tokens[link.i + 1]
        refers = before.lemma in ("do", "become") or before.tag in ("MD", "TO")
        return refers or (before.text != "," and after.pos in ("ADJ", "ADV"))
    if link.lower == "since":
        verb = next((t for t in sentence.tokens[link.i :] if t.tag in FINITE), link)
        return verb.tag == "VBD" and sentence.tokens[link.i - 1].text != ","
    return bool(_NO_REASON.match(sentence.text, link.start))
