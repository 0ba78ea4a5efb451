"""Give the demonstration class some set work, which its students have done as their pages would."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from tableodds_classroom.room.room import Room
from tableodds_classroom.room.set_work import sources, times
from tableodds_classroom.room.set_work.answering import Answering, Move, Step
from tableodds_classroom.room.set_work.asked import Asked
from tableodds_classroom.room.set_work.assignments import Assignment
from tableodds_lessons.plans.plan import Plan

DAY = 24 * 60 * times.MINUTE
REASONS = "(Simulated) I counted the ones that fit, and then all of them.", "(Simulated) I guessed."


def _given(asked: Asked, is_right: bool, rng: Random) -> list[str]:
    if is_right or not asked.wrong:
        return [str(each) for each in asked.answer]
    return rng.choice(asked.wrong)[0].split("; ")


def sit(room: Room, class_id: int, plan: Plan, students: list[int]) -> Iterator[None]:
    """Yield after each student. The last in the list does neither, and the first does best."""
    now, items, rng = times.now(), sources.homework_of(plan), Random(0)
    room.ledger.add(
        class_id, Assignment(kind="lesson", opens=now, lesson=plan.lesson, edition=plan.edition)
    )
    homework = Assignment(
        kind="homework", title=f"Homework: {plan.title}", opens=now, due=now + DAY, items=items
    )
    quiz = replace(
        homework,
        kind="test",
        title="Quiz",
        items=[replace(each, asks_why=not n) for n, each in enumerate(items[2:5])],
        minutes=10,
        weight=2,
    )
    for task in [room.ledger.add(class_id, each) for each in (homework, quiz) if items]:
        work = task.work
        step: Step = "save" if work.kind == "test" else "check"
        for rank, student in enumerate(students[:-1]):
            if task.id not in room.ledger.tasks(class_id) or not room.roster.pupil(student):
                continue  # deleted meanwhile
            at = Answering(room.ledger, room.offer.library, task, student)
            at.make(Move(task.id, "start"))
            for place in range(len(work.items)):
                asked = room.ledger.asked(at.asked(place))
                for _ in range(work.tries):
                    is_right = rng.random() > (rank + 1) / (len(students) + 3)
                    given, reason = _given(asked, is_right, rng), REASONS[not is_right]
                    at.make(Move(task.id, step, place, 1, given, reason, times.now()))
            at.make(Move(task.id, "finish"))
            yield
