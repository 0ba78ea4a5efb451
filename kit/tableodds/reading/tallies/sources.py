"""A tally's ways in and out: a file, pasted text, and the file that it saves."""

from collections.abc import Hashable, Mapping
from functools import partial
from numbers import Real

from tableodds.errors import InputError
from tableodds.files.spreadsheets import csv_bytes
from tableodds.files.text import FilePath, as_path
from tableodds.files.writing import write_new
from tableodds.reading.tables.delimited import split_text
from tableodds.reading.tables.layout import Layout
from tableodds.reading.tables.opening import read_table, read_with
from tableodds.reading.tables.rows import SourceTable
from tableodds.reading.tallies.pasted_results import PASTED, pasted_table
from tableodds.reading.tallies.result_cells import guarded
from tableodds.reading.tallies.results import OUR_HEADING, Asked, Results, read_results

LONGEST_PASTE = 1_000_000


def results_in_file(
    path: FilePath,
    sheet: str | None,
    encoding: str | None,
    asked: Asked,
    said: Layout,
    decimal_comma: bool | None,
) -> Results:
    """A text file whose commas the user has settled is split as pasted text is."""
    split = split_text if decimal_comma is None else partial(_split, asked, said, decimal_comma)
    reader = partial(read_results, asked)
    return read_table(path, reader, sheet, split=split, encoding=encoding, said=said)


def results_in_text(text: str, asked: Asked, said: Layout, decimal_comma: bool | None) -> Results:
    if not isinstance(text, str) or len(text) > LONGEST_PASTE:
        raise InputError(f"Paste text of at most {LONGEST_PASTE:,} characters, or read a file.")
    table = _split(asked, said, decimal_comma, text, PASTED)
    table.said = said
    return read_with(partial(read_results, asked), table)


def _split(
    asked: Asked, said: Layout, decimal_comma: bool | None, text: str, source: str
) -> SourceTable:
    is_table = bool(asked.column or asked.counts or said.sideways)
    is_said = is_table or asked.counts is False
    return pasted_table(text, is_table if is_said else None, decimal_comma, source=source)


def save_counts(counts: Mapping[Hashable, int], path: FilePath) -> None:
    rows = [(r if isinstance(r, Real) else str(r), n) for r, n in counts.items()]
    write_new(as_path(path), csv_bytes([OUR_HEADING, *rows], guarded))
