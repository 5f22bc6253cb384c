"""Notes that no firm sign backs. A small trained model says which of them will help."""

from collections.abc import Iterator

from plainly.language.causes import Guess
from plainly.language.en.causes.guesses import cuts, lead_ins, parts, runs, wording
from plainly.language.sentence import Sentence
from plainly.settings import Settings

_OF_SHAPE = (
    parts.opening,
    parts.unmarked_opening,
    cuts.cuts,
    runs.runs,
    runs.echoes,
    runs.labels,
    runs.semicolons,
    parts.subject,
    parts.asides,
)


def guesses(sentence: Sentence, settings: Settings) -> Iterator[Guess]:
    yield from wording.swaps(sentence, settings)
    yield from wording.passive_verbs(sentence)
    yield from lead_ins.lead_ins(sentence)
    yield from wording.hidden_verbs(sentence, settings)
    if sentence.tokens[-1].text != "?":
        for finder in _OF_SHAPE:
            yield from finder(sentence)
