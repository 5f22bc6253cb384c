"""Parts of a sentence that might move out of it, or into a list."""

from collections.abc import Iterator
from itertools import pairwise

from plainly.language.causes import Cause, Guess, Kind, excerpt, leading_phrase
from plainly.language.en.causes.breaks import main_start, mark_of
from plainly.language.en.syntax import clauses
from plainly.language.lists import outermost, size
from plainly.language.sentence import Sentence

_FEWEST_OPENING_WORDS, _FEWEST_LISTED_WORDS = 9, 10
_CONDITIONS = ("if", "when", "whenever", "where", "once", "in the event", "in cases where")
_FEWEST_SUBJECT_WORDS, _FEWEST_ASIDE_WORDS = 8, 4
_FEWEST_PAIRED_TOKENS = 4
_ASIDE_STARTS = ("ADP", "SCONJ", "ADV", "VERB", "PRON")


def opening(sentence: Sentence) -> Iterator[Guess]:
    if not (main := main_start(sentence)):
        return
    opening = sentence.tokens[: main.i - 1]
    if size(sentence, opening) < _FEWEST_OPENING_WORDS:
        return
    shown = excerpt(sentence, main.start, len(sentence.text))
    starts = (n for n in range(min(5, len(opening))) if not n or opening[n - 1].text == ",")
    if any(leading_phrase(opening[n:], _CONDITIONS) for n in starts):
        name = "condition"
        advice = (
            f'Describe the case in a sentence of its own. Go on at {shown} with "In that case".'
        )
    elif any(token.text == ";" for token in opening) or clauses.states(opening):
        return  # The main clause started earlier than the parser says.
    else:
        name = "opening"
        advice = f"Give the words before {shown} a sentence of their own."
    yield Guess("opening", name, opening, Cause(Kind.LAST, 0, opening[-1].end, advice))


def runs(sentence: Sentence) -> Iterator[Guess]:
    """Items that the parser joins with "and" or "or"."""
    own = outermost(sentence.tokens)
    for head in own:
        heads = [head]
        for each in heads:
            heads += sentence.children(each, "conj")
        joints = [joint for each in heads for joint in sentence.children(each, "cc")]
        if head.dep == "conj" or not heads[1:] or not joints:
            continue
        joint, last = max(joints), sentence.subtree(max(heads))[-1]
        first = min([head, *sentence.children(head, "det", "amod", "compound", "poss", "nummod")])
        items = sentence.tokens[first.i : last.i + 1]
        if joint.i >= last.i or joint.lower not in ("and", "or") or joint not in own:
            continue
        if not heads[2:] and joint.i - first.i < _FEWEST_PAIRED_TOKENS:
            continue
        if size(sentence, items) >= _FEWEST_LISTED_WORDS and not sentence.child(
            max(heads), *clauses.SUBJECTS
        ):
            start = excerpt(sentence, first.start, joint.start)
            end = excerpt(sentence, sentence.tokens[joint.i + 1].start, last.end)
            advice = (
                f"Set out the items from {start} to {end} as a list."
                if heads[2:]
                else f'Set out {start} and {end} as a list of two, with "{joint.lower}".'
            )
            cause = Cause(Kind.LAST, first.start, last.end, advice)
            yield Guess("run", "run" if heads[2:] else "pair", items, cause)


def subject(sentence: Sentence) -> Iterator[Guess]:
    root = sentence.root
    noun, verb = sentence.child(root, *clauses.SUBJECTS), clauses.tensed_word(sentence, root)
    words = sentence.tokens[sentence.subtree(noun)[0].i : verb.i] if noun and verb else ()
    if not verb or (count := size(sentence, words)) < _FEWEST_SUBJECT_WORDS:
        return
    name, step = "subject", "Give the subject's detail a sentence of its own."
    clause = sentence.child(noun, "relcl") if noun else None
    if clause and (first := sentence.subtree(clause)[0]).lower in ("that", "who"):
        shown = excerpt(sentence, first.start, words[-1].end)
        name, step = "case", f'Turn {shown} into a condition with "if".'
    shown = excerpt(sentence, verb.start, max(verb, root).end)
    advice = f"Readers wait {count} words for the verb {shown}. {step}"
    yield Guess("subject", name, words, Cause(Kind.LAST, words[0].start, words[-1].end, advice))


def asides(sentence: Sentence) -> Iterator[Guess]:
    """Words in brackets, or between two like marks."""
    tokens, own = sentence.tokens, outermost(sentence.tokens)
    marks = [token for token in own if mark_of(sentence, token) in (",", "—")]
    spans = [("brackets", a.i + 2, b.i - 1) for a, b in pairwise(own) if b.i > a.i + 3]
    spans += [
        ("inset", a.i + 1, b.i)
        for a, b in pairwise(marks)
        if a.text == b.text and (a.text != "," or tokens[a.i + 1].pos in _ASIDE_STARTS)
    ]
    for name, start, end in spans:
        words = tokens[start:end]
        if clauses.word_count(words) < _FEWEST_ASIDE_WORDS or sentence.root in words:
            continue
        span = words[0].start, words[-1].end
        if not sentence.is_verbatim(span[0] - 1, span[0]):
            is_phrase = name == "inset" and words[0].pos in ("ADP", "SCONJ")
            step = "the start or the end" if is_phrase else "a sentence of its own"
            advice = f"{excerpt(sentence, *span)} interrupts the sentence. Move it to {step}."
            yield Guess("aside", name, words, Cause(Kind.LAST, *span, advice))
