"""What the desk's Set work tab shows.

Where the teacher is has a short name: "new-4" for the form, with lesson 4's questions at hand; "12"
for that piece of work; and "12-questions", "12-question-3", "12-mark-3-57", "12-student-57",
"12-record" or "12-change" for a part of it.
"""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from typing import TypedDict

from tableodds import InputError
from tableodds.display.typesetting import typeset
from tableodds_classroom.room.grading import results
from tableodds_classroom.room.grading.effort import effort, title_of
from tableodds_classroom.room.grading.history import ChangeRow, change_rows
from tableodds_classroom.room.grading.scripts import Script, Sitter, script, sitter
from tableodds_classroom.room.grading.terms import Terms, terms_of
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.roster import SchoolClass
from tableodds_classroom.room.set_work import sources, times
from tableodds_classroom.room.set_work.assignments import Item, Kind
from tableodds_classroom.room.set_work.facts import EVERYBODY
from tableodds_classroom.room.set_work.ledger import Task
from tableodds_classroom.room.set_work.student_scenes import Posed, Review, example, late_rule
from tableodds_lessons.course.library import course_units
from tableodds_lessons.plans.plan import Plan
from tableodds_widgets.core.wording import counted

EXAMPLE_SEED = "an example"


class TaskRow(TypedDict):
    id: int
    title: str
    kind: Kind
    who: str
    due: str
    progress: str
    to_mark: int
    is_released: bool


class Named(TypedDict):
    id: int
    name: str


class Settable(TypedDict):
    name: str
    title: str
    has_questions: bool  # for homework, or a test


class OnOffer(TypedDict):
    title: str
    example: str
    varies: bool
    asks_why: bool
    has_answer: bool


class Menus(TypedDict):
    lessons: list[Settable]
    units: list[Settable]
    link: str
    waiting: str  # why that lesson's questions are not listed yet
    offered: list[OnOffer]


class Example(TypedDict):
    posed: Posed
    review: Review


class TaskScene(TypedDict):
    row: TaskRow
    part: str
    place: int
    about: str
    terms: Terms
    out_of: int
    is_paused: bool
    extra_minutes: int
    still_open: int  # students who could yet answer
    sitters: list[Sitter]
    questions: list[results.QuestionResult]
    example: Example | None
    reading: results.Reading | None
    script: Script | None
    changes: list[ChangeRow]


class WorkScene(TypedDict):
    rows: list[TaskRow]
    pupils: list[Named]
    menus: Menus | None
    task: TaskScene | None


def offered(room: Room, plan: Plan) -> list[tuple[Item, str]]:
    """Return what a quiz can take from a lesson, each with the words of one example."""
    if plan.link not in (known := room.offer.settable):
        known[plan.link] = []
        for item in sources.items_in(plan):
            with suppress(InputError):  # a question that cannot be made is not offered
                asked = sources.drawn(room.offer.library, item, EXAMPLE_SEED)
                known[plan.link].append((item, asked.question))
    return known[plan.link]


def _menus(room: Room, link: str) -> Menus:
    offer = room.offer
    plan = offer.plan(link)
    waiting = offer.problems.get(link, "Getting the lesson ready…") if link and not plan else ""
    return {
        "lessons": [
            {"name": each.link, "title": each.heading, "has_questions": each.has_homework}
            for each in offer.lessons.values()
        ],
        "units": [
            {"name": name, "title": unit.title, "has_questions": bool(unit.test)}
            for name, unit in course_units().items()
        ],
        "link": link,
        "waiting": waiting,
        "offered": [
            {
                "title": item.title,
                "example": typeset(question),
                "varies": item.varies,
                "asks_why": item.asks_why,
                "has_answer": item.has_answer,
            }
            for item, question in (offered(room, plan) if plan else ())
        ],
    }


def _task_row(room: Room, task: Task, students: list[int]) -> TaskRow:
    work, ledger = task.work, room.ledger
    students, to_mark = [*filter(work.is_for, students)], 0
    if work.kind == "lesson":
        states = Counter[str](effort(room, task, ledger.sitting(task, n)).state for n in students)
    else:
        marks = [ledger.standing(task, each) for each in students]
        states = Counter[str](each.state for each in marks)
        to_mark = sum(each.to_mark for each in marks if not each.is_in_a_test)
        if work.kind != "paper":
            states["marked"] += states["to mark"]
    done, expected = states["finished"] + states["marked"], len(students) - states["excused"]
    progress = [f"{done} of {expected} {'entered' if work.kind == 'paper' else 'done'}"]
    progress += [f"{states[state]} {state}" for state in ("begun", "missing") if states[state]]
    is_coming = times.now() < work.opens
    return {
        "id": task.id,
        "title": title_of(room, task),
        "kind": work.kind,
        "who": "The class" if work.students is None else counted(len(students), "student"),
        "due": times.in_words(work.due, work.zone),
        "progress": f"Opens {times.in_words(work.opens, work.zone)}"
        if is_coming
        else ", ".join(progress),
        "to_mark": to_mark,
        "is_released": bool(ledger.sitting(task, EVERYBODY).number("released")),
    }


def _about(task: Task) -> str:
    work = task.work
    questions = counted(len(work.items), "question")
    rules = {
        "lesson": "Its Python tasks count." if work.with_python else "Python tasks do not count.",
        "homework": f"{questions}. Tries at each: {work.tries}.",
        "test": f"{questions} in {counted(work.minutes, 'minute')}.",
        "paper": "Type each mark below.",
    }[work.kind]
    marks = "" if work.kind == "lesson" else f"Out of {work.out_of}, with weight {work.weight}."
    due = f"Due on {times.in_words(work.due, work.zone)}." if work.due else ""
    return " ".join(filter(None, [rules, marks, due, late_rule(work)]))


def _example(room: Room, task: Task, place: int) -> Example:
    posed, review = example(sources.drawn(room.offer.library, task.work.items[place], EXAMPLE_SEED))
    return {"posed": posed, "review": review}


def _task_scene(room: Room, task: Task, part: str, first: int, second: int) -> TaskScene:
    pupils = [p for p in room.roster.pupils(task.class_id) if task.work.is_for(p.id)]
    common, is_question = room.ledger.sitting(task, EVERYBODY), first < len(task.work.items)
    standings = [room.ledger.standing(task, pupil.id) for pupil in pupils]
    looked_at = [pupil for pupil in pupils if pupil.id == first and part == "student"]
    shown = None
    with suppress(InputError):
        shown = _example(room, task, first) if part == "question" and is_question else None
    return {
        "row": _task_row(room, task, [pupil.id for pupil in pupils]),
        "part": part,
        "place": first,
        "about": _about(task),
        "terms": replace(terms_of(task.work), title=title_of(room, task)),
        "out_of": task.work.out_of,
        "is_paused": common.is_paused,
        "extra_minutes": common.extra_minutes(EVERYBODY),
        "still_open": sum(
            s.stage != "over" and s.state in ("not begun", "begun", "missing") for s in standings
        ),
        "sitters": [sitter(room, task, pupil) for pupil in (looked_at if part else pupils)],
        "questions": results.question_results(room, task)
        if part in ("questions", "question", "mark")
        else [],
        "example": shown,
        "reading": results.reading(room, task, first, second)
        if part == "mark" and is_question
        else None,
        "script": script(room, task, first) if looked_at else None,
        "changes": change_rows(room, task) if part == "record" else [],
    }


def work_scene(room: Room, found: SchoolClass, where: str) -> WorkScene:
    tasks, pupils = room.ledger.tasks(found.id), room.roster.pupils(found.id)
    scene: WorkScene = {
        "rows": [],
        "pupils": [{"id": pupil.id, "name": pupil.name} for pupil in pupils],
        "menus": None,
        "task": None,
    }
    inside = re.fullmatch(r"(\d{1,9})(?:-([a-z]+))?(?:-(\d{1,9}))?(?:-(\d{1,9}))?", where)
    if inside and (task := tasks.get(int(inside[1]))):
        scene["task"] = _task_scene(
            room, task, inside[2] or "", int(inside[3] or 0), int(inside[4] or 0)
        )
    elif where.startswith("new"):
        scene["menus"] = _menus(room, where.partition("-")[2])
    else:
        students = [pupil.id for pupil in pupils]
        scene["rows"] = [_task_row(room, task, students) for task in reversed(tasks.values())]
    return scene
