"""The plain-or-not score: the chance that a sentence is an editor's plain version."""

from dataclasses import dataclass

from plainly.language.sentence import Sentence
from plainly.measures.features import sentence_features
from plainly.measures.model import model_for

_DRIVERS = 3


@dataclass(frozen=True)
class Driver:
    feature: str
    value: float
    effect: float  # On the log-odds. Below 0, it makes the sentence less plain.


@dataclass(frozen=True)
class Plainness:
    score: float
    drivers: tuple[Driver, ...]  # The features that moved the score most, strongest first.


def plainness(sentence: Sentence) -> Plainness | None:
    """None where the language has no model."""
    model = model_for(sentence.language).plainness
    if model is None:
        return None
    features = sentence_features(sentence)
    effects = sorted(model.contributions(features).items(), key=lambda item: -abs(item[1]))
    drivers = (Driver(name, features[name], effect) for name, effect in effects[:_DRIVERS])
    return Plainness(model.chance(features), tuple(drivers))
