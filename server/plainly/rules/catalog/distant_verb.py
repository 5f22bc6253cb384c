from collections.abc import Iterator

from plainly.rules.rule import Flag, Passage, Rule
from plainly.rules.spots import flag, spots
from plainly.settings import Register, Severity


def check(passage: Passage) -> Iterator[Flag]:
    for sentence, spot in spots(passage, passage.pack.patterns.subject_gaps):
        if spot.size > RULE.limit(passage.settings):
            message = f"{spot.size} words stand between the subject and its verb. Move them out."
            yield flag(sentence, spot, message)


RULE = Rule(
    name="distant-verb",
    summary="A subject is far from its verb.",
    explanation="Readers hold the subject in mind until its verb arrives. Move the words "
    "between them to the end, or to a sentence of their own. The limit is the most "
    "words between the two.",
    bad="Members who joined before March and who have not yet paid the fee for the "
    "current year or asked for more time must call us.",
    good="Some members joined before March and have not paid this year's fee. They must "
    "call us, unless they asked for more time.",
    check=check,
    on_in=(),
    severity=Severity.INFO,
    limits={Register.PLAIN: 14, Register.EASY: 6},
    supports=lambda pack: pack.patterns.subject_gaps is not None,
)
