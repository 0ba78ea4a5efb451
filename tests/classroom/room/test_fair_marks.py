"""Neither a slip of the teacher's nor a trick of a student's gives a wrong mark."""

import pytest

from live_room import RefusedError
from setting_work import COUNTING, Paper, in_minutes, set_quiz, set_work, sitter, view


def test_a_mark_may_be_typed_with_its_full_mark(room, desk):
    work, _ = set_work(desk, "paper", paper_marks=12), room.join(desk.code, "Otter")
    about = {"work": work, "student": desk.student("Otter")["id"], "place": -1}
    desk.do("override", mark="9/12", **about)
    with pytest.raises(RefusedError, match="from 0 to 12"):
        desk.do("override", mark="9/10", **about)
    assert sitter(desk, work, "Otter")["own_mark"] == "9"


def test_a_name_that_only_looked_takes_nothing_away_in_a_merge(room, desk):
    work = set_quiz(desk, COUNTING, is_timed=False)
    _, real = (Paper(room.join(desk.code, name), work) for name in ("Oter", "Otter"))
    real.take("check", real.right)
    spare = desk.student("Oter")["id"]
    desk.do("excuse", work=work, student=spare, on=True)
    desk.do("merge", student=spare, into=desk.student("Otter")["id"])
    row = sitter(desk, work, "Otter")
    assert (row["state"], row["mark"]) == ("done", "1")


def test_no_solution_is_shown_whose_numbers_must_come_again(room, desk):
    work = set_quiz(desk, ("4", "Exit ticket"), is_timed=False, tries=10)
    paper, asked = Paper(room.join(desk.code, "Otter"), work), []
    for _ in range(9):
        asked.append(paper.posed["question"])
        paper.take("check", "1/97")
        if "no more new numbers" in paper.take("solution")["note"]:
            break
        paper.take("fresh")
    assert 1 < len(set(asked)) == len(asked) < 9


def test_new_words_do_not_take_a_mark_out_of_the_book(room, desk):
    work = set_quiz(desk, COUNTING, is_timed=False, asks_why=True)
    paper = Paper(room.join(desk.code, "Otter"), work)
    paper.take("check", paper.right, reason="Luck")
    student = desk.student("Otter")["id"]
    desk.do("mark_reason", work=work, student=student, place=0, reason="Luck", mark="0", text="")
    paper.take("save", paper.right, reason="Luck.")
    assert (sitter(desk, work, "Otter")["state"], view(desk)["rows"][0]["to_mark"]) == ("done", 1)


def test_an_unchecked_answer_counts_and_an_absentee_can_catch_up(room, desk):
    work = set_quiz(desk, COUNTING, is_timed=False)
    otter, vole = (Paper(room.join(desk.code, name), work) for name in ("Otter", "Vole"))
    assert otter.take("save", otter.right)["signs"] == [""]
    desk.do("release", work=work, on=True)
    assert otter.take("look")["outcome"] == "Your mark: 1 of 1"
    student = desk.student("Vole")["id"]
    for mark in "", "0":
        desk.do("override", work=work, student=student, place=-1, mark=mark)
        assert vole.take("look")["review"] is None
    desk.do("give_due", work=work, student=student, due=in_minutes(60))
    vole.take("check", vole.right)
    assert sitter(desk, work, "Vole")["mark"] == "1"


def test_a_faulty_question_is_given_to_all_who_sat_it(room, desk):
    work = set_quiz(desk, COUNTING)
    otter, _ = (Paper(room.join(desk.code, name), work) for name in ("Otter", "Vole"))
    otter.sit("1/97")
    (wrong,) = view(desk, work, "questions")["task"]["questions"][0]["wrong"]
    assert wrong["asked"].startswith(otter.posed["question"])
    for on, mark in (True, "1"), (False, "0"):
        desk.do("accept", work=work, place=0, idea="any answer", answer="any answer", on=on)
        assert [each["mark"] for each in view(desk, work)["task"]["sitters"]] == [mark, ""]
