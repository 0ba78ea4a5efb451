"""The teacher's own lessons in the room's database: each as it stands, and as it was published."""

import secrets
from base64 import b64decode, b64encode
from collections.abc import Mapping
from dataclasses import replace
from typing import NamedTuple

from tableodds import InputError, TooLargeError
from tableodds.files.text import MEGABYTE
from tableodds_classroom.room.store.database import Database
from tableodds_lessons.manuscripts.lesson_file import ALL_PICTURES, LESSON_FILE, pictures_in
from tableodds_lessons.manuscripts.manuscript import Manuscript
from tableodds_widgets.core.snapshots import milliseconds

MOST_LESSONS = 200


class OwnLesson(NamedTuple):
    """Its manuscripts are without their pictures, which would be written again at every key."""

    key: str
    draft: Manuscript
    published: Manuscript | None
    is_offered: bool
    changed_at: int

    @property
    def is_changed(self) -> bool:
        out, now = self.published, self.draft
        return not out or (out.title, out.steps, out.note) != (now.title, now.steps, now.note)


def _stored(written: Manuscript) -> bytes:
    return LESSON_FILE.to_bytes(replace(written, pictures={}))


def _read(key: str, draft: bytes, published: bytes | None, offered: int, at: int) -> OwnLesson:
    out = LESSON_FILE.parse(published, "A lesson") if published else None
    return OwnLesson(key, LESSON_FILE.parse(draft, "A lesson"), out, bool(offered), at)


class LessonShelf:
    def __init__(self, database: Database) -> None:
        self._db = database

    def all(self) -> list[OwnLesson]:
        return [_read(*row) for row in self._db.run("SELECT * FROM lessons ORDER BY rowid")]

    def get(self, key: str) -> OwnLesson:
        for row in self._db.run("SELECT * FROM lessons WHERE key = ?", key):
            return _read(*row)
        raise InputError("That lesson is no longer here. Go back to the Library.")

    def add(self, written: Manuscript) -> str:
        if self._db.run("SELECT count(*) FROM lessons")[0][0] >= MOST_LESSONS:
            raise TooLargeError(f"A room holds {MOST_LESSONS} lessons of your own. Delete one.")
        key, adding = secrets.token_hex(8), "INSERT INTO lessons VALUES (?, ?, NULL, 0, ?)"
        with self._db.changing():
            self._db.run(adding, key, _stored(written), milliseconds())
            self._keep_pictures(key, written.pictures)
        return key

    def save(self, lesson: OwnLesson, *, is_an_edit: bool = True) -> OwnLesson:
        """Its time only goes forwards, and so tells each saving from the last."""
        at = max(milliseconds(), lesson.changed_at + 1) if is_an_edit else lesson.changed_at
        out = lesson.published
        self._db.change(
            "UPDATE lessons SET draft = ?, published = ?, is_offered = ?, changed_at = ? "
            "WHERE key = ?",
            *(_stored(lesson.draft), out and _stored(out), lesson.is_offered, at, lesson.key),
        )
        return lesson._replace(changed_at=at)

    def delete(self, key: str) -> None:
        self._db.change("DELETE FROM lessons WHERE key = ?", key)

    def _keep_pictures(self, key: str, pictures: Mapping[str, str]) -> None:
        for name, encoded in pictures.items():
            self._db.run("REPLACE INTO pictures VALUES (?, ?, ?)", key, name, b64decode(encoded))

    def add_pictures(self, lesson: OwnLesson, pictures: Mapping[str, str]) -> None:
        sizes = self._db.run(
            "SELECT name, length(content) FROM pictures WHERE lesson = ?", lesson.key
        )
        used = pictures_in([lesson.draft, lesson.published]) - {*pictures}
        size = (
            sum(n for name, n in sizes if name in used) + sum(map(len, pictures.values())) * 3 // 4
        )
        if size > ALL_PICTURES:
            raise TooLargeError(
                f"A lesson's pictures may have {ALL_PICTURES // MEGABYTE} MB, since every student "
                "downloads them. Take one out first."
            )
        with self._db.changing():
            self._keep_pictures(lesson.key, pictures)

    def picture_names(self, key: str) -> list[str]:
        return [name for (name,) in self._db.run("SELECT name FROM pictures WHERE lesson = ?", key)]

    def whole(self, key: str, written: Manuscript, shown_in: object = None) -> Manuscript:
        """Return it with its pictures, or only with those that some part of it shows."""
        asking, pictures = "SELECT content FROM pictures WHERE lesson = ? AND name = ?", {}
        for name in sorted(pictures_in(written if shown_in is None else shown_in)):
            for (content,) in self._db.run(asking, key, name):
                pictures[name] = b64encode(content).decode()
        return replace(written, pictures=pictures)

    def published(self) -> list[tuple[Manuscript, bool]]:
        """Return each that students may have work on, and whether they are still offered it."""
        own = ((each.key, each.published, each.is_offered) for each in self.all())
        return [(self.whole(key, out), is_offered) for key, out, is_offered in own if out]
