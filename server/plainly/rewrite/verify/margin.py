"""The most risk at which plainly trusts a rewrite of its own.

A search keeps whatever the verifier misses, so its texts must pass by more than a person's.
"""

from math import sqrt

from plainly.language.hunks import hunks, words_of
from plainly.language.pack import pack_for
from plainly.rewrite.verify.verifier import TRUSTED_RISK
from plainly.settings import Register, Settings

# For a rewrite with no new word. At the same risk, judges find more faults where more words are
# new, and fewer in a split, whose new words are mostly a stock opener.
_REWORDED, _SPLIT = 0.13, 0.22


def most_risk(source: str, text: str, is_split: bool, settings: Settings) -> float:
    if settings.register is not Register.PLAIN:
        return TRUSTED_RISK
    if takes_liberty(source, text, settings.language):
        return 0
    new_words = sum(word.isalpha() for each in hunks(source, text) for word in each.new)
    return (_SPLIT if is_split else _REWORDED) / sqrt(1 + new_words)


def takes_liberty(source: str, text: str, language: str) -> bool:
    """The verifier often misses these: a new "may" or "must", and an aside out of its brackets."""
    pack = pack_for(language)
    old, new = set(words_of(source)), set(words_of(text))
    return text.count("(") < source.count("(") or any(
        force.markers & new & pack.lexicon.modals and not old & (force.markers | force.paraphrases)
        for force in pack.meaning.forces
    )
