"""Items that might go into a list."""

from collections.abc import Iterator
from itertools import pairwise

from plainly.language.causes import Cause, Guess, Kind, excerpt, quoted_end, tokens_in
from plainly.language.en.causes.tails import runs_to_the_end
from plainly.language.en.syntax import clauses
from plainly.language.lists import LABEL, Tokens, outermost, size
from plainly.language.sentence import Sentence, Token

_JOINTS = ("and", "or")
_FEWEST_LISTED_WORDS, _FEWEST_PAIRED_TOKENS = 10, 4
_LEADS = ("ADP", "PART", "SCONJ")


def runs(sentence: Sentence) -> Iterator[Guess]:
    """Three or more items that the parser joins with "and" or "or"."""
    own = outermost(sentence.tokens)
    for head in own:
        heads = [head]
        for each in heads:
            heads += sentence.children(each, "conj")
        joints = [joint for each in heads for joint in sentence.children(each, "cc")]
        if head.dep == "conj" or not heads[2:] or not joints:
            continue
        joint, last = max(joints), sentence.subtree(max(heads))[-1]
        first = min([head, *sentence.children(head, "det", "amod", "compound", "poss", "nummod")])
        items = sentence.tokens[first.i : last.i + 1]
        if joint.i >= last.i or joint.lower not in _JOINTS or joint not in own:
            continue
        if size(sentence, items) >= _FEWEST_LISTED_WORDS and not sentence.child(
            max(heads), *clauses.SUBJECTS
        ):
            yield _as_a_list(sentence, "run", items, joint, True)


def echoes(sentence: Sentence) -> Iterator[Guess]:
    """Items that start with the same small word: "to A and to B". The parser often misses them."""
    own = outermost(sentence.tokens[:-1])
    for joint, lead in pairwise(own):
        if joint.lower not in _JOINTS or (lead.pos not in _LEADS and lead.tag[0] != "W"):
            continue
        again = sum((a.lower, b.lower) == (joint.lower, lead.lower) for a, b in pairwise(own)) > 1
        if again or lead.lower == "as" or sentence.text.startswith("-", lead.end):
            continue
        alike = [t for t in own if t.i < joint.i and t.lower == lead.lower and t.pos == lead.pos]
        firsts = alike[-1:]
        while alike[len(firsts) :] and sentence.tokens[firsts[0].i - 1].text in ",;":
            firsts = alike[-len(firsts) - 1 :]
        if not firsts or joint.i - firsts[0].i < _FEWEST_PAIRED_TOKENS:
            continue
        last = own[-1]
        if not runs_to_the_end(sentence, lead):
            last = next((a for a, b in pairwise(own) if a.i > lead.i and b.text in ",;"), last)
        items = sentence.tokens[firsts[0].i : last.i + 1]
        is_a_row = not firsts[1:] and any(
            t.text == "," for t in own if firsts[0].i < t.i < joint.i - 1
        )
        if last.i > lead.i and not is_a_row and size(sentence, items) >= _FEWEST_LISTED_WORDS:
            yield _as_a_list(sentence, "echo", items, joint, bool(firsts[1:]))


def labels(sentence: Sentence) -> Iterator[Guess]:
    """Labelled items, also where the labels skip or repeat."""
    found = [each for each in LABEL.finditer(sentence.text, 1) if each[1] or each[2].isalpha()]
    if found[2:]:
        start = found[0].start()
        shown = excerpt(sentence, start, len(sentence.text))
        advice = f"Set out the labelled items from {shown} on as a list."
        cause = Cause(Kind.LAST, start, quoted_end(sentence, start), advice, "labels")
        yield Guess("run", tokens_in(sentence, start, len(sentence.text)), cause)


def semicolons(sentence: Sentence) -> Iterator[Guess]:
    """Items with or without a lead-in."""
    marks = [token for token in outermost(sentence.tokens[:-2]) if token.text == ";"]
    if marks[1:]:
        items = sentence.tokens[marks[0].i + 1 :]
        advice = f"Semicolons part {len(marks) + 1} items here. Set them out as a list."
        yield Guess(
            "run", items, Cause(Kind.LAST, marks[0].start, items[-1].end, advice, "semicolons")
        )


def _as_a_list(sentence: Sentence, name: str, items: Tokens, joint: Token, is_run: bool) -> Guess:
    start = excerpt(sentence, items[0].start, joint.start)
    end = excerpt(sentence, sentence.tokens[joint.i + 1].start, items[-1].end)
    advice = (
        f"Set out the items from {start} to {end} as a list."
        if is_run
        else f'Set out {start} and {end} as a list of two, with "{joint.lower}".'
    )
    return Guess("run", items, Cause(Kind.LAST, items[0].start, items[-1].end, advice, name))
