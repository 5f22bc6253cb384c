"""Conditions that a reader must hold in mind at once, and an exception before its rule."""

from collections.abc import Iterator

from plainly.language.causes import Cause, Kind, excerpt, leading_phrase
from plainly.language.en.causes.breaks import main_start
from plainly.language.lists import outermost, size
from plainly.language.sentence import Sentence, Token

_IFS = ("if", "when", "whenever", "unless")
_EXCEPTIONS = ("except", "unless", "notwithstanding")
_SHORTEST_PART, _LONG_PAIR, _LONG_EXCEPTION = 4, 16, 10  # In words.


def conditions(sentence: Sentence) -> Iterator[Cause]:
    for token in outermost(sentence.tokens):
        if _opens_one(sentence, token):
            yield from _joined(sentence, token)
    yield from _opening_exception(sentence)


def _opens_one(sentence: Sentence, token: Token) -> bool:
    is_bound = token.i and sentence.tokens[token.i - 1].lower in ("as", "even", ";")
    return token.lower in _IFS and sentence.head(token).dep == "advcl" and not is_bound


def _joined(sentence: Sentence, opener: Token) -> Iterator[Cause]:
    """ "If A and B"."""
    verb = sentence.head(opener)
    joint, second = sentence.child(verb, "cc"), sentence.child(verb, "conj")
    if not joint or not second or sentence.child(second, "conj") or joint.i - verb.i < 2:
        return
    if joint.lower not in ("and", "or") or second.pos not in ("VERB", "AUX") or second.tag == "VBG":
        return
    one = sentence.tokens[opener.i + 1 : joint.i]
    two = sentence.tokens[joint.i + 1 : sentence.subtree(second)[-1].i + 1]
    sizes = size(sentence, one), size(sentence, two)
    if min(sizes) >= _SHORTEST_PART and sum(sizes) >= _LONG_PAIR:
        shown = (excerpt(sentence, part[0].start, part[-1].end) for part in (one, two))
        advice = (
            f'"{opener.text}" has two conditions, {" and ".join(shown)}. '
            f'Set them out as a list, with "{joint.lower}".'
        )
        yield Cause(Kind.SLIGHT, opener.start, two[-1].end, advice, "two conditions")


def _opening_exception(sentence: Sentence) -> Iterator[Cause]:
    if not leading_phrase(sentence.tokens, _EXCEPTIONS) or not (main := main_start(sentence)):
        return
    if size(sentence, opening := sentence.tokens[: main.i - 1]) >= _LONG_EXCEPTION:
        advice = (
            f"Start with the rule, {excerpt(sentence, main.start, len(sentence.text))}. "
            "Give this exception after it, in a sentence of its own."
        )
        yield Cause(Kind.SLIGHT, 0, opening[-1].end, advice, "exception first")
