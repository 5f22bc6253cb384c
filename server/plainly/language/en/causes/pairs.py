"""Two long parts that "and" or "or" joins. Unlike a cut, a list keeps both under their lead-in."""

from collections.abc import Iterator
from itertools import pairwise

from plainly.language.causes import Cause, Kind, excerpt
from plainly.language.en.lists.runs import FINITE
from plainly.language.en.syntax import clauses
from plainly.language.lists import outermost, size
from plainly.language.sentence import Sentence, Token

_JOINTS = ("and", "or")
_OPENERS = frozenset("that whether how who which if when where".split())
_RELATIVES = ("that", "which", "who")
_LIMITS = frozenset("unless except without provided if when until regardless necessary".split())
_SHORTEST_PART, _LONG_PAIR = 6, 18  # In words.


def pairs(sentence: Sentence) -> Iterator[Cause]:
    tokens = sentence.tokens
    for joint in outermost(tokens[:-2]):
        if joint.lower not in _JOINTS or not (first := _first_part(sentence, joint)):
            continue
        one, two = tokens[first.i : joint.i], tokens[joint.i + 1 : -1]
        sizes = size(sentence, one), size(sentence, two)
        if min(sizes) >= _SHORTEST_PART and sum(sizes) >= _LONG_PAIR:
            if not _shares_its_end(sentence, joint) and not _has_a_third(sentence, first, joint):
                shown = (excerpt(sentence, part[0].start, part[-1].end) for part in (one, two))
                advice = f'Set out {" and ".join(shown)} as a list of two, with "{joint.lower}".'
                yield Cause(Kind.LAST, first.start, two[-1].end, advice)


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
        or size(sentence, own[own.index(opener) :]) < _LONG_PAIR
    ):
        return
    if any(
        joint.lower in _JOINTS and (word.tag in FINITE or word.lower in _RELATIVES)
        for joint, word in pairwise(own)
        if joint.i > opener.i + 3
    ):
        shown = excerpt(sentence, sentence.tokens[opener.i - 1].start, opener.end)
        advice = f"The definition packs its tests into one clause. After {shown}, list them."
        yield Cause(Kind.SLIGHT, opener.start, own[-1].end, advice)


def _first_part(sentence: Sentence, joint: Token) -> Token | None:
    """Its first word, which is the same as the second part's, or a verb of the same form."""
    second, own = sentence.tokens[joint.i + 1], outermost(sentence.tokens[: joint.i])
    if joint.i < sentence.root.i or sentence.is_verbatim(joint.start, joint.end):
        return None
    if second.lower in _OPENERS or (second.pos in ("ADP", "PART") and second.lower != "of"):
        alike = [t for t in own if (t.lower, t.tag) == (second.lower, second.tag)]
        alike = [token for token in alike if token.i > sentence.root.i]
        if len(alike) == 1:
            return alike[0]
    verb = sentence.head(second) if second.dep in ("aux", "auxpass") else second
    partner = sentence.head(verb)
    if verb.dep != "conj" or {verb.pos, partner.pos} - {"VERB", "AUX"} or partner.dep == "conj":
        return None
    first = partner if second == verb else min([partner, *clauses.auxiliaries(sentence, partner)])
    is_alike = first.tag == second.tag and first in own and partner.i >= sentence.root.i
    # After a relative clause or a colon, the verb may pair with a later one.
    if any(token.tag in ("WDT", "WP", ":") for token in own if token.i > first.i - 2):
        return None
    return first if is_alike and not sentence.child(verb, *clauses.SUBJECTS) else None


def _shares_its_end(sentence: Sentence, joint: Token) -> bool:
    """Whether closing words may govern both parts."""
    rest = outermost(sentence.tokens[joint.i + 2 :])
    is_open = sentence.tokens[joint.i - 1].pos in ("ADP", "VERB")
    return is_open or any(
        token.lower in _LIMITS or (before.text == "," and token.pos in ("ADP", "AUX", "VERB"))
        for before, token in pairwise(rest)
    )


def _has_a_third(sentence: Sentence, first: Token, joint: Token) -> bool:
    """The parser often leaves one part of three out."""
    return any(
        token.tag == first.tag and (before.text == "," or before.lower in _JOINTS)
        for before, token in pairwise(outermost(sentence.tokens[max(first.i - 1, 0) :]))
        if before != joint
    )
