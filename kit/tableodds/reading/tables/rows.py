"""A table as rows of tidy cells, which keeps account of what a reader does with each row."""

import datetime
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise, zip_longest
from typing import NamedTuple

from tableodds.errors import InputError, TooLargeError, brief
from tableodds.files.report import ReadReport
from tableodds.files.text import JOINERS, without_invisibles
from tableodds.reading.tables.layout import Doubt, Layout, column_letters

Cell = str | float
MOST_CELLS = 5_000_000
MOST_TITLE_ROWS = 20
MOST_FOOTER_ROWS = 6
MOST_DOUBTS_TOLD = 3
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


class RuledRow(Row):
    """A row with a rule under it, which in Markdown makes it the heading."""


class TurnedRow(Row):
    """A column of a table that lies on its side. Cells keep the names that they have there."""

    def address(self, column: int) -> str:
        return f"{column_letters(self.line - 1)}{column + 1}"

    def column_name(self, column: int) -> str:
        return f"row {column + 1} ({brief(self.text(column))})"


NO_HEADING = Row(0, ())


class Reason(NamedTuple):
    """Why a row is left out."""

    why: str
    called: str = ""  # what reminds a reader of the row, where it is not in sight

    def __str__(self) -> str:
        return f"({self.called}) {self.why}" if self.called else self.why


@dataclass
class SourceTable:
    """A reader names the rows that it took. All others are reported, so none goes in silence."""

    source: str
    rows: list[Row]
    sheet: str | None = None
    is_alone: bool = True  # and not one of several sheets that are being tried
    encoding: str | None = None
    said: Layout = field(default_factory=Layout)  # by the user
    found: Layout = field(default_factory=Layout)  # the heading and roles that the reader went by
    doubts: list[Doubt] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    _reasons: dict[int, Reason] = field(default_factory=dict)  # by id: rows may share a line

    def leave_out(self, row: Row, why: str, called: str = "") -> None:
        self._reasons[id(row)] = Reason(why, called)

    def is_kept(self, row: Row) -> bool:
        return row.line in self.said.keep

    def ask(self, doubt: Doubt) -> None:
        """Note a doubt. The reader goes on, so that a page can show the rest beside it."""
        self.doubts.append(doubt)

    def refusal(self) -> InputError:
        told = (f"{doubt.question} {doubt.fix}" for doubt in self.doubts[:MOST_DOUBTS_TOLD])
        return InputError(" ".join(told))

    def said_heading(self) -> Row | None:
        line = self.said.heading
        if not line:
            return None if line is None else NO_HEADING
        for row in self.rows:
            if row.line == line:
                return row
        raise InputError(f"Line {line} is empty, so it is no heading. Give 0 if there is none.")

    def under(self, heading: Row) -> list[Row]:
        """Return the rows below a heading, without its repeats and those to be skipped."""
        skipped = set(self.said.skip)
        rows = (row for row in self.rows if row.line > heading.line and row.line not in skipped)
        return [row for row in rows if row.cells != heading.cells or self.is_kept(row)]

    def last_rows_apart(self) -> list[Row]:
        """Return the few last rows that an empty line parts from the others, like a footer."""
        heading = self.found.heading or 0
        lines = [row.line for row in self.rows[-MOST_TITLE_ROWS:] if row.line > heading]
        gaps = [after - before for before, after in pairwise(lines)]
        # Some programs put an empty line between all rows, for no reason.
        for count in range(1, min(len(lines) // 2, MOST_FOOTER_ROWS // 2) + 1):
            if gaps[-count] > min(gaps):
                return self.rows[-count:]
        return []

    def turn(self) -> None:
        """Make rows of the columns."""
        last = self.rows[-1].line if self.rows else 0
        check_cells(last * max((len(row.cells) for row in self.rows), default=0), self.source)
        cells = {row.line: row.cells for row in self.rows}
        lines = (cells.get(line, ()) for line in range(1, last + 1))
        columns = enumerate(zip_longest(*lines, fillvalue=""), start=1)
        self.rows = [TurnedRow(*row) for row in tidy_rows(columns, self.source)]
        self.notes.append("The table was read sideways, so line 2 is its column B.")

    def report(self, heading: Row, columns: Mapping[str, str], taken: Sequence[Row]) -> ReadReport:
        kept = set(map(id, taken))
        others = (row for row in self.rows if id(row) not in kept)
        return ReadReport(
            source=self.source,
            sheet=self.sheet,
            encoding=self.encoding,
            heading=heading.line or None,
            columns=columns,
            taken=len(taken),
            left_out=tuple(
                f"Line {row.line} {self.why_left_out(row, heading)}"
                for row in others
                if row.line != heading.line or id(row) in self._reasons
            ),
            notes=tuple(self.notes),
        )

    def why_left_out(self, row: Row, heading: Row) -> Reason:
        if why := self._reasons.get(id(row)):
            return why
        if row.line in self.said.skip:
            return Reason("was left out by choice", row.quoted())
        if row.cells == heading.cells:
            return Reason("repeats the heading")
        place = "above the heading" if row.line < heading.line else "outside the table"
        return Reason(f"is {place}", row.quoted())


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
    text = "" if cell is None else str(cell).replace("\0", "")  # some exports pad with it
    if not text.isascii():
        text = unicodedata.normalize("NFC", without_invisibles(text, JOINERS))
    return " ".join(text.split())
