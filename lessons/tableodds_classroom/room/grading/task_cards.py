"""The set work on a student's home page."""

from collections.abc import Sequence
from typing import TypedDict

from tableodds.words import say
from tableodds_classroom.room.grading.effort import effort, title_of
from tableodds_classroom.room.room import WORK_PAGE, Room
from tableodds_classroom.room.set_work import times
from tableodds_classroom.room.set_work.assignments import Kind
from tableodds_classroom.room.set_work.ledger import Task
from tableodds_classroom.room.set_work.student_scenes import outcome


class TaskCard(TypedDict):
    title: str
    kind: Kind
    link: str  # empty until it opens
    opens: str
    due: str
    zone: str
    outcome: str
    is_to_do: bool
    is_overdue: bool
    holds_for: int


def _card(room: Room, task: Task, student: int) -> TaskCard:
    work, standing, now = task.work, room.ledger.standing(task, student), times.now()
    link, words = f"{WORK_PAGE}/?id={task.id}", outcome(standing, work)
    is_done = standing.done == len(work.items) and not standing.is_in_a_test
    if work.kind == "lesson":
        done = effort(room, task, room.ledger.sitting(task, student))
        link, is_done = f"{room.offer.link_to(work.lesson) or '.'}/", done.state == "finished"
        so_far = (
            say("{done} of {all} questions", done.answered, done.questions)
            if done.answered
            else words
        )
        words = "✓ Finished" if is_done else so_far
    is_coming, is_excused = standing.stage == "coming", standing.state == "excused"
    is_to_do = not (is_done or is_excused or standing.stage == "over" or standing.is_released)
    return {
        "title": title_of(room, task),
        "kind": work.kind,
        "link": "" if is_coming else link,
        "opens": times.in_words(work.opens, work.zone) if is_coming else "",
        "due": times.in_words(standing.due, work.zone),
        "zone": work.zone,
        "outcome": words,
        "is_to_do": is_to_do,
        "is_overdue": is_to_do and now > (standing.due or times.NEVER),
        "holds_for": standing.holds_until - now,
    }


def task_cards(room: Room, class_id: int, students: Sequence[int]) -> list[TaskCard]:
    """At a device that several share, nobody's marks are shown to the others."""
    cards = []
    for task in room.ledger.tasks(class_id).values():
        student = next(filter(task.work.is_for, students), 0)
        if student and (
            task.work.kind != "paper" or room.ledger.standing(task, student).is_released
        ):
            cards.append(_card(room, task, student))
            if students[1:]:
                cards[-1]["outcome"] = ""
    return cards
