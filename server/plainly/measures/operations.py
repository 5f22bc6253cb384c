"""Predicts which operations a plain-language editor would apply to a sentence."""

from plainly.language.sentence import Sentence
from plainly.measures.evidence import evidence
from plainly.measures.model import model_for
from plainly.operations import Operation


def predict(sentence: Sentence) -> dict[Operation, float]:
    """The chance of each operation, or nothing where the language has no model."""
    models = model_for(sentence.language).operations
    if not models:
        return {}
    numbers, cues = evidence(sentence)
    return {operation: model.chance(numbers, cues) for operation, model in models.items()}
