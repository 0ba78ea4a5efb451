"""What the room has acknowledged stays, until the teacher deletes it."""

import io
import json
import shutil
import sqlite3
import time
import zipfile
from contextlib import closing
from dataclasses import replace
from functools import reduce
from urllib.parse import urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

import live_room
from live_room import ClosedError, RefusedError, answered, blank, process_in, room_in
from tableodds import InputError
from tableodds.cli import main
from tableodds.games.result import Result
from tableodds_classroom.room.records import Records
from tableodds_classroom.room.roster import Roster
from tableodds_classroom.room.store.folder import Folder
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.steps.joining import JoinForm
from tableodds_lessons.work.class_pass import PASS_FILE, Pass
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.merging import merge
from tableodds_lessons.work.open_work import OpenWork


def taking_in(form, is_so):
    for _ in range(600):
        form.act({"do": "take_in"})
        if is_so():
            return
        time.sleep(0.1)
    raise AssertionError(form.scene())


def test_what_was_acknowledged_survives_a_kill(tmp_path):
    with process_in(tmp_path) as (server, room):
        desk, work = room.new_class(), blank()
        desk.do("hold", step=3)
        otter = room.join(desk.code, "Otter")
        for number in range(20):
            work = otter.send_work(answered(work, "chance", f"1/{number}"))
        server.kill()
    with process_in(tmp_path) as (_, room):
        assert room.stored(otter.token) == work
        assert room.device(otter.token).status["pacing"]["limit"] == 3


def test_work_from_two_devices_is_the_same_in_any_order_and_however_often_it_is_sent(tmp_path):
    database = Folder(tmp_path).database
    roster, records = Roster(database), Records(database)
    class_id = roster.add_class("7B")

    @given(st.lists(st.booleans(), min_size=1, max_size=6), st.data())
    def check(devices, data):
        student, copies, sent = roster.add_pupil(class_id, "Vole"), [blank()] * 2, []
        for number, device in enumerate(devices):
            work = answered(copies[device], "chance", str(number))
            copies[device] = work.with_game(f"game {number}", "game", Result("turns", 4), number)
            sent.append(copies[device])
        for work in data.draw(st.permutations(sent * 2)):
            piece = records.keep(class_id, [student], work).piece
        kept = WORK_FILE.parse(records.content(piece.id), "")
        assert kept == reduce(merge, copies)
        assert len(kept.attempts) == len(kept.games) == len(devices)
        assert len(records.held_by([student])) == 1

    check()


def test_another_device_hears_of_a_change_and_a_pairs_work_is_each_ones(room, desk):
    pair = room.join(desk.code, "Otter", "Heron")
    personal = next(each["code"] for each in pair.status["people"] if each["name"] == "Heron")
    alone = room.join(desk.code, "Heron", personal=personal)
    work = pair.send_work(answered(blank(), "chance", "1/2"))
    assert alone.until(lambda: [n for n in alone.news if n["is"] == "changed"])[0]["id"] == work.id
    desk.do("remove", student=desk.student("Otter")["id"])
    assert room.stored(alone.token) == work


def test_the_rooms_order_says_which_work_is_current_and_no_clock_does(room, desk):
    def tries():
        return desk.teach("1")["rows"][0]["tries"]

    otter, tomorrow = room.join(desk.code, "Otter"), int(time.time() + 86_400) * 1000
    ahead = otter.send_work(answered(blank(clock=tomorrow), "prediction", "5"))
    assert (ahead.clock > tomorrow, tries()) == (True, 1)
    fresh = otter.send_work(blank(), arrival="opened")
    assert (room.stored(otter.token).id, tries()) == (fresh.id, 0)
    # Neither a copy that has made way nor a device that comes back takes its place.
    for arrival in "aside", "late":
        ahead = otter.send_work(answered(ahead, "chance", arrival), arrival=arrival)
        assert (room.stored(otter.token).id, tries()) == (fresh.id, 0)
    otter.send_work(ahead, arrival="opened")
    assert (room.stored(otter.token), tries()) == (ahead, 3)
    offline = otter.send_work(answered(blank(), "chance", "1"), arrival="late")
    assert room.stored(otter.token) == offline


def test_a_notebook_opens_the_fresh_start_and_not_the_work_whose_clock_is_ahead(room, desk):
    page, tomorrow = OpenWork("one_flip", questions_of("one_flip")), int(time.time() + 86_400)
    page.update(lambda work: answered(replace(work, clock=tomorrow * 1000), "prediction", "5"))
    (otter := room.join(desk.code, "Otter")).send_work(ahead := page.work)
    fresh = otter.send_work(answered(blank(), "chance", "1/2"), arrival="opened")
    asking = {"address": room.address, "code": desk.code, "names": "Otter", "is_own": False}
    (form := JoinForm(page)).act(
        {"do": "join", "personal": otter.status["people"][0]["code"], **asking}
    )
    taking_in(form, lambda: page.work.id == fresh.id)
    form.stop()
    assert [work.id for work in page.file.put_aside().values()] == [ahead.id]


def test_a_full_disk_is_reported_and_nothing_is_acknowledged(room, desk, capsys):
    otter = room.join(desk.code, "Otter")
    small = otter.send_work(answered(blank(), "chance", "1/2"))
    large = small.with_parts("board", {"x": "x" * 100_000})
    room.call(lambda r: r.database.run("PRAGMA max_page_count = 1"))
    with pytest.raises(RefusedError, match="disk is full") as refusal:
        otter.send_work(large)
    assert refusal.value.args[1], "the page must know to send it again"
    assert "disk is full" in desk.until(lambda: desk.scene["warning"])
    assert "disk is full" in capsys.readouterr().err
    assert room.stored(otter.token) == small
    room.call(lambda r: r.database.run("PRAGMA max_page_count = 100000"))
    otter.send_work(large)
    desk.until(lambda: not desk.scene["warning"])
    assert room.stored(otter.token) == large


def test_an_export_holds_the_class_and_comes_back_into_another(room, desk, tmp_path, capsys):
    work = answered(blank(), "prediction", "5", "a hunch")
    room.join(desk.code, "Oda Otter", "Hal Heron").send_work(answered(work, "exit ticket", "1/2"))
    content = room.get(f"teach/download?class={desk.id}&what=everything")[1]
    archive = zipfile.ZipFile(io.BytesIO(content))
    archive.extractall(tmp_path / "export")
    hand_ins, names = tmp_path / "export" / "hand-ins", tmp_path / "export" / "students.csv"
    assert main(["sheet", str(hand_ins), "--class-list", str(names)]) == 0
    assert "Hal Heron" in capsys.readouterr().out
    other = room.new_class("7C")
    other.do("add_list", file=live_room.upload("students.csv", names.read_bytes()))
    other.do("keep_list")
    for _ in range(2):
        other.do("add_hand_ins", files=[live_room.upload("7B.zip", content)], is_first=True)
    assert other.scene["news"][0] == "Added 1 hand-in."
    (tmp_path / "7B.zip").write_bytes(content)
    for whole in "7B.zip", "export":
        assert main(["sheet", str(tmp_path / whole)]) == 0
        assert capsys.readouterr().out.startswith("The files: read 1 hand-in.\n\n")
    books = [room.get(f"teach/download?class={each.id}&what=csv")[1] for each in (desk, other)]
    assert books[0] == books[1]
    assert [row["tries"] for row in other.teach("1")["rows"]] == [2, 2]


def test_a_deleted_class_leaves_no_trace_and_the_others_stay(room, desk, tmp_path):
    def on_disk():
        return b"".join(path.read_bytes() for path in tmp_path.rglob("*.sqlite*"))

    other = room.new_class("7C")
    room.join(other.code, "Heron").send_work(answered(blank(), "prediction", "5", "stays here"))
    otter, work = room.join(desk.code, "Zorilla"), blank()
    for number in range(30):
        work = otter.send_work(
            answered(work, "prediction", "5", f"my private reason {number}" * 20)
        )
    with pytest.raises(RefusedError, match="Nothing was deleted"):
        desk.do("delete_class", name="7C")
    assert b"Zorilla" in room.get("teach/backup")[1]
    key, others = otter.status["people"][0]["key"], room.call(lambda r: r.roster.pupils(other.id))
    asking = f"deleted?keys={key},{others[0].key},{desk.code}"
    assert room.get(asking, "")[1] == b'{"keys": []}'
    desk.do("delete_class", name="7b")
    assert [word in on_disk() for word in (b"Zorilla", b"private", b"stays here")] == [0, 0, 1]
    assert json.loads(room.get(asking, "")[1]) == {"keys": [key]}
    desk.until(lambda: [r["holds"] for r in desk.scene["backups"]["rows"]] == ["1 student in 7C"])
    with pytest.raises(ClosedError, match="4401"):
        otter.until(lambda: False)
    assert [each["name"] for each in desk.scene["classes"]] == ["7C"]


def test_the_first_version_of_a_notebooks_pass_opens(samples):
    assert PASS_FILE.read(samples / "class-pass-v1.json") == Pass(
        "http://127.0.0.1:8000/", "0" * 40
    )


def test_a_notebook_catches_up_after_a_restart_and_never_sends_a_strangers_work(tmp_path):
    def until(is_so):
        taking_in(form, is_so)

    page = OpenWork("one_flip", questions_of("one_flip"))
    page.sign(["Vole"])
    page.record("prediction", "5", "not Otter's")
    with process_in(tmp_path) as (server, room):
        form, desk = JoinForm(page), room.new_class()
        asking = {"address": room.address, "code": desk.code, "names": "Otter", "personal": ""}
        form.act({"do": "join", "is_own": False, **asking})
        until(lambda: page.work.names == ["Otter"])
        server.kill()
    until(lambda: form.scene()["state"] == "away")
    page.record("exit ticket", "1/2")
    with process_in(tmp_path, urlsplit(room.address).port) as (_, room):
        token = PASS_FILE.read("my-work/.live-class.json").token
        watcher = room.device(token)
        until(
            lambda: any(
                str(page.work.clock) in each for each in watcher.ask("hello", page="")["held"]
            )
        )
        assert room.stored(token).questions() == ["exit ticket"]
        assert len(watcher.ask("hello", page="")["held"]) == 1
        form.stop()
    assert [work.names for work in page.file.put_aside().values()] == [["Vole"]]


@pytest.mark.parametrize("version", [1, 2])
def test_each_version_of_the_database_opens(tmp_path, samples, course, version):
    shutil.copy(samples / f"room-v{version}.sqlite", tmp_path / "room.sqlite")
    with room_in(tmp_path, course) as room:
        desk = room.screen("desk", 1)
        rows = desk.until(lambda: desk.scene["open"]["live"])["rows"]
        seen = [(row["name"], row["step"], row["tries"]) for row in rows]
        assert seen == [("Hal Heron", None, 0), ("Oda Otter", 1, 2)]
        assert room.stored("0" * 40).answer("prediction").reason == "a hunch"
        assert [each["is_shown"] for each in desk.look("results")["exhibits"]["given"]] == [1, 1]
        assert len(desk.look("tables")["tables"]) == 1
        assert b"S001" in room.get("teach/download?class=1&what=csv")[1]
        (lesson,) = desk.look("work")["work"]["rows"]
        assert lesson["title"] == "1. Will this flip help?"


@pytest.mark.parametrize(
    ("script", "message"),
    [
        ("PRAGMA user_version = 99", "Upgrade tableodds"),
        ("CREATE TABLE mine (x)", "another program"),
    ],
)
def test_a_newer_or_foreign_database_is_left_as_it_is(tmp_path, script, message):
    with closing(sqlite3.connect(path := tmp_path / "room.sqlite")) as link:
        link.executescript(script)
    before = path.read_bytes()
    with pytest.raises(InputError, match=message):
        Folder(tmp_path)
    assert path.read_bytes() == before


def test_the_command_refuses_what_would_do_harm(room, tmp_path, capsys):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / ".tableodds-site.json").touch()
    (tmp_path / "damaged").mkdir()
    (tmp_path / "damaged" / "room.sqlite").write_text("My notes, and no database at all.")
    for words, message in [
        ([tmp_path], "already running"),
        ([tmp_path / "site" / "room"], "would publish"),
        ([tmp_path / "damaged"], "left as it is"),
        ([tmp_path / "new", "--address=school.invalid"], "Give the address as"),
    ]:
        assert main(["room", *map(str, words), "--host=127.0.0.1", "--port=0"]) == 2
        assert message in capsys.readouterr().err
