"""Words that stand in the wrong place: between a subject and its verb, or before the point."""

from collections.abc import Iterator
from itertools import pairwise

from plainly.language.asides import bracketed_asides
from plainly.language.causes import Cause, Kind, excerpt, leading_phrase
from plainly.language.en.causes.breaks import main_start
from plainly.language.en.causes.tails import runs_to_the_end
from plainly.language.en.finders import structure
from plainly.language.en.lists.runs import FINITE
from plainly.language.en.syntax import clauses
from plainly.language.lists import Tokens, breaks, outermost, size
from plainly.language.sentence import Sentence, Token
from plainly.settings import Register, Settings

_SHORTEST_GAP = {Register.PLAIN: 8, Register.EASY: 4}
_LONG_ASIDE = {Register.PLAIN: 7, Register.EASY: 4}
_LONG_OPENING, _LONG_CONDITION, _LONG_LATE_CONDITION = 19, 22, 28
_LONG_SENTENCE, _SHORTEST_OPENING = 38, 14  # In a long sentence, a shorter opening is worth a cut.
_CONDITIONS = ("if", "when", "whenever", "where")
_SHORTEST_INSET, _LONG_INSET = 5, 10
_REMARKS = ("which", "including", "such as", "for example", "e.g.", "as defined", "also known")
_ASIDE_OPENERS = {
    "such as ": "Examples include",
    "e.g.": "For example",
    "i.e.": "That is",
    "including ": "This includes",
    "because ": "This is because",
}
# A time, an aim, a scope or a contrast sets the scene.
_BELONG_FIRST = frozenset(
    "before after once effective within upon to for other while although".split()
)


def subject_gaps(sentence: Sentence, settings: Settings) -> Iterator[Cause]:
    """Only words that commas set off. Others say which ones are meant, and must stay."""
    for spot in structure.subject_gaps(sentence, settings):
        subject, *between = (t for t in sentence.tokens if spot.start <= t.start < spot.end)
        verb = between.pop(-2 if between[-1].lower == "n't" else -1)
        if verb.pos not in ("VERB", "AUX") or subject.tag in ("VBN", "VBD"):
            continue  # The parse is wrong.
        marks = [token for token in between if token.text in (",", "—", "–", "--")]
        if (
            not marks[1:]
            or marks[-1].i != verb.i - 1
            or not _is_a_remark(sentence, marks[0], subject)
        ):
            continue
        between = [token for token in between if marks[0].i < token.i < verb.i - 1]
        if (words := size(sentence, between)) < _SHORTEST_GAP[settings.register]:
            continue
        name = min([subject, *sentence.children(subject, "compound", "amod")])
        verbs = sentence.head(verb) if verb.dep in ("aux", "auxpass") else verb
        advice = (
            f"{words} words part the subject {excerpt(sentence, name.start, subject.end)} "
            f"from its verb {excerpt(sentence, verb.start, max(verb, verbs).end)}. "
            "Move them to a sentence of their own."
        )
        yield Cause(Kind.ASIDE, between[0].start, between[-1].end, advice, "gap")


def _is_a_remark(sentence: Sentence, mark: Token, subject: Token) -> bool:
    """Whether the words after the mark only add to the subject, and do not narrow it."""
    rest = sentence.tokens[mark.i + 1 :]
    if rest[0].lower == "who":
        return subject.tag != "NNS"
    return mark.text != "," or bool(leading_phrase(rest, _REMARKS)) or rest[0].lower in ("a", "an")


def insets(sentence: Sentence) -> Iterator[Cause]:
    """Words between commas, after which the sentence takes up its thread again."""
    tokens, root = sentence.tokens, sentence.root
    subject = sentence.child(root, *clauses.SUBJECTS)
    commas = [mark for mark in breaks(sentence) if mark.text == ","]
    for opener in commas:
        before, first = tokens[opener.i - 1], tokens[opener.i + 1]
        splits_a_verb = before.tag == "MD" or before.lower == "not" or before == root
        splits_a_verb |= before == subject and opener.i < root.i
        is_phrase = first.pos in ("ADP", "SCONJ") and splits_a_verb
        if not is_phrase and not leading_phrase(tokens[first.i :], _REMARKS):
            continue
        later = (mark for mark in commas if mark.i > opener.i)
        if not (closer := next((m for m in later if _takes_up(sentence, opener, m)), None)):
            continue
        inset = tokens[first.i : closer.i]
        has_more = any(a.text == "," and b.pos in ("VERB", "CCONJ") for a, b in pairwise(inset))
        # "Which takes A, prints B, and returns C" is one clause.
        rest = outermost(tokens[closer.i + 1 :])
        has_more |= sentence.text.startswith("for example", rest[0].start) or (
            opener.i > root.i
            and any(a.text == "," and b.pos == "CCONJ" for a, b in pairwise(rest))
            and rest[0].pos == "VERB"
        )
        if root in inset or main_start(sentence) in inset or before.pos == "SCONJ" or has_more:
            continue
        words, shown = size(sentence, inset), excerpt(sentence, first.start, inset[-1].end)
        if is_phrase and words >= _SHORTEST_INSET:
            advice = f"{shown} breaks into the main clause. Move it to the start or the end."
        elif words >= _LONG_INSET:
            advice = f"{shown} interrupts the sentence. Move it to a sentence of its own."
        else:
            continue
        kind = Kind.ASIDE if words >= _LONG_INSET else Kind.MINOR
        yield Cause(kind, first.start, inset[-1].end, advice, "set inset")


def _takes_up(sentence: Sentence, opener: Token, closer: Token) -> bool:
    """Whether the word after the closing comma belongs to what stands before the opening one."""
    before, after = sentence.tokens[opener.i - 1], sentence.tokens[closer.i + 1]
    if before.tag == "MD" or before.lower == "not":
        return after.pos in ("VERB", "AUX") and after.tag != "VBG"
    if before == sentence.root:
        return after.pos in ("DET", "NUM") or after.lower in ("that", "to")
    if after.lower in ("including", "such", "which", "as", "unless", "except", "if", "when"):
        return False
    return after.tag in (*FINITE, "TO") or after.pos == "ADP" or after.lower == "that"


def asides(sentence: Sentence, settings: Settings) -> Iterator[Cause]:
    spans = [(spot.start, spot.end) for spot in bracketed_asides(sentence, settings)]
    tokens = sentence.tokens
    if [token.text for token in tokens[-2:]] in ([")", "."], [")", ":"]):
        opener = outermost(tokens[:-1])[-1:]
        if opener and tokens[opener[0].i + 1].text == "(":
            spans.append((tokens[opener[0].i + 1].end, tokens[-2].start))
    for start, end in sorted(spans, key=lambda span: span[0] - span[1]):
        words = sum(word[0].isalpha() for word in sentence.text[start:end].split())
        is_closed = sentence.text.count("(", start, end) == sentence.text.count(")", start, end)
        is_closed &= ")" not in sentence.text[start:end].partition("(")[0]
        # These narrow or widen the words before them, and belong there.
        qualifies = sentence.text[start:end].startswith(
            ("or ", "and ", "other than ", "as defined ")
        )
        # At the end, a short one interrupts nothing.
        is_long = words >= _LONG_ASIDE[settings.register] + (3 if end >= tokens[-2].start else 0)
        if is_long and is_closed and not qualifies:
            advice = f"Move the aside {excerpt(sentence, start, end)} to its own sentence"
            lead = next((n for n in _ASIDE_OPENERS if sentence.text.startswith(n, start)), None)
            advice += f', and start that with "{_ASIDE_OPENERS[lead]}".' if lead else "."
            is_short = words < _LONG_ASIDE[settings.register] + 3
            yield Cause(Kind.LAST if is_short else Kind.ASIDE, start, end, advice, "aside")


def openings(sentence: Sentence) -> Iterator[Cause]:
    tokens, main = sentence.tokens, main_start(sentence)
    if not main or main.i < 2:
        return
    words, end = size(sentence, tokens[: main.i]), tokens[main.i - 2].end
    shown = excerpt(sentence, main.start, len(sentence.text))
    opener = next((token for token in tokens[: main.i] if token.lower in _CONDITIONS), None)
    if opener and (not opener.i or tokens[opener.i - 1].is_punctuation):
        condition = tokens[opener.i : main.i]
        if any(a.text == "," and b.pos in ("DET", "PRON") for a, b in pairwise(condition)):
            return  # The condition may end at that comma.
        if (words := size(sentence, condition)) >= _LONG_OPENING:
            advice = (
                f"This condition runs for {words} words before {shown}. "
                'Give it its own sentence, and go on with "In that case…".'
            )
            kind = Kind.ORDER if words >= _LONG_CONDITION else Kind.SLIGHT
            yield Cause(kind, opener.start, end, advice, "long condition")
    elif leading_phrase(tokens, ("in addition to", "besides")) and words >= _LONG_INSET + 2:
        advice = f'Make the opening a sentence of its own. Then go on at {shown}, with "also".'
        yield Cause(Kind.RECAST, 0, end, advice, "besides")
    elif sentence.text.endswith(":"):
        return  # Its last words must lead to what follows.
    elif words >= _LONG_OPENING and _is_plain_opening(tokens[: main.i], tokens[main.i :]):
        advice = f"The main point, {shown}, comes after {words} words. Put it first."
        yield Cause(Kind.ORDER, 0, end, advice, "late main")
    elif words >= _SHORTEST_OPENING and _can_stand_alone(sentence, main):
        is_a_scope = leading_phrase(tokens, ("for", "for example")) == "for"
        if len(sentence.words) >= _LONG_SENTENCE or (is_a_scope and words >= _LONG_OPENING):
            step = ': "This applies to…"' if is_a_scope else ""
            advice = (
                f"The main point, {shown}, comes after {words} words. "
                f"Give the opening its own sentence{step}."
            )
            yield Cause(Kind.SLIGHT, 0, end, advice, "scene")


def _can_stand_alone(sentence: Sentence, main: Token) -> bool:
    opening = sentence.tokens[: main.i]
    is_bound = leading_phrase(
        opening, ("not only", "even", "to be", "as a", "before", "after", "if", "but if")
    )
    return not is_bound and not clauses.states(opening) and opening[0].pos != "PRON"


def _is_plain_opening(opening: Tokens, main: Tokens) -> bool:
    """It is no statement of its own, and it would not meet a condition at the end."""
    has_condition = any(token.lower in ("if", "unless", "when", "but") for token in main)
    return (
        not has_condition
        and not clauses.states(opening)
        and opening[0].pos not in ("NOUN", "PROPN", "PRON", "DET")
        and opening[0].lower not in _BELONG_FIRST
    )


def late_conditions(sentence: Sentence) -> Iterator[Cause]:
    """A short one reads well at the end."""
    own = outermost(sentence.tokens)
    opener = next((token for token in own if token.lower in _CONDITIONS), None)
    if not opener or opener.i < sentence.root.i + 2 or opener.lower != "if":
        return
    before, rest = sentence.tokens[: opener.i], sentence.tokens[opener.i : -1]
    is_bound = before[-1].pos in ("CCONJ", "ADV", "ADP") or before[-1].lower == "that"
    if (words := size(sentence, rest)) >= _LONG_LATE_CONDITION and not is_bound:
        if runs_to_the_end(sentence, opener) and sentence.root.lemma != "mean":
            advice = (
                f"Give the {words}-word condition {excerpt(sentence, opener.start, rest[-1].end)} "
                'first, in its own sentence. Go on with "In that case…" and the rule.'
            )
            yield Cause(Kind.SLIGHT, opener.start, rest[-1].end, advice, "late condition")
