"""A table as rows of tidy cells, which keeps account of what a reader does with each row."""

import datetime
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import NamedTuple

from tableodds.errors import InputError, TooLargeError, brief
from tableodds.files.report import ReadReport

Cell = str | float
MOST_CELLS = 5_000_000
MOST_TITLE_ROWS = 20
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060"))
_MONTH = (
    r"(jan|feb|fév|mar|mär|mrz|apr|avr|abr|ma[yi]|jun|jui|jul|aug|aoû|ago|sep|o[ck]t|nov"
    r"|d[eé][cz]|dic|ene|gen)[a-zé]*\.?"
)
_DATE = re.compile(
    rf"\d{{1,2}}[-. /]+{_MONTH}([-. /]+\d+)?|{_MONTH}[-. /]+\d+([-, /]+\d+)?"
    r"|\d{1,4}([-./])\d{1,2}([-./])\d{2,4}([ T][\d:]+)?|\d{1,2}月\d{1,2}日",
    re.IGNORECASE,
)


class NoTableError(InputError):
    """What a reader looks for is not here at all, so another sheet may have it."""


class Formula(str):
    """A workbook's formula whose result was never saved."""


class Row(NamedTuple):
    """The cells of one line, without the empty ones at its end."""

    line: int
    cells: Sequence[Cell]

    def cell(self, column: int) -> Cell:
        return self.cells[column] if column < len(self.cells) else ""

    def text(self, column: int) -> str:
        return str(self.cell(column))

    def address(self, column: int) -> str:
        """Return a cell's name as a spreadsheet shows it, such as ``B2``."""
        return f"{column_letters(column)}{self.line}"

    def column_name(self, column: int) -> str:
        """Return a column's name for a report, where this row is the heading."""
        name = f" ({brief(self.text(column))})" if self.text(column) else ""
        return f"column {column_letters(column)}{name}"

    def quoted(self) -> str:
        return brief(", ".join(str(cell) for cell in self.cells[:8] if cell != ""))


NO_HEADING = Row(0, ())


@dataclass
class Table:
    """A reader names the rows that it took. All others are reported, so none goes in silence."""

    source: str
    rows: list[Row]
    sheet: str | None = None
    is_alone: bool = True  # and not one of several sheets that are being tried
    notes: list[str] = field(default_factory=list)
    _reasons: dict[int, str] = field(default_factory=dict)  # by id: pasted rows may share a line

    def leave_out(self, row: Row, why: str) -> None:
        self._reasons[id(row)] = why

    def under(self, heading: Row) -> list[Row]:
        """Return the rows below a heading, without its repeats."""
        return [row for row in self.rows if row.line > heading.line and row.cells != heading.cells]

    def report(self, heading: Row, columns: Mapping[str, str], taken: Sequence[Row]) -> ReadReport:
        kept = set(map(id, taken))
        others = (row for row in self.rows if id(row) not in kept)
        return ReadReport(
            source=self.source,
            sheet=self.sheet,
            heading=heading.line or None,
            columns=columns,
            taken=len(taken),
            left_out=tuple(
                f"Line {row.line} {self._why(row, heading)}"
                for row in others
                if row.line != heading.line or id(row) in self._reasons
            ),
            notes=tuple(self.notes),
        )

    def _why(self, row: Row, heading: Row) -> str:
        if why := self._reasons.get(id(row)):
            return why
        if row.cells == heading.cells:
            return "repeats the heading"
        place = "above the heading" if row.line < heading.line else "outside the table"
        return f"({row.quoted()}) is {place}"


def column_letters(column: int) -> str:
    letters, number = "", column + 1
    while number:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters


def cell_key(cell: Cell) -> str:
    return str(cell).casefold()


def words_in(cell: Cell) -> list[str]:
    return re.findall(r"[^\W_]+", cell_key(cell))


def looks_like_date(cell: Cell) -> bool:
    return isinstance(cell, str) and len(cell) < 40 and bool(_DATE.fullmatch(cell))


def unsaved_formula(row: Row, column: int) -> InputError:
    return InputError(
        f"Cell {row.address(column)} holds the formula {brief(row.text(column))} and not its "
        "result. Open the file in a spreadsheet and save it again, or type the result."
    )


def check_cells(count: int, source: str) -> None:
    if count > MOST_CELLS:
        raise TooLargeError(
            f"{source} has more than {MOST_CELLS:,} cells. Keep only the table in the file."
        )


def tidy_rows(lines: Iterable[tuple[int, Sequence[object]]], source: str) -> list[Row]:
    """Return the numbered lines that are not empty, without stray spaces and invisible marks."""
    rows, size = [], 0
    for number, line in lines:
        size += len(line) or 1
        check_cells(size, source)
        cells = tuple(map(_tidy_cell, line))
        end = len(cells)
        while end and cells[end - 1] == "":
            end -= 1
        if end:
            rows.append(Row(number, cells[:end]))
    return rows


@lru_cache(maxsize=4096, typed=True)  # which also lets a long table's equal cells share memory
def _tidy_cell(cell: object) -> Cell:
    if isinstance(cell, Formula):
        return cell
    if isinstance(cell, float):
        return int(cell) if cell.is_integer() and abs(cell) < 1e15 else cell
    if isinstance(cell, datetime.date):
        return cell.strftime("%Y-%m-%d")
    text = "" if cell is None else str(cell)
    if not text.isascii():
        text = unicodedata.normalize("NFC", text).translate(_INVISIBLE)
    return " ".join(text.split())
