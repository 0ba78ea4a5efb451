"""Serve the Library. Each page is made when it is first wanted, and off the room's loop."""

import asyncio
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor

from tableodds import InputError
from tableodds.display.markup import tag
from tableodds_classroom.paper.teachers_copy import lesson_files, material_files, unit_files
from tableodds_classroom.room.library.shelves import PREVIEW, shelves
from tableodds_classroom.room.notice_page import notice_page, root_of
from tableodds_classroom.room.pages import ForTheTeacher
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.teacher_sockets import is_teacher
from tableodds_classroom.site.front_page import as_pages
from tableodds_lessons.course.library import course_units, student_lessons
from tableodds_lessons.plans.plan import Plan

FOLDER, SHELVES = "teach/library/", "shelves"


class Papers:
    def __init__(self, room: Room) -> None:
        self._offer, self._shelf, self._maker = room.offer, room.shelf, ThreadPoolExecutor(1)
        self._made: dict[str, str] = {}
        self._written = room.offer.written

    async def page(self, name: str) -> str:
        loop, offer = asyncio.get_running_loop(), self._offer
        if name == SHELVES:
            given = [plan for link, plan in offer.lessons.items() if link not in offer.written]
            return await loop.run_in_executor(
                self._maker, shelves, given, self._shelf.all(), offer.lessons
            )
        if self._written != offer.written:
            self._made, self._written = {}, offer.written
        if FOLDER + name not in self._made:
            await loop.run_in_executor(self._maker, self._make, name, self._made)
        if FOLDER + name not in self._made:
            raise InputError("The Library has no such page.")
        return self._made[FOLDER + name]

    def _make(self, name: str, made: dict[str, str]) -> None:
        # A unit may name lessons that the room does not list.
        lessons = {plan.link: plan for plan in student_lessons()} | self._offer.lessons
        links = {plan.file: f"{plan.link}/{PREVIEW}" for plan in lessons.values()}
        for texts in self._texts_near(name, list(lessons.values())):
            placed = {FOLDER + each: text for each, text in texts.items()}
            made |= as_pages(placed, links, ("Your classes", "teach/"))

    def _texts_near(self, name: str, lessons: list[Plan]) -> Iterator[dict[str, str]]:
        if name.startswith("units/"):
            yield from (unit_files(n, unit) for n, unit in course_units().items() if n in name)
            return
        yield material_files()
        yield from (lesson_files(self._offer.whole(plan)) for plan in lessons if plan.stem in name)


class LibraryPage(ForTheTeacher):
    def initialize(self, room: Room, papers: Papers) -> None:  # type: ignore[override]
        self.room, self._papers = room, papers

    def prepare(self) -> None:
        """Signing in is for the desk, since a cookie goes only to the folder that sets it."""
        if not is_teacher(self):
            self.refuse()

    async def get(self, name: str) -> None:
        if name in ("", "index.html"):
            return self.redirect(f"{root_of(self)}teach/")
        self.set_header("Content-Security-Policy", "script-src 'none'; object-src 'none'")
        try:
            return self.write(await self._papers.page(name))
        except InputError as error:
            self.set_status(404)
            return self.write(notice_page(self, "No such page", tag("p", str(error))))
