"""Hard words and phrases, each with plainer ones to try, and passives that weigh."""

import re
from collections.abc import Iterator
from functools import cache
from itertools import pairwise
from pathlib import Path

from plainly.language.causes import Cause, Kind, excerpt, plainer_words, tokens_in
from plainly.language.en.finders.burdens import is_burden
from plainly.language.en.inflection import base_of_participle, inflect
from plainly.language.en.lexicon import LEXICON
from plainly.language.en.passives import passives
from plainly.language.en.syntax import clauses
from plainly.language.en.words.duties import PARTIES, gives_duty, gives_result
from plainly.language.en.words.grammar import GRAMMAR
from plainly.language.en.words.hidden_verbs import table
from plainly.language.phrases import PhraseTable
from plainly.language.sentence import Sentence, Token
from plainly.language.vocabulary import is_fixed
from plainly.settings import Register, Settings

_LONGEST_DOER = 12  # In tokens. A longer one would make a heavy subject.
_PHRASES = PhraseTable(Path(__file__).with_name("phrases.txt"), "swap", GRAMMAR)
_MODALS = ("must", "shall", "should", "may", "can")
# The text or nature does these, so there is nobody to name.
_NO_DOER = frozenset(
    """affect base cause consider construe deem expect find generate interpret limit lose measure
    presume read require see treat""".split()
)
_BEFORE_GERUND = frozenset("after before by for in on through upon without".split())
# Nouns that also name a result, so that a fix may not recast them.
_ACTIONS = dict(
    pair.split(":")
    for pair in """collection:collect consideration:consider delivery:deliver development:develop
    disclosure:disclose implementation:implement issuance:issue management:manage
    negotiation:negotiate placement:place receipt:receive
    selection:select termination:end""".split()
)
# Latin, and its like. The tokenizer cuts these in several ways, so no phrase table can hold them.
_LATIN = {
    "e.g.": ["for example"],
    "i.e.": ["that is"],
    "etc.": ["and so on"],
    "via": ["through", "by"],
    "and/or": ["or", "… or both"],
    "bona fide": ["real", "in good faith"],
    "pro rata": ["in proportion"],
    "herein": ["in this document"],
    "whereby": ["by which", "in which"],
    "wherein": ["in which"],
}
_LATIN_WORD = re.compile(rf"(?<![^\s(])(?:{'|'.join(map(re.escape, _LATIN))})(?![\w/-])")


@cache
def _hints() -> dict[tuple[str, str], tuple[list[str], bool]]:
    """By part of speech and lemma: the plainer words, and whether the swap is mild."""
    hints, pos, mild = {}, "", ""
    for line in Path(__file__).with_name("hints.txt").read_text(encoding="utf-8").splitlines():
        if line.startswith("["):
            pos, _, mild = line.strip("[]").partition(" ")
        elif line and not line.startswith("#"):
            lemma, _, plainer = line.partition(": ")
            hints[pos, lemma] = plainer.split(", "), bool(mild)
    return hints


def stock_phrases(sentence: Sentence, settings: Settings) -> Iterator[Cause]:
    for spot in _PHRASES.find(sentence, settings):
        kind = Kind.SLIGHT if spot.mild else Kind.WORD
        yield plainer_words(sentence, spot.start, spot.end, spot.plainer, kind)
    for token in sentence.tokens:  # One short word does little, so it is for want of another note.
        if token.text == "shall" and not sentence.is_verbatim(token.start, token.end):
            if plainer := _for_shall(sentence, token):
                yield plainer_words(sentence, token.start, token.end, plainer, Kind.MINOR)


def _for_shall(sentence: Sentence, shall: Token) -> list[str]:
    verb = sentence.head(shall)
    if gives_result(sentence, shall):
        return ["will"]
    if gives_duty(sentence, shall):
        return ["must"]
    # In a condition or a denial, neither word may fit.
    is_denied = any(token.lower in clauses.NEGATIONS for token in sentence.tokens[: verb.i])
    return [] if verb.dep in ("advcl", "relcl") or is_denied else ["must", "will"]


def latin(sentence: Sentence, settings: Settings) -> Iterator[Cause]:
    for found in _LATIN_WORD.finditer(sentence.text):
        tokens = tokens_in(sentence, *found.span())
        if not is_fixed(sentence, tokens[0], tokens[-1], settings):
            yield plainer_words(sentence, *found.span(), _LATIN[found[0]], Kind.SLIGHT)


def hard_words(sentence: Sentence, settings: Settings) -> Iterator[Cause]:
    """The rarest first."""
    known = {
        token.lemma: token
        for token in sentence.tokens[::-1]
        if (token.pos, token.lemma) in _hints()
    }
    for token in sorted(known.values(), key=lambda token: LEXICON.frequency(token.lemma)):
        if _is_free(sentence, token, settings):
            plainer, is_mild = _hints()[token.pos, token.lemma]
            forms = [_inflected(each, token) for each in plainer]
            kind = Kind.SLIGHT if is_mild and settings.register is Register.PLAIN else Kind.WORD
            yield plainer_words(sentence, token.start, token.end, forms, kind)


def _is_free(sentence: Sentence, token: Token, settings: Settings) -> bool:
    """It is no part of a name, nor of the term that the sentence defines."""
    is_defined = sentence.root.lower == "means" and token.i < sentence.root.i
    is_swappable = GRAMMAR.swappable(sentence, token) and not is_defined
    return is_swappable and not is_fixed(sentence, token, token, settings)


def _inflected(words: str, like: Token) -> str:
    first, space, rest = words.partition(" ")
    if like.pos == "VERB" or (like.tag == "NNS" and not rest and not first.endswith(("ing", "s"))):
        first = inflect(first, like.tag if like.pos == "VERB" else "VBZ")
    return first + space + rest


def hidden_verbs(sentence: Sentence, settings: Settings) -> Iterator[Cause]:
    """ "By the removal of", also where no fix can recast the words around it."""
    for noun, following in pairwise(sentence.tokens):
        hidden = table().get(noun.lower)
        verb = hidden.verb if hidden and hidden.names_action else _ACTIONS.get(noun.lower)
        if not verb or following.lower != "of" or noun.dep != "pobj" or noun.head > noun.i:
            continue
        link, *article = sentence.tokens[noun.head : noun.i]
        is_bare = [each.lower for each in article] in ([], ["the"])
        if link.lower in _BEFORE_GERUND and is_bare and not sentence.child(noun, "conj"):
            if _is_free(sentence, noun, settings):
                plainer = [f"{link.lower} {inflect(verb, 'VBG')}"]
                yield plainer_words(sentence, link.start, following.end, plainer, Kind.SLIGHT)


def _is_a_party(doer: Token) -> bool:
    return (doer.pos == "PROPN" and doer.text.isalpha()) or doer.lemma in PARTIES


def passive_verbs(sentence: Sentence) -> Iterator[Cause]:
    for passive in passives(sentence):
        verb, doer = passive.verb, passive.doer
        first = min([passive.auxiliary, *clauses.auxiliaries(sentence, verb)])
        words = excerpt(sentence, first.start, verb.end, most=5)
        base = base_of_participle(verb.lower, verb.lemma)
        if not base or first.tag == "TO":
            continue
        if doer:
            whole = sentence.subtree(doer)
            is_actor = is_burden(sentence, passive) or _is_a_party(doer)
            if not is_actor or len(whole) > _LONGEST_DOER:
                continue
            name = excerpt(sentence, whole[0].start, whole[-1].end, most=6)
            advice = f'Make {words} active: start with {name}, and use the verb "{base}".'
            is_paired = verb.dep == "conj" or sentence.child(verb, "conj")  # Both must then change.
            yield Cause(
                Kind.SLIGHT if is_paired else Kind.WORDING, first.start, verb.end, advice, "active"
            )
        elif verb.dep == "ROOT" and first.lower in _MODALS and base not in _NO_DOER:
            if gives_result(sentence, first):
                continue
            denial = " not" if sentence.child(verb, "neg") else ""
            active = f"{first.text}{denial} {base}".replace("can not", "cannot")
            advice = f'{words} hides who acts. Name them first, and go on with "{active}…".'
            yield Cause(Kind.SLIGHT, first.start, verb.end, advice, "no doer")
