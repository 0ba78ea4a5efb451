"""A tally's ways in and out: a file, pasted text, and the file that it saves."""

from collections.abc import Hashable, Mapping
from functools import partial
from numbers import Real
from typing import Literal

from tableodds.errors import InputError
from tableodds.files.spreadsheets import csv_bytes
from tableodds.files.text import FilePath, as_path
from tableodds.files.writing import write_new
from tableodds.reading.tables.layout import Layout
from tableodds.reading.tables.opening import read_table, read_with
from tableodds.reading.tallies.pasted_results import pasted_table
from tableodds.reading.tallies.result_cells import guarded
from tableodds.reading.tallies.results import OUR_HEADING, Asked, Results, read_results

LONGEST_PASTE = 1_000_000


def results_in_file(
    path: FilePath,
    sheet: str | None,
    encoding: str | None,
    said: Layout,
    column: str | None,
    by: str | None,
    counts: str | Literal[False] | None,
) -> Results:
    reader = partial(read_results, Asked(column, by, counts))
    return read_table(path, reader, sheet, encoding=encoding, said=said)


def results_in_text(
    text: str,
    said: Layout,
    column: str | None,
    counts: str | Literal[False] | None,
    decimal_comma: bool | None,
) -> Results:
    if not isinstance(text, str) or len(text) > LONGEST_PASTE:
        raise InputError(f"Paste text of at most {LONGEST_PASTE:,} characters, or read a file.")
    is_table = bool(column or counts or said.sideways)
    is_said = is_table or counts is False
    table = pasted_table(text, is_table if is_said else None, decimal_comma)
    table.said = said
    return read_with(partial(read_results, Asked(column, None, counts)), table)


def save_counts(counts: Mapping[Hashable, int], path: FilePath) -> None:
    rows = [(r if isinstance(r, Real) else str(r), n) for r, n in counts.items()]
    write_new(as_path(path), csv_bytes([OUR_HEADING, *rows], guarded))
