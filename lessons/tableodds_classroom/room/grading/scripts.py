"""One student's set work, as the teacher sees it: in the class's list, and question by question."""

import math
from typing import TypedDict

from tableodds_classroom.room.grading import words
from tableodds_classroom.room.grading.effort import effort
from tableodds_classroom.room.grading.words import points_text
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.roster import Pupil
from tableodds_classroom.room.set_work import scoring, times
from tableodds_classroom.room.set_work.facts import WHOLE
from tableodds_classroom.room.set_work.ledger import Task
from tableodds_classroom.room.set_work.sitting import Sitting
from tableodds_classroom.room.set_work.student_scenes import Posed, Review, reviewed


class Sitter(TypedDict):
    id: int
    name: str
    state: str
    progress: str
    mark: str
    own_mark: str  # the teacher's, in the place of the room's
    extra_minutes: int
    own_due: str
    is_excused: bool
    can_reopen: bool


class ScriptAnswer(TypedDict):
    title: str
    out_of: int
    posed: Posed | None  # unless the question was never opened
    review: Review | None
    notes: list[str]
    mark: str
    own_mark: str
    comment: str


class Script(TypedDict):
    answers: list[ScriptAnswer]
    comment: str
    comments: list[str]


def _own_mark(sitting: Sitting, place: int) -> str:
    return points_text(sitting.override(place))


def _comment(sitting: Sitting, place: int) -> str:
    return said.text if (said := sitting.last("commented", place)) else ""


def sitter(room: Room, task: Task, pupil: Pupil) -> Sitter:
    work, sitting = task.work, room.ledger.sitting(task, pupil.id)
    standing = room.ledger.standing(task, pupil.id)
    said, progress = words.remarks(standing) or ["done"], ""
    if work.kind == "lesson":
        done = effort(room, task, sitting)
        said = [words.effort_state(done)]
        if done.answered:
            progress = f"{done.answered} of {done.questions}: {words.effort_text(done)}"
    elif (left := sitting.time_left) is not None:
        said = [
            "paused" if sitting.stage == "paused" else "sitting",
            f"{math.ceil(left / times.MINUTE)} min left",
        ]
    if sitting.too_late:
        said.append("an answer came after the end")
    has_work = standing.state not in ("not begun", "missing") and work.kind != "lesson"
    if has_work and any(fact.kind == "asked" for fact in sitting.facts):
        progress = f"{standing.done} of {len(work.items)}"
        begun = sum(bool(scoring.answers_to(sitting, n)) for n in range(len(work.items)))
        progress += f", {begun - standing.done} begun" if begun > standing.done else ""
    return {
        "id": pupil.id,
        "name": pupil.name,
        "state": ", ".join(said),
        "progress": progress,
        "mark": points_text(standing.points) if has_work and work.kind != "paper" else "",
        "own_mark": _own_mark(sitting, WHOLE),
        "extra_minutes": sitting.extra_minutes(pupil.id),
        "own_due": times.as_typed(sitting.number("own due") or None, work.zone),
        "is_excused": standing.state == "excused",
        "can_reopen": bool(sitting.clock) and not sitting.is_in_a_test,
    }


def _notes(sitting: Sitting, place: int) -> list[str]:
    tries = ["; ".join(filter(None, each.given)) for each in sitting.all("tried", place)]
    notes = [f"Tries: {' → '.join(tries)}."] if len(tries) > 1 else []
    hints, solutions = (len(sitting.all(kind, place)) for kind in ("hinted", "saw solution"))
    notes += [f"Hints: {hints}."] if hints else []
    notes += [f"Solutions seen, each before new numbers: {solutions}."] if solutions else []
    if (
        sitting.work.kind == "homework"
        and not tries
        and (saved := sitting.last("saved", place))
        and any(saved.given)
    ):
        notes.append(
            f"Never checked, so it counts as a try: {'; '.join(filter(None, saved.given))}."
        )
    for late in (each for each in sitting.too_late if each.place == place):
        given = "; ".join(filter(None, [*late.given, late.text]))
        when = times.in_words(late.at, sitting.work.zone)
        notes.append(f"This came after the end, on {when}, and is not counted: {given}")
    return notes


def script(room: Room, task: Task, student: int) -> Script:
    sitting, answers = room.ledger.sitting(task, student), list[ScriptAnswer]()
    for place, item in enumerate(task.work.items):
        is_opened = sitting.last("asked", place)
        posed, review = reviewed(room.ledger, sitting, place) if is_opened else (None, None)
        answers.append(
            {
                "title": item.title,
                "out_of": item.out_of,
                "posed": posed,
                "review": review,
                "notes": _notes(sitting, place),
                "mark": points_text(scoring.question_mark(sitting, place).points),
                "own_mark": _own_mark(sitting, place),
                "comment": _comment(sitting, place),
            }
        )
    comments = room.ledger.comments(task, WHOLE)
    return {"answers": answers, "comment": _comment(sitting, WHOLE), "comments": comments}
