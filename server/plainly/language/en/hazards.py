"""Words with two readings. To replace one picks a reading, which only the author can do."""

from plainly.language.en.words.duties import gives_duty
from plainly.language.hunks import Hunk
from plainly.language.sentence import Sentence, Token

# "Here" may be this sentence or the whole contract.
_POINTERS = frozenset("herein hereof hereto hereunder therein thereof thereto thereunder".split())


def is_hazard(sentence: Sentence, hunk: Hunk) -> bool:
    changed = (token for token in sentence.tokens if hunk.start <= token.start < hunk.end)
    return any(_has_two_readings(sentence, token, hunk) for token in changed)


def _has_two_readings(sentence: Sentence, token: Token, hunk: Hunk) -> bool:
    before = sentence.at(token.i - 1)
    if token.lower == "shall":  # Beside a "shall" that stays, "must" would seem to mean more.
        return not all(_is_clear(sentence, t) for t in sentence.tokens if t.lower == "shall")
    if token.lower in ("which", "while"):  # With no comma, it may limit what stands before it.
        return before is not None and before.pos in ("NOUN", "PROPN")
    if token.lower == "if":  # "If A, B" says nothing on whether A may happen.
        return before is None and not hunk.new
    return token.lower in _POINTERS


def _is_clear(sentence: Sentence, shall: Token) -> bool:
    """It gives a definition or a duty. Any other may also state a legal effect."""
    after = sentence.at(shall.i + 1)
    return (after is not None and after.lower == "mean") or gives_duty(sentence, shall)
