"""A teacher's notebook on its way to a site, and the runner that the student's page has."""

import json
import zipfile
from base64 import b64decode
from io import BytesIO
from pathlib import Path

import nbformat
import pytest

from browser.jupyter_lab import notebook_of
from course_plans import LESSONS, plan_of
from driving import act, attempt, error, scene
from tableodds import InputError
from tableodds.cli import main
from tableodds_classroom.paper.worksheets import worksheet
from tableodds_classroom.site import building
from tableodds_classroom.site.lesson_page import lesson_page, script_files
from tableodds_lessons import Exercise, Lesson, hand_in_everything
from tableodds_lessons.importing import companions, trying
from tableodds_lessons.importing.set_up import lessons_in, with_own_questions
from tableodds_lessons.steps.runner import Runner


def tried(plan):
    return trying.tried(plan, Path("cache"))


def added(*cells, name="mine.ipynb", beside=()):
    Path(name).write_text(notebook_of(*cells), "utf-8")
    return companions.added([Path(name), *map(Path, beside)])[0]


@pytest.mark.parametrize(
    ("cell", "why"),
    [
        ("import scipy", "Line 1: The student's page has no scipy"),
        ("from IPython.display import HTML", "has no IPython"),
        ("import tkinter", "A browser cannot use tkinter"),
        ("%matplotlib inline", "Only Jupyter has % and !"),
        ("a = 1\nname = input()", "Line 2: A page cannot wait for input"),
        ("open('data' + '.csv')", "give it to --add too"),
        ("if a", "Line 1: expected ':'"),
    ],
)
def test_what_cannot_run_is_refused_with_its_cell_and_the_reason(cell, why):
    Path("data.csv").write_text("1")
    with pytest.raises(InputError, match=f"mine.ipynb cannot run in a browser. Cell 2, .*{why}"):
        tried(added("print('fine')", cell))


def test_only_pictures_on_show_and_given_files_go_with_it_and_a_trial_changes_none(tmp_path):
    (tmp_path / "class/data").mkdir(parents=True)
    private = ["addresses.csv", "draft.png", "linked.png", "named.png", ".hidden.png"]
    for name in "../outside.png", "../b.csv", "data/a.csv", "own.py", "a b.png", "c.svg", *private:
        Path("class", name).write_text("x = 1")
    Path("class/link.png").symlink_to(tmp_path / "outside.png")
    names = "names = 'addresses.csv', 'named.png', '', 'x' * 500, '\\0'"
    use = "import own; open('data/a.csv', 'w').write('changed'); open('b' + '.csv')"
    notebook = nbformat.reads(notebook_of(names, use), 4)
    text = """![](a%20b.png) <img src="./c.svg"> <!-- ![](draft.png) --> [A link](linked.png)
![](addresses.csv) ![](../outside.png) ![](link.png) ![](.hidden.png) `![](draft.png)`"""
    notebook.cells.append(nbformat.v4.new_markdown_cell(text))
    nbformat.write(notebook, "class/mine.ipynb")
    given = ["class/mine.ipynb", "b.csv", "class/data/a.csv", "class/own.py"]
    (mine,) = companions.added([*map(Path, given)])
    assert sorted(mine.data) == ["a b.png", "b.csv", "c.svg", "data/a.csv", "own.py"]
    assert sorted(mine.left_out) == ["addresses.csv", "linked.png", "named.png"]
    assert tried(mine).data == mine.data
    assert Path("class/data/a.csv").read_text() == "x = 1"


@pytest.mark.parametrize(("cell", "name"), [("open('a.csv')", "a.csv"), ("import own", "own.py")])
def test_a_file_that_is_needed_and_not_given_is_asked_for(cell, name):
    Path(name).write_text("x = 1")
    with pytest.raises(InputError, match=f"If everybody may read '{name}', give that to --add"):
        tried(added(cell))


def test_a_teachers_outputs_are_not_published_and_their_text_stays_text():
    notebook = nbformat.reads(notebook_of("'</script><b>'"), 4)
    notebook.cells[0].outputs = [nbformat.v4.new_output("stream", text="the answer")]
    notebook.cells.insert(
        0, nbformat.v4.new_markdown_cell("# <img onerror=x>\n\n[a](javascript:x)")
    )
    nbformat.write(notebook, "mine.ipynb")
    (mine,) = companions.added([Path("mine.ipynb")])
    assert b"the answer" not in mine.notebook
    scripts = script_files()
    page = lesson_page(tried(mine), {"parts": {}, "later": {}}, scripts, {})
    assert [text for text in ("<img", "</script><b>", "javascript:") if text in page] == []


@pytest.mark.parametrize("content", ["", "[]", '{"cells": []}', '{"cells": [1]}', "\udcff"])
def test_what_is_no_notebook_is_named(content):
    Path("bad.ipynb").write_text(content, errors="surrogateescape")
    with pytest.raises(InputError, match="bad.ipynb is no notebook"):
        companions.added([Path("bad.ipynb")])


@pytest.mark.parametrize(
    ("name", "chosen", "why"),
    [
        ("Python.ipynb", [], "already has a page like Python.ipynb"),
        ("7.ipynb", [], "already has a page like"),
        ("mine.ipynb", ["3", "99"], "--lessons names '99'. Choose from: 1, .*23, mine"),
    ],
)
def test_a_taken_name_and_an_unknown_lesson_are_refused_at_once(name, chosen, why):
    with pytest.raises(InputError, match=why):
        building.build(Path("site"), None, False, [added("1", name=name)], chosen, print)


def test_the_template_runs_is_marked_and_replaces_nothing(capsys):
    assert main(["new-lesson", "My first"]) == 0
    assert main(["new-lesson", "My first.ipynb"]) == 2
    trial = tried(*companions.added([Path("My first.ipynb")]))
    assert (trial.work, len(trial.preview)) == (["my-work/My-first.json"], 1)
    assert list(lessons_in(["My first.ipynb"])[0].questions.exercises) == ["tree"]
    with pytest.raises(InputError, match="makes no Lesson"):
        lessons_in([added("1").file])


@pytest.mark.parametrize("lesson", LESSONS)
def test_no_lesson_needs_a_large_package_before_its_first_move(lesson):
    """That is after the set-up, the guess, and the thing to play with."""
    assert [code.needs for code in plan_of(lesson).code[:3]] == [[]] * 3


def test_a_cell_shows_what_it_prints_displays_and_ends_on_until_it_fails():
    def shown(source):
        outputs = json.loads(Runner().run(1, source))["outputs"]
        return [(each["kind"], each["text"] or each["html"][:4]) for each in outputs]

    source = "from tableodds import die\nprint('a'); print('b')\ndisplay(die(2))\n'<i>'"
    assert shown(source) == [("", "a\nb\n"), ("", "<div"), ("", "'<i>'")]
    assert shown("1;") == shown("") == []
    assert shown("print(1)\n1 / 0")[1] == ("failed", "Line 2: ZeroDivisionError: division by zero")
    assert len(shown("for _ in range(10**5): print('long line')")[0][1]) == 20_000


def test_handing_in_everything_signs_what_has_no_name_and_leaves_a_strangers_work():
    for name, signed in ("one", ""), ("two", "Otter, Heron"), ("three", "Badger"):
        lesson = Lesson(name, {"sum": Exercise(question="1 + 1?", answer=2)})
        lesson.check("sum", 2)
        act(lesson.hand_in(), "sign", names=signed)
    Path("my-work/cut.json").write_text("{")
    form = hand_in_everything()
    assert (attempt(form, "download", names=" "), "Type your name" in error(form)) == (None, True)
    file = act(form, "download", names="Otter")
    with zipfile.ZipFile(BytesIO(b64decode(file["text"]))) as archive:
        works = [json.loads(archive.read(name)) for name in archive.namelist()]
    signed = {work["lesson"]: work["names"] for work in works}
    assert signed == {"one": ["Otter"], "two": ["Otter", "Heron"]}
    assert "Somebody else has signed three" in scene(form)["notice"]
    assert "cut.json" in scene(form)["problems"][0]


def test_work_that_made_way_is_brought_back_and_a_lesson_opens_from_the_zip_of_everything():
    def sums(name):
        return Lesson(name, {"sum": Exercise(question="1 + 1?", answer=2)})

    for name in "one", "two":
        sums(name).check("sum", 2)
    packed = {
        "name": "all.zip",
        "base64": act(hand_in_everything(), "download", names="Otter")["text"],
    }
    form = sums("two").hand_in()
    act(form, "start_afresh")
    ((file, about),) = scene(form)["put_aside"]
    assert (about, scene(form)["todo"]) == ("No name: 1 answer", "Not answered yet: question 1.")
    act(form, "bring_back", file=file)
    assert (scene(form)["put_aside"], scene(form)["todo"]) == ([], "Everything is answered.")
    act(form, "start_afresh")
    act(form, "open", file=packed)
    assert (scene(form)["names"], scene(form)["todo"]) == ("Otter", "Everything is answered.")
    attempt(other := sums("three").hand_in(), "open", file=packed)
    assert "all.zip has no work on this lesson" in error(other)


def test_a_copied_lesson_a_repeated_step_and_a_path_of_this_computer_are_refused(tmp_path, capsys):
    main(["new-lesson", "socks"])
    Path("gloves.ipynb").write_bytes(text := Path("socks.ipynb").read_bytes())
    both = companions.added([Path("socks.ipynb"), Path("gloves.ipynb")])
    with pytest.raises(InputError, match="their work would mix"):
        building._check_apart([*map(tried, both)])
    assert main(["sheet", ".", "--lesson=socks.ipynb", "--lesson=gloves.ipynb"]) == 2
    assert "Two notebooks have a Lesson named 'socks'" in capsys.readouterr().err
    Path("twice.ipynb").write_bytes(
        text.replace(b"## Work it out", b"## Try it").replace(b'"id"', b'"no id"')
    )
    with pytest.raises(InputError, match="cannot be told apart: 'Try it'"):
        companions.added([Path("twice.ipynb")])
    with pytest.raises(InputError, match="on this computer only"):
        tried(added(f"open({str(tmp_path / 'socks.ipynb')!r})"))


def test_a_lesson_of_one_long_page_prints_its_text_once_with_its_picture():
    notebook = nbformat.reads(
        notebook_of(
            "from tableodds_lessons import *\n"
            "guess = Prediction(question='So?', outcome='!')\n"
            "asked = Exercise(question='?', answer=2)\n"
            "quiz = Lesson('quiz', {'sum': asked}, prediction=guess)",
            "display(quiz.predict(), *map(quiz.ask, ['sum']))",
        ),
        4,
    )
    notebook.cells.insert(0, nbformat.v4.new_markdown_cell("# Sums\n\nLook: ![Dots](a%20b.png)"))
    nbformat.write(notebook, "mine.ipynb")
    Path("a b.png").write_bytes(b"abc")
    sheet = worksheet(with_own_questions(tried(*companions.added([Path("mine.ipynb")]))))
    assert (sheet.count("Look:"), sheet.count("Question 1")) == (1, 1)
    assert 'src="data:image/png;base64,YWJj"' in sheet
