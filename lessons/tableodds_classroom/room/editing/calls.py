"""What the editor's page asks of the room."""

import asyncio
import json
from base64 import b64encode
from dataclasses import replace
from typing import Literal, TypedDict, cast

from tableodds import InputError
from tableodds.designs import Design, examples
from tableodds.designs import limits as design_files
from tableodds_classroom.editor.copying import copy_of, new_id, picture_name
from tableodds_classroom.editor.rehearsal import Rehearsed, Shown
from tableodds_classroom.languages.catalogue import (
    catalogues,
)
from tableodds_classroom.room.editing import publishing
from tableodds_classroom.room.lesson_shelf import OwnLesson
from tableodds_classroom.room.room import Room
from tableodds_lessons.manuscripts import lesson_file
from tableodds_lessons.manuscripts.lesson_file import LESSON_FILE, LONGEST_TITLE
from tableodds_lessons.manuscripts.manuscript import Draft, DraftStep, Manuscript
from tableodds_lessons.manuscripts.notebook import notebook_of
from tableodds_widgets.core.actions import Download, Upload, action

COPY = " (copy)"


class Standing(TypedDict):
    key: str
    saved_at: int
    link: str  # of its page, while students are offered it
    was_published: bool
    is_changed: bool  # since then


class Opened(TypedDict):
    standing: Standing
    draft: Draft
    news: str


class Sources(TypedDict):
    lessons: list[list[str]]  # the link or the key of each, and its title
    games: dict[str, object]
    languages: dict[str, str]


def _standing(lesson: OwnLesson) -> Standing:
    return {
        "key": lesson.key,
        "saved_at": lesson.changed_at,
        "link": lesson.draft.name if lesson.is_offered else "",
        "was_published": bool(lesson.published),
        "is_changed": lesson.is_changed,
    }


def _afresh(written: Manuscript) -> Manuscript:
    """Return a copy that shares no student's work with it."""
    title = written.title.removesuffix(COPY)[: LONGEST_TITLE - len(COPY)] + COPY
    return replace(written, title=title, name="", names={}, earlier=[])


def _left_out(things: list[str]) -> str:
    return (
        f"Only Python can make these, so they are left out: {'; '.join(things)}." if things else ""
    )


def _as_data(design: Design) -> object:
    return json.loads(design_files.DESIGN_FILE.to_bytes(design))


class Editor:
    def __init__(self, room: Room) -> None:
        self._room, self._shelf = room, room.shelf

    def _opened(self, key: str, news: str = "") -> Opened:
        lesson = self._shelf.get(key)
        draft = Draft(lesson.draft.title, lesson.draft.steps, lesson.draft.note)
        return {"standing": _standing(lesson), "draft": draft, "news": news}

    async def _source(self, source: str) -> tuple[Manuscript, list[str]]:
        for own in (each for each in self._shelf.all() if source in (each.key, each.draft.name)):
            return self._shelf.whole(own.key, own.draft), []
        return await asyncio.to_thread(copy_of, await self._room.offer.ready(source))

    @action
    async def open(self, key: str) -> Opened:
        return self._opened(key)

    @action
    async def new(self) -> Opened:
        return self._opened(self._shelf.add(Manuscript("", [DraftStep(new_id())])))

    @action
    async def copy(self, source: str) -> Opened:
        written, left_out = await self._source(source)
        key = self._shelf.add(lesson_file.checked(_afresh(written)))
        return self._opened(key, _left_out(left_out))

    @action
    async def load(self, file: Upload) -> Opened:
        """A lesson that the room has already is never written over."""
        written = await asyncio.to_thread(lesson_file.parsed, file.content, file.name)
        written = replace(written, earlier=[])  # nobody here has answered those
        names = (each.draft.name for each in self._shelf.all())
        if written.name in names or self._room.offer.library.knows(written.name):
            news = "The room has this lesson already, so the file has opened as a copy."
            return self._opened(self._shelf.add(_afresh(written)), news)
        return self._opened(self._shelf.add(written))

    @action
    async def save(self, key: str, saved_at: int, draft: Draft) -> Opened:
        """If another window has saved since, neither loses its work."""
        lesson, draft = self._shelf.get(key), lesson_file.checked(draft)
        written = replace(lesson.draft, **vars(draft))
        if written == lesson.draft:  # as when a reply was lost on its way
            return self._opened(key)
        if saved_at != lesson.changed_at:
            news = "This lesson was changed in another window, so you are now editing a copy."
            return self._opened(self._shelf.add(_afresh(self._shelf.whole(key, written))), news)
        return self._opened(self._shelf.save(lesson._replace(draft=written)).key)

    @action
    async def add_picture(self, key: str, file: Upload) -> str:
        name = picture_name(file.content)
        self._shelf.add_pictures(self._shelf.get(key), {name: b64encode(file.content).decode()})
        return name

    @action
    async def sources(self) -> Sources:
        offer = self._room.offer
        given = [[link, offer.title(link)] for link in offer.lessons if link not in offer.written]
        own = [[each.key, each.draft.title] for each in self._shelf.all() if each.draft.title]
        games = {each.name: _as_data(each) for each in examples.examples().values()}
        languages = {each.code: each.name for each in catalogues()}
        return {"lessons": [*given, *own], "games": games, "languages": languages}

    @action
    async def read_game(self, file: Upload) -> object:
        return _as_data(design_files.parsed(file.content, file.name))

    @action
    async def events(self, design: object) -> list[list[str]]:
        return cast(list[list[str]], await self._room.rehearser.ask("events", design=design))

    @action
    async def steps_of(self, key: str, source: str) -> list[DraftStep]:
        """Their pictures come along, whichever of them are taken."""
        written, _ = await self._source(source)
        self._shelf.add_pictures(self._shelf.get(key), written.pictures)
        first = replace(written.steps[0], title=written.steps[0].title or written.title)
        return [first, *written.steps[1:]]

    @action
    async def show(self, key: str, step: str, seed: int) -> Rehearsed:
        draft = self._shelf.get(key).draft
        if not (own := [each for each in draft.steps if each.id == step]):
            raise InputError("That step has been deleted.")
        guesses = [b for b in draft.shown_blocks() if b.question and b.question.kind == "guess"]
        written = self._shelf.whole(key, replace(draft, earlier=[]), [own, guesses])
        pictures = self._shelf.picture_names(key)
        asked = {"written": written, "pictures": pictures, "step": step, "seed": seed}
        return cast(Rehearsed, await self._room.rehearser.ask("show", **asked))

    @action
    async def press(self, take: str, name: str, message: object) -> Shown:
        asked = {"take": take, "name": name, "message": message}
        return cast(Shown, await self._room.rehearser.ask("press", **asked))

    @action
    async def review(self, key: str) -> publishing.Review:
        return await publishing.review(self._room, self._shelf.get(key))

    @action
    async def publish(
        self, key: str, saved_at: int, mended: list[str], classes: list[int]
    ) -> Standing:
        lesson = self._shelf.get(key)
        return _standing(await publishing.publish(self._room, lesson, saved_at, mended, classes))

    @action
    async def download(self, key: str, kind: Literal["file", "notebook"]) -> Download:
        """A notebook has work of its own, since it may be changed in any way."""
        lesson = self._shelf.get(key)
        if not publishing.is_sound(await publishing.faults(self._room, lesson)):
            raise InputError("Mend the faults that are marked first, or hide their steps.")
        written = await publishing.as_it_would_be(self._room, self._shelf.get(key))
        if kind == "file":
            return {"name": f"{written.name}.json", "text": LESSON_FILE.to_bytes(written).decode()}
        own = replace(written, name=f"{written.name}-nb", earlier=[])
        return {"name": f"{own.name}.ipynb", "text": notebook_of(own).decode()}

    @action
    async def take_out(self, key: str) -> Standing:
        lesson = self._shelf.save(self._shelf.get(key)._replace(is_offered=False))
        self._room.offer_own_lessons()
        self._room.all_changed()
        return _standing(lesson)

    @action
    async def delete(self, key: str) -> None:
        room, name = self._room, self._shelf.get(key).draft.name
        for found in room.roster.classes() if name else ():
            works = [task.work for task in room.ledger.tasks(found.id).values()]
            is_set = any(name in (w.lesson, *(item.lesson for item in w.items)) for w in works)
            if is_set or room.records.owners(found.id, (name, 1)):
                raise InputError(
                    f"“{found.name}” has work on this lesson, whose marks need it. Take it out of "
                    "the room instead, or delete that class first."
                )
        self._shelf.delete(key)
        room.offer_own_lessons()
        room.all_changed()
