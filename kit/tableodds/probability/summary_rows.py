"""Find the rows that sum up a table's results, by their labels and by their arithmetic."""

import re
import statistics
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from functools import lru_cache, partial

from tableodds.errors import InputError, brief
from tableodds.files.rows import Cell, Row, Table, cell_key, words_in
from tableodds.files.summaries import Label, summary_label
from tableodds.probability.result_cells import UNITS, number_in

MOST_FOOTER_ROWS = 12
_UNITS = [f"{unit}s" for unit in (*UNITS, "student", "pupil", "game", "result")]
_WORKED_OUT: dict[str, Callable[[list[float]], float]] = {
    "total": sum,
    "mean": lambda numbers: sum(numbers) / len(numbers),
    "median": statistics.median,
    "mode": statistics.mode,
    "largest": max,
    "smallest": min,
    "range": lambda numbers: max(numbers) - min(numbers),
    "count": len,
}


def without_summaries(
    table: Table, heading: Row, body: list[Row], answers: Collection[int]
) -> list[Row]:
    """Return the rows of results. ``answers`` are columns whose words are results or groups.

    A label that can be nothing else settles it. One that may be a name or an answer, or a missing
    one, counts only at the foot of the table, and only if the row's number bears it out.
    """
    subjects = {word for cell in heading.cells for word in words_in(cell)}
    label_of = lru_cache(4096)(partial(summary_label, subjects={*subjects, *_UNITS}))
    kept: list[Row] = []
    seen = Counter[str]()
    for row in body:
        column = _label_column(row)
        label = label_of(row.cells[column])
        if label and label.is_sure and column not in answers:
            _check_once(row, column, label, seen)
            table.leave_out(row, f"({row.quoted()}) sums up other rows")
        else:
            kept.append(row)
    foot: list[tuple[Row, Label | None]] = []
    while len(kept) > 1 and len(foot) < MOST_FOOTER_ROWS:
        words = _words(row := kept[-1])
        label = label_of(words[0]) if words else None
        if not (label or _is_nameless(row, kept[:MOST_FOOTER_ROWS]) or not _numbers(row)):
            break
        foot.append((kept.pop(), label))
    for row, label in reversed(foot):
        if why := _summed_up(row, label, kept):
            table.leave_out(row, f"({row.quoted()}) {why}")
        else:
            kept.append(row)
    return kept


def _words(row: Row) -> list[Cell]:
    return [cell for cell in row.cells if cell != "" and number_in(cell) is None]


def _numbers(row: Row) -> list[int]:
    return [column for column, cell in enumerate(row.cells) if _figure(cell) is not None]


def _is_nameless(row: Row, others: list[Row]) -> bool:
    """Say whether a row has only numbers, and lacks a name that all the others have."""
    named = (_words(r) or (row.cells[0] == "" and r.cells[0] != "") for r in others if r is not row)
    return not _words(row) and all(named)


def _label_column(row: Row) -> int:
    return 0 if row.cells[0] != "" else next(c for c, cell in enumerate(row.cells) if cell != "")


def _check_once(row: Row, column: int, label: Label, seen: Counter[str]) -> None:
    seen[cell_key(row.cell(column))] += 1
    if label.statistic != "total" and seen[cell_key(row.cell(column))] > 1:
        raise InputError(
            f"Cell {row.address(column)} says {brief(row.cell(column))}, as an earlier row does. "
            "If such rows sum up others, delete them. If they are results, give them another word."
        )


def _summed_up(row: Row, label: Label | None, above: list[Row]) -> str:
    """Return why a row at the foot is no result, or nothing if it is one."""
    if label:
        if _bears_out(row, label.statistic, above):
            fix = "" if label.is_sure else ". If it is a result, move it up or change its name"
            return f"is the {label.statistic} of the rows above{fix}"
        return ""
    if not _is_nameless(row, above):
        return ""
    if _bears_out(row, "total", above):
        return "has no name, and is the total of the rows above"
    if _bears_out(row, "mean", above):
        raise InputError(
            f"Line {row.line} has no name, and is the mean of the rows above. Write a name in "
            f"cell {row.address([*row.cells, ''].index(''))} if it is a result, or 'Mean' if not."
        )
    return ""


def _bears_out(row: Row, statistic: str, above: Sequence[Row]) -> bool:
    columns = _numbers(row)[:MOST_FOOTER_ROWS] if statistic in _WORKED_OUT else []
    # Every number must fit, since one now and then does by luck, as in a column of zeros.
    return bool(columns) and all(_is_statistic(row.cells[c], c, statistic, above) for c in columns)


def _is_statistic(cell: Cell, column: int, statistic: str, above: Sequence[Row]) -> bool:
    shown = _figure(cell) or 0
    numbers = [n for each in above if (n := _figure(each.cell(column))) is not None]
    places = re.search(r"[.,](\d+)", str(cell))
    slack = (0.1 ** len(places[1]) / 2 if places else 0.0) + abs(shown) * 1e-9
    return len(numbers) > 1 and abs(_WORKED_OUT[statistic](numbers) - shown) <= slack


def _figure(cell: Cell) -> float | None:
    number = number_in(cell)
    return float(number) if number is not None and -1e300 < number < 1e300 else None
