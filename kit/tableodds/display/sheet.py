"""A mapping of answers that shows itself as a table."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import islice
from numbers import Real
from typing import Any, TypeVar

from markupsafe import Markup

from tableodds.display.markup import MOST_ROWS, number_html, panel, table, text_table
from tableodds.display.numbers import Number, Symbolic, label_text, number_text
from tableodds.display.shown import Shown
from tableodds.errors import unknown_name

K = TypeVar("K")
V = TypeVar("V")
N = TypeVar("N", bound=Number)


class Figure(str):
    """A cell's text, which still knows its number."""

    number: Number

    def __new__(cls, number: Number, text: str = "") -> "Figure":
        cell = super().__new__(cls, text or number_text(number))
        cell.number = number
        return cell

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.number, str(self)


class Sheet(Mapping[K, V], Shown):
    """Answers by name, in the order shown. ``note`` says how they were found."""

    def __init__(
        self,
        title: str,
        answers: Mapping[K, V],
        header: Sequence[str],
        rows: Sequence[Sequence[str]],
        note: str,
    ) -> None:
        self._title, self._answers, self._header, self._rows = title, answers, header, rows
        self.note = note.strip()

    def __getitem__(self, name: K) -> V:
        if name not in self._answers:
            raise unknown_name(name, "among these answers", self._answers)
        return self._answers[name]

    def get(self, name: Any, default: Any = None) -> Any:
        return self._answers.get(name, default)

    def __iter__(self) -> Iterator[K]:
        return iter(self._answers)

    def __len__(self) -> int:
        return len(self._answers)

    def __contains__(self, name: object) -> bool:
        return name in self._answers

    def to_pandas(self, *, exact: bool = False) -> Any:
        """Return the answers as a ``Series``. Fractions become floats, unless ``exact``."""
        from tableodds.display.exports import series_of

        answers: Mapping[K, Any] = self._answers
        is_numeric = all(isinstance(answer, Real) for answer in answers.values())
        return series_of(answers, self._header[0].lower(), self._title, exact or not is_numeric)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        """NumPy gets the answers, and not their names."""
        import numpy as np

        answers = list(self._answers.values())
        is_numeric = all(isinstance(answer, Real) for answer in answers)
        return np.array(answers, dtype or (float if is_numeric else object))

    def __repr__(self) -> str:
        return f"{self._title}\n{text_table(self._header, self._rows)}\n{self.note}"

    def _repr_html_(self) -> str:
        return panel(self._title, self._table(), note=self.note)

    def _table(self) -> Markup:
        return table(self._header, [[*map(_typeset, row)] for row in self._rows])

    def to_latex(self) -> str:
        """Return the table for LaTeX's maths mode."""
        from tableodds.display.exports import latex, latex_name, latex_table

        rows = (
            [latex(c.number) if isinstance(c, Figure) else latex_name(c) for c in row]
            for row in self._rows
        )
        return latex_table([*map(latex_name, self._header)], rows)


def _typeset(cell: str) -> str:
    if isinstance(cell, Figure) and isinstance(cell.number, Symbolic):
        return number_html(cell.number)
    return cell


def number_sheet(
    title: str, header: Sequence[str], answers: Mapping[K, N], note: str = ""
) -> Sheet[K, N]:
    """Return a sheet with a number for each name. A long one shows only its start."""
    rows = [[label_text(k), Figure(v)] for k, v in islice(answers.items(), MOST_ROWS)]
    cut = (
        f"The first {MOST_ROWS} of {len(answers):,} are shown. " if len(answers) > MOST_ROWS else ""
    )
    return Sheet(title, answers, header, rows, cut + note)
