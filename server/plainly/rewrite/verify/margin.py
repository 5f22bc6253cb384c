"""The most risk at which plainly trusts a rewrite of its own.

A search keeps whatever the verifier misses, so its texts must pass by more than a person's.
"""

from math import sqrt

from plainly.language.hunks import hunks, words_of
from plainly.language.pack import pack_for
from plainly.language.sentence import Sentence
from plainly.rewrite.rewrite import Doubt
from plainly.rewrite.verify.exact import gone
from plainly.rewrite.verify.verifier import TRUSTED_RISK
from plainly.settings import Register

# For a rewrite with no new word. At the same risk, judges find more faults where more words are
# new, and fewer in a split, whose new words are mostly a stock opener.
_REWORDED, _SPLIT = 0.13, 0.22
_UNREAD_REWORDED, _UNREAD_SPLIT = 0.09, 0.17  # For an edit that goes in with nobody to look at it.


def most_risk(
    source: Sentence, text: str, is_split: bool, register: Register, unread: bool = False
) -> float:
    if register is not Register.PLAIN:
        return TRUSTED_RISK
    if takes_liberty(source, text) or (unread and hazards(source, text)):
        return 0
    reworded, split = (_UNREAD_REWORDED, _UNREAD_SPLIT) if unread else (_REWORDED, _SPLIT)
    new_words = sum(word.isalpha() for each in hunks(source.text, text) for word in each.new)
    return (split if is_split else reworded) / sqrt(1 + new_words)


def hazards(source: Sentence, text: str) -> list[Doubt]:
    """The changed words that have two readings."""
    found = pack_for(source.language).meaning.hazards(source, list(hunks(source.text, text)))
    return [gone(source.text, (each.start, each.end)) for each in found]


def takes_liberty(source: Sentence, text: str) -> bool:
    """The verifier often misses these: a new "may" or "must", and an aside out of its brackets."""
    pack = pack_for(source.language)
    old, new = set(words_of(source.text)), set(words_of(text))
    return text.count("(") < source.text.count("(") or any(
        force.markers & new & pack.lexicon.modals and not old & (force.markers | force.paraphrases)
        for force in pack.meaning.forces
    )
