"""The plans that a command knows: those of the installed courses, and a teacher's own."""

import re
from collections.abc import Iterable
from dataclasses import replace
from functools import cache
from pathlib import Path

from tableodds import InputError
from tableodds_lessons.course.catalogue import COURSE, folder_of, folders, questions_of
from tableodds_lessons.importing.outline import outlined
from tableodds_lessons.plans.courses import OURS, courses
from tableodds_lessons.plans.plan import Plan, part_of
from tableodds_lessons.plans.units import Unit

Edition = tuple[str, int]  # a lesson's name, and which edition of it


def short_name(notebook: str) -> str:
    """Return what a link or a command calls one of our notebooks.

    >>> short_name("07-how-long-until-a-hut.ipynb"), short_name("play-lambs.ipynb")
    ('7', 'lambs')
    """
    number = re.match(r"\d+", notebook)
    return str(int(number[0])) if number else Path(notebook).stem.removeprefix("play-")


def our_page(file: str, notebook: bytes) -> Plan:
    return replace(outlined(file, notebook), course=OURS, link=short_name(file))


@cache
def course_lessons(only_ours: bool = False) -> dict[str, Plan]:
    """Return the lessons of every course in order, by name. They are read, and not yet tried."""
    plans: dict[str, Plan] = {}
    for course, package, path in folders(only_ours):
        plan = (our_page if course == OURS else outlined)(path.name, path.read_bytes())
        number = 1 + sum(each.course == course for each in plans.values())
        plan = replace(plan, lesson=path.parent.name, course=course, package=package, number=number)
        for other in (p for p in plans.values() if p.lesson == plan.lesson or p.file == plan.file):
            raise InputError(
                f"The courses {other.course!r} and {course!r} both have a lesson like "
                f"{plan.lesson}/{plan.file}. Rename its folder and its notebook in one of them."
            )
        plans[plan.lesson] = plan
    return plans


def student_pages() -> list[Plan]:
    """Return the lessons as students get them, and the pages round them."""
    from tableodds_lessons.importing.companions import packaged  # which no browser can import

    lessons = [
        plan if plan.course == OURS else packaged(plan, folder_of(plan.lesson).notebook)
        for plan in course_lessons().values()
    ]
    paths = sorted(COURSE.glob("pages/*.ipynb"))
    return [*lessons, *(our_page(path.name, path.read_bytes()) for path in paths)]


def student_lessons() -> list[Plan]:
    return [plan for plan in student_pages() if plan.package]


def course_units() -> dict[str, Unit]:
    found = (part_of(package, "units") or {} for _, package in courses())
    return {name: unit for units in found for name, unit in units.items()}


class Library:
    """Finds the plan that a piece of work answers."""

    def __init__(self, own: Iterable[Plan] = ()) -> None:
        self._own: dict[Edition, Plan] = {}
        try:
            self._lessons, self._problem = course_lessons(), ""
        except InputError as error:  # another package's fault must not stop all marking
            self._lessons, self._problem = course_lessons(only_ours=True), f" {error}"
        for plan in own:
            if self._own.setdefault((plan.lesson, plan.edition), plan).file != plan.file:
                where = plan.file or "one of them"
                raise InputError(
                    f"Two notebooks have a Lesson named {plan.lesson!r}. Rename it in {where}."
                )
        self._given = dict(self._own)

    def set_written(self, plans: Iterable[Plan]) -> None:
        """Have it know these from the editor too, in place of those that it knew."""
        self._own = self._given | {(plan.lesson, plan.edition): plan for plan in plans}

    def knows(self, lesson: str) -> bool:
        return lesson in self._lessons or any(name == lesson for name, _ in self._own)

    def plan(self, edition: Edition) -> Plan:
        lesson, number = edition
        if edition in self._own:
            return self._own[edition]
        if plan := self._lessons.get(lesson):
            return replace(plan, edition=number, own_questions=questions_of(lesson, number))
        if any(name == lesson for name, _ in self._own):
            raise InputError(f"Give HandInReader edition {number} of this lesson too.")
        raise InputError(
            "This lesson is not part of the course. Give its notebook to HandInReader, or to "
            f"--lesson. In a room, give it to --add.{self._problem}"
        )

    def title(self, edition: Edition) -> str:
        plan = self._own.get(edition) or self._lessons.get(edition[0])
        if not plan:
            return edition[0]
        is_shared = any(
            p.title == plan.title and p.lesson != plan.lesson for p in self._own.values()
        )
        return (
            f"{plan.heading} ({plan.lesson})"
            if is_shared and edition in self._own
            else plan.heading
        )

    def with_its_lesson(self, page: Plan) -> Plan:
        """Give one of the teacher's notebooks the first lesson that it makes."""
        for own in (each for each in self._own.values() if each.file == page.file):
            return replace(page, lesson=own.lesson, own_questions=own.questions)
        return page

    def in_order(self, editions: Iterable[Edition]) -> list[Edition]:
        places = {name: place for place, name in enumerate(self._lessons)}
        return sorted(editions, key=lambda each: (places.get(each[0], len(places)), each))
