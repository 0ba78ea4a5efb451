"""Work on a retired edition opens whole, with its marks, and nothing adds to it."""

import json
from pathlib import Path

import pytest

from driving import act, attempt, error, scene, upload
from tableodds import InputError, load_game
from tableodds_lessons import Exercise, Lesson, hand_in_everything, start
from tableodds_lessons.work.file_format import WORK_FILE


def stored_as(name, sample):
    Path("my-work").mkdir(exist_ok=True)
    Path("my-work", name).write_bytes(sample.read_bytes())


def test_it_shows_every_answer_with_its_question_and_mark_and_stays_as_it_is(samples):
    sample = samples / "class-v1/hand-ins/04-what-is-guff-worth-Otter.json"
    stored_as("guff.json", sample)
    lesson = start("guff")
    (work,) = scene(form := lesson.hand_in())["earlier"]
    assert (work["edition"], work["names"], scene(form)["names"]) == (1, "Otter", "")
    assert [(each["given"], each["mark"]) for each in work["answers"]] == [
        (["5"], ""),
        (["3/4"], "✓ Right at once"),
        (["20/16", "13/16"], "✓ Right"),
        (["11/20"], "✓ Right"),
        (["1/2"], "Not right"),
        (["16", "13"], "Right after the solution"),
        (["7/10"], "✓ Right at once"),
    ]
    assert work["answers"][0]["question"].startswith("You need a pot, and Guff will do instead.")
    assert work["answers"][-1]["reason"] == "=I counted"
    act(form, "download", names="Heron")
    file = act(form, "download_earlier", edition=1, names="Heron")
    assert WORK_FILE.parse(file["text"].encode(), "It") == WORK_FILE.read(sample)
    assert Path("my-work/guff.json").read_bytes() == sample.read_bytes()


def test_a_hand_in_that_is_opened_brings_its_games_and_tallies(samples):
    form, sample = start("one_flip").hand_in(), samples / "hand-in-v2.json"
    assert scene(form)["earlier"] == []
    act(form, "open", file=upload("mine.json", sample.read_bytes()))
    (work,) = scene(form)["earlier"]
    assert (work["results"], len(work["tallies"])) == (["13 turns"], 1)
    Path("game.json").write_text(act(form, "save_earlier_game", edition=1, board=0)["text"])
    assert len(load_game("game.json").history) == work["boards"][0] > 0
    assert json.loads(Path("my-work/one_flip.json").read_text())["names"] == ["Otters"]


@pytest.mark.parametrize(("edition", "board"), [(0, 0), (2, 0), (1, 99)])
def test_what_is_not_there_is_refused(samples, edition, board):
    stored_as("one_flip.json", samples / "hand-in-v2.json")
    form = start("one_flip").hand_in()
    assert attempt(form, "save_earlier_game", edition=edition, board=board) is None
    assert "must be" in error(form)


def test_a_teachers_own_shows_without_marks_and_a_damaged_one_says_so():
    asked = {"sum": Exercise(question="1 + 1?", answer=2)}
    Lesson("sums", asked).check("sum", 2)
    (work,) = scene(Lesson("sums", asked, edition=2).hand_in())["earlier"]
    assert [(a["question"], a["given"], a["mark"]) for a in work["answers"]] == [("sum", ["2"], "")]
    Path("my-work/sums.json").write_text("{")
    (work,) = scene(Lesson("sums", asked, edition=2).hand_in())["earlier"]
    assert "sums.json is damaged" in work["problem"]


def test_starting_afresh_puts_it_aside_and_a_zip_of_everything_brings_both_editions(samples):
    stored_as("one_flip.json", samples / "hand-in-v2.json")
    (lesson := start("one_flip")).check("no help", "3/8")
    packed = act(hand_in_everything(), "download", names="Otters")["text"]
    act(form := lesson.hand_in(), "start_afresh")
    assert scene(form)["earlier"] == []
    (file,) = (file for file, about in scene(form)["put_aside"] if about.startswith("Otters"))
    act(form, "bring_back", file=file)
    assert [work["names"] for work in scene(form)["earlier"]] == ["Otters"]
    act(form, "start_afresh")
    act(form, "open", file={"name": "all.zip", "base64": packed})
    assert (len(scene(form)["earlier"]), scene(form)["is_begun"]) == (1, True)


def test_a_notebook_that_asks_a_retired_question_is_told_what_to_do():
    with pytest.raises(InputError, match="retired. Press Fresh copy"):
        start("one_flip").ask("count")
    with pytest.raises(InputError, match="not an exercise"):
        start("one_flip").ask("no such")
