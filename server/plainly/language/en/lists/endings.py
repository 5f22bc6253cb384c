"""Decides whether a list may end with its sentence, and moves a closing phrase to the front."""

from itertools import pairwise, takewhile

from plainly.language.en.lists.runs import CLAUSE, FINITE, THING, WORDS, form_of
from plainly.language.en.syntax import clauses
from plainly.language.lists import (
    Joint,
    Series,
    Tokens,
    ends_plainly,
    in_place,
    listing_of,
    opening,
    outermost,
    size,
    without_joint,
)
from plainly.language.sentence import Sentence, Token
from plainly.markup.editing.lists.listing import Line, Listing

_CONDITIONS = ("if", "when", "unless", "where")
_EXCEPTIONS = ("except", "unless", "save", "subject")
_OPEN_ENDS = ("so on", "so forth", "the like", "etc", "etc.")
_POINTS_BACK = frozenset(
    "it its they them their he him his she her such said that those these this so same "
    "latter former either both".split()
)
_CLOSING_REMARKS = ("as applicable", "as appropriate", "as the case may be")
_NAMES_THEM_ALL = frozenset('" collectively together each all both hereinafter jointly'.split())
_OPENS_A_TAIL = frozenset("all each both either any but so then".split())
_OWN_EXAMPLES = ("including", "such", "e.g.", "like")
_LONGEST_IN_A_ROW = 4  # Words between two commas, as in "copy, change, or sell".


def listing_for(series: Series) -> Listing | None:
    """None where a real list might change the meaning."""
    if not _items_are_whole(series):
        return None
    if series.joint is Joint.COMMA and not _can_lead_in(series.lead_in):
        return None
    if not (lead_in := without_joint(series.lead_in, WORDS)):
        return None
    if len(lead_in) == 1 and series.lead_in[0].lower in _CONDITIONS:
        return _main_clause_first(series)
    if lead_in[0].lower in _EXCEPTIONS and lead_in[-1].lower == "below":
        return None  # Above a list, "Except as stated below:" seems to name its items.
    if not _holds_the_main_clause(series):
        return None
    return in_place(series) if _ends_with_its_sentence(series) else _remark_first(series)


def _can_lead_in(words: Tokens) -> bool:
    """For a run that the writer did not mark. "It:" and "Results:" introduce nothing."""
    if any(token.text in (":", ";") for token in words[:-1]):
        return False
    if words[-1].lower in ("to", ":") and not any(token.pos in ("VERB", "AUX") for token in words):
        return False
    return len(words) > 1 and not (words[-1].pos == "PRON" and words[-2].text == ",")


def _holds_the_main_clause(series: Series) -> bool:
    """Else the sentence goes on after its last item: "Users who (a) ... or (b) ... must pay"."""
    sentence, lead_in = series.sentence, series.lead_in
    root = sentence.root
    if lead_in[-1].text == ":" and lead_in[0].lower not in _CONDITIONS:
        return True
    forms = {form_of(sentence, item) for item in series.contents}
    has_verb = any(token.tag in FINITE for token in lead_in)
    if series.joint is Joint.LABEL and has_verb and forms == {CLAUSE} and lead_in[-1].text in ",:":
        return (
            lead_in[-2].lower not in (*_CONDITIONS, "that") or lead_in[0].lower not in _CONDITIONS
        )
    is_subject = not any(
        token.pos in ("VERB", "AUX", "SCONJ") or token.tag[0] == "W" or token.lower == "that"
        for token in lead_in
    )
    if series.joint is Joint.LABEL and is_subject and forms <= {"VB", "VBZ"}:
        return lead_in[-1].pos in ("NOUN", "PROPN", "PRON")
    if lead_in[0].lower in clauses.CONDITIONS and not any(each.text == "," for each in lead_in):
        return False
    last_comma = max((token.i for token in lead_in[:-1] if token.text == ","), default=-1)
    if series.joint is not Joint.COMMA and clauses.states(lead_in[last_comma + 1 :]):
        return True
    group = [root, *sentence.children(root, "aux", "auxpass", *clauses.SUBJECTS)]
    return root.pos in ("VERB", "AUX") and root.i < series.firsts[1] and min(group) in lead_in


def _items_are_whole(series: Series) -> bool:
    """In "(a) copy or (b) sell the work", the first item leans on the end of the last."""
    *others, last = series.contents
    sentence = series.sentence
    if others[0][0].lower in WORDS.conjunctions:
        return False
    if sentence.between(last[0], last[-1]).lower() in _OPEN_ENDS:
        return False
    for item in others:
        end = item[-1]
        if (end.pos in ("ADP", "DET") or end.tag == "TO") and end.dep not in ("prt", "advmod"):
            return False
        if len(last) > len(item) and end.pos in ("VERB", "ADJ") and size(sentence, item) <= 2:
            return False
    return True


def _ends_with_its_sentence(series: Series) -> bool:
    sentence = series.sentence
    *others, last = series.contents
    longest = max(size(sentence, item) for item in others)
    is_loose = series.joint is Joint.COMMA
    is_firm = not is_loose and series.has_full_items
    most = 1.5 * longest + 2 if is_loose else 2 * longest + 6
    if size(sentence, outermost(last)) > most and not (is_firm and series.has_semicolons):
        return False
    is_aside = [token.lower for token in series.lead_in[-2:]] == [",", "including"]
    if is_loose and is_aside and any(t.lower in ("to", "with", "from") for t in outermost(last)):
        return False  # The sentence may go on after its examples, with no comma.
    if _ends_in_a_name(last) and not any(map(_ends_in_a_name, others)):
        return False
    forms = {form_of(sentence, item) for item in others}
    if (
        form_of(sentence, last) == CLAUSE
        and CLAUSE not in forms
        and not (is_firm or _opens_a_clause(series))
    ):
        return False
    if forms == {THING} and _is_described(last) and not any(map(_is_described, others)):
        are_short = all(size(sentence, item) <= _LONGEST_IN_A_ROW for item in others)
        if is_loose or are_short or any(token.tag[0] == "W" for token in outermost(last)):
            return False  # "A token, a key or a password that we find."
    if is_loose and any(a.tag == "TO" and b.tag == "VB" for a, b in pairwise(last[1:])):
        if not any(each.tag == "TO" for item in others for each in item[1:]):
            return False  # It may be the purpose of them all.
    if not ends_plainly(series):
        return False
    return _commas_are_its_own(last, others) or (is_firm and not _has_a_tail(sentence, last))


def _has_a_tail(sentence: Sentence, item: Tokens) -> bool:
    """Whether a comma in the item opens a phrase or a clause, and not one more noun or verb."""
    own = outermost(item)
    for at, (comma, first) in enumerate(pairwise(own), 1):
        if comma.text != "," or first.lower in _OWN_EXAMPLES:
            continue
        stretch = list(takewhile(lambda token: token.text != ",", own[at:]))
        stretch = stretch[1:] if first.lower in WORDS.conjunctions else stretch
        if not stretch or stretch[0].lower in _OPENS_A_TAIL or stretch[0].pos in ("ADV", "AUX"):
            return True
        if form_of(sentence, stretch) not in (THING, "VB", "VBZ"):
            return True
    return False


def _ends_in_a_name(item: Tokens) -> bool:
    """Closing brackets may define a term for all the items: (together, the "Works")."""
    if item[-1].text != ")" or not (own := outermost(item)):
        return False
    return any(t.lower in _NAMES_THEM_ALL for t in item if t.i > own[-1].i)


def _opens_a_clause(series: Series) -> bool:
    return without_joint(series.lead_in, WORDS)[-1].lower in (*_CONDITIONS, "that")


def _is_described(item: Tokens) -> bool:
    """Whether a phrase or a clause follows its noun."""
    return any(
        (token.pos in ("ADP", "SCONJ", "VERB", "AUX") and token.dep not in ("amod", "compound"))
        or token.tag[0] == "W"
        for token in outermost(item)[1:]
    )


def _commas_are_its_own(item: Tokens, others: list[Tokens]) -> bool:
    """Whether each comma parts words in a row, brings examples, or has a twin in each item."""
    twins = set.intersection(
        *({b.lower for a, b in pairwise(other) if a.text == ","} for other in others)
    )
    own = outermost(item)
    commas = [token for token in own if token.text == ","]
    in_examples = False
    for comma, following in zip(commas, [*commas[1:], None], strict=False):
        stretch = [t for t in own if comma.i < t.i < (following.i if following else own[-1].i + 1)]
        if not stretch:
            return False
        first = stretch[0]
        in_examples = in_examples or first.lower in _OWN_EXAMPLES
        if first.lower in twins - WORDS.conjunctions:
            continue
        if first.lower in WORDS.conjunctions:
            is_in_row = in_examples or comma != commas[0]
            if not is_in_row or any(token.tag in FINITE for token in stretch[1:4]):
                return False
        elif first.lower not in _OWN_EXAMPLES and not _is_in_a_row(stretch, following is None):
            return False
    return True


def _is_in_a_row(stretch: Tokens, is_last: bool) -> bool:
    if stretch[0].pos in ("ADP", "SCONJ", "PRON", "PART") or stretch[0].lower in ("all", "each"):
        return False
    if is_last:
        near = stretch[: _LONGEST_IN_A_ROW + 1]
        return any(token.lower in WORDS.conjunctions for token in near) and not any(
            token.tag in FINITE for token in near
        )
    return len(stretch) <= _LONGEST_IN_A_ROW


def _remark_first(series: Series) -> Listing | None:
    """ ", whichever is later" is about all the items, and reads as well before them."""
    last = series.contents[-1]
    commas = [token for token in outermost(last) if token.text in ",;"]
    if len(commas) != 1 or not (lead_in := opening(series)) or commas[0] == last[-1]:
        return None
    own, first = [t for t in last if t.i < commas[0].i], series.sentence.tokens[commas[0].i + 1]
    remark = series.sentence.between(first, last[-1]).lower()
    is_choice = first.lower == "whichever" and len(remark.split()) <= _LONGEST_IN_A_ROW
    if not (is_choice or remark in _CLOSING_REMARKS) or not own:
        return None
    if any(token.lower in WORDS.conjunctions | WORDS.qualifiers for token in own):
        return None  # It may be about the last item's own choices.
    moved: Line = (*lead_in, " (", (first.start, last[-1].end), "):")
    return listing_of(series, moved, _items_up_to(series, commas[0]))


def _main_clause_first(series: Series) -> Listing | None:
    """ "If (a) ... or (b) ..., we pay" becomes "We pay if:"."""
    sentence, last = series.sentence, series.contents[-1]
    commas = [token for token in outermost(last) if token.text in ",;"]
    if len(commas) != 1 or sentence.tokens[-1].text != "." or commas[0] in (last[0], last[-1]):
        return None
    main = sentence.tokens[commas[0].i + 1 : last[-1].i + 1]
    main = main[1:] if main[0].lower == "then" else main
    if not main or not clauses.clause_in(sentence, main[0].i, main[-1].i + 1):
        return None
    # A pronoun cannot come before its noun, and "if" must not fall to the last of two clauses.
    barred = _POINTS_BACK | WORDS.qualifiers | clauses.NEGATIONS | {"and", "or", "but", "which"}
    capital = clauses.capitalised(sentence, main[0])
    if not capital or any(token.lower in barred for token in main):
        return None
    first: Line = ((main[0].start, main[-1].end),)
    if capital != main[0].text:
        first = (capital[0], (main[0].start + 1, main[-1].end))
    lead_in = (*first, f" {series.lead_in[0].lower}:")
    return listing_of(series, lead_in, _items_up_to(series, commas[0]))


def _items_up_to(series: Series, comma: Token) -> tuple[Line, ...]:
    *others, last = series.items
    whole = (((item[0].start, item[-1].end),) for item in others)
    return (*whole, ((last[0].start, comma.start), "."))
