"""Roundabout ways to say who does what, and a clause with nothing to mark its start."""

import re
from collections.abc import Iterator
from itertools import pairwise

from plainly.language.causes import Cause, Kind, excerpt
from plainly.language.en.syntax import clauses
from plainly.language.en.words.duties import PARTIES, is_instrument
from plainly.language.lists import size
from plainly.language.sentence import Sentence

_EMPTY_SUBJECT = re.compile(
    r"\b[Ii]t(?: is|['’]s| would be) (?:\w+ ){0,2}?"
    r"(?:policy|practice|important|appropriate|advisable|recommended|critical|vital|expected"
    r"|crucial|essential|necessary|desirable|preferable|best)"
    r" (?:that|to(?! (?:note|remember|understand)))\b"
)
_NEEDS_THAT = frozenset(
    "allege assume believe confirm determine ensure find imply indicate show suggest verify".split()
)
_MODALS = {"requires": "must", "prohibits": "must not", "permits": "may", "authorizes": "may"}
_RULE_TEXTS = frozenset(
    "deviation directive guidance guideline memo memorandum part proposal standard subpart".split()
)
_LONG_SUBJECT, _LONGEST_PARTY = 3, 6


def frames(sentence: Sentence) -> Iterator[Cause]:
    if found := _EMPTY_SUBJECT.search(sentence.text):
        advice = (
            f"{excerpt(sentence, *found.span(), most=7)} delays the point. "
            'Start with who acts, and use "must" or "should".'
        )
        yield Cause(Kind.MINOR, *found.span(), advice, "empty it")
    yield from _reported_rule(sentence)
    yield from _missing_that(sentence)
    yield from _there_is(sentence)
    yield from _failure(sentence)


def _reported_rule(sentence: Sentence) -> Iterator[Cause]:
    """ "The act requires a bank to" is "Under the act, a bank must"."""
    root, law = sentence.root, sentence.child(sentence.root, "nsubj")
    if not (modal := _MODALS.get(root.lower)) or not law or sentence.child(root, "conj", "neg"):
        return
    if not (is_instrument(law) or law.lemma in _RULE_TEXTS or law.pos in ("PROPN", "NUM")):
        return
    if sentence.text[: law.start].endswith(("A ", "An ")) or law.lemma in PARTIES:
        return
    following = sentence.tokens[root.i + 1 : root.i + _LONGEST_PARTY + 2]
    if not following or sentence.is_verbatim(root.start, following[-1].end):
        return
    end, step = root.end, f'start with who acts, and use "{modal}"'
    for noun, link in pairwise(following):
        if link.tag == "TO" or link.lower == "from":
            if noun.lemma in PARTIES and following[0].lower != "that":
                end, step = link.end, f'"{sentence.between(following[0], noun)} {modal}…"'
            break
    advice = f'State the rule directly: {step}. Name its source after "under".'
    yield Cause(Kind.MINOR, root.start, end, advice, "reported rule")


def _there_is(sentence: Sentence) -> Iterator[Cause]:
    """ "There is a gate that shuts"."""
    for there, verb in pairwise(sentence.tokens):
        thing = sentence.child(verb, "attr") if (there.dep, verb.lemma) == ("expl", "be") else None
        clause = sentence.child(thing, "relcl", "acl") if thing else None
        if thing and clause and sentence.subtree(clause)[0].tag != "TO":
            shown = excerpt(sentence, there.start, verb.end)
            advice = f'{shown} delays the point. Drop it, and make "{thing.text}" the subject.'
            yield Cause(Kind.SLIGHT, there.start, verb.end, advice, "there is")


def _failure(sentence: Sentence) -> Iterator[Cause]:
    """ "Failure to pay ends the lease" hides a condition."""
    noun = sentence.child(sentence.root, "nsubj")
    if noun and noun.lower == "failure" and sentence.text.startswith(" to ", noun.end):
        verb = sentence.child(noun, "acl")
        if verb and verb.i == noun.i + 2:
            advice = (
                f"Turn {excerpt(sentence, noun.start, verb.end)} into a condition that says who: "
                f'"If … does not {verb.text}…". Then give the result.'
            )
            yield Cause(Kind.MINOR, noun.start, verb.end, advice, "failure")


def _missing_that(sentence: Sentence) -> Iterator[Cause]:
    for verb in sentence.tokens:
        if verb.lemma not in _NEEDS_THAT or not (clause := sentence.child(verb, "ccomp")):
            continue
        subject = sentence.child(clause, *clauses.SUBJECTS)
        if not subject or not clauses.tensed_word(sentence, clause):
            continue
        words = sentence.subtree(subject)
        is_bare = words[0].i == verb.i + 1 and words[0].tag[0] != "W" and words[0].lower != "that"
        if is_bare and size(sentence, words) >= _LONG_SUBJECT:
            shown = excerpt(sentence, words[0].start, words[-1].end)
            advice = f'Add "that" after "{verb.text}", or readers take {shown} for its object.'
            yield Cause(Kind.SLIGHT, verb.start, words[-1].end, advice, "missing that")
