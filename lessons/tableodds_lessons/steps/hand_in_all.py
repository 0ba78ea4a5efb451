"""Hand in every lesson's work at once, as one zip of hand-ins."""

import os
import re
from base64 import b64encode
from dataclasses import replace
from pathlib import Path
from typing import ClassVar, TypedDict

from tableodds import InputError
from tableodds.display.numbers import either
from tableodds.words import joined, say
from tableodds_lessons.steps.hand_in import (
    LONGEST_NAME,
    MOST_NAMES,
    for_a_file_name,
    required_names,
)
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.names import are_strangers
from tableodds_lessons.work.record import Work
from tableodds_lessons.work.storage import FOLDER, WorkFile, work_path
from tableodds_lessons.work.zipping import zipped
from tableodds_widgets.core.actions import Download, action
from tableodds_widgets.core.student import STUDENT
from tableodds_widgets.core.widget import Widget


class HandInAllScene(TypedDict):
    names: str
    lessons: list[list[str]]
    problems: list[str]
    notice: str


def saved_works() -> tuple[list[Work], list[str]]:
    """Return the work on each lesson that has an answer, and what could not be read."""
    works, problems = [], []
    paths = (
        p for p in sorted(FOLDER.glob("*.json")) if not re.search(r"\.(old|clash)-\d+\.", p.name)
    )
    for path in paths:
        try:
            work = WORK_FILE.read(path)
            if path == work_path(work.lesson, work.edition) and work.attempts:
                works.append(WorkFile(work.lesson, work.edition).load() or work)
        except InputError as error:
            problems.append(str(error))
    return works, problems


class HandInAllForm(Widget[HandInAllScene]):
    """Work that somebody else has signed is left out. Nothing that is stored changes."""

    boxes: ClassVar = {"names": MOST_NAMES * LONGEST_NAME}

    def __init__(self, titles: dict[str, str]) -> None:
        super().__init__()
        self._titles, self._notice = titles, ""

    def _title(self, work: Work) -> str:
        return self._titles.get(work.lesson, work.lesson)

    @action
    def download(self, names: str) -> Download:
        self._notice = ""
        people, (works, _) = required_names(names), saved_works()
        own = [work for work in works if not are_strangers(work.names, people)]
        if not own:
            raise InputError("There is no work of yours to hand in yet.")
        files, whose = [], for_a_file_name(people)
        for work in own:
            name = f"{Path(self._title(work)).name}-edition-{work.edition}-{whose}.json"
            files.append((name, WORK_FILE.to_bytes(replace(work, names=work.names or people))))
        name, others = f"all-lessons-{whose}.zip", [self._title(w) for w in works if w not in own]
        self._notice = say("Look for {name} in your downloads, and give it to your teacher.", name)
        if others:
            self._notice += say(
                " Somebody else has signed {listed}, so that is left out.", either(others, "and")
            )
        return {"name": name, "text": b64encode(zipped(files)).decode(), "is_base64": True}

    def _scene(self) -> HandInAllScene:
        works, problems = saved_works()
        rows = [[self._title(w), str(len(w.questions())), joined(", ", w.names)] for w in works]
        names = os.environ.get(STUDENT, "")
        return {
            "names": names,
            "lessons": sorted(rows),
            "problems": problems,
            "notice": self._notice,
        }

    def __str__(self) -> str:
        return say(
            "Hand in everything. Lessons with work in {folder}: {lessons}.",
            FOLDER,
            len(self.scene()["lessons"]),
        )
