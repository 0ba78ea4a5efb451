"""Find the rows that sum up a table's results, by their labels and by their arithmetic."""

import re
import statistics
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache, partial

from tableodds.errors import brief
from tableodds.reading.tables.doubts import row_doubt
from tableodds.reading.tables.rows import Cell, Row, SourceTable, cell_key, words_in
from tableodds.reading.tables.summaries import Label, summary_label
from tableodds.reading.tallies.result_cells import UNITS, number_in

MOST_COLUMNS_CHECKED = 12
MOST_LOOKALIKES = 100  # names such as "Total Eclipse", each of which costs a pass over its run
_SURNAME = re.compile(r"([^\W\d]+[-,. ]+)+sum")
_UNITS = [f"{unit}s" for unit in (*UNITS, "student", "pupil", "game", "result")]
WORKED_OUT: dict[str, Callable[[list[float]], float]] = {
    "total": sum,
    "mean": lambda numbers: sum(numbers) / len(numbers),
    "median": statistics.median,
    "mode": statistics.mode,
    "largest": max,
    "smallest": min,
    "range": lambda numbers: max(numbers) - min(numbers),
    "count": len,
}
Labeller = Callable[[Cell], Label | None]


def labeller(heading: Row) -> Labeller:
    subjects = {word for cell in heading.cells for word in words_in(cell)}
    return lru_cache(4096)(partial(summary_label, subjects={*subjects, *_UNITS}))


def without_summaries(
    table: SourceTable, heading: Row, body: list[Row], answers: Collection[int]
) -> list[Row]:
    """Leave out the rows with a sure label, and each subtotal of the run of rows above it.

    ``answers`` are columns whose words are results or groups.
    """
    label_of = labeller(heading)
    kept: list[Row] = []
    run: list[Row] = []
    labelled: list[tuple[Row, Cell]] = []
    names, has_ended = set[Cell](), False
    for row in body:
        column = _label_column(row)
        label = label_of(row.cells[column])
        is_sure = label is not None and label.is_sure and column not in answers
        is_summary = is_sure or (run and _is_subtotal(row, run, label_of, names))
        if not is_summary or table.is_kept(row):
            run, has_ended = [] if has_ended else run, False
            run.append(row)
            kept.append(row)
            continue
        if is_sure and label and label.statistic != "total":
            labelled.append((row, row.cells[column]))
        table.leave_out(row, "sums up other rows", row.quoted())
        has_ended = True
    _ask_about_repeats(table, labelled)
    return kept


def _is_subtotal(row: Row, run: list[Row], label_of: Labeller, names: set[Cell]) -> bool:
    """``names`` collects the labels that the arithmetic did not bear out."""
    column = word_column(row)
    cell, group = row.cell(column), run[-1].text(column)
    if group and str(cell).startswith(f"{group} ") and len(_words(row)) < len(_words(run[-1])):
        # A spreadsheet writes "7A Total" under the rows of 7A, and leaves the name empty.
        label = summary_label(cell, words_in(group))
        if label and label.is_sure and _numbers(row):
            return True
    label = label_of(cell)
    if not label or label.is_sure or cell in names or len(names) > MOST_LOOKALIKES:
        return False
    is_group = label.statistic == "total" or any(map(str.isdigit, str(cell)))
    if is_group and not _is_person(cell) and _bears_out(row, label.statistic, run):
        return True
    names.add(cell)
    return False


def _is_person(cell: Cell) -> bool:
    return len(str(cell)) < 60 and bool(_SURNAME.fullmatch(cell_key(cell)))


def word_column(row: Row) -> int:
    """Return the first column with words, or else an empty one."""
    for column, cell in enumerate(row.cells):
        if cell != "" and number_in(cell) is None:
            return column
    return len(row.cells)


def _words(row: Row) -> list[Cell]:
    return [cell for cell in row.cells if cell != "" and number_in(cell) is None]


def _numbers(row: Row) -> list[int]:
    return [column for column, cell in enumerate(row.cells) if figure(cell) is not None]


def _label_column(row: Row) -> int:
    return 0 if row.cells[0] != "" else next(c for c, cell in enumerate(row.cells) if cell != "")


def _ask_about_repeats(table: SourceTable, labelled: list[tuple[Row, Cell]]) -> None:
    """A table has one mean, so a second row that says "average" may be an answer."""
    times = Counter(cell_key(cell) for _, cell in labelled)
    if repeats := [(row, cell) for row, cell in labelled if times[cell_key(cell)] > 1]:
        why = f"says {brief(repeats[0][1])}, as another row does, and may sum up others"
        table.ask(row_doubt([row for row, _ in repeats], why, "a result"))


def _bears_out(row: Row, statistic: str, above: Sequence[Row]) -> bool:
    columns = _numbers(row)[:MOST_COLUMNS_CHECKED]
    # Every number must fit, since one now and then does by luck, as in a column of zeros.
    fits = (is_statistic(row.cells[c], statistic, figures_in(above, c)) for c in columns)
    return bool(columns) and all(fits)


def is_statistic(cell: Cell, statistic: str, numbers: list[float]) -> bool:
    """Say whether a cell holds that statistic of the numbers, to the places that it shows."""
    if not numbers or statistic not in WORKED_OUT:
        return False
    shown = figure(cell) or 0
    places = re.search(r"[.,](\d+)", str(cell))
    slack = (0.1 ** len(places[1]) / 2 if places else 0.0) + abs(shown) * 1e-9
    return abs(WORKED_OUT[statistic](numbers) - shown) <= slack


def figures_in(rows: Sequence[Row], column: int) -> list[float]:
    return [number for row in rows if (number := figure(row.cell(column))) is not None]


def figure(cell: Cell) -> float | None:
    number = number_in(cell)
    return float(number) if number is not None and -1e300 < number < 1e300 else None
