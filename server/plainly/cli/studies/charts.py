"""The geometry of the report's plots. The template draws them."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import ceil
from typing import ClassVar

_BINS = 20


@dataclass(frozen=True)
class Bar:
    start: float  # Shares of the plot's width.
    width: float
    text: str
    series: int


@dataclass(frozen=True)
class Bars:
    kind: ClassVar[str] = "bars"
    title: str
    legend: dict[int, str]  # By series, which picks the colour.
    rows: list[tuple[str, list[Bar]]]
    note: str = ""


@dataclass(frozen=True)
class Curves:
    """Histograms as lines, in a box of 100 by 100 with y downwards."""

    kind: ClassVar[str] = "curves"
    title: str
    legend: dict[int, str]
    lines: dict[int, str]
    x_labels: list[str]
    y_labels: list[str]
    note: str = ""


@dataclass(frozen=True)
class Heat:
    kind: ClassVar[str] = "heat"
    title: str
    names: Sequence[str]
    cells: list[list[tuple[str, float]]]  # The text, and the share of the largest value.


def bars(
    title: str,
    legend: Sequence[str],
    rows: Mapping[str, Sequence[float]],
    text: Callable[[float], str],
) -> Bars:
    most = max((value for values in rows.values() for value in values), default=0) or 1
    drawn = [
        (label, [Bar(0, value / most, text(value), n) for n, value in enumerate(values)])
        for label, values in rows.items()
    ]
    return Bars(title, dict(enumerate(legend)), drawn)


def two_sided(
    title: str, legend: Sequence[str], rows: Sequence[tuple[str, float, str]], note: str
) -> Bars:
    """Takes labels, values and texts. Those below 0 are the first series, and the rest the last."""
    last = len(legend) - 1
    most = 2 * max((abs(value) for _, value, _ in rows), default=0) or 1
    drawn = [
        (label, [Bar(0.5 + min(value, 0) / most, abs(value) / most, text, last * (value > 0))])
        for label, value, text in rows
    ]
    return Bars(title, {0: legend[0], last: legend[last]}, drawn, note)


def curves(
    title: str,
    legend: Sequence[str],
    series: Sequence[Iterable[tuple[float, int]]],
    top: float,
    note: str,
) -> Curves:
    """Takes values with their counts. The last bin also holds those above `top`."""
    shares = {}
    for n, counts in enumerate(series):
        bins: Counter[int] = Counter()
        for value, count in counts:
            bins[min(_BINS - 1, int(round(value / top * _BINS, 6)))] += count
        if bins:
            shares[n] = [100 * bins[i] / bins.total() for i in range(_BINS)]
    peak = 10 * ceil(max(map(max, shares.values())) / 10)
    lines = {
        n: " ".join(
            f"{100 * (i + 0.5) / _BINS:.1f},{100 - 100 * share / peak:.1f}"
            for i, share in enumerate(line)
        )
        for n, line in shares.items()
    }
    x_labels = [f"{top * quarter / 4:g}" for quarter in range(4)] + [f"{top:g}+"]
    y_labels = [f"{peak}%", f"{peak // 2}%", "0"]
    return Curves(title, {n: legend[n] for n in lines}, lines, x_labels, y_labels, note)


def heat(title: str, names: Sequence[str], matrix: Sequence[Sequence[float]]) -> Heat:
    most = max(map(max, matrix)) or 1
    return Heat(title, names, [[(f"{value:.3f}", value / most) for value in row] for row in matrix])
