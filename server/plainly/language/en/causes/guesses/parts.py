"""Parts of a sentence that might move, or move out of it."""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from plainly.language.causes import Cause, Guess, Kind, excerpt, leading_phrase
from plainly.language.en.causes.breaks import main_start, mark_of
from plainly.language.en.lists.runs import FINITE
from plainly.language.en.syntax import clauses
from plainly.language.lists import Tokens, outermost, size
from plainly.language.sentence import Sentence

_FEWEST_OPENING_WORDS, _FEWEST_WORDS_FOR_A_COMMA = 9, 6
_CONDITIONS = ("if", "when", "whenever", "where", "once", "in the event", "in cases where")
_FEWEST_SUBJECT_WORDS, _FEWEST_ASIDE_WORDS = 8, 4
_PHRASE_ENDS = ("NOUN", "PROPN", "VERB", "ADJ", "ADV", "NUM")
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
    elif any(t.lower in (";", "only") for t in opening) or clauses.states(opening):
        return  # The main clause started earlier than the parser says.
    else:
        name = "opening"
        advice = f"Give the words before {shown} a sentence of their own."
    yield Guess("opening", opening, Cause(Kind.LAST, 0, opening[-1].end, advice, name))
    if 2 * main.i > len(sentence.tokens) and not sentence.text.endswith(":"):
        advice = f"The main point, {shown}, comes late. Start with it, and put the {name} after it."
        yield Guess("opening", opening, Cause(Kind.LAST, 0, opening[-1].end, advice, "late point"))


def unmarked_opening(sentence: Sentence) -> Iterator[Guess]:
    """ "If it rains on the day the game ends"."""
    tokens, noun = sentence.tokens, sentence.child(sentence.root, *clauses.SUBJECTS)
    if not noun or noun.i > sentence.root.i or not clauses.tensed_word(sentence, sentence.root):
        return
    main = sentence.subtree(noun)[0]
    main = tokens[main.i - 1] if main.i and tokens[main.i - 1].lower == "then" else main
    opening = tokens[: main.i]
    if size(sentence, opening) < _FEWEST_WORDS_FOR_A_COMMA or any(
        mark_of(sentence, token) for token in opening[-_FEWEST_WORDS_FOR_A_COMMA:]
    ):
        return
    is_a_phrase = tokens[0].pos in ("ADP", "SCONJ", "PART", "ADV")
    if is_a_phrase and opening[-1].pos in _PHRASE_ENDS and not main.is_punctuation:
        shown = excerpt(sentence, main.start, len(sentence.text))
        advice = f"Nothing shows where the long opening ends. Put a comma before {shown}."
        yield Guess("opening", opening, Cause(Kind.LAST, 0, opening[-1].end, advice, "comma"))


def subject(sentence: Sentence) -> Iterator[Guess]:
    root = sentence.root
    noun, verb = sentence.child(root, *clauses.SUBJECTS), clauses.tensed_word(sentence, root)
    words = sentence.tokens[sentence.subtree(noun)[0].i : verb.i] if noun and verb else ()
    if not verb or (count := size(sentence, words)) < _FEWEST_SUBJECT_WORDS:
        return
    if any(a.text == "," and b.lower in ("and", "that") for a, b in pairwise(words)):
        return  # The parser may have taken a whole clause for the subject.
    if verb not in outermost(sentence.tokens) or _has_a_main_verb(words):
        return
    name, step = "subject", "Give the subject's detail a sentence of its own."
    clause = sentence.child(noun, "relcl") if noun else None
    if clause and (first := sentence.subtree(clause)[0]).lower in ("that", "who"):
        shown = excerpt(sentence, first.start, words[-1].end)
        name, step = "case", f'Turn {shown} into a condition with "if".'
    shown = excerpt(sentence, verb.start, max(verb, root).end)
    advice = f"Readers wait {count} words for the verb {shown}. {step}"
    span = words[0].start, words[-1].end
    yield Guess("subject", words, Cause(Kind.LAST, *span, advice, name))
    if 2 * count > len(sentence.words):
        advice = (
            f"The verb {shown} comes after a subject of {count} words. "
            "Turn the sentence round, so that the long part comes last."
        )
        yield Guess("subject", words, Cause(Kind.LAST, *span, advice, "turn"))


def _has_a_main_verb(subject: Tokens) -> bool:
    """A tensed verb before any word that could open a clause for it."""
    opens = (t.tag[0] == "W" or t.pos in ("SCONJ", "PRON") or t.lower == "that" for t in subject)
    own = takewhile(lambda pair: not pair[1], zip(subject, opens, strict=True))
    return any(token.tag in FINITE for token, _ in own)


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
            if end + 2 >= len(tokens):
                advice = f"Give the aside {excerpt(sentence, *span)} a sentence of its own."
            yield Guess("aside", words, Cause(Kind.LAST, *span, advice, name))
