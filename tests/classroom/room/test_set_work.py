"""Homework and tests, as the room asks and marks them."""

from fractions import Fraction

import pytest

from live_room import RefusedError, new_token, process_in
from setting_work import (
    CHOICE,
    COUNTING,
    TOTALS,
    TREE,
    TWO_WAY,
    USUAL,
    Paper,
    in_minutes,
    set_quiz,
    set_work,
    sitter,
    view,
)
from tableodds_classroom.room.set_work import times

DUE, SAME, COLD = "Higher: a hit is due.", "The same as ever.", "Lower: today is unlucky."
WRONG = "1/97", "2/97", "3/97"


def cards(device):
    return device.ask("tasks")["tasks"]


def test_work_is_for_its_students_from_its_opening_in_the_teachers_zone(room, desk, wait):
    otter, vole = (room.join(desk.code, name) for name in ("Otter", "Vole"))
    chosen = [desk.student("Otter")["id"]]
    work = set_work(
        desk, "homework", "1", students=chosen, opens=in_minutes(60), due="2099-07-01T16:00"
    )
    ((card,), others) = cards(otter), cards(vole)
    assert (card["link"], card["due"], others) == ("", "Wed 1 Jul, 16:00", [])
    due = room.call(lambda room: room.ledger.task(desk.id, work).work.due)
    assert times.as_typed(due, "UTC") == "2099-07-01T20:00"
    assert Paper(otter, work).scene["posed"] is None
    with pytest.raises(RefusedError, match="not set for you"):
        Paper(vole, work)
    wait(60)
    assert len(Paper(otter, work).scene["signs"]) == 6
    with pytest.raises(RefusedError, match="done alone"):
        Paper(room.join(desk.code, "Hare", "Mole"), work)


@pytest.mark.parametrize(
    ("terms", "why"),
    [
        ({"title": " "}, "a title"),
        ({"due": "2021-01-01T10:00"}, "has passed"),
        ({"opens": "2099-01-02T10:00", "due": "2099-01-01T10:00"}, "before it opens"),
        ({"due": "2099-03-08T02:30"}, "clocks skip"),
        ({"due": "Friday"}, "whole date"),
        ({"zone": "../Mars"}, "time zone"),
        ({"students": []}, "at least one student"),
        ({"students": [99]}, "no longer in this class"),
        ({"tries": 0}, "tries"),
    ],
)
def test_faulty_terms_are_named(desk, terms, why):
    with pytest.raises(RefusedError, match=why):
        set_work(desk, "homework", "1", **terms)
    assert view(desk)["rows"] == []


def test_homework_has_its_tries_its_replies_and_fresh_numbers(room, desk):
    work = set_quiz(desk, COUNTING, is_timed=False)
    paper = Paper(room.join(desk.code, "Otter"), work)
    first, right = paper.posed["question"], paper.right
    assert not paper.take("solution")["tries"]["replies"]  # not before a try
    assert paper.take("check", "a lot")["tries"]["left"] == "3 tries left."
    for _ in range(2):  # as after a reply that was lost
        tries = paper.take("check", "1/3")["tries"]
    assert (tries["left"], "Count cards" in tries["replies"][0]["text"]) == ("2 tries left.", True)
    assert str(right) in paper.take("solution")["tries"]["replies"][-1]["text"]
    paper.take("check", right)
    assert paper.take("fresh")["signs"] == [""]
    assert (paper.posed["question"], paper.right) != (first, right)
    paper.take("check", right, version=1)
    assert paper.take("check", paper.right)["signs"] == ["right"]
    assert sitter(desk, work, "Otter")["mark"] == "1"

    paper = Paper(room.join(desk.code, "Vole"), work)
    for given in *WRONG, paper.right:
        paper.take("check", given)
    assert paper.scene["tries"]["replies"][0]["text"] == "Yes!"
    assert sitter(desk, work, "Vole")["mark"] == "0"


def test_clicking_through_choices_earns_no_full_mark(room, desk):
    work = set_quiz(desk, CHOICE, is_timed=False, tries=10)
    for name, clicks in {"A": [SAME], "B": [DUE, SAME], "C": [DUE, COLD, SAME]}.items():
        paper = Paper(room.join(desk.code, name), work)
        for choice in clicks:
            paper.take("check", choice)
            assert not paper.scene["tries"]["has_solution"]  # which is the same for everybody
    assert [each["mark"] for each in view(desk, work)["task"]["sitters"]] == ["1", "0.5", "0"]


@pytest.mark.parametrize(
    ("late", "state", "mark"), [(0, "late", "1"), (25, "late", "0.75"), (None, "missing", "")]
)
def test_late_homework_follows_its_rule_until_the_student_is_given_longer(
    room, desk, wait, late, state, mark
):
    work = set_quiz(desk, COUNTING, is_timed=False, due=in_minutes(30), late=late)
    paper = Paper(room.join(desk.code, "Otter"), work)
    wait(31)
    paper.take("check", paper.right)
    row = sitter(desk, work, "Otter")
    assert (row["state"].split(",")[0], row["mark"]) == (state, mark)
    desk.do("give_due", work=work, student=row["id"], due=in_minutes(30))
    paper.take("check", paper.right)
    assert sitter(desk, work, "Otter")["mark"] == "1"


def test_no_key_solution_mark_or_seed_is_sent_before_the_release(room, desk):
    work = set_quiz(desk, COUNTING, CHOICE, TREE, TOTALS, TWO_WAY, asks_why=True)
    devices = [room.join(desk.code, name) for name in ("Otter", "Vole")]
    papers = [Paper(device, work) for device in devices]
    for paper in papers:
        paper.take("start")
    otter, vole = papers
    # A right answer and a wrong one get replies that differ in nothing but the time.
    replies = otter.take("save", otter.right), vole.take("save", WRONG[0])
    timeless = [
        {k: v for k, v in r.items() if k not in ("now", "time_left", "holds_for")} for r in replies
    ]
    assert timeless[0] == timeless[1]
    for place in range(5):
        vole.take("look", place=place)
        for step in "hint", "check", "solution", "fresh":
            vole.take(step, WRONG[0])
    vole.take("finish")
    student = desk.student("Vole")["id"]
    desk.do("comment", work=work, student=student, place=0, text="Count again")
    vole.take("look", place=0)
    cards(vole.device)

    def secrets(room):
        task = room.ledger.task(desk.id, work)
        facts = room.ledger.sitting(task, student).facts
        return task.seed, [room.ledger.asked(each) for each in facts if each.kind == "asked"]

    seed, asked = room.call(secrets)
    hidden = [seed, "Count again", "Your mark", *(hint for each in asked for hint in each.hints)]
    hidden += [each.solution.split(":")[0][:30] for each in asked]
    hidden += [box.shown for box in asked[2].boxes if "/" in box.shown] + [asked[0].key.split()[0]]
    heard = "".join(vole.device.heard).replace(WRONG[0], "")
    assert [each for each in hidden if each in heard] == []
    assert all(each.question in heard for each in asked[:1])

    desk.do("release", work=work, on=True)
    assert otter.take("look")["review"] is None  # who is still sitting it
    review = vole.take("look")["review"]
    assert (review["solution"], review["comment"]) == (asked[0].solution, "Count again")
    assert seed not in "".join(vole.device.heard + desk.heard)
    with pytest.raises(RefusedError, match="has seen the solutions"):
        desk.do("reopen", work=work, student=student, minutes=5)


def test_students_get_numbers_of_their_own(room, desk):
    work = set_work(desk, "test", "first-chances")
    papers = [Paper(device, work) for device in [room.join(desk.code, name) for name in "ABCD"]]
    assert len({paper.take("start")["posed"]["question"] for paper in papers}) > 2
    assert view(desk, work)["task"]["out_of"] == 20


def test_the_rooms_clock_has_extra_time_pauses_and_reopening(room, desk, wait):
    work = set_quiz(desk, COUNTING)
    otter, vole, hare = (Paper(room.join(desk.code, n), work) for n in ("Otter", "Vole", "Hare"))
    desk.do("give_time", work=work, student=desk.student("Vole")["id"], minutes=5)
    assert [paper.take("start")["time_left"] for paper in (otter, vole)] == [600_000, 900_000]
    wait(4)
    desk.do("pause_test", work=work, on=True)
    wait(60)
    assert (otter.take("start")["posed"], otter.scene["time_left"]) == (None, 360_000)
    assert sitter(desk, work, "Otter")["state"] == "paused, 6 min left"
    desk.do("pause_test", work=work, on=False)
    otter.take("save", WRONG[0])
    wait(6.1)
    for paper in otter, vole:
        paper.take("save", paper.right, typed_at=times.now() - 60_000)
    assert [otter.take("start")["stage"], vole.scene["stage"]] == ["over", "open"]
    row = sitter(desk, work, "Otter")
    assert (row["mark"], sitter(desk, work, "Vole")["mark"]) == ("0", "1")
    (answer,) = view(desk, work, "student", row["id"])["task"]["script"]["answers"]
    assert answer["notes"][0].endswith(f"is not counted: {otter.right}")
    desk.do("reopen", work=work, student=row["id"], minutes=2)
    assert otter.take("look")["time_left"] == 120_000
    assert otter.posed["given"] == [str(otter.right)]
    assert "after the end" not in sitter(desk, work, "Otter")["state"]
    otter.take("finish")
    desk.do("give_time", work=work, student=0, minutes=30)
    assert (otter.take("look")["stage"], sitter(desk, work, "Otter")["mark"]) == ("over", "1")
    assert hare.take("start")["time_left"] == 600_000


def test_a_second_device_and_a_kill_lose_no_answer_and_gain_no_time(tmp_path):
    with process_in(tmp_path / "room") as (server, room):
        work = set_quiz(desk := room.new_class(), COUNTING)
        first = Paper(room.join(desk.code, "Otter"), work)
        began = first.take("start")
        personal = first.device.status["people"][0]["code"]
        second = Paper(room.join(desk.code, "Otter", personal=personal), work)
        second.take("save", second.right, reason="unasked")
        first.take("save", WRONG[0], typed_at=began["now"] - 1)  # it was typed first, and cut off
        server.kill()
    with process_in(tmp_path / "room") as (_, room):
        again = Paper(room.device(first.device.token), work).take("start")
        assert again["posed"] == began["posed"] | {"given": [str(first.right)]}
        assert again["now"] + again["time_left"] == began["now"] + began["time_left"]


def test_while_a_test_is_sat_all_else_is_closed(room, desk):
    work, homework = set_quiz(desk, COUNTING), set_work(desk, "homework", "1")
    otter = room.join(desk.code, "Otter", page="play")
    paper = Paper(room.device(otter.token, "set-work"), work)
    paper.take("start")
    assert otter.until(lambda: otter.status["test"]) == work
    with pytest.raises(RefusedError, match="Games are closed"):
        otter.ask("act", name="lobby", message={})
    with pytest.raises(RefusedError, match="Finish your test"):
        Paper(otter, homework)
    assert (
        room.door().ask("join", code=desk.code, name="Alias", token=new_token())["state"]
        == "waiting"
    )
    desk.do("end_lesson")  # which signs out the shared devices of all others
    paper.take("finish")
    otter.until(lambda: not otter.status["test"])


def test_reasons_are_marked_without_names_and_every_change_is_on_record(room, desk):
    work = set_quiz(desk, COUNTING, asks_why=True)
    papers = {name: Paper(room.join(desk.code, name), work) for name in ("Otter", "Vole", "Hare")}
    papers["Otter"].sit(reason="I counted")
    papers["Vole"].sit("1/3", reason="Three kinds")
    papers["Hare"].sit("2/6")
    assert view(desk)["rows"][0]["to_mark"] == 2
    task = view(desk, work, "mark", 0)["task"]
    assert not any(name in str(task) for name in papers)
    for _ in range(2):
        reading = task["reading"]
        reason = reading["posed"]["reason"]
        given = {"mark": "1" if "counted" in reason else "1/2", "text": "Say more"}
        task = desk.do(
            "mark_reason", work=work, student=reading["student"], place=0, reason=reason, **given
        )["work"]["task"]
    assert (task["reading"]["marked"], task["reading"]["comments"]) == ([True, True], ["Say more"])

    def marks():
        return [each["own_mark"] or each["mark"] for each in view(desk, work)["task"]["sitters"]]

    assert marks() == ["0", "2", "0.5"]
    (result,) = view(desk, work, "questions")["task"]["questions"]
    (idea,) = result["wrong"]
    assert (result["counts"], result["mean"], idea["students"]) == ([1, 0, 2, 0], "42%", 2)
    desk.do("accept", work=work, place=0, idea=idea["idea"], answer="1/3", on=True)
    assert marks() == ["1", "2", "1.5"]
    hare = desk.student("Hare")["id"]
    with pytest.raises(RefusedError, match="from 0 to 2"):
        desk.do("override", work=work, student=hare, place=-1, mark="3")
    for place, mark, total in (0, "0,25", "0.25"), (-1, "75%", "1.5"), (-1, "", "0.25"):
        desk.do("override", work=work, student=hare, place=place, mark=mark)
        assert marks()[0] == total
    desk.do("change_work", work=work, terms=USUAL | {"weight": 4})
    assert [row["what"] for row in view(desk, work, "record")["task"]["changes"]][:5] == [
        "Weight: from 1 to 4.",
        "Back to the room's mark",
        "Mark changed from 0.25 to 1.5",
        "Mark changed from 1 to 0.25",
        "Accepted: 1/3",
    ]


def test_a_picture_earns_a_share_for_each_part(room, desk):
    work = set_quiz(desk, TREE)
    paper = Paper(room.join(desk.code, "Otter"), work)
    a, b = (
        int(word) for word in paper.take("start")["posed"]["question"].split() if word.isdigit()
    )
    n, m = a + b, a + b - 1
    first = [Fraction(a, n), Fraction(a - 1, m), "", Fraction(b, m), "yes"]
    second = [Fraction(b, n), Fraction(a, m), "yes", Fraction(b - 1, m), ""]
    for last, mark in ("1/97", "0.67"), (Fraction(2 * a * b, n * m), "1"):
        paper.take("save", *first, *second, last)
        assert sitter(desk, work, "Otter")["mark"] == mark


def test_merging_two_names_keeps_the_first_sitting(room, desk):
    work = set_quiz(desk, COUNTING)
    first, second = (Paper(room.join(desk.code, name), work) for name in ("Oter", "Otter"))
    first.sit(WRONG[0])
    second.sit()
    desk.do("merge", student=desk.student("Oter")["id"], into=desk.student("Otter")["id"])
    assert sitter(desk, work, "Otter")["mark"] == "0"
    assert "other attempt (1 of 1)" in view(desk, work, "record")["task"]["changes"][0]["what"]
