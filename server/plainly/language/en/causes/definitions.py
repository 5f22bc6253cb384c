"""A definition that packs several tests into one clause."""

from collections.abc import Iterator
from itertools import pairwise

from plainly.language.causes import Cause, Kind, excerpt
from plainly.language.en.lists.runs import FINITE
from plainly.language.lists import outermost, size
from plainly.language.sentence import Sentence

_JOINTS = ("and", "or")
_RELATIVES = ("that", "which", "who")
_LONG_CLAUSE = 18  # In words.


def definitions(sentence: Sentence) -> Iterator[Cause]:
    """ "Boat means a craft that floats and that has a sail"."""
    root = sentence.root
    if root.lower != "means":
        return
    own = outermost(sentence.tokens[root.i + 1 : -1])
    opener = next((token for token in own[1:] if token.lower in _RELATIVES), None)
    if (
        not opener
        or own[0].lower == "that"
        or size(sentence, own[own.index(opener) :]) < _LONG_CLAUSE
    ):
        return
    if any(
        joint.lower in _JOINTS and (word.tag in FINITE or word.lower in _RELATIVES)
        for joint, word in pairwise(own)
        if joint.i > opener.i + 3
    ):
        shown = excerpt(sentence, sentence.tokens[opener.i - 1].start, opener.end)
        advice = f"The definition packs its tests into one clause. After {shown}, list them."
        yield Cause(Kind.SLIGHT, opener.start, own[-1].end, advice, "definition")
