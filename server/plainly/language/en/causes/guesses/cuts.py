"""Each place where a sentence might be cut, however unlikely."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from plainly.language.causes import Guess, Kind, cut_before, leading_phrase
from plainly.language.en.causes.bonds import (
    gives_no_reason,
    is_in_a_clause,
    is_mid_thought,
    is_one_thought,
)
from plainly.language.en.causes.breaks import main_start, mark_of
from plainly.language.en.causes.openers import AS_A_STATEMENT, OF_CLAUSES, OF_PHRASES
from plainly.language.en.causes.tails import runs_to_the_end
from plainly.language.en.lists.runs import FINITE
from plainly.language.en.syntax import clauses
from plainly.language.lists import outermost, size
from plainly.language.sentence import Sentence, Token

_FEWEST_WORDS_BEFORE, _FEWEST_WORDS_AFTER = 7, 6
_CONDITIONS = ("if", "when", "unless", "provided that", "as long as", "so long as")
_CONTRASTS = ("but", "while", "whereas")
_JOINTS = {"and": 'with "also"', "but": 'with "But" first'}
_STANDS = "The rest can stand by itself."
_OPENERS = {
    **OF_CLAUSES,
    **OF_PHRASES,
    "not including": "This leaves out",
    "excluding": "This leaves out",
    "like": "Examples include",
    "for example": "For example",
    "especially": "This is especially so",
    "particularly": "This is especially so",
    "in order to": "The aim is to",
    "so as to": "The aim is to",
    "with a goal of": "The goal is",
    "with the goal of": "The goal is",
    "so": "So",
    "thus": "So",
    "nor": "Nor",
    "due to": "This is due to",
    "such that": "As a result",
    "in that": "That is",
    "given that": "This is because",
    "on the grounds that": "This is because",
    "even where": "This applies even where",
    "but only": "This applies only",
    "even when": "This applies even when",
    "whether": "This applies whether",
    "only if": "This applies only if",
    "but only if": "This applies only if",
    "but not if": "This does not apply if",
    "provided": "This applies only if",
    "assuming": "This assumes",
    "depending on": "This depends on",
}
_STEPS = {link: f'Go on with "{opener}…".' for link, opener in _OPENERS.items()} | {
    "while": "Then make this second point.",
    "thereby": 'Go on with "This…" and a verb.',
    "except": "Then state the exception.",
    **dict.fromkeys(("as well as", "in addition to", "along with"), 'Then add these, with "also".'),
}


def cuts(sentence: Sentence) -> Iterator[Guess]:
    tokens = sentence.tokens
    taken = _after_the_opening(sentence)
    for first in outermost(tokens)[1:]:
        before, rest = tokens[: first.i], tokens[first.i :]
        if first.i < taken or first.is_punctuation or before[-1].pos == "CCONJ":
            continue
        if size(sentence, rest) < _FEWEST_WORDS_AFTER:
            break
        taken = first.i + len(leading_phrase(rest, _STEPS).split())
        if (
            size(sentence, before) >= _FEWEST_WORDS_BEFORE
            and (first.start > before[-1].end or mark_of(sentence, before[-1]))
            and not sentence.is_verbatim(before[-1].start, first.start + 1)
            and any(token.tag in (*FINITE, "VB") for token in before)
            and (found := _step(sentence, first))
            and not is_mid_thought(sentence, first)
            and (
                first.pos == "CCONJ"
                or before[-1].text in ";:"
                or _is_the_last_part(sentence, first)
            )
        ):
            name, step = found
            yield Guess("cut", rest, cut_before(sentence, first, step, Kind.LAST, name))


def _after_the_opening(sentence: Sentence) -> int:
    """The index of the first token that may start a new sentence."""
    first = sentence.tokens[0]
    if first.pos != "SCONJ" and first.lower != "given":
        return 0
    marks = (token for token in outermost(sentence.tokens) if mark_of(sentence, token))
    main = main_start(sentence)
    return main.i + 1 if main else next(marks, sentence.tokens[-1]).i + 2


def _is_the_last_part(sentence: Sentence, first: Token) -> bool:
    """Otherwise the new sentence would take with it words that belong to the old one."""
    return runs_to_the_end(sentence, first) and not any(
        mark.text == "," and word.lower in _CONTRASTS
        for mark, word in pairwise(outermost(sentence.tokens[first.i + 3 :]))
    )


def _step(sentence: Sentence, first: Token) -> tuple[str, str] | None:
    """The name of a cut before the token, and how to go on after it."""
    before, second = sentence.tokens[first.i - 1], sentence.tokens[first.i + 1]
    rest, mark = sentence.tokens[first.i :], mark_of(sentence, before)
    if link := leading_phrase(rest, _STEPS):
        is_a_verb = link == "provided" and second.lower != "that"
        is_bound = not mark and (
            is_a_verb or link == "while" or (link, second.lower) == ("because", "of")
        )
        after = rest[len(link.split()) :]
        lacks_a_verb = link in ("whether", "in that") and not clauses.states(after)
        is_bound |= link in ("since", "so") and gives_no_reason(sentence, first)
        return None if is_bound or lacks_a_verb else (link, _STEPS[link])
    if first.lower in _JOINTS:
        return _after_a_joint(sentence, first)
    is_a_command = first.tag == "VB" and sentence.text.count(";") < 2
    if mark in (";", ":", "—") and (is_a_command or clauses.states(rest)):
        return "stop", _STANDS
    if mark == ";" and sentence.text.count(";") == 1 and _may_state(rest):
        return "semicolon", _STANDS
    if first.lower == "as" and first.dep == "mark" and clauses.states(rest[1:]):
        return None if gives_no_reason(sentence, first) else ("as clause", _STEPS["because"])
    if first.lower == "by" and second.tag == "VBG":
        return "means", f'Then say how, with "…this by {second.text}…".'
    return _after_a_mark(sentence, first) if mark else None


def _after_a_joint(sentence: Sentence, joint: Token) -> tuple[str, str] | None:
    rest = sentence.tokens[joint.i + 1 :]
    if is_one_thought(sentence, joint):
        return None
    if leading_phrase(rest, ("therefore", "thus", "hence", "so", "as a result", "as such")):
        return "result", 'Go on with "So", and name the subject.'
    is_free = joint.lower == "but" or not is_in_a_clause(sentence, joint)
    if leading_phrase(rest, ("if", "when", "as", "once", "because")):
        return (f"{joint.lower} case", _STANDS) if is_free else None
    if joint.lower == "and" and _has_a_shared_condition(sentence, joint):
        return None
    word = next((token for token in rest if token.pos != "ADV"), rest[0])
    link = _JOINTS[joint.lower]
    partner = sentence.child(sentence.head(joint), "conj")
    if word.tag in (*FINITE, "VB"):
        return f"{joint.lower} verb", f"Start again from the subject, {link}."
    if word.lower == "that" and word.dep == "mark":
        return f"{joint.lower} that", f'Repeat the words that lead to the first "that", {link}.'
    has_subject = partner is not None and sentence.child(partner, *clauses.SUBJECTS)
    if has_subject or (word.pos == "PRON" and clauses.states(rest[:6])):
        return (f"{joint.lower} clause", _STANDS) if is_free else None
    if word.tag == "TO" and any(t.tag == "TO" for t in sentence.tokens[: joint.i]):
        return f"{joint.lower} to", f'Repeat the words that lead to the first "to", {link}.'
    if sentence.tokens[joint.i - 1].text != ",":
        return None
    return f"{joint.lower} phrase", f"Repeat the subject and verb for this part, {link}."


def _has_a_shared_condition(sentence: Sentence, joint: Token) -> bool:
    """One at the start or the end may govern both parts, and the model seldom sees that."""
    ends = [sentence.tokens[0], *outermost(sentence.tokens[joint.i + 3 :])]
    return any(leading_phrase(sentence.tokens[token.i :], _CONDITIONS) for token in ends)


def _after_a_mark(sentence: Sentence, first: Token) -> tuple[str, str] | None:
    if leading_phrase(sentence.tokens[first.i :], ("which", "in which", "where", "who", "whose")):
        return "remark", AS_A_STATEMENT
    near = sentence.tokens[first.i : first.i + 5]
    has_a_clause = any(b.tag == "WDT" and a.lower != "of" for a, b in pairwise(near))
    if first.lower in ("a", "an", "something") and has_a_clause:
        return "summing", f'Go on with "This is {first.text}…".'
    if first.lower == "as":
        return "as", "Then give this point as a statement of its own."
    if first.tag in ("VBG", "VBN") and first.text.islower() and first.dep != "amod":
        step = f'Give "{first.text}" a subject, and make it the main verb of a new sentence.'
        return "participle", step
    if first.lower == "with":
        return "with", 'Drop "with", and make this point a full sentence.'
    return None


def _may_state(words: Sequence[Token]) -> bool:
    """A verb that follows "that" or "which" is in a part, and not in a sentence."""
    verb = next((n for n, token in enumerate(words) if token.tag in FINITE), 0)
    return verb > 0 and not any(t.lower in ("that", "which", "or") for t in words[:verb])
