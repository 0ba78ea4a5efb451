"""The part of the teacher's page that sets work, runs it, and changes its marks."""

import re
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Literal, TypeVar

from tableodds import InputError
from tableodds.errors import brief, unknown_name, whole_number
from tableodds.probability.chances import read_number
from tableodds_classroom.room.desk_class import AtAClass
from tableodds_classroom.room.grading.results import sittings_at, unmarked_after
from tableodds_classroom.room.grading.scenes import offered
from tableodds_classroom.room.grading.terms import Terms, differences, on_terms
from tableodds_classroom.room.grading.words import points_text
from tableodds_classroom.room.messages import checked_words
from tableodds_classroom.room.set_work import scoring, sources, times
from tableodds_classroom.room.set_work.answering import Answering
from tableodds_classroom.room.set_work.assignments import MOST_MINUTES, Assignment, Item
from tableodds_classroom.room.set_work.facts import EVERYBODY, WHOLE, Fact
from tableodds_classroom.room.set_work.ledger import Task
from tableodds_classroom.room.set_work.sitting import Sitting
from tableodds_lessons.course.library import course_units
from tableodds_lessons.plans.plan import Plan
from tableodds_widgets.core.actions import action

SceneT = TypeVar("SceneT")
_SHARE = re.compile(r"([\d.,½]+) *(?:/|out of|of) *(\d+)")


@dataclass(frozen=True)
class Picked:
    link: str
    number: int  # among what that lesson offers
    asks_why: bool


@dataclass(frozen=True)
class Content:
    what: Literal["lesson", "homework", "quiz", "test", "paper"]
    source: str = ""  # a lesson's link, or a unit's name
    picks: list[Picked] | None = None
    is_timed: bool = True  # of a quiz
    asks_working: bool = True  # of a unit's test


def _points(typed: str, out_of: int) -> Fraction | None:
    """Read a mark. A percentage is of the full mark, and a share must name it.

    >>> [str(_points(each, 20)) for each in ("17/20", "17 out of 20", "85 percent", "7,5", "7½")]
    ['17', '17', '17', '15/2', '15/2']
    """
    if not (text := re.sub(r"per ?cent", "%", typed.strip().casefold())):
        return None
    if (share := _SHARE.fullmatch(text)) and out_of > 1:
        text = share[1] if share[2] == str(out_of) else ""
    try:
        points = read_number(text).value * (out_of if text.endswith("%") else 1)
    except InputError:
        points = Fraction(-1)
    if not 0 <= points <= out_of:
        raise InputError(
            f"That mark is a number from 0 to {out_of}, and {brief(typed)} is not. Type it again."
        )
    return points


class SettingWork(AtAClass[SceneT]):
    def _plan(self, link: str) -> Plan:
        offer = self._room.offer
        if link not in offer.lessons:
            raise unknown_name(link, "a lesson of this room", offer.lessons)
        if plan := offer.plan(link):
            return plan
        raise InputError(offer.problems.get(link, "That lesson is getting ready. Try again."))

    def _picked(self, pick: Picked) -> Item:
        items = offered(self._room, self._plan(pick.link))
        item, _ = items[whole_number(pick.number, "The question", 0, len(items) - 1)]
        return replace(item, asks_why=pick.asks_why or not item.has_answer)

    def _blank(self, content: Content) -> Assignment:
        if content.what == "lesson":
            plan = self._plan(content.source)
            return Assignment(kind="lesson", lesson=plan.lesson, edition=plan.edition)
        if content.what == "homework":
            return Assignment(
                kind="homework", items=sources.homework_of(self._plan(content.source))
            )
        if content.what == "quiz":
            items = [*map(self._picked, content.picks or ())]
            return Assignment(kind="test" if content.is_timed else "homework", items=items)
        if content.what == "paper":
            return Assignment(kind="paper")
        if content.source not in (units := course_units()):
            raise unknown_name(content.source, "a unit", units)
        items = sources.items_of_test(units[content.source])
        return Assignment(
            kind="test", items=[replace(i, asks_why=content.asks_working) for i in items]
        )

    def _on_terms(self, work: Assignment, terms: Terms) -> Assignment:
        students = terms.students and sorted({self._pupil(each).id for each in terms.students})
        return on_terms(work, replace(terms, students=students))

    @action
    def set_work(self, content: Content, terms: Terms) -> None:
        # Work that is past may be put on record.
        is_past = bool(terms.due) and times.moment(terms.due, terms.zone, "Due") <= times.now()
        if is_past and content.what not in ("lesson", "paper"):
            raise InputError("That due time has passed. Choose a later one.")
        blank = replace(self._blank(content), opens=0 if is_past else times.now())
        self._exhibit = str(self._room.ledger.add(self._class.id, self._on_terms(blank, terms)).id)

    @action
    def count_lesson(self, link: str) -> None:
        """Put a lesson that the class has done into the gradebook."""
        if not (plan := self._room.offer.lessons.get(link)):
            raise unknown_name(link, "a lesson of this room", self._room.offer.lessons)
        worked_on = self._room.records.lessons_worked_on(self._class.id)
        counted = {task.work.lesson for task in self._room.ledger.tasks(self._class_id).values()}
        for lesson, edition, _ in (e for e in worked_on if e[0] in {plan.lesson} - counted):
            work = Assignment(kind="lesson", opens=times.now(), lesson=lesson, edition=edition)
            self._room.ledger.add(self._class_id, work)

    def _task(self, work: int) -> Task:
        return self._room.ledger.task(self._class.id, work)

    def _sitting(self, work: int, student: int) -> Sitting:
        return self._room.ledger.sitting(self._task(work), self._pupil(student).id)

    def _note(self, work: int, *facts: Fact) -> None:
        self._room.ledger.note(self._task(work), *facts)

    def _place(self, work: int, place: int, least: int = 0) -> int:
        return whole_number(place, "The question", least, len(self._task(work).work.items) - 1)

    @action
    def change_work(self, work: int, terms: Terms) -> None:
        task, pupils = self._task(work), self._roster.pupils(self._class_id)
        changed = self._on_terms(task.work, terms)
        if any(self._room.ledger.standing(task, p.id).points > changed.out_of for p in pupils):
            raise InputError(f"Somebody has more than {changed.out_of} marks. Change those first.")
        if words := differences(task.work, changed, {pupil.id: pupil.name for pupil in pupils}):
            self._room.ledger.change(task, changed, words)
        self._exhibit = str(work)

    @action
    def delete_work(self, work: int) -> None:
        self._room.ledger.delete(self._task(work))
        self._exhibit = ""

    @action
    def pause_test(self, work: int, on: bool) -> None:
        if self._task(work).work.kind == "test":
            self._note(work, Fact("paused" if on else "resumed"))

    @action
    def release(self, work: int, on: bool) -> None:
        self._note(work, Fact("released", number=on))

    def _unspoiled(self, work: int, student: int) -> Sitting:
        if (sitting := self._sitting(work, student)).last("saw marks"):
            raise InputError(
                f"{self._pupil(student).name} has seen the solutions. Set it to them again, and "
                "they get new numbers."
            )
        return sitting

    @action
    def give_time(self, work: int, student: int, minutes: int) -> None:
        """To everybody, it is for those who have started, on top of what each has of their own."""
        if student != EVERYBODY:
            self._unspoiled(work, student)
        elif not any(each.clock for each in sittings_at(self._room, self._task(work))):
            raise InputError("Nobody has started. To make the test longer, press Change.")
        minutes = whole_number(minutes, "Extra time", 0, MOST_MINUTES)
        self._note(work, Fact("extra time", student, number=minutes))

    @action
    def reopen(self, work: int, student: int, minutes: int) -> None:
        if not (sitting := self._unspoiled(work, student)).clock or sitting.is_in_a_test:
            raise InputError("Only a test that has ended can be reopened.")
        minutes = whole_number(minutes, "The number of minutes", 1, MOST_MINUTES)
        self._note(work, Fact("reopened", student, number=minutes))
        Answering(self._room.ledger, self._room.offer.library, self._task(work), student).catch_up()

    @action
    def give_due(self, work: int, student: int, due: str) -> None:
        sitting = self._unspoiled(work, student)
        moment = times.moment(due, sitting.work.zone, "Due") if due else 0
        self._note(work, Fact("own due", student, number=moment))
        if moment and sitting.override() == 0 and not sitting.began:  # it only held the place
            self.override(work, student, WHOLE, "")

    @action
    def excuse(self, work: int, student: int, on: bool) -> None:
        self._note(work, Fact("excused", self._pupil(student).id, number=on))

    @action
    def override(self, work: int, student: int, place: int, mark: str) -> None:
        """With no mark, the room's own is back."""
        sitting, place = self._sitting(work, student), self._place(work, place, WHOLE)
        if sitting.work.kind == "lesson":
            raise InputError("A lesson has no mark. Set work on paper for that.")
        standing, last = scoring.standing(sitting), sitting.last("overridden", place)
        if place == WHOLE:
            out_of, before = sitting.work.out_of, standing.points
        else:
            out_of, before = (
                sitting.work.items[place].out_of,
                scoring.question_mark(sitting, place).points,
            )
        if (points := _points(mark, out_of)) != (last.points if last else None):
            is_first = place == WHOLE and not standing.counts and not before
            was = "nothing" if is_first else points_text(before)
            self._note(work, Fact("overridden", student, place, was, points=points))

    @action
    def comment(self, work: int, student: int, place: int, text: str) -> None:
        last = self._sitting(work, student).last("commented", self._place(work, place, WHOLE))
        if (text := checked_words(text, "A comment")) != (last.text if last else ""):
            self._note(work, Fact("commented", student, place, text))

    @action
    def mark_reason(
        self, work: int, student: int, place: int, reason: str, mark: str, text: str
    ) -> None:
        """``reason`` is what the teacher read, which may since have been changed."""
        self.comment(work, student, self._place(work, place), text)
        self._note(
            work, Fact("marked", student, place, "", (reason,), _points(mark, 1) or Fraction())
        )
        self._exhibit = (
            f"{work}-mark-{place}-{unmarked_after(self._room, self._task(work), place, student)}"
        )

    @action
    def accept(self, work: int, place: int, idea: str, answer: str, on: bool) -> None:
        answer, place = checked_words(answer[:200], "An answer"), self._place(work, place)
        if idea:
            self._note(work, Fact("accepted", EVERYBODY, place, answer, number=on, idea=idea))
