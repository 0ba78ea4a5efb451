"""The room's files through a stop, a crash, a power cut and a backup that is copied back."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

from live_room import RefusedError, answered, blank, process_in, room_in
from tableodds import InputError
from tableodds_classroom.room.stopping import console_handler
from tableodds_classroom.room.store import database
from tableodds_classroom.room.store.folder import Folder
from tableodds_lessons.work.file_format import WORK_FILE

posix = pytest.mark.skipif(os.name != "posix", reason="it needs signals, or permissions")
# As the first version ran: on the file itself, with a log beside it. It is never closed.
AS_VERSION_ONE = """import os, sqlite3, sys
link = sqlite3.connect(sys.argv[1], isolation_level=None)
link.execute("PRAGMA journal_mode = WAL")
for number in range(int(sys.argv[2])):
    link.execute("INSERT INTO classes (name, code) VALUES (?, ?)", ["x" * 900, str(number)])
os._exit(0)"""


def answers_in(file):
    """Read the file alone, as somebody who had copied nothing else would."""
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as link:
        assert link.execute("PRAGMA integrity_check").fetchone() == ("ok",)
        pieces = link.execute("SELECT content FROM pieces").fetchall()
    return sum(len(WORK_FILE.parse(content, "").attempts) for (content,) in pieces)


def answer(room, code, count):
    """Ten students share them, since each is allowed only so many at once."""
    for number in range(10):
        student, work = room.join(code, f"Vole {count}x{number}"), blank()
        for each in range(count // 10):
            work = student.send_work(answered(work, "chance", f"1/{each}"))


@posix
@pytest.mark.parametrize(
    ("end", "count"), [("SIGHUP", 500), ("SIGHUP", 60), ("SIGKILL", 500), ("SIGKILL", 60)]
)
def test_a_backup_that_is_copied_over_the_folder_opens_and_newer_work_is_set_aside(
    tmp_path, end, count
):
    folder, backup = tmp_path / "room", tmp_path / "backup"
    with process_in(folder) as (_, room):
        answer(room, code := room.new_class().code, 10)
    shutil.copytree(folder, backup)
    with process_in(folder) as (server, room):
        answer(room, code, count)
        server.send_signal(getattr(signal, end))
        assert server.wait() == (0 if end == "SIGHUP" else -signal.SIGKILL)
    if end == "SIGHUP":
        assert [path.name for path in folder.glob("room.sqlite*")] == ["room.sqlite"]
        assert answers_in(folder / "room.sqlite") == 10 + count
    shutil.copytree(backup, folder, dirs_exist_ok=True)
    with process_in(folder) as (_, room):
        desk = room.screen()
        assert desk.scene["classes"][0]["students"] == 10
        assert "is set aside" in desk.scene["news"][0]
    assert answers_in(folder / "room.sqlite") == 10
    assert [answers_in(path) for path in folder.glob("backups/*set-aside*")] == [10 + count]


def classes_in(folder):
    with closing(opened := Folder(folder)):
        return opened.database.run("SELECT count(*) FROM classes")[0][0], opened.news


def test_the_log_that_the_first_version_left_is_taken_in(tmp_path, samples):
    shutil.copy(samples / "room-v1.sqlite", file := tmp_path / "room.sqlite")
    subprocess.run([sys.executable, "-c", AS_VERSION_ONE, file, "60"], check=True)
    assert classes_in(tmp_path) == (61, [])


@pytest.mark.parametrize(("version", "count"), [(1, 2000), (2, 60)])
def test_a_log_of_the_first_version_never_spoils_a_backup(tmp_path, samples, version, count):
    shutil.copy(samples / "room-v1.sqlite", file := tmp_path / "room.sqlite")
    subprocess.run([sys.executable, "-c", AS_VERSION_ONE, file, str(count)], check=True)
    log = (tmp_path / "room.sqlite-wal").read_bytes()
    shutil.copy(samples / f"room-v{version}.sqlite", file)
    classes, (news,) = classes_in(tmp_path)
    assert (classes, "is set aside" in news) == (1, True)
    assert [path.read_bytes() for path in tmp_path.glob("backups/*-log")] == [log]


def test_what_is_acknowledged_had_been_flushed(tmp_path, course, monkeypatch):
    def flush(log):
        """The disk has the files as they were when they were last flushed, and nothing later."""
        assert threading.current_thread() is not loop
        for path in folder.glob("room.sqlite*"):
            shutil.copy(path, disk)

    def after_a_power_cut(asking):
        with (
            TemporaryDirectory() as copy,
            closing(Folder(shutil.copytree(disk, Path(copy, "room")))) as opened,
        ):
            return opened.database.run(asking)

    (folder := tmp_path / "room").mkdir()
    (disk := tmp_path / "disk").mkdir()
    monkeypatch.setattr(database, "flush_to_disk", flush)
    with room_in(folder, course) as room:
        loop = room.call(lambda _: threading.current_thread())
        desk = room.new_class()
        assert after_a_power_cut("SELECT code FROM classes") == [(desk.code,)]
        otter = room.join(desk.code, "Otter")
        personal = otter.status["people"][0]["code"]
        assert after_a_power_cut("SELECT code FROM students") == [(personal,)]
        work = otter.send_work(answered(blank(), "chance", "1/2"))
        assert after_a_power_cut("SELECT content FROM pieces") == [(WORK_FILE.to_bytes(work),)]


def test_one_flush_serves_all_who_wait_and_the_room_works_meanwhile(room, desk, monkeypatch):
    students = [room.join(desk.code, f"Vole {number}") for number in range(8)]
    flushes, is_free = [], threading.Event()
    monkeypatch.setattr(database, "flush_to_disk", lambda log: flushes.append(is_free.wait()))
    work = answered(blank(), "chance", "1/2")
    sending = [threading.Thread(target=each.send_work, args=[work]) for each in students]
    for thread in sending:
        thread.start()
    while len(room.call(lambda r: r.database.run("SELECT 1 FROM pieces"))) < len(students):
        pass
    assert all(thread.is_alive() for thread in sending)
    is_free.set()
    for thread in sending:
        thread.join()
    assert len(flushes) <= 2


def test_a_flush_that_fails_is_no_acknowledgement(room, desk, monkeypatch):
    def fail(log):
        raise OSError(5, "Input/output error")

    otter, work = room.join(desk.code, "Otter"), answered(blank(), "chance", "1/2")
    with monkeypatch.context() as patch:
        patch.setattr(database, "flush_to_disk", fail)
        with pytest.raises(RefusedError, match="failing") as refusal:
            otter.send_work(work)
    assert refusal.value.args[1], "the page must know to send it again"
    assert otter.send_work(work) == work


def test_a_console_that_closes_waits_until_the_room_is_packed_up():
    is_stopped, is_packed = threading.Event(), threading.Event()
    handle = console_handler(is_stopped.set, is_packed)
    assert (handle(0), is_stopped.is_set()) == (False, False)  # Ctrl+C is Python's to handle
    (windows := threading.Thread(target=handle, args=[2])).start()
    assert is_stopped.wait(60)
    windows.join(0.1)
    assert windows.is_alive()
    is_packed.set()
    windows.join()


@posix
@pytest.mark.parametrize("read_only", ["room.sqlite", "."])
def test_a_read_only_database_is_a_matter_of_permission(samples, read_only):
    user = os.geteuid()
    with TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o777)
        shutil.copy(samples / "room-v1.sqlite", file := folder / "room.sqlite")
        file.chmod(0o666)
        (folder / read_only).chmod(0o555)
        os.seteuid(user or 65534)  # root may write anywhere
        try:
            with pytest.raises(InputError, match="no permission to write") as refusal:
                Folder(folder)
        finally:
            os.seteuid(user)
        assert "damage" not in str(refusal.value)
        assert file.read_bytes() == (samples / "room-v1.sqlite").read_bytes()


def test_a_damaged_database_names_the_backup_to_use(tmp_path, samples):
    shutil.copy(samples / "room-v1.sqlite", file := tmp_path / "room.sqlite")
    classes_in(tmp_path)
    file.write_bytes(file.read_bytes()[:9000])
    with pytest.raises(InputError, match=r"damaged.* copy (.+) to its place") as refusal:
        Folder(tmp_path)
    shutil.copy(str(refusal.value).split(" copy ")[1].removesuffix(" to its place."), file)
    assert classes_in(tmp_path)[0] == 1
