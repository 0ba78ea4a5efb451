"""What going back to a backup must not undo: lock-outs, deletions, lessons, and who owns work.

Numbers can be given out again after a restore, so students and classes are known by their keys.
"""

import sqlite3
from typing import Any, NamedTuple

# Every code that each class has had, and the key of every student who has been in it.
KEYS_OF_CLASSES = """
    SELECT id AS class, code AS key FROM classes UNION ALL SELECT class, key FROM students
    UNION ALL SELECT class, key FROM former"""
NOTING_ERASED = "UPDATE former SET is_erased = 1 WHERE class NOT IN (SELECT id FROM classes)"


class Latest(NamedTuple):
    """Of the room as it was just before."""

    classes: list[tuple[int, str]]
    students: list[tuple[int, str, str, str, bool]]
    devices: list[tuple[Any, ...]]
    former: list[tuple[int, str, str]]
    deleted: list[tuple[str, bool]]
    lessons: list[tuple[Any, ...]]
    pictures: list[tuple[str, str, bytes]]

    @classmethod
    def of(cls, link: sqlite3.Connection) -> "Latest":
        statements = (
            KEYS_OF_CLASSES,
            "SELECT class, key, name, code, is_claimed FROM students",
            "SELECT token, is_own, until, is_first, is_ended, key FROM devices "
            "JOIN students ON id = student",
            "SELECT class, key, name FROM former",
            "SELECT key, is_erased FROM deleted",
            "SELECT * FROM lessons",
            "SELECT * FROM pictures",
        )
        return cls(*(link.execute(statement).fetchall() for statement in statements))


def carry_over(latest: Latest, link: sqlite3.Connection) -> None:
    """Change a restored database, within the caller's transaction."""
    class_of = {key: number for number, key in link.execute(KEYS_OF_CLASSES)}
    present = {number for (number,) in link.execute("SELECT id FROM classes")}
    same = {theirs: class_of[key] for theirs, key in latest.classes if class_of.get(key) in present}
    _keep_sign_ins(latest, link)
    # Of each of the teacher's lessons, the newer stays.
    link.executemany(
        "INSERT INTO lessons VALUES (?, ?, ?, ?, ?) ON CONFLICT (key) DO UPDATE SET "
        "draft = excluded.draft, published = excluded.published, is_offered = excluded.is_offered, "
        "changed_at = excluded.changed_at WHERE excluded.changed_at > changed_at",
        latest.lessons,
    )
    link.executemany("INSERT OR IGNORE INTO pictures VALUES (?, ?, ?)", latest.pictures)
    # The backup's own deletions were carried out in their day, and must not reach later backups.
    link.execute(NOTING_ERASED)
    link.executemany(
        "INSERT INTO former (class, key, is_erased) VALUES (0, ?, ?)",
        [row for row in latest.deleted if row[0] not in class_of],
    )
    # Whoever has joined since gets their key again with their name, and so their device's work.
    joined = [(number, key, name) for number, key, name, _, claimed in latest.students if claimed]
    link.executemany(
        "INSERT INTO former (class, key, name) VALUES (?, ?, ?)",
        [
            (same[number], key, name)
            for number, key, name in (*joined, *latest.former)
            if number in same and key not in class_of
        ],
    )


def _keep_sign_ins(latest: Latest, link: sqlite3.Connection) -> None:
    """A lock-out holds whichever has it, since the file may be newer, from another computer."""
    here = {key: rest for key, *rest in link.execute("SELECT key, id, code FROM students")}
    outdated = {key for (key,) in link.execute("SELECT key FROM former")}
    numbers: dict[str, int] = {}
    locked_out = {key for _, key, _ in latest.former}
    for _, key, _, code, is_claimed in latest.students:
        if key not in here:
            continue
        number, own_code = here[key]
        if f"{key} {own_code}" in locked_out and own_code != code:
            link.execute("UPDATE students SET code = ? WHERE id = ?", [code, number])
            link.execute("DELETE FROM devices WHERE student = ?", [number])
        elif own_code != code and f"{key} {code}" in outdated:
            continue
        claiming = "UPDATE students SET is_claimed = is_claimed OR ? WHERE id = ?"
        link.execute(claiming, [is_claimed, number])
        numbers[key] = number
    link.executemany(
        "REPLACE INTO devices (token, is_own, until, is_first, is_ended, student) "
        "VALUES (?, ?, ?, ?, ?, ?)",
        [(*device, numbers[key]) for *device, key in latest.devices if key in numbers],
    )
