"""Read a chain's matrix, with its states named on both sides, on one, or not at all."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, pairwise
from typing import NamedTuple

from tableodds.errors import InputError, brief, listing
from tableodds.markov.transitions.links import from_matrix
from tableodds.probability.chances import read_number
from tableodds.reading.chains.table_cells import (
    NO_LINK,
    TOTALS,
    Found,
    chances_in,
    check_width,
    is_number,
    one_that_fits,
    times_named,
)
from tableodds.reading.tables.layout import column_letters
from tableodds.reading.tables.rows import (
    MOST_TITLE_ROWS,
    NO_HEADING,
    Cell,
    Row,
    RuledRow,
    SourceTable,
    cell_key,
)

_NUMBERING = re.compile(r"\[?,?[VX]?(\d{1,9}),?\]?")  # 1, or R's V1, [,1] and [1,]


class Grid(NamedTuple):
    """Where a matrix lies. ``rows`` and ``columns`` are in the order of ``names``."""

    heading: Row
    side: int | None  # the column of the rows' names
    names: list[str]
    rows: list[Row]
    columns: list[int]
    notes: list[str]


def read_matrix(table: SourceTable, grid: Grid, normalise: bool) -> Found:
    """Read the rows as the states that are left, unless the corner says otherwise."""
    by_rows, by_columns = (partial(_read, grid, normalise, turned) for turned in (False, True))
    times = _corner_times(table, grid)
    if grid.side is None or not times or times[0] < max(times) or max(times) == min(times) < 1:
        return by_rows()
    corner = f"{grid.heading.address(grid.side)} ({brief(grid.heading.cell(grid.side))})"
    if times[0] == min(times):  # a lone "to" may name the rows, or the columns beside it
        readings = {"with a row for each state left": by_rows, "with a column for each": by_columns}
        return one_that_fits(readings, f"Write from/to or to/from in cell {corner}.")
    try:
        return by_columns()
    except InputError as error:
        raise InputError(
            f"Cell {corner} makes each column a state that is left. If each row is, write from/to "
            f"there. With rows and columns swapped as it says: {error}"
        ) from None


def _corner_times(table: SourceTable, grid: Grid) -> list[int]:
    """Return how early the rows' states are, and then the columns', as far as the corner says."""
    if grid.side is None or not grid.heading.cells:
        return []
    corner = grid.heading.text(grid.side)
    if "↓" in corner:
        before, _, after = corner.partition("↓")
        down = times_named(after)[:1] if corner[0] in "↓→" else times_named(before)[-1:]
        return [*down, *(time for time in times_named(corner) if time not in down)]
    # pandas prints the rows' name on a line below the corner, and R the columns' on one above.
    lone = {row.line - grid.heading.line: _lone_cell(row) for row in table.rows[:MOST_TITLE_ROWS]}
    times = times_named(corner)
    if len(times) == 1:
        return times_named(lone.get(1, "")) + times + times_named(lone.get(-1, ""))
    return times


def _lone_cell(row: Row) -> Cell:
    is_lone = not any(row.cells[:-1]) and " " not in str(row.cells[-1])
    return row.cells[-1] if is_lone else ""


def _read(grid: Grid, normalise: bool, turned: bool) -> Found:
    notes = list(grid.notes)
    if turned:
        notes.append("Each column holds the chances out of one state.")
    chances = chances_in(grid.rows, grid.columns, normalise, notes)
    entries = [[chances[row.cell(column)] for column in grid.columns] for row in grid.rows]
    links = from_matrix(zip(*entries, strict=True) if turned else entries, grid.names, normalise)
    first, last = (column_letters(end(grid.columns)) for end in (min, max))
    used = {} if grid.side is None else {"states": grid.heading.column_name(grid.side)}
    used["chances"] = f"columns {first} to {last}"
    return Found(links, grid.heading, used, grid.rows, notes)


def labelled_grid(
    table: SourceTable, heading: Row, body: list[Row], normalise: bool
) -> Grid | None:
    """Return the matrix whose names along ``heading`` come again down one of its columns."""
    if _lacks_corner(heading, body):
        heading = Row(heading.line, ("", *heading.cells))
    sides = [*range(min(len(heading.cells), 4)), len(heading.cells) - 1]
    side = next((side for side in sides if _heads_matrix(heading, body, side)), None)
    if side is None:
        return None
    columns = _columns(heading, body, side)
    if _is_margin(heading, body, side, columns, normalise):
        columns.pop()
    names = [heading.text(column) for column in columns]
    rows = _rows_by_name(table, heading, body, side, names)
    for column, name in zip(columns, names, strict=True):
        if name not in rows:
            raise InputError(
                f"Cell {heading.address(column)} names {brief(name)}, which has no row. Add one, "
                "with a loop (a chance of 1 of going to itself) if the chain should stay there."
            )
    used = {side, *columns}
    unused = [name for c, name in enumerate(heading.cells) if name != "" and c not in used]
    notes = [f"These columns are not states: {listing(unused)}."] if unused else []
    return Grid(heading, side, names, [rows[name] for name in names], columns, notes)


def _keys(cells: Iterable[Cell]) -> set[str]:
    return set(map(cell_key, cells)) - {""}


def _lacks_corner(heading: Row, body: list[Row]) -> bool:
    """Say whether the heading is one cell short on the left, as R writes it."""
    wider = any(len(row.cells) > len(heading.cells) for row in body)
    down = _keys(row.cell(0) for row in body if len(row.cells) > 1) - TOTALS
    return wider and heading.cell(0) != "" and _keys(heading.cells) - TOTALS == down


def _heads_matrix(heading: Row, body: list[Row], side: int) -> bool:
    """Say whether most names along ``heading`` come again down the column ``side``."""
    across = _keys(heading.cell(column) for column in _columns(heading, body, side)) - TOTALS
    down = _keys(row.cell(side) for row in body) - TOTALS
    if is_number(heading.cell(side)) or 2 * len(across & down) < max(len(across), len(down), 1):
        return False
    # The first line of a short edge list can pass that test, but names follow it, not chances.
    first = next(c for c in _columns(heading, body, side) if cell_key(heading.cell(c)) in down)
    return any(is_number(row.cell(first)) or row.text(first) in NO_LINK for row in body)


def _columns(heading: Row, body: list[Row], side: int) -> list[int]:
    """Return the columns of chances, without those of remarks or of row numbers."""
    down = _keys(row.cell(side) for row in body)
    return [
        column
        for column, name in enumerate(heading.cells)
        if column != side
        and name != ""
        and (
            cell_key(name) in down
            or (column > side and any(is_number(r.cell(column)) for r in body))
        )
    ]


def _is_margin(heading: Row, body: list[Row], side: int, columns: list[int], scales: bool) -> bool:
    """Say whether a last column with a name like "All" holds totals, and is not a state."""
    if cell_key(heading.cell(columns[-1])) not in TOTALS:
        return False
    rows = [row for row in body if len(row.cells) > 1]
    if not any(cell_key(row.cell(side)) in TOTALS for row in rows):
        return True
    summed = [r for r in rows if cell_key(r.cell(side)) not in TOTALS or r.cell(columns[-1]) != ""]
    chances = chances_in(summed, columns, True, [])
    entries = [[read_number(chances[row.cell(c)]).value for c in columns] for row in summed]
    if not scales and all(sum(row) == 1 for row in entries):
        return False
    return all(last and abs(sum(parts) - last) <= last / 50 for *parts, last in entries)


def _rows_by_name(
    table: SourceTable, heading: Row, body: list[Row], side: int, names: list[str]
) -> dict[str, Row]:
    by_key, known = {cell_key(name): name for name in names}, set(names)
    rows: dict[str, Row] = {}
    for row in body:
        name = row.text(side) if row.text(side) in known else by_key.get(cell_key(row.cell(side)))
        if name is None and cell_key(row.cell(side)) in TOTALS:
            table.leave_out(row, "sums up other rows", row.quoted())
        elif name is not None and name not in rows:
            check_width(row, len(heading.cells))
            rows[name] = row
        elif name is not None or len(row.cells) > 1:
            fault = "is not in the heading" if name is None else "already has a row"
            raise InputError(
                f"Cell {row.address(side)} names {brief(row.text(side))}, which {fault}. "
                f"Give one row to each of {listing(names)}."
            )
    return rows


def square_grid(rows: list[Row]) -> Grid | None:
    """Return the square of numbers that ends a table, if at most one side has real names."""
    # A square with a stray word in it is still the table, so that the refusal names that cell.
    return next(chain(_square_grids(rows, _is_chances), _square_grids(rows, _is_mostly)), None)


def _square_grids(rows: list[Row], fits: Callable[[Sequence[Cell]], bool]) -> Iterator[Grid]:
    for start in range(min(len(rows) - 1, MOST_TITLE_ROWS)):
        body, above = rows[start:], rows[start - 1] if start else NO_HEADING
        left = max(len(row.cells) for row in body) - len(body)
        if left >= 0 and all(fits(row.cells[left:]) for row in body):
            labels = [[row.text(column) for row in body] for column in range(left)]
            side = left - 1 if labels and any(labels[-1]) else None
            is_clear = not any(any(column) for column in labels[:-1])
            if is_clear and (grid := _named(above, body, left, side)):
                yield grid
        if start and _is_chances(above.cells[1:]) and len(above.cells) > 2:
            return  # or else a row of chances would be taken for a title


def _is_chances(cells: Iterable[Cell]) -> bool:
    return all(cell in NO_LINK or is_number(cell) or str(cell).startswith("=") for cell in cells)


def _is_mostly(cells: Sequence[Cell]) -> bool:
    return sum(not _is_chances([cell]) for cell in cells) <= 1


def _named(above: Row, body: list[Row], left: int, side: int | None) -> Grid | None:
    size = len(body)
    top = [str(cell) for cell in above.cells[-size:]]
    down = [] if side is None else [row.text(side) for row in body]
    corner = above.cells[:-size]
    fits = len(above.cells) in (size, left + size) and not any(map(is_number, corner))
    is_apart = above.line < body[0].line - 1 and not isinstance(above, RuledRow)
    is_title = is_apart or "=" in top  # as MATLAB's "P =" is
    if is_title or not (fits and _are_names(top)):
        if sum(map(is_number, above.cells)) > 1:
            return None
        top, above = [], NO_HEADING
    if down and not _are_names(down):
        return None
    if top and down and not (_numbers(top) or _numbers(down)):
        return None
    # Real names come before numbering, and R's [1,] is state 1.
    real = [names for names in (top, down) if names and not _numbers(names)]
    names = real[0] if real else [n.strip("[,]") for n in down or top or map(str, range(size))]
    if top and len(above.cells) == size:
        above = Row(above.line, (*[""] * left, *top))
    notes = [] if top or down else [f"The states have no names, so they are 0 to {size - 1}."]
    if top or down:
        notes.append("The rows are taken to be in the order of the columns.")
    return Grid(above, side, names, body, list(range(left, left + size)), notes)


def _numbers(names: list[str]) -> bool:
    """Say whether names only count the rows or columns, from 0 or from 1."""
    found = [int(match[1]) if (match := _NUMBERING.fullmatch(name)) else -1 for name in names]
    return found[0] in (0, 1) and all(b == a + 1 for a, b in pairwise(found))


def _are_names(names: list[str]) -> bool:
    """Numbers are names only if they are whole and rising. Otherwise they may be chances."""
    if "" in names or len(set(names)) < len(names):
        return False
    if not all(map(is_number, names)):
        return not any(is_number(name) and not name.isdigit() for name in names)
    are_whole = all(re.fullmatch(r"-?\d{1,9}", name) for name in names)
    return are_whole and all(int(a) < int(b) for a, b in pairwise(names))
