"""Italian changes to the shape of a sentence: the active voice, splits, and asides to move out."""

import re
from collections.abc import Iterator

from plainly.language.asides import aside_between, bracketed_asides
from plainly.language.change import Change
from plainly.language.it.articles import PREPOSITIONS, apostrophe_like
from plainly.language.it.conjugation import paradigm, slot_of
from plainly.language.it.contexts import COORDINATORS
from plainly.language.it.passives import passives
from plainly.language.patterns import Passive, Spot
from plainly.language.sentence import Sentence, Token
from plainly.language.splice import capitalised
from plainly.language.universal import SUBJECTS, tensed_word
from plainly.markup.document import Edit
from plainly.operations import Operation
from plainly.settings import Settings

_ARTICLES = frozenset("il lo la l' i gli le questo questa questi queste tale tali".split())
# Their scope or their owner would change when the two phrases change places.
_SCOPED = frozenset(
    "non solo soltanto anche ogni ciascuno nessuno tutto suo loro proprio stesso medesimo".split()
)
_LINKS = frozenset({"ma", "tuttavia", "pertanto", "quindi", "infatti", "inoltre", "perciò"})
_LONGEST_PHRASE = 12
_SHORTEST_PART = 6
_ITEM = re.compile(r"[:•]|(?:^|\s)\w\)")


def active_forms(sentence: Sentence, passive: Passive) -> Iterator[Change]:
    """Only for a whole sentence of the form "subject, verb, doer"."""
    verb, doer, tokens = passive.verb, passive.doer, sentence.tokens
    subject = sentence.child(verb, *SUBJECTS)
    if doer is None or subject is None or verb != sentence.root or tokens[-1].text != ".":
        return
    auxiliaries = sorted(sentence.children(verb, "aux", "aux:pass"))
    patient, agent = sentence.subtree(subject), sentence.subtree(doer)
    if [*patient, *auxiliaries, verb, *agent] != list(tokens[:-1]):
        return
    if patient[0].lower not in _ARTICLES or agent[0].lemma != "da" or doer.i != agent[1].i:
        return
    if not all(map(_is_simple, (patient, agent))):
        return
    article = apostrophe_like(PREPOSITIONS[agent[0].lower][1], agent[0].text)
    form = _active_verb(auxiliaries, verb, _number(agent[0], doer))
    if form is None:
        return
    new_subject = capitalised(article + sentence.text[agent[0].end : agent[-1].end])
    new_object = sentence.between(patient[0], patient[-1])
    text = f"{new_subject} {form} {new_object[0].lower()}{new_object[1:]}"
    edit = Edit(0, agent[-1].end, text)
    yield Change((edit,), Operation.PROX, "Put the doer first", "active")


def _is_simple(phrase: list[Token]) -> bool:
    return len(phrase) <= _LONGEST_PHRASE and not any(
        token.is_punctuation
        or token.pos in ("VERB", "AUX", "PRON")
        or token.lower in COORDINATORS
        or token.lemma in _SCOPED
        for token in phrase
    )


def _number(preposition: Token, doer: Token) -> str | None:
    article = PREPOSITIONS[preposition.lower][1]
    if not article or doer.pos not in ("NOUN", "PROPN"):
        return None
    return "many" if article in ("i", "gli", "le") else "one"


def _active_verb(auxiliaries: list[Token], verb: Token, number: str | None) -> str | None:
    forms = paradigm(verb.lemma)
    if number is None or not auxiliaries or not (slot_of(verb) or "").startswith("participle"):
        return None
    tense = (slot_of(auxiliaries[0]) or "").partition(" ")[0]
    if tense not in ("present", "imperfect", "future", "conditional"):
        return None
    slot = f"{tense} {number}"
    match [each.lemma for each in auxiliaries]:
        case ["venire"]:
            return forms[slot]
        case ["essere"]:
            # "È firmato" may tell of a result, which "firma" does not.
            return forms[slot] if tense == "future" else None
        case ["essere", "essere"]:
            return f"{paradigm('avere')[slot]} {forms['participle o']}"
        case ["andare"]:
            return f"{paradigm('dovere')[slot]} {forms['infinitive']}"
        case ["dovere" | "potere" as modal, "essere" | "venire"]:
            return f"{paradigm(modal)[slot]} {forms['infinitive']}"
    return None


def actives(sentence: Sentence, settings: Settings) -> Iterator[Change]:
    return (change for each in passives(sentence) for change in active_forms(sentence, each))


def splits(sentence: Sentence, settings: Settings) -> Iterator[Change]:
    """Between two main clauses, at a semicolon or before a word such as "tuttavia"."""
    root, tokens = sentence.root, sentence.tokens
    first_verb = tensed_word(sentence, root)
    if first_verb is None or _ITEM.search(sentence.text) or not sentence.text[0].isupper():
        return
    for head in sentence.children(root, "conj", "parataxis"):
        verb, clause = tensed_word(sentence, head), sentence.subtree(head)
        start = next(token for token in clause if not token.is_punctuation)
        mark = tokens[start.i - 1]
        if verb is None or "Mood=Sub" in verb.morph or mark.i < root.i or not start.text.islower():
            continue
        if mark.text == ";":
            is_free = start.pos not in ("CCONJ", "SCONJ") and start.lower != "che"
        else:
            is_free = mark.text == "," and start.lower in _LINKS and _is_unscoped(tokens[: mark.i])
        sizes = (mark.i, len(tokens) - start.i)
        before = sentence.text[: mark.start]
        is_outside = before.count("(") == before.count(")")
        if is_free and is_outside and min(sizes) >= _SHORTEST_PART:
            if not sentence.is_verbatim(mark.start, start.end):
                edit = Edit(mark.start, start.start + 1, f". {start.text[0].upper()}")
                yield Change((edit,), Operation.SPLIT, "Split this sentence", "split-joined")


def _is_unscoped(before: tuple[Token, ...]) -> bool:
    """A condition, a "che" or a "non" may reach over both clauses."""
    return not any(t.pos == "SCONJ" or t.lower in ("non", "che", "cui", "caso") for t in before)


def asides(sentence: Sentence, settings: Settings) -> Iterator[Spot]:
    """Also words between commas that part the subject from its verb."""
    found = list(bracketed_asides(sentence, settings))
    root = sentence.root
    subject, verb = sentence.child(root, *SUBJECTS), tensed_word(sentence, root)
    between = sentence.tokens[subject.i + 1 : verb.i] if subject and verb else ()
    commas = [token for token in between if token.text == ","]
    # The second comma stands at the verb, or at the "non" or the pronoun before it.
    if len(commas) > 1 and between[-1].i - commas[-1].i <= 1 and not found:
        opener = sentence.tokens[commas[0].i + 1]
        is_list = sentence.head(commas[0]).dep == "conj" or opener.pos in ("DET", "NOUN", "PROPN")
        if not is_list and (spot := aside_between(sentence, commas[0], commas[-1])):
            found.append(spot)
    return iter(found)
