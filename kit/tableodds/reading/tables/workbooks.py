"""Read the sheets of an xlsx workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Iterator, Sequence
from typing import Any

from tableodds.errors import InputError, TooLargeError, unknown_name
from tableodds.files.text import MEGABYTE
from tableodds.reading.tables.rows import Formula, SourceTable, check_cells, tidy_rows

MOST_UNPACKED_MEGABYTES = 200
_FORMULA = re.compile(rb"[<:]f[ >/]")


def workbook_tables(content: bytes, source: str, sheet: str | None) -> list[SourceTable]:
    """Return the sheet that is named, or else every visible one."""
    try:
        has_formulas = _look_inside(content, source, reads_all=sheet is None)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # about styles and extensions, which we do not read
            return _read_sheets(content, source, sheet, has_formulas)
    except InputError:
        raise
    except Exception:  # openpyxl lets errors of many kinds through from a damaged file
        raise InputError(
            f"{source} is damaged, or is not an xlsx workbook. Save it again as xlsx or CSV. "
            "If it is a zip, unpack it and give the table inside."
        ) from None


def _look_inside(content: bytes, source: str, reads_all: bool) -> bool:
    """Refuse a workbook over a limit before it is parsed, and say whether it has formulas."""
    cells, has_formulas = 0, False
    with zipfile.ZipFile(io.BytesIO(content)) as archive:
        entries = archive.infolist()
        if sum(entry.file_size for entry in entries) > MOST_UNPACKED_MEGABYTES * MEGABYTE:
            raise TooLargeError(
                f"{source} unpacks to over {MOST_UNPACKED_MEGABYTES} MB. Save the table as CSV."
            )
        for entry in (entry for entry in entries if "worksheets/" in entry.filename):
            with archive.open(entry) as stream:
                last = b""
                while piece := stream.read(MEGABYTE):
                    cells += piece.count(b"<c ") + piece.count(b"<c>")
                    has_formulas = has_formulas or bool(_FORMULA.search(last + piece))
                    last = piece[-2:]
    check_cells(cells if reads_all else 0, source)
    return has_formulas


def _read_sheets(
    content: bytes, source: str, sheet: str | None, has_formulas: bool
) -> list[SourceTable]:
    from openpyxl import load_workbook

    books = [
        load_workbook(io.BytesIO(content), read_only=True, data_only=only)
        for only in (True, False)[: 1 + has_formulas]
    ]
    names = [page.title for page in books[0].worksheets if page.sheet_state == "visible"]
    if sheet is not None and sheet not in books[0].sheetnames:
        raise unknown_name(sheet, f"a sheet of {source}", names)
    return [
        SourceTable(source, tidy_rows(enumerate(_lines([b[name] for b in books]), 1), source), name)
        for name in (names if sheet is None else [sheet])
    ]


def _lines(pages: Sequence[Any]) -> Iterator[list[object]]:
    """Yield the saved results, given a sheet's values and perhaps its formulas."""
    for page in pages:
        page.reset_dimensions()  # some programs save wrong ones
    for line in zip(*(page.iter_rows() for page in pages), strict=True):
        yield [_result(*cell) for cell in zip(*line, strict=True)]


def _result(saved: Any, written: Any = None) -> object:
    # A blank result is saved as empty text. A formula that was never worked out has no type.
    if saved.value is None and saved.data_type != "str" and written and written.value:
        return Formula(getattr(written.value, "text", written.value))
    return saved.value
