"""A running room's backups: taking them, restoring one, and erasing deleted classes from all."""

import asyncio
import errno
import secrets
import shutil
import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple, TypeVar

from tableodds import InputError
from tableodds.files.text import MEGABYTE
from tableodds.files.writing import remove, swap_in
from tableodds_classroom.room.store import faults, schema
from tableodds_classroom.room.store.carrying_over import KEYS_OF_CLASSES, NOTING_ERASED
from tableodds_classroom.room.store.database import NotSavedError
from tableodds_classroom.room.store.folder import Folder
from tableodds_classroom.room.store.shelf import Backup

T = TypeVar("T")
EVERY = 30 * 60  # seconds, while anything changes
SPARE_BYTES = 100 * MEGABYTE  # a backup never takes the room that answers need
LARGEST_UPLOAD = 2000 * MEGABYTE
_DELETED_CLASSES = f"SELECT class FROM ({KEYS_OF_CLASSES}) WHERE key IN temp.gone"


class Listed(NamedTuple):
    backup: Backup
    classes: list[str] | None  # None if it cannot be read
    students: int


class Backups:
    def __init__(self, folder: Folder, on_change: Callable[[], None]) -> None:
        self._folder, self._shelf, self._db = folder, folder.shelf, folder.database
        self._on_change = on_change
        self._taken_at = self._db.changes if folder.is_backed_up else -1
        self._problems = {"taking": "", "erasing": ""}
        self.listed: list[Listed] = []
        self.erasing: asyncio.Task[None] | None = None

    @property
    def problem(self) -> str:
        return " ".join(filter(None, self._problems.values()))

    async def keep_up(self) -> None:
        self.erase_deleted()  # in case the room stopped in the middle of that
        while True:
            if self._taken_at != self._db.changes and self._db.run("SELECT 1 FROM classes"):
                with suppress(InputError):  # it is in ``problem``
                    await self.take()
            await asyncio.sleep(EVERY)

    async def _aside(self, job: Callable[[sqlite3.Connection], T]) -> T:
        try:
            return await self._db.aside(job)
        finally:
            self.listed = await self._db.aside(lambda _: self._looked_through())
            self._on_change()

    def _looked_through(self) -> list[Listed]:
        return [Listed(backup, *_contents(backup.path)) for backup in self._shelf.backups()]

    def path_of(self, name: str) -> Path:
        for backup in self._shelf.backups():
            if backup.path.name == name:
                return backup.path
        raise InputError("That backup is no longer there. Choose another.")

    async def take(self) -> Path:
        changes = self._db.changes
        try:
            path = await self._aside(self._take)
        except faults.FAULTS as error:
            why = f"The room could not take a backup, because {faults.cause_of(error)}."
            self._problems["taking"] = why
            raise InputError(why) from None
        self._taken_at, self._problems["taking"] = changes, ""
        return path

    def _take(self, link: sqlite3.Connection) -> Path:
        self.check_room_for(self._folder.open_copy.stat().st_size)
        schema.write_copy(link, path := self._shelf.free_path("automatic"))
        self._shelf.prune()
        return path

    def check_room_for(self, size: int) -> None:
        if shutil.disk_usage(self._folder.path).free < size + SPARE_BYTES:
            raise OSError(errno.ENOSPC, "No space is left")

    def erase_deleted(self) -> None:
        """Leave no trace of what was deleted in the log, nor of a deleted class in any backup."""
        self.erasing = asyncio.create_task(self._erase())

    async def _erase(self) -> None:
        """Each deletion is carried out once, so that a backup brought later can undo it."""
        gone = self._db.run("SELECT key FROM deleted WHERE NOT is_erased")
        left = await self._aside(partial(self._erase_everywhere, gone))
        if gone and not left:
            with suppress(NotSavedError), self._db.changing():  # or else it is done again
                for (key,) in gone:
                    self._db.run(f"{NOTING_ERASED} AND key = ?", key)
        self._problems["erasing"] = (
            f"What was deleted may still be in {', '.join(left)}. The room tries again at its "
            "next start."
            if left
            else ""
        )

    def _erase_everywhere(self, gone: list[tuple[str]], link: sqlite3.Connection) -> list[str]:
        """Return the files in which that failed, and why."""
        left = []

        def attempt(name: str, job: Callable[[], object]) -> None:
            try:
                job()
            except (*faults.FAULTS, InputError) as error:
                why = "it is newer" if isinstance(error, InputError) else faults.cause_of(error)
                left.append(f"“{name}” ({why})")

        def erase_from_snapshot() -> None:
            if self._folder.noted_copy() == self._folder.open_copy.name:  # or it is the user's
                _erase(self._folder.file, gone)

        attempt("the room's log", lambda: link.executescript("PRAGMA wal_checkpoint(TRUNCATE)"))
        if gone:
            attempt(self._folder.file.name, erase_from_snapshot)
            for backup in self._shelf.backups():
                attempt(backup.path.name, partial(_erase, backup.path, gone))
        return left

    def draft_for_upload(self) -> Path:
        path = self._shelf.free_path("uploaded", ending=f".{secrets.token_hex(4)}{schema.DRAFT}")
        path.touch(0o600)
        return path

    async def take_upload(self, draft: Path) -> None:
        """It joins the others, so that the teacher sees what it holds before restoring it."""

        def take_in(_: sqlite3.Connection) -> None:
            _check_backup(draft)
            swap_in(draft, self._shelf.free_path("uploaded"))

        try:
            await self._aside(take_in)
        except faults.FAULTS as error:
            raise InputError(_not_usable(error)) from None

    def restore(self, name: str) -> None:
        """Everybody waits for this, since nothing that they sent meanwhile would be kept."""
        path = self.path_of(name)
        try:
            _check_backup(path)
            with schema.opened(path) as backup:
                self._db.swap_for(backup, self._shelf.free_path("set-aside"))
        except faults.FAULTS as error:
            raise InputError(f"Nothing has changed. {_not_usable(error)}") from None
        self.listed = self._looked_through()

    def delete(self, name: str) -> None:
        try:
            remove(self.path_of(name))
        except OSError as error:
            raise InputError(f"It is not deleted, because {faults.cause_of(error)}.") from None
        self.listed = [each for each in self.listed if each.backup.path.name != name]
        self.erase_deleted()  # which may have failed on that file alone


def _contents(path: Path) -> tuple[list[str] | None, int]:
    with suppress(sqlite3.Error), closing(schema.connect(path, "immutable=1")) as link:
        names = link.execute("SELECT name FROM classes ORDER BY name COLLATE NOCASE").fetchall()
        (students,) = link.execute("SELECT count(*) FROM students").fetchone()
        return [str(name) for (name,) in names], students
    return None, 0


def _erase(path: Path, gone: list[tuple[str]]) -> None:
    with schema.opened(path) as link:
        link.execute("PRAGMA temp_store = MEMORY")
        link.execute("CREATE TEMP TABLE gone (key TEXT)")
        link.executemany("INSERT INTO temp.gone VALUES (?)", gone)
        link.execute(f"DELETE FROM classes WHERE id IN ({_DELETED_CLASSES})")
        link.execute(NOTING_ERASED)


def _check_backup(path: Path) -> None:
    if not path.stat().st_size:
        raise faults.DamagedError("it is empty")
    with schema.opened(path) as link:
        schema.check_sound(link)
        link.execute("DELETE FROM open_copy")


def _not_usable(error: Exception) -> str:
    if faults.is_damage(error):
        return (
            "That file is damaged, or is no backup of a room. Choose one that “Download a backup” "
            "gave, or a room.sqlite."
        )
    return f"The room cannot use that backup, because {faults.cause_of(error)}."
