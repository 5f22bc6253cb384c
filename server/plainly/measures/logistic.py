"""A fitted logistic regression, as plain numbers. Scripts fit it; using it needs no library."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import repeat
from math import exp

_CERTAIN = 30.0


@dataclass(frozen=True)
class Term:
    """Adds `weight * (value - mean) / spread` to the log-odds."""

    weight: float
    mean: float
    spread: float


@dataclass(frozen=True)
class Logistic:
    intercept: float
    terms: dict[str, Term] = field(default_factory=dict)  # By feature.
    cues: dict[str, float] = field(default_factory=dict)  # Each adds its weight if it is present.

    def contributions(self, features: Mapping[str, float]) -> dict[str, float]:
        """What each feature adds to the log-odds, compared with an average sentence."""
        return {
            name: term.weight * (features[name] - term.mean) / term.spread
            for name, term in self.terms.items()
        }

    def chance(self, features: Mapping[str, float], cues: Iterable[str] = ()) -> float:
        odds = self.intercept + sum(self.contributions(features).values())
        odds += sum(map(self.cues.get, cues, repeat(0.0)))
        return 1 / (1 + exp(-max(odds, -_CERTAIN)))
