from collections.abc import Iterator

from plainly.rules.rule import Flag, Passage, Rule
from plainly.settings import Register


def check(passage: Passage) -> Iterator[Flag]:
    limit = RULE.limit(passage.settings)
    for sentence in passage.sentences:
        if (count := len(sentence.words)) > limit:
            message = f"This sentence has {count} words (limit {limit:g}). Split it."
            yield Flag(sentence.start, sentence.end, message)


RULE = Rule(
    name="long-sentence",
    summary="A sentence has too many words.",
    explanation="A reader must hold a whole sentence in mind until it ends. Keep it to one idea.",
    bad="The installer copies the files to the server and then starts the service, and it waits "
    "for the service to answer on its port before it removes the old files from the disk and "
    "writes a short note about the upgrade to the log.",
    good="The installer copies the files to the server and then starts the service. It waits for "
    "the service to answer on its port. Then it removes the old files from the disk and writes a "
    "short note about the upgrade to the log.",
    check=check,
    limits={Register.PLAIN: 40, Register.EASY: 15},
)
