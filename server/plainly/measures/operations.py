"""Predicts which operations a plain-language editor would apply to a sentence."""

from plainly.language.sentence import Sentence
from plainly.measures.evidence import evidence
from plainly.measures.model import model_for
from plainly.operations import Operation


def predict(sentence: Sentence) -> dict[Operation, float]:
    """The chance of each operation, or nothing where the language has no model."""
    model = model_for(sentence.language)
    if not model.operations:
        return {}
    found = evidence(sentence)
    numbers = found.numbers(model.swap_rates)
    return {name: each.chance(numbers, found.cues) for name, each in model.operations.items()}
