"""The desk's Library, and its demonstration class."""

import re
from collections import Counter
from urllib.parse import urljoin

import pytest

from course_plans import LESSONS
from live_room import RefusedError, new_token
from tableodds_classroom.room.demonstration.cast import LEARNERS


def links_in(room, path, base):
    status, page = room.get(path)
    assert status == 200, path
    found = re.findall(r'href="(?!data:|#)([^"?#]+)', page.decode())
    return {urljoin(base, each) for each in found}


def test_every_link_of_the_library_leads_somewhere_and_only_for_the_teacher(room):
    links = links_in(room, "teach/library/shelves", "teach/")
    papers = {each for each in links if each.startswith("teach/library/")}
    assert sum("/notes/" in each for each in papers) == len(LESSONS)
    assert {f"{number}/" for number in range(1, len(LESSONS) + 1)} <= links
    further = {link for each in papers for link in links_in(room, each, each)}
    for path in (each for each in further - papers if each.startswith("teach/library/")):
        assert room.get(path)[0] == 200, path
    assert {room.get(each, secret="no")[0] for each in [*papers, "teach/library/shelves"]} == {403}
    assert room.get("teach/library/notes/../../../room.sqlite")[0] == 404


def test_the_demonstration_class_fills_every_tab_and_stays_apart(room, desk):
    real = desk.id
    card = desk.do("demonstrate")["card"]
    desk.until(lambda: (now := desk.scene["open"])["live"] and not now["waiting"])
    live = desk.look("lesson")["live"]
    assert card["is_simulated"]
    assert len(live["rows"]) == len(LEARNERS)
    assert len({tuple(row["states"]) for row in live["rows"]}) > len(LEARNERS) / 2
    assert all(not any(row["states"][row["step"] + 1 :]) for row in live["rows"])
    assert any(row["stuck"] for row in live["rows"])
    assert live["ideas"]
    guesses = Counter(each["text"] for each in desk.look("results")["exhibits"]["given"])
    assert len(guesses) > len(LEARNERS) / 2
    assert desk.look("tables")["tables"]

    desk.do("bring", step=1)
    assert {row["step"] for row in desk.look("lesson")["live"]["rows"]} == {1}
    with pytest.raises(RefusedError, match="never pooled"):
        desk.do("pool", class_id=real, on=True)
    with pytest.raises(RefusedError, match="No class has that code"):
        room.door().ask("join", code=card["code"], name="Otter", token=new_token())
    desk.do("look", class_id=real, tab="lesson", exhibit="")
    assert desk.do("pool", class_id=card["id"], on=True)["pace"]["pooled"] == []


def test_a_lesson_with_python_is_simulated_also_after_a_restore(room, desk):
    def simulated():
        desk.do("demonstrate")
        desk.teach("7")
        desk.until(lambda: not desk.scene["open"]["waiting"].endswith("…"))
        assert desk.scene["open"]["waiting"] == ""
        first = desk.look("lesson")["live"]["rows"][0]["id"]
        return str(desk.do("look_at", student=first)["live"]["answers"])

    assert room.get("teach/backup")[0] == 200
    assert "def turns_to_hut" in simulated()
    desk.do("look", class_id=0, tab="lesson", exhibit="")
    desk.do("restore_backup", name=desk.scene["backups"]["rows"][0]["name"])
    assert "def turns_to_hut" in simulated()
