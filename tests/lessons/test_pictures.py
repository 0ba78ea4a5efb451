"""A picture as an exercise: asked, recorded, kept, and marked again."""

import subprocess
import sys
from pathlib import Path

import pytest

from course_plans import library_of
from driving import act, scene, upload
from tableodds import Deck, InputError, die
from tableodds_classroom.gradebook.marking import Pile
from tableodds_lessons import Exercise, Lesson
from tableodds_lessons.steps.lesson import open_work_of
from tableodds_widgets import OutcomeTable, Tree

RIGHT = {"choose red → red": "yes", "path red → red": "3/28"}


def both_red(reds=3):
    tree = Tree(Deck({"red": reds, "blue": 5}), event=lambda p: p == ("red", "red"), filled=True)
    return Exercise(question="Two reds?", answer=tree, hints=["Go along."], solution="Multiply.")


def quiz(question=None, seed=1):
    return Lesson("quiz", {"socks": question or both_red()}, seed=seed)


def fill(form, entries):
    for name, text in entries.items():
        act(form, "enter", name=name, text=text)


def handed_in(lesson):
    return act(lesson.hand_in(), "download", names="Otter")["text"]


def marked(lesson):
    pile = Pile(library_of({("quiz", 1): open_work_of(lesson).questions}))
    pile.add("otter.json", handed_in(lesson).encode())
    (sheet,), problems = pile.sheets([])
    assert problems == []
    return sheet.students[0].marks["socks"]


def test_work_with_no_mistake_is_right_at_once_and_an_unclear_entry_is_no_try():
    form = (lesson := quiz()).ask("socks")
    assert "Question 1 of 1\nTwo reds?" in repr(form)
    fill(form, {"choose red → red": "yes", "path red → red": "a lot"})
    assert marked(lesson).state == ""
    fill(form, RIGHT)
    assert (marked(lesson).state, marked(lesson).answer.tries) == ("first", 1)


def test_the_teacher_sees_the_mistake_and_its_mending():
    form = (lesson := quiz()).ask("socks")
    fill(form, RIGHT | {"path red → red": "37/56"})
    assert marked(lesson).state == "wrong"
    fill(form, RIGHT)
    mark = marked(lesson)
    assert (mark.state, mark.answer.first) == ("later", "path red → red = 37/56")
    assert "adds along the path" in mark.mistake


def test_blanks_are_shown_only_after_the_hints_and_a_try_and_the_teacher_is_told():
    form = (lesson := quiz()).ask("socks")
    for do in "help", "help", "show_one":
        act(form, do)
    assert (scene(form)["frame"]["hints"], scene(form)["nodes"]) == (["Hint 1: Go along."], [])
    assert "one try first" in scene(form)["frame"]["reply"]
    act(form, "tap", node=2)
    for do in "help", "show_one", "show_one":
        act(form, do)
    assert marked(lesson).state == "shown"


def test_unfinished_work_outlasts_the_kernel_and_leaves_the_authors_picture_alone():
    exercise = both_red()
    before = scene(exercise.answer)
    fill(quiz(exercise).ask("socks"), {"choose red → red": "yes"})
    assert scene(quiz(exercise).ask("socks"))["frame"]["reached"] == 1
    assert scene(exercise.answer) == before


def test_work_from_another_computer_brings_its_own_numbers(tmp_path, monkeypatch):
    def varied(rng):
        return both_red(rng.randint(2, 50))

    first = (home := quiz(varied, seed=1)).ask("socks")
    fill(first, {"choose red → red": "yes"})
    file = handed_in(home)
    Path("school").mkdir()
    monkeypatch.chdir(tmp_path / "school")
    second = (school := quiz(varied, seed=2)).ask("socks")
    assert scene(second)["facts"] != scene(first)["facts"]
    act(school.hand_in(), "open", file=upload("work.json", file))
    assert [scene(second)[key] for key in ("facts", "nodes")] == [
        scene(first)[key] for key in ("facts", "nodes")
    ]


@pytest.mark.parametrize(
    "record", ["", "3/28", "path red → red = 3/28", "choose red → blue = no", "= ;" * 9]
)
def test_a_record_that_skips_the_work_is_not_right(record):
    assert both_red().check(record).tone != "right"


def test_an_author_is_told_what_a_picture_cannot_be():
    with pytest.raises(InputError, match="nothing to answer"):
        Exercise(question="?", answer=OutcomeTable(die(2), die(2), filled=True))
    with pytest.raises(InputError, match="its own replies"):
        Exercise(question="?", answer=Tree(die(2)), wrong={1: "No."})
    with pytest.raises(InputError, match="a ticket must not"):
        Lesson("quiz", {}, ticket=both_red()).exit_ticket()


WITHOUT_JUPYTER = """
import sys
sys.modules.update(dict.fromkeys(["IPython", "anywidget", "ipywidgets", "traitlets"]))
from tableodds import die
from tableodds_lessons import Exercise
from tableodds_lessons.questions.question_set import QuestionSet
from tableodds_lessons.steps.picture_form import form_for
from tableodds_lessons.work.marks import mark
from tableodds_lessons.work.open_work import OpenWork
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

tree = TreeWidget(TreePuzzle(die(2), 1))
page = OpenWork("quiz", QuestionSet(exercises={"q": Exercise(question="?", answer=tree)}))
form = form_for(page, "q", "Question")
for name in "12":
    form.act({"do": "enter", "name": name, "text": "50%"})
print(mark(page.questions, "q", page.work.answer("q")).state)
"""


def test_asking_and_marking_a_picture_need_no_jupyter():
    assert subprocess.check_output([sys.executable, "-c", WITHOUT_JUPYTER]).strip() == b"first"
