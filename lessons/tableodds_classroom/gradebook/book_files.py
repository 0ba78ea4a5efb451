"""Write a gradebook for a spreadsheet, as CSV or as xlsx."""

import io
import re
from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any

from tableodds.files.spreadsheets import csv_bytes
from tableodds.reading.tables.layout import column_letters
from tableodds_classroom.gradebook.scores import Column, StudentScores, full_marks, rounded

_KEY = (
    "A mark is the number of questions right. A blank is no mark, and is not 0.",
    "A date is the day of the last answer.",
    "Python is not run here, so its marks are self-reported: what each student's computer said.",
)
_NOT_IN_XML = re.compile("[\x00-\x08\x0b-\x1f\ud800-\udfff\ufffe\uffff]")
_NARROWEST, _WIDEST = 16, 60


def as_csv(columns: Sequence[Column], rows: Sequence[StudentScores]) -> bytes:
    return csv_bytes(_table(columns, rows))


def as_xlsx(
    columns: Sequence[Column], rows: Sequence[StudentScores], notes: Sequence[str]
) -> bytes:
    return workbook({"Gradebook": _table(columns, rows)}, [*_KEY, *notes])


def workbook(tables: Mapping[str, Sequence[Sequence[object]]], notes: Sequence[str]) -> bytes:
    from openpyxl import Workbook
    from openpyxl.styles import Alignment, Font

    book = Workbook()
    book.remove(book.worksheets[0])
    for title, table in tables.items():
        _fill(sheet := book.create_sheet(title), table)
        sheet.freeze_panes = "B2"
        for place, heading in enumerate(sheet[1]):
            heading.font = Font(bold=True)
            heading.alignment = Alignment(wrap_text=True, vertical="top")
            longest = max((len(str(row[place])) for row in table[1:]), default=0)
            width = min(max(longest + 2, _NARROWEST), _WIDEST)
            sheet.column_dimensions[column_letters(place)].width = width
    _fill(book.create_sheet("Notes"), [[note] for note in notes])
    book.save(content := io.BytesIO())
    return content.getvalue()


def _fill(sheet: Any, table: Sequence[Sequence[object]]) -> None:
    for line, row in enumerate(table, start=1):
        for place, value in enumerate(row, start=1):
            cell = sheet.cell(line, place)
            if value and isinstance(value, str):
                cell.value = _NOT_IN_XML.sub("?", value)
                # openpyxl takes "=1" for a formula, and a spreadsheet would when it is edited.
                cell.data_type, cell.quotePrefix = "s", True
            elif isinstance(value, int | float | date):
                cell.value = value


def _table(columns: Sequence[Column], rows: Sequence[StudentScores]) -> list[list[object]]:
    identifiers = list(dict.fromkeys(name for row in rows for name in row.member.identifiers))
    header: list[object] = [
        "Student",
        *identifiers,
        *(f"{c.title} ({f'out of {c.out_of}' if c.out_of else 'not marked'})" for c in columns),
        f"Total (out of {full_marks(columns)})",
        "Lessons marked",
        "Last answer",
        *(f"Date of {column.title}" for column in columns),
        "Notes",
    ]
    body: list[list[object]] = [
        [
            row.member.name,
            *(row.member.identifiers.get(name) for name in identifiers),
            *map(rounded, [*row.points, row.total]),
            row.lessons,
            row.last_day,
            *(score.day if score else None for score in row.scores),
            _notes(columns, row),
        ]
        for row in rows
    ]
    return [header, *body]


def _notes(columns: Sequence[Column], row: StudentScores) -> str:
    notes = [] if row.is_listed else ["Not on the class list."]
    for column, score in zip(columns, row.scores, strict=True):
        remarks = score.remarks() if score else []
        if score and score.self_reported:
            remarks.append(f"{score.self_reported} self-reported (Python)")
        notes += [f"In “{column.title}”: {remark}." for remark in remarks]
    return " ".join(notes)
