"""A long phrase that a sentence says more than once."""

from collections.abc import Iterator
from itertools import combinations

from plainly.language.causes import Cause, Kind, excerpt
from plainly.language.en.syntax import clauses
from plainly.language.lists import Tokens, size
from plainly.language.sentence import Sentence

_NOUNS = ("NOUN", "PROPN")
_CONTENT = (*_NOUNS, "VERB", "ADJ")
_LONG_NAME, _LONG_PHRASE = 3, 4  # In words.


def repeats(sentence: Sentence) -> Iterator[Cause]:
    for first, again in sorted(_pairs(sentence), key=lambda pair: -len(pair[0])):
        start, end, words = again[0].start, again[-1].end, size(sentence, again)
        if words < _LONG_NAME or any(_is_set(sentence, each) for each in (first, again)):
            continue
        if _is_one_thing(sentence, first, again):
            (noun,) = clauses.tops(sentence, again[0].i, again[-1].i + 1)
            step = f'Here, "{noun.text}" alone may do.'
        elif words >= _LONG_PHRASE:
            step = "Say them once, for both parts, or refer back to them."
        else:
            continue
        shown = excerpt(sentence, start, end, most=7)
        yield Cause(Kind.SLIGHT, start, end, f"{shown} repeats earlier words. {step}", "repeat")


def _pairs(sentence: Sentence) -> Iterator[tuple[Tokens, Tokens]]:
    """Equal runs that start and end with a word of substance."""
    tokens, words = sentence.tokens, [token.lower for token in sentence.tokens]
    for a, b in combinations((token.i for token in tokens if token.pos in _CONTENT), 2):
        if words[a] == words[b]:
            length = 1
            for n, (word, again) in enumerate(zip(words[a:b], tokens[b:], strict=False), 1):
                if word != again.lower:
                    break
                length = n if again.pos in _CONTENT else length
            yield tokens[a : a + length], tokens[b : b + length]


def _is_set(sentence: Sentence, run: Tokens) -> bool:
    """It is quoted, or is the term that the sentence defines, or is a name or part of one."""
    before, after = sentence.text[: run[0].start], sentence.at(run[-1].i + 1)
    return (
        sentence.is_verbatim(run[0].start, run[-1].end)
        or (run[0].pos == run[-1].pos == "PROPN")
        or before.endswith(("“", '"', "-"))
        or (after is not None and after.pos in _NOUNS and run[-1].dep == "compound")
    )


def _is_one_thing(sentence: Sentence, first: Tokens, again: Tokens) -> bool:
    """Whether the second run names the same thing again, so that its noun would be clear."""
    tops = clauses.tops(sentence, again[0].i, again[-1].i + 1)
    if len(tops) != 1 or tops[0].pos != "NOUN" or tops[0].dep == "conj":
        return False
    return (
        sentence.tokens[again[0].i - 1].lower in ("the", "that", "those", "such")
        and again[-1].pos in _NOUNS
        and all(t.pos not in ("CCONJ", "AUX") and not t.text.istitle() for t in first)
        and sum(token.lemma == tops[0].lemma for token in sentence.tokens) == 2
    )
