"""A room's folder, in which whatever was last put there as ``room.sqlite`` is what opens.

A room never runs on that file. It runs on a copy with a name of its own, notes that name in
``room.sqlite``, and moves the copy back as it stops. So a backup that is copied over the folder
can neither meet a log that belongs to later work, nor write over that work, even after a crash.
"""

import filecmp
import secrets
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from tableodds import InputError
from tableodds.files.writing import flush_to_disk, remove, swap_in
from tableodds_classroom.room.store import faults, schema
from tableodds_classroom.room.store.carrying_over import Latest, carry_over
from tableodds_classroom.room.store.database import Database
from tableodds_classroom.room.store.shelf import Shelf

DATABASE, LOCK, BACKUPS = "room.sqlite", "room.lock", "backups"
_OPEN = f"{DATABASE}.open-"


def _beside(path: Path, ending: str) -> Path:
    return path.with_name(path.name + ending)


class AlreadyRunningError(InputError):
    pass


class Folder:
    def __init__(self, path: Path) -> None:
        self.path, self.file, self.shelf = path, path / DATABASE, Shelf(path / BACKUPS)
        self.open_copy = path / f"{_OPEN}{secrets.token_hex(4)}"
        self.news: list[str] = []  # of what has been set aside
        self.is_backed_up = False
        self._put_aside: list[Path] = []
        self._lock: sqlite3.Connection | None = None
        try:
            self._open()
            self.database = Database(self.open_copy)
        except BaseException as error:
            self._unlock()
            if isinstance(error, faults.FAULTS):
                kind = AlreadyRunningError if faults.is_locked(error) else InputError
                raise kind(self._why_not_open(error)) from None
            raise

    def _open(self) -> None:
        (self.path / LOCK).touch(0o600)
        self._lock = schema.connect(self.path / LOCK)
        self._lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        if self.file.exists():
            self.file.open("r+b").close()  # SQLite would open it to read, and fail later
        for folder in self.path, self.shelf.folder:
            for draft in folder.glob(f"*.sqlite*{schema.DRAFT}*"):
                remove(draft)
        self._sort_out_log()
        self._settle()
        self._sort_out_last_stop()
        self._carry_over()
        self.file.touch(0o600)
        with schema.opened(self.file) as link:
            schema.check_sound(link)
            link.execute("DELETE FROM open_copy")
            schema.write_copy(link, self.open_copy)
            link.execute("INSERT INTO open_copy VALUES (?)", [self.open_copy.name])

    def _sort_out_log(self) -> None:
        """Version 1 ran on ``room.sqlite`` itself, so a log may lie there, of this file or not."""
        log = _beside(self.file, "-wal")
        if not (log.exists() and log.stat().st_size):
            return
        if self._fits_log():
            with (
                suppress(*faults.FAULTS),
                closing(schema.connect(self.file, "immutable=1")) as alone,
            ):
                schema.check_sound(alone)  # nothing tells it from a backup that was put back
                if alone.execute("SELECT 1 FROM classes").fetchall():
                    schema.write_copy(alone, self.shelf.free_path("automatic"))
        else:
            kept = self.shelf.take_in(log, "set-aside", "-log")
            self.news.append(f"A log that does not belong to {DATABASE} is set aside as {kept}.")
        remove(_beside(self.file, "-shm"))

    def _fits_log(self) -> bool:
        """Neither look changes a file."""
        if not self.file.exists():
            return False
        try:
            with closing(schema.connect(self.file, "mode=ro")) as with_log:
                schema.check_sound(with_log)
            with closing(schema.connect(self.file, "immutable=1")) as alone:
                return schema.version_of(alone) <= 1
        except sqlite3.Error as error:
            if faults.is_damage(error):
                return False
            raise

    def noted_copy(self) -> str:
        """Return the name of the copy that ``room.sqlite`` is waiting for, if any."""
        if not self.file.exists():
            return ""
        try:
            with schema.opened(self.file) as link:
                return "".join(name for (name,) in link.execute("SELECT name FROM open_copy"))
        except sqlite3.Error as error:
            if faults.is_damage(error):
                return ""
            raise

    def _settle(self) -> None:
        """Move each open copy back, or else aside if another file has taken its place."""
        for copy in sorted(self.path.glob(f"{_OPEN}{'?' * 8}")):
            if self._is_made_whole(copy) and copy.name == self.noted_copy():
                swap_in(copy, self.file)
            else:
                self._set_aside(copy)

    def _is_made_whole(self, copy: Path) -> bool:
        try:
            with schema.opened(copy) as link:
                schema.check_sound(link)
        except sqlite3.Error as error:
            if not faults.is_damage(error):
                raise
            if (log := _beside(copy, "-wal")).exists():
                self.shelf.take_in(log, "set-aside", "-log")
            self.news.append(
                f"The room's latest work is damaged, so it opens as {DATABASE} has it. Look for a "
                "later backup under Backups."
            )
            return False
        return True

    def _set_aside(self, file: Path) -> None:
        kept = self.shelf.take_in(file, "set-aside")
        self._put_aside.append(kept)
        self.news.append(
            f"The room opens as {DATABASE} has it, which is not as it was last left. What it "
            f"held then is set aside as {kept}, and is listed under Backups."
        )

    def _carry_over(self) -> None:
        while self._put_aside:
            with (
                suppress(*faults.FAULTS, InputError),  # either may be damaged, as is said elsewhere
                closing(schema.connect(self._put_aside.pop(), "immutable=1")) as aside,
                schema.opened(self.file) as link,
                link,
            ):
                link.execute("BEGIN")
                carry_over(Latest.of(aside), link)

    def _sort_out_last_stop(self) -> None:
        for backup in self.shelf.backups("stop"):
            if self.file.exists() and filecmp.cmp(backup.path, self.file, shallow=False):
                swap_in(backup.path, self.shelf.free_path("automatic", backup.at))
                self.is_backed_up = True
            else:
                self._set_aside(backup.path)

    def close(self) -> None:
        """Whatever cannot be finished here, the next start finishes."""
        try:
            self.database.close()
            is_ours = self.noted_copy() == self.open_copy.name
            self._settle()
            self._carry_over()
            if is_ours:
                self._copy_for_the_shelf()
        except faults.FAULTS as error:
            raise InputError(
                f"The room could not be packed up, because {faults.cause_of(error)}. Its work is "
                f"safe while the folder {self.path} stays whole. Mend that, and start it again."
            ) from None
        finally:
            self._unlock()

    def _copy_for_the_shelf(self) -> None:
        """It is the same to the byte, which shows the next start whether a backup was put back."""
        draft = _beside(path := self.shelf.free_path("stop"), schema.DRAFT)
        try:
            shutil.copy(self.file, draft)
            flush_to_disk(draft)
            swap_in(draft, path)
        finally:
            remove(draft)

    def _unlock(self) -> None:
        if self._lock:
            self._lock.close()

    def _why_not_open(self, error: Exception) -> str:
        if faults.is_locked(error):
            return f"A room is already running in {self.path}. Use that one, or stop it first."
        if faults.is_forbidden(error):
            return (
                f"You have no permission to write to {getattr(error, 'filename', '') or self.path}"
                ". Nothing is wrong with what it holds. Switch off “read-only” for the room's "
                "folder and its files, or copy the folder to a place that is yours."
            )
        fix = "Check that the disk has room, or name another folder."
        if faults.is_damage(error):
            newest = [each.path for each in self.shelf.backups() if each.path.suffix == ".sqlite"]
            fix = f"Move it away, and copy {next(iter(newest), 'a backup')} to its place."
        return (
            f"Cannot open {self.file}, because {faults.cause_of(error)}. It is left as it is. {fix}"
        )
