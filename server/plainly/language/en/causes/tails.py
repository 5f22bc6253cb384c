"""Tells closing words from an aside after which the sentence goes on."""

from itertools import pairwise

from plainly.language.en.lists.runs import FINITE
from plainly.language.lists import Tokens, outermost
from plainly.language.sentence import Sentence, Token


def runs_to_the_end(sentence: Sentence, first: Token) -> bool:
    own = outermost(sentence.tokens[first.i :])
    if first.lower in ("including", "such") and _has_a_loose_verb(own[2:]):
        return False
    for before, token in pairwise(own[2:]):
        is_verb = token.tag in FINITE
        if before.text == ";" or (is_verb and before.pos == "CCONJ" and token.head < first.i):
            return False
        goes_on = (
            is_verb or token.tag == "TO" or token.pos in ("ADP", "SCONJ") or token.lower == "as"
        )
        # The parser hangs the later items of a list on any noun, so they are no sign.
        is_outside = token.head < first.i - 1 and token.pos not in ("CCONJ", "NOUN", "ADJ", "PROPN")
        if before.text in (",", "—", "–", "--") and (goes_on or is_outside):
            return False
    return True


def _has_a_loose_verb(examples: Tokens) -> bool:
    """One that no clause among the examples owns: "A, including B shall be signed"."""
    for token in examples:
        if token.tag[0] == "W" or token.pos in ("SCONJ", "PRON") or token.lower in ("that", "as"):
            return False
        if token.tag == "MD" or token.lower in ("is", "are"):
            return True
    return False
