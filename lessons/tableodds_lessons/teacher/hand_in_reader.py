"""The page on which a teacher drops hand-ins."""

from collections.abc import Mapping
from typing import ClassVar, TypedDict

from tableodds import InputError
from tableodds.files.tables import text_rows
from tableodds.files.text import MEGABYTE
from tableodds_lessons.questions.question_set import QuestionSet
from tableodds_lessons.teacher.class_lists import class_names
from tableodds_lessons.teacher.marking import Edition, LessonSheet, Pile
from tableodds_lessons.teacher.sheet import gradebook, sheets_html, sheets_text
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_widgets.core.actions import Download, Upload, action
from tableodds_widgets.core.widget import Widget


class HandInReaderScene(TypedDict):
    summary: str
    sheet: str
    most_bytes: int


class HandInReaderWidget(Widget[HandInReaderScene]):
    """A snapshot has the class list. It leaves out the hand-ins, which are files already."""

    boxes: ClassVar = {"class": 100_000}
    follows_typing = True

    def __init__(self, own_lessons: Mapping[Edition, QuestionSet]) -> None:
        super().__init__()
        self._pile = Pile(own_lessons)

    @action
    def read(self, files: list[Upload]) -> None:
        for file in files:
            self._pile.add(file.name, file.content)

    @action
    def clear(self) -> None:
        self._pile = Pile(self._pile.own_lessons)

    @action
    def download(self) -> Download:
        if not self._pile.works:
            raise InputError("There are no hand-ins yet. Drop some on the box first.")
        return {"name": "gradebook.csv", "text": gradebook(self._sheets()[0]).decode()}

    def _sheets(self) -> tuple[list[LessonSheet], list[str]]:
        typed = self._typed.get("class", "")
        return self._pile.sheets(class_names(text_rows(typed, "The class list")) if typed else [])

    def _scene(self) -> HandInReaderScene:
        sheets, problems = self._sheets()
        return {
            "summary": f"Hand-ins read: {len(self._pile.works)}. "
            f"Files to look at: {len(problems)}.",
            "sheet": sheets_html(sheets, problems),
            "most_bytes": WORK_FILE.most_megabytes * MEGABYTE,
        }

    def __str__(self) -> str:
        return sheets_text(*self._sheets())
