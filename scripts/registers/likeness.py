"""The plain-likeness score, which ranks a second corpus's sentences for augmentation."""

from collections.abc import Sequence

import numpy as np

from plainly.measures.logistic import Logistic
from scripts.registers.sentences import Case

_FEATURES = 10  # As in the paper's Appendix A.


def coefficients(model: Logistic) -> dict[str, float]:
    """On standardised features, strongest first. Above 0, a feature goes with plain text."""
    names = sorted(model.terms, key=lambda name: -abs(model.terms[name].weight))
    return {name: model.terms[name].weight for name in names}


def ranked(model: Logistic, cases: Sequence[Case]) -> list[tuple[float, Case]]:
    """The weighted sum of each sentence's z-scores within `cases`, highest first."""
    weights = dict(list(coefficients(model).items())[:_FEATURES])
    values = np.array([[case.features[name] for name in weights] for case in cases])
    spreads = values.std(axis=0)
    z_scores = (values - values.mean(axis=0)) / np.where(spreads > 0, spreads, 1)
    scores = z_scores @ np.array(list(weights.values()))
    return sorted(zip(scores.tolist(), cases, strict=True), key=lambda each: -each[0])


def augmented(train: list[Case], ranking: list[tuple[float, Case]], percent: int) -> list[Case]:
    """Adds the best sentences, up to `percent` of the plain class. Only scores above 0 qualify."""
    wanted = round(sum(case.is_plain for case in train) * percent / 100)
    return train + [case for score, case in ranking[:wanted] if score > 0]
