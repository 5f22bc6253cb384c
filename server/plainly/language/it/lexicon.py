"""Italian words."""

import re

from plainly.language.frequencies import zipf
from plainly.language.it import difficulty, indices
from plainly.language.lexicon import Connective, Lexicon

_BASIC = 4.0  # Ten times in a million words.
# "I" and "u" glide into a vowel beside them. The other vowels each make a syllable.
_NUCLEUS = re.compile(r"[iu]*[aeoàèéìíòóùú][iu]?(?![aeoàèéòó])|[iu]*[aeoàèéìíòóùú]|[iuy]+")
# Here the stress falls on the "i" or the "u", which then glides into nothing.
_HIATUS = re.compile(
    r"^(?:[mtsvz][iu][aeo]|d[iu]e?o|due|bue)$|(?:log|graf|nom|anz|farmac)i[ae]$"
    r"|[^qgi]u[aeo](?:l|[zt]i|r[ei]|t[aeio]$|n[zt])|^ri[aeu]|^paur"
)

_CONNECTIVES = {
    Connective.CONTRASTIVE: "ma, però, tuttavia, invece, anzi, bensì, sebbene, benché, nonostante, "
    "eppure, altrimenti, malgrado, al contrario, anche se",
    Connective.EXPLANATORY: "perché, poiché, siccome, quindi, dunque, perciò, pertanto, infatti, "
    "cioè, ossia, affinché, in quanto, dato che, di conseguenza",
    Connective.AMPLIFYING: "inoltre, anche, altresì, nonché, pure, peraltro, parimenti, in più, "
    "in aggiunta",
    Connective.TEMPORAL: "quando, mentre, dopo, poi, finché, appena, infine, intanto, "
    "successivamente, prima di, prima che, in seguito",
    Connective.ILLUSTRATIVE: "ad esempio, per esempio, es., in particolare, tra cui, "
    "a titolo esemplificativo",
}
_TOPICAL_NOUNS = """adempimento amministrazione appalto articolo atto autorizzazione bando comma
    concessione contratto decreto delibera deliberazione determinazione disposizione ente imposta
    istanza legge norma normativa obbligo ordinanza procedimento protocollo provvedimento
    regolamento requisito ricorso sanzione tributo"""
_ANAPHORS = "esso essa essi esse egli ella lui lei loro ciò questo questa questi queste costui ne"


def syllables(word: str) -> int:
    """Spelling does not show stress, so some words such as "follia" come out one short."""
    word = word.lower()
    return len(_NUCLEUS.findall(word)) + bool(_HIATUS.search(word))


def frequency(word: str) -> float:
    return zipf(word, "it")


def is_basic(word: str) -> bool:
    return frequency(word) >= _BASIC


LEXICON = Lexicon(
    syllables=syllables,
    frequency=frequency,
    is_basic=is_basic,
    indices=(*indices.INDICES, *difficulty.INDICES),
    grade=indices.grade,
    further_counts=lambda s: indices.further_counts(s) | difficulty.further_counts(s),
    connectives={kind: tuple(phrases.split(", ")) for kind, phrases in _CONNECTIVES.items()},
    modals=frozenset({"dovere", "potere", "volere"}),
    anaphors=frozenset(_ANAPHORS.split()),
    topical_nouns=frozenset(_TOPICAL_NOUNS.split()),
    nominal_endings=("zione", "sione", "mento", "anza", "enza", "aggio"),
)
