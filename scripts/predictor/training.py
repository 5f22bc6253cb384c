"""Fits one model for each operation, and tries penalties by cross-validation."""

from collections.abc import Sequence

import numpy as np
from sklearn.metrics import roc_auc_score
from sklearn.model_selection import KFold

from plainly.corpus.pairs import Pair
from plainly.measures.features import Features
from plainly.measures.logistic import Logistic
from plainly.operations import Operation
from scripts.predictor.fitting import Penalty, fit

Evidence = tuple[Features, list[str]]

HEADLINE = (Operation.SPLIT, Operation.PROX, Operation.REPHRASE)
PENALTY = Penalty(strength=0.05, cue_scale=2.0, least_cue=0.08)
_FOLDS = 4
_SEED = 0


def needs(pairs: Sequence[Pair], operation: Operation) -> list[bool]:
    return [operation in (pair.operations or ()) for pair in pairs]


def fit_evidence(rows: Sequence[Evidence], labels: Sequence[bool], penalty: Penalty) -> Logistic:
    return fit([numbers for numbers, _ in rows], labels, [cues for _, cues in rows], penalty)


def cross_validated_auc(
    rows: Sequence[Evidence], labels: Sequence[bool], penalty: Penalty
) -> float:
    chances = np.zeros(len(rows))
    for seen, unseen in KFold(_FOLDS, shuffle=True, random_state=_SEED).split(chances):
        model = fit_evidence([rows[i] for i in seen], [labels[i] for i in seen], penalty)
        chances[unseen] = [model.chance(*rows[i]) for i in unseen]
    return float(roc_auc_score(labels, chances))
