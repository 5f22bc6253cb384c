"""Splits between two things that a sentence joins as equals."""

from collections.abc import Iterator
from itertools import pairwise

from plainly.language.change import Change
from plainly.language.en.syntax import clauses
from plainly.language.en.syntax.cuts import Cut
from plainly.language.sentence import Sentence, Token

_CONNECTIVES = {
    "however": "But",
    "but": "But",
    "yet": "Yet",
    "therefore": "So",
    "thus": "So",
    "hence": "So",
    "so": "So",
    "for example": "For example,",
    "for instance": "For instance,",
    "e.g.": "For example,",
    "i.e.": "That is,",
    "that is ,": "That is,",
    "in other words": "In other words,",
    "otherwise": "Otherwise,",
}
_JOINED_CONNECTIVES = {
    "and therefore": "So",
    "and thus": "So",
    "and hence": "So",
    "and so": "So",
    "and then": "Then",
    "but": "But",
    "yet": "Yet",
    "so": "So",
    "and": "",
}
_QUANTIFIERS = frozenset("no any each every some all only either neither few many most one".split())
_PAIRED = frozenset({"both", "either", "neither", "whether", "only", "between"})
_ADDITIVE = frozenset(
    {"also", "then", "therefore", "thus", "so", "instead", "too", "even", "still"}
)


def at_punctuation(cut: Cut) -> Iterator[Change]:
    """ "A; B", "A: B" and "A — B", where both are whole clauses."""
    if cut.mark not in (";", ":", "—") or not cut.main_verb or _is_one_of_several(cut):
        return
    kind = {";": "semicolon", ":": "colon", "—": "dash"}[cut.mark]
    for phrase, opener in _CONNECTIVES.items():
        if (start := cut.past(phrase)) and cut.clause_from(start):
            yield from cut.split(kind, start, opener)
            return
    if cut.first.pos != "CCONJ" and cut.clause_from(cut.first, imperative=cut.mark == ";"):
        yield from cut.split(kind, cut.first)


def _is_one_of_several(cut: Cut) -> bool:
    """Semicolons that part a list, dashes around an aside, or a colon that opens a list."""
    texts = [token.lower for token in cut.sentence.tokens]
    if cut.mark == ";":
        in_list = any(a == ";" and b in ("and", "or") for a, b in pairwise(texts))
        return in_list or ":" in texts[: cut.last.i]
    if cut.mark == ":":
        return ";" in texts or any(word in texts for word in ("following", "follows"))
    return cut.sentence.text.count(cut.sentence.text[cut.last.end : cut.first.start]) > 1


def between_clauses(cut: Cut) -> Iterator[Change]:
    """ "A, and B", "A, but B" and "A, so B", where B has a subject of its own."""
    if cut.mark not in ("", ","):
        return
    phrase = next((phrase for phrase in _JOINED_CONNECTIVES if cut.past(phrase)), None)
    start = cut.past(phrase) if phrase else None
    if not phrase or not start or not (left := cut.main_verb):
        return
    right = cut.clause_from(start, imperative=cut.mark == "," and phrase != "and")
    if not right or not _are_equals(cut, left, right) or (phrase == "so" and not cut.mark):
        return
    if clauses.is_imperative(cut.sentence, right) and cut.sentence.child(left, "aux"):
        return  # It shares the first verb's subject and modal.
    if phrase.startswith("and") and clauses.is_imperative(cut.sentence, left):
        return  # "Press it and the light goes on" is a condition.
    doubtful = cut.opens_with_condition or cut.is_reported
    if (doubtful and phrase not in ("but", "so")) or (not cut.mark and cut.is_conditional):
        return
    kind = phrase.split()[-1] if phrase in ("and", "but", "so") else "linked"
    yield from cut.split(kind, start, _JOINED_CONNECTIVES[phrase], tentative=doubtful)


def _are_equals(cut: Cut, left: Token, right: Token) -> bool:
    sentence = cut.sentence
    if any(token.lower in _PAIRED and token.dep == "preconj" for token in cut.before):
        return False
    if "not only" in sentence.text.lower() or ":" in (token.text for token in cut.before):
        return False
    # In "A, B, and C", a cut before C would leave A and B with no word between them.
    partners = [c for c in sentence.children(left, "conj", "ccomp") if c.i < cut.first.i]
    if any(c.dep == "conj" or c.i < left.i for c in partners) and not any(
        cc.i < cut.last.i for cc in sentence.children(left, "cc")
    ):
        return False
    if sentence.head(right) == left or sentence.head(left) == right:
        return True
    return right.dep == "conj" and sentence.head(right) in partners and cut.mark == ","


def between_predicates(cut: Cut) -> Iterator[Change]:
    """ "It does A and does B" becomes "It does A. It also does B"."""
    sentence, start = cut.sentence, cut.past("and", "but")
    if cut.mark not in ("", ",") or not start or not (left := cut.main_verb):
        return
    found = clauses.tops(sentence, start.i, len(sentence.tokens))
    right = found[-1] if found else left
    if any(top.dep != "advmod" for top in found[:-1]) or right.dep != "conj":
        return
    if right.pos not in ("VERB", "AUX") or sentence.child(right, *clauses.SUBJECTS):
        return
    if sentence.head(right) != left or not _are_equals(cut, left, right) or cut.last.i - left.i < 4:
        return
    if cut.opens_with_condition or cut.is_reported or sentence.child(right, "conj"):
        return
    if any(
        t.dep not in ("aux", "auxpass", "neg", "advmod") for t in sentence.tokens[start.i : right.i]
    ):
        return
    helpers = _shared_helpers(cut, left, right)
    subject = sentence.child(left, "nsubj", "nsubjpass")
    if helpers is None or not subject:
        return
    # A verb of the same form inside the first part may be the real partner.
    has_rival = any(
        token.pos in ("VERB", "AUX") and token.tag == right.tag
        for token in cut.before[left.i + 1 :]
    )
    for number, name in enumerate(_names_for(sentence, subject, left)):
        yield from _predicate_split(cut, start, right, f"{name}{helpers}", has_rival or number > 0)


def _shared_helpers(cut: Cut, left: Token, right: Token) -> str | None:
    """The auxiliaries that the second verb borrows from the first. None if that is unclear."""
    sentence = cut.sentence
    helpers = clauses.auxiliaries(sentence, left)
    # The tagger takes a bare verb for a present tense, even after "should".
    if clauses.tensed_word(sentence, right) and not (right.tag == "VBP" and left.tag != "VBP"):
        return ""
    if not helpers or cut.is_negated or helpers[0].text.startswith(("'", "’")):
        return None
    own = clauses.auxiliaries(sentence, right)
    if (own[0] if own else right).tag in ("VB", "VBP"):
        return (
            f" {helpers[0].text}"
            if helpers[0].lower in ("must", "should", "shall", "will")
            else None
        )
    return None


def _names_for(sentence: Sentence, subject: Token, verb: Token) -> list[str]:
    """Ways to name the subject again, the surest first."""
    words = clauses.phrase(sentence, subject)
    if not words or any(token.lower in _QUANTIFIERS for token in words):
        return []
    if subject.pos == "PRON":
        return [subject.text if subject.text == "I" else subject.lower] if len(words) == 1 else []
    names = []
    first = clauses.uncapitalised(sentence, words[0])
    if first and len(words) <= 3 and not sentence.is_verbatim(words[0].start, words[-1].end):
        if not any(token.is_placeholder for token in words):
            first = "the" if first in ("a", "an") else first
            names.append(first + sentence.text[words[0].end : words[-1].end])
    tensed = clauses.tensed_word(sentence, verb)
    by_verb = {"VBZ": False, "VBP": True}.get(tensed.tag if tensed else "")
    plural = clauses.is_plural(sentence, subject) if by_verb is None else by_verb
    is_person = subject.lower.endswith(("er", "or", "ant", "ee", "person", "individual", "ist"))
    if plural or (plural is False and not is_person):
        names.insert(0 if len(words) > 2 else len(names), "they" if plural else "it")
    return names


def _predicate_split(
    cut: Cut, start: Token, verb: Token, subject: str, tentative: bool
) -> Iterator[Change]:
    sentence = cut.sentence
    if cut.first.lower == "but":
        yield from cut.split("predicate-but", start, f"But {subject}", tentative)
        return
    subject = subject[0].upper() + subject[1:]
    group = sentence.tokens[start.i : verb.i + 2]
    if any(token.lower in _ADDITIVE | clauses.NEGATIONS for token in group):
        yield from cut.split("predicate", start, subject, tentative)
    elif start.pos == "AUX" and (after := sentence.at(start.i + 1)):
        yield from cut.split("predicate-also", after, f"{subject} {start.text} also", tentative)
    else:
        yield from cut.split("predicate-also", start, f"{subject} also", tentative)
