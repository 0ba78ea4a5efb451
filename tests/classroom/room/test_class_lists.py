"""A class list comes into a room again and again, and everybody stays one student."""

import csv
import io
import json

import pytest

from live_room import RefusedError, answered, blank, upload
from tableodds_lessons.work.file_format import WORK_FILE

CANVAS = "Student,ID,SIS User ID,SIS Login ID,Section\n"
SAMS = CANVAS + '"Elk, Sam",11,s11,sam1,{0}\n"Elk, Sam",12,s12,sam2,{0}'


def pupils(desk):
    return {each["name"]: each["id"] for each in desk.look("students")["pupils"]}


def grades(room, desk):
    desk.do("count_lesson", link="1")
    content = room.get(f"teach/download?class={desk.id}&what=canvas")[1]
    _, _, *rows = csv.reader(io.StringIO(content.decode("utf-8-sig")))
    return [(row[1], row[4]) for row in rows]


def test_nothing_is_added_before_the_teacher_has_seen_it(desk):
    shown = desk.do("add_names", text="Imię;Nazwisko\nVal;Vole")["preview"]
    assert (shown["button"], shown["answers"][0]) == ("", "It is the heading")
    with pytest.raises(RefusedError, match="Answer the question"):
        desk.do("keep_list")
    for _ in range(2):
        shown = desk.do("correct_list", correction={"what": "answer"})["preview"]
    assert shown["button"] == "Add 1 student"
    desk.do("drop_list")
    desk.do("keep_list")
    assert pupils(desk) == {}


def test_namesakes_stay_two_when_their_section_changes_and_get_their_grades(room, desk):
    desk.add_names(SAMS.format("7A"))
    before = pupils(desk)
    assert list(before) == ["Sam Elk (11)", "Sam Elk (12)"]
    work = answered(blank(), "prediction", "5")
    room.join(desk.code, "Sam Elk (12)").send_work(work)
    heading, first, second = SAMS.format("8B").split("\n")
    desk.add_names("\n".join([heading, second, first]))
    assert pupils(desk) == before
    done = work.blank("one_flip").with_names(["Sam Elk"]).with_attempt("chance", "5/8", seed=0)
    for name, added in ("mine.json", "Added 0"), ("elksam_12_77_mine.json", "Added 1"):
        desk.do("add_hand_ins", files=[upload(name, WORK_FILE.to_bytes(done))], is_first=True)
        assert desk.scene["news"][0].startswith(added)
    assert grades(room, desk) == [("12", "8B")]


@pytest.mark.parametrize(
    ("first", "second", "names"),
    [
        ("Name,ID/Val Vole,71/Bo Badger,72", "Name,ID/Val Hare,71", ["Bo Badger", "Val Vole"]),
        ("Name,ID/Val Vole,71", "Name,ID/Val Vole,93", ["Val Vole (71)", "Val Vole (93)"]),
        ("Name/Zoe Elk", "Name/Zoë Elk", ["Zoe Elk"]),
        ("Name/Lê Thúy", "Name/Lê Thùy", ["Lê Thúy", "Lê Thùy (2)"]),
        ("Number,Name/1001,Val Vole", "Number,Name/1001,Val Hare", ["Val Vole"]),
        (
            "Student No,Name/1,Bo Badger/3,Cy Fox",
            "Student No,Name/1,Bo Badger/3,Zed Newt",
            ["Bo Badger", "Cy Fox", "Zed Newt"],
        ),
        ("Name/Val Vole", "Name/V\u00adal Vo\u200dle\u2060", ["Val Vole"]),
        (
            "Name,ID/Bo Badger,1/Val Vole,2",
            "Name,ID/Bo Badger,1/Fi Fox,2/Val Vole,3",
            ["Bo Badger", "Fi Fox", "Val Vole"],
        ),
        (
            "Name,ID/Bo Badger,71/Val Vole,72",
            "Name,ID/Bo Badger,72/Val Vole,95/Fi Fox,71",
            ["Bo Badger", "Fi Fox", "Val Vole"],
        ),
        (
            "Name,Email/Val Vole,home@example.org",
            "Name,Email/Vi Vole,home@example.org/Val Vole,home@example.org",
            ["Val Vole", "Vi Vole"],
        ),
        (
            "Name,ID/Val Vole,2026001/Val Vole,2026002",
            "Name,ID/Val Vole,2026002",
            ["Val Vole (6001)", "Val Vole (6002)"],
        ),
    ],
)
def test_a_second_list_goes_by_identifiers_that_can_be_trusted(desk, first, second, names):
    desk.add_names(first.replace("/", "\n"))
    before = pupils(desk)
    desk.add_names(second.replace("/", "\n"))
    after = pupils(desk)
    assert list(after) == names
    assert all(after.get(name, student) == student for name, student in before.items())


def test_namesakes_that_were_stored_with_plain_numbers_are_told_apart(room, desk):
    def store(kept):
        for name, number in ("Sam Elk", "11"), ("Sam Elk (2)", "12"):
            row = {"name": "Sam Elk", "also_called": "", "name_cells": {"Student": "Elk, Sam"}}
            row["identifiers"] = {"ID": number, "Section": "7A"}
            student = kept.roster.add_pupil(desk.id, name)
            kept.database.change(
                "UPDATE students SET listed = ? WHERE id = ?", json.dumps(row), student
            )

    room.call(store)
    assert [each["told_by"] for each in desk.look("students")["pupils"]] == ["11", "12"]
    desk.add_names(SAMS.format("8B"))
    assert list(pupils(desk)) == ["Sam Elk (11)", "Sam Elk (2)"]


def identifiers(room, desk):
    found = room.call(lambda kept: kept.roster.pupils(desk.id))
    return {pupil.name: dict(pupil.member.identifiers) for pupil in found}


def test_names_that_differ_by_an_accent_keep_their_own_addresses(room, desk):
    desk.add_names("Name\nLê Thúy\nLê Thùy")
    desk.add_names("Name,Email\nLê Thùy,grave@example.org\nLê Thúy,acute@example.org")
    found = {name[:7]: each["Email"][:5] for name, each in identifiers(room, desk).items()}
    assert found == {"Lê Thùy": "grave", "Lê Thúy": "acute"}


def test_a_list_that_numbers_its_rows_replaces_no_id_of_canvas(room, desk):
    desk.add_names(CANVAS + '"Otter, Oda",13,s13,oda,7A')
    desk.add_names("ID,Name\n1,Oda Otter\n2,Bo Badger")
    found = {name: each.get("ID") for name, each in identifiers(room, desk).items()}
    assert found == {"Bo Badger": None, "Oda Otter": "13"}


@pytest.mark.parametrize(
    ("again", "numbers"),
    [
        (
            ["Oda Otter", "Hal Heron", "Val Vole"],
            {"Oda Otter": "1", "Hal Heron": "2", "Val Vole": "3"},
        ),
        (
            ["Val Vole", "Oda Otter", "Hal Heron"],
            {"Oda Otter": "1", "Hal Heron": "2", "Val Vole": ""},
        ),
        (["Oda Otter", "Val Vole"], {"Oda Otter": "1", "Hal Heron": "2", "Val Vole": ""}),
    ],
)
def test_a_list_numbered_from_1_gives_a_newcomer_a_number_unless_they_clash(
    room, desk, again, numbers
):
    for names in ["Oda Otter", "Hal Heron"], again:
        desk.add_names("ID,Name\n" + "\n".join(f"{n},{name}" for n, name in enumerate(names, 1)))
    here = room.call(lambda room: room.roster.pupils(desk.id))
    assert {pupil.name: pupil.member.identifiers.get("ID", "") for pupil in here} == numbers
    assert ("in another way" in json.dumps(desk.scene)) == (not numbers["Val Vole"])
