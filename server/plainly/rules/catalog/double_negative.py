from collections.abc import Iterator

from plainly.rules.rule import Flag, Passage, Rule
from plainly.rules.spots import flag, quoted, spots, step


def check(passage: Passage) -> Iterator[Flag]:
    for sentence, spot in spots(passage, passage.pack.patterns.double_negatives):
        words = quoted(sentence, spot.start, spot.end)
        advice = step(spot) if spot.plainer else "Say it in a positive way."
        yield flag(sentence, spot, f"{words} makes readers undo a negative. {advice}")


RULE = Rule(
    name="double-negative",
    summary="Two negatives stand for a positive.",
    explanation="Readers must cancel one negative against the other, and some get it wrong. Say "
    "what is true. The positive form can be a little stronger, so check each fix.",
    bad="Timeouts are not uncommon on slow networks.",
    good="Timeouts are fairly common on slow networks.",
    check=check,
    supports=lambda pack: pack.patterns.double_negatives is not None,
)
