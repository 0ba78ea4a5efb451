"""What a teacher writes to one student on one step, and who has a hand up."""

from collections.abc import Sequence
from typing import TypedDict

from tableodds import InputError
from tableodds_classroom.room.store.database import Database

LONGEST_MESSAGE = 1000


class Written(TypedDict):
    id: int
    page: str
    step: str  # its id
    text: str
    is_read: bool


def checked_words(text: str, what: str) -> str:
    if len(text) > LONGEST_MESSAGE:
        raise InputError(f"{what} has at most {LONGEST_MESSAGE:,} letters. Shorten it.")
    return text.encode(errors="replace").decode().strip()


class Messages:
    def __init__(self, database: Database) -> None:
        self._db = database
        self.hands: dict[int, str] = {}  # where each student was, in the order of their asking

    def set_hand(self, student: int, where: str | None) -> None:
        if where is None:
            self.hands.pop(student, None)
        else:
            self.hands[student] = where.encode(errors="replace").decode()

    def write(self, student: int, page: str, step: str, text: str) -> None:
        if not (text := checked_words(text, "A message")):
            raise InputError("Write a message first.")
        self._db.change(
            "INSERT INTO messages VALUES (NULL, ?, ?, ?, ?, 0)", student, page, step, text
        )

    def to(self, students: Sequence[int]) -> list[Written]:
        asking = "SELECT id, page, step, text, is_read FROM messages WHERE student = ? ORDER BY id"
        return [
            {"id": number, "page": page, "step": step, "text": text, "is_read": bool(is_read)}
            for student in students
            for number, page, step, text, is_read in self._db.run(asking, student)
        ]

    def note_read(self, students: Sequence[int], number: int) -> None:
        for student in students:
            reading = "UPDATE messages SET is_read = 1 WHERE id = ? AND student = ?"
            self._db.change(reading, number, student)
