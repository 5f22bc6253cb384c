"""Finds the periphrastic passive: "kerül" with a deverbal noun in -ra or -re."""

import re

from plainly.language.hu.grammar import clause_around
from plainly.language.patterns import Passive
from plainly.language.sentence import Sentence, Token

KERUL = re.compile(
    r"kerül(?:nek|t|tek|ne|nének|ni|nie|niük|jön|jenek|ő|het(?:nek|ett|tek|ne)?|hessen(?:ek)?)?"
)
_DEVERBAL = re.compile(r"[\w-]{2,}(?:ásra|ésre)|\w*(?:tétel|vétel|vitel|hozatal)r[ae]")
# These end alike but name places or things, which something can get onto.
_PLACES = frozenset(
    "állásra egymásra forrásra kevésre lakásra másra településre tételre ülésre bevételre".split()
)
_PLACE_ENDINGS = ("állomásra", "településre", "tanácsülésre", "gyűlésre")
# They may stand between the noun and the verb.
_BETWEEN = frozenset(
    """nem ne is sem kell kellett kellene fog fognak majd már még csak akkor ezért azonban viszont
    továbbá pedig tehát szintén ténylegesen -e""".split()
)


def passives(sentence: Sentence) -> list[Passive]:
    found = []
    for verb in sentence.tokens:
        if not verb.lower.startswith("kerül") or not KERUL.fullmatch(verb.lower):
            continue
        clause = clause_around(sentence, verb)
        # "Sor kerül valamire" is "something takes place".
        if any(token.lower == "sor" for token in clause):
            continue
        if noun := _noun_before(sentence, verb) or _noun_after(verb, clause):
            found.append(Passive(verb, noun, _doer(sentence, min(verb, noun)), is_stilted=True))
    return found


def is_deverbal(word: str) -> bool:
    """Whether a word in -ra or -re names an action."""
    return bool(_DEVERBAL.fullmatch(word)) and (
        word not in _PLACES and not word.endswith(_PLACE_ENDINGS)
    )


def _noun_before(sentence: Sentence, verb: Token) -> Token | None:
    for token in reversed(sentence.tokens[max(0, verb.i - 3) : verb.i]):
        if token.lower not in _BETWEEN:
            return token if _is_bare(sentence, token) else None
    return None


def _noun_after(verb: Token, clause: tuple[Token, ...]) -> Token | None:
    """With a focus or a "nem" before the verb, the noun follows it, and others may come first."""
    after = [token for token in clause if token.i > verb.i]
    # With a prefix, as in "kerül be", the verb has its own meaning.
    if verb.lower == "kerülő" or (
        after and after[0].lower in ("be", "ki", "át", "fel", "vissza", "el")
    ):
        return None
    for before, token in zip([verb, *after], after, strict=False):
        if token.lower in ("és", "vagy", "illetve"):
            break
        if is_deverbal(token.lower) and before.lower not in ("a", "az", "egy"):
            return (
                token if before is verb or token is after[-1] or before.lower in _BETWEEN else None
            )
    return None


def _is_bare(sentence: Sentence, noun: Token) -> bool:
    """With an article, the noun is a place: "a kiállításra került" went to the exhibition."""
    before = sentence.at(noun.i - 1)
    return is_deverbal(noun.lower) and not (before and before.lower in ("a", "egy"))


def _doer(sentence: Sentence, first: Token) -> Token | None:
    marker = sentence.at(first.i - 1)
    is_named = marker is not None and marker.lower in ("által", "részéről")
    return sentence.at(first.i - 2) if is_named else None
