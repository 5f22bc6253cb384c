"""Counts syllables."""

import re


def syllables(word: str) -> int:
    return max(1, len(re.findall("[aeiouy]+", word.lower().removesuffix("e"))))
