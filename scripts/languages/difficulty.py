"""Trains and tests the four Italian scores of difficulty."""

from pathlib import Path

import click
import msgspec
import numpy as np
from scipy.optimize import minimize
from sklearn.metrics import roc_auc_score

from plainly.language.it import difficulty
from plainly.language.it.difficulty import FEATURES, SCORES, Model, Scale
from plainly.language.it.indices import gulpease
from plainly.language.readability import Counts
from scripts.languages.sides import counted_pairs

_PAIRS = click.Path(exists=True, dir_okay=False, path_type=Path)
_PENALTY = 1.0


def fit(pairs: list[tuple[Counts, Counts]], names: tuple[str, ...]) -> Scale:
    """A logistic regression on which side of a pair is the original. No weight is below 0."""
    values = np.array([[[FEATURES[name](side) for name in names] for side in p] for p in pairs])
    texts = values.reshape(-1, len(names))
    spreads = texts.std(axis=0)
    drops = (values[:, 0] - values[:, 1]) / spreads

    def loss(weights: np.ndarray) -> float:
        return float(np.logaddexp(0, -drops @ weights).sum() + _PENALTY * weights @ weights)

    best = minimize(loss, np.ones(len(names)), bounds=[(0, None)] * len(names)).x
    weights = (best / spreads).round(3)
    totals = texts @ weights
    named = dict(zip(names, weights.tolist(), strict=True))
    return Scale(named, round(float(totals.mean()), 3), round(float(totals.std()), 3))


@click.group(help=__doc__)
def main() -> None:
    pass


@main.command()
@click.argument("pairs", type=_PAIRS)
def train(pairs: Path) -> None:
    """Writes the shipped weights."""
    counted = counted_pairs(pairs, "it")
    model = Model(difficulty.VERSION, {name: fit(counted, each) for name, each in SCORES.items()})
    difficulty.model_path().write_bytes(msgspec.json.format(msgspec.json.encode(model)) + b"\n")
    click.echo(f"Trained on {len(counted):,} pairs.")


@main.command()
@click.argument("pairs", type=_PAIRS)
def test(pairs: Path) -> None:
    """Prints how well each score tells originals from their rewrites."""
    counted = counted_pairs(pairs, "it")
    formulas = {index.name: index.formula for index in difficulty.INDICES}
    formulas["gulpease, negated"] = lambda counts: -gulpease(counts)
    click.echo(f"{len(counted):,} pairs")
    for name, formula in formulas.items():
        old, new = np.array([[formula(side) for side in pair] for pair in counted]).T
        area = roc_auc_score([1] * len(old) + [0] * len(new), [*old, *new])
        whole = [formula(Counts.total(side)) for side in zip(*counted, strict=True)]
        click.echo(
            f"{name:22} original is harder {np.mean((old > new) + (old == new) / 2):.1%}  "
            f"AUC {area:.2f}  all originals {whole[0]:.1f}  all rewrites {whole[1]:.1f}"
        )


if __name__ == "__main__":
    main()
