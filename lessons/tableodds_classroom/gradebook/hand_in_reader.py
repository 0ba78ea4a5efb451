"""The page on which a teacher drops hand-ins."""

from base64 import b64encode
from typing import ClassVar, NamedTuple, TypedDict

from tableodds import InputError
from tableodds.files.report import ReadReport
from tableodds.files.shapes import fitting
from tableodds.files.text import MEGABYTE, ZIP_MARK
from tableodds_classroom.gradebook.book import Gradebook, gradebook_of_sheets
from tableodds_classroom.gradebook.marking import LessonSheet, Pile
from tableodds_classroom.gradebook.piles import check_count
from tableodds_classroom.gradebook.sheet import gradebook, sheets_html, sheets_text
from tableodds_classroom.lists.class_lists import ClassList
from tableodds_classroom.lists.preview import list_preview
from tableodds_lessons.course.library import Library
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_widgets.core.actions import Download, Upload, action
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.core.table_preview import Corrected, Correction, PreviewScene, TablePreview
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.core.wording import counted

MOST_BYTES = WORK_FILE.most_megabytes * MEGABYTE
LARGEST_LIST = MEGABYTE


class GradebookExport(TypedDict):
    kind: str
    label: str


class HandInReaderScene(TypedDict):
    summary: str
    sheet: str
    exports: list[GradebookExport]
    most_bytes: int
    preview: PreviewScene | None  # of the class list, until it has been checked
    checked: str  # what is said of it after that
    is_list_a_file: bool


class _Read(NamedTuple):
    sheets: list[LessonSheet]
    problems: list[str]
    reports: list[ReadReport]
    book: Gradebook


def _use_label(listed: ClassList) -> str:
    return f"Use this list of {counted(len(listed.members), 'student')}"


class HandInReaderWidget(Widget[HandInReaderScene]):
    """A snapshot has the class list. It leaves out the hand-ins, which are files already."""

    boxes: ClassVar = {"class": 100_000}
    follows_typing = True

    def __init__(self, library: Library) -> None:
        super().__init__()
        self._pile, self._to_come = Pile(library), 0
        self._refusal: InputError | None = None  # of the drop that is arriving
        self._restore({})

    def _parts(self) -> dict[str, object]:
        if not self._list:
            return {}
        file = self._list.given if isinstance(self._list.given, Upload) else None
        return {"list file": file, "list layout": self._list.said, "list checked": self._is_checked}

    def _restore(self, snapshot: Snapshot) -> None:
        given = fitting(Upload, snapshot.get("list file")) or self._typed.get("class", "")
        self._take_list(given, fitting(Corrected, snapshot.get("list layout")))
        self._is_checked = snapshot.get("list checked") is True

    def _take_list(self, given: Upload | str, said: Corrected | None = None) -> None:
        is_empty = isinstance(given, str) and not given.strip()
        self._list: TablePreview[ClassList] | None = (
            None if is_empty else list_preview(given, _use_label, said)
        )
        self._is_checked = False

    @action
    def write(self, box: str, text: str) -> None:
        """An edit may move every line, so what was said of the old text no longer holds."""
        super().write(box, text)
        self._take_list(self._typed[box])

    @action
    def open_list(self, file: Upload) -> None:
        file.check_size(LARGEST_LIST, "Give the list of one class.")
        self._take_list(file)

    @action
    def correct_list(self, correction: Correction) -> None:
        self._list = self._list and self._list.corrected(correction)

    @action
    def check_list(self, is_checked: bool) -> None:
        if self._list and is_checked:
            self._list.settled()
        self._is_checked = is_checked

    @action
    def drop_list(self) -> None:
        """Text that was typed before a file was dropped comes back."""
        if self._list and isinstance(self._list.given, str):
            self._typed.pop("class", None)
        self._take_list(self._typed.get("class", ""))

    @action
    def read(self, files: list[Upload], to_come: int | None) -> None:
        """A drop arrives in batches, and the sheet is drawn once no more files are ``to_come``."""
        goes_on, self._to_come = self._to_come == len(files) + (to_come or 0), to_come or 0
        # The rest of a refused drop might fit, and the sheet would then lack its start.
        if self._refusal and goes_on:
            raise self._refusal
        self._refusal = None
        try:
            check_count(self._pile.files + len(files) + self._to_come)
            for file in files:
                self._add(file.name, file.content)
        except InputError as error:
            self._refusal = error
            raise

    def _add(self, name: str, content: bytes) -> None:
        if content.startswith(ZIP_MARK) and len(content) > MOST_BYTES:
            self._pile.problems.append(
                f"{name} is over the {WORK_FILE.most_megabytes} MB that this page takes in one "
                "file. Unpack it and drop what is in it, or use tableodds sheet."
            )
        else:
            self._pile.add(name, content)

    @action
    def clear(self) -> None:
        self._pile, self._to_come, self._refusal = Pile(self._pile.library), 0, None

    @action
    def download(self) -> Download:
        sheets, _ = self._for_download()
        return {"name": "questions.csv", "text": gradebook(sheets).decode()}

    @action
    def export(self, kind: str) -> Download:
        _, book = self._for_download()
        name, content = book.export(kind)
        return {"name": name, "text": b64encode(content).decode(), "is_base64": True}

    def _for_download(self) -> tuple[list[LessonSheet], Gradebook]:
        if not self._pile.works:
            raise InputError("There are no hand-ins yet. Drop some on the box first.")
        sheets, _, book = self._marked(self._list.settled() if self._list else None)
        return sheets, book

    def _marked(self, listed: ClassList | None) -> tuple[list[LessonSheet], list[str], Gradebook]:
        members = listed.members if listed else []
        sheets, problems = self._pile.sheets(members)
        return sheets, problems, gradebook_of_sheets(members, sheets, self._pile.library)

    def _read(self) -> _Read:
        # The list may be half typed, and the marks should still show.
        listed, faults = self._list.value if self._list else None, []
        if self._refusal:
            faults.append(f"The last drop was not read to its end. {self._refusal}")
        sheets, problems, book = self._marked(listed)
        reports = ([self._pile.report()] if self._pile.files else []) + (
            [listed.report] if listed else []
        )
        return _Read(sheets, faults + problems, reports, book)

    def _scene(self) -> HandInReaderScene:
        summary = f"Hand-ins read: {len(self._pile.works)}. "
        exports: list[GradebookExport] = []
        if self._to_come > 0:
            summary, sheet = f"{summary}Files to come: {self._to_come}.", ""
        else:
            read = self._read()
            summary += f"Files to look at: {len(read.problems)}."
            if self._list and not self._list.value:
                summary += " The class list is not used yet."
            sheet = sheets_html(*read)
            exports = [{"kind": k, "label": label} for k, label in read.book.exports().items()]
        checked = self._list.value if self._list and self._is_checked else None
        return {
            "summary": summary,
            "sheet": sheet,
            "exports": exports,
            "most_bytes": MOST_BYTES,
            "preview": self._list.scene() if self._list and not checked else None,
            "checked": f"Students on the class list: {len(checked.members)}." if checked else "",
            "is_list_a_file": bool(self._list and isinstance(self._list.given, Upload)),
        }

    def __str__(self) -> str:
        read = self._read()
        return sheets_text(read.sheets, read.problems, read.reports)
