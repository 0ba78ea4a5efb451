"""A Python task from its form to the teacher's sheet."""

import csv
from io import StringIO
from pathlib import Path

import pytest

from course_plans import library_of
from driving import act, attempt, error, scene, typed, upload
from tableodds_classroom.gradebook.marking import Pile
from tableodds_classroom.gradebook.sheet import gradebook, sheets_html, sheets_text
from tableodds_lessons import Exercise, Lesson, PythonTask, start
from tableodds_lessons.steps.code_form import MOST_RUNS_KEPT
from tableodds_lessons.steps.lesson import open_work_of

STARTER, RIGHT = "def miss(hit):\n    return hit", "def miss(hit):\n    return 1 - hit"
WRONG = "def miss(hit):\n    return 0.5  # </pre><script>"
MISS = Exercise(
    question="Finish `miss`.",
    answer=PythonTask(solution=RIGHT, starter=STARTER, inputs=[0.5, 0.25, 0, 1]),
    hints=["They make 1."],
    solution="One of the two happens.",
)


@pytest.fixture(autouse=True)
def _in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def quiz(name="quiz"):
    return Lesson(name, {"half": Exercise(question="Half?", answer="1/2"), "miss": MISS})


def handed_in(lesson, name="Otter"):
    return act(lesson.hand_in(), "download", names=name)["text"].encode()


def sheets_of(*lessons):
    pile = Pile(
        library_of({(open_work_of(each).name, 1): open_work_of(each).questions for each in lessons})
    )
    for each in lessons:
        pile.add("file", handed_in(each))
    return pile.sheets([])


def state(lesson):
    return sheets_of(lesson)[0][0].students[0].marks["miss"].state


def test_only_the_run_button_runs_code():
    code, witness = f"open('ran', 'w').close()\n{RIGHT}", Path("ran")
    act((lesson := quiz()).ask("miss"), "run", code=code)
    witness.unlink()

    reloaded = quiz().ask("miss")
    assert (typed(reloaded)["code"], scene(reloaded)["run"]["is_right"]) == (code, True)
    file, form = handed_in(lesson), lesson.ask("miss")
    act(lesson.hand_in(), "start_afresh")
    assert (scene(form)["run"], scene(form)["code"]) == (None, STARTER)
    act(lesson.hand_in(), "open", file=upload("work.json", file))
    assert scene(form)["done"] == "Yes! One of the two happens."
    assert MISS.check(code).tone == "unclear"
    sheets, problems = sheets_of(lesson)
    sheets_html(sheets, problems), sheets_text(sheets, problems), gradebook(sheets)
    assert not witness.exists()


def test_the_solution_waits_for_a_try_and_the_starter_is_none():
    form = (lesson := quiz()).ask("miss")
    act(form, "run", code=STARTER)
    assert scene(form)["run"]["verdict"] == "Not yet. Your code failed check 2 of 4."
    act(form, "help"), act(form, "help")
    assert "one try first" in scene(form)["notice"]
    assert "1 - hit" not in str(scene(form))
    act(form, "run", code=WRONG), act(form, "help")
    assert scene(form)["model"] == RIGHT
    act(form, "run", code=RIGHT)
    assert state(lesson) == "shown"


@pytest.mark.parametrize(
    ("runs", "marked"),
    [
        ([STARTER], ""),
        ([WRONG], "wrong"),
        ([STARTER, RIGHT], "first"),
        ([WRONG, RIGHT], "later"),
        ([RIGHT, WRONG], "first"),
    ],
)
def test_marks(runs, marked):
    form = (lesson := quiz()).ask("miss")
    for code in runs:
        act(form, "run", code=code)
    assert state(lesson) == marked


def test_many_runs_keep_the_hand_in_small_and_a_late_pass_counts():
    form = (lesson := quiz()).ask("miss")
    for number in range(2 * MOST_RUNS_KEPT):
        code = WRONG if number < MOST_RUNS_KEPT + 5 or number % 2 else RIGHT
        act(form, "run", code=f"{code}\n#{number:01900}")
    assert len(open_work_of(lesson).work.attempts) == MOST_RUNS_KEPT + 1
    assert len(handed_in(lesson)) < 100_000
    assert state(lesson) == "later"
    attempt(form, "run", code="#" * 2001)
    assert "limit is 2,000" in error(form)
    assert len(typed(form)["code"]) == 2001


def test_starting_again_loses_nothing_even_through_a_reload():
    form = quiz().ask("miss")
    for code in "one", STARTER, "two", STARTER:
        act(form, "start_again", code=code)
    form, seen = quiz().ask("miss"), ["three"]
    assert typed(form)["code"] == STARTER
    for _ in range(3):
        act(form, "bring_back", code=seen[-1])
        seen.append(typed(form)["code"])
    assert seen == ["three", "two", "one", "three"]


def test_pasted_quotes_and_tabs_are_mended():
    form = quiz().ask("miss")
    act(form, "run", code="def miss(hit):\n\tword = “a”\n    return 1 − hit")
    assert scene(form)["run"]["is_right"]
    assert typed(form)["code"] == 'def miss(hit):\n    word = "a"\n    return 1 - hit'


def test_the_teacher_sees_the_code_as_text_and_its_mark_as_self_reported():
    act((lesson := quiz()).ask("miss"), "run", code=WRONG + "\x1b[2J")
    longer = Lesson("plain", dict.fromkeys("abc", Exercise(question="Half?", answer="1/2")))
    sheets, problems = sheets_of(lesson, longer)
    html, text = sheets_html(sheets, problems), sheets_text(sheets, problems)
    assert "return 0.5  # &lt;/pre&gt;&lt;script&gt;\x1b[2J</pre>" in html
    assert "  |     return 0.5  # </pre><script>?[2J" in text
    for form in html, text:
        assert form.count("Self-reported: Q2.") == 1
        assert form.count("Self-reported: failed check 2 of 4.") == 1
    rows = csv.DictReader(StringIO(gradebook(sheets).decode("utf-8-sig")))
    assert {row["Lesson"]: row["Self-reported"] for row in rows} == {"plain": None, "quiz": "Q2"}


def test_extra_practice_is_neither_marked_nor_called_changed():
    lesson = quiz()
    lesson.check("half", "1/3")
    for name in "half · harder 2", "gone · harder 1":
        open_work_of(lesson).update(lambda work, name=name: work.with_attempt(name, "1/2", seed=0))
    (sheet,), (problem,) = sheets_of(lesson)
    assert "not marked: 'gone · harder 1'." in problem
    assert [mark.state for mark in sheet.students[0].marks.values()] == ["wrong", ""]
    unknown = Pile()
    unknown.add("file", handed_in(lesson))
    assert unknown.sheets([])[0][0].questions == ["half", "gone · harder 1"]


def test_a_box_cannot_answer_another_lesson():
    other = start("one_flip")
    other.check("no help", "1/2")
    code = (
        'from tableodds_lessons import start\nstart("one_flip", edition=2).check("no help", "3/8")'
    )
    form = quiz().ask("miss")
    act(form, "run", code=f"{code}\n{RIGHT}")
    assert "cannot open or change" in str(scene(form))
    assert open_work_of(other).work.answer("no help").tries == 1
