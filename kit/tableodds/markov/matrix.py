"""A matrix of exact numbers whose rows and columns are named by states."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction

from markupsafe import Markup

from tableodds.display.markup import CORNER, number_html, panel, table, tag, text_table
from tableodds.display.numbers import decimal_text, is_short, label_text, short_text
from tableodds.display.shown import Shown
from tableodds.errors import TooLargeError, unknown_name
from tableodds.markov.links import State

MOST_MATRIX_STATES = 500
MOST_SHOWN = 16


class Matrix(Mapping[State, Mapping[State, Fraction]], Shown):
    """A square table, read as ``matrix[row][column]``."""

    def __init__(self, title: str, states: Sequence[State], entries: list[list[Fraction]]) -> None:
        self._title, self._states = title, tuple(states)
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

    def _corner(self) -> tuple[list[str], list[list[Fraction]], str]:
        names = [label_text(state) for state in self._states[:MOST_SHOWN]]
        rows = [self._rows[state][:MOST_SHOWN] for state in self._states[:MOST_SHOWN]]
        cut = len(self) > MOST_SHOWN
        return names, rows, f"The first {MOST_SHOWN} of {len(self)} states are shown." * cut

    def __repr__(self) -> str:
        names, rows, note = self._corner()
        lines = [[name, *map(short_text, row)] for name, row in zip(names, rows, strict=True)]
        return f"{text_table(['from/to', *names], lines)}\n{note}".strip()

    def _table(self) -> Markup:
        names, rows, _ = self._corner()
        # One notation for the whole table, so that its entries can be compared by eye.
        plain = all(is_short(entry) and entry.denominator < 10_000 for row in rows for entry in row)
        cells = [[_cell(entry, plain) for entry in row] for row in rows]
        body = [[tag("b", name), *row] for name, row in zip(names, cells, strict=True)]
        return table([CORNER, *names], body)

    def _repr_html_(self) -> str:
        # On a narrow screen the table scrolls by itself, by keyboard too.
        style = "contain:inline-size;overflow-x:auto;width:100%"
        scrolling = tag("div", self._table(), style=style, tabindex=0)
        return panel(self._title, scrolling, note=self._corner()[2])


def _cell(entry: Fraction, plain: bool) -> Markup:
    if plain or entry.denominator == 1:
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
