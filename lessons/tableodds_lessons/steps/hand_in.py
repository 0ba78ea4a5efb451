"""The form that hands work in, opens saved work, and clears the lesson for the next student."""

import os
import re
from contextlib import suppress
from dataclasses import replace
from typing import ClassVar, TypedDict

from tableodds import InputError
from tableodds.display.numbers import either
from tableodds.errors import whole_number
from tableodds.files.text import MEGABYTE, ZIP_MARK
from tableodds.games.saving import SAVED_GAME
from tableodds.words import joined, say
from tableodds_lessons.questions.question_set import PREDICTION, TICKET
from tableodds_lessons.steps.earlier_work import EarlierScene, EarlierWork, Editions
from tableodds_lessons.steps.keeping import WidgetKeeper
from tableodds_lessons.work.file_format import WORK_FILE, text_within
from tableodds_lessons.work.open_work import OpenWork
from tableodds_lessons.work.record import Work
from tableodds_lessons.work.storage import FOLDER
from tableodds_lessons.work.zipping import opened_zip, unpacked
from tableodds_widgets.core.actions import Download, Upload, action
from tableodds_widgets.core.student import STUDENT
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.core.wording import counted

MOST_NAMES, LONGEST_NAME, MOST_IN_A_ZIP = 8, 60, 50


class HandInScene(TypedDict):
    names: str
    todo: str
    notice: str
    most_bytes: int
    put_aside: list[list[str]]  # each copy's file, and whose and how large it is
    earlier: list[EarlierScene]
    is_begun: bool


class HandInForm(Widget[HandInScene]):
    boxes: ClassVar = {"names": MOST_NAMES * LONGEST_NAME}
    checks_own_fit = True

    def __init__(self, open_work: OpenWork, file_stem: str, editions: Editions | None) -> None:
        super().__init__()
        self._open, self._file_stem, self._notice = open_work, file_stem, ""
        before = range(1, open_work.questions.edition)
        self._earlier = {number: EarlierWork(open_work.name, number, editions) for number in before}
        WidgetKeeper(open_work, "form of the hand-in", self)
        open_work.follow(HandInForm, self.redraw)

    @action
    def sign(self, names: str) -> None:
        if people := names_in(names):  # an emptied box must not make the work anybody's
            self._open.sign(people)

    @action
    def download(self, names: str) -> Download:
        required_names(names)
        try:
            self.sign(names)
        except InputError as error:  # saving may be what is failing, and this is the way out
            self.error = str(error)
        return self._as_file(self._open.work, self._file_stem)

    @action
    def download_earlier(self, edition: int, names: str) -> Download:
        work = self._edition(edition).work()
        signed = replace(work, names=work.names or required_names(names))
        return self._as_file(signed, f"{self._file_stem}-edition-{edition}")

    @action
    def save_earlier_game(self, edition: int, board: int) -> Download:
        boards = self._edition(edition).boards()
        game = boards[whole_number(board, "board", 0, len(boards) - 1)]
        self._notice = "Look for game.json in your downloads. Any board of that game opens it."
        return {"name": "game.json", "text": SAVED_GAME.to_bytes(game).decode()}

    def _edition(self, number: int) -> EarlierWork:
        return self._earlier[whole_number(number, "edition", 1, len(self._earlier))]

    def _as_file(self, work: Work, stem: str) -> Download:
        name = f"{stem}-{for_a_file_name(work.names)}.json"
        self._notice = say("Look for {name} in your downloads, and give it to your teacher.", name)
        text, is_whole = text_within(work)
        if not is_whole:
            self._notice += (
                " It has your answers and results. Your boards and charts were too large."
            )
        return {"name": name, "text": text}

    @action
    def open(self, file: Upload) -> None:
        self._notice = ""
        for work in self._works_in(file):
            self._take(work)

    def _works_in(self, file: Upload) -> list[Work]:
        """A zip of everything, which may be all that is left, has one piece for each edition."""
        if not file.content.startswith(ZIP_MARK):
            return [WORK_FILE.parse(file.content, file.name)]
        archive, works = opened_zip(file.name, file.content), []
        for entry in archive.infolist()[:MOST_IN_A_ZIP]:
            with suppress(InputError):
                works.append(WORK_FILE.parse(unpacked(archive, entry, file.name), entry.filename))
        if own := {work.edition: work for work in works if work.lesson == self._open.name}:
            return [own[edition] for edition in sorted(own)]
        raise InputError(say("{name} has no work on this lesson that can be read.", file.name))

    @action
    def bring_back(self, file: str) -> None:
        self._notice = ""
        if work := self._put_aside().get(file):
            self._take(work)

    def _put_aside(self) -> dict[str, Work]:
        files = [self._open.file, *(each.file for each in self._earlier.values())]
        shown = [self._open.work, *filter(None, (each.stored() for each in self._earlier.values()))]
        copies = (copy for file in files for copy in file.put_aside().items())
        return {name: work for name, work in copies if not any(map(work.is_copy_of, shown))}

    def _take(self, work: Work) -> None:
        is_same = work.is_copy_of(self._open.work)
        if work.lesson == self._open.name and work.edition in self._earlier:
            self._earlier[work.edition].file.switch_to(work)
        else:
            self._open.open(work)
        self._notice = (
            "Opened, and joined with what was here."
            if is_same
            else say("Opened. Any work that was here before is kept as a copy in {folder}.", FOLDER)
        )

    @action
    def start_afresh(self) -> None:
        self._notice = ""
        for edition, earlier in self._earlier.items():
            if STUDENT not in os.environ and earlier.stored():  # a site keeps students apart
                earlier.file.switch_to(Work.blank(self._open.name, edition))
        self._open.open(None)
        self._notice = say(
            "The lesson is blank again. The earlier work is kept as a copy in {folder}.", FOLDER
        )

    def is_tried(self, times: int | None) -> bool:
        return bool(self._open.work.names)

    def _scene(self) -> HandInScene:
        asked, work, file = self._open.questions, self._open.work, self._open.file
        parts = {PREDICTION: "your guess"} if asked.prediction else {}
        parts |= {name: say("question {n}", n) for n, name in enumerate(asked.exercises, start=1)}
        parts |= {name: f"“{name}”" for name in asked.writing}
        parts |= {TICKET: "the exit ticket"} if asked.ticket else {}
        todo = [label for name, label in parts.items() if not work.answer(name).attempts]
        moved = say(
            "Another tab has opened other work. This page's is saved as {name}. ",
            file.saved_in.name,
        )
        return {
            "names": joined(", ", work.names) or os.environ.get(STUDENT, ""),
            "todo": say("Not answered yet: {listed}.", either(todo, "and"))
            if todo
            else "Everything is answered.",
            "notice": self._notice if file.saved_in == file.path else moved + self._notice,
            "most_bytes": WORK_FILE.most_megabytes * MEGABYTE,
            "put_aside": [
                [
                    name,
                    joined(
                        ": ",
                        (
                            joined(", ", each.names) or "No name",
                            counted(len(each.questions()), "answer"),
                        ),
                    ),
                ]
                for name, each in self._put_aside().items()
            ],
            "is_begun": bool(work.attempts),
            "earlier": [*filter(None, (each.scene() for each in self._earlier.values()))],
        }

    def __str__(self) -> str:
        return say(
            "Hand in. {todo} Your work is in the folder {folder}.", self.scene()["todo"], FOLDER
        )


def names_in(typed: str) -> list[str]:
    names = [" ".join(name.split()) for name in re.split(r"[,;&]| and ", typed) if name.strip()]
    if len(names) > MOST_NAMES or any(len(name) > LONGEST_NAME for name in names):
        raise InputError(
            say(
                "Give up to {most_names} names of up to {longest_name} letters each.",
                MOST_NAMES,
                LONGEST_NAME,
            )
        )
    return list(dict.fromkeys(names))


def required_names(typed: str) -> list[str]:
    if not (names := names_in(typed)):
        raise InputError("Type your name first, so that your teacher knows whose work it is.")
    return names


def for_a_file_name(names: list[str]) -> str:
    return re.sub(r"\W+", "-", " ".join(names)).strip("-")[:60]
