"""Find a class's results in a table or in pasted text."""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable
from typing import Literal, NamedTuple

from tableodds.errors import InputError, brief, listing
from tableodds.files.delimited import split_text
from tableodds.files.report import ReadReport
from tableodds.files.rows import (
    Cell,
    Formula,
    NoTableError,
    Row,
    Table,
    cell_key,
    looks_like_date,
    unsaved_formula,
)
from tableodds.files.summaries import summary_label
from tableodds.probability import result_columns as columns
from tableodds.probability.result_cells import (
    ENDLESS,
    UNIT,
    is_blank,
    number_in,
    number_or_words,
    unguarded,
)
from tableodds.probability.second_tables import check_one_table, second_table
from tableodds.probability.summary_rows import is_total_of, without_summaries

HELPED = "(helped)"  # how a board marks a game that used undo, hints or the odds
OUR_HEADING = ("result", "count")  # as Tally.save writes it; such a table is read to the letter
PASTED = "The pasted text"
_PASTED_RESULT = re.compile(
    rf"((?:[-+]?\d[\d.,/]*?{UNIT}?|stuck|never)(?: \(helped\))?)(?: |$)", re.IGNORECASE
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}[.,](?!000)\d{3}")
_NO_RESULTS = "There are no results to count. Check the column, or paste some."


class Asked(NamedTuple):
    """The names of the columns that the user gave."""

    column: str | None
    by: str | None
    counts: str | Literal[False] | None


class Results(NamedTuple):
    groups: dict[Hashable, Counter[Hashable]]  # without ``by``, the single group is ``None``
    report: ReadReport
    warnings: tuple[str, ...] = ()  # the report's notes that may mean a wrong answer


class _Places(NamedTuple):
    results: int
    groups: int | None
    counts: int | None


def read_results(asked: Asked, table: Table) -> Results:
    is_saved = bool(table.rows) and table.rows[0].cells == OUR_HEADING and asked.counts is not False
    if is_saved and asked.column in (None, "result") and not asked.by:
        return _as_saved(table)
    heading = columns.find_heading(table.rows, asked.column)
    if not asked.column and len(heading.cells) == 1:  # the word may have been meant as a result
        for row in table.rows[: table.rows.index(heading) + 1]:
            table.leave_out(row, "was taken as a heading")
    body = columns.without_extra_headings(table, heading, table.under(heading))
    body, places = _find_results(table, heading, _without_comments(table, body), asked)
    check_one_table(table.rows, heading, places.results)
    _check_shape(heading, body, places.results)
    groups, taken = _count(table, body, places)
    if not any(counts.total() for counts in groups.values()):
        raise NoTableError(_NO_RESULTS)
    _note_words(table, groups)
    doubts = _counted_total(taken, places)
    table.notes += doubts
    used = {k: heading.column_name(c) for k, c in places._asdict().items() if c is not None}
    return Results(groups, table.report(heading, used, taken), doubts)


def pasted_table(text: str, as_table: bool) -> Table:
    """Return pasted text as rows. A plain list may be parted by lines, commas or spaces."""
    if as_table or ("\t" in text and "\n" in text.strip()):
        return split_text(text.replace("\r\n", "\n").replace("\r", "\n"), PASTED)
    rows: list[Row] = []
    # A bare comma is a decimal comma only if something else parts the results.
    decimal = re.search(r"[;\s]", text.strip()) and not re.search(r"\d,\d+,\d", text)
    text = re.sub(r"(?m)^ *\d+[.)] +(?=\S)", "", text)  # the numbering of a list
    for number, line in enumerate(text.splitlines(), start=1):
        parts = re.split(r"[;\t]|, |,$" if decimal else r"[;\t,]", line)
        is_pair = number > 1 and len(parts) == 2
        if is_pair and summary_label(parts[0]) and number_in(parts[1].strip()) is not None:
            parts = [line]  # in "Total, 21", the number belongs to the word
        for part in parts:
            is_list = _PASTED_RESULT.match(part.strip())  # and not a heading or a longer answer
            pieces = _PASTED_RESULT.split(part.strip()) if is_list else [part]
            rows += [Row(number, (piece.strip(),)) for piece in pieces if piece.strip()]
    return Table(PASTED, rows)


def _as_saved(table: Table) -> Results:
    heading, *rows = table.rows
    label = summary_label(rows[-1].cell(0)) if rows else None
    if label and label.statistic == "total" and not rows[-1].text(0).startswith("'"):
        rows = without_summaries(table, heading, rows, answers=[0])  # it may have been typed in
    _check_shape(heading, rows, None)
    counts: Counter[Hashable] = Counter()
    for row in rows:
        number = None if row.text(0).startswith("'") else number_in(row.cell(0))
        counts[unguarded(row.text(0)) if number is None else number] += _times(row, 1)
    used = {"results": heading.column_name(0), "counts": heading.column_name(1)}
    return Results({None: counts}, table.report(heading, used, rows))


def _without_comments(table: Table, body: list[Row]) -> list[Row]:
    kept = []
    for row in body:
        if str(row.cells[0]).startswith("# ") and all(number_in(c) is None for c in row.cells):
            table.leave_out(row, f"({row.quoted()}) is a comment")
        else:
            kept.append(row)
    return kept


def _find_results(
    table: Table, heading: Row, body: list[Row], asked: Asked
) -> tuple[list[Row], _Places]:
    place = columns.find_results(heading, body, str(asked.column)) if asked.column else None
    by, how_often = (
        columns.find_column(heading, body, str(name)) if name else None for name in asked[1:]
    )
    sample = body[: columns.SAMPLE_ROWS]
    has_numbers = any(number_in(row.cell(place or 0)) is not None for row in sample)
    # Without a column's name, words down the side are answers only in a list or beside counts.
    is_list = all(len(row.cells) == 1 for row in sample)
    is_answer = place is not None or is_list or any(map(columns.is_count_heading, heading.cells))
    if is_list and not (table.is_alone or has_numbers or asked.column):
        raise NoTableError(_NO_RESULTS)  # a sheet of notes
    worded = (place or 0) if is_answer and not has_numbers else None
    body = without_summaries(table, heading, body, [c for c in (by, worded) if c is not None])
    if asked.counts is None:
        how_often = columns.find_counts(heading, body, [c for c in (place, by) if c is not None])
    if place is None:
        place = columns.only_column(heading, body, how_often)
    return body, _Places(place, by, how_often)


def _check_shape(heading: Row, body: list[Row], place: int | None) -> None:
    """Refuse a number with no heading, and the heading of a second table."""
    if not heading.cells:
        return
    name = None if place is None else cell_key(heading.cell(place))
    width, last_line = len(heading.cells), heading.line
    for row in body:
        if len(row.cells) > width and number_in(row.cells[-1]) is not None:
            raise InputError(
                f"Cell {row.address(len(row.cells) - 1)} has no heading. If a comma split a "
                "decimal or a name, put it in quotes or separate the cells with ';'."
            )
        if name and row.line > last_line + 1 and _heads_a_table(row, name):
            raise second_table(row)
        last_line = row.line


def _heads_a_table(row: Row, name: str) -> bool:
    names = any(cell_key(cell) == name or columns.is_count_heading(cell) for cell in row.cells)
    return names and all(number_in(cell) is None for cell in row.cells)


def _count(
    table: Table, body: list[Row], places: _Places
) -> tuple[dict[Hashable, Counter[Hashable]], list[Row]]:
    place, by, how_often = places
    values, names = _values(body, place), {} if by is None else _values(body, by)
    helped = {cell for cell in values if HELPED in cell_key(cell)}
    groups: defaultdict[Hashable, Counter[Hashable]] = defaultdict(Counter)
    taken = []
    for row in body:
        cell, group = row.cell(place), None if by is None else names[row.cell(by)]
        if cell in helped:
            table.leave_out(row, "used undo, hints or the odds")
        elif values[cell] is None or (by is not None and group is None):
            table.leave_out(row, "has no answer")
        else:
            groups[group][values[cell]] += 1 if how_often is None else _times(row, how_often)
            taken.append(row)
    return dict(groups), taken


def _values(body: list[Row], place: int) -> dict[Cell, Hashable]:
    """Return the result that each different cell stands for, or ``None`` for no answer."""
    first_rows = {row.cell(place): row for row in reversed(body)}
    cells = list(reversed(first_rows))
    answers = [cell for cell in cells if not is_blank(cell)]
    has_numbers = any(number_in(cell) is not None for cell in answers)
    # Among names, "Seven" is a name.
    has_numbers = has_numbers or all(number_or_words(cell) is not None for cell in answers)
    for cell in answers:
        _check_cell(first_rows[cell], place, has_numbers)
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
    if among_numbers and (
        looks_like_date(cell) or _THOUSANDS.fullmatch(cell if isinstance(cell, str) else "")
    ):
        raise InputError(
            f"Cell {row.address(place)} holds {brief(cell)}, which may be a date or have a "
            "thousands mark. Format the column as plain numbers, and type it again."
        )


def _times(row: Row, place: int) -> int:
    times = 0 if row.cell(place) == "" else number_or_words(row.cell(place))
    if not isinstance(times, int) or times < 0:
        raise InputError(
            f"Cell {row.address(place)} holds {brief(row.cell(place))}. A count is a whole number."
        )
    _check_cell(row, place, among_numbers=True)
    return times


def _note_words(table: Table, groups: dict[Hashable, Counter[Hashable]]) -> None:
    """Point out what was counted although it may be no result."""
    results = Counter[Hashable]()
    for counts in groups.values():
        results.update(counts)
    words = [r for r in results if isinstance(r, str) and not ENDLESS.fullmatch(r)]
    if words and any(isinstance(result, int) for result in results):
        table.notes.append(f"These words were counted as results too: {listing(words)}.")


def _counted_total(taken: list[Row], places: _Places) -> tuple[str, ...]:
    """Return a warning if the last row adds up the others, since any label may mean a total."""
    *above, last = taken
    if places.counts is not None and number_in(last.cell(places.results)) is not None:
        return ()  # a frequency table's total has no result of its own
    column = places.results if places.counts is None else places.counts
    if not (above and last.line > above[-1].line and is_total_of(last, column, above)):
        return ()
    return (
        f"Line {last.line} ({last.quoted()}) was counted, though it is the total of the others. "
        "If it is no result, delete it.",
    )
