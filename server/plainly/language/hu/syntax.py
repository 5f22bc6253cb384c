"""Hungarian changes to the shape of a sentence, in the few forms that are sure with no parse."""

import re
from collections.abc import Iterator

from plainly.language.change import Change
from plainly.language.hu.endings import ARTICLES
from plainly.language.hu.passives import passives
from plainly.language.patterns import Passive
from plainly.language.sentence import Sentence, Token
from plainly.markup.document import Edit
from plainly.operations import Operation
from plainly.settings import Settings

# Subjects, each with its accusative.
_OBJECTS = """adat adatot, adatok adatokat, adó adót, adószám adószámot, bejelentés bejelentést,
    bevallás bevallást, bírság bírságot, díj díjat, dokumentum dokumentumot, döntés döntést,
    eljárás eljárást, engedély engedélyt, értesítés értesítést, fájl fájlt, határozat határozatot,
    igazolás igazolást, illeték illetéket, irat iratot, iratok iratokat, jelszó jelszót,
    kérelem kérelmet, kérelmek kérelmeket, levél levelet, nyilatkozat nyilatkozatot,
    összeg összeget, pályázat pályázatot, rendelet rendeletet, számla számlát, számlák számlákat,
    szerződés szerződést, támogatás támogatást, termék terméket, végzés végzést"""
# The prefix, and "they do it" and "they did it" without it.
_ACTIONS = """átadásra át adják adták, átutalásra át utalják utalták, benyújtásra be nyújtják
    nyújtották, elbírálásra el bírálják bírálták, elfogadásra el fogadják fogadták,
    elutasításra el utasítják utasították, ellenőrzésre - ellenőrzik ellenőrizték,
    feldolgozásra fel dolgozzák dolgozták, felfüggesztésre fel függesztik függesztették,
    jóváhagyásra jóvá hagyják hagyták, kézbesítésre - kézbesítik kézbesítették,
    kiadásra ki adják adták, kiállításra ki állítják állították, kifizetésre ki fizetik fizették,
    kiküldésre ki küldik küldték, kiszabásra ki szabják szabták, közzétételre közzé teszik tették,
    levonásra le vonják vonták, megállapításra meg állapítják állapították,
    megküldésre meg küldik küldték, megszüntetésre meg szüntetik szüntették,
    módosításra - módosítják módosították, postázásra - postázzák postázták,
    rögzítésre - rögzítik rögzítették, tárolásra - tárolják tárolták, törlésre - törlik törölték,
    visszautalásra vissza utalják utalták, visszavonásra vissza vonják vonták"""
_ACCUSATIVES = dict(map(str.split, _OBJECTS.split(",")))
_VERBS = {noun: forms for noun, *forms in map(str.split, _ACTIONS.split(","))}
_TENSES = {"kerül": 1, "kerülnek": 1, "került": 2, "kerültek": 2}
_CLAUSE_ENDS = frozenset(".;!?")

_LINKS = frozenset({"azonban", "ugyanakkor", "viszont", "ezért", "emiatt", "emellett"})
# Any of these may reach over both halves of a sentence.
_SUBORDINATOR = re.compile(
    r"ha|hogy|mert|mivel|bár|habár|noha|ugyan|mint|míg|miután|mielőtt|akkor|esetén|esetben"
    r"|szerint|a?mely\w*|a(?:ki|mi|hol|hogy|mennyi)\w*|[(:•]"
)
_SHORTEST_PART = 7


def active_forms(sentence: Sentence, passive: Passive) -> Iterator[Change]:
    """ "A kérelem elutasításra került" is "a kérelmet elutasították"."""
    first, last = sorted((passive.auxiliary, passive.verb))
    tense, forms = _TENSES.get(passive.auxiliary.lower), _VERBS.get(passive.verb.lower)
    is_negated = (
        first == passive.auxiliary and first.i and sentence.tokens[first.i - 1].lower == "nem"
    )
    subject = _subject_before(sentence, first.i - bool(is_negated))
    if not (tense and forms and subject and last.i == first.i + 1) or passive.doer:
        return
    # A second clause may share the subject, which is about to become an object.
    if (after := sentence.at(last.i + 1)) and after.text not in _CLAUSE_ENDS:
        return
    prefix, verb = forms[0].strip("-"), forms[tense]
    if first == passive.auxiliary and not is_negated:
        return
    # After "nem", the prefix goes behind its verb.
    words = f"{verb} {prefix}".strip() if is_negated else prefix + verb
    edits = (
        Edit(subject.start, subject.end, _ACCUSATIVES[subject.text]),
        Edit(first.start, last.end, words),
    )
    yield Change(edits, Operation.PROX, f'Replace with "{words}"', "active")


def _subject_before(sentence: Sentence, i: int) -> Token | None:
    article, noun, earlier = sentence.at(i - 2), sentence.at(i - 1), sentence.at(i - 3)
    if article is None or noun is None or article.lower not in ARTICLES:
        return None
    opens_clause = earlier is None or earlier.lower in (
        "akkor",
        "esetben",
        "esetén",
        "ezért",
        "hogy",
    )
    return noun if opens_clause and noun.text in _ACCUSATIVES else None


def actives(sentence: Sentence, settings: Settings) -> Iterator[Change]:
    return (change for each in passives(sentence) for change in active_forms(sentence, each))


def splits(sentence: Sentence, settings: Settings) -> Iterator[Change]:
    """Before a word such as "ugyanakkor", where it opens a clause with a subject of its own."""
    tokens = sentence.tokens
    for mark in tokens[:-_SHORTEST_PART]:
        if _SUBORDINATOR.fullmatch(mark.lower):
            return
        link, article = tokens[mark.i + 1 : mark.i + 3]
        if mark.text in ",;" and link.text in _LINKS and article.lower in ARTICLES:
            if mark.i >= _SHORTEST_PART and not sentence.is_verbatim(mark.start, link.end):
                edit = Edit(mark.start, link.start + 1, f". {link.text[0].upper()}")
                yield Change((edit,), Operation.SPLIT, "Split this sentence", "split-joined")
