"""What a student has done of a lesson that was set. It is checked on their device: so no mark."""

from dataclasses import replace
from functools import partial
from typing import Literal, NamedTuple

from tableodds import InputError
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.set_work.ledger import Task
from tableodds_classroom.room.set_work.sitting import Sitting
from tableodds_classroom.room.set_work.times import NEVER
from tableodds_lessons.course.library import Library
from tableodds_lessons.questions.recorded import is_code
from tableodds_lessons.work.marks import mark
from tableodds_lessons.work.record import Work

EffortState = Literal["not begun", "begun", "finished", "missing", "excused", "not marked"]


class Effort(NamedTuple):
    """Of the lesson's questions and its exit ticket."""

    answered: int = 0
    at_once: int = 0
    with_help: int = 0
    questions: int = 0
    ended_at: int = 0  # the first try at the last of them, by the device's clock
    state: EffortState = "not begun"
    is_late: bool = False


def _read(library: Library, with_python: bool, until: int, work: Work) -> Effort:
    try:
        asked = library.plan((work.lesson, work.edition)).questions
    except InputError:
        return Effort(state="not marked")
    work = replace(
        work, attempts={k: each for k, each in work.attempts.items() if each.at <= until}
    )
    names = [n for n in asked.marked() if with_python or not is_code(asked.exercise(n, 0))]
    marks = [mark(asked, name, work.answer(name)) for name in names]
    tried = [each.answer.attempts[0].at for each in marks if each.state]
    first, later = (sum(each.state == state for each in marks) for state in ("first", "later"))
    state: EffortState = "finished" if len(tried) == len(names) else "begun"
    return Effort(len(tried), first, later, len(names), max(tried, default=0), state)


def effort(room: Room, task: Task, sitting: Sitting) -> Effort:
    """Of several pieces of work, the one that got furthest counts."""
    work, until = task.work, NEVER if task.work.late is not None else sitting.due or NEVER
    read = partial(_read, room.offer.library, work.with_python, until)
    pieces = (h.piece for h in room.records.held_by([sitting.student]) if h.lesson == work.lesson)
    key = f"effort {work.with_python} {until}"
    best = max(
        (room.records.reading(piece, key, read) for piece in pieces),
        key=lambda each: (each.state == "finished", each),
        default=Effort(),
    )
    if sitting.number("excused"):
        return best._replace(state="excused")
    if not best.answered and best.state in ("begun", "not begun") and sitting.is_late(sitting.now):
        return best._replace(state="missing")
    return best._replace(is_late=sitting.is_late(best.ended_at))


def title_of(room: Room, task: Task) -> str:
    work = task.work
    return work.title or room.offer.library.title((work.lesson, work.edition))
