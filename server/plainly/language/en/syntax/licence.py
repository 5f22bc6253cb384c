"""Decides which of a model's own splits may be made.

The parser often loses its way in a long sentence, so the model finds splits that the grammar
rewriters miss. Each must keep the link between its halves and add no word but a pronoun or a
helper verb. It needs a comma or another mark to cut at. The guard then parses both halves anew.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from plainly.language.change import Change
from plainly.language.en.inflection import inflect
from plainly.language.en.syntax import clauses
from plainly.language.en.syntax.asides import has_clear_which
from plainly.language.en.syntax.cuts import Cut, cuts
from plainly.language.en.syntax.joined import is_cut_off, is_one_of_several, is_purpose
from plainly.language.en.syntax.predicates import can_restate_subject
from plainly.language.en.syntax.subordinate import can_give_reason, is_an_aim, leading_clause
from plainly.language.hunks import Hunk, hunks, words_of
from plainly.language.sentence import Sentence, Token

_MARKS = frozenset({",", ";", ":", "-", "—", "–", "."})
_RESTATED = ("AUX", "PRON")  # A noun or a verb said again may not be the one that was meant.
_PRONOUNS = frozenset("it they this these that the".split())


@dataclass(frozen=True)
class _Link:
    """How a word that joins two halves may be said at the start of a sentence."""

    words: tuple[str, ...]
    openers: tuple[str, ...]  # One of these must start the new sentence; "" is none.
    takes_subject: bool = False  # The opener may go on with a subject and helpers.


_LINKS = {
    "thus": _Link(("and therefore", "and thus", "and so", "thus", "hence"), ("so",)),
    "so-that": _Link(("so that",), ("that way", "this way")),
    "and": _Link(("and",), ("", "also"), takes_subject=True),
    "but": _Link(("but", "although", "though", "yet", "however"), ("but",), takes_subject=True),
    "so": _Link(("so",), ("so",)),
    "because": _Link(("because", "since", "as"), ("this is because", "that is because")),
    "which": _Link(("which",), ("",), takes_subject=True),
    "where": _Link(("where", "in which"), ("there", "in that case", "here")),
    "while": _Link(("while", "whereas"), ("", "but", "in contrast", "meanwhile")),
}


def licensed_splits(sentence: Sentence, rewrites: Sequence[str]) -> Iterator[Change]:
    """Those in the model's rewrites, and then those that the linking words alone suggest."""
    places = {cut.last.end: cut for cut in cuts(sentence) if cut.mark}
    for rewrite in rewrites:
        for hunk in _stops(sentence, list(hunks(sentence.text, rewrite))):
            before = len(sentence.text[: hunk.start].rstrip())
            if (cut := places.get(before)) and (change := _licensed(cut, hunk)):
                yield change
    for cut in places.values():
        yield from _at_a_link(cut)
        yield from leading_clause(cut, trust_parse=False)


def _at_a_link(cut: Cut) -> Iterator[Change]:
    if cut.mark == ";" and cut.first.pos != "CCONJ" and _keeps_scope(cut, "mark", cut.first):
        yield from cut.split("model-mark", cut.first, tentative=True)
    for kind in ("thus", "so-that", "and", "but", "so", "because"):
        link = _LINKS[kind]
        if start := cut.past(*link.words):
            if _keeps_scope(cut, kind, start):
                opener = link.openers[0].capitalize() + ("," if kind == "so-that" else "")
                yield from cut.split(f"model-{kind}", start, opener, tentative=True)
            return


def _stops(sentence: Sentence, found: list[Hunk]) -> Iterator[Hunk]:
    """Hunks that start a sentence, each joined with an insertion just after it: ". But" + "it"."""
    for hunk, following in zip(found, [*found[1:], None], strict=False):
        if hunk.new[:1] != (".",):
            continue
        gap = sentence.text[hunk.end : following.start] if following else ""
        if following and len(kept := tuple(words_of(gap))) == 1 and not following.old:
            yield Hunk(
                hunk.start,
                following.end,
                hunk.old + kept,
                hunk.new + kept + following.new,
                f"{hunk.text}{gap} {following.text}",
            )
        else:
            yield hunk


def _licensed(cut: Cut, hunk: Hunk) -> Change | None:
    sentence = cut.sentence
    start = next((token for token in cut.after if token.start >= hunk.end), None)
    if start is None or start.text in _MARKS:
        return None
    # The next few words make ", but" -> ". But" and ", but" -> ". But it" look alike.
    shared = words_of(sentence.text[start.start :])[:3]
    old = [word for word in (*hunk.old, *shared) if word not in _MARKS]
    new = [word for word in (*hunk.new, *shared) if word not in _MARKS]
    kind = _kind(cut, old, new)
    if not kind or not _keeps_scope(cut, kind, start):
        return None
    opener = hunk.text[1:].strip()
    opener = opener[:1].upper() + opener[1:]
    return next(cut.split(f"model-{kind}", start, opener, tentative=True), None)


def _kind(cut: Cut, old: list[str], new: list[str]) -> str | None:
    for kind, link in _LINKS.items():
        for rest in _after_any(old, link.words):
            if rest[:1] == ["that"]:
                continue
            for opened in _after_any(new, link.openers):
                if opened == rest and kind != "which":
                    return kind
                if link.takes_subject and _adds_only_a_subject(cut, rest, opened):
                    return f"{kind}-subject"
    if old == new and cut.mark in (";", ":", "—"):
        return "colon" if cut.mark == ":" else "mark"
    verb = cut.first
    if (
        verb.tag == "VBG"
        and verb.lower != "including"
        and cut.mark == ","
        and new[0] == "this"  # "It" would pick a noun, and often the wrong one.
        and old[1:] == new[2:]
    ):
        return (
            "participle" if new[1] in (inflect(verb.lemma, tag) for tag in ("VBZ", "VB")) else None
        )
    return None


def _after_any(words: list[str], phrases: Sequence[str]) -> Iterator[list[str]]:
    for phrase in map(str.split, phrases):
        if words[: len(phrase)] == phrase:
            yield words[len(phrase) :]


def _adds_only_a_subject(cut: Cut, old: list[str], new: list[str]) -> bool:
    added = list(new)
    for word in old:
        if word not in added:
            return False
        added.remove(word)
    known = _PRONOUNS | {"also"} | {token.lower for token in cut.before if token.pos in _RESTATED}
    return 0 < len(added) <= 4 and known.issuperset(added)


def _keeps_scope(cut: Cut, kind: str, start: Token) -> bool:
    """The grammar rewriters' tests, as far as they hold without a trusted parse."""
    link = kind.removesuffix("-subject")
    if cut.is_in_a_list:
        return False
    if link in _SCOPE_TESTS and not _SCOPE_TESTS[link](cut, start):
        return False
    if (
        kind in ("and", "but")
        and start.tag == "VB"
        and any(t.tag in ("MD", "TO") for t in cut.before)
    ):
        return False  # The verb may share that "must" or "to".
    if kind in ("and", "but") and not any(t.dep in clauses.SUBJECTS for t in cut.after):
        return False
    return kind != "and-subject" or (can_restate_subject(cut, cut.after[1]) and not cut.is_negated)


def _joins_equals(cut: Cut, start: Token) -> bool:
    if cut.is_conditional or cut.is_reported or cut.opens_with_scope:
        return False
    if start.pos in ("PART", "ADJ") and start == cut.after[1]:
        return False  # "..., and to catch bugs": a list goes on.
    is_paired = any(token.lower in ("both", "between", "either") for token in cut.before)
    return not is_paired and not is_cut_off(cut, cut.after[1])


_SCOPE_TESTS: dict[str, Callable[[Cut, Token], bool]] = {
    "and": _joins_equals,
    "but": lambda cut, start: not (is_cut_off(cut, cut.after[1]) or cut.is_conditional),
    "so": lambda cut, start: not is_purpose(cut),
    "so-that": lambda cut, start: is_an_aim(cut),
    "because": can_give_reason,
    "while": lambda cut, start: not (cut.is_hedged or cut.is_reported or is_cut_off(cut, start)),
    "which": lambda cut, start: has_clear_which(cut),
    "colon": lambda cut, start: not is_one_of_several(cut),
    "mark": lambda cut, start: not is_one_of_several(cut) and cut.before[0].lower != "if",
}
