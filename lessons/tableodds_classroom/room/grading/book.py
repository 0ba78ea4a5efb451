"""A class's gradebook in a room. It counts what was set, and nothing else."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple, TypedDict

from tableodds_classroom.lists.class_lists import Member
from tableodds_classroom.room.grading.effort import Effort, effort, title_of
from tableodds_classroom.room.limits import in_slices
from tableodds_classroom.room.recognising import as_members
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.set_work.assignments import Assignment
from tableodds_classroom.room.set_work.scoring import Standing
from tableodds_lessons.course.standards import STANDARDS
from tableodds_lessons.plans.plan import STUDIO


class Heading(NamedTuple):
    id: int
    title: str  # which no other column has
    work: Assignment


class Row(NamedTuple):
    """Each part is by the number of the set work, and has only what was set to this student."""

    student: int
    member: Member
    marks: dict[int, Standing]
    efforts: dict[int, Effort]
    comments: dict[int, str]


class Unset(TypedDict):
    """A lesson on which there is work, though it was not set."""

    link: str
    title: str
    students: int


class Book(NamedTuple):
    class_id: int
    marked: list[Heading]
    lessons: list[Heading]
    rows: list[Row]
    unset: list[Unset]

    def counted(self, row: Row) -> list[tuple[Assignment, Standing]]:
        pairs = ((each.work, row.marks.get(each.id)) for each in self.marked)
        return [(work, mark) for work, mark in pairs if mark and mark.counts]

    def overall(self, row: Row) -> Fraction | None:
        """Return the weighted mean of a student's shares of the marks."""
        counted = [(work, mark) for work, mark in self.counted(row) if work.weight]
        total = sum((work.weight * mark.points / work.out_of for work, mark in counted), Fraction())
        return total / sum(work.weight for work, _ in counted) if counted else None

    @property
    def standards(self) -> list[str]:
        codes = {code for h in self.marked for item in h.work.items for code in item.standards}
        return [*(code for code in STANDARDS if code in codes), *sorted(codes - {*STANDARDS})]

    def by_standard(self, row: Row) -> dict[str, tuple[Fraction, int]]:
        """Return marks and full marks. Work that is missing shows nothing of what they can do."""
        found = defaultdict[str, tuple[Fraction, int]](lambda: (Fraction(), 0))
        for work, mark in (each for each in self.counted(row) if each[1].state == "marked"):
            for item, points in zip(work.items, mark.marks, strict=False):
                for code in item.standards:
                    found[code] = found[code][0] + points, found[code][1] + item.out_of
        return dict(found)


def mean_of(shares: Iterable[Fraction | None]) -> Fraction | None:
    given = [each for each in shares if each is not None]
    return sum(given, Fraction()) / len(given) if given else None


def _headings(room: Room, class_id: int) -> list[Heading]:
    """Canvas and Moodle know a column by its title, so the earliest of that title keeps it."""
    tasks, titles = room.ledger.tasks(class_id), dict[int, str]()
    for number in sorted(tasks):
        title = title_of(room, tasks[number])
        titles[number] = f"{title} #{number}" if title in titles.values() else title
    return [Heading(number, titles[number], task.work) for number, task in tasks.items()]


def _unset(room: Room, class_id: int, lessons: list[Heading]) -> list[Unset]:
    return [
        {
            "link": room.offer.link_to(name),
            "title": room.offer.library.title((name, n)),
            "students": count,
        }
        for name, n, count in room.records.lessons_worked_on(class_id)
        if name != STUDIO and all(each.work.lesson != name for each in lessons)
    ]


async def class_book(room: Room, class_id: int) -> Book:
    """A term's work takes seconds, so it is read between other things."""
    headings, tasks = _headings(room, class_id), room.ledger.tasks(class_id)
    members, comments = as_members(room.roster.pupils(class_id)), room.ledger.remarks(class_id)
    rows = [Row(n, member, {}, {}, comments.get(n, {})) for n, member in members.items()]
    wanted = ((r, task) for r in rows for task in tasks.values() if task.work.is_for(r.student))
    async for row, task in in_slices(wanted):
        if task is not room.ledger.tasks(class_id).get(task.id):  # changed meanwhile
            return await class_book(room, class_id)
        if task.work.kind == "lesson":
            row.efforts[task.id] = effort(room, task, room.ledger.sitting(task, row.student))
        else:
            row.marks[task.id] = room.ledger.standing(task, row.student)
    lessons = [each for each in headings if each.work.kind == "lesson"]
    marked = [each for each in headings if each.work.kind != "lesson"]
    return Book(class_id, marked, lessons, rows, _unset(room, class_id, lessons))
