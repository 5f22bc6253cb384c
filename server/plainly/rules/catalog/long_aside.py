from collections.abc import Iterator

from plainly.rules.rule import Flag, Passage, Rule
from plainly.rules.spots import flag, spots
from plainly.settings import Register, Settings, Severity


def check(passage: Passage) -> Iterator[Flag]:
    for sentence, spot in spots(passage, passage.pack.patterns.asides):
        if spot.size > RULE.limit(passage.settings):
            message = f"This aside has {spot.size} words. Give it a sentence of its own."
            yield flag(sentence, spot, message)


RULE = Rule(
    name="long-aside",
    summary="A long aside interrupts a sentence.",
    explanation="Readers must keep the start of the sentence in mind until the aside ends. The "
    "rule looks at words in brackets and between dashes. In Italian it also looks at words between "
    "commas that part a subject from its verb. The limit is the most words in an aside. Numbers "
    "do not count. The rule is for Italian and Hungarian.",
    bad="Il modulo (che si trova sul sito del Comune oppure allo sportello del primo piano, aperto "
    "ogni mattina) è gratuito.",
    good="Il modulo è gratuito. Si trova sul sito del Comune oppure allo sportello del primo "
    "piano, aperto ogni mattina.",
    check=check,
    severity=Severity.INFO,
    limits={Register.PLAIN: 12, Register.EASY: 5},
    supports=lambda pack: pack.patterns.asides is not None,
    example_settings=Settings(language="it"),
)
