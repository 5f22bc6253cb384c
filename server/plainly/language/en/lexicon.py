"""English words."""

from plainly.language.en.syllables import syllables
from plainly.language.lexicon import Lexicon


def frequency(word: str) -> float:
    from wordfreq import zipf_frequency

    return zipf_frequency(word, "en")


LEXICON = Lexicon(syllables, frequency)
