"""Notes that no firm sign backs. A small trained model says which of them will help."""

from collections.abc import Iterator

from plainly.language.causes import Guess
from plainly.language.en.causes.guesses import cuts, parts, wording
from plainly.language.sentence import Sentence
from plainly.settings import Settings


def guesses(sentence: Sentence, settings: Settings) -> Iterator[Guess]:
    yield from wording.swaps(sentence, settings)
    yield from wording.passive_verbs(sentence)
    if sentence.tokens[-1].text != "?":
        for finder in (parts.opening, cuts.cuts, parts.runs, parts.subject, parts.asides):
            yield from finder(sentence)
