"""A matrix of exact numbers whose rows and columns are named by states."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from typing import Any

from markupsafe import Markup

from tableodds.display.markup import CORNER, number_html, panel, table, tag, text_table
from tableodds.display.numbers import decimal_text, is_short, label_text, short_text
from tableodds.display.shown import Shown
from tableodds.errors import TooLargeError, unknown_name
from tableodds.first_use import optional
from tableodds.markov.transitions.links import State
from tableodds.words import joined, say

MOST_MATRIX_STATES = 500
MOST_SHOWN = 16


class Matrix(Mapping[State, Mapping[State, Fraction]], Shown):
    """A square table, read as ``matrix[row][column]``."""

    def __init__(
        self, title: str, states: Sequence[State], entries: list[list[Any]], note: str = ""
    ) -> None:
        self._title, self._states, self._note = title, tuple(states), note
        self._rows = dict(zip(states, entries, strict=True))

    def __getitem__(self, state: State) -> Mapping[State, Fraction]:
        if state not in self._rows:
            raise unknown_name(state, "a row of this matrix", self._states)
        return _NamedRow(zip(self._states, self._rows[state], strict=True))

    def __iter__(self) -> Iterator[State]:
        return iter(self._states)

    def __len__(self) -> int:
        return len(self._states)

    def __contains__(self, state: object) -> bool:
        return state in self._rows

    def to_lists(self) -> list[list[Fraction]]:
        """Return the entries without their names, row by row."""
        return [list(row) for row in self._rows.values()]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """NumPy gets the entries as floats, or with ``dtype=object`` as they are."""
        import numpy as np

        return np.array(self.to_lists(), dtype or float)

    def to_pandas(self, *, exact: bool = False) -> Any:
        """Return a labelled ``DataFrame`` of floats, or with ``exact`` of fractions."""
        from tableodds.display.exports import labels_for_pandas

        labels = (labels_for_pandas(self._states, side) for side in ("from", "to"))
        return optional("pandas").DataFrame(self.__array__(object if exact else float), *labels)

    def plot(self, ax: Any = None) -> Any:
        """Draw a heat map on a matplotlib axis, or on a new one, and return it."""
        from tableodds.display.plots import plot_grid

        return plot_grid(ax, [*map(label_text, self._states)], self.__array__(), self._title)

    def to_latex(self, *, labels: bool = True) -> str:
        """Return a table for LaTeX's maths mode, or without ``labels`` a matrix in brackets."""
        from tableodds.display.exports import latex, latex_name, latex_table

        rows = {state: [*map(latex, row)] for state, row in self._rows.items()}
        if labels:
            named = ([latex_name(state), *row] for state, row in rows.items())
            return latex_table(["", *map(latex_name, self._states)], named)
        body = " \\\\[4pt]\n".join(map(" & ".join, rows.values()))
        # A pmatrix would stop at ten columns.
        return f"\\left(\\begin{{array}}{{{'c' * len(self)}}}\n{body}\n\\end{{array}}\\right)"

    def _corner(self) -> tuple[list[str], list[list[Fraction]], str]:
        names = [label_text(state) for state in self._states[:MOST_SHOWN]]
        rows = [self._rows[state][:MOST_SHOWN] for state in self._states[:MOST_SHOWN]]
        cut = len(self) > MOST_SHOWN
        shown = (
            say("The first {most_shown} of {self} states are shown.", MOST_SHOWN, len(self))
            if cut
            else ""
        )
        return names, rows, joined(" ", (shown, self._note)).strip()

    def __repr__(self) -> str:
        names, rows, note = self._corner()
        lines = [[name, *map(short_text, row)] for name, row in zip(names, rows, strict=True)]
        return f"{text_table(['from/to', *names], lines)}\n{note}".strip()

    def _table(self) -> Markup:
        names, rows, _ = self._corner()
        # One notation for the whole table, so that its entries can be compared by eye.
        finite = [entry for row in rows for entry in row if isinstance(entry, Fraction)]
        plain = all(is_short(entry) and entry.denominator < 10_000 for entry in finite)
        cells = [[_cell(entry, plain) for entry in row] for row in rows]
        body = [[tag("b", name), *row] for name, row in zip(names, cells, strict=True)]
        return table([CORNER, *names], body)

    def _repr_html_(self) -> str:
        # On a narrow screen the table scrolls by itself, by keyboard too.
        style = "contain:inline-size;overflow-x:auto;width:100%"
        scrolling = tag("div", self._table(), style=style, tabindex=0)
        return panel(self._title, scrolling, note=self._corner()[2])


def _cell(entry: Fraction | float, plain: bool) -> Markup:
    if plain or not isinstance(entry, Fraction) or entry.denominator == 1:
        return number_html(entry, compact=True)
    decimal = f"{float(entry):.3f}" if Fraction(1, 100) < entry < 1000 else decimal_text(entry, 3)
    return number_html(entry, folded_as=f"≈ {decimal}")


class _NamedRow(dict[State, Fraction]):
    def __missing__(self, state: State) -> Fraction:
        raise unknown_name(state, "a column of this matrix", self)


def check_matrix_size(states: int, instead: str) -> None:
    if states > MOST_MATRIX_STATES:
        raise TooLargeError(
            f"That matrix has {states:,} rows, and the limit is {MOST_MATRIX_STATES}. {instead}"
        )
