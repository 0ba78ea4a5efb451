"""What the words and the cells of a chain's table mean."""

import re
from collections.abc import Callable, Iterable, Mapping
from decimal import Decimal
from functools import lru_cache
from typing import NamedTuple

from tableodds.errors import InputError, brief
from tableodds.markov.transitions.links import Links
from tableodds.probability.chances import read_chance, read_number
from tableodds.probability.thousands import may_be_thousands
from tableodds.reading.tables.rows import Cell, Row, looks_like_date, unsaved_formula, words_in

# Which of two states comes first. The surest words lead each list.
EARLY = (
    "from",
    "source",
    "start",
    "origin",
    "previous",
    "prev",
    "before",
    "yesterday",
    "von",
    "de",
    "src",
    "old",
    "prior",
    "initial",
    "earlier",
)
PRESENT = ("current", "now", "today")
LATE = (
    "to",
    "target",
    "end",
    "next",
    "destination",
    "after",
    "tomorrow",
    "nach",
    "vers",
    "dst",
    "dest",
    "new",
    "final",
    "later",
    "following",
)
TOTALS = {"total", "totals", "sum", "grand total", "row total", "all", "summe", "gesamt"}
NO_LINK = {"", "-", "–", "—"}
FLOAT_DIGITS = 17  # as many as tell any two floats apart
_SERIAL_DATES = range(36_526, 73_051)  # how the years 2000 to 2099 show without a date format
_LONG_DECIMAL = re.compile(r"0*\.?0*(\d\.?\d{15,40})(?:[eE][-+]?\d{1,3})?")


class Found(NamedTuple):
    """One reading of a table, and what its report needs."""

    links: Links
    heading: Row
    columns: dict[str, str]
    taken: list[Row]
    notes: list[str]


def one_that_fits(readings: Mapping[str, Callable[[], Found]], fix: str) -> Found:
    """Try each way to read a table. Exactly one must give a chain, or all the same chain."""
    fits, faults = {}, {}
    for name, read in readings.items():
        try:
            fits[name] = read()
        except InputError as error:
            if len(readings) == 1:
                raise
            faults[name] = error
    if not fits:
        raise InputError(" ".join(f"Read {name}: {error}" for name, error in faults.items()))
    name, found = next(iter(fits.items()))
    if any(other.links != found.links for other in fits.values()):
        raise InputError(f"The table is ambiguous: it can be read {' or '.join(fits)}. {fix}")
    found.notes.extend(f"It was read {name}, since {other} it is no chain." for other in faults)
    return found


def times_named(cell: Cell) -> list[int]:
    """Return -1, 0 or 1 for each word that says how early a state is.

    >>> times_named("To \\\\ From"), times_named("weather today")
    ([1, -1], [0])
    """
    kinds = list(enumerate((EARLY, PRESENT, LATE), start=-1))
    return [time for word in words_in(cell) for time, words in kinds if word in words]


@lru_cache(maxsize=4096)
def is_number(cell: Cell) -> bool:
    try:
        read_number(cell)
    except InputError:
        return looks_like_date(cell)
    return True


def ends_in_number(row: Row) -> bool:
    return len(row.cells) > 1 and is_number(row.cells[-1])


def check_width(row: Row, width: int) -> None:
    for column in range(width, len(row.cells)):
        if is_number(row.cell(column)):
            raise InputError(
                f"Cell {row.address(column)} holds {brief(row.cell(column))}, in a column with no "
                "heading. If commas split your decimals, write 0.5 or separate the cells with ';'."
            )


def chances_in(
    rows: Iterable[Row], columns: list[int], normalise: bool, notes: list[str]
) -> dict[Cell, Cell]:
    """Return the chance that each different cell stands for. Refuse any other by its address."""
    places: dict[Cell, tuple[Row, int]] = {}
    for row in rows:
        for column in columns:
            places.setdefault(row.cell(column), (row, column))
    written = [cell for cell in places if cell not in NO_LINK]
    largest = max((_checked(*places[cell], normalise) for cell in written), default=0)
    for cell in written if normalise and largest > 1 else ():
        if may_be_thousands(cell):
            row, column = places[cell]
            raise InputError(
                f"Cell {row.address(column)} holds {cell!r}, which may be a decimal or a count in "
                f"the thousands. Write {cell}0 or {cell[:-4]}{cell[-3:]}."
            )
    floats = _printed_floats(written)
    if floats:
        notes.append("The long decimals were read as the floats that they print.")
    return {cell: 0 if cell in NO_LINK else floats.get(cell, cell) for cell in places}


def _checked(row: Row, column: int, normalise: bool) -> int:
    cell = row.cell(column)
    serial = not normalise and str(cell).isdecimal() and len(str(cell)) == 5
    if looks_like_date(cell) or (serial and int(cell) in _SERIAL_DATES):
        raise InputError(
            f"Cell {row.address(column)} holds {brief(cell)}: a spreadsheet has turned a "
            "fraction into a date. Format the cells as Text and type the fractions again, "
            "or type =1/2 or 0.5 instead."
        )
    if str(cell).startswith("="):
        raise unsaved_formula(row, column)
    try:
        return int(read_chance(cell).value)
    except InputError as error:
        raise InputError(f"Cell {row.address(column)}: {error}") from None


def _printed_floats(cells: list[Cell]) -> dict[Cell, float]:
    """Return the long decimals as floats, if each is just what a program prints for one."""
    found = (_LONG_DECIMAL.fullmatch(cell) for cell in cells if isinstance(cell, str))
    digits = {m[0]: len(m[1].replace(".", "")) for m in found if m and "." in m[0]}
    prints = all(
        Decimal(text) in (Decimal(f"{float(text):.{count - 1}e}"), Decimal(repr(float(text))))
        for text, count in digits.items()
    )
    is_long = max(digits.values(), default=0) >= FLOAT_DIGITS
    return {text: float(text) for text in digits} if prints and is_long else {}
