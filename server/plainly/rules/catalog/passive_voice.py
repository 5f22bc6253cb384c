from collections.abc import Iterator

from plainly.language.vocabulary import is_accepted
from plainly.rules.rule import Flag, Passage, Rule
from plainly.rules.spots import quoted
from plainly.settings import Register, Severity


def check(passage: Passage) -> Iterator[Flag]:
    patterns, settings = passage.pack.patterns, passage.settings
    for sentence in passage.readable:
        for passive in patterns.passives(sentence):
            first, last = sorted((passive.auxiliary, passive.verb))
            if is_accepted(sentence, passive.verb.start, passive.verb.end, settings):
                continue
            changes = patterns.active_forms(sentence, passive) if patterns.active_forms else ()
            words = quoted(sentence, first.start, last.end)
            if passive.doer:
                message, severity = f"{words} is passive. Put the doer first.", None
            elif passive.is_stilted:
                message, severity = f"{words} is a roundabout passive. Use a plain verb.", None
            else:
                message = f"{words} is passive. If it matters who does this, say so."
                severity = Severity.HINT if settings.register is Register.PLAIN else None
            yield Flag.within(sentence, first.start, last.end, message, changes, severity)


RULE = Rule(
    name="passive-voice",
    summary="A verb is in the passive voice.",
    explanation="The passive puts the doer last or leaves the doer out, so readers must work out "
    "who acts. A passive that names its doer is a warning, because the active form says the same "
    "in fewer words. One with no doer is only a hint, except in the easy register.\n\n"
    'The rule skips states and set phrases, such as "is located" and "is deprecated".',
    bad="The logs are deleted by a nightly job.",
    good="A nightly job deletes the logs.",
    check=check,
)
