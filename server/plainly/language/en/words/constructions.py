"""Rewrites that change two places at once, which a phrase table cannot say."""

from collections.abc import Iterator
from itertools import pairwise

from plainly.language.change import Change
from plainly.language.en.inflection import inflect
from plainly.language.en.words.contexts import is_passive, is_sole
from plainly.language.en.words.grammar import GRAMMAR, inflect_like
from plainly.language.glance import Glance
from plainly.language.patterns import Spot
from plainly.language.sentence import Sentence, Token
from plainly.language.splice import splice
from plainly.language.vocabulary import is_fixed, swap_change
from plainly.markup.document import Edit
from plainly.operations import Operation
from plainly.settings import Settings

_MOST_WORDS_BETWEEN = 4
_TOOLS = frozenset(
    """annotation argument attribute class command cookie decorator field flag function header hook
    keyword macro method module operator option parameter plugin property script setting tag test
    tool variable""".split()
)
_TOOL_ACTIONS = frozenset(
    """add calculate check compute configure control convert create declare define describe detect
    disable enable generate identify indicate limit mark measure provide register remove represent
    select set specify store track validate""".split()
)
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


def used_to(sentence: Sentence, settings: Settings) -> Iterator[Change]:
    """ "This flag is used to set the port" becomes "This flag sets the port"."""
    for be, used, to, verb in zip(*(sentence.tokens[i:] for i in range(4)), strict=False):
        if be.lower not in ("is", "are") or (used.lower, to.lower, verb.tag) != (
            "used",
            "to",
            "VB",
        ):
            continue
        tool = sentence.child(used, "nsubjpass")
        if tool is None or not (tool.is_placeholder or tool.lemma in _TOOLS):
            continue
        if verb.lemma not in _TOOL_ACTIONS or _has_second_verb(sentence, used):
            continue
        words = inflect(verb.lemma, be.tag)
        if not is_fixed(sentence, be, verb, settings):
            yield swap_change((Edit(be.start, verb.end, words),), words, "swap")


def may_give_purpose(glance: Glance) -> bool:
    return "for" in glance.lowers and any("purpose" in forms for forms in glance.forms)


def purposes(sentence: Sentence, settings: Settings) -> Iterator[Spot]:
    """ "For the purpose of testing it" becomes "to test it"."""
    for noun in sentence.tokens[2:-2]:
        if noun.lemma != "purpose":
            continue
        first, the, _, of, verb = sentence.tokens[noun.i - 2 : noun.i + 3]
        if (first.lower, the.lower, of.lower, verb.tag) != ("for", "the", "of", "VBG"):
            continue
        if is_fixed(sentence, first, verb, settings) or not sentence.child(verb, "dobj", "ccomp"):
            continue
        words = f"to {verb.lemma}"
        sure = inflect(verb.lemma, "VBG") == verb.lower and not _has_second_verb(sentence, verb)
        choices = (words,) * sure + (f"for {verb.lower}",)
        # "For the purposes of" often limits a definition, and gives no aim.
        edits = splice(sentence, first, verb, words, GRAMMAR) if sure and noun.tag == "NN" else None
        changes = (swap_change(edits, words, "swap"),) if edits else ()
        yield Spot(first.start, verb.end, (words,) if changes else choices, changes)


def _has_second_verb(sentence: Sentence, verb: Token) -> bool:
    """Whether "and" or "or" may join another verb to it, which would need the same new form."""
    later = sentence.tokens[verb.i + 1 :]
    return any(
        a.lower in ("and", "or", ",") and (b.pos in ("VERB", "ADV") or b.lower in ("to", "not"))
        for a, b in pairwise(later)
    ) or any(each.dep == "conj" and each.pos == "VERB" for each in later)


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
