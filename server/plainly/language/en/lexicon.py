"""English words."""

from plainly.language.en.indices import INDICES, flesch_kincaid
from plainly.language.en.syllables import syllables
from plainly.language.frequencies import zipf
from plainly.language.lexicon import Connective, Lexicon, Relations

_BASIC = 4.0  # Ten times in a million words: the commonest 7,000 word forms or so.

_CONNECTIVES = {
    Connective.CONTRASTIVE: "but, although, though, however, whereas, nevertheless, nonetheless, "
    "instead, otherwise, despite, conversely, in contrast, by contrast, on the other hand",
    Connective.EXPLANATORY: "because, since, therefore, thus, hence, consequently, accordingly, "
    "thereby, namely, i.e., so that, as a result, in other words, for this reason, due to",
    Connective.AMPLIFYING: "moreover, furthermore, additionally, also, besides, likewise, "
    "similarly, indeed, in addition, in fact, as well",
    Connective.TEMPORAL: "when, whenever, while, after, afterwards, before, then, until, once, "
    "meanwhile, finally, subsequently, as soon as",
    Connective.ILLUSTRATIVE: "for example, for instance, such as, e.g., including, in particular",
}
_TOPICAL_NOUNS = """accordance act administration agency agreement amendment applicant authority
    authorization claim clause compliance consent contract court creditor disclosure eligibility
    entity exemption jurisdiction law legislation liability licence license notice obligation
    paragraph party penalty policy proceeding provision recipient regulation requirement statute
    subsection tax termination violation waiver warranty"""


def frequency(word: str) -> float:
    return zipf(word, "en")


def is_basic(word: str) -> bool:
    return frequency(word) >= _BASIC


LEXICON = Lexicon(
    syllables=syllables,
    frequency=frequency,
    is_basic=is_basic,
    indices=INDICES,
    grade=flesch_kincaid,
    connectives={kind: tuple(phrases.split(", ")) for kind, phrases in _CONNECTIVES.items()},
    relations=Relations(
        subjects=frozenset({"nsubj", "nsubjpass", "csubj", "csubjpass"}),
        subordinate=frozenset({"advcl", "ccomp", "acl", "relcl"}),
        embedded=frozenset({"csubj", "csubjpass", "ccomp", "xcomp", "acl", "relcl"}),
    ),
    modals=frozenset("can could may might must ought shall should will would".split()),
    anaphors=frozenset("it its they them their this that these those he him his she her".split()),
    topical_nouns=frozenset(_TOPICAL_NOUNS.split()),
    nominal_endings=("tion", "sion", "ment", "ance", "ence", "ysis"),
)
