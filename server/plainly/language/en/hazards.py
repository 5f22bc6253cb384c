"""Words with two readings. To replace one picks a reading, which only the author can do."""

from collections.abc import Iterator, Sequence

from plainly.language.en.words.duties import gives_duty
from plainly.language.hunks import Hunk
from plainly.language.sentence import Sentence, Token

# "Here" may be this sentence or the whole contract.
_POINTERS = frozenset("herein hereof hereto hereunder therein thereof thereto thereunder".split())
# "If A, B" says nothing on whether A happens, and "After A, B" nothing on why B does.
_OPENERS = frozenset("if when whenever once after before".split())
_CONCESSIONS = frozenset("while although though".split())
_LEGAL_COURSES = frozenset("employment business trade duty dealing".split())


def hazards(sentence: Sentence, hunks: Sequence[Hunk]) -> Iterator[Hunk]:
    changed = {
        token.i: hunk
        for hunk in hunks
        for token in sentence.tokens
        if hunk.start <= token.start < hunk.end
    }
    # Beside a "shall" that stays, "must" would seem to mean more.
    shall_may_go = all(
        token.i in changed and _is_clear(sentence, token)
        for token in sentence.tokens
        if token.lower == "shall"
    )
    for token in sentence.tokens:
        if hunk := changed.get(token.i):
            must_stay = token.lower == "shall" and not shall_may_go
            if must_stay or _has_two_readings(sentence, token, hunk):
                yield hunk


def _has_two_readings(sentence: Sentence, token: Token, hunk: Hunk) -> bool:
    before, after = sentence.at(token.i - 1), sentence.at(token.i + 1)
    if before is None and token.lower in _OPENERS:
        return not hunk.new
    if before is None and token.lower == "by":  # "By doing A, …" may describe A, or advise it.
        return after is not None and after.tag == "VBG"
    if before and before.lower in ("that", ",") and token.lower in _CONCESSIONS:
        return not hunk.new  # Cut apart, "Note that while A, B" would stress A.
    if token.lower in ("which", "while"):  # With no comma, it may limit what stands before it.
        return before is not None and before.pos in ("NOUN", "PROPN")
    if token.lower == "following":  # Later than, or in line with.
        return token.dep == "prep"
    if token.lower == "course":  # "In the course of employment" is a legal test, not a time.
        return any(each.lemma in _LEGAL_COURSES for each in sentence.tokens[token.i : token.i + 5])
    return token.lower in _POINTERS


def _is_clear(sentence: Sentence, shall: Token) -> bool:
    """It gives a definition or a duty. Any other may also state a legal effect."""
    after = sentence.at(shall.i + 1)
    return (after is not None and after.lower == "mean") or gives_duty(sentence, shall)
