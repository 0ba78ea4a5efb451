"""The database of a running room. The loop changes it, and threads do the waiting for the disk."""

import asyncio
import sqlite3
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TypeVar

from tableodds import InputError
from tableodds.files.writing import flush_to_disk
from tableodds_classroom.room.store import schema
from tableodds_classroom.room.store.carrying_over import Latest, carry_over
from tableodds_classroom.room.store.faults import cause_of

T = TypeVar("T")
# A thread moves the log into the file after so many changes. The loop does so only if the log
# reaches so many pages all the same, as it does when changes never pause.
CHANGES_IN_A_LOG, PAGES_IN_A_LOG = 200, 10_000
# This keeps the log's index in memory, since some network drives cannot share it as a file.
_ALONE = "mode=rw" if sys.platform == "win32" else "mode=rw&vfs=unix-excl"


class NotSavedError(InputError):
    """The disk would not take a change. It can be sent again."""


def _linked(path: Path) -> sqlite3.Connection:
    link = schema.connect(path, _ALONE)
    schema.configure(link)
    link.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; "
        f"PRAGMA wal_autocheckpoint = {PAGES_IN_A_LOG};"
    )
    return link


class Database:
    """A commit only writes to the log. Whoever tells of it goes through ``when_safe``."""

    def __init__(self, path: Path) -> None:
        self._link, self._second_link = _linked(path), _linked(path)
        self._log = path.with_name(f"{path.name}-wal")
        self._flusher, self._worker = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self.changes = self._flushed = self._moved = 0  # counts of commits
        self._waiting: list[Callable[[str], None]] = []
        self._flushing: asyncio.Task[None] | None = None
        self._problems = {"writing": "", "flushing": ""}
        self.on_problem: Callable[[], None] = lambda: None

    @property
    def problem(self) -> str:
        """Why the last change was not saved."""
        return self._problems["writing"] or self._problems["flushing"]

    def run(self, statement: str, *values: object) -> list[Any]:
        return self._link.execute(statement, values).fetchall()

    @contextmanager
    def changing(self) -> Iterator[None]:
        """All the statements in the block are kept, or none. An inner block joins the outer."""
        if self._link.in_transaction:
            yield
            return
        try:
            with self._link:
                self.run("BEGIN IMMEDIATE")
                yield
        except sqlite3.OperationalError as error:
            self._note("writing", error)
            raise NotSavedError(self.problem) from None
        self.changes += 1
        self._note("writing", None)

    def change(self, statement: str, *values: object) -> list[Any]:
        with self.changing():
            return self.run(statement, *values)

    def _note(self, stage: str, error: Exception | None) -> None:
        before = self.problem
        self._problems[stage] = f"The room cannot save, because {cause_of(error)}." if error else ""
        if self.problem != before:
            self.on_problem()

    def when_safe(self, then: Callable[[str], None]) -> None:
        """Call back, in order, once every change so far is on the disk, or with why it is not."""
        if self._flushed == self.changes and not self._flushing:
            then("")
            return
        self._waiting.append(then)
        self._flushing = self._flushing or asyncio.create_task(self._flush_in_groups())

    async def _flush_in_groups(self) -> None:
        try:
            while self._waiting:
                group, self._waiting = self._waiting, []
                await self._flush()
                for then in group:
                    then(self._problems["flushing"])
        finally:
            self._flushing = None

    async def _flush(self) -> None:
        if (changes := self.changes) == self._flushed:
            return
        try:
            await asyncio.wrap_future(self._flusher.submit(flush_to_disk, self._log))
        except OSError as error:
            self._note("flushing", error)
            return
        self._flushed = changes
        self._note("flushing", None)
        if changes >= self._moved + CHANGES_IN_A_LOG:
            self._moved = changes
            # If this fails, the changes stay in the log, where they are safe.
            self._worker.submit(self._second_link.executescript, "PRAGMA wal_checkpoint(PASSIVE)")

    async def aside(self, job: Callable[[sqlite3.Connection], T]) -> T:
        """Run a slow job in a thread, one at a time, on a connection of its own."""
        return await asyncio.wrap_future(self._worker.submit(job, self._second_link))

    def swap_for(self, other: sqlite3.Connection, keep_as: Path) -> None:
        """Take on another database's content. No change can come between the copy and the swap."""
        schema.write_copy(self._link, keep_as)
        latest = Latest.of(self._link)
        other.backup(self._link)
        self.changes += 1
        with self.changing():
            carry_over(latest, self._link)

    def close(self) -> None:
        self._second_link.interrupt()  # a backup, which closing takes anyway
        for threads in self._flusher, self._worker:
            threads.shutdown()
        for link in self._second_link, self._link:
            link.close()
