"""How far corpora lie apart in their use of the operations (Chamovitz and Abend 2022)."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist, log, sqrt
from statistics import StatisticsError, correlation, fmean

from plainly.corpus.inputs import Corpus
from plainly.corpus.parsing import Parses
from plainly.corpus.studies.alignment import pairs_in
from plainly.corpus.tables import Table, figure, percent
from plainly.corpus.tagger import majority_operations
from plainly.errors import PlainlyError
from plainly.operations import Operation

JSD_TITLE = "Mean Jensen-Shannon distance"
CORRELATION_TITLE = "Distance between correlation matrices"
_Labels = list[frozenset[Operation]]


@dataclass(frozen=True)
class Distances:
    corpora: list[str]
    jsd: list[list[float]]
    correlation: list[list[float]]
    rates: list[dict[Operation, float]]
    sources: list[int]
    labels: list[str]  # "file" or "tagger".


def distances(corpora: Sequence[Corpus], parses: Parses, retag: bool = False) -> Distances:
    own = [None if retag else _own_labels(corpus) for corpus in corpora]
    labels = [given or _tagged(corpus, parses) for corpus, given in zip(corpora, own, strict=True)]
    rates = [{op: fmean(op in row for row in rows) for op in Operation} for rows in labels]
    matrices = [_correlations(rows) for rows in labels]
    return Distances(
        _distinct([corpus.name for corpus in corpora]),
        [[fmean(jensen_shannon(a[op], b[op]) for op in Operation) for b in rates] for a in rates],
        [[dist(a, b) for b in matrices] for a in matrices],
        rates,
        [len(rows) for rows in labels],
        ["file" if given else "tagger" for given in own],
    )


def jensen_shannon(first: float, second: float) -> float:
    """The distance between two yes-or-no rates, with natural logarithms."""
    divergence = sum(
        share * log(2 * share / (share + other))
        for p, q in ((first, second), (second, first))
        for share, other in ((p, q), (1 - p, 1 - q))
        if share
    )
    return sqrt(max(0.0, divergence / 2))


def _distinct(names: list[str]) -> list[str]:
    return [f"{name} ({n})" if names.count(name) > 1 else name for n, name in enumerate(names, 1)]


def _own_labels(corpus: Corpus) -> _Labels:
    labels = [pair.operations for pair in corpus.pairs if pair.operations is not None]
    if labels and len(labels) < len(corpus.pairs):
        place = next(pair.place for pair in corpus.pairs if pair.operations is None)
        raise PlainlyError(
            f'{place}: the row has no known "ops", but other rows have. '
            "Label it, or give --retag to tag them all."
        )
    return labels


def _tagged(corpus: Corpus, parses: Parses) -> _Labels:
    rows = [(pair.source, *pair.targets) for pair in pairs_in(corpus, parses)]
    return [
        majority_operations(source, targets)
        for source, *targets in parses.of(rows, f"Tagging {corpus.name}")
    ]


def _correlations(rows: _Labels) -> list[float]:
    """The Pearson matrix, flat. An operation that never varies correlates only with itself."""
    columns = [[float(operation in row) for row in rows] for operation in Operation]

    def pearson(first: list[float], second: list[float]) -> float:
        try:
            return 1.0 if first is second else correlation(first, second)
        except StatisticsError:
            return 0.0

    return [pearson(first, second) for first in columns for second in columns]


def rates_table(result: Distances) -> Table:
    rows = [
        [name, labels, figure(size, 0), *(percent(rate, 0) for rate in rates.values())]
        for name, labels, size, rates in zip(
            result.corpora, result.labels, result.sources, result.rates, strict=True
        )
    ]
    mixed = "Some labels are the file's and some the tagger's. --retag makes them alike."
    return Table(
        "Operation rates",
        ["Corpus", "Labels", "Sources", *(operation.name for operation in Operation)],
        rows,
        mixed if len(set(result.labels)) > 1 else "",
    )


def tables(result: Distances) -> list[Table]:
    def square(title: str, matrix: list[list[float]]) -> Table:
        rows = [
            [name, *(figure(value, 3) for value in row)]
            for name, row in zip(result.corpora, matrix, strict=True)
        ]
        return Table(title, ["", *result.corpora], rows)

    return [
        rates_table(result),
        square(JSD_TITLE, result.jsd),
        square(CORRELATION_TITLE, result.correlation),
    ]
