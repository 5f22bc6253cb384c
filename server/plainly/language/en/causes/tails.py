"""Closing words that add a second point, where no firmer cut shows.

The parser is least sure in the longest sentences, so these go by marks and by the words after them.
"""

from collections.abc import Iterator
from itertools import pairwise

from plainly.language.causes import Cause, Kind, cut_before, leading_phrase
from plainly.language.en.causes.breaks import mark_of
from plainly.language.en.causes.recasts import runs_to_the_end
from plainly.language.en.lists.runs import FINITE
from plainly.language.en.syntax import clauses
from plainly.language.lists import Tokens, outermost, size
from plainly.language.sentence import Sentence, Token

_FEWEST_WORDS_BEFORE, _FEWEST_WORDS_AFTER, _LONG_TAIL = 9, 7, 12
_LONG_SENTENCE = 32  # In a shorter one, an aim reads well where it is.
# Each with the words that open the new sentence.
_AFTER_A_NOUN = {
    "including": "This includes",
    "such as": "Examples include",
    "regardless of": "This applies regardless of",
}
_AFTER_A_COMMA = {
    "including": "This includes",
    "not including": "This leaves out",
    "even though": "This is so even though",
    "whether": "This applies whether",
    "whether to": "",
    "with a goal of": "The goal is",
}
_LINKS = {"but": "But", "so": "So", "nor": "Nor"}
_BEFORE_A_CLAUSE = {"but": "But", "so that": "That way"}
_SCENES = frozenset("if when whenever where once unless although while whereas because as".split())
_AIMS = frozenset("allow avoid enable ensure identify improve prevent see".split())
# A "to" after these says what they are, and gives no aim.
_TAKES_TO = frozenset(
    "ability allow ask authority authorize enable encourage goal help mission require way".split()
)


def tails(sentence: Sentence) -> Iterator[Cause]:
    tokens = sentence.tokens
    if tokens[-1].text == "?" or "not only" in sentence.text.lower():
        return
    for first in outermost(tokens[:-_FEWEST_WORDS_AFTER])[_FEWEST_WORDS_BEFORE:]:
        before, rest = tokens[: first.i], tokens[first.i :]
        if (
            (step := _step(sentence, before, rest))
            and size(sentence, before) >= _FEWEST_WORDS_BEFORE
            and size(sentence, rest) >= _FEWEST_WORDS_AFTER
            and _is_a_statement(outermost(before))
            and not sentence.is_verbatim(before[-1].start, first.start + 1)
        ):
            yield cut_before(sentence, first, step, Kind.SLIGHT)


def _go_on(opener: str) -> str:
    return f'Go on with "{opener}…".' if opener else ""


def _is_a_statement(before: Tokens) -> bool:
    """It has a main verb after any opening condition, and opens no later one."""
    if any(token.lower in _SCENES for token in before[:4]):
        commas = (n for n, token in enumerate(before[:-1]) if n > 3 and token.text == ",")
        before = before[next(commas, len(before)) :]
    has_verb = any(
        (token.tag in FINITE and token.dep != "relcl") or (token.dep, token.tag) == ("ROOT", "VB")
        for token in before
    )
    return has_verb and not any(t.lower in ("if", "when", "unless", "either") for t in before)


def _step(sentence: Sentence, before: Tokens, rest: Tokens) -> str:
    mark = mark_of(sentence, before[-1])
    if mark not in ("", ","):
        is_lone = sum(mark_of(sentence, token) == mark for token in sentence.tokens) == 1
        return _after_a_stop(rest) if is_lone and mark != ";" else ""
    last = before[-1 - bool(mark)]
    if last.pos in ("CCONJ", "ADP", "AUX", "PART") or rest[0].i < sentence.root.i:
        return ""
    step = _second_statement(rest)
    return step or (_after_a_comma if mark else _after_a_word)(sentence, before, rest)


def _after_a_stop(rest: Tokens) -> str:
    """A colon or a dash."""
    if rest[0].lower in ("a", "an") and not clauses.states(rest):
        has_more = any(a.text == "," and b.pos == "CCONJ" for a, b in pairwise(rest))
        return "" if has_more else _go_on(f"This is {rest[0].lower}")
    is_free = rest[0].lower in ("if", "when", "so") or rest[0].tag == "VB" or clauses.states(rest)
    return "The rest can stand by itself." if is_free and rest[0].pos != "CCONJ" else ""


def _second_statement(rest: Tokens) -> str:
    if not (link := leading_phrase(rest, _BEFORE_A_CLAUSE)):
        return ""
    after = rest[len(link.split()) :]
    has_subject = after[0].pos in ("PRON", "DET", "NOUN", "PROPN") and after[0].tag[0] != "W"
    return _go_on(_BEFORE_A_CLAUSE[link]) if has_subject and clauses.states(after[:9]) else ""


def _after_a_word(sentence: Sentence, before: Tokens, rest: Tokens) -> str:
    first, second = rest[:2]
    is_long = len(sentence.words) >= _LONG_SENTENCE
    if phrase := leading_phrase(rest, _AFTER_A_NOUN):
        is_last = not any(t.tag == "TO" or (t.tag in FINITE and t.dep != "relcl") for t in rest)
        is_short = phrase == "such as" and size(sentence, rest) < _LONG_TAIL
        step = _go_on(_AFTER_A_NOUN[phrase]) if is_last and not is_short else ""
    elif first.tag == "TO" and is_long and _gives_an_aim(before, second):
        step = _go_on(f"The aim is to {second.text}")
    else:
        return ""
    return step if step and runs_to_the_end(sentence, first) else ""


def _gives_an_aim(before: Tokens, verb: Token) -> bool:
    return (
        verb.lower in _AIMS
        and verb.dep == "advcl"
        and before[-1].pos in ("NOUN", "PROPN")
        and not any(t.lemma in _TAKES_TO or t.lower in clauses.NEGATIONS for t in before[-12:])
    )


def _after_a_comma(sentence: Sentence, before: Tokens, rest: Tokens) -> str:
    first, own = rest[0], outermost(rest)
    later = [word for mark, word in pairwise(own) if mark.text == ","]
    if link := leading_phrase(rest, _LINKS):
        has_verb = any(token.tag in (*FINITE, "VB") for token in own[:12])
        is_bound = rest[1].lower in ("not", "need", "less", "no", "also", "long", "prior")
        return _go_on(_LINKS[link]) if has_verb and not is_bound else ""
    if any(word.tag in (*FINITE, "TO", "IN", "WDT") for word in later):
        return ""  # The sentence goes on there.
    if phrase := leading_phrase(rest, _AFTER_A_COMMA):
        return _go_on(_AFTER_A_COMMA[phrase])
    if later:
        return ""
    is_a_rule = any(token.tag == "MD" for token in before)  # There, "where" means "if".
    if leading_phrase(rest, ("which", "in which")) or (first.lower == "where" and not is_a_rule):
        return "Then give this detail as a statement of its own."
    if first.lower in ("a", "an") and sentence.head(first).dep == "appos":
        return _go_on(f"This is {first.lower}")
    if first.tag == "VBG" and first.dep == "advcl" and first.text.islower():
        is_an_item = any(token.text == "," for token in before[-8:-1])
        step = f'Give "{first.text}" a subject, and make it the main verb of a new sentence.'
        return "" if is_an_item else step
    if first.lower == "with" and any(token.tag == "VBG" for token in rest[2:7]):
        return 'Drop "with", and make this point a full sentence.'
    return ""
