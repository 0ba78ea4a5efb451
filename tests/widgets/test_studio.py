"""The studio as a widget: undo, keeping, the closed answer, and playing."""

import json
from base64 import b64encode

import pytest

from driving import act, attempt, error, scene
from studio_games import INVENTED
from tableodds import InputError
from tableodds.designs.examples import examples
from tableodds_lessons import Lesson
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_lessons.work.merging import merge
from tableodds_widgets import Studio
from tableodds_widgets.studio.shelf import MOST_DESIGNS, designs_in


def bench(studio):
    return scene(studio)["bench"]


def work_out(studio, is_held=False):
    while wanted := bench(studio)["wanted"]:
        act(studio, "work_out", effort=wanted, is_held=is_held)
    return bench(studio)


def test_the_answer_follows_each_change_and_undo_goes_back():
    studio = Studio(examples()["die"])
    act(studio, "look", tab="Exact answer")
    fair = work_out(studio)["answer"]["fair"][-1]
    assert (fair["price"], fair["prize"]) == (5, 18)
    act(studio, "set_terms", price=fair["price"], prize=fair["prize"])
    assert bench(studio)["answer"] is None  # and never that of the rules as they were
    assert work_out(studio)["answer"]["verdict"].startswith("It is fair")
    assert studio.model.match().score == 0
    act(studio, "undo", back=True)
    assert studio.design == examples()["die"]
    act(studio, "undo", back=False)
    assert studio.design.price == 5


def test_a_refused_change_loses_nothing():
    studio = Studio(examples()["die"])
    attempt(studio, "rename", name=" ")
    assert "needs 1 to 30 letters" in error(studio)
    attempt(
        studio, "fill", rule="r2", blank="conditions.0.right.0.text.number.A number", given="1e9"
    )
    assert "whole number" in error(studio)
    assert studio.design == examples()["die"]


def test_a_deleted_game_comes_back_and_a_file_opens():
    studio = Studio(examples()["bear"])
    file = act(studio, "save")
    act(studio, "open", key="")
    act(studio, "delete", key=scene(studio)["own"][0]["key"])
    with pytest.raises(InputError, match="No game is open"):
        _ = studio.design
    act(studio, "undo", back=True)
    assert studio.design == examples()["bear"]
    act(
        other := Studio(),
        "load",
        file={"name": "a", "base64": b64encode(file["text"].encode()).decode()},
    )
    assert other.design == studio.design
    for _ in range(MOST_DESIGNS):
        attempt(other, "start", example="")
    assert "You can keep 30 games" in error(other)


@pytest.mark.parametrize("by", ["code", "page"])
def test_a_closed_answer_is_nowhere_until_the_student_gives_their_own(by):
    studio = Studio(examples()["die"], closed=by == "code")
    work_out(studio, is_held=by == "page")
    for step in {"do": "play_many"}, {"do": "look", "tab": "Exact answer"}:
        act(studio, **step)
        assert not any(word in json.dumps(scene(studio)) for word in ("5/18", "favours", ">exact<"))
    attempt(studio, "give_answer", text="no idea")
    assert "Give one number" in error(studio)
    act(studio, "give_answer", text="-0.33")
    assert "to two decimal places" in bench(studio)["own_answer"]
    assert "5/18" in bench(studio)["answer"]["figures"]
    act(studio, "set_terms", price=3)
    assert work_out(studio, is_held=by == "page")["answer"] is None


def opened(folder, monkeypatch):
    folder.mkdir(exist_ok=True)
    monkeypatch.chdir(folder)
    Lesson("studio", {}).show(studio := Studio(), keep="designs")
    return studio


def test_a_game_that_is_changed_on_two_devices_is_kept_twice(tmp_path, monkeypatch):
    file = "my-work/studio.json"
    act(opened(tmp_path / "first", monkeypatch), "start", example="die")
    stored, works = (tmp_path / "first" / file).read_bytes(), []
    for price in 7, 8:
        (tmp_path / str(price) / "my-work").mkdir(parents=True)
        (tmp_path / str(price) / file).write_bytes(stored)
        studio = opened(tmp_path / str(price), monkeypatch)
        act(studio, "set_terms", prize=1)
        act(studio, "set_terms", price=price)
        works.append(WORK_FILE.read(tmp_path / str(price) / file))
        assert len(designs_in(works[-1].snapshot("designs"))) == 1
    kept = designs_in(merge(*works).snapshot("designs")).values()
    assert sorted(each.design.price for each in kept) == [7, 8]


def test_two_tabs_build_on_each_others_changes(tmp_path, monkeypatch):
    act(first := opened(tmp_path, monkeypatch), "start", example="die")
    second = opened(tmp_path, monkeypatch)
    act(second, "set_terms", price=9)
    act(first, "set_terms", prize=11)
    assert (first.design.price, first.design.prize) == (9, 11)
    assert (
        len(designs_in(WORK_FILE.read(tmp_path / "my-work/studio.json").snapshot("designs"))) == 1
    )


def test_the_computer_plays_its_best():
    studio = Studio(INVENTED["nim"][0])
    work_out(studio)
    while not (go := bench(studio)["go"])["is_over"]:
        act(studio, "play", moment=go["moment"], move=None if go["opponent"] else "1")
    assert go["status"] == "Player 2 wins!"


def test_a_secret_door_is_not_in_the_scene():
    seen = set()
    for _ in range(12):
        studio = Studio(examples()["door"])
        seen.add(json.dumps(bench(studio)["go"]))
    assert len(seen) == 1
    assert [each["face"] for each in json.loads(*seen)["tabletop"]["luck"]] == [None]


def test_friends_at_one_screen_do_not_see_each_others_hands():
    studio, seen = Studio(INVENTED["rock, paper, scissors"][0]), set()
    for hand in "rock", "paper":
        act(studio, "play_again", has_friends=True)
        act(studio, "play", moment=1, move=hand)
        act(studio, "uncover")
        seen.add(json.dumps(bench(studio)["go"]))
    assert len(seen) == 1
