"""An edited copy of one of our notebooks, as a teacher's own lesson."""

from pathlib import Path

import pytest

from driving import act, scene
from edited_copies import SPINNER, edited_copy
from tableodds import InputError
from tableodds.cli import main
from tableodds_classroom.paper import papers
from tableodds_classroom.paper.teachers_copy import lesson_files
from tableodds_classroom.room.set_work.sources import homework_of
from tableodds_lessons import Exercise, Lesson, start
from tableodds_lessons.importing import companions, trying
from tableodds_lessons.importing.set_up import lessons_in, with_own_questions
from tableodds_lessons.plans.plan import Plan
from tableodds_lessons.questions.question_set import QuestionSet


def whole(path):
    return with_own_questions(trying.tried(*companions.added([path]), Path("cache")))


def test_a_copy_has_its_own_name_and_only_the_questions_that_it_asks():
    path = edited_copy("Our flips.ipynb", without='lesson.ask("top card")')
    before = path.read_bytes()
    plan = whole(path)
    assert (plan.lesson, plan.work) == ("our-flips", ["my-work/our-flips.edition-2.json"])
    names = ["four cards", "chance", "no help", "forecast", "three misses"]
    assert (
        list(plan.questions.exercises) == list(lessons_in([path])[0].questions.exercises) == names
    )
    assert path.read_bytes() == before
    path.write_bytes(plan.notebook)  # as a room keeps it
    assert companions.added([path])[0].notebook == plan.notebook


def test_a_replaced_question_is_marked_and_printed(capsys):
    path = edited_copy("spin.ipynb", SPINNER)
    plan = whole(path)
    lesson = Lesson("spins", plan.questions.exercises, edition=2)
    lesson.check("no help", "3/8")
    Path("in").mkdir()
    Path("in/a.json").write_text(act(lesson.hand_in(), "download", names="Otter")["text"])
    assert main(["sheet", "in", f"--lesson={path}"]) == 0
    assert "1 × “3/8” for “no help”" in capsys.readouterr().out
    files = lesson_files(plan)
    assert "<mfrac>" in files["printables/worksheet-spin.html"]
    assert "Question 3: A spinner" in files["notes/spin.md"]
    assert "homework/spin-key.html" in files
    assert any("latex2mathml" in [*code.needs, *code.soon] for code in plan.code)


def test_a_copy_outlasts_its_edition_and_leaves_ours_alone():
    old = start("one_flip", edition=1, own_name="old")
    assert "Predict" in str(old.predict())
    own = start("one_flip", own_name="own", questions={"no help": Exercise(question="?", answer=1)})
    assert scene(own.ask("no help"))["question"] == "?"
    assert "does not help" in scene(start("one_flip").ask("no help"))["question"]


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"questions": {"chance": "Why?"}}, "name your copy"),
        ({"own_name": "guff"}, "Give another own_name"),
        ({"own_name": "a", "questions": {"chance": 3}}, "'chance' needs an Exercise"),
        ({"own_name": "a", "questions": {"prediction": "Guess"}}, "needs a Prediction"),
        ({"own_name": "a", "questions": {"chanse": "Why?"}, "asks": ["chance"]}, "nothing asks"),
    ],
)
def test_a_slip_in_a_copy_is_named(given, words):
    with pytest.raises(InputError, match=words):
        start("one_flip", **given)


def test_a_look_back_needs_its_guess():
    with pytest.raises(InputError, match="a guess that no cell asks"):
        companions.added([edited_copy("mine.ipynb", without="lesson.predict()")])


def test_homework_has_new_numbers_where_there_are_any():
    def doubled(rng):
        return Exercise(question=f"Twice {(n := rng.randint(1, 4))}?", answer=2 * n)

    def plan(**exercises):
        return Plan.of_questions("sums", QuestionSet(exercises=exercises))

    fixed = Exercise(question="1 + 1?", answer=2)
    both = plan(fixed=fixed, doubled=doubled)
    asked = [each.question for _, each in papers.homework(both)]
    on_the_worksheet = both.questions.exercise("doubled", 0).question
    assert len(set(asked)) == len(asked) > 1
    assert not {fixed.question, on_the_worksheet} & {*asked}
    assert [item.name for item in homework_of(both)] == ["fixed", "doubled"]
    assert [each for _, each in papers.homework(plan(fixed=fixed))] == [fixed]
    assert [item.name for item in homework_of(plan(fixed=fixed))] == ["fixed"]
    assert not plan().has_homework


def test_a_scene_has_no_formula_of_a_hint_that_is_not_shown():
    asked = Exercise(question="$a$?", answer=1, hints=["$b$"], solution="$c$", wrong={2: "$d$"})
    form = Lesson("letters", {"a": asked}).ask("a")
    assert list(scene(form)["formulas"]) == ["$a$"]
    act(form, "send", answer="2", reason="")
    act(form, "help")
    assert set(scene(form)["formulas"]) == {"$a$", "$b$", "$d$"}
