"""A class's gradebook for the teacher's page. It shows the last one while the next is made."""

import asyncio
import time
from typing import TypedDict

from tableodds.display.markup import tag
from tableodds_classroom.room.exporting import gradebook
from tableodds_classroom.room.room import Room
from tableodds_classroom.room.roster import SchoolClass
from tableodds_widgets.core.widget import error_text

MARKS_EVERY = 3.0  # seconds at least, while work keeps coming in


class Marks(TypedDict):
    html: str
    exports: dict[str, str]


class Marker:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._made: tuple[int, int, Marks | None] = 0, 0, None  # of which class, at which version
        self._task: asyncio.Task[None] | None = None

    def latest(self, found: SchoolClass) -> Marks | None:
        """Return what is ready. If that is out of date, the screens are told once it is not."""
        class_id, version, marks = self._made
        if (class_id, version) != (found.id, self._room.versions[found.id]) and not self._task:
            self._task = asyncio.get_running_loop().create_task(self._mark(found))
        return marks if class_id == found.id else None

    async def _mark(self, found: SchoolClass) -> None:
        version, began = self._room.versions[found.id], time.monotonic()
        try:
            book = await gradebook(self._room, found.id)
            marks: Marks = {"html": book.html(), "exports": book.exports()}
        except Exception as error:
            marks = {"html": tag("p", error_text(error), class_="to-error"), "exports": {}}
        self._made = found.id, version, marks
        self._room.show(found.id)
        await asyncio.sleep(max(MARKS_EVERY, 5 * (time.monotonic() - began)))
        self._task = None
        self._room.show(None)
