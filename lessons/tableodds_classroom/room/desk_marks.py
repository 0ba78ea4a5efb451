"""A class's gradebook for the teacher's page. It shows the last one while the next is made."""

import asyncio
import time
from typing import TypedDict

from tableodds.display.markup import tag
from tableodds_classroom.room.grading.book import Unset, class_book
from tableodds_classroom.room.grading.book_files import advice, exports
from tableodds_classroom.room.grading.book_pages import views
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.roster import SchoolClass
from tableodds_classroom.room.set_work import times
from tableodds_widgets.core.widget import error_text

MARKS_EVERY = 3.0  # seconds at least, while work keeps coming in


class Marks(TypedDict):
    views: dict[str, str]  # markup, by title
    exports: dict[str, str]
    advice: list[str]
    unset: list[Unset]


class Marker:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._made: tuple[int, object, Marks | None] = 0, 0, None  # of which class, and version
        self._task: asyncio.Task[None] | None = None

    def _version(self, found: SchoolClass) -> tuple[int, int]:
        """Time alone makes work missing, and ends a test."""
        return self._room.versions[found.id], times.now() // times.MINUTE

    def latest(self, found: SchoolClass) -> Marks | None:
        """Return what is ready. If that is out of date, the screens are told once it is not."""
        class_id, version, marks = self._made
        if (class_id, version) != (found.id, self._version(found)) and not self._task:
            self._task = asyncio.get_running_loop().create_task(self._mark(found))
        return marks if class_id == found.id else None

    async def _mark(self, found: SchoolClass) -> None:
        version, began = self._version(found), time.monotonic()
        try:
            book = await class_book(self._room, found.id)
            marks: Marks = {
                "views": views(book),
                "exports": exports(book),
                "advice": advice(book),
                "unset": book.unset,
            }
        except Exception as error:
            problem = tag("p", error_text(error), class_="to-error")
            marks = {"views": {"Marks": problem}, "exports": {}, "advice": [], "unset": []}
        self._made = found.id, version, marks
        self._room.show(found.id)
        await asyncio.sleep(max(MARKS_EVERY, 5 * (time.monotonic() - began)))
        self._task = None
        self._room.show(None)
