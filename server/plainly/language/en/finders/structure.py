"""Finds noun stacks, subjects far from their verbs, and clauses within clauses."""

from collections.abc import Iterator
from itertools import pairwise

from plainly.language.patterns import Spot
from plainly.language.sentence import Sentence, Token
from plainly.language.vocabulary import is_accepted, is_fixed
from plainly.settings import Settings

_FINITE = frozenset({"VBZ", "VBP", "VBD", "MD"})
_SUBORDINATE = frozenset({"advcl", "ccomp", "relcl", "acl", "csubj", "pcomp"})
_SUBJECTS = ("nsubj", "nsubjpass", "csubj", "expl")
_SHORTEST_STACK = 3
_SHORTEST_GAP = 4
_NOT_IN_STACKS = frozenset("today tomorrow yesterday example etc custom default".split())
# Readers take each of these pairs as one noun.
_ONE_NOUN = frozenset(
    tuple(pair.split())
    for pair in """access control, command line, credit card, customer service, data structure,
    data type, email address, end user, environment variable, error message, file name, file system,
    health care, income tax, key value, phone number, pull request, source code, source software,
    time zone, use case, user interface, version control, web page, web server, web site""".split(
        ","
    )
)


def noun_stacks(sentence: Sentence, settings: Settings) -> Iterator[Spot]:
    if sentence.root.pos not in ("VERB", "AUX"):
        return  # In a label, the tagger takes a verb for a noun: "Server sends error codes".
    run: list[Token] = []
    for token in sentence.tokens:
        if token.pos == "NOUN" and token.text.isalpha() and token.text[1:].islower():
            run.append(token)
            continue
        if len(run) >= _SHORTEST_STACK and _is_stack(sentence, run, settings):
            joined = sum((a.lower, b.lemma) in _ONE_NOUN for a, b in pairwise(run))
            yield Spot(run[0].start, run[-1].end, size=len(run) - joined)
        run = []


def subject_gaps(sentence: Sentence, settings: Settings) -> Iterator[Spot]:
    for subject in sentence.tokens:
        if subject.dep not in ("nsubj", "nsubjpass") or subject.head - subject.i <= _SHORTEST_GAP:
            continue
        head = sentence.head(subject)
        verb = _finite_part(sentence, head)
        if verb is None or verb.i < subject.i or head.dep not in ("ROOT", "ccomp", "advcl"):
            continue
        if verb.tag == "VBD" and sentence.tokens[verb.i - 1].text == "," and verb == head:
            continue  # More likely a participle in a list: "delays, lost sales".
        if sentence.tokens[verb.i - 1].pos == "CCONJ":
            continue  # The parser missed a first verb.
        between = sentence.tokens[subject.i + 1 : verb.i]
        following = sentence.at(verb.i + 1)
        last = following if following and following.lower == "n't" else verb
        if _is_named(subject, between) and _all_describe(sentence, subject, between):
            # The other parts of "A, B and C" are subjects too, and no gap.
            nearest = subject
            while (partner := sentence.child(nearest, "conj")) and partner.i < verb.i:
                nearest = partner
            words = sentence.text[nearest.end : verb.start].split()
            size = sum(bool(word.strip(",()-—–")) for word in words)
            yield Spot(nearest.start, last.end, size=size)


def nested_clauses(sentence: Sentence, settings: Settings) -> Iterator[Spot]:
    """The deepest chain of clauses, each inside the one before. The main clause is level 0."""
    inner = [verb for verb in clauses(sentence) if _is_subordinate(sentence, verb)]
    if len(inner) < 2:
        return
    members = set(inner)
    depth = max(1 + sum(each in members for each in sentence.ancestors(verb)) for verb in inner)
    yield Spot(0, len(sentence.text), size=depth)


def clauses(sentence: Sentence) -> list[Token]:
    """Verbs with a tense and a subject of their own, and the main verb of a command."""
    return [
        token
        for token in sentence.tokens
        if token.pos in ("VERB", "AUX")
        and token.dep not in ("aux", "auxpass")
        and (
            (token.dep == "ROOT" and token.tag == "VB")
            or (sentence.child(token, *_SUBJECTS) and _finite_part(sentence, token))
        )
    ]


def _is_stack(sentence: Sentence, run: list[Token], settings: Settings) -> bool:
    first, last = run[0], run[-1]
    members = range(first.i, last.i + 1)
    before = sentence.at(first.i - 1)
    return (
        all(
            each.dep == "compound" and each.head in members and each.tag == "NN"
            for each in run[:-1]
        )
        and last.dep in ("dobj", "pobj", "nsubj", "nsubjpass", "attr", "conj")
        and before is not None
        and not first.lower.endswith("ing")
        and before.pos in ("DET", "ADP", "ADJ", "PRON", "VERB")
        and _NOT_IN_STACKS.isdisjoint(each.lower for each in run)
        and not is_fixed(sentence, first, last, settings)
        and not is_accepted(sentence, first.start, last.end, settings)
    )


def _finite_part(sentence: Sentence, verb: Token) -> Token | None:
    first = sentence.child(verb, "aux", "auxpass") or verb
    return first if first.tag in _FINITE else None


def _is_named(subject: Token, between: tuple[Token, ...]) -> bool:
    """A real noun heads the subject, and the gap is more than the rest of a long name."""
    if subject.pos not in ("NOUN", "PROPN") or subject.is_placeholder:
        return False
    return 2 * sum(each.text.istitle() for each in between) < len(between)


def _all_describe(sentence: Sentence, subject: Token, between: tuple[Token, ...]) -> bool:
    """Whether the gap is all about the subject. If not, the parser has joined two clauses."""
    own = set(sentence.subtree(subject))
    strays = [each for each in between if each not in own and each.pos not in ("PUNCT", "ADV")]
    if strays or any(each.text in (":", ";") for each in between):
        return False
    if any(a.text == "," and b.tag == "TO" for a, b in pairwise(between)):
        return False
    # A finite verb in the gap needs a word that opens its clause, or a subject of its own.
    return all(
        sentence.child(each, *_SUBJECTS) or each.dep in ("aux", "auxpass", "conj")
        for each in between
        if each.tag in ("VBZ", "VBP")
    )


def _is_subordinate(sentence: Sentence, verb: Token) -> bool:
    if verb.dep == "ROOT":
        return False
    if verb.dep == "ccomp":
        # The parser also gives this label to the first of two clauses joined by ";" or ":".
        return verb.i > verb.head
    opener = sentence.children(verb)[0]
    if verb.dep == "relcl" and opener.i and sentence.tokens[opener.i - 1].text == ",":
        return False  # ", which means" adds a thought after the last one has closed.
    return verb.dep in _SUBORDINATE and not any(
        each.text in (";", ":", "—") for each in sentence.tokens[verb.head : verb.i]
    )
