"""Tells closing words from an aside after which the sentence goes on."""

from itertools import pairwise

from plainly.language.en.lists.runs import FINITE
from plainly.language.lists import outermost
from plainly.language.sentence import Sentence, Token


def runs_to_the_end(sentence: Sentence, first: Token) -> bool:
    own = outermost(sentence.tokens[first.i :])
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
