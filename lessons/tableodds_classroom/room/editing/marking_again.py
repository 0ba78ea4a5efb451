"""Find the answers that a change to a question bears on, in lessons and in set work."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from tableodds_classroom.room.room import Room
from tableodds_classroom.room.set_work.asked import Asked, frozen
from tableodds_classroom.room.set_work.facts import Deed, Fact
from tableodds_classroom.room.set_work.ledger import Task
from tableodds_classroom.room.set_work.scoring import question_mark
from tableodds_classroom.room.set_work.sitting import Sitting
from tableodds_classroom.room.set_work.sources import MOST_DRAWS, question_seed
from tableodds_lessons.questions.exercise import mark_of_asking
from tableodds_lessons.questions.question_set import QuestionSet
from tableodds_lessons.work.marks import mark

_JUDGED: tuple[Deed, ...] = "saved", "tried", "practised"


class Revision(NamedTuple):
    lesson: str
    names: list[str]  # of the question: its own, and any that set work still has
    before: QuestionSet
    after: QuestionSet


class Mending(NamedTuple):
    """One asking in set work, with its answers as the new key judges them."""

    asking: Fact
    asked: Asked
    answers: list[Fact]


class Sat(NamedTuple):
    task: Task
    place: int
    mendings: list[Mending]
    gain: int  # 1 if the mark goes up, -1 if down


def gains_in_lessons(room: Room, revision: Revision) -> Iterator[int | None]:
    """Yield 1, 0 or -1 for each student who has answered it, and None for other work."""
    for found in (each for each in room.roster.classes() if not each.is_simulated):
        for piece, students in room.records.owners(found.id, (revision.lesson, 1)).items():
            if not room.records.has(piece):  # it has been deleted meanwhile
                continue
            key, name = f"answer to {revision.names[0]}", revision.names[0]
            answer = room.records.reading(piece, key, lambda work: work.answer(name))  # noqa: B023
            sets = revision[2:] if revision.before.asks(name, 0) else ()
            before, after = [mark(each, name, answer).is_right for each in sets] or (0, 0)
            yield from [after - before if answer.attempts else None] * len(students)


def _mended(revision: Revision, name: str, asked: Asked, seed: str) -> Asked | None:
    """A question's seed is not kept, but it is among the few that were drawn for it."""
    if asked.entry not in ("number", "one", "several"):
        return None
    rng, was = Random(seed), mark_of_asking(asked.exercise)
    for own in (rng.getrandbits(128) for _ in range(MOST_DRAWS)):
        now = revision.after.exercise(name, own)
        if judge := revision.after.follower_of(name, own, was, now):
            mended = frozen(judge)
            return None if (mended.key, mended.places) == (asked.key, asked.places) else mended
    return None


def _judged(fact: Fact, asked: Asked) -> Fact:
    share, reply, idea, _ = asked.judge(fact.given)
    return fact._replace(points=share, text=reply, idea=idea)


def _sat(room: Room, revision: Revision, task: Task, place: int, student: int) -> Sat:
    sitting, mendings = room.ledger.sitting(task, student), list[Mending]()
    for number, asking in enumerate(sitting.all("asked", place)):
        seed = question_seed(task.seed, student, place, number)
        if asked := _mended(revision, task.work.items[place].name, room.ledger.asked(asking), seed):
            given = (each for kind in _JUDGED for each in sitting.all(kind, place))
            own = [_judged(each, asked) for each in given if sitting.asked_before(each) == asking]
            mendings.append(Mending(asking, asked, own))
    judged = {each.id: each for mending in mendings for each in mending.answers}
    facts = [judged.get(each.id, each) for each in sitting.facts]
    after = question_mark(Sitting(task.work, student, facts, sitting.now), place).points
    before = question_mark(sitting, place).points
    return Sat(task, place, mendings, (after > before) - (after < before))


def in_set_work(room: Room, revision: Revision) -> Iterator[Sat]:
    wanted = [(revision.lesson, "question", name) for name in revision.names]
    for found in room.roster.classes():
        for task in list(room.ledger.tasks(found.id).values()):
            for place, item in enumerate(task.work.items):
                if (item.lesson, item.source, item.name) in wanted:
                    pupils = room.roster.pupils(found.id)
                    yield from (_sat(room, revision, task, place, each.id) for each in pupils)
