"""Rewrites that change two places at once, which a phrase table cannot say."""

from collections.abc import Iterator

from plainly.language.change import Change
from plainly.language.en.words.contexts import is_passive, is_sole
from plainly.language.en.words.grammar import GRAMMAR, inflect_like
from plainly.language.patterns import Spot
from plainly.language.sentence import Sentence, Token
from plainly.language.splice import splice
from plainly.language.vocabulary import is_fixed, swap_change
from plainly.markup.document import Edit
from plainly.operations import Operation
from plainly.settings import Settings

_MOST_WORDS_BETWEEN = 4
_AMOUNTS = frozenset("many several some two three four five".split())
# "There are cases that need it" says that they exist; "Cases need it" would not.
_ABSTRACT = frozenset("case reason situation thing time way".split())


def lets(sentence: Sentence, settings: Settings) -> Iterator[Change]:
    """ "Allows you to go" becomes "lets you go"."""
    for verb in sentence.tokens:
        if verb.lemma not in ("allow", "enable", "permit") or verb.pos != "VERB":
            continue
        to = _infinitive_after_object(sentence, verb)
        form = inflect_like(sentence, verb, "let")
        if not to or not form or is_passive(sentence, verb) or not is_sole(sentence, to):
            continue
        if is_fixed(sentence, verb, verb, settings) or sentence.is_verbatim(to.start, to.end):
            continue
        if GRAMMAR.swappable(sentence, verb) and (
            edits := splice(sentence, verb, verb, form, GRAMMAR)
        ):
            dropped = Edit(to.start, sentence.tokens[to.i + 1].start, "")
            yield swap_change((*edits, dropped), form, "minor-swap")


def there_openers(sentence: Sentence, settings: Settings) -> Iterator[Spot]:
    """ "There are many tools that do it" becomes "Many tools do it"."""
    tokens = sentence.tokens
    if len(tokens) < 7 or (tokens[0].lower, tokens[1].lower) != ("there", "are"):
        return
    noun = sentence.child(tokens[1], "attr")
    if tokens[2].lower not in _AMOUNTS or noun is None or noun.lemma in _ABSTRACT:
        return
    verb, that = sentence.child(noun, "relcl"), sentence.at(noun.i + 1)
    if not (verb and that and that.lower in ("that", "who", "which")):
        return
    if sentence.child(verb, "nsubj", "nsubjpass") != that or tokens[that.i + 1].pos not in (
        "VERB",
        "AUX",
    ):
        return
    if sentence.child(tokens[1], "conj", "advcl") or is_fixed(sentence, tokens[0], that, settings):
        return
    if edits := splice(sentence, tokens[0], tokens[1], "", GRAMMAR):
        dropped = Edit(that.start, tokens[that.i + 1].start, "")
        title = 'Start with the subject, not with "There are"'
        change = Change((*edits, dropped), Operation.DEL, title, "opener")
        yield Spot(0, tokens[1].end, changes=(change,))


def _infinitive_after_object(sentence: Sentence, verb: Token) -> Token | None:
    action = sentence.child(verb, "ccomp")
    to = action and sentence.child(action, "aux")
    doer = action and sentence.child(action, "nsubj", "nsubjpass")
    if not (action and to and doer) or to.tag != "TO" or action.tag != "VB":
        return None
    if (
        not 1 < to.i - verb.i <= _MOST_WORDS_BETWEEN + 1
        or sentence.tokens[verb.i + 1].lower == "for"
    ):
        return None
    # In "enable the flag to see more", the flag does not see.
    is_person = doer.pos == "PRON" or doer.lemma in ("user", "developer", "people", "client")
    if verb.lemma == "enable" and not (is_person and doer.lower not in ("it", "this", "them")):
        return None
    return None if sentence.tokens[to.i - 1].lemma == "not" else to
