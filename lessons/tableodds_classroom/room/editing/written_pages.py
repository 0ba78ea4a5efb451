"""The student's page for each lesson from the editor. It leans on the site's Python and scripts."""

import asyncio
import json

from tableodds_classroom.languages.catalogue import (
    catalogues,
)
from tableodds_classroom.room.room import Room
from tableodds_classroom.site.lesson_page import lesson_page, own_words, script_files
from tableodds_classroom.site.python import MANIFEST
from tableodds_lessons.course.library import student_pages
from tableodds_lessons.plans.plan import Plan


def _made(plan: Plan, manifest: bytes, mark: str) -> dict[str, bytes]:
    links = {each.file: each.link for each in student_pages()}
    page = lesson_page(plan, json.loads(manifest), script_files(), links, mark)
    words = {f"{each.code}.json": own_words(plan, each, links) for each in catalogues()}
    return {"index.html": page.encode(errors="replace"), **words}


class WrittenPages:
    def __init__(self, room: Room) -> None:
        self._room = room
        self._pages: dict[str, tuple[tuple[bytes, str], asyncio.Task[dict[str, bytes]]]] = {}

    async def files(self, link: str) -> dict[str, bytes]:
        """A whole class asks at once, and they are made once."""
        plan = await self._room.offer.ready(link)
        key = (self._room.builder.site / MANIFEST).read_bytes(), self._room.offer.mark_of(link)
        if link not in self._pages or self._pages[link][0] != key:
            self._pages[link] = key, asyncio.create_task(asyncio.to_thread(_made, plan, *key))
        return await asyncio.shield(self._pages[link][1])
