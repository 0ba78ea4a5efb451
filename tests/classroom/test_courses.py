"""A package adds a course through an entry point, and it is treated as ours is."""

import re
import secrets
import shutil
from pathlib import Path
from types import SimpleNamespace

import nbformat
import pytest

from tableodds import InputError
from tableodds.cli import main
from tableodds_classroom.paper.papers import homework
from tableodds_classroom.site.python import our_code
from tableodds_lessons import Exercise, Lesson, start
from tableodds_lessons.course.catalogue import questions_of
from tableodds_lessons.course.library import course_lessons
from tableodds_lessons.importing.outline import outlined
from tableodds_lessons.importing.trying import tried
from tableodds_lessons.steps.lesson import open_work_of


def test_its_lesson_is_delivered_started_marked_and_printed(sample_package, capsys):
    assert main(["lessons", ".", "--teacher"]) == 0
    assert Path("01-red.ipynb").exists()
    sheet = Path("teacher/printables/worksheet-01-red.html").read_text("utf-8")
    assert "equal parts, and 2 are red" in sheet
    assert "Equal parts are equally likely." in sheet
    assert "## Spinners" in Path("teacher/README.md").read_text("utf-8")
    lesson = start("spinner")
    lesson.check(
        "red", questions_of("spinner").exercise("red", open_work_of(lesson).work.seed).answer
    )
    capsys.readouterr()
    assert main(["sheet", "my-work"]) == 0
    marks = capsys.readouterr().out
    assert "1. Will it stop on red?" in marks
    assert "✓" in marks.partition("Student")[2].splitlines()[1]


def test_its_plan_has_steps_whose_ids_outlive_rewording(sample_package):
    plan = tried(course_lessons()["spinner"], Path("cache"))
    assert (plan.course, plan.link, plan.work) == ("Spinners", "01-red", ["my-work/spinner.json"])
    assert [step.activities.questions for step in plan.steps] == [[], ["red"], []]
    reworded = outlined(plan.file, plan.notebook.replace(b"Count the parts", b"How many?"))
    assert reworded.steps[reworded.step_at(plan.steps[1].id)].title == "How many?"


@pytest.fixture
def lesson(tmp_path, monkeypatch):
    """Give a lesson of a newly installed course, to be spoiled."""
    package = f"course_{secrets.token_hex(4)}"
    shutil.copytree(Path(__file__).parents[1] / "sample_package/sample_games/course", package)
    (about := tmp_path / "other-1.dist-info").mkdir()
    (about / "METADATA").write_text("Name: other\n")
    (about / "entry_points.txt").write_text(f"[tableodds.courses]\nOther = {package}\n")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    course_lessons.cache_clear()
    yield tmp_path / package / "spinner"
    course_lessons.cache_clear()


@pytest.mark.parametrize(
    ("file", "content", "why"),
    [
        ("../__init__.py", "import no_such", "The course 'Other' does not load from course_"),
        ("questions.py", "\nExercize()", "spinner/questions.py, line 2, fails. NameError"),
        ("questions.py", None, "needs a questions.py beside it"),
        ("Untitled.ipynb", "{}", "has several notebooks"),
    ],
)
def test_an_authors_mistake_is_named_and_our_lessons_are_marked(lesson, capsys, file, content, why):
    (lesson / file).write_text(content) if content else (lesson / file).unlink()
    start("one_flip").check("no help", "3/8")
    Lesson("spinner", {"red": Exercise(question="?", answer=1)}).check("red", 1)
    assert main(["sheet", "my-work"]) == 0
    marks = capsys.readouterr().out
    assert why in marks
    assert re.search(r"Q3 no help +1", marks)


def test_a_notebook_that_starts_another_lesson_and_a_faulty_skill_are_refused(lesson):
    (notebook := lesson / "01-red.ipynb").write_text(
        notebook.read_text().replace('"spinner', '"hut').replace('"red', '"stuck')
    )
    with pytest.raises(InputError, match=r'must begin with start\("spinner"\)'):
        tried(course_lessons()["spinner"], Path("cache"))
    with pytest.raises(InputError, match="The skill <lambda> .* fails at level 0"):
        homework(SimpleNamespace(lesson="", skills={"one": lambda rng: None}))


def test_its_pictures_go_with_it_and_its_authors_outputs_do_not(lesson):
    notebook = nbformat.read(path := lesson / "01-red.ipynb", 4)
    notebook.cells[0].source += "\n\n![A map](map.png)"
    notebook.cells[2].outputs = [nbformat.v4.new_output("stream", text="a saved answer")]
    nbformat.write(notebook, path)
    (lesson / "map.png").write_bytes(b"map")
    assert main(["lessons", "out"]) == 0
    assert Path("out/map.png").read_bytes() == b"map"
    published = [Path("out/01-red.ipynb").read_bytes(), *our_code(teacher=False).values()]
    assert not any(b"a saved answer" in content for content in published)


def test_two_lessons_of_one_name_are_refused(lesson):
    lesson.rename(lesson.with_name("hut"))
    with pytest.raises(InputError, match="both have a lesson like hut/"):
        course_lessons()
