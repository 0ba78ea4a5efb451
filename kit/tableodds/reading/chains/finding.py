"""Find a chain in a table: a matrix, or a list of edges."""

from collections.abc import Callable
from functools import partial

from tableodds.errors import unknown_name
from tableodds.files.report import ReadReport
from tableodds.files.text import FilePath
from tableodds.markov.transitions.links import Links
from tableodds.reading.chains.edge_tables import likely_edges, named_columns, read_edges
from tableodds.reading.chains.matrix_tables import labelled_grid, read_matrix, square_grid
from tableodds.reading.chains.table_cells import Found, ends_in_number, one_that_fits
from tableodds.reading.tables.delimited import split_text
from tableodds.reading.tables.opening import read_table
from tableodds.reading.tables.rows import MOST_TITLE_ROWS, NoTableError, Row, SourceTable, cell_key

LAYOUTS = ("matrix", "edges")
_ADVICE = (
    "Give a square matrix, best with the states' names along the top and down the side, "
    "or a list of edges with the columns from, to and chance."
)
_CHOOSE = "Pass layout='matrix' or layout='edges' (--layout on the command line)."


def read_links(
    path: FilePath, normalise: bool, sheet: str | None, layout: str | None, encoding: str | None
) -> tuple[Links, ReadReport]:
    if layout not in (None, *LAYOUTS):
        raise unknown_name(layout, "a layout", LAYOUTS)

    def read(table: SourceTable) -> tuple[Links, ReadReport]:
        rows = _without_notes(table)
        found = _by_heading(table, rows, normalise, layout)
        found = found or _by_shape(table, rows, normalise, layout)
        table.notes += found.notes
        return found.links, table.report(found.heading, found.columns, found.taken)

    return read_table(path, read, sheet, split=partial(split_text, printed=True), encoding=encoding)


def _without_notes(table: SourceTable) -> list[Row]:
    """Drop comments, and the lines of one cell above and below the table."""
    rows = []
    for row in table.rows:
        if row.text(0).startswith("# ") and not ends_in_number(row):
            table.leave_out(row, "is a comment", row.quoted())
        else:
            rows.append(row)
    wide = [place for place, row in enumerate(rows) if len(row.cells) > 1 or row.text(0) == "1"]
    if not any(len(row.cells) > 1 for row in rows):
        raise NoTableError(f"There is no table with several columns. {_ADVICE}")
    first_wide, last = wide[0], wide[-1]
    named = {cell_key(cell) for place in wide[:5] for cell in rows[place].cells}
    while last + 1 < len(rows) and cell_key(rows[last + 1].cell(0)) in named:
        last += 1  # a state whose row is blank, which is a mistake to report
    return rows[first_wide : last + 1]


def _by_heading(
    table: SourceTable, rows: list[Row], normalise: bool, layout: str | None
) -> Found | None:
    """Read a table whose heading leaves no doubt about its layout."""
    for place, heading in enumerate(rows[:MOST_TITLE_ROWS]):
        columns = [column for column in named_columns(heading) if column is not None]
        may_be_edges = layout != "matrix" and len(columns) == 3
        may_be_matrix = layout != "edges" and len(rows) < 2 * (len(heading.cells) + MOST_TITLE_ROWS)
        if not (may_be_edges or may_be_matrix):
            continue
        body = [row for row in rows[place + 1 :] if row.cells != heading.cells]
        if may_be_matrix and (grid := labelled_grid(table, heading, body, normalise)):
            return read_matrix(table, grid, normalise)
        if may_be_edges:
            return read_edges(table, heading, body, columns, normalise)
    return None


def _by_shape(table: SourceTable, rows: list[Row], normalise: bool, layout: str | None) -> Found:
    readings: dict[str, Callable[[], Found]] = {}
    grid = None if layout == "edges" else square_grid(rows)
    edges = None if layout == "matrix" else likely_edges(rows)
    # Two bare edges are far more usual than a matrix with numbers down its side and none on top.
    if grid and not (edges and grid.side is not None and not grid.heading.cells):
        readings["as a matrix"] = partial(read_matrix, table, grid, normalise)
    if edges:
        readings["as a list of edges"] = partial(read_edges, table, *edges, normalise)
    if not readings:
        raise NoTableError(f"The table from line {rows[0].line} on is not a chain. {_ADVICE}")
    return one_that_fits(readings, _CHOOSE)
