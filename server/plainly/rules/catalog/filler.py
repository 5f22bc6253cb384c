from collections.abc import Iterator

from plainly.rules.rule import Flag, Passage, Rule
from plainly.rules.spots import word_flags
from plainly.settings import Severity


def check(passage: Passage) -> Iterator[Flag]:
    return word_flags(passage, passage.pack.patterns.filler, "adds nothing")


RULE = Rule(
    name="filler",
    summary="A word or phrase adds nothing to the sentence.",
    explanation='"Of course", "obviously" and "simply" carry no facts. They can also make a '
    "reader who finds the task hard feel slow. The rule skips these words where "
    'they have a meaning, as in "not simply a cache".',
    bad="Needless to say, you can simply restart the server.",
    good="You can restart the server.",
    check=check,
    severity=Severity.INFO,
    supports=lambda pack: pack.patterns.filler is not None,
)
