"""Set work in the room's database."""

import json
import secrets
import zlib
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from operator import attrgetter
from typing import Any, NamedTuple, TypeVar, get_args

from tableodds import InputError, TooLargeError
from tableodds_classroom.room.set_work import times
from tableodds_classroom.room.set_work.asked import ASKED_FILE, Asked
from tableodds_classroom.room.set_work.assignments import (
    ASSIGNMENT_FILE,
    MOST_ASSIGNMENTS,
    Assignment,
)
from tableodds_classroom.room.set_work.facts import EVERYBODY, WHOLE, Change, Fact
from tableodds_classroom.room.set_work.scoring import Standing, standing
from tableodds_classroom.room.set_work.sitting import Sitting
from tableodds_classroom.room.store.database import Database

MOST_COMMENTS = 12  # that are offered again
MOST_SITTINGS, MOST_ASKED = 2000, 1500  # that stay in memory
K = TypeVar("K")
V = TypeVar("V")
ASIDE = "aside "  # before the kind of a fact that no longer counts
_FIELDS = "kind, ifnull(student, 0), place, text, given, points, number, idea, at, id"
_LEEWAY = "extra time", "own due"  # which stay with a student through a merge
_REPLACED = "saved", "wrote", "too late"  # these come with every few keys that are pressed


class Task(NamedTuple):
    """Set work, as the room holds it."""

    id: int
    class_id: int
    work: Assignment
    seed: str  # which no page is ever sent


def _fact(row: Any) -> Fact:
    kind, student, place, text, given, points, *rest = row
    share = None if points is None else Fraction(points)
    return Fact(kind, student, place, text, tuple(json.loads(given)), share, *rest)


def _hold(held: dict[K, V], key: K, value: V, most: int) -> None:
    if len(held) >= most:
        del held[next(iter(held))]
    held[key] = value


class Ledger:
    """``on_change`` is given a class, and the student whose own doing it was, if any."""

    def __init__(self, database: Database, on_change: Callable[[int, int | None], None]) -> None:
        self._db, self._on_change = database, on_change
        self.forget()

    def forget(self) -> None:
        self._tasks: dict[int, dict[int, Task]] = {}  # by class
        self._standings = defaultdict[int, dict[int, Standing]](dict)  # by task, and student
        self._facts: dict[tuple[int, int], list[Fact]] = {}  # likewise
        self._asked = dict[int, Asked]()  # by fact

    def tasks(self, class_id: int) -> dict[int, Task]:
        """Return them by their numbers, in the order in which they are due."""
        if class_id not in self._tasks:
            rows = self._db.run("SELECT id, content, seed FROM set_work WHERE class = ?", class_id)
            tasks = [
                Task(number, class_id, ASSIGNMENT_FILE.parse(bytes(content), "Set work"), seed)
                for number, content, seed in rows
            ]
            tasks.sort(key=lambda task: (task.work.due or task.work.opens, task.id))
            self._tasks[class_id] = {task.id: task for task in tasks}
        return self._tasks[class_id]

    def task(self, class_id: int, number: int) -> Task:
        if task := self.tasks(class_id).get(number):
            return task
        raise InputError("That work is no longer set.")

    def add(self, class_id: int, work: Assignment) -> Task:
        if len(self.tasks(class_id)) >= MOST_ASSIGNMENTS:
            raise TooLargeError(f"A class has at most {MOST_ASSIGNMENTS} pieces of set work.")
        seed, content = secrets.token_hex(16), ASSIGNMENT_FILE.to_bytes(work)
        with self._db.changing():
            self._db.run("INSERT INTO set_work VALUES (NULL, ?, ?, ?)", class_id, seed, content)
            task = Task(self._db.run("SELECT last_insert_rowid()")[0][0], class_id, work, seed)
            self._insert(task, Fact("set"))
        self._changed(task)
        return task

    def change(self, task: Task, work: Assignment, words: str) -> None:
        with self._db.changing():
            self._store(task, work)
            self._insert(task, Fact("changed", text=words))
        self._changed(task)

    def _store(self, task: Task, work: Assignment) -> None:
        content = ASSIGNMENT_FILE.to_bytes(work)
        self._db.run("UPDATE set_work SET content = ? WHERE id = ?", content, task.id)

    def delete(self, task: Task) -> None:
        self._db.change("DELETE FROM set_work WHERE id = ?", task.id)
        self._changed(task)

    def _changed(self, task: Task) -> None:
        self._tasks.pop(task.class_id, None)
        self._standings.pop(task.id, None)
        self._on_change(task.class_id, None)

    def _insert(self, task: Task, fact: Fact, asked: bytes | None = None) -> int:
        about = task.id, fact.student or None, fact.place, fact.kind
        self._facts.pop((task.id, fact.student), None)
        if fact.kind in _REPLACED:
            which = "work = ? AND student = ? AND place = ? AND kind = ?"
            self._db.run(f"DELETE FROM facts WHERE {which}", *about)
        points = None if fact.points is None else str(fact.points)
        values = times.now(), fact.text, json.dumps(fact.given), points, fact.number, fact.idea
        self._db.run(f"INSERT INTO facts VALUES (NULL{', ?' * 11})", *about, *values, asked)
        return int(self._db.run("SELECT last_insert_rowid()")[0][0])

    def note(self, task: Task, *facts: Fact) -> None:
        with self._db.changing():
            for fact in facts:
                self._insert(task, fact)
        for fact in facts:
            if fact.student == EVERYBODY:
                self._standings.pop(task.id, None)
            self._standings[task.id].pop(fact.student, None)
        is_teachers = any(fact.kind in get_args(Change) for fact in facts)
        self._on_change(task.class_id, None if is_teachers else facts[0].student)

    def note_asked(self, task: Task, student: int, place: int, asked: Asked) -> None:
        fact = Fact("asked", student, place, asked.key, (), None, len(asked.choices), asked.version)
        with self._db.changing():
            number = self._insert(task, fact, zlib.compress(ASKED_FILE.to_bytes(asked), 1))
        _hold(self._asked, number, asked, MOST_ASKED)

    def asked(self, fact: Fact) -> Asked:
        if fact.id not in self._asked:
            ((content,),) = self._db.run("SELECT asked FROM facts WHERE id = ?", fact.id)
            asked = ASKED_FILE.parse(zlib.decompress(content), "A question")
            _hold(self._asked, fact.id, asked, MOST_ASKED)
        return self._asked[fact.id]

    def mark_again(self, asking: Fact, asked: Asked, answers: Sequence[Fact]) -> None:
        """Give a question that a student has its mended key, within the caller's change."""
        content = zlib.compress(
            ASKED_FILE.to_bytes(replace(asked)), 1
        )  # without what it has cached
        mending = "UPDATE facts SET text = ?, idea = ?, asked = ? WHERE id = ?"
        self._db.run(mending, asked.key, asked.version, content, asking.id)
        for each in answers:
            judging = "UPDATE facts SET text = ?, idea = ?, points = ? WHERE id = ?"
            self._db.run(judging, each.text, each.idea, str(each.points), each.id)

    def _facts_of(self, task: Task, student: int) -> list[Fact]:
        if (task.id, student) not in self._facts:
            asking = f"SELECT {_FIELDS} FROM facts WHERE work = ? AND student IS ? ORDER BY id"
            rows = self._db.run(asking, task.id, student or None)
            facts = [_fact(row) for row in rows if not row[0].startswith(ASIDE)]
            _hold(self._facts, (task.id, student), facts, MOST_SITTINGS)
        return self._facts[task.id, student]

    def sitting(self, task: Task, student: int) -> Sitting:
        own = self._facts_of(task, student) if student != EVERYBODY else []
        facts = sorted([*own, *self._facts_of(task, EVERYBODY)], key=attrgetter("id"))
        return Sitting(task.work, student, facts, times.now())

    def standing(self, task: Task, student: int) -> Standing:
        known = self._standings[task.id]
        if student not in known or times.now() >= known[student].holds_until:
            known[student] = standing(self.sitting(task, student))
        return known[student]

    def test_of(self, class_id: int, student: int) -> int:
        """Return the number of the test that a student is sitting, or 0."""
        tasks = self.tasks(class_id).values()
        tests = (t for t in tasks if t.work.kind == "test" and t.work.is_for(student))
        return next((t.id for t in tests if self.standing(t, student).is_in_a_test), 0)

    def facts(self, task: Task) -> list[Fact]:
        rows = self._db.run(f"SELECT {_FIELDS} FROM facts WHERE work = ? ORDER BY id", task.id)
        return [*map(_fact, rows)]

    def changes(self, task: Task) -> list[Fact]:
        kinds = ", ".join(f"'{kind}'" for kind in get_args(Change))
        asking = f"SELECT {_FIELDS} FROM facts WHERE work = ? AND kind IN ({kinds}) ORDER BY id"
        return [*map(_fact, self._db.run(asking, task.id))]

    def comments(self, task: Task, place: int) -> list[str]:
        """Return those to use again: this question's first, and then the teacher's commonest."""
        rows = self._db.run(
            "SELECT text FROM facts WHERE kind = 'commented' AND text != '' GROUP BY text ORDER BY "
            "max(work = ? AND place = ?) DESC, count(*) DESC, max(id) DESC LIMIT ?",
            task.id,
            place,
            MOST_COMMENTS,
        )
        return [text for (text,) in rows]

    def remarks(self, class_id: int) -> dict[int, dict[int, str]]:
        """Return the latest comment on each whole piece of work, by student and then by work."""
        found = defaultdict[int, dict[int, str]](dict)
        for student, work, text in self._db.run(
            "SELECT student, work, text FROM facts JOIN set_work ON set_work.id = work "
            "WHERE kind = 'commented' AND place = ? AND class = ? ORDER BY facts.id",
            WHOLE,
            class_id,
        ):
            found[student][work] = text
        return found

    def merge(self, class_id: int, old: int, new: int, old_name: str) -> None:
        """If both have work, the one who began first counts, and the other's is kept aside."""
        with self._db.changing():
            for task in self.tasks(class_id).values():
                first, other = sorted((self.sitting(task, n) for n in (new, old)), key=_precedence)
                if any(fact.student and fact.kind not in _LEEWAY for fact in first.facts):
                    self._set_aside(task, other, new, old_name)
                moving = "UPDATE facts SET student = ? WHERE work = ? AND student = ?"
                self._db.run(moving, new, task.id, old)
                if task.work.students and old in task.work.students:
                    students = sorted({*task.work.students, new} - {old})
                    self._store(task, replace(task.work, students=students))
        self.forget()

    def _set_aside(self, task: Task, sitting: Sitting, student: int, old_name: str) -> None:
        for fact in (f for f in sitting.facts if f.student and f.kind not in _LEEWAY):
            self._db.run("UPDATE facts SET kind = ? || kind WHERE id = ?", ASIDE, fact.id)
        if sitting.began or sitting.is_overridden:
            marks = f"{float(standing(sitting).points):.4g} of {task.work.out_of}"
            words = f"Merged with {old_name}. The other attempt ({marks}) does not count."
            self._insert(task, Fact("merged", student, text=words))


def _precedence(sitting: Sitting) -> tuple[bool, int, bool]:
    """Work goes before a teacher's mark, and that before a name which has only looked."""
    return not sitting.began, sitting.began, not sitting.is_overridden
