"""The classes, their students, and the devices on which those are signed in."""

import hashlib
import json
import secrets
import time
import unicodedata
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from typing import NamedTuple

from tableodds import InputError, TooLargeError
from tableodds.display.letters import without_accents
from tableodds.files.shapes import shaped
from tableodds.files.text import JOINERS, without_invisibles
from tableodds_classroom.lists.class_lists import Member
from tableodds_classroom.room import limits
from tableodds_classroom.room.store.database import Database
from tableodds_lessons.work.names import name_key

# With no vowel it spells no word, and no two of these look alike on a projector.
CODE_LETTERS, CODE_LENGTH = "CDFGHJKMNPQRTVWX34679", 6
# The code of a simulated class starts so. Nobody can join it, since a typed code loses its hyphens.
SIMULATED = "DEMO-"
HOUR = 3600
SHARED_DEVICE_LASTS, OWN_DEVICE_LASTS, PACING_LASTS = 12 * HOUR, 365 * 24 * HOUR, 2 * HOUR


def new_code() -> str:
    return "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))


def as_code(typed: str) -> str:
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()


def tidy_name(typed: str) -> str:
    """Return a name with nothing in it that cannot be seen.

    >>> tidy_name(" Oda \\u202e Otter\\n")
    'Oda Otter'
    """
    visible = without_invisibles(typed, JOINERS)
    seen = (c for c in visible if c.isprintable() or c.isspace() or c in JOINERS)
    name = " ".join(unicodedata.normalize("NFC", "".join(seen)).split())
    if len(name) > limits.LONGEST_NAME or not any(map(str.isalnum, name)):
        raise InputError(f"Give a name of 1 to {limits.LONGEST_NAME} letters.")
    return name


@dataclass(frozen=True)
class Pace:
    """What the teacher has set for a class. Steps count from 0."""

    lesson: str = ""  # its page's link
    call: int = 0  # when all were last brought to ``step``, in milliseconds
    step: int = 0
    limit: int | None = None
    is_paused: bool = False
    revealed: list[int] = field(default_factory=list)
    projected: str = ""  # an exhibit's key
    pooled: list[int] = field(default_factory=list)  # other classes, whose results count too
    set_at: int = 0

    def on_to(self, lesson: str) -> "Pace":
        return Pace(lesson, is_paused=self.is_paused, pooled=self.pooled)


@dataclass(frozen=True)
class Access:
    closed: list[str] = field(default_factory=list)  # lessons' links
    has_leave: bool = False  # to use the projector and code views, and to see all steps
    holds_answers: bool = False  # in the studio, until a student has given their own
    language: str = ""  # that pages start in, or else each browser's


class SchoolClass(NamedTuple):
    id: int
    name: str
    code: str
    is_open: bool
    pace: Pace
    access: Access

    @property
    def is_simulated(self) -> bool:
        return self.code.startswith(SIMULATED)


class Pupil(NamedTuple):
    id: int
    class_id: int
    name: str
    code: str
    is_claimed: bool  # a name from the class list is not, until somebody picks it
    listed: str  # their row of that list, as JSON
    key: str  # under which a browser keeps their work; no other room has it

    @property
    def member(self) -> Member:
        return Member(**json.loads(self.listed)) if self.listed else Member(self.name)


def _school_class(number: int, name: str, code: str, is_open: int, *stored: str) -> SchoolClass:
    pace, access = map(json.loads, stored)
    if time.time() - pace.get("set_at", 0) > PACING_LASTS:  # or it would hold up the homework
        pace |= {"limit": None, "is_paused": False, "call": 0}
    return SchoolClass(number, name, code, bool(is_open), shaped(Pace, pace), Access(**access))


def hashed(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


class Roster:
    def __init__(self, database: Database) -> None:
        self._db = database

    def classes(self) -> list[SchoolClass]:
        rows = self._db.run("SELECT * FROM classes ORDER BY name COLLATE NOCASE")
        return [_school_class(*row) for row in rows]

    def find_class(self, class_id: int) -> SchoolClass | None:
        rows = self._db.run("SELECT * FROM classes WHERE id = ?", class_id)
        return _school_class(*rows[0]) if rows else None

    def class_with(self, code: str) -> SchoolClass | None:
        rows = self._db.run("SELECT * FROM classes WHERE code = ?", as_code(code))
        return _school_class(*rows[0]) if rows else None

    def _free_code(self) -> str:
        return next(code for code in iter(new_code, None) if not self.class_with(code))

    def _free_class_name(self, typed: str, own: int = 0) -> str:
        name = tidy_name(typed)
        if any(c.name.casefold() == name.casefold() and c.id != own for c in self.classes()):
            raise InputError(f"You already have a class called “{name}”. Choose another name.")
        return name

    def add_class(self, name: str, *, is_simulated: bool = False) -> int:
        if len(self.classes()) >= limits.MOST_CLASSES:
            raise TooLargeError(f"A room holds {limits.MOST_CLASSES} classes. Delete an old one.")
        adding = "INSERT INTO classes (name, code) VALUES (?, ?)"
        code = SIMULATED + new_code() if is_simulated else self._free_code()
        return self._added(adding, self._free_class_name(name), code)

    def _added(self, statement: str, *values: object) -> int:
        self._db.change(statement, *values)
        return int(self._db.run("SELECT last_insert_rowid()")[0][0])

    def rename_class(self, class_id: int, typed: str) -> None:
        name = self._free_class_name(typed, class_id)
        self._db.change("UPDATE classes SET name = ? WHERE id = ?", name, class_id)

    def change_code(self, class_id: int) -> None:
        self._db.change("UPDATE classes SET code = ? WHERE id = ?", self._free_code(), class_id)

    def set_open(self, class_id: int, is_open: bool) -> None:
        self._db.change("UPDATE classes SET is_open = ? WHERE id = ?", is_open, class_id)

    def set_pace(self, class_id: int, pace: Pace) -> None:
        stored = json.dumps(asdict(pace) | {"set_at": int(time.time())})
        self._db.change("UPDATE classes SET pace = ? WHERE id = ?", stored, class_id)

    def set_access(self, class_id: int, access: Access) -> None:
        stored = json.dumps(asdict(access))
        self._db.change("UPDATE classes SET access = ? WHERE id = ?", stored, class_id)

    def delete_class(self, class_id: int) -> None:
        self._db.change("DELETE FROM classes WHERE id = ?", class_id)

    def pupils(self, class_id: int) -> list[Pupil]:
        rows = self._db.run("SELECT * FROM students WHERE class = ?", class_id)
        return sorted(
            (Pupil(*row) for row in rows), key=lambda p: without_accents(p.name.casefold())
        )

    def size(self, class_id: int) -> int:
        return int(self._db.run("SELECT count(*) FROM students WHERE class = ?", class_id)[0][0])

    def pupil(self, student: int) -> Pupil | None:
        rows = self._db.run("SELECT * FROM students WHERE id = ?", student)
        return Pupil(*rows[0]) if rows else None

    def named(self, class_id: int, name: str) -> Pupil | None:
        key = name_key(name)
        return next((each for each in self.pupils(class_id) if name_key(each.name) == key), None)

    def add_pupil(self, class_id: int, name: str) -> int:
        if self.size(class_id) >= limits.MOST_STUDENTS:
            raise TooLargeError(f"This class is full: it has {limits.MOST_STUDENTS} students.")
        adding = "INSERT INTO students (class, name, code, key) VALUES (?, ?, ?, ?)"
        with self._db.changing():
            key = self._earlier_key(class_id, name) or secrets.token_hex(8)
            return self._added(adding, class_id, name, new_code(), key)

    def _earlier_key(self, class_id: int, name: str) -> str:
        """Somebody whom a restore took out of the class still has work on their device."""
        asking = "SELECT key, name FROM former WHERE class = ? AND name != ''"
        for key, earlier in self._db.run(asking, class_id):
            if name_key(earlier) == name_key(name):
                self._db.run("DELETE FROM former WHERE key = ?", key)
                return str(key)
        return ""

    def set_listed(self, student: int, member: Member) -> None:
        """A plainer list takes away no identifier that an earlier one gave."""
        if (pupil := self.pupil(student)) and (before := pupil.member).identifiers:
            identifiers = {
                **before.identifiers,
                **{k: v for k, v in member.identifiers.items() if v},
            }
            member = replace(member if member.identifiers else before, identifiers=identifiers)
        row = asdict(member)
        del row["told_by"]  # which depends on who else is in the class
        listed = json.dumps(row)
        self._db.change("UPDATE students SET listed = ? WHERE id = ?", listed, student)

    def rename(self, pupil: Pupil, typed: str) -> None:
        name = tidy_name(typed)
        if (other := self.named(pupil.class_id, name)) and other.id != pupil.id:
            raise InputError(
                f"The class already has “{other.name}”. If they are one student, merge the two."
            )
        self._db.change("UPDATE students SET name = ? WHERE id = ?", name, pupil.id)

    def merge(self, old: Pupil, new: Pupil) -> None:
        """``new`` gets the other's work and devices, and their identifiers if it has none."""
        with self._db.changing():
            for table in "owners", "devices", "places", "messages", "stall_owners", "plays":
                moving = f"UPDATE OR IGNORE {table} SET student = ? WHERE student = ?"
                self._db.run(moving, new.id, old.id)
            self._db.run(
                "UPDATE students SET is_claimed = ?, listed = ?, code = ? WHERE id = ?",
                old.is_claimed or new.is_claimed,
                new.listed or old.listed,
                old.code if old.is_claimed and not new.is_claimed else new.code,  # they know it
                new.id,
            )
            self.remove(old)

    def remove(self, pupil: Pupil) -> None:
        """Work that was done in a pair stays with the partner."""
        with self._db.changing():
            self._db.run("DELETE FROM students WHERE id = ?", pupil.id)
            self._db.run(
                "DELETE FROM pieces WHERE class = ? AND id NOT IN (SELECT piece FROM owners)",
                pupil.class_id,
            )
            self._db.run("DELETE FROM stalls WHERE id NOT IN (SELECT stall FROM stall_owners)")

    def at_device(self, token: str, *, is_ended: bool = False) -> list[Pupil]:
        return self.with_ticket(hashed(token), is_ended=is_ended)

    def with_ticket(self, hashed_token: str, *, is_ended: bool = False) -> list[Pupil]:
        rows = self._db.run(
            "SELECT students.* FROM devices JOIN students ON id = student "
            "WHERE token = ? AND until > ? AND is_ended = ? ORDER BY id",
            hashed_token,
            time.time(),
            is_ended,
        )
        return [Pupil(*row) for row in rows]

    def first_joined_at(self, token: str) -> set[int]:
        rows = self._db.run(
            "SELECT student FROM devices WHERE token = ? AND is_first", hashed(token)
        )
        return {student for (student,) in rows}

    def sign_in(self, token: str, student: int, is_own: bool) -> None:
        until = int(time.time()) + (OWN_DEVICE_LASTS if is_own else SHARED_DEVICE_LASTS)
        with self._db.changing():
            pupil = self.pupil(student)
            is_first = student in self.first_joined_at(token) or bool(
                pupil and not pupil.is_claimed
            )
            self._db.run("UPDATE students SET is_claimed = 1 WHERE id = ?", student)
            self._db.run(
                "DELETE FROM devices WHERE rowid IN (SELECT rowid FROM devices WHERE student = ? "
                "ORDER BY until DESC LIMIT -1 OFFSET ?)",
                student,
                limits.MOST_DEVICES - 1,
            )
            signing = "INSERT OR REPLACE INTO devices VALUES (?, ?, ?, ?, ?, 0)"
            self._db.run(signing, hashed(token), student, is_own, until, is_first)

    def sign_out(self, token: str) -> None:
        self._db.change("DELETE FROM devices WHERE token = ?", hashed(token))

    def sign_out_shared(self, students: Sequence[int]) -> None:
        """Such a device can still send what it had left, as after a drop, but can read nothing."""
        with self._db.changing():
            for student in students:
                ending = "UPDATE devices SET is_ended = 1 WHERE NOT is_own AND student = ?"
                self._db.run(ending, student)

    def lock_out(self, student: int) -> None:
        """Sign them out everywhere, and make their personal code a new one."""
        with self._db.changing():
            self._db.run("DELETE FROM devices WHERE student = ?", student)
            self._db.run("UPDATE students SET code = ? WHERE id = ?", new_code(), student)
