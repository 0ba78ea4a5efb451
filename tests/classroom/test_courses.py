"""A package adds a course through an entry point, and it is treated as ours is."""

from pathlib import Path

import pytest

from tableodds import InputError
from tableodds.cli import main
from tableodds_lessons import start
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
def installed(tmp_path, monkeypatch):
    def install(package):
        (about := tmp_path / "other-1.dist-info").mkdir()
        (about / "METADATA").write_text("Name: other\n")
        (about / "entry_points.txt").write_text(f"[tableodds.courses]\nOther = {package}\n")
        monkeypatch.syspath_prepend(tmp_path)
        course_lessons.cache_clear()

    yield install
    course_lessons.cache_clear()


@pytest.mark.parametrize(
    ("package", "why"),
    [
        ("no_such_package", "The course 'Other' does not load from no_such_package"),
        ("tableodds_lessons.course", "both have a lesson like one_flip/"),
    ],
)
def test_a_course_that_is_broken_or_clashes_is_named_and_our_lessons_open(installed, package, why):
    installed(package)
    with pytest.raises(InputError, match=why):
        course_lessons()
    assert start("one_flip").check("no help", "3/8").tone == "right"
