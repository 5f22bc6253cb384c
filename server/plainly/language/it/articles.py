"""Italian articles, and the prepositions that fuse with them."""

import re

_STEMS = {"a": "a", "da": "da", "di": "de", "in": "ne", "su": "su"}
_FUSED = {"il": "l", "lo": "llo", "la": "lla", "l'": "ll'", "i": "i", "gli": "gli", "le": "lle"}
DEFINITE = frozenset(_FUSED)
_VOWEL = re.compile(r"h?[aeiouàèéìòù]")
_IMPURE = re.compile(r"s[^aeiouàèéìòù]|[xyz]|gn|p[ns]|i[aeou]")


def fused(preposition: str, article: str) -> str:
    """ "Su" and "il" give "sul". Either may be empty."""
    if article and preposition in _STEMS:
        return _STEMS[preposition] + _FUSED[article]
    return f"{preposition} {article}".strip()


# Each form, as its preposition and its article.
PREPOSITIONS = {"ad": ("a", "")} | {
    fused(preposition, article): (preposition, article)
    for preposition in _STEMS
    for article in ("", *_FUSED)
}


def starts_with_vowel(word: str) -> bool:
    return bool(_VOWEL.match(word.lower())) and not _IMPURE.match(word.lower())


def definite(word: str, is_feminine: bool, is_plural: bool) -> str:
    is_vowel, is_impure = starts_with_vowel(word), bool(_IMPURE.match(word.lower()))
    if is_plural:
        return "le" if is_feminine else "gli" if is_vowel or is_impure else "i"
    return "l'" if is_vowel else "la" if is_feminine else "lo" if is_impure else "il"


def indefinite(word: str, is_feminine: bool) -> str:
    if is_feminine:
        return "un'" if starts_with_vowel(word) else "una"
    return "uno" if _IMPURE.match(word.lower()) else "un"


def apostrophe_like(words: str, text: str) -> str:
    """The words with the kind of apostrophe that the writer's text has."""
    return words.replace("'", "’") if "’" in text else words
