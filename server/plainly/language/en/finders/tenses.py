"""Finds tenses that take a chain of helper verbs."""

from collections.abc import Iterator

from plainly.language.patterns import Spot
from plainly.language.sentence import Sentence
from plainly.settings import Settings

_LONGEST_CHAIN = 5


def complex_tenses(sentence: Sentence, settings: Settings) -> Iterator[Spot]:
    """Perfect tenses, and "will be going". The simple ones and "is going" pass."""
    for verb in sentence.tokens:
        if verb.tag not in ("VBN", "VBG") or verb.lower == "got":
            continue
        helpers = [each for each in sentence.children(verb, "aux", "auxpass") if each.i < verb.i]
        lemmas = [each.lemma for each in helpers if each.tag != "TO"]
        is_chain = "have" in lemmas or (verb.tag == "VBG" and len(lemmas) > 1)
        if not is_chain or verb.i - helpers[0].i > _LONGEST_CHAIN:
            continue
        if not sentence.is_verbatim(helpers[0].start, verb.end):
            yield Spot(helpers[0].start, verb.end)
