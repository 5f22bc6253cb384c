"""Splits that free a subordinate clause and keep its link to the main one."""

from collections.abc import Iterator
from itertools import pairwise

from plainly.language.change import Change
from plainly.language.en.syntax import clauses
from plainly.language.en.syntax.cuts import Cut, split_change
from plainly.language.sentence import Token
from plainly.markup.document import Edit

# The conjunction: the new sentence's opener, and whether the word has other senses.
_TRAILING = {
    "because": ("This is because", False),
    "since": ("This is because", False),
    "as": ("This is because", True),
    "although": ("But", False),
    "though": ("But", False),
    "whereas": ("In contrast,", False),
    "so that": ("That way,", False),
    "in which case": ("In that case,", False),
    "at which point": ("At that point,", False),
    "after which": ("After that,", False),
    "for example": ("For example,", False),
    "e.g.": ("For example,", False),
    "i.e.": ("That is,", False),
    "however": ("But", False),
    "otherwise": ("Otherwise,", False),
}
_LEADING = {
    "although": ("But", False),
    "even though": ("Even so,", False),
    "though": ("But", False),
    "while": ("But", True),
    "because": ("So", False),
    "since": ("So", False),
    "given that": ("So", False),
}
_ALWAYS = ("even if", "even when", "even though", "regardless of", "whether or not", "no matter")
_FOCUS = frozenset("only just simply partly mainly mostly largely either both not perhaps".split())
_FEWEST_WORDS_WITHOUT_A_COMMA = 11


def trailing_clause(cut: Cut) -> Iterator[Change]:
    """ "A, because B" becomes "A. This is because B"."""
    phrase = next((phrase for phrase in _TRAILING if cut.past(phrase)), None)
    start = cut.past(phrase) if phrase else None
    if not phrase or not start or cut.mark not in ("", ",") or not (left := cut.main_verb):
        return
    if not (right := cut.clause_from(start, imperative=phrase in ("in which case", "otherwise"))):
        return
    opener, ambiguous = _TRAILING[phrase]
    if not cut.mark and not _stands_free(cut, phrase, left, right):
        return
    if opener == "This is because" and not can_give_reason(cut, start):
        return
    if phrase == "whereas" and cut.is_reported:
        return
    if phrase == "in which case" and sum(t.lower in ("if", "unless") for t in cut.before) > 1:
        return
    tensed = clauses.tensed_word(cut.sentence, right)
    if phrase == "since" and tensed and tensed.tag == "VBD":
        return  # It may tell the time.
    yield from cut.split(phrase.replace(" ", "-"), start, opener, ambiguous or not cut.mark)


def can_give_reason(cut: Cut, start: Token) -> bool:
    """Whether "This is because" would point at one clear claim, and read well."""
    if cut.is_reported or cut.last.lower in _FOCUS or start.lower in ("otherwise", "this", "that"):
        return False
    return not any(token.lower in ("because", "please", "since") for token in cut.before)


def _stands_free(cut: Cut, phrase: str, left: Token, right: Token) -> bool:
    """With no comma, the clause may be the very point of the sentence: "not because", "so that"."""
    if cut.is_negated or cut.sentence.head(right) != left:
        return False
    if cut.last.pos == "AUX" or clauses.word_count(cut.before) < _FEWEST_WORDS_WITHOUT_A_COMMA:
        return False
    if phrase == "so that":
        return any(aux.lemma == "can" for aux in clauses.auxiliaries(cut.sentence, right))
    return not cut.is_conditional and phrase in (
        "because",
        "since",
        "although",
        "whereas",
        "in which case",
    )


def trailing_concession(cut: Cut) -> Iterator[Change]:
    """ "A, even if B" becomes "A. This is true even if B"."""
    sentence = cut.sentence
    if cut.mark != "," or not cut.past(*_ALWAYS) or not (left := cut.main_verb) or cut.is_reported:
        return
    if any(
        token.dep == "mark" or (token.pos == "CCONJ" and cut.sentence.head(token) == left)
        for token in cut.before
    ):
        return  # "This" would take in more than the last clause.
    if any(token.text in ",;" for token in cut.after) or clauses.word_count(cut.after) < 7:
        return
    if clauses.is_imperative(sentence, left):
        opener = "Do this" if not cut.is_negated else "This applies"
    else:
        modals = [aux.lower for aux in clauses.auxiliaries(sentence, left)]
        opener = "This applies" if {"must", "shall", "should"} & set(modals) else "This is true"
    yield from cut.split("even-if", cut.first, opener)


def leading_clause(cut: Cut) -> Iterator[Change]:
    """ "Although A, B" becomes "A. But B"."""
    sentence = cut.sentence
    opening = " ".join(token.lower for token in sentence.tokens[:2]) + " "
    phrase = next((phrase for phrase in _LEADING if opening.startswith(f"{phrase} ")), None)
    if cut.mark != "," or not phrase:
        return
    first = sentence.tokens[len(phrase.split())]
    left = clauses.clause_in(sentence, first.i, cut.last.i + 1, imperative=False)
    start = cut.past("then", "however", "still") or cut.first
    right = cut.clause_from(start)
    if not left or right != sentence.root or sentence.head(left) != right or start.pos == "CCONJ":
        return
    subject = sentence.child(right, *clauses.SUBJECTS)
    if any(token.text == "," for token in sentence.tokens[start.i : (subject or right).i]):
        return  # What stands between two commas may belong to either clause.
    if any(a.text == "," and b.lower in clauses.CONDITIONS for a, b in pairwise(cut.before)):
        return
    if phrase == "while" and left.tag == "VBG":
        return  # It tells the time.
    if first.lower in ("it", "they", "he", "she") and subject and subject.pos != "PRON":
        return  # The pronoun may point forward, which it cannot do across a full stop.
    opener, ambiguous = _LEADING[phrase]
    word = clauses.capitalised(sentence, first)
    stop = clauses.new_sentence(sentence, cut.last, start, opener)
    if word and stop:
        kind = f"leading-{phrase.replace(' ', '-')}"
        yield split_change(kind, Edit(0, first.end, word), stop, tentative=ambiguous)
