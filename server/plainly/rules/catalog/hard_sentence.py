from collections.abc import Iterator

from plainly.language.sentence import Sentence
from plainly.markup.document import BlockKind
from plainly.measures.counts import counts_of
from plainly.measures.indices import grade
from plainly.measures.operations import predict
from plainly.operations import Operation
from plainly.rules.catalog import long_sentence
from plainly.rules.registry import active_rules
from plainly.rules.rule import Flag, Passage, Rule
from plainly.settings import Register

_FEWEST_WORDS = {Register.PLAIN: 25, Register.EASY: 8}


def check(passage: Passage) -> Iterator[Flag]:
    if passage.prose.kind is BlockKind.HEADING:
        return
    settings = passage.settings
    too_long = long_sentence.RULE in active_rules(settings)
    for sentence in passage.sentences:
        words = len(sentence.words)
        if words < _FEWEST_WORDS[settings.register]:
            continue
        if too_long and words > long_sentence.RULE.limit(settings):
            continue
        level = grade(counts_of(sentence), sentence.language) or 0
        if round(level) > RULE.limit(settings) and (advice := _advice(sentence)):
            yield Flag(sentence.start, sentence.end, f"Hard to read (grade {level:.0f}). {advice}")


def _advice(sentence: Sentence) -> str | None:
    chances = predict(sentence)
    if chances and min(chances[Operation.SPLIT], chances[Operation.REPHRASE]) < 0.9:
        return None
    return "Split it and use simpler words."


RULE = Rule(
    name="hard-sentence",
    summary="A sentence is hard to read.",
    explanation="Length, long words and nested clauses add up.",
    bad="Organizations that distribute modified versions of the software are required to provide "
    "documentation of the modifications, and any subsequent redistribution must be accompanied by "
    "sufficient information to facilitate independent verification.",
    good="If you share a changed version of the software, you must describe your changes. Anyone "
    "who passes it on must give enough facts for others to check it.",
    check=check,
    limits={Register.PLAIN: 16, Register.EASY: 8},
)
