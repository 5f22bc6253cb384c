"""Finds the user's own words in a sentence, and says which words must stay as they are."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from plainly.language.change import Change
from plainly.language.patterns import Spot
from plainly.language.sentence import Sentence, Token
from plainly.language.splice import Grammar, splice
from plainly.markup.document import Edit
from plainly.operations import Operation
from plainly.settings import Settings

_STRAIGHT = str.maketrans("‘’“”", "''\"\"")
_LONG_STEM = 6
_JOINERS = frozenset("-/_@#=\\")


class Occurrence(NamedTuple):
    phrase: str  # As the user listed it.
    first: Token
    last: Token
    inflected: Token | None  # The word that is there in another form than the listed one.


def occurrences(sentence: Sentence, phrases: tuple[str, ...]) -> Iterator[Occurrence]:
    """Whole words in any case or form, left to right; the longest phrase wins."""
    if not phrases:
        return
    index, tokens = _index(phrases), sentence.tokens
    i = 0
    while i < len(tokens):
        written = "".join(token.lower for token in tokens[i : i + 2])
        starts = dict.fromkeys((written[:1], written[:2], tokens[i].lemma[:2]))
        listed = (each for start in starts for each in index.get(start, ()))
        found = [each for phrase, words in listed if (each := _match(sentence, i, phrase, words))]
        if found:
            longest = max(found, key=lambda each: (each.last.i, each.inflected is None))
            yield longest
            i = longest.last.i
        i += 1


def is_accepted(sentence: Sentence, start: int, end: int, settings: Settings) -> bool:
    """Whether the range reaches into one of the user's accepted terms."""
    terms = _terms(sentence, settings.terms) if settings.terms else ()
    return any(start < last and first < end for first, last in terms)


def is_fixed(sentence: Sentence, first: Token, last: Token, settings: Settings) -> bool:
    """Whether the words are part of a name, a term, a compound, a link text or a quotation."""
    return (
        sentence.is_verbatim(first.start, last.end)
        or _is_joined(sentence, first, last)
        or _is_name(sentence, first, last)
        or is_accepted(sentence, first.start, last.end, settings)
    )


def user_swaps(sentence: Sentence, settings: Settings, grammar: Grammar) -> Iterator[Spot]:
    if not settings.swaps:
        return
    replacements = dict(settings.swaps)
    for found in occurrences(sentence, tuple(replacements)):
        start, end = found.first.start, found.last.end
        listed = replacements[found.phrase]
        words = _inflected(sentence, found, listed, grammar)
        if is_accepted(sentence, start, end, settings) or sentence.text[start:end] == words:
            continue
        edits = None
        if words is not None and not sentence.is_verbatim(start, end):
            edits = splice(sentence, found.first, found.last, words, grammar)
        if edits and words and edits[-1].text == sentence.text[start:end]:
            continue  # Only the capital at the start of the sentence differs.
        words = listed if words is None else words
        changes = (swap_change(edits, words, "user-swap"),) if edits else ()
        yield Spot(start, end, (words,), changes)


def swap_change(edits: tuple[Edit, ...], words: str, kind: str, safe: bool = False) -> Change:
    if not words:
        return Change(edits, Operation.DEL, "Delete these words", kind, safe)
    return Change(edits, Operation.REPHRASE, f'Replace with "{words}"', kind, safe)


def _inflected(sentence: Sentence, found: Occurrence, listed: str, grammar: Grammar) -> str | None:
    if found.inflected is None or not listed:
        return listed
    words = listed.split()
    position = 0 if found.inflected.pos in ("VERB", "AUX") else -1
    form = grammar.inflect(sentence, found.inflected, words[position])
    if form is None:
        return None
    words[position] = form
    return " ".join(words)


@lru_cache(maxsize=16)
def _terms(sentence: Sentence, terms: tuple[str, ...]) -> list[tuple[int, int]]:
    return [(each.first.start, each.last.end) for each in occurrences(sentence, terms)]


@lru_cache(maxsize=16)
def _index(phrases: tuple[str, ...]) -> dict[str, list[tuple[str, list[str]]]]:
    """By the first two characters, since the tokenizer cuts "don't" and "e-mail" in its own way."""
    index: dict[str, list[tuple[str, list[str]]]] = {}
    for phrase in phrases:
        words = phrase.translate(_STRAIGHT).lower().split()
        index.setdefault("".join(words)[:2], []).append((phrase, words))
    return index


def _match(sentence: Sentence, i: int, phrase: str, words: list[str]) -> Occurrence | None:
    wanted, inflected = "".join(words), None
    for token in sentence.tokens[i : i + len(wanted)]:
        # The lemmatizer guesses at words that it lacks: "whitelisted" gives "whiteliste".
        stems = [token.lemma, *([token.lemma[:-1]] * (len(token.lemma) > _LONG_STEM))]
        stem = next((each for each in stems if each in words and wanted.startswith(each)), None)
        if wanted.startswith(token.lower):
            wanted = wanted.removeprefix(token.lower)
        elif stem and inflected is None and token.lemma != token.lower:
            wanted, inflected = wanted.removeprefix(stem), token
        else:
            return None
        if not wanted:
            first = sentence.tokens[i]
            # "Log in" is not "login".
            same_gaps = sentence.between(first, token).count(" ") == len(words) - 1
            return Occurrence(phrase, first, token, inflected) if same_gaps else None
    return None


def _is_joined(sentence: Sentence, first: Token, last: Token) -> bool:
    before, after = sentence.at(first.i - 1), sentence.at(last.i + 1)
    touching = [before] if before and before.end == first.start and first.text != "," else []
    touching += [after] if after and after.start == last.end else []
    if last.is_elided or (before and before.is_elided):
        touching = [each for each in touching if each.is_punctuation]
    return any(
        each.text in _JOINERS or not (each.is_punctuation or each.pos == "SYM") for each in touching
    )


def _is_name(sentence: Sentence, first: Token, last: Token) -> bool:
    if any(not token.text.islower() for token in _letters(sentence, first.i + 1, last.i)):
        return True
    if not first.text[0].isupper():
        return False
    before, after = sentence.at(first.i - 1), sentence.at(last.i + 1)
    follows_word = before and not (before.is_punctuation or before.pos == "X")
    if first.text[1:] != first.text[1:].lower() or follows_word:
        return True
    # "Additional Terms" is a name; "Utilize Docker" is not.
    return (
        first is last
        and first.pos in ("ADJ", "NOUN", "PROPN")
        and bool(after and after.text.istitle())
    )


def _letters(sentence: Sentence, first: int, last: int) -> Iterator[Token]:
    return (token for token in sentence.tokens[first : last + 1] if token.text.isalpha())
