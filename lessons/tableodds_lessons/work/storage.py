"""Keep work in a folder that other tabs, and other students, also write to."""

import glob
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import reduce
from pathlib import Path

from tableodds import InputError
from tableodds.files.text import read_bytes
from tableodds.files.writing import free_copy_name, keep_copy, write_whole
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.merging import merge
from tableodds_lessons.work.record import Work

FOLDER = Path("my-work")


def work_path(lesson: str, edition: int) -> Path:
    return FOLDER / (f"{lesson}.json" if edition == 1 else f"{lesson}.edition-{edition}.json")


class WorkFile:
    """The file of one lesson. Copies of one piece of work are merged, and nothing is written over.

    Other work that has to make way goes to a name such as ``hut.old-1.json``: one for each piece.
    """

    def __init__(self, lesson: str, edition: int) -> None:
        self.path, self._edition = work_path(lesson, edition).absolute(), edition
        self.saved_in = self.path  # a copy's name, once another tab has opened other work
        self._read: dict[Path, tuple[bytes, Work]] = {}
        self._merged: Work | None = None  # what the file held when it was last taken in

    def load(self) -> Work | None:
        """Return the work in the file, with all that clashing saves of it add."""
        if not self.path.exists():
            return None
        self._merged = self._parsed(self.path)
        # The site's storage cannot merge, so it keeps one of two tabs' saves under such a name.
        return reduce(merge, self._copies_of(self._merged, "clash").values(), self._merged)

    def catch_up(self, work: Work) -> Work:
        """Return the work with whatever has been saved from elsewhere since."""
        theirs = self._stored(self.path)
        is_unsaved = self._merged is None
        # Two tabs began blank. Work that somebody has signed is not taken over like that.
        if theirs and is_unsaved and not theirs.names and theirs.lesson == work.lesson:
            work = replace(work, id=theirs.id, seed=theirs.seed)
        self.saved_in = (
            self._copy_for(work) if theirs and not theirs.is_copy_of(work) else self.path
        )
        stored = theirs if self.saved_in == self.path else self._stored(self.saved_in)
        if stored is None or stored is self._merged:
            return work
        self._merged = stored
        return merge(work, stored)

    def save(self, work: Work) -> Work:
        """Store the work, and return it with whatever the file added."""
        with self._saving():
            work = self.catch_up(work)
            self._write(self.saved_in, work)
        self._merged = work
        return work

    def switch_to(self, work: Work, *, renamed_from: Work | None = None) -> Work:
        """Put other work in the file, and return it. A copy of it that is there is merged."""
        with self._saving():
            before = self._stored(self.path)
            if before and before.is_copy_of(work):
                work = merge(work, before)
            elif before and not before.is_blank and before != renamed_from:
                copy = self._copy_for(before)
                self._write(copy, merge(before, self._stored(copy) or before))
            self._write(self.path, work)
        self._merged, self.saved_in = work, self.path
        return work

    def put_aside(self) -> dict[str, Work]:
        """Return the work that has had to make way, by its file's name."""
        return {path.name: work for path, work in self._copies("old").items()}

    def _copies(self, why: str) -> dict[Path, Work]:
        paths = sorted(self.path.parent.glob(f"{glob.escape(self.path.stem)}.{why}-*.json"))
        return {path: work for path in paths if (work := self._stored(path))}

    def _parsed(self, path: Path) -> Work:
        content = read_bytes(path, WORK_FILE.most_megabytes)
        if path not in self._read or self._read[path][0] != content:
            work = WORK_FILE.parse(content, path.name)
            if work.edition != self._edition:
                raise InputError(f"{path.name} is work on edition {work.edition} of the lesson.")
            self._read[path] = content, work
        return self._read[path][1]

    def _stored(self, path: Path) -> Work | None:
        with suppress(InputError):
            return self._parsed(path)
        return None

    def _copies_of(self, work: Work, why: str = "old") -> dict[Path, Work]:
        return {path: each for path, each in self._copies(why).items() if each.is_copy_of(work)}

    def _copy_for(self, work: Work) -> Path:
        return next(iter(self._copies_of(work)), None) or free_copy_name(self.path)

    def _write(self, path: Path, work: Work) -> None:
        content = WORK_FILE.to_bytes(work)
        if path.exists() and self._stored(path) is None:
            keep_copy(path)  # damaged, or from a newer tableodds
        write_whole(path, content, like=path if path.exists() else self.path)
        self._read[path] = content, work

    @contextmanager
    def _saving(self) -> Iterator[None]:
        try:
            self.path.parent.mkdir(exist_ok=True)
            with _locked(self.path.parent):
                yield
        except (OSError, InputError) as error:
            cause = error.strerror if isinstance(error, OSError) else str(error).split(". ")[0]
            raise InputError(
                f"Your work is not being saved ({str(cause).rstrip('.')}). It is still on this "
                "page, so press “Download my hand-in” at the end before you close it."
            ) from None


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    """Take turns with other kernels. Without locks, a lost race is made good at the next save."""
    if sys.platform == "win32" or sys.platform == "emscripten":
        yield
        return
    import fcntl

    handle = os.open(folder, os.O_RDONLY)
    try:
        with suppress(OSError):  # as on some network drives
            fcntl.flock(handle, fcntl.LOCK_EX)
        yield
    finally:
        os.close(handle)
