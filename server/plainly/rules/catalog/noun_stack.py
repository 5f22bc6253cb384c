from collections.abc import Iterator

from plainly.rules.rule import Flag, Passage, Rule
from plainly.rules.spots import flag, quoted, spots
from plainly.settings import Register, Severity


def check(passage: Passage) -> Iterator[Flag]:
    for sentence, spot in spots(passage, passage.pack.patterns.noun_stacks):
        if spot.size > RULE.limit(passage.settings):
            words = quoted(sentence, spot.start, spot.end)
            message = f"{words} stacks {spot.size} nouns. Add words that show how they relate."
            yield flag(sentence, spot, message)


RULE = Rule(
    name="noun-stack",
    summary="Too many nouns stand in a row.",
    explanation="In a row of nouns, nothing shows how each one relates to the next. Break the "
    'row up with words such as "of" and "for". The limit is the most nouns in a '
    "row. Names and your accepted terms do not count.",
    bad="Read the database connection pool size setting before you start.",
    good="Read the setting for the size of the connection pool before you start.",
    check=check,
    on_in=(),
    severity=Severity.INFO,
    limits={Register.PLAIN: 3, Register.EASY: 2},
    supports=lambda pack: pack.patterns.noun_stacks is not None,
)
