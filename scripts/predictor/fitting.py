"""Fits the logistic models that `plainly.measures.logistic` applies."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from math import log
from typing import Any, TypeVar

import numpy as np
from scipy import sparse
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import GroupKFold

from plainly.measures.logistic import Logistic, Term

_FEWEST_CASES = 20  # With fewer, only the base rate can be learnt.
_FEWEST_SIGHTINGS = 4
_DIGITS = 4
_FOLDS = 5

Example = TypeVar("Example")


@dataclass(frozen=True)
class Penalty:
    strength: float  # scikit-learn's C: the smaller, the closer to 0 the weights stay.
    least_cue: float = 0.0  # Cues with a smaller weight are dropped, and the rest fitted again.


def fit(
    features: Sequence[Mapping[str, float]],
    labels: Sequence[bool],
    penalty: Penalty,
    cues: Sequence[Sequence[str]] = (),
) -> Logistic:
    """Standardises the features, so that their weights can be compared. The fit is repeatable."""
    cases = sum(labels)
    if min(cases, len(labels) - cases) < _FEWEST_CASES:
        return Logistic(_rounded(log((cases + 0.5) / (len(labels) - cases + 0.5))))
    names = [name for name in features[0] if len({row[name] for row in features}) > 1]
    numbers = np.array([[row[name] for name in names] for row in features])
    means, spreads = numbers.mean(axis=0), numbers.std(axis=0)
    cue_names, present = _cue_matrix(cues or [()] * len(labels))
    matrix = sparse.hstack([sparse.csr_matrix((numbers - means) / spreads), present], "csr")
    solver = LogisticRegression(C=penalty.strength, solver="newton-cg", tol=1e-4)
    weights = solver.fit(matrix, labels).coef_[0]
    kept = np.abs(weights) >= penalty.least_cue
    kept[: len(names)] = True
    if not kept.all():
        cue_names = [cue for cue, keep in zip(cue_names, kept[len(names) :], strict=True) if keep]
        weights = solver.fit(matrix[:, kept], labels).coef_[0]
    terms = zip(names, weights, means, spreads, strict=False)
    return Logistic(
        _rounded(solver.intercept_[0]),
        {name: Term(*map(_rounded, values)) for name, *values in terms},
        dict(zip(cue_names, map(_rounded, weights[len(names) :]), strict=True)),
    )


def held_out_chances(
    known: Sequence[Example],
    documents: Sequence[str],
    fitted: Callable[[Sequence[Example]], Logistic],
    chance: Callable[[Logistic, Example], float],
) -> list[float]:
    """Each comes from a model that saw nothing of the example's document."""
    chances = [0.0] * len(known)
    for rest, fold in GroupKFold(_FOLDS).split(known, groups=documents):
        model = fitted([known[i] for i in rest])
        for i in fold:
            chances[i] = chance(model, known[i])
    return chances


def _cue_matrix(cues: Sequence[Sequence[str]]) -> tuple[list[str], Any]:
    sightings = Counter(cue for row in cues for cue in row)
    vectorizer = DictVectorizer()
    matrix = vectorizer.fit_transform(
        {cue: 1 for cue in row if sightings[cue] >= _FEWEST_SIGHTINGS} for row in cues
    )
    return vectorizer.feature_names_, matrix


def _rounded(value: float) -> float:
    return float(f"{value:.{_DIGITS}g}")
