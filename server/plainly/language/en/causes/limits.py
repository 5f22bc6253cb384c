"""What weighs on one statement with no clean cut: two negatives, or a deadline."""

from collections.abc import Iterator
from itertools import pairwise

from plainly.language.causes import Cause, Kind, cut_before, leading_phrase
from plainly.language.en.causes.tails import runs_to_the_end
from plainly.language.en.lists.runs import FINITE
from plainly.language.lists import outermost, size
from plainly.language.sentence import Sentence

_DEADLINES = ("not later than", "no later than")
_ONLY = {
    "unless": "only if",
    "until": "only after",
    "except": "only",
    "other than": "only",
    "without": "only with",
}
_NO_BAN = frozenset("cease have need require".split())
_LONGEST_OBJECT, _FARTHEST_APART = 12, 36  # In tokens.
_FEWEST_WORDS_BEFORE, _FEWEST_WORDS_AFTER = 8, 6


def limits(sentence: Sentence) -> Iterator[Cause]:
    yield from _two_negatives(sentence)
    yield from _deadline(sentence)


def _two_negatives(sentence: Sentence) -> Iterator[Cause]:
    """ "Do not pay unless" is "pay only if"."""
    own = outermost(sentence.tokens)
    denials = [t for t in own if t.lower in ("not", "n't") or (t.lower, t.i) == ("no", 0)]
    if not denials or sentence.head(denial := denials[0]).lemma in _NO_BAN:
        return
    if sentence.head(denial) != sentence.root and denial.i > 1:
        return
    for token in own:
        if token.i > denial.i and (limit := leading_phrase(sentence.tokens[token.i :], _ONLY)):
            if sentence.text.startswith((" that", " limit", " regard"), token.end):
                return
            between = sentence.tokens[sentence.head(denial).i + 1 : token.i]
            has_clause = any(t.tag in FINITE or t.text in ":;" for t in between)
            has_clause |= any(a.lower == "and" and b.tag == "VBG" for a, b in pairwise(between))
            if limit == "other than" and len(between) > _LONGEST_OBJECT:
                return
            if (has_clause and token.lower != "unless") or len(between) > _FARTHEST_APART:
                return  # The second word may belong to a later verb.
            start = sentence.tokens[denial.i - (denial.lower == "n't")].start
            advice = (
                f'"{sentence.text[start : denial.end]}" and "{limit}" make a double negative. '
                f'Say what holds, with "{_ONLY[limit]}".'
            )
            yield Cause(Kind.WORDING, start, token.start + len(limit), advice, "two negatives")
            return


def _deadline(sentence: Sentence) -> Iterator[Cause]:
    for first in outermost(sentence.tokens[sentence.root.i + 2 :]):
        before, rest = sentence.tokens[: first.i], sentence.tokens[first.i :]
        if (
            leading_phrase(rest, _DEADLINES)
            and before[-1].pos not in ("CCONJ", "AUX")
            and size(sentence, before) >= _FEWEST_WORDS_BEFORE
            and size(sentence, rest) >= _FEWEST_WORDS_AFTER
            and runs_to_the_end(sentence, first)
        ):
            yield cut_before(
                sentence, first, 'Go on with "The deadline is…".', Kind.RECAST, "deadline"
            )
