"""How a class did on each question of its set work, and the reasons that wait to be read."""

import hashlib
from collections import defaultdict
from fractions import Fraction
from typing import TypedDict

from tableodds.display.typesetting import Formulas, formulas_in, typeset
from tableodds_classroom.room.grading.book import mean_of
from tableodds_classroom.room.grading.words import percent, points_text
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.set_work import scoring
from tableodds_classroom.room.set_work.facts import ANY_ANSWER, WHOLE, Fact
from tableodds_classroom.room.set_work.ledger import Task
from tableodds_classroom.room.set_work.sitting import Sitting
from tableodds_classroom.room.set_work.student_scenes import Posed, Review, reviewed

MOST_IDEAS = 40


class WrongAnswer(TypedDict):
    idea: str
    answer: str
    reply: str
    formulas: Formulas
    asked: str  # as markup: the question with its key, if the answer is to one set of numbers
    students: int
    is_shared: bool  # by students whatever their numbers
    is_accepted: bool


class QuestionResult(TypedDict):
    title: str
    varies: bool
    mean: str
    counts: list[int]  # right, partly right, wrong and blank, of those who have begun
    to_mark: int
    has_reasons: bool
    wrong: list[WrongAnswer]
    is_free: bool  # everybody has the mark for its answer


class Reading(TypedDict):
    """One written reason. Its writer has a number, for the page to give back, and no name."""

    student: int
    posed: Posed
    review: Review
    guide: str
    mark: str
    others: list[int]  # all who wrote one, in an order that says nothing of who they are
    marked: list[bool]
    comments: list[str]


def sittings_at(room: Room, task: Task) -> list[Sitting]:
    students = (p.id for p in room.roster.pupils(task.class_id) if task.work.is_for(p.id))
    return [room.ledger.sitting(task, student) for student in students]


def _numbers(room: Room, sittings: list[Sitting], answer: Fact) -> str:
    sitting = next(each for each in sittings if each.student == answer.student)
    if scoring.known_reply(answer) or not sitting.work.items[answer.place].varies:
        return ""
    asked = room.ledger.asked(sitting.asked_before(answer))
    return typeset(f"{asked.question} The key is {asked.key}.")


def _wrong_answers(room: Room, sittings: list[Sitting], place: int) -> list[WrongAnswer]:
    held = defaultdict[str, dict[int, Fact]](dict)
    for sitting in sittings:
        for answer in (each for each in scoring.answers_to(sitting, place) if each.idea):
            held[answer.idea][sitting.student] = answer
    commonest = sorted(held.items(), key=lambda each: -len(each[1]))[:MOST_IDEAS]
    return [
        {
            "idea": idea,
            "answer": "; ".join(filter(None, first.given)),
            "reply": scoring.known_reply(first),
            "formulas": formulas_in(scoring.known_reply(first)),
            "asked": _numbers(room, sittings, first),
            "students": len(answers),
            "is_shared": bool(scoring.known_reply(first)),
            "is_accepted": scoring.share_of(sittings[0], first) == 1,
        }
        for idea, answers in commonest
        for first in list(answers.values())[:1]
    ]


def _has_begun(sitting: Sitting) -> bool:
    """Marks from paper count if they were entered question by question."""
    return any(f.kind in ("asked", "overridden") and f.place != WHOLE for f in sitting.facts)


def _result(room: Room, task: Task, sittings: list[Sitting], place: int) -> QuestionResult:
    item, marks = task.work.items[place], [scoring.question_mark(s, place) for s in sittings]
    shares = [each.answer for each in marks if each.counted]
    right, wrong = shares.count(Fraction(1)), shares.count(Fraction(0))
    counts = [right, len(shares) - right - wrong, wrong, len(marks) - len(shares)]
    writers = _writers(task, sittings, place)
    return {
        "title": item.title,
        "varies": item.varies,
        "mean": percent(mean_of(m.points / item.out_of for m in marks if not m.is_waiting)),
        "counts": counts if item.has_answer else [],
        "to_mark": sum(scoring.question_mark(each, place).is_waiting for each in writers),
        "has_reasons": item.asks_why,
        "wrong": _wrong_answers(room, sittings, place),
        "is_free": any(scoring.is_accepted(each, place, ANY_ANSWER) for each in sittings[:1]),
    }


def question_results(room: Room, task: Task) -> list[QuestionResult]:
    sittings = [*filter(_has_begun, sittings_at(room, task))]
    return [_result(room, task, sittings, place) for place in range(len(task.work.items))]


def _writers(task: Task, sittings: list[Sitting], place: int) -> list[Sitting]:
    """The order is another for each question, so that no writer can be followed through them."""
    writers = (s for s in sittings if scoring.reason_at(s, place) and not s.is_in_a_test)
    return sorted(
        writers, key=lambda s: hashlib.sha256(f"{task.seed} {place} {s.student}".encode()).digest()
    )


def unmarked_after(room: Room, task: Task, place: int, student: int) -> int:
    """Return the next whose reason waits, going round to the first. With none, it is this one."""
    writers = _writers(task, sittings_at(room, task), place)
    at = next((n for n, each in enumerate(writers) if each.student == student), 0)
    waiting = (s for s in writers[at:] + writers[:at] if scoring.question_mark(s, place).is_waiting)
    return next((each.student for each in waiting), student)


def reading(room: Room, task: Task, place: int, student: int) -> Reading | None:
    writers = {s.student: s for s in _writers(task, sittings_at(room, task), place)}
    if not writers:
        return None
    if student not in writers:
        student = unmarked_after(room, task, place, next(iter(writers)))
    posed, review = reviewed(room.ledger, writers[student], place)
    return {
        "student": student,
        "posed": posed,
        "review": review,
        "guide": task.work.items[place].guide,
        "mark": points_text(scoring.reason_mark(writers[student], place)),
        "others": list(writers),
        "marked": [not scoring.question_mark(s, place).is_waiting for s in writers.values()],
        "comments": room.ledger.comments(task, place),
    }
