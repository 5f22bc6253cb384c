"""Points at what makes a sentence hard, and says what to do about it."""

from collections.abc import Iterator

from plainly.language.causes import (
    Cause,
    Kind,
    excerpt,
    new_sentence_at,
    plainer_words,
    quoted_end,
    tokens_in,
)
from plainly.language.patterns import Finder, Spot
from plainly.language.sentence import Sentence
from plainly.measures.difficulty import hard_words
from plainly.rules.note_rating import is_mention, likely_to_help
from plainly.rules.rule import MOST_WORDS, Passage
from plainly.settings import Register

_MOST_NOTES = 4
_MOST_OF_A_KIND = {Kind.WORD: 3, Kind.BREAK: 2}
_WORDS_A_BREAK = 22  # A sentence gets a second break only if it has twice as many words.
_FEWEST_CHARACTERS_APART = 60
_LONGEST_EASY_WORD = 6  # In characters. Swapping one does little for a hard sentence.
_FEWEST_LISTED_WORDS = 12
_LONG_ASIDE = {Register.PLAIN: 8, Register.EASY: 4}
_FAMILIAR = {Register.PLAIN: 3.9, Register.EASY: 5.0}  # On the Zipf scale.
_RARE = {Register.PLAIN: 3.3, Register.EASY: 5.0}
_MOST_NOUNS = {Register.PLAIN: 3, Register.EASY: 2}


def causes_in(sentence: Sentence, passage: Passage) -> list[Cause]:
    """The few that help most, best first."""
    if len(sentence.words) > MOST_WORDS:
        return []
    found = all_causes(sentence, passage)
    if is_rated := passage.pack.patterns.signs is not None:
        found = likely_to_help(found, sentence, passage)
    chosen: list[Cause] = []
    for cause in sorted(found, key=lambda cause: _rank(sentence, cause)):
        if len(chosen) < _MOST_NOTES and _adds_to(chosen, cause, sentence):
            chosen.append(cause)
    return chosen if chosen or is_rated else _hardest_words(sentence, passage)


def all_causes(sentence: Sentence, passage: Passage) -> list[Cause]:
    patterns = passage.pack.patterns
    found = [
        *_list(sentence, passage),
        *(patterns.causes(sentence, passage.settings) if patterns.causes else ()),
        *_splits(sentence, passage),
        *_asides(sentence, passage),
        *_noun_strings(sentence, passage),
        *_words(sentence, passage),
    ]
    return [each for each in found if not is_mention(each, sentence, passage)]


def _rank(sentence: Sentence, cause: Cause) -> tuple[Kind, int]:
    """The break nearest to the middle comes first. Other kinds keep their finder's order."""
    return cause.kind, abs(2 * cause.start - len(sentence.text)) if cause.kind is Kind.BREAK else 0


def _adds_to(chosen: list[Cause], cause: Cause, sentence: Sentence) -> bool:
    if cause.kind is Kind.RECAST or cause.kind >= Kind.MINOR:
        return not chosen
    if any(each.advice == cause.advice for each in chosen):
        return False
    alike = [each for each in chosen if each.kind is cause.kind]
    if len(alike) >= _MOST_OF_A_KIND.get(cause.kind, 1):
        return False
    if cause.kind is Kind.BREAK and alike:
        is_near = abs(alike[0].start - cause.start) < _FEWEST_CHARACTERS_APART
        if is_near or len(sentence.words) < 2 * _WORDS_A_BREAK:
            return False
    # A word may be in an aside or a list, but two ways to recast the same words would clash.
    rivals = alike if cause.kind >= Kind.NOUNS else chosen
    return not any(each.start < cause.end and cause.start < each.end for each in rivals)


def _spots(finder: Finder | None, sentence: Sentence, passage: Passage) -> list[Spot]:
    return list(finder(sentence, passage.settings)) if finder else []


def _list(sentence: Sentence, passage: Passage) -> Iterator[Cause]:
    finder = passage.pack.patterns.lists
    if finder and (found := finder(sentence)) and sum(found.sizes) >= _FEWEST_LISTED_WORDS:
        first = excerpt(sentence, found.start, len(sentence.text))
        advice = f"Set out the {len(found.sizes)} items from {first} on as a list."
        # With no fix, the last item may have taken in words that follow the list.
        end = found.end if found.listing else quoted_end(sentence, found.start)
        yield Cause(Kind.LIST, found.start, end, advice, "list")


def _splits(sentence: Sentence, passage: Passage) -> Iterator[Cause]:
    """Where a pack's own fix would cut, for a pack with no finer advice."""
    patterns = passage.pack.patterns
    for change in patterns.splits(sentence, passage.settings) if patterns.splits else ():
        edit, *others = change.edits
        words = (token for token in sentence.tokens if not token.is_punctuation)
        first = next((token for token in words if token.start >= edit.start), None)
        if first and not others and edit.text.startswith(". ") and len(edit.text.split()) == 2:
            yield new_sentence_at(sentence, first)


def _asides(sentence: Sentence, passage: Passage) -> Iterator[Cause]:
    spots = _spots(passage.pack.patterns.asides, sentence, passage)
    for spot in sorted(spots, key=lambda spot: -spot.size):
        if spot.size >= _LONG_ASIDE[passage.settings.register]:
            advice = f"Give the aside {excerpt(sentence, spot.start, spot.end)} its own sentence."
            yield Cause(Kind.ASIDE, spot.start, spot.end, advice, "own aside")


def _noun_strings(sentence: Sentence, passage: Passage) -> Iterator[Cause]:
    for spot in _spots(passage.pack.patterns.noun_stacks, sentence, passage):
        if spot.size > _MOST_NOUNS[passage.settings.register]:
            words = excerpt(sentence, spot.start, spot.end, most=7)
            advice = f'Break up the noun string {words} with "of" or "for".'
            yield Cause(Kind.LAST, spot.start, spot.end, advice, "noun string")


def _words(sentence: Sentence, passage: Passage) -> Iterator[Cause]:
    """Those for which a table has plainer ones."""
    patterns = passage.pack.patterns
    finders = (patterns.nominalizations, patterns.legalese, patterns.wordy, patterns.complex_words)
    for finder in finders:
        for spot in _spots(finder, sentence, passage):
            old = sentence.text[spot.start : spot.end].lower()
            if finder is patterns.nominalizations and _loses_an_adjective(sentence, spot):
                continue
            if any(spot.plainer[:2]) and len(old) > _LONGEST_EASY_WORD and not _is_alike(old, spot):
                is_slight = (finder is patterns.nominalizations and spot.mild) or (
                    finder is patterns.complex_words
                    and passage.pack.lexicon.frequency(old) >= _FAMILIAR[passage.settings.register]
                )
                kind = Kind.SLIGHT if is_slight else Kind.WORD
                yield plainer_words(sentence, spot.start, spot.end, spot.plainer, kind)


def _loses_an_adjective(sentence: Sentence, spot: Spot) -> bool:
    """ "Give prime consideration to" says more than "consider"."""
    return any(token.pos == "ADJ" for token in tokens_in(sentence, spot.start, spot.end))


def _is_alike(words: str, spot: Spot) -> bool:
    """ "Set out" for "set forth", or half of a pair, makes no hard sentence easier."""
    old, new = words.split(), spot.plainer[0].lower().split() or [""]
    return old[0] == new[0] and (len(old) == len(new) or (len(old), len(new)) == (3, 1))


def _hardest_words(sentence: Sentence, passage: Passage) -> list[Cause]:
    """For a sentence with no other note, though no table has plainer words for these."""
    frequency, is_free = passage.pack.lexicon.frequency, passage.pack.patterns.grammar.swappable
    hard = set(hard_words(sentence, passage.settings))
    tokens = [
        token
        for token in sentence.tokens
        if token.text in hard and is_free(sentence, token)
        if frequency(token.lemma) < _RARE[passage.settings.register]
    ]
    rarest = sorted(
        {token.lower: token for token in tokens[::-1]}.values(),
        key=lambda token: frequency(token.lemma),
    )
    if len(rarest) < 2:  # A lone rare word is most often a term of the trade.
        return []
    named = " and ".join(f'"{token.text}"' for token in rarest[:2])
    advice = f"Find plainer words for {named}, or explain them."
    return [Cause(Kind.WORD, rarest[0].start, rarest[0].end, advice)]
