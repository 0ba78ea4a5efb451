"""What the teacher sees of a class, and does with it."""

import itertools
import json
import re
import time
from fractions import Fraction

import pytest
from hypothesis import given
from hypothesis import strategies as st

from course_plans import LESSONS
from live_room import ClosedError, Line, RefusedError, answered, blank, new_token, room_in, upload
from tableodds import Tally, stone_age
from tableodds.cli import main
from tableodds.display.numbers import percent_text
from tableodds.games.result import Result, scored
from tableodds_classroom.room import charts, limits
from tableodds_classroom.room.contributions import results_of
from tableodds_classroom.room.offer import Offer
from tableodds_classroom.site import building
from tableodds_lessons import start
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.course.library import Library
from tableodds_lessons.experiments import goods_deck
from tableodds_lessons.importing import companions
from tableodds_lessons.importing.set_up import lessons_in
from tableodds_lessons.plans.activities import Experiment, Guess
from tableodds_lessons.questions.exercise import answer_kind
from tableodds_lessons.steps.lesson import open_work_of
from tableodds_lessons.work.file_format import WORK_FILE
from tableodds_widgets import CardFlips


def turns(count, **more):
    return Result("turns", count, **more)


def with_games(*results):
    work = blank("hut")
    for number, result in enumerate(results):
        work = work.with_game(f"{work.id}{number}-end", "game", result, int(work.id, 16) + number)
    return work


def tally_of(room, desk, key, folder):
    path = folder / "class-results.csv"
    path.write_bytes(room.get(f"teach/download?class={desk.id}&what={key.replace(' ', '+')}")[1])
    return Tally.read(path)


def test_the_dashboard_shows_steps_who_is_stuck_and_the_commonest_wrong_ideas(room, desk):
    answers = {"Otter": ["8"], "Heron": ["7", "10", "8"], "Badger": ["7"], "Vole": ["8", "16"]}
    desk.teach("3")
    for name, tries in answers.items():
        student, work = room.join(desk.code, name, page="3"), blank("two_moves")
        student.ask("at", step=step_id("two_moves", "How many paths?"), done=["Move him twice"])
        for each in tries:
            work = student.send_work(answered(work, "pairs", each))
    live = desk.look("lesson")["live"]
    rows = {row["name"]: row for row in live["rows"]}
    assert {row["step"] for row in rows.values()} == {4}
    assert rows["Vole"]["states"][:5] == ["", "done", "", "", "later"]
    assert {n: row["stuck"] for n, row in rows.items() if row["stuck"]} == {
        "Heron": "3 tries at question 2"
    }
    replies = questions_of("two_moves").exercise("pairs", 0).wrong
    assert [(i["answer"], i["reply"], i["names"], i["past"]) for i in live["ideas"]] == [
        ("8", replies[8], ["Heron", "Otter"], 1),
        ("7", replies[7], ["Badger"], 1),
    ]
    assert len(live["ideas"][0]["asks"]) == 2


def test_a_long_silence_is_being_stuck_but_not_during_a_pause(room, desk, monkeypatch):
    desk.teach("3")
    room.join(desk.code, "Otter", page="3").ask("at", step="Grow a tree", done=[])
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 310)
    assert desk.look("lesson")["live"]["rows"][0]["stuck"] == "nothing for 5 minutes"
    desk.do("pause", on=True)
    monkeypatch.setattr(time, "time", lambda: now + 1000)
    assert desk.look("lesson")["live"]["rows"][0]["stuck"] == ""


def step_id(lesson, title):
    return next(step.id for step in LESSONS[lesson].steps if step.title == title)


def test_pacing_reaches_one_class_and_lapses_before_homework(room, desk, monkeypatch):
    other = room.new_class("7C")
    otter, heron = room.join(desk.code, "Otter", page="3"), room.join(other.code, "Otter", page="3")
    desk.teach("3")
    desk.do("hold", step=1)
    desk.do("bring", step=4)
    desk.do("pause", on=True)
    otter.until(lambda: otter.status["pacing"]["is_paused"])
    assert [otter.status["pacing"][key] for key in ("lesson", "step", "limit")] == ["3", 4, 4]
    heron.ask("ping")
    assert not heron.status["pacing"]["is_paused"]
    now = time.time()
    monkeypatch.setattr(time, "time", lambda: now + 3 * 3600)
    pacing = room.device(otter.token).status["pacing"]
    assert (pacing["lesson"], pacing["limit"], pacing["is_paused"]) == ("3", None, False)


def test_games_are_pooled_once_each_and_helped_ones_stay_apart(room, desk, tmp_path):
    work = with_games(
        turns(4), turns(7, helped=True), Result("stuck"), turns(31), turns(3, other_rules=True)
    )
    first = next(iter(work.games))
    work = work.with_game(first.replace("end", "other"), "game", turns(5), None)  # by undoing
    work = work.with_game("again-end", "game", turns(3), int(work.games[first].seed))
    room.join(desk.code, "Otter", "Heron").send_work(work)
    room.join(desk.code, "Copycat").send_work(work)
    other = room.new_class("7C")
    room.join(other.code, "Vole").send_work(with_games(turns(4), turns(9)))
    key = desk.teach("7")["steps"][1]["exhibit"]
    shown = desk.look("results", key)["exhibits"]
    assert "helped (1), other rules (1), same deal (1)" in shown["html"]
    assert percent_text(stone_age.hut_wait(stone_age.Rules(players=1)).exactly(4)) in shown["html"]
    assert tally_of(room, desk, key, tmp_path) == Tally([4, "never", "later"])
    (bad,) = (each["item"] for each in shown["given"] if each["text"] == "31 turns")
    desk.do("choose", items=[bad], on=False)
    assert "Vole" not in json.dumps(desk.do("pool", class_id=other.id, on=True))
    assert tally_of(room, desk, key, tmp_path) == Tally([4, "never", 4, 9])


def test_a_models_scores_and_winners_are_pooled(room, desk, tmp_path):
    work = blank("when_to_stop", edition=1)
    ends = {
        "game": [scored(0), scored(23), Result("score", score="9", helped=True)],
        "race": [
            Result("winners", winners=[1]),
            Result("winners", winners=[0, 1]),
            Result("unknown", old_words="won by rude"),
        ],
    }
    for board, results in ends.items():
        for result in results:
            work = work.with_game(str(result), board, result, None)
    room.join(desk.code, "Otter").send_work(work)
    steps = desk.teach("14")["steps"]
    assert tally_of(room, desk, steps[1]["exhibit"], tmp_path) == Tally([0, 23])
    assert tally_of(room, desk, steps[8]["exhibit"], tmp_path) == Tally(["Player 2", "a tie"])


def test_scores_that_are_fractions_are_pooled(room, desk, tmp_path):
    work = blank("when_to_stop", edition=1)
    for number, result in enumerate(["1/2", "1/2", "-7/3", "2", "0.25", "1e999999999", "1/0"]):
        work = work.with_game(f"{number}-end", "game", Result("score", score=result), None)
    room.join(desk.code, "Otter").send_work(work)
    key = desk.teach("14")["steps"][1]["exhibit"]
    assert "5 results" in desk.look("results", key)["exhibits"]["html"]
    half, quarter = Fraction(1, 2), Fraction(1, 4)
    assert tally_of(room, desk, key, tmp_path) == Tally([half, half, Fraction(-7, 3), 2, quarter])


@given(st.fractions(-(10**30), 10**30) | st.floats(-1e30, 1e30).filter(lambda x: abs(x) > 1e-30))
def test_any_score_that_a_game_tells_is_pooled(score):
    work = blank().with_game("end", "game", scored(score), None)
    (result,) = results_of(work, Experiment("turns", "game", "", {}, ""))
    assert result.value == pytest.approx(score, rel=1e-5)


def test_other_classes_are_read_between_answers_and_all_arrive(room, desk, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "SLICE", 1e-9)
    key, otter = desk.teach("7")["steps"][1]["exhibit"], room.join(desk.code, "Otter")
    others = [room.new_class(f"Class {number}") for number in range(3)]
    for other, name in itertools.product(others, ["Vole", "Heron"]):
        room.join(other.code, name).send_work(with_games(turns(4)))
    otter.send_work(with_games(turns(9)))
    desk.look("results", key)
    for other in others:
        shown = desk.do("pool", class_id=other.id, on=True)["exhibits"]["html"]
        assert "other classes are being added" in shown
    desk.until(lambda: "7 results" in desk.scene["open"]["exhibits"]["html"])
    room.join(others[0].code, "Newt").send_work(with_games(turns(5)))
    assert tally_of(room, desk, key, tmp_path) == Tally([4] * 6 + [9, 5])


def test_flips_on_a_real_widget_are_grouped_as_the_lesson_asks(room, desk, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    lesson = start("thousand_flips", edition=2)
    flips, hits = CardFlips(goods_deck(), ["berry", "fish", "pot", "dog"]), []
    lesson.show(flips)
    for _ in range(19):
        flips._widget.act({"do": "flip", "place": 0})
        hits.append(flips._widget.card(0) in ("berry", "fish", "pot", "dog"))
    room.join(desk.code, "Otter").send_work(open_work_of(lesson).work)
    key = desk.teach("2")["steps"][1]["exhibit"]
    assert tally_of(room, desk, key, tmp_path) == Tally([sum(hits[:8]), sum(hits[8:16])])


def test_the_class_sees_no_name_no_unchosen_word_and_no_truth_before_it_is_revealed(room, desk):
    otter, work = room.join(desk.code, "Zorilla", page="7"), blank("hut")
    work = answered(
        answered(work, "prediction", "9", "nine cards"), "exit ticket", "3", "kind words"
    )
    otter.send_work(work)
    room.join(desk.code, "Heron").send_work(answered(blank("hut"), "prediction", "rude", "rude"))
    steps, projector = desk.teach("7")["steps"], room.screen("projector", desk.id)
    desk.do("project", key=steps[10]["exhibit"])
    assert "1 guess" in projector.until(lambda: projector.scene["exhibit"])
    chosen = [
        each["item"]
        for step in (10, 11)
        for each in desk.look("results", steps[step]["exhibit"])["exhibits"]["given"]
        if each["who"] == "Zorilla"
    ]
    desk.do("choose", items=chosen, on=True)
    projector.until(lambda: "nine cards" in projector.scene["exhibit"])
    assert "the mean is" not in "".join(projector.heard + otter.heard)
    desk.do("reveal", step=10, on=True)
    projector.until(lambda: "the mean is" in projector.scene["exhibit"])
    otter.until(lambda: "the mean is" in str(otter.status["pacing"]["revealed"]))
    assert not re.search("Zorilla|Heron|rude", "".join(projector.heard))
    otter.send_work(answered(work, "exit ticket", "3", "rude words"))  # after it was chosen
    assert "words" not in desk.look("results", steps[11]["exhibit"])["exhibits"]["html"]


@given(st.lists(st.floats(allow_nan=False) | st.integers(0, 100).map(float), max_size=40))
def test_any_guesses_make_a_chart_of_a_few_bars_that_holds_them_all(numbers):
    html = charts.guesses_chart(Guess("", [], False, ""), numbers, False)
    shares = [*map(float, re.findall(r">([\d.]+)%</td>", html))]
    assert len(shares) <= 14
    assert sum(shares) == pytest.approx(100 * any(abs(n) < 1e100 for n in numbers), abs=2)


def test_renaming_merging_and_removing(room, desk):
    typed = room.join(desk.code, "oda")
    typed.send_work(answered(blank(), "prediction", "5"))
    desk.add_names("Name,ID\nOda Otter,S1\nSam Stoat,S2\nSam Stoat,S3")
    with pytest.raises(RefusedError, match="merge the two"):
        desk.do("rename", student=desk.student("oda")["id"], name="otter oda")
    desk.do("merge", student=desk.student("oda")["id"], into=desk.student("Oda Otter")["id"])
    desk.do("rename", student=desk.student("Sam Stoat (S3)")["id"], name="Sammy Stoat")
    desk.add_names("Name,ID\nOda Otter,S1\nSam Stoat,S2\nSam Stoat,S3")
    rows = {row["name"]: row["tries"] for row in desk.teach("1")["rows"]}
    assert rows == {"Oda Otter": 1, "Sam Stoat (S2)": 0, "Sammy Stoat": 0}
    again = room.device(typed.token)
    assert [(p["name"], p["code"]) for p in again.status["people"]] == [
        ("Oda Otter", typed.status["people"][0]["code"])
    ]
    desk.add_names("Oda Otter\nNew Newt")
    assert b"Oda Otter,S1" in room.get(f"teach/download?class={desk.id}&what=csv")[1]
    desk.do("remove", student=desk.student("Oda Otter")["id"])
    with pytest.raises(ClosedError, match="4401"):
        again.until(lambda: False)
    assert room.call(lambda r: r.database.run("SELECT * FROM pieces")) == []


def test_a_closed_class_takes_back_only_its_own(room, desk):
    personal = room.join(desk.code, "Otter").status["people"][0]["code"]
    desk.add_names("Hal Heron")
    desk.do("set_open", is_open=False)
    with pytest.raises(RefusedError, match="closed"):
        room.join(desk.code, "Stranger")
    assert (
        room.door().ask("join", code=desk.code, name="Hal Heron", token=new_token())["state"]
        == "prove"
    )
    assert room.join(desk.code, "Otter", personal=personal).status["school_class"] == "7B"


def test_the_end_of_a_lesson_signs_out_shared_devices_and_a_new_code_all(room, desk):
    shared, own = room.join(desk.code, "Otter"), room.join(desk.code, "Heron", is_own=True)
    work = shared.send_work(answered(blank(), "prediction", "5", "before the drop"))
    desk.do("end_lesson")
    late = Line(f"{room.address}student-socket", subprotocols=["tableodds-1", shared.token])
    assert late.ask("hello", page="1", paths=["my-work/one_flip.edition-2.json"])["is_ended"]
    rest = answered(blank(id=work.id), "exit ticket", "1/2")
    late.ask("work", text=WORK_FILE.to_bytes(rest).decode(), is_whole=True)
    assert "before the drop" not in "".join(late.heard)
    assert [row["tries"] for row in desk.teach("1")["rows"]] == [0, 2]
    with pytest.raises(ClosedError, match="4401"):
        late.ask("leave")
    with pytest.raises(ClosedError, match="4401"):
        room.device(shared.token)
    personal = room.device(own.token).status["people"][0]["code"]
    desk.do("lock_out", student=desk.student("Heron")["id"])
    with pytest.raises(ClosedError, match="4401"):
        room.device(own.token)
    assert desk.student("Heron")["code"] != personal


def test_a_hand_in_goes_to_its_student_or_is_named(room, desk):
    desk.add_names("Oda Otter\nOla Otter")
    works = [answered(blank(), "chance", "1").with_names([n]) for n in ("Oda", "Otter", "Vole")]
    files = [upload(f"{n}.json", WORK_FILE.to_bytes(work)) for n, work in enumerate(works)]
    desk.do("add_hand_ins", files=[*files, upload("essay.txt", b"words")], is_first=True)
    assert [line.split()[0] for line in desk.scene["news"]] == [
        "Added",
        "essay.txt",
        "1.json",
        "2.json",
    ]
    assert [row["tries"] for row in desk.teach("1")["rows"]] == [1, 0]


def test_a_teachers_own_lesson_is_followed_too(tmp_path):
    path = tmp_path / "socks.ipynb"
    assert main(["new-lesson", str(path)]) == 0
    (own,) = lessons_in([path])
    name, edition, asked = own.lesson, own.edition, own.questions
    lessons = building.listed_lessons(companions.added([path]), ["socks"])
    course = Offer(lessons, Library([own]), tmp_path)
    with room_in(tmp_path, course) as room:
        desk, work, question = (
            room.new_class(),
            blank(name, edition=edition),
            next(iter(asked.exercises)),
        )
        key = answer_kind(asked.exercise(question, work.seed)).key
        room.join(desk.code, "Otter").send_work(answered(work, question, key))
        assert "first" in desk.teach("socks")["rows"][0]["states"]


def test_students_see_what_a_pooled_class_adds_later(room, desk):
    other, otter = room.new_class("7C"), room.join(desk.code, "Otter", page="7")
    desk.teach("7")
    otter.send_work(with_games(turns(4), turns(5)))
    desk.do("pool", class_id=other.id, on=True)
    desk.do("reveal", step=1, on=True)
    otter.until(lambda: "2 results" in otter.status["pacing"]["revealed"].get("1", ""))
    room.join(other.code, "Vole").send_work(with_games(turns(6)))
    otter.until(lambda: "3 results" in otter.status["pacing"]["revealed"]["1"])


def test_one_who_has_been_right_holds_no_wrong_idea(room, desk):
    asked = questions_of("one_flip")
    name = next(n for n in asked.exercises if answer_kind(asked.exercise(n, 0)).entry == "number")
    exercise = asked.exercise(name, 0)
    for student, first in ("Otter", answer_kind(exercise).key), ("Heron", "97"):
        work = blank(seed=0)
        for answer in first, "98", str(next(iter(exercise.wrong))):
            work = answered(work, name, answer)
        room.join(desk.code, student, page="1").send_work(work)
    live = desk.teach("1")
    (idea,) = live["ideas"]
    states = {row["name"]: row["states"][idea["step"]] for row in live["rows"]}
    assert (idea["names"], states) == (["Heron"], {"Otter": "first", "Heron": "wrong"})
