"""Tables of results, which the terminal and the HTML report both show."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

_FIGURE = re.compile(r"[-+<>\d.,%() ]*")


@dataclass(frozen=True)
class Table:
    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[str]]
    note: str = ""

    @property
    def figures(self) -> list[bool]:
        """Whether each column holds only numbers, which line up on the right."""
        return [
            i > 0 and all(_FIGURE.fullmatch(row[i]) for row in self.rows)
            for i in range(len(self.headings))
        ]

    def __str__(self) -> str:
        from rich.cells import cell_len

        grid = [[" ".join(cell.split()) for cell in row] for row in (self.headings, *self.rows)]
        widths = [max(map(cell_len, column)) for column in zip(*grid, strict=True)]
        grid.insert(1, ["-" * width for width in widths])
        figures = self.figures
        lines = [self.title]
        for row in grid:
            cells = []
            for cell, width, is_figure in zip(row, widths, figures, strict=True):
                padding = " " * (width - cell_len(cell))
                cells.append(padding + cell if is_figure else cell + padding)
            lines.append("  ".join(cells).rstrip())
        return "\n".join(filter(None, [*lines, self.note]))


def figure(value: float | None, digits: int = 2) -> str:
    return "-" if value is None else f"{value:z,.{digits}f}"


def percent(share: float | None, digits: int = 1) -> str:
    return "-" if share is None else f"{share:.{digits}%}"


def p_value(p: float) -> str:
    return "<0.0001" if p < 0.0001 else f"{p:.4f}"


def excerpt(text: str, width: int) -> str:
    return text if len(text) <= width else text[: width - 1] + "…"
