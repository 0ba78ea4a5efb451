"""Refuse a second table under the first, whose rows would be counted with its results."""

from itertools import pairwise

from tableodds.errors import InputError
from tableodds.files.rows import MOST_TITLE_ROWS, Cell, Row, cell_key
from tableodds.probability.result_cells import ENDLESS, is_blank, number_in, number_or_words


def check_one_table(rows: list[Row], heading: Row, place: int) -> None:
    """Look for a new heading after each blank line. ``place`` is the column of results."""
    body = [row for row in rows if row.line > heading.line]
    for start, (before, row) in enumerate(pairwise(body), start=1):
        if row.line > before.line + 1:
            _check_top(body[start : start + MOST_TITLE_ROWS], heading, place)


def second_table(row: Row) -> InputError:
    return InputError(
        f"Line {row.line} ({row.quoted()}) seems to head a second table. Delete that table, or "
        "move it to a file of its own. If the line is a result, delete the blank line above it."
    )


def _check_top(rows: list[Row], heading: Row, place: int) -> None:
    for row, below in pairwise(rows):
        if row.cells == heading.cells or any(number_in(cell) is not None for cell in row.cells):
            return
        is_over_number = below.line == row.line + 1 and number_in(below.cell(place)) is not None
        if _shares_a_name(row, heading) or (is_over_number and _is_label(row.cell(place))):
            raise second_table(row)
        if len(row.cells) > 1 or place == 0:  # or else it may be the second table's title
            return


def _shares_a_name(row: Row, heading: Row) -> bool:
    pairs = zip(row.cells, heading.cells, strict=False)
    return any(cell_key(cell) == cell_key(name) != "" for cell, name in pairs)


def _is_label(cell: Cell) -> bool:
    is_result = is_blank(cell) or ENDLESS.match(cell_key(cell)) or str(cell)[0].isdigit()
    return not is_result and number_or_words(cell) is None and not str(cell).startswith("# ")
