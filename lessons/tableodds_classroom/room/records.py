"""What a class has done: its work, its places in lessons, its tables, and the teacher's choices."""

import json
import random
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, Literal, NamedTuple, TypeVar, cast

from tableodds import InputError, TooLargeError
from tableodds.files.text import MEGABYTE
from tableodds_classroom.room import limits
from tableodds_classroom.room.roster import CODE_LENGTH
from tableodds_classroom.room.store.database import Database
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.live_class import LARGEST_WORK
from tableodds_lessons.work.merging import merge
from tableodds_lessons.work.record import Work

T = TypeVar("T")
MOST_PARSED = 20 * MEGABYTE  # of files. In memory they are about five times as large.
# Of a student's pieces on a lesson, the current one is that which the room last saw opened or
# worked on, whatever the devices' clocks say. So it matters how work arrives: "live", as it is
# done; "opened", in the place of other work; "late", after a time with no room; or "aside", as a
# copy that has made way or a hand-in file does.
Arrival = Literal["live", "opened", "late", "aside"]
_ORDER = "ORDER BY (SELECT turn FROM turns WHERE turns.piece = id), clock"


class Piece(NamedTuple):
    """One piece of work. A pair owns one together, and starting afresh makes another."""

    id: int
    work: Work
    size: int


class Kept(NamedTuple):
    piece: Piece
    is_changed: bool
    is_routine: bool  # it was these students' only one on its lesson, and still is


class Held(NamedTuple):
    piece: int
    lesson: str
    edition: int
    work: str  # its id
    clock: int
    size: int


class Place(NamedTuple):
    step: str
    done: list[str]  # ids, as is the step
    call: int = 0  # the teacher's last, which the student had followed by then


def _check(work: Work) -> None:
    is_named = re.fullmatch(r"\w[\w -]{0,59}", work.lesson) and re.fullmatch(r".{1,64}", work.id)
    if not (is_named and 0 < work.edition < 1000 and 0 <= work.clock < 2**53):
        raise InputError("That work is damaged: its lesson, edition, id or clock cannot be right.")
    if any(len(a.given) + len(a.reason) > limits.LONGEST_ANSWER for a in work.attempts.values()):
        raise TooLargeError(f"An answer and its reason may have {limits.LONGEST_ANSWER:,} letters.")


def _among(numbers: Sequence[int]) -> str:
    return f"IN ({','.join(str(int(number)) for number in numbers)})"


class Records:
    def __init__(self, database: Database) -> None:
        self._db = database
        self.forget()

    def _piece(self, number: int) -> Piece:
        if number not in self._parsed:
            self._hold(Piece(number, *self._read(number)))
        return self._parsed[number]

    def _read(self, number: int) -> tuple[Work, int]:
        content = self.content(number)
        return WORK_FILE.parse(content, "Stored work"), len(content)

    def content(self, number: int) -> bytes:
        return bytes(self._db.run("SELECT content FROM pieces WHERE id = ?", number)[0][0])

    def _hold(self, piece: Piece) -> None:
        """Chance picks what makes way: students answer in turn, so the oldest is needed next."""
        before = self._parsed.pop(piece.id, None)
        self._size += piece.size - (before.size if before else 0)
        while self._size > MOST_PARSED:
            self._size -= self._parsed.pop(random.choice(list(self._parsed))).size
        self._parsed[piece.id] = piece

    def forget(self) -> None:
        self._parsed, self._size = dict[int, Piece](), 0
        self._readings: dict[int, dict[str, object]] = {}
        self._outdated: dict[int, dict[str, object]] = {}

    def held_by(self, students: Sequence[int]) -> list[Held]:
        """Return their pieces, with the latest last. A new partner gets none of one's own."""
        rows = self._db.run(
            "SELECT id, lesson, edition, work, clock, length(content) FROM pieces WHERE id IN "
            f"(SELECT piece FROM owners WHERE student {_among(students)} GROUP BY piece "
            f"HAVING count(*) >= ?) {_ORDER}",
            len({*students}),
        )
        return [Held(*row) for row in rows]

    def reading(self, number: int, key: str, read: Callable[[Work], T]) -> T:
        """Return what is read from a piece, such as its score, and keep that until it changes.

        Readings are small, so they outlast the parsed work, and a screen parses nothing twice.
        """
        found = self._readings.setdefault(number, {})
        if key not in found:
            held = self._parsed.get(number)  # earlier work must not push out what is in use
            found[key] = read(held.work if held else self._read(number)[0])
            self._outdated.get(number, {}).pop(key, None)
        return cast(T, found[key])

    def outdated_reading(self, number: int, key: str) -> Any:
        """Return the one from before the piece changed, most of which may still hold."""
        return self._outdated.get(number, {}).get(key)

    def has(self, number: int) -> bool:
        return bool(self._db.run("SELECT 1 FROM pieces WHERE id = ?", number))

    def keep(
        self, class_id: int, students: Sequence[int], sent: Work, arrival: Arrival = "aside"
    ) -> Kept:
        """Merge work, or a part of it, into what these students own.

        Only their own pieces are looked at, so no id that they may give reaches another's.
        """
        _check(sent)
        held, key = self.held_by(students), (sent.lesson, sent.edition, sent.id)
        same = [h.piece for h in held if (h.lesson, h.edition, h.work) == key]
        before = self._piece(min(same)) if same else None  # a partner may have copied its id since
        base = before.work if before else replace(sent, widgets={})
        merged = merge(base, sent)
        if before and merged == base:
            if arrival == "opened":
                self._make_current(before.id)
            return Kept(before, arrival == "opened", is_routine=False)
        work, content = _fitted(merged, base, sent)
        for own in [held] if len(students) == 1 else [self.held_by([each]) for each in students]:
            _check_room(own, sent, len(content), before)
        with self._db.changing():
            if before:
                number, changing = before.id, "UPDATE pieces SET clock=?, content=? WHERE id=?"
                self._db.run(changing, work.clock, content, number)
            else:
                adding = "INSERT INTO pieces VALUES (NULL, ?, ?, ?, ?, ?, ?)"
                self._db.run(adding, class_id, *key, work.clock, content)
                ((number,),) = self._db.run("SELECT last_insert_rowid()")
            if arrival in ("live", "opened") or (arrival == "late" and not before):
                self._make_current(number)
            for student in students:
                self._db.run("INSERT OR IGNORE INTO owners VALUES (?, ?)", student, number)
                if not before:  # from now on their name alone must not let anybody in
                    self._db.run("UPDATE students SET is_claimed = 1 WHERE id = ?", student)
        self._outdated.setdefault(number, {}).update(self._readings.pop(number, {}))
        self._hold(piece := Piece(number, work, len(content)))
        is_only = sum(each.lesson == sent.lesson for each in held) == 1
        return Kept(piece, is_changed=True, is_routine=bool(before) and is_only)

    def _make_current(self, piece: int) -> None:
        self._db.change("REPLACE INTO turns (piece) VALUES (?)", piece)

    def owners(self, class_id: int, edition: tuple[str, int] | None = None) -> dict[int, list[int]]:
        """Return who owns each piece on one lesson, or on all, with the latest last."""
        owners: dict[int, list[int]] = {}
        for piece, student in self._db.run(
            "SELECT piece, student FROM pieces JOIN owners ON piece = id WHERE class = ? "
            f"{'AND lesson = ? AND edition = ?' if edition else ''} {_ORDER}, student",
            class_id,
            *edition or (),
        ):
            owners.setdefault(piece, []).append(student)
        return owners

    def lessons_worked_on(self, class_id: int) -> list[tuple[str, int, int]]:
        """Return each with its newest edition here, and how many students have work on it."""
        return self._db.run(
            "SELECT lesson, max(edition), count(DISTINCT student) FROM pieces "
            "JOIN owners ON piece = id WHERE class = ? GROUP BY lesson ORDER BY min(id)",
            class_id,
        )

    def places(self, class_id: int, page: str) -> dict[int, Place]:
        rows = self._db.run(
            "SELECT student, step, done FROM places JOIN students ON id = student "
            "WHERE class = ? AND page = ?",
            class_id,
            page,
        )
        return {student: Place(step, json.loads(done)) for student, step, done in rows}

    def has_begun(self, class_id: int) -> bool:
        asking = "SELECT 1 FROM places JOIN students ON id = student WHERE class = ? LIMIT 1"
        return bool(self._db.run(asking, class_id))

    def places_of(self, student: int) -> dict[str, Place]:
        rows = self._db.run("SELECT page, step, done, call FROM places WHERE student = ?", student)
        return {page: Place(step, json.loads(done), call) for page, step, done, call in rows}

    def set_place(self, students: Sequence[int], page: str, place: Place) -> None:
        with self._db.changing():
            for student in students:
                placing = "INSERT OR REPLACE INTO places VALUES (?, ?, ?, ?, ?)"
                self._db.run(placing, student, page, place.step, json.dumps(place.done), place.call)

    def deleted_among(self, keys: Sequence[str]) -> list[str]:
        """Return the students' keys that belonged to a class which has been deleted."""
        asking = "SELECT 1 FROM deleted WHERE key = ?"
        return [key for key in keys if len(key) > CODE_LENGTH and self._db.run(asking, key)]

    def choices(self, class_id: int) -> dict[str, bool]:
        rows = self._db.run("SELECT item, is_shown FROM choices WHERE class = ?", class_id)
        return {item: bool(is_shown) for item, is_shown in rows}

    def choose(self, class_id: int, items: Sequence[str], is_shown: bool) -> None:
        with self._db.changing():
            for item in items:
                self._db.run("REPLACE INTO choices VALUES (?, ?, ?)", class_id, item, is_shown)


def _check_room(held: list[Held], sent: Work, size: int, before: Piece | None) -> None:
    on_lesson = sum(each.lesson == sent.lesson for each in held)
    is_one_too_many = len(held) >= limits.MOST_PIECES or on_lesson >= limits.MOST_ON_A_LESSON
    total = sum(each.size for each in held) + size - (before.size if before else 0)
    if total > limits.MOST_WORK or (is_one_too_many and not before):
        raise TooLargeError(
            f"For each student, the room keeps {limits.MOST_WORK // MEGABYTE} MB in "
            f"{limits.MOST_PIECES} pieces of work, and {limits.MOST_ON_A_LESSON} on one lesson. "
            "Download your hand-in."
        )


def _fitted(merged: Work, base: Work, sent: Work) -> tuple[Work, bytes]:
    """Answers and results still arrive when the boards and charts have grown too large."""
    if len(content := WORK_FILE.to_bytes(merged)) <= LARGEST_WORK:
        return merged, content
    smaller = merge(base, replace(sent, widgets={}))
    if len(content := WORK_FILE.to_bytes(smaller)) <= LARGEST_WORK:
        return smaller, content
    raise TooLargeError(
        f"The room keeps {LARGEST_WORK // MEGABYTE} MB of work on a lesson. Download your "
        "hand-in, and give that to your teacher."
    )


class TableShelf:
    """Where the tables of one class are kept."""

    def __init__(self, database: Database, class_id: int) -> None:
        self._db, self._class_id = database, class_id

    def load(self) -> dict[str, bytes]:
        return dict(self._db.run("SELECT id, content FROM tables WHERE class = ?", self._class_id))

    def save(self, table: str, content: bytes) -> None:
        self._db.change("REPLACE INTO tables VALUES (?, ?, ?)", self._class_id, table, content)

    def delete(self, table: str) -> None:
        self._db.change("DELETE FROM tables WHERE class = ? AND id = ?", self._class_id, table)
