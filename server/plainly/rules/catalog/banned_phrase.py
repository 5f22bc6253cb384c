from collections.abc import Iterator

from plainly.language.vocabulary import is_accepted, occurrences
from plainly.rules.rule import Flag, Passage, Rule
from plainly.rules.spots import quoted
from plainly.settings import Settings, Severity


def check(passage: Passage) -> Iterator[Flag]:
    settings = passage.settings
    for sentence in passage.sentences:
        for found in occurrences(sentence, settings.banned):
            start, end = found.first.start, found.last.end
            if not is_accepted(sentence, start, end, settings):
                message = f"This project bans {quoted(sentence, start, end)}. Say it another way."
                yield Flag.within(sentence, start, end, message)


RULE = Rule(
    name="banned-phrase",
    summary="Your config bans this phrase.",
    explanation="List the phrases under `banned` in the config. The rule matches whole words in "
    "any letter case and any form. A longer phrase in your accepted terms "
    'overrides the ban. The example bans "best in class".',
    bad="Our search is best in class.",
    good="Our search answers in under a second.",
    check=check,
    severity=Severity.ERROR,
    example_settings=Settings(banned=("best in class",)),
)
