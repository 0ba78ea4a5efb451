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
MOST_LOOKALIKES = 100  # names such as "Total Eclipse", each of which costs a pass over its run
_EVERYONE = re.compile(
    r"(all|(the )?(whole|entire) (class|group)|class|every(one|body)|overall|(al)?together|alle)"
    r"( students| pupils)?:?"
)
_SURNAME = re.compile(r"([^\W\d]+[-,. ]+)+sum")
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
_Labeller = Callable[[Cell], Label | None]


def without_summaries(
    table: Table, heading: Row, body: list[Row], answers: Collection[int]
) -> list[Row]:
    """Return the rows of results. ``answers`` are columns whose words are results or groups.

    A label that can be nothing else settles it. One that may be a name or an answer, or a missing
    one, counts only under a group or the whole table, and if the row's number bears it out.
    """
    subjects = {word for cell in heading.cells for word in words_in(cell)}
    label_of = lru_cache(4096)(partial(summary_label, subjects={*subjects, *_UNITS}))
    kept = _without_labelled(table, body, label_of, answers)
    foot: list[tuple[Row, Label | None]] = []
    while len(kept) > 1 and len(foot) < MOST_FOOTER_ROWS:
        label = _foot_label(row := kept[-1], label_of, answers)
        if not (label or _is_nameless(row, kept[:1]) or not _numbers(row)):
            break
        foot.insert(0, (kept.pop(), label))
    block = [row for row, _ in foot]
    for row, label in foot:
        if why := _labelled_summary(row, label, kept) if label else _bare_summary(row, block, kept):
            table.leave_out(row, f"({row.quoted()}) {why}")
        else:
            kept.append(row)
    return kept


def _without_labelled(
    table: Table, body: list[Row], label_of: _Labeller, answers: Collection[int]
) -> list[Row]:
    """Leave out the rows with a sure label, and each subtotal of the run of rows above it."""
    kept: list[Row] = []
    run: list[Row] = []
    seen, names, has_ended = Counter[str](), set[Cell](), False
    for row in body:
        column = _label_column(row)
        label = label_of(row.cells[column])
        if label and label.is_sure and column not in answers:
            _check_once(row, column, label, seen)
        elif not (run and _is_subtotal(row, run, label_of, names)):
            run, has_ended = [] if has_ended else run, False
            run.append(row)
            kept.append(row)
            continue
        table.leave_out(row, f"({row.quoted()}) sums up other rows")
        has_ended = True
    return kept


def _is_subtotal(row: Row, run: list[Row], label_of: _Labeller, names: set[Cell]) -> bool:
    """``names`` collects the labels that the arithmetic did not bear out."""
    column = _word_column(row)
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
    if is_group and not _is_person(cell) and _bears_out(row, label.statistic, run, fewest=1):
        return True
    names.add(cell)
    return False


def _is_person(cell: Cell) -> bool:
    return len(str(cell)) < 60 and bool(_SURNAME.fullmatch(cell_key(cell)))


def _foot_label(row: Row, label_of: _Labeller, answers: Collection[int]) -> Label | None:
    cell = row.cell(column := _word_column(row))
    if column not in answers and _EVERYONE.fullmatch(cell_key(cell)):
        return Label("everyone", is_sure=False)
    label = label_of(cell)
    return label if label and (label.is_sure or not _is_person(cell)) else None


def _word_column(row: Row) -> int:
    """Return the first column with words, or else an empty one."""
    for column, cell in enumerate(row.cells):
        if cell != "" and number_in(cell) is None:
            return column
    return len(row.cells)


def _words(row: Row) -> list[Cell]:
    return [cell for cell in row.cells if cell != "" and number_in(cell) is None]


def _numbers(row: Row) -> list[int]:
    return [column for column, cell in enumerate(row.cells) if _figure(cell) is not None]


def _is_nameless(row: Row, others: list[Row]) -> bool:
    """Say whether a row has only numbers, and lacks a name that all the others have."""
    return not _words(row) and all(_has_name(other, row) for other in others)


def _has_name(row: Row, bare: Row) -> bool:
    gaps = (c for c, cell in enumerate(row.cells) if cell != "" and bare.cell(c) == "")
    return any(column == 0 or number_in(row.cells[column]) is None for column in gaps)


def _label_column(row: Row) -> int:
    return 0 if row.cells[0] != "" else next(c for c, cell in enumerate(row.cells) if cell != "")


def _check_once(row: Row, column: int, label: Label, seen: Counter[str]) -> None:
    seen[cell_key(row.cell(column))] += 1
    if label.statistic != "total" and seen[cell_key(row.cell(column))] > 1:
        raise InputError(
            f"Cell {row.address(column)} says {brief(row.cell(column))}, as an earlier row does. "
            "If such rows sum up others, delete them. If they are results, give them another word."
        )


def _labelled_summary(row: Row, label: Label, above: list[Row]) -> str:
    """Return why a row at the foot is no result, or nothing if it is one."""
    fix = "" if label.is_sure else ". If it is a result, move it up or change its name"
    meant = ("total", "mean") if label.statistic == "everyone" else (label.statistic,)
    statistic = _first_borne_out(row, meant, above)
    return f"is the {statistic} of the rows above{fix}" if statistic else ""


def _bare_summary(row: Row, block: list[Row], above: list[Row]) -> str:
    """Return why a row of the block at the foot is no result, if it has no name.

    One statistic may fit by luck, so only a total shows that such rows sum up the others.
    """
    if not _is_nameless(row, above):
        return ""
    bare = [each for each in block if _is_nameless(each, above)]
    if any(_bears_out(each, "total", above) for each in bare):
        return _beside_total(row, above)
    for each in bare:
        if _bears_out(each, "mean", above):
            raise _nameless(each, "is the mean of the rows above", "'Mean'")
    return ""


def _beside_total(row: Row, above: list[Row]) -> str:
    if statistic := _first_borne_out(row, _WORKED_OUT, above):
        return f"has no name, and is the {statistic} of the rows above"
    raise _nameless(row, "stands with a total of the rows above", "delete the row")


def _nameless(row: Row, doubt: str, otherwise: str) -> InputError:
    return InputError(
        f"Line {row.line} has no name, and {doubt}. Write a name in cell "
        f"{row.address([*row.cells, ''].index(''))} if it is a result, or {otherwise} if not."
    )


def _first_borne_out(row: Row, meant: Collection[str], above: Sequence[Row]) -> str:
    return next((statistic for statistic in meant if _bears_out(row, statistic, above)), "")


def _bears_out(row: Row, statistic: str, above: Sequence[Row], fewest: int = 2) -> bool:
    columns = _numbers(row)[:MOST_FOOTER_ROWS] if statistic in _WORKED_OUT else []
    # Every number must fit, since one now and then does by luck, as in a column of zeros.
    fits = (_is_statistic(row.cells[c], c, statistic, above, fewest) for c in columns)
    return bool(columns) and all(fits)


def _is_statistic(
    cell: Cell, column: int, statistic: str, above: Sequence[Row], fewest: int
) -> bool:
    shown = _figure(cell) or 0
    numbers = [n for each in above if (n := _figure(each.cell(column))) is not None]
    places = re.search(r"[.,](\d+)", str(cell))
    slack = (0.1 ** len(places[1]) / 2 if places else 0.0) + abs(shown) * 1e-9
    return len(numbers) >= fewest and abs(_WORKED_OUT[statistic](numbers) - shown) <= slack


def is_total_of(row: Row, column: int, above: Sequence[Row]) -> bool:
    """Say whether a cell is the sum of three or more above it, which is seldom luck."""
    cell = row.cell(column)
    return bool(_figure(cell)) and _is_statistic(cell, column, "total", above, fewest=3)


def _figure(cell: Cell) -> float | None:
    number = number_in(cell)
    return float(number) if number is not None and -1e300 < number < 1e300 else None
