"""Fits one model for each operation, and cross-validates that recipe."""

from collections import Counter
from collections.abc import Iterator, Sequence

from sklearn.metrics import roc_auc_score
from sklearn.model_selection import KFold

from plainly.measures.evidence import USUAL_SWAP_RATE
from plainly.measures.logistic import Logistic
from plainly.operations import Operation
from scripts.predictor.examples import Example
from scripts.predictor.fitting import Penalty, fit

HEADLINE = (Operation.SPLIT, Operation.PROX, Operation.REPHRASE)
_PENALTY = Penalty(strength=0.05, least_cue=0.02)
_PRIOR_SIGHTINGS = 2
_FOLDS = 5
_SEED = 0


def fit_operations(
    examples: Sequence[Example], operations: Sequence[Operation]
) -> tuple[dict[Operation, Logistic], dict[str, float]]:
    """The models, and the swap rates that they read."""
    # Rates that had seen an example's own target would give its labels away.
    numbers, ordered = [], []
    for others, fold in _folds(examples):
        rates = _swap_rates(others)
        numbers += [each.evidence.numbers(rates) for each in fold]
        ordered += fold
    cues = [each.evidence.cues for each in ordered]
    models = {
        operation: fit(numbers, [operation in each.operations for each in ordered], _PENALTY, cues)
        for operation in operations
    }
    return models, _swap_rates(examples)


def cross_validated_aucs(examples: Sequence[Example]) -> dict[Operation, float]:
    aucs = dict.fromkeys(HEADLINE, 0.0)
    for others, fold in _folds(examples):
        models, rates = fit_operations(others, HEADLINE)
        rows = [(each.evidence.numbers(rates), each.evidence.cues) for each in fold]
        for operation, model in models.items():
            labels = [operation in each.operations for each in fold]
            aucs[operation] += roc_auc_score(labels, [model.chance(*row) for row in rows]) / _FOLDS
    return aucs


def _folds(examples: Sequence[Example]) -> Iterator[tuple[list[Example], list[Example]]]:
    for others, fold in KFold(_FOLDS, shuffle=True, random_state=_SEED).split(examples):
        yield [examples[i] for i in others], [examples[i] for i in fold]


def _swap_rates(examples: Sequence[Example]) -> dict[str, float]:
    seen = Counter(lemma for each in examples for lemma in each.evidence.lemmas)
    dropped = Counter(lemma for each in examples for lemma in each.dropped)
    prior = _PRIOR_SIGHTINGS * USUAL_SWAP_RATE
    return {
        lemma: round((dropped[lemma] + prior) / (count + _PRIOR_SIGHTINGS), 3)
        for lemma, count in sorted(seen.items())
        if dropped[lemma] or count > _PRIOR_SIGHTINGS
    }
