"""Find a class's results in a table."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from typing import Literal, NamedTuple

from tableodds.errors import InputError, brief, listing
from tableodds.files.report import ReadReport
from tableodds.probability.thousands import may_be_thousands
from tableodds.reading.tables.layout import Doubt, Layout
from tableodds.reading.tables.rows import (
    Cell,
    Formula,
    NoTableError,
    Row,
    SourceTable,
    cell_key,
    looks_like_date,
    unsaved_formula,
)
from tableodds.reading.tables.summaries import summary_label
from tableodds.reading.tallies import result_columns as columns
from tableodds.reading.tallies.last_rows import without_last_rows
from tableodds.reading.tallies.result_cells import (
    ENDLESS,
    is_blank,
    number_in,
    number_or_words,
    unguarded,
)
from tableodds.reading.tallies.second_tables import ask_about_second_table
from tableodds.reading.tallies.summary_rows import without_summaries

HELPED = "(helped)"  # how a board marks a game that used undo, hints or the odds
OUR_HEADING = ("result", "count")  # as Tally.save writes it; such a table is read to the letter
_SURE_DECIMAL = re.compile(r"-?\d+([.,])\d\d?")
_NO_RESULTS = "There are no results to count. Check the column, or paste some."


class Asked(NamedTuple):
    """The names of the columns that the user gave."""

    column: str | None = None
    by: str | None = None
    counts: str | Literal[False] | None = None


class Counted(NamedTuple):
    row: Row
    group: Hashable  # without ``by``, the single group is ``None``
    result: Hashable
    times: int


class Results(NamedTuple):
    counted: list[Counted]
    report: ReadReport

    def groups(self) -> dict[Hashable, Counter[Hashable]]:
        groups: defaultdict[Hashable, Counter[Hashable]] = defaultdict(Counter)
        for _, group, result, times in self.counted:
            groups[group][result] += times
        return dict(groups)


class _Places(NamedTuple):
    results: int
    groups: int | None
    counts: int | None


def read_results(asked: Asked, table: SourceTable) -> Results:
    if table.said.sideways:
        table.turn()
    elif table.said.sideways is None:
        columns.ask_if_sideways(table, asked.column)
    if _is_saved(table, asked):
        return _as_saved(table)
    heading = columns.find_heading(table, asked.column)
    table.found = Layout(heading.line)
    is_guessed = not asked.column and table.said.heading is None
    if is_guessed and len(heading.cells) == 1:  # the word may have been meant as a result
        for row in table.rows[: table.rows.index(heading) + 1]:
            table.leave_out(row, "was taken as a heading")
    body = columns.without_extra_headings(table, heading, table.under(heading))
    body, places = _find_results(table, heading, _without_comments(table, body), asked)
    roles = {column: role for role, column in places._asdict().items() if column is not None}
    table.found = Layout.of_roles(roles, heading.line)
    ask_about_second_table(table, heading, places.results)
    _ask_about_stray_cells(table, heading, body)
    body = without_last_rows(table, heading, body, places.results, places.counts)
    counted = _count(table, body, places)
    if not any(each.times for each in counted):
        raise NoTableError(_NO_RESULTS)
    _note_words(table, counted)
    used = {role: heading.column_name(column) for column, role in roles.items()}
    return Results(counted, table.report(heading, used, [each.row for each in counted]))


def _is_saved(table: SourceTable, asked: Asked) -> bool:
    if not table.rows or table.rows[0].cells != OUR_HEADING or table.said.roles:
        return False
    is_as_usual = asked.column in (None, "result") and not asked.by and asked.counts is not False
    return is_as_usual and table.said.heading in (None, table.rows[0].line)


def _as_saved(table: SourceTable) -> Results:
    heading, skipped = table.rows[0], set(table.said.skip)
    rows = [row for row in table.rows[1:] if row.line not in skipped]
    table.found = Layout.of_roles({0: "results", 1: "counts"}, heading.line)
    label = summary_label(rows[-1].cell(0)) if rows else None
    if label and label.statistic == "total" and not rows[-1].text(0).startswith("'"):
        rows = without_last_rows(table, heading, rows, 0, 1)  # it may have been typed in
    _ask_about_stray_cells(table, heading, rows)
    counted = []
    for row in rows:
        number = None if row.text(0).startswith("'") else number_in(row.cell(0))
        result = unguarded(row.text(0)) if number is None else number
        counted.append(Counted(row, None, result, _times(row, 1)))
    used = {"results": heading.column_name(0), "counts": heading.column_name(1)}
    return Results(counted, table.report(heading, used, rows))


def _without_comments(table: SourceTable, body: list[Row]) -> list[Row]:
    kept = []
    for row in body:
        is_marked = str(row.cells[0]).startswith("# ") and not table.is_kept(row)
        if is_marked and all(number_in(cell) is None for cell in row.cells):
            table.leave_out(row, "is a comment", row.quoted())
        else:
            kept.append(row)
    return kept


def _find_results(
    table: SourceTable, heading: Row, body: list[Row], asked: Asked
) -> tuple[list[Row], _Places]:
    place = columns.find_results(heading, body, str(asked.column)) if asked.column else None
    by, how_often = (
        columns.find_column(heading, body, str(name)) if name else None for name in asked[1:]
    )
    place = next(iter(table.said.columns("results")), place)
    how_often = next(iter(table.said.columns("counts")), how_often)
    sample = body[: columns.SAMPLE_ROWS]
    has_numbers = any(number_in(row.cell(place or 0)) is not None for row in sample)
    # Without a column's name, words down the side are answers only in a list or beside counts.
    is_list = all(len(row.cells) == 1 for row in sample)
    is_answer = place is not None or is_list or any(map(columns.is_count_heading, heading.cells))
    if is_list and not (table.is_alone or has_numbers or asked.column):
        raise NoTableError(_NO_RESULTS)  # a sheet of notes
    worded = (place or 0) if is_answer and not has_numbers else None
    body = without_summaries(table, heading, body, _given(by, worded))
    is_open = asked.counts is None and how_often is None
    if is_open:
        how_often = columns.find_counts(table, heading, body, _given(place, by))
    if place is None:
        place = columns.only_column(table, heading, body, how_often)
    if is_open and how_often is None and not table.doubts:
        columns.ask_if_counted(table, heading, body, _given(place, by))
    return body, _Places(place, by, how_often)


def _given(*places: int | None) -> list[int]:
    return [place for place in places if place is not None]


def _ask_about_stray_cells(table: SourceTable, heading: Row, body: list[Row]) -> None:
    """A comma in a decimal or a name pushes the rest of its row to the right."""
    width = len(heading.cells)
    long = (row for row in body if 0 < width < len(row.cells) and not table.is_kept(row))
    strays = [row for row in long if number_in(row.cells[-1]) is not None]
    strays = [row for row in strays if table.said.role(len(row.cells) - 1) is None]
    if not strays:
        return
    lines, cell = [row.line for row in strays], strays[0].address(len(strays[0].cells) - 1)
    question = (
        f"Cell {cell} has no heading. If a comma split a decimal or a name, put it in quotes or "
        "separate the cells with ';'. Is the row right as it is?"
    )
    fix = f"If so, pass keep={brief(lines)}."
    answers = {"Yes, count it": Layout(keep=lines), "No, leave it out": Layout(skip=lines)}
    table.ask(Doubt(question, fix, answers, lines))


def _count(table: SourceTable, body: list[Row], places: _Places) -> list[Counted]:
    place, by, how_often = places
    values, names = _values(body, place), {} if by is None else _values(body, by)
    helped = {cell for cell in values if HELPED in cell_key(cell)}
    counted = []
    for row in body:
        cell, group = row.cell(place), None if by is None else names[row.cell(by)]
        if cell in helped:
            table.leave_out(row, "used undo, hints or the odds")
        elif values[cell] is None or (by is not None and group is None):
            table.leave_out(row, "has no answer")
        else:
            times = 1 if how_often is None else _times(row, how_often)
            counted.append(Counted(row, group, values[cell], times))
    return counted


def _values(body: list[Row], place: int) -> dict[Cell, Hashable]:
    """Return the result that each different cell stands for, or ``None`` for no answer."""
    first_rows = {row.cell(place): row for row in reversed(body)}
    cells = list(reversed(first_rows))
    answers = [cell for cell in cells if not is_blank(cell)]
    has_numbers = any(number_in(cell) is not None for cell in answers)
    # Among names, "Seven" is a name.
    has_numbers = has_numbers or all(number_or_words(cell) is not None for cell in answers)
    # Beside 0.5 or 2.25, 1.125 is a decimal too.
    marks = {found[1] for cell in answers if (found := _SURE_DECIMAL.fullmatch(str(cell)))}
    for cell in answers:
        is_decimal = may_be_thousands(str(cell)) and str(cell)[-4] in marks
        _check_cell(first_rows[cell], place, has_numbers and not is_decimal)
    # Answers are matched in any letter case. A column of names, all different, keeps its spelling.
    fold = has_numbers or len(set(map(cell_key, cells))) < len(body)
    values: dict[Cell, Hashable] = dict.fromkeys(cells)
    for cell in answers:
        number = number_or_words(cell) if has_numbers else None
        word = cell_key(cell).rstrip(".!") if fold else re.sub(r"^'(?=[-=+@])", "", str(cell))
        values[cell] = number if number is not None else None if is_blank(word) else word
    return values


def _check_cell(row: Row, place: int, among_numbers: bool) -> None:
    cell = row.cell(place)
    if isinstance(cell, Formula):
        raise unsaved_formula(row, place)
    is_doubtful = may_be_thousands(cell) and not str(cell).endswith("000")  # 7.000 is padded
    if among_numbers and (is_doubtful or looks_like_date(cell)):
        raise InputError(
            f"Cell {row.address(place)} holds {brief(cell)}, which may be a date or have a "
            "thousands mark. Format the column as plain numbers, and type it again."
        )


def _times(row: Row, place: int) -> int:
    times = 0 if row.cell(place) == "" else number_or_words(row.cell(place))
    if not isinstance(times, int) or times < 0:
        raise InputError(
            f"Cell {row.address(place)} holds {brief(row.cell(place))}. A count is a whole number. "
            "If another column says how often, name that with counts=."
        )
    _check_cell(row, place, among_numbers=True)
    return times


def _note_words(table: SourceTable, counted: list[Counted]) -> None:
    """Point out what was counted although it may be no result."""
    results = dict.fromkeys(each.result for each in counted)
    words = [r for r in results if isinstance(r, str) and not ENDLESS.fullmatch(r)]
    if words and any(isinstance(result, int) for result in results):
        table.notes.append(f"These words were counted as results too: {listing(words)}.")
