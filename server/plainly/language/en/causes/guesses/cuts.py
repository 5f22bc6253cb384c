"""Each place where a sentence might be cut, however unlikely."""

from collections.abc import Iterator
from itertools import pairwise

from plainly.language.causes import Guess, Kind, cut_before, leading_phrase
from plainly.language.en.causes.breaks import mark_of
from plainly.language.en.causes.tails import runs_to_the_end
from plainly.language.en.lists.runs import FINITE
from plainly.language.en.syntax import clauses
from plainly.language.lists import outermost, size
from plainly.language.sentence import Sentence, Token

_FEWEST_WORDS_BEFORE, _FEWEST_WORDS_AFTER = 7, 6
_CONDITIONS = ("if", "when", "unless", "provided that", "as long as", "so long as")
_CONTRASTS = ("but", "while", "whereas")
# Each with the words that open the new sentence.
_OPENERS = {
    "including": "This includes",
    "not including": "This leaves out",
    "excluding": "This leaves out",
    "other than": "This leaves out",
    "such as": "Examples include",
    "like": "Examples include",
    "e.g.": "For example",
    "for example": "For example",
    "i.e.": "That is",
    "especially": "This is especially so",
    "particularly": "This is especially so",
    "in order to": "The aim is to",
    "so as to": "The aim is to",
    "with a goal of": "The goal is",
    "with the goal of": "The goal is",
    "so that": "That way",
    "so": "So",
    "thus": "So",
    "nor": "Nor",
    "because": "This is because",
    "since": "This is because",
    "due to": "This is due to",
    "whereas": "In contrast",
    "although": "But",
    "though": "But",
    "even though": "This is so even though",
    "even if": "This applies even if",
    "even when": "This applies even when",
    "regardless of": "This applies regardless of",
    "whether": "This applies whether",
    "if": "This applies if",
    "when": "This applies when",
    "only if": "This applies only if",
    "but only if": "This applies only if",
    "but not if": "This does not apply if",
    "provided": "This applies only if",
    "provided , however": "But",
    "as long as": "This applies as long as",
    "so long as": "This applies as long as",
    "unless": "This does not apply if",
    "assuming": "This assumes",
    "depending on": "This depends on",
}
_STEPS = {link: f'Go on with "{opener}…".' for link, opener in _OPENERS.items()} | {
    "while": "Then make this second point.",
    "thereby": 'Go on with "This…" and a verb.',
    "except": "Then state the exception.",
    **dict.fromkeys(("as opposed to", "rather than", "instead of"), "Then draw the contrast."),
    **dict.fromkeys(("as well as", "in addition to", "along with"), 'Then add these, with "also".'),
}


def cuts(sentence: Sentence) -> Iterator[Guess]:
    tokens = sentence.tokens
    taken = 0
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
            and (
                first.pos == "CCONJ"
                or before[-1].text in ";:"
                or _is_the_last_part(sentence, first)
            )
        ):
            yield Guess("cut", found[0], rest, cut_before(sentence, first, found[1], Kind.LAST))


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
        is_a_verb = link == "provided" and not mark and second.lower != "that"
        return None if is_a_verb else (link, _STEPS[link])
    if first.lower in ("and", "but"):
        return _after_a_joint(sentence, first)
    if mark in (";", ":", "—") and (first.tag == "VB" or clauses.states(rest)):
        return "stop", "The rest can stand by itself."
    if first.tag == "TO" and second.dep in ("advcl", "acl", "relcl") and before.pos != "ADJ":
        return "aim", f'Go on with "The aim is to {second.text}…".'
    if first.lower == "by" and second.tag == "VBG":
        return "means", f'Then say how, with "…this by {second.text}…".'
    if mark:
        return _after_a_mark(sentence, first)
    is_relative = first.lower in ("that", "which", "who") and first.tag[0] == "W"
    if is_relative and before.pos == "NOUN" and before.text.isalpha():
        pointer = "These" if before.tag == "NNS" else "This"
        return "relative", f'Go on with "{pointer} {before.text}…".'
    return None


def _after_a_joint(sentence: Sentence, joint: Token) -> tuple[str, str] | None:
    rest = sentence.tokens[joint.i + 1 :]
    if joint.lower == "and" and _has_a_shared_condition(sentence, joint):
        return None
    word = next((token for token in rest if token.pos != "ADV"), rest[0])
    link = 'with "also"' if joint.lower == "and" else 'with "But" first'
    partner = sentence.child(sentence.head(joint), "conj")
    if word.tag in (*FINITE, "VB"):
        return f"{joint.lower} verb", f"Start again from the subject, {link}."
    if word.lower == "that" and word.dep == "mark":
        return f"{joint.lower} that", f'Repeat the words that lead to the first "that", {link}.'
    has_subject = partner is not None and sentence.child(partner, *clauses.SUBJECTS)
    if has_subject or (word.pos == "PRON" and clauses.states(rest[:6])) or word.lower == "if":
        return f"{joint.lower} clause", "The rest can stand by itself."
    if sentence.tokens[joint.i - 1].text != ",":
        return None
    return f"{joint.lower} phrase", f"Repeat the subject and verb for this part, {link}."


def _has_a_shared_condition(sentence: Sentence, joint: Token) -> bool:
    """One at the start or the end may govern both parts, and the model seldom sees that."""
    ends = [sentence.tokens[0], *outermost(sentence.tokens[joint.i + 3 :])]
    return any(leading_phrase(sentence.tokens[token.i :], _CONDITIONS) for token in ends)


def _after_a_mark(sentence: Sentence, first: Token) -> tuple[str, str] | None:
    if leading_phrase(sentence.tokens[first.i :], ("which", "in which", "where", "who", "whose")):
        return "remark", "Then give this detail as a statement of its own."
    if first.lower == "as":
        return "as", "Then give this point as a statement of its own."
    if first.tag in ("VBG", "VBN") and first.text.islower() and first.dep != "amod":
        step = f'Give "{first.text}" a subject, and make it the main verb of a new sentence.'
        return "participle", step
    if first.lower == "with":
        return "with", 'Drop "with", and make this point a full sentence.'
    return None
