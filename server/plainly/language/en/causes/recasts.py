"""Cuts that take more rewording than a new opener. They are for sentences with no better cut."""

from collections.abc import Iterator
from itertools import pairwise

from plainly.language.causes import Cause, Kind, cut_before, leading_phrase
from plainly.language.en.lists.runs import FINITE
from plainly.language.en.syntax import clauses
from plainly.language.lists import outermost, size
from plainly.language.sentence import Sentence, Token

_AIM = 'Go on with "The aim is to…".'
_STEPS = {
    "even if": 'Go on with "This applies even if…".',
    "even when": 'Go on with "This applies even when…".',
    "whereas": 'Go on with "In contrast…".',
    "depending on": 'Go on with "This depends on…".',
}
_STEPS_AFTER_A_COMMA = {
    "while": "Then make this second point.",
    "so that": 'Go on with "That way…".',
    "thereby": 'Go on with "This…" and a verb.',
    "thus": 'Go on with "So…".',
    "but": "Then make this second point.",
    "but only if": 'Go on with "This applies only if…".',
    "but not if": 'Go on with "This does not apply if…".',
    # No cut, as these finish a verb, a range or a time.
    **dict.fromkeys(("but need not", "but less", "but no more", "but prior", "but before"), ""),
    "provided": 'Go on with "This applies only if…".',
    "as long as": 'Go on with "This applies as long as…".',
    "assuming": 'Go on with "This assumes…".',
    "subject to": 'Go on with "This is subject to…".',
    "excluding": 'Go on with "This leaves out…".',
    "except": "Then state the exception.",
    "as opposed to": "Then draw the contrast.",
    "other than": 'Go on with "This leaves out…".',
    "as well as": 'Then add these, with "also".',
    "in addition to": 'Then add these, with "also".',
}
_RULE_WORDS = frozenset("shall must may should authorized required prohibited permitted".split())
_AIMS = frozenset("ensure help avoid prevent reduce improve make enable support".split())
# A "to" after these completes them, and gives no aim.
_TAKES_TO = frozenset(
    "ability advise agree agreement allow ask attempt authority authorize capability capacity "
    "cause chance choose consent decision design direct duty effort enable encourage expect "
    "failure force give have help instruct intend intent invite need obligation opportunity option "
    "order permission permit plan power proposal propose reason request require requirement "
    "responsibility right take tell time urge want way work rely".split()
)
_FEWEST_WORDS = 7


def recasts(sentence: Sentence, first: Token, after_a_comma: bool) -> Iterator[Cause]:
    """For a place that follows a whole statement."""
    rest = sentence.tokens[first.i :]
    steps = _STEPS | _STEPS_AFTER_A_COMMA if after_a_comma else _STEPS
    if phrase := leading_phrase(rest, steps):
        step = steps[phrase] if phrase != "provided" or rest[1].pos != "ADP" else ""
    elif _gives_an_aim(sentence, first):
        step = _AIM
    elif _adds_a_that_clause(sentence, first):
        step = "Then make this second point."
    elif noun := _new_thing(sentence, first):
        step = f'Go on with "{"These" if noun.tag == "NNS" else "This"} {noun.text}…".'
    else:
        return
    is_long = size(sentence, rest) >= _FEWEST_WORDS
    if (
        step
        and is_long
        and sentence.tokens[first.i - 1].pos != "CCONJ"
        and runs_to_the_end(sentence, first)
    ):
        yield cut_before(sentence, first, step, Kind.RECAST)


def runs_to_the_end(sentence: Sentence, first: Token) -> bool:
    """Whether a tail starts here, and not an aside after which the sentence goes on."""
    own = outermost(sentence.tokens[first.i :])
    for before, token in pairwise(own[2:]):
        is_verb = token.tag in FINITE
        if before.text == ";" or (is_verb and before.pos == "CCONJ" and token.head < first.i):
            return False
        goes_on = (
            is_verb or token.tag == "TO" or token.pos in ("ADP", "SCONJ") or token.lower == "as"
        )
        # The parser hangs the later items of a list on any noun, so they are no sign.
        is_outside = token.head < first.i - 1 and token.pos not in ("CCONJ", "NOUN", "ADJ", "PROPN")
        if before.text in (",", "—", "–", "--") and (goes_on or is_outside):
            return False
    return True


def _is_about_the_main_verb(sentence: Sentence, first: Token) -> bool:
    """No other clause is open, and the first part says something by itself."""
    return not any(
        token.lower in clauses.NEGATIONS | clauses.CONDITIONS | {"only"}
        for token in outermost(sentence.tokens[max(sentence.root.i - 2, 0) : first.i])
    )


def _is_a_rule(sentence: Sentence, first: Token) -> bool:
    """There, a closing phrase says what is meant or allowed, and the rule must not lose it."""
    return sentence.root.lemma in ("mean", "include", "apply") or any(
        token.lower in _RULE_WORDS or token.lower in clauses.CONDITIONS
        for token in sentence.tokens[: first.i]
    )


def _adds_a_that_clause(sentence: Sentence, first: Token) -> bool:
    """ "We say that A and that B"."""
    that, subject = sentence.tokens[first.i + 1 : first.i + 3]
    has_first = any(t.lower == "that" and t.dep == "mark" for t in sentence.tokens[: first.i])
    is_second = first.lower == "and" and that.lower == "that" and subject.tag not in FINITE
    return is_second and has_first and _is_about_the_main_verb(sentence, first)


def _new_thing(sentence: Sentence, first: Token) -> Token | None:
    """The noun of "it has a mode that", whose clause tells more and does not say which."""
    noun, verb = sentence.tokens[first.i - 1], sentence.head(first)
    is_relative = first.lower in ("that", "which") and verb.dep == "relcl" and verb.head == noun.i
    article = sentence.child(noun, "det")
    if not is_relative or noun.pos != "NOUN" or not noun.text.isalpha():
        return None
    if not article or article.lower not in ("a", "an") or noun.dep == "attr":
        return None
    if noun.lower in ("way", "manner") or not noun.text.islower() or _is_a_rule(sentence, first):
        return None
    is_long = size(sentence, sentence.tokens[first.i :]) >= _FEWEST_WORDS + 2
    return noun if is_long and _is_about_the_main_verb(sentence, first) else None


def _gives_an_aim(sentence: Sentence, first: Token) -> bool:
    rest, root = sentence.tokens[first.i :], sentence.root
    before = outermost(sentence.tokens[root.i : first.i])
    if len(before) <= 5 or not _is_about_the_main_verb(sentence, first):
        return False
    if leading_phrase(rest, ("in order to",)):
        is_free = root.pos == "VERB" and not _is_a_rule(sentence, first)
        return is_free and not any(token.tag[0] == "W" for token in before)
    if first.tag != "TO" or before[-1].pos not in ("NOUN", "PROPN") or root.pos != "VERB":
        return False
    if any(token.lemma in _TAKES_TO or token.tag[0] == "W" for token in before):
        return False
    if rest[1].lower == "ensure":
        return True
    is_aim = rest[1].lower in _AIMS or (rest[1].dep == "advcl" and rest[1].tag == "VB")
    return is_aim and not _is_a_rule(sentence, first) and not any(t.tag == "TO" for t in before)
