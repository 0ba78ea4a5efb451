"""Find a second table under the first, whose rows would be counted with its results."""

from itertools import pairwise

from tableodds.reading.tables.layout import Doubt, Layout
from tableodds.reading.tables.rows import MOST_TITLE_ROWS, Cell, Row, SourceTable, cell_key
from tableodds.reading.tallies.result_cells import ENDLESS, is_blank, number_in, number_or_words
from tableodds.reading.tallies.result_columns import is_count_heading


def ask_about_second_table(table: SourceTable, heading: Row, place: int) -> None:
    """Look for a new heading after each blank line. ``place`` is the column of results."""
    body = [row for row in table.rows if row.line > heading.line]
    for start, (before, row) in enumerate(pairwise(body), start=1):
        if row.line <= before.line + 1:
            continue
        top = _new_heading(body[start : start + MOST_TITLE_ROWS], heading, place)
        if top and not table.is_kept(top) and top.line not in table.said.skip:
            question = f"Line {top.line} ({top.quoted()}) seems to head a second table. Does it?"
            fix = (
                f"If so, pass skip=range({row.line}, {body[-1].line + 1}). If it is a result, pass "
                f"keep=[{top.line}]."
            )
            answers = {
                "Yes, leave that table out": Layout(skip=[each.line for each in body[start:]]),
                "No, it is a result": Layout(keep=[top.line]),
            }
            table.ask(Doubt(question, fix, answers, [top.line]))
            return


def _new_heading(rows: list[Row], heading: Row, place: int) -> Row | None:
    name = cell_key(heading.cell(place))
    for row, below in pairwise(rows):
        if row.cells == heading.cells or any(number_in(cell) is not None for cell in row.cells):
            return None
        is_over_number = below.line == row.line + 1 and number_in(below.cell(place)) is not None
        if _shares_a_name(row, heading) or (is_over_number and _is_label(row.cell(place))):
            return row
        if name and any(cell_key(cell) == name or is_count_heading(cell) for cell in row.cells):
            return row
        if len(row.cells) > 1 or place == 0:  # or else it may be the second table's title
            return None
    return None


def _shares_a_name(row: Row, heading: Row) -> bool:
    pairs = zip(row.cells, heading.cells, strict=False)
    return any(cell_key(cell) == cell_key(name) != "" for cell, name in pairs)


def _is_label(cell: Cell) -> bool:
    is_result = is_blank(cell) or ENDLESS.match(cell_key(cell)) or str(cell)[0].isdigit()
    return not is_result and number_or_words(cell) is None and not str(cell).startswith("# ")
