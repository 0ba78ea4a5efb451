"""Read observed sequences from a column of a table."""

from collections import Counter
from collections.abc import Iterator, Mapping
from functools import partial
from itertools import pairwise
from unicodedata import normalize

from tableodds.errors import InputError, listing
from tableodds.files.report import ReadReport
from tableodds.files.text import FilePath
from tableodds.reading.tables.doubts import row_doubt
from tableodds.reading.tables.layout import Layout
from tableodds.reading.tables.opening import read_table
from tableodds.reading.tables.rows import (
    Formula,
    NoTableError,
    Row,
    SourceTable,
    unsaved_formula,
    words_in,
)
from tableodds.reading.tables.summaries import summary_label
from tableodds.reading.tallies.last_rows import footer_rows
from tableodds.reading.tallies.result_cells import is_blank
from tableodds.reading.tallies.result_columns import find_column, find_heading


def read_sequences(
    path: FilePath,
    column: str,
    by: str | None,
    sheet: str | None,
    encoding: str | None,
    said: Layout,
) -> tuple[list[list[str | None]], ReadReport]:
    """Return a column from top to bottom, as one sequence or one for each answer in ``by``."""
    return read_table(path, partial(_read, column, by), sheet, encoding=encoding, said=said)


def _read(
    column: str, by: str | None, table: SourceTable
) -> tuple[list[list[str | None]], ReadReport]:
    heading = find_heading(table, column)
    table.found = Layout(heading.line)
    body = table.under(heading)
    places = {"states": find_column(heading, body, column)}
    places |= {"sequences": find_column(heading, body, by)} if by else {}
    if footer := footer_rows(table, body, places["states"]):
        table.ask(row_doubt(footer, "may be a footer", "a state", on_command_line=True))
    sequences, taken, gaps = (
        dict[str, list[str | None]](),
        list[Row](),
        set(_after_gaps(table, heading)),
    )
    for row in body:
        for place in places.values():
            if isinstance(row.cell(place), Formula):
                raise unsaved_formula(row, place)
        state, group = row.text(places["states"]), row.text(places["sequences"]) if by else ""
        if by and not group and not is_blank(state) and not _is_remark(table, row, places):
            raise InputError(
                f"Line {row.line} does not say whose it is. Fill in "
                f"{heading.column_name(places['sequences'])} on every row."
            )
        sequence = sequences.setdefault(group, [])
        if row.line in gaps and not by:
            sequence.append(None)
        if _is_remark(table, row, places):
            table.leave_out(row, "is no observation, and breaks the sequence", row.quoted())
        elif is_blank(state):
            table.leave_out(row, "has no state, and breaks the sequence")
        else:
            taken.append(row)
        sequence.append(state if taken and taken[-1] is row else None)
    if not taken:
        raise NoTableError(f"There is nothing under {heading.column_name(places['states'])}.")
    _add_notes(table, {row.text(places["states"]) for row in taken}, gaps if not by else set())
    used = {what: heading.column_name(place) for what, place in places.items()}
    return list(sequences.values()), table.report(heading, used, taken)


def _is_remark(table: SourceTable, row: Row, places: Mapping[str, int]) -> bool:
    if table.is_kept(row):
        return False
    first = row.text(0)
    is_label = (
        places["states"] > 0 and summary_label(first) is not None and places.get("sequences") != 0
    )
    return is_label or (first.startswith("# ") and len(row.cells) == 1)


def _after_gaps(table: SourceTable, heading: Row) -> Iterator[int]:
    """Yield the lines after an empty or skipped one. Some programs put one between all rows."""
    lines = [row.line for row in table.under(heading)]
    usual = min((after - before for before, after in pairwise(lines)), default=1)
    return (after for before, after in pairwise(lines) if after - before > usual)


def _add_notes(table: SourceTable, states: set[str], gaps: set[int]) -> None:
    table.notes.append("The rows are taken in the file's order, each as one step.")
    if gaps:
        table.notes.append(
            f"An empty line breaks the sequence before line {listing(sorted(gaps))}."
        )
    bare = {state: " ".join(words_in(normalize("NFKC", state))) or state for state in states}
    spellings = Counter(bare.values())
    if alike := sorted(state for state in states if spellings[bare[state]] > 1):
        table.notes.append(f"These are spelt nearly alike, and are kept apart: {listing(alike)}.")
