from collections.abc import Iterator

from plainly.language.lists import BuriedList, Joint, goes_on
from plainly.language.sentence import Sentence
from plainly.rules.rule import Flag, Passage, ProseFix, Rule
from plainly.settings import Register, Severity

_FEWEST_MARKED_WORDS = 6
_FEWEST_WORDS_AN_ITEM = 3  # On average. Readers take in a row of single words at a glance.


def check(passage: Passage) -> Iterator[Flag]:
    finder, limit = passage.pack.patterns.lists, RULE.limit(passage.settings)
    for sentence in passage.readable:
        found = finder(sentence) if finder else None
        if found and _is_too_long(found, limit):
            message = f"This sentence holds a list of {len(found.sizes)} items. Set them out."
            start, end = sentence.start + found.start, sentence.start + found.end
            yield Flag(start, end, message, _fixes(passage.prose.text, sentence, found))


def _is_too_long(found: BuriedList, limit: float) -> bool:
    items, words = len(found.sizes), sum(found.sizes)
    if found.joint is Joint.COMMA:
        return words > limit and words >= _FEWEST_WORDS_AN_ITEM * items
    return words >= _FEWEST_MARKED_WORDS and (items > 2 or words > limit)


def _fixes(prose: str, sentence: Sentence, found: BuriedList) -> tuple[ProseFix, ...]:
    if found.listing is None or goes_on(sentence.text[found.start :], prose[sentence.end :]):
        return ()
    listing = found.listing.moved(sentence.start)
    text = prose[: sentence.start] + " ".join(listing.lines(prose)) + prose[sentence.end :]
    # It parts the paragraph, so no other fix may touch the Block in the same pass.
    return (ProseFix("Make it a list", False, 0, len(prose), text, listing),)


RULE = Rule(
    name="buried-list",
    summary="A sentence holds a list.",
    explanation="Readers can scan a list, and see at once how many items it has. The rule finds "
    'items with labels such as "(a)", items between semicolons, and long runs of parallel phrases '
    "or clauses. The limit is the most words in a run that only commas part, or in two items with "
    "labels.\n\n"
    'The fix is unsafe. It keeps the labels, the "and" or "or", and all inline markup. There is no '
    "fix where the last item ends in a phrase that may govern all the items. There is none for "
    "nouns that only commas part, or in a heading, a table cell or a comment.",
    bad="We may close your account if (a) you break these terms, (b) you do not pay on time, or "
    "(c) the law says that we must.",
    good="We may close your account if:\n\n- (a) you break these terms,\n"
    "- (b) you do not pay on time, or\n- (c) the law says that we must.",
    check=check,
    severity=Severity.INFO,
    limits={Register.PLAIN: 18, Register.EASY: 9},
    supports=lambda pack: pack.patterns.lists is not None,
)
