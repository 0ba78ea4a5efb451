"""A table that waits on a page, row by row, until the teacher has seen how it is read."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Generic, Literal, NamedTuple, TypedDict, TypeVar

from tableodds.errors import InputError, unknown_name, whole_number
from tableodds.reading.tables.delimited import split_text
from tableodds.reading.tables.layout import UNUSED, Layout, column_letters
from tableodds.reading.tables.opening import tables_in
from tableodds.reading.tables.rows import NO_HEADING, Row, SourceTable
from tableodds.words import joined, say
from tableodds_widgets.core.actions import Upload

T = TypeVar("T")
FIRST_ROWS, LAST_ROWS, MOST_COLUMNS, LONGEST_CELL, MOST_HEADINGS = 200, 20, 60, 60, 20
ENCODINGS = {
    "utf-8": "Unicode (UTF-8)",
    "utf-16": "Unicode (UTF-16)",
    "cp1252": "Western European",
    "mac-roman": "Western European (old Mac)",
    "cp1250": "Central European",
    "iso8859-2": "Central European (ISO)",
    "cp1257": "Baltic",
    "cp1251": "Cyrillic",
    "cp1253": "Greek",
    "cp1254": "Turkish",
    "cp1255": "Hebrew",
    "cp1256": "Arabic",
    "cp1258": "Vietnamese",
    "cp874": "Thai",
    "cp932": "Japanese",
    "cp949": "Korean",
    "gb18030": "Chinese (simplified)",
    "big5": "Chinese (traditional)",
}


class PreviewOption(TypedDict):
    value: str
    label: str


class PreviewSetting(TypedDict):
    what: Literal["sheet", "encoding", "sideways", "heading"]
    label: str
    value: str
    options: list[PreviewOption]


class PreviewColumn(TypedDict):
    place: int
    letters: str
    role: str
    is_asked: bool


class PreviewRow(TypedDict):
    line: int
    cells: list[str]
    state: Literal["heading", "above", "taken", "left"]
    said: str  # what it is read as, or why it is left out
    is_asked: bool


class PreviewScene(TypedDict):
    source: str
    noun: str
    settings: list[PreviewSetting]
    roles: list[PreviewOption]
    columns: list[PreviewColumn]
    rows: list[PreviewRow]
    hidden: str
    question: str
    answers: list[str]
    problem: str
    summary: str
    button: str  # empty until the table can be kept


@dataclass(frozen=True)
class Correction:
    what: Literal["sheet", "encoding", "sideways", "heading", "role", "keep", "skip", "answer"]
    value: str = ""
    place: int = 0  # a column, a line, or one of the answers


@dataclass(frozen=True)
class Corrected:
    """All that the teacher has said about a table."""

    layout: Layout
    sheet: str | None = None
    encoding: str | None = None


class Reading(NamedTuple, Generic[T]):
    value: T
    rows: Mapping[int, str]  # what each line that counts is read as
    button: str


@dataclass(frozen=True)
class TableKind(Generic[T]):
    pasted: str  # what pasted text is called
    noun: str  # what a row is
    roles: Mapping[str, str]  # with their labels
    read: Callable[[SourceTable], Reading[T]]
    split: Callable[[str, str], SourceTable] = split_text
    has_one_of_each: bool = False  # role
    may_be_sideways: bool = False


class _Tried(NamedTuple, Generic[T]):
    table: SourceTable
    reading: Reading[T] | None
    problem: str


class TablePreview(Generic[T]):
    """It never changes: a correction gives a new one."""

    def __init__(
        self, kind: TableKind[T], given: Upload | str, said: Corrected | None = None
    ) -> None:
        self._kind, self.given, self.said = kind, given, said or Corrected(Layout())

    @cached_property
    def _tables(self) -> list[SourceTable]:
        if isinstance(self.given, Upload):
            return tables_in(self.given.content, self.given.name, encoding=self.said.encoding)
        text = self.given.replace("\r\n", "\n").replace("\r", "\n")
        return [self._kind.split(text, self._kind.pasted)]

    @cached_property
    def _tried(self) -> _Tried[T]:
        """Of several sheets, the first that reads is shown until the teacher picks another."""
        try:
            tables = self._tables
        except InputError as error:
            name = self.given.name if isinstance(self.given, Upload) else self._kind.pasted
            return _Tried(SourceTable(name, []), None, str(error))
        if named := [table for table in tables if table.sheet == self.said.sheet]:
            return self._try(named[0])
        fitting = (table for table in tables if self._try(table, is_alone=False).reading)
        return self._try(next(fitting, max(tables, key=lambda table: len(table.rows))))

    def _try(self, blank: SourceTable, is_alone: bool = True) -> _Tried[T]:
        table = SourceTable(blank.source, blank.rows, blank.sheet, is_alone, blank.encoding)
        table.said = self.said.layout
        try:
            return _Tried(table, self._kind.read(table), "")
        except InputError as error:
            return _Tried(table, None, "" if table.doubts else str(error))

    @property
    def value(self) -> T | None:
        """What the table says, unless a question or a problem is open."""
        table, reading, _ = self._tried
        return reading.value if reading and not table.doubts else None

    def settled(self) -> T:
        if (value := self.value) is None:
            raise InputError(self._tried.problem or "Answer the question above the rows first.")
        return value

    def corrected(self, correction: Correction) -> "TablePreview[T]":
        said, table = self.said, self._tried.table
        if correction.what == "sheet":
            said = Corrected(Layout(), correction.value)
        elif correction.what == "encoding":
            said = replace(said, encoding=correction.value)
        elif correction.what == "sideways":  # lines and columns change places
            said = Corrected(Layout(sideways=correction.value == "yes"), table.sheet, said.encoding)
        else:
            said = replace(said, layout=said.layout | self._change(correction), sheet=table.sheet)
        preview = TablePreview(self._kind, self.given, said)
        if table.rows and correction.what != "encoding":
            preview._tables = self._tables  # so that a workbook is unpacked once
        return preview

    def _change(self, correction: Correction) -> Layout:
        table = self._tried.table
        what, value, place = correction.what, correction.value, correction.place
        if what == "heading":
            return Layout(int(value) if value.isdecimal() else 0)
        if what in ("keep", "skip"):
            return Layout(keep=[place]) if what == "keep" else Layout(skip=[place])
        if what == "answer":
            answers = list(table.doubts[0].answers.values()) if table.doubts else [Layout()]
            return answers[whole_number(place, "place", 0, len(answers) - 1)]
        if value != UNUSED and value not in self._kind.roles:
            raise unknown_name(value, "a column's role", self._kind.roles)
        earlier = (table.found | table.said).columns(value) if self._kind.has_one_of_each else []
        return Layout.of_roles(
            dict.fromkeys(earlier, UNUSED) | {whole_number(place, "place"): value}
        )

    def scene(self) -> PreviewScene:
        table, reading, problem = self._tried
        doubt = table.doubts[0] if table.doubts else None
        asked_lines, asked_columns = (doubt.lines, doubt.columns) if doubt else ((), ())
        layout, first = table.found | table.said, table.rows[:FIRST_ROWS]
        middle, last = table.rows[FIRST_ROWS:-LAST_ROWS], table.rows[FIRST_ROWS:][-LAST_ROWS:]
        rows = [*first, *[row for row in middle if row.line in asked_lines][:LAST_ROWS], *last]
        width = max((len(row.cells) for row in rows), default=0)
        places = [c for c in range(width) if c < MOST_COLUMNS or table.found.role(c)]
        heading = next((row for row in table.rows if row.line == layout.heading), NO_HEADING)
        roles = {UNUSED: "Not used", **self._kind.roles}
        is_cut = len(rows) < len(table.rows) or len(places) < width
        return {
            "source": table.source,
            "noun": self._kind.noun,
            "settings": self._settings(heading),
            "roles": _options(roles),
            "columns": [
                {
                    "place": place,
                    "letters": column_letters(place),
                    "role": layout.role(place) or UNUSED,
                    "is_asked": place in asked_columns,
                }
                for place in places
            ],
            "rows": [self._row(row, heading, places, row.line in asked_lines) for row in rows],
            "hidden": "This is only part of the table. All of it is read." if is_cut else "",
            "question": doubt.question if doubt else "",
            "answers": list(doubt.answers) if doubt else [],
            "problem": problem,
            "summary": self._summary(heading),
            "button": reading.button if reading and not doubt else "",
        }

    def _summary(self, heading: Row) -> str:
        table, reading, _ = self._tried
        if not reading or table.doubts:
            return ""
        left = sum(row.line not in reading.rows and row is not heading for row in table.rows)
        counts = say(
            "Lines read: {rows}. Lines left out: {left}.", f"{len(reading.rows):,}", f"{left:,}"
        )
        return joined(" ", [counts, *table.notes])

    def _row(self, row: Row, heading: Row, places: list[int], is_asked: bool) -> PreviewRow:
        table, reading, _ = self._tried
        state: Literal["heading", "above", "taken", "left"]
        if row is heading:
            state, said = "heading", "The heading"
        elif row.line < heading.line:
            state, said = "above", "It is above the heading."
        elif reading and row.line in reading.rows:
            state, said = "taken", reading.rows[row.line]
        elif reading or row.line in table.said.skip:
            state, said = "left", say("It {why}.", table.why_left_out(row, heading).why)
        else:
            state, said = "taken", ""
        cells = [_cut(row.text(place)) for place in places]
        return {
            "line": row.line,
            "cells": cells,
            "state": state,
            "said": _cut(said),
            "is_asked": is_asked,
        }

    def _settings(self, heading: Row) -> list[PreviewSetting]:
        table, settings = self._tried.table, []
        if table.rows and len(self._tables) > 1:
            sheets = {str(each.sheet): str(each.sheet) for each in self._tables}
            settings.append(_setting("sheet", "Sheet", str(table.sheet), sheets))
        # A wrong choice may leave no rows at all, and must still be open to change.
        encoding = self.said.encoding or table.encoding
        if encoding and encoding != "ascii":
            encodings = {encoding: encoding} | ENCODINGS
            settings.append(_setting("encoding", "Encoding", encoding, encodings))
        if table.rows:
            top = [*table.rows[:MOST_HEADINGS], heading] if heading.line else table.rows
            lines = {
                str(row.line): say("Line {line}", row.line) for row in top[: MOST_HEADINGS + 1]
            }
            lines["0"] = "There is none"
            settings.append(_setting("heading", "Heading", str(heading.line), lines))
        is_wide = any(len(row.cells) > 1 for row in table.rows)
        if self._kind.may_be_sideways and (is_wide or table.said.sideways):
            ways = {"no": "As it is", "yes": "Sideways"}
            way = "yes" if table.said.sideways else "no"
            settings.append(_setting("sideways", "Read", way, ways))
        return settings


def _setting(
    what: Literal["sheet", "encoding", "sideways", "heading"],
    label: str,
    value: str,
    options: Mapping[str, str],
) -> PreviewSetting:
    return {"what": what, "label": label, "value": value, "options": _options(options)}


def _options(labels: Mapping[str, str]) -> list[PreviewOption]:
    return [{"value": value, "label": label} for value, label in labels.items()]


def _cut(text: str) -> str:
    return text if len(text) <= LONGEST_CELL else f"{text[: LONGEST_CELL - 1]}…"
