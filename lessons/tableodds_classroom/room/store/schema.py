"""The tables of a room's database in each version, and what any such file is opened with."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from urllib.parse import quote

from tableodds import InputError
from tableodds.files.writing import flush_to_disk, remove, swap_in
from tableodds_classroom.room.store.faults import DamagedError

APPLICATION = int.from_bytes(b"todd")
# Each script takes the file from one version to the next. A released one never changes.
MIGRATIONS = [
    """
    CREATE TABLE classes (
        id INTEGER PRIMARY KEY AUTOINCREMENT, name TEXT NOT NULL, code TEXT NOT NULL UNIQUE,
        is_open INTEGER NOT NULL DEFAULT 1, pace TEXT NOT NULL DEFAULT '{}');
    CREATE TABLE students (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        name TEXT NOT NULL, code TEXT NOT NULL, is_claimed INTEGER NOT NULL DEFAULT 0,
        listed TEXT NOT NULL DEFAULT '', key TEXT NOT NULL);
    CREATE INDEX students_by_class ON students (class);
    CREATE TABLE devices (
        token TEXT NOT NULL, student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
        is_own INTEGER NOT NULL, until INTEGER NOT NULL, is_first INTEGER NOT NULL,
        is_ended INTEGER NOT NULL DEFAULT 0, PRIMARY KEY (token, student));
    CREATE INDEX devices_by_student ON devices (student);
    CREATE TABLE pieces (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        lesson TEXT NOT NULL, edition INTEGER NOT NULL, work TEXT NOT NULL, clock INTEGER NOT NULL,
        content BLOB NOT NULL);
    CREATE INDEX pieces_by_lesson ON pieces (class, lesson, edition);
    CREATE TABLE owners (
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
        piece INTEGER NOT NULL REFERENCES pieces ON DELETE CASCADE, PRIMARY KEY (student, piece));
    CREATE INDEX owners_by_piece ON owners (piece);
    CREATE TABLE places (
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE, page TEXT NOT NULL,
        step TEXT NOT NULL, done TEXT NOT NULL, PRIMARY KEY (student, page));
    CREATE TABLE choices (
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, item TEXT NOT NULL,
        is_shown INTEGER NOT NULL, PRIMARY KEY (class, item));
    CREATE TABLE tables (
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, id TEXT NOT NULL,
        content BLOB NOT NULL, PRIMARY KEY (class, id));
    """,
    """
    CREATE TABLE turns (
        turn INTEGER PRIMARY KEY,
        piece INTEGER NOT NULL UNIQUE REFERENCES pieces ON DELETE CASCADE);
    INSERT INTO turns (piece) SELECT id FROM pieces ORDER BY clock;
    CREATE TABLE open_copy (name TEXT NOT NULL);
    CREATE TABLE former (
        class INTEGER NOT NULL, key TEXT NOT NULL, name TEXT NOT NULL DEFAULT '',
        is_erased INTEGER NOT NULL DEFAULT 0);
    CREATE INDEX former_by_key ON former (key);
    CREATE TRIGGER student_left AFTER DELETE ON students
        BEGIN INSERT INTO former (class, key) VALUES (old.class, old.key); END;
    CREATE TRIGGER code_changed AFTER UPDATE OF code ON classes
        BEGIN INSERT INTO former (class, key) VALUES (old.id, old.code); END;
    CREATE TRIGGER locked_out AFTER UPDATE OF code ON students WHEN new.code != old.code
        BEGIN INSERT INTO former (class, key) VALUES (old.class, old.key || ' ' || old.code); END;
    CREATE TRIGGER class_deleted AFTER DELETE ON classes BEGIN
        UPDATE former SET name = '' WHERE class = old.id;
        INSERT INTO former (class, key) VALUES (old.id, old.code);
    END;
    CREATE VIEW deleted AS
        SELECT key, is_erased FROM former WHERE class NOT IN (SELECT id FROM classes);
    """,
    """
    ALTER TABLE classes ADD COLUMN access TEXT NOT NULL DEFAULT '{}';
    ALTER TABLE places ADD COLUMN call INTEGER NOT NULL DEFAULT 0;
    CREATE TABLE messages (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE, page TEXT NOT NULL,
        step TEXT NOT NULL, text TEXT NOT NULL, is_read INTEGER NOT NULL DEFAULT 0);
    CREATE INDEX messages_by_student ON messages (student);
    CREATE TABLE set_work (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, seed TEXT NOT NULL,
        content BLOB NOT NULL);
    CREATE TABLE facts (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        work INTEGER NOT NULL REFERENCES set_work ON DELETE CASCADE,
        student INTEGER REFERENCES students ON DELETE CASCADE, place INTEGER NOT NULL,
        kind TEXT NOT NULL, at INTEGER NOT NULL, text TEXT NOT NULL, given TEXT NOT NULL,
        points TEXT, number INTEGER NOT NULL, idea TEXT NOT NULL, asked BLOB);
    CREATE INDEX facts_by_student ON facts (student);
    CREATE INDEX facts_by_work ON facts (work, student);
    CREATE INDEX comments ON facts (text) WHERE kind = 'commented';
    -- A lesson is taken to have been set if half of those who had joined have work on it.
    INSERT INTO set_work (class, seed, content)
        SELECT class, '', CAST(
            '{"format": "tableodds set work", "version": 1, "kind": "lesson", "lesson": "'
            || lesson || '", "edition": ' || max(edition) || ', "with_python": true}' AS BLOB)
        FROM pieces JOIN owners ON piece = id GROUP BY class, lesson
        HAVING 2 * count(DISTINCT student)
            >= (SELECT count(*) FROM students WHERE class = pieces.class AND is_claimed)
        ORDER BY min(id);
    """,
    """
    CREATE TABLE carnivals (
        class INTEGER PRIMARY KEY REFERENCES classes ON DELETE CASCADE, stage TEXT NOT NULL,
        tokens INTEGER NOT NULL);
    CREATE TABLE stalls (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE, offered BLOB NOT NULL,
        odds BLOB);
    CREATE TABLE stall_owners (
        stall INTEGER NOT NULL REFERENCES stalls ON DELETE CASCADE,
        student INTEGER NOT NULL REFERENCES students ON DELETE CASCADE,
        explanation TEXT NOT NULL, is_handed_in INTEGER NOT NULL, PRIMARY KEY (stall, student));
    CREATE TABLE plays (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        class INTEGER NOT NULL REFERENCES classes ON DELETE CASCADE,
        stall INTEGER REFERENCES stalls ON DELETE SET NULL,
        student INTEGER REFERENCES students ON DELETE SET NULL, seed TEXT NOT NULL,
        moves TEXT NOT NULL DEFAULT '[]', gain INTEGER, ended INTEGER);
    CREATE INDEX plays_by_class ON plays (class);
    """,
    """
    CREATE TABLE lessons (
        key TEXT PRIMARY KEY, draft BLOB NOT NULL, published BLOB, is_offered INTEGER NOT NULL,
        changed_at INTEGER NOT NULL);
    CREATE TABLE pictures (
        lesson TEXT NOT NULL REFERENCES lessons ON DELETE CASCADE, name TEXT NOT NULL,
        content BLOB NOT NULL, PRIMARY KEY (lesson, name));
    """,
]
DRAFT = ".part"


def connect(path: Path, how: str = "mode=rw") -> sqlite3.Connection:
    # With as_uri, a network drive's server would become a host, which SQLite refuses.
    address = f"file:{quote(os.fsencode(path.absolute()), safe='')}?{how}"
    return sqlite3.connect(
        address, timeout=2, isolation_level=None, check_same_thread=False, uri=True
    )


def configure(link: sqlite3.Connection) -> None:
    link.executescript("PRAGMA foreign_keys = 1; PRAGMA secure_delete = 1; PRAGMA fullfsync = 1;")


def version_of(link: sqlite3.Connection) -> int:
    return int(link.execute("PRAGMA user_version").fetchone()[0])


def check_sound(link: sqlite3.Connection) -> None:
    if link.execute("PRAGMA integrity_check(1)").fetchone()[0] != "ok":
        raise DamagedError("it is damaged")


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    """Open a room's database that is not in use, as one whole file in the newest version."""
    with closing(connect(path)) as link:
        version, (owner,) = version_of(link), link.execute("PRAGMA application_id").fetchone()
        if owner != APPLICATION and link.execute("SELECT 1 FROM sqlite_master").fetchall():
            raise DamagedError("it is another program's database")
        if version > len(MIGRATIONS):
            raise InputError(
                f"{path} has version {version}, and this tableodds reads up to {len(MIGRATIONS)}. "
                "Upgrade tableodds to open it."
            )
        configure(link)
        link.execute("PRAGMA journal_mode = DELETE")
        for number, script in enumerate(MIGRATIONS[version:], start=version + 1):
            check_sound(link)
            marks = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION};"
            link.executescript(f"BEGIN; {script} {marks} COMMIT;")
        yield link


def write_copy(link: sqlite3.Connection, target: Path) -> None:
    """Once the copy has its name, it is whole and on the disk."""
    draft = target.with_name(target.name + DRAFT)
    try:
        draft.touch(0o600)
        link.execute("VACUUM INTO ?", [str(draft.absolute())])
        flush_to_disk(draft)
        swap_in(draft, target)
    finally:
        remove(draft)
