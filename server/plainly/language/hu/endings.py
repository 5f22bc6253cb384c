"""Hungarian suffixes and articles."""

import re
from collections.abc import Iterator

VOWELS = "aáeéiíoóöőuúüű"
ARTICLES = ("a", "az")
_CASES = """t at et ot öt nak nek ban ben ba be ból ből ra re ról ről n on en ön hoz hez höz nál nél
    tól től val vel ig ért ként kor ul ül i"""
_OWNERS = "k ak ek ok ök a e ja je ai ei jai jei i uk ük juk jük aik eik unk ünk"
_VERBAL = """ni nia nie niuk niük hat het hatja heti hatják hetik ható hető ja ják ik ott ett ött
    otta ette tak tek ták ték ó ő va ve andó endő ás és"""
_LAYERS = [frozenset(endings.split()) for endings in (_CASES, _OWNERS, _VERBAL)]
_LONGEST_ENDING = 6
_SHORTEST_STEM = 3
_DOUBLED = re.compile(r"(\w)\1([sy]?|z)[ae]l$")  # "-val" takes on the sound before it.


def stems(word: str) -> set[str]:
    """The word, and all that it may be with its case, owner and verb endings taken off."""
    found = {word, _DOUBLED.sub(r"\1\2", word)}
    for endings in _LAYERS:
        found |= {stem for each in found for stem in _without(each, endings)}
    return found


def _without(word: str, endings: frozenset[str]) -> Iterator[str]:
    for length in range(1, min(_LONGEST_ENDING, len(word) - _SHORTEST_STEM) + 1):
        if word[-length:] in endings:
            stem = word[:-length]
            # A final "a" or "e" grows long before an ending: "számla", "számlát".
            yield stem[:-1] + {"á": "a", "é": "e"}.get(stem[-1], stem[-1])


def article_for(word: str) -> str:
    return "az" if word[0].lower() in VOWELS else "a"
