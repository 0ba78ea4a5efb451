"""The backups that a room takes, and what the teacher's page does with them."""

import json
import shutil
from datetime import datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from live_room import ClosedError, RefusedError, answered, blank, room_in
from tableodds_classroom.room.store import backups
from tableodds_classroom.room.store.shelf import Shelf, worth_keeping

OURS = {"X-Tableodds": "1"}


def rows(desk):
    desk.do("look", class_id=0, tab="lesson", exhibit="")
    return desk.scene["backups"]["rows"]


def restore(desk, kind):
    desk.do("restore_backup", name=next(row["name"] for row in rows(desk) if row["kind"] == kind))
    return {card["name"]: card["students"] for card in desk.scene["classes"]}


def test_the_room_takes_backups_by_itself_while_anything_changes(tmp_path, course, monkeypatch):
    monkeypatch.setattr(backups, "EVERY", 0.05)
    with room_in(tmp_path, course) as room:
        desk = room.new_class()
        room.join(desk.code, "Otter")
        rows(desk)
        desk.until(lambda: "1 student in 7B" in str(desk.scene["backups"]))


@given(st.sets(st.datetimes(datetime(2026, 1, 1), datetime(2026, 4, 1)), min_size=1, max_size=99))
def test_pruning_keeps_the_latest_and_one_of_each_recent_day_and_week(times):
    kept = worth_keeping(list(times))
    assert set(sorted(times)[-4:]) <= kept <= times
    assert len(kept) <= 4 + 6 + 3
    assert set(sorted({at.date() for at in times})[-7:]) <= {at.date() for at in kept}
    assert worth_keeping(list(kept)) == kept


def test_pruning_takes_only_the_rooms_own(tmp_path):
    shelf, first = Shelf(tmp_path), datetime(2026, 1, 5, 9)
    others = [shelf.free_path(kind, first) for kind in ("set-aside", "uploaded")]
    others.append(tmp_path / "mine.sqlite")
    for path in *others, *(shelf.free_path("automatic", first + timedelta(n)) for n in range(60)):
        path.touch()
    shelf.prune()
    assert [(each.at - first).days for each in shelf.backups("automatic")] == [
        *range(59, 52, -1),
        48,
        41,
    ]
    assert all(path.exists() for path in others)


def test_a_restore_can_be_undone_and_pages_connect_again(room, desk):
    otter = room.join(desk.code, "Otter")
    before = otter.send_work(answered(blank(), "chance", "1/2"))
    assert room.get("teach/backup")[0] == 200
    after = otter.send_work(answered(before, "chance", "1/3"))
    heron = room.join(room.new_class("7C").code, "Heron")
    assert restore(desk, "") == {"7B": 1}
    with pytest.raises(ClosedError, match="1012"):
        otter.until(lambda: False)
    with pytest.raises(ClosedError, match="4401"):
        room.device(heron.token)
    key = heron.status["people"][0]["key"]
    assert json.loads(room.get(f"deleted?keys={key}")[1]) == {"keys": []}, "devices keep that work"
    assert room.stored(otter.token) == before
    assert restore(desk, "Set aside") == {"7B": 1, "7C": 1}
    assert room.stored(otter.token) == after


def test_a_downloaded_backup_goes_into_another_room(room, desk, tmp_path_factory, course):
    work = (otter := room.join(desk.code, "Otter")).send_work(answered(blank(), "chance", "1/2"))
    content = room.get("teach/backup")[1]
    with room_in(folder := tmp_path_factory.mktemp("other"), course) as other:
        assert other.get("teach/upload-backup", body=content, **OURS)[0] == 200
        screen = other.screen()
        assert restore(screen, "From a file") == {"7B": 1}
        assert other.stored(otter.token) == work
        for row in rows(screen):
            screen.do("delete_backup", name=row["name"])
        assert list(folder.glob("backups/*")) == []


def test_a_backup_of_the_first_version_is_restored(room, desk, samples):
    room.get("teach/upload-backup", body=(samples / "room-v1.sqlite").read_bytes(), **OURS)
    assert list(restore(desk, "From a file").values()) == [2]
    assert room.stored("0" * 40).answer("prediction").reason == "a hunch"


@pytest.mark.parametrize("length", [0, 50, 9000, None])
def test_what_is_no_whole_backup_is_refused_and_leaves_nothing(room, desk, tmp_path, length):
    content = b"Name,Mark\n" * 500 if length is None else room.get("teach/backup")[1][:length]
    before = sorted(tmp_path.glob("backups/*"))
    status, reply = room.get("teach/upload-backup", body=content, **OURS)
    assert (status, b"is no backup of a room" in reply) == (400, True)
    assert sorted(tmp_path.glob("backups/*")) == before


def test_backups_are_the_teachers_alone(room, desk):
    content = room.get("teach/backup")[1]
    assert room.get("teach/backup", secret="")[0] == 403
    assert room.get("teach/upload-backup", secret="", body=content[:900], **OURS)[0] == 403
    assert room.get("teach/upload-backup", body=content[:900])[0] == 403, "another site's form"
    assert room.get("teach/backup?name=../teacher-secret.txt")[0] == 404
    with pytest.raises(RefusedError, match="no longer there"):
        desk.do("delete_backup", name="../teacher-secret.txt")


def test_deleting_reaches_every_backup_even_under_an_earlier_name_and_code(tmp_path, course):
    with room_in(tmp_path, course) as room:
        room.join(room.new_class("7B").code, "Zorilla")
        room.join(room.new_class("7C").code, "Heron")
    with room_in(tmp_path, course) as room:
        desk = room.screen("desk", 1)
        desk.do("remove", student=desk.student("Zorilla")["id"])
        desk.do("change_code")
        desk.do("rename_class", name="8B")
        room.get("teach/upload-backup", body=room.get("teach/backup")[1], **OURS)
        desk.do("delete_class", name="8B")
        assert {row["holds"] for row in rows(desk)} == {"1 student in 7C"}
        assert len(rows(desk)) == 3
        assert [p for p in tmp_path.rglob("*.sqlite*") if b"Zorilla" in p.read_bytes()] == []


def test_a_backup_that_cannot_be_taken_or_erased_is_reported(room, desk, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(backups, "SPARE_BYTES", 2 * shutil.disk_usage(tmp_path).total)
        assert room.get("teach/backup")[0] == 404
    assert "its disk is full" in desk.until(lambda: desk.scene["warning"])
    assert room.get("teach/backup")[0] == 200
    (path,) = tmp_path.glob("backups/*")
    path.write_bytes(path.read_bytes()[:9000])
    desk.do("delete_class", name="7B")
    desk.until(lambda: f"may still be in “{path.name}”" in desk.scene["warning"])


def test_a_deletion_that_a_backup_undid_never_reaches_later_work(tmp_path, course):
    with room_in(tmp_path, course) as room:
        desk = room.new_class()
        room.join(desk.code, "Otter")
        content = room.get("teach/backup")[1]
        desk.do("delete_class", name="7B")
        room.get("teach/upload-backup", body=content, **OURS)
    with room_in(tmp_path, course) as room:
        screen = room.screen()
        screen.until(lambda: screen.scene["backups"]["rows"])
        assert restore(screen, "From a file") == {"7B": 1}
        work = (heron := room.join(desk.code, "Heron")).send_work(answered(blank(), "chance", "1"))
        assert restore(screen, "Set aside") == {}
    with room_in(tmp_path, course) as room:
        screen = room.screen()
        screen.until(lambda: screen.scene["backups"]["rows"])
        (name,) = (r["name"] for r in rows(screen) if r["holds"] == "2 students in 7B")
        screen.do("restore_backup", name=name)
        assert room.stored(heron.token) == work


@pytest.mark.parametrize("is_copied", [False, True])
def test_a_restore_undoes_no_lock_out_or_deletion_and_strands_nobody(tmp_path, course, is_copied):
    def key_of(device):
        return device.status["people"][0]["key"]

    with room_in(tmp_path, course) as room:
        otter = room.join((desk := room.new_class()).code, "Otter")
        content = room.get("teach/backup")[1]
        desk.do("lock_out", student=desk.student("Otter")["id"])
        again = room.join(desk.code, "Otter", personal=desk.student("Otter")["code"])
        vole, newt = (
            room.join(desk.code, "Vole"),
            room.join((gone := room.new_class("7C")).code, "Newt"),
        )
        gone.do("delete_class", name="7C")
        if not is_copied:
            assert restore(desk, "") == {"7B": 1}
    if is_copied:
        (tmp_path / "room.sqlite").write_bytes(content)
    with room_in(tmp_path, course) as room:
        with pytest.raises(ClosedError, match="4401"):
            room.device(otter.token)
        assert key_of(room.device(again.token)) == key_of(otter)
        asking = f"deleted?keys={key_of(newt)},{key_of(vole)}"
        assert json.loads(room.get(asking)[1]) == {"keys": [key_of(newt)]}
        assert key_of(room.join(desk.code, "vole")) == key_of(vole)


def test_a_lock_out_in_a_newer_file_from_another_computer_holds(
    room, desk, tmp_path_factory, course
):
    otter, home = room.join(desk.code, "Otter"), tmp_path_factory.mktemp("home")
    (home / "room.sqlite").write_bytes(room.get("teach/backup")[1])
    with room_in(home, course) as other:
        screen = other.screen("desk", desk.id)
        screen.do("lock_out", student=screen.student("Otter")["id"])
        code = screen.student("Otter")["code"]
        room.get("teach/upload-backup", body=other.get("teach/backup")[1], **OURS)
    restore(room.screen(), "From a file")
    assert room.screen("desk", desk.id).student("Otter")["code"] == code
    with pytest.raises(ClosedError, match="4401"):
        room.device(otter.token)
