"""The first line of a lesson. That it shows at all proves that widgets can be drawn.

It also keeps the step that the student has reached, for the page that shows one at a time.
"""

import os
from typing import TypedDict

from tableodds.words import joined, say
from tableodds_lessons.glossary.entries import entry
from tableodds_lessons.glossary.terms import TERMS
from tableodds_lessons.steps.earlier_work import EarlierWork
from tableodds_lessons.steps.keeping import WidgetKeeper
from tableodds_lessons.work.open_work import OpenWork
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.core.student import STUDENT
from tableodds_widgets.core.widget import Widget

LONGEST_TITLE = 200


class ReadyScene(TypedDict):
    news: str
    problem: str
    step: str  # its id
    opening: int
    terms: dict[str, str]  # a page has them in its text, and a notebook has not


class ReadyLine(Widget[ReadyScene]):
    checks_own_fit = True

    def __init__(self, open_work: OpenWork, *, in_jupyter: bool = False) -> None:
        super().__init__()
        self._terms = {term: str(entry(term)) for term in TERMS if in_jupyter}
        self._open, self._opening, self._step, work = (
            open_work,
            open_work.openings,
            "",
            open_work.work,
        )
        whose = say(" of {listed}", joined(", ", work.names)) if work.names else ""
        # The site keeps each student's work apart, and asks who is working.
        advice = (
            " Not yours? Start afresh under “Hand in”, at the end."
            if STUDENT not in os.environ
            else ""
        )
        self._news = (
            say("The saved work{whose} is back.{advice}", whose, advice)
            if not work.is_blank
            else ""
        )
        if any(EarlierWork(work.lesson, n, None).stored() for n in range(1, work.edition)):
            self._news += " Work on an earlier edition is kept too, under “Hand in”."
        WidgetKeeper(open_work, "steps", self)
        open_work.follow(ReadyLine, self.redraw)

    @action
    def reach(self, step: str) -> None:
        self._step = step[:LONGEST_TITLE]

    @action
    def open_all(self, on: bool) -> None:
        self._open.open_all(on)

    def _parts(self) -> dict[str, object]:
        return {"at": self._step} if self._step else {}

    def _restore(self, snapshot: Snapshot) -> None:
        self._step = str(snapshot.get("at", ""))

    def _scene(self) -> ReadyScene:
        opening, news = self._open.openings, self._news
        if opening != self._opening:
            now = "The lesson is blank again" if self._open.work.is_blank else "That work is open"
            news = say("{now}. Any other work that was here is kept as a copy.", now)
        return {
            "news": news,
            "problem": self._open.problem,
            "step": self._step,
            "opening": opening,
            "terms": self._terms,
        }

    def __str__(self) -> str:
        return "The lesson is set up."
