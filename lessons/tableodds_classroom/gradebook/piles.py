"""Gather hand-ins from files and zips, and join the copies of one piece of work."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import replace
from pathlib import PurePath, PurePosixPath

from tableodds import InputError, TooLargeError
from tableodds.files.report import ReadReport
from tableodds.files.text import MEGABYTE, ZIP_MARK
from tableodds_lessons.plans.plan import STUDIO
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.merging import merge
from tableodds_lessons.work.names import are_the_same
from tableodds_lessons.work.record import Work
from tableodds_lessons.work.zipping import opened_zip, unpacked

MOST_FILES, MOST_MEGABYTES = 2000, 100
DEEPEST_ZIP = 3  # a student's own, in a school system's download, in one of the teacher's
_ROOM_FILES = ("gradebook.csv", "gradebook.xlsx", "students.csv", "steps.json")
_ROOM_FOLDERS = ("tables", "carnival")


def check_count(files: int) -> None:
    if files > MOST_FILES:
        raise TooLargeError(f"That is more than {MOST_FILES:,} files. Read one class at a time.")


def is_hidden(name: str) -> bool:
    """Say whether this is one of the files that a system keeps for itself."""
    return name.startswith((".", "~$")) or name in ("Thumbs.db", "desktop.ini")


def beside_hand_ins(paths: Collection[PurePath]) -> set[PurePath]:
    """Return the files of a room's export that are not hand-ins, if these include such a one."""
    given = set(paths)
    roots = {p.parent for p in paths if all(p.parent / name in given for name in _ROOM_FILES)}
    own = {root / name for root in roots for name in _ROOM_FILES}
    return own | {p for p in paths if p.parent.name in _ROOM_FOLDERS and p.parent.parent in roots}


class Gathered:
    """The files read so far. A bad one is named in ``problems``, and the rest are still read."""

    def __init__(self) -> None:
        self.works: list[tuple[str, Work]] = []
        self.problems: list[str] = []
        self._places: defaultdict[tuple[str, str, int], list[int]] = defaultdict(list)
        self._bytes = 0

    @property
    def files(self) -> int:
        return len(self.works) + len(self.problems)

    def report(self) -> ReadReport:
        left_out = tuple(problem.removesuffix(".") for problem in self.problems)
        return ReadReport(
            source="The files", taken=len(self.works), unit="hand-in", left_out=left_out
        )

    def add(self, name: str, content: bytes) -> None:
        check_count(self.files + 1)
        if content.startswith(ZIP_MARK):
            self._add_zip(name, content, depth=1)
        else:
            self._count_bytes(len(content), "These hand-ins hold")
            self._add_file(name, content)

    def _add_file(self, name: str, content: bytes) -> None:
        try:
            new = WORK_FILE.parse(content, name)
        except InputError as error:
            self.problems.append(str(error))
            return
        if new.lesson == STUDIO:
            return
        new = replace(new, widgets={})  # most of a file, and no part of any sheet
        places = self._places[new.id, new.lesson, new.edition]
        for place in places:
            other, old = self.works[place]
            if are_the_same(old.names, new.names):
                self.works[place] = other, merge(old, new)
                self.problems.append(f"{name} repeats the work in {other}. They count as one.")
                return
        places.append(len(self.works))
        self.works.append((name, new))

    def _count_bytes(self, more: int, subject: str) -> None:
        if self._bytes + more > MOST_MEGABYTES * MEGABYTE:
            raise TooLargeError(
                f"{subject} more than the {MOST_MEGABYTES} MB that can be read at once. "
                "Read one class or one lesson at a time."
            )
        self._bytes += more

    def _add_zip(self, name: str, content: bytes, depth: int) -> None:
        try:
            archive = opened_zip(name, content)
        except InputError as error:
            self.problems.append(str(error))
            return
        entries = [
            entry
            for entry in archive.infolist()
            if not entry.filename.endswith("/")
            and not is_hidden(PurePosixPath(entry.filename).name)
        ]
        if not entries or {"[Content_Types].xml", "mimetype"} & set(archive.namelist()):
            self.problems.append(f"{name} is not a hand-in. {WORK_FILE.advice}")  # but a document
            return
        others = beside_hand_ins([PurePosixPath(entry.filename) for entry in entries])
        entries = [entry for entry in entries if PurePosixPath(entry.filename) not in others]
        check_count(self.files + len(entries))
        self._count_bytes(sum(entry.file_size for entry in entries), f"{name} unpacks to")
        for entry in entries:
            inner = f"{name}/{entry.filename}"
            try:
                held = unpacked(archive, entry, inner, MOST_MEGABYTES)
            except InputError as error:
                self.problems.append(str(error))
                continue
            check_count(self.files + 1)
            if not held.startswith(ZIP_MARK):
                self._add_file(inner, held)
            elif depth < DEEPEST_ZIP:
                self._add_zip(inner, held, depth + 1)
            else:
                self.problems.append(f"{inner} is a zip inside too many others. Unpack them first.")
