"""Open a CSV, TSV or xlsx file, and hand its one table to a reader."""

import re
from collections.abc import Callable
from typing import TypeVar

from tableodds.errors import InputError, listing
from tableodds.files.text import ZIP_MARK, FilePath, decode, encoding_of, read_bytes
from tableodds.reading.tables.delimited import split_text
from tableodds.reading.tables.layout import Layout
from tableodds.reading.tables.rows import NoTableError, SourceTable
from tableodds.reading.tables.workbooks import workbook_tables

T = TypeVar("T")
Split = Callable[[str, str], SourceTable]  # from a text and its source
MOST_MEGABYTES = 50
_SUMMARY = re.compile(r"summary|overview|total|stat(istic)?s|pivot|chart|notes", re.IGNORECASE)
_CHOOSE_SHEET = "Choose one with sheet={!r} (--sheet on the command line)."


def read_table(
    path: FilePath,
    reader: Callable[[SourceTable], T],
    sheet: str | None = None,
    *,
    split: Split = split_text,
    encoding: str | None = None,
    said: Layout | None = None,
) -> T:
    """Return what a reader makes of a file. Of a workbook, just one sheet must suit it."""
    tables = tables_in(read_bytes(path, MOST_MEGABYTES), path, sheet, encoding, split)
    for table in tables:
        table.said = said or Layout()
    if len(tables) == 1:
        return read_with(reader, tables[0])
    outcomes = [_tried(reader, table, tables) for table in tables]
    # A sheet with a mistake in it counts too, or a sound summary would be read in its place.
    fits = [place for place, each in enumerate(outcomes) if not isinstance(each, NoTableError)]
    if len(fits) > 1:
        names = [tables[place].sheet for place in fits]
        raise InputError(
            f"{path} has tables on several sheets: {listing(names)}. "
            + _CHOOSE_SHEET.format(_likeliest([tables[place] for place in fits]).sheet)
        )
    outcome = outcomes[
        fits[0] if fits else max(range(len(tables)), key=lambda n: len(tables[n].rows))
    ]
    if isinstance(outcome, InputError):
        raise outcome
    return outcome


def read_with(reader: Callable[[SourceTable], T], table: SourceTable) -> T:
    """Run a reader, and refuse if it has a doubt. Refusals name the file and the sheet."""
    try:
        return _without_doubt(reader, table)
    except InputError as error:
        sheet = "" if table.sheet is None else f", sheet {table.sheet!r}"
        raise type(error)(f"{table.source}{sheet}: {error}") from None


def _without_doubt(reader: Callable[[SourceTable], T], table: SourceTable) -> T:
    try:
        result = reader(table)
    except InputError as error:
        # A fault that follows a doubt may only come of the wrong reading.
        is_other_sheet = isinstance(error, NoTableError) and not table.is_alone
        if is_other_sheet or not table.doubts:
            raise
        raise table.refusal() from None
    if table.doubts:
        raise table.refusal()
    return result


def _likeliest(tables: list[SourceTable]) -> SourceTable:
    """Return the sheet to suggest, since a suggestion is often copied as it stands."""
    return max(tables, key=lambda table: (not _SUMMARY.search(table.sheet or ""), len(table.rows)))


def _tried(
    reader: Callable[[SourceTable], T], table: SourceTable, tables: list[SourceTable]
) -> T | InputError:
    others = listing(other.sheet for other in tables if other is not table)
    table.is_alone = False
    table.notes.append(f"No such table is on the other sheets: {others}.")
    try:
        return read_with(reader, table)
    except InputError as error:
        return error


def tables_in(
    content: bytes,
    path: FilePath,
    sheet: str | None = None,
    encoding: str | None = None,
    split: Split = split_text,
) -> list[SourceTable]:
    """Return the tables that are not empty. The content decides the format."""
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError(f"{path} is an old or locked Excel file. Save it as xlsx or CSV.")
    if content.startswith(ZIP_MARK):
        tables = workbook_tables(content, str(path), sheet)
    elif sheet is not None:
        raise InputError(f"{path} is not an xlsx file, so it has no sheets. Leave the sheet out.")
    else:
        encoding = encoding or encoding_of(content, path)
        tables = [split(decode(content, path, encoding), str(path))]
        tables[0].encoding = encoding
    if not any(table.rows for table in tables):
        raise InputError(f"{path} is empty. Check that it was saved.")
    return [table for table in tables if table.rows]
