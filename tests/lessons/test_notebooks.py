"""nbval runs the notebooks. These tests hold their shape, and what they show and keep back."""

import re
from fractions import Fraction
from pathlib import Path
from unittest.mock import patch

import nbformat
import pytest
from nbclient import NotebookClient

from course_plans import LESSONS, plan_of
from kernels import kernel_manager
from tableodds_classroom.install.copying import WELCOME
from tableodds_classroom.paper import teachers_copy
from tableodds_classroom.paper.answer_words import puzzle_of
from tableodds_lessons.course.catalogue import COURSE, questions_of
from tableodds_lessons.plans.note import PHASES
from tableodds_lessons.questions.exercise import answer_kind
from tableodds_lessons.questions.recorded import is_code
from tableodds_widgets import TallyGrid

PATHS = {path.name: path for path in sorted(COURSE.glob("*/*.ipynb"), key=lambda path: path.name)}
NAMES = [name for name in PATHS if name[0].isdigit()]
PAGES = [name for name in PATHS if name not in NAMES]
FILES = [name for name in NAMES if name != WELCOME]
NO_SCIPY = "import sys; sys.modules.update(scipy=None, matplotlib=None)"
PRESS_EVERYTHING = """
import ipywidgets
from tableodds_widgets.notebook.surface import Surface, widget_of
for shown in list(ipywidgets.widgets.widget._instances.values()):
    if isinstance(shown, Surface):
        widget = widget_of(shown)
        for do in "compare", "show_odds", "more", "walk", "hint", "work_out":
            if hasattr(widget, do) and not hasattr(widget, "lock"):
                slow = shown.scene.get("question")
                widget.act({"do": do, "on": True, "button": 0, "times": 10, "question": slow})
                assert not shown.error, shown.error
        if hasattr(widget, "_slow"):
            widget._slow.wait()
        assert not shown.scene.get("problem"), shown.scene["problem"]
ipywidgets.Widget.close_all()
%reset -f
"""
OPEN_ALL = "lesson._open.open_all(True)"
EXPLORERS = [
    "Tree",
    "OutcomeTable",
    "TwoWayTable",
    "GuessChart",
    "ChainExplorer",
    "GraphExplorer",
    "LiveChain",
    "chance_scale",
    "games_beside",
    "little_games",
    "Sampler",
]
every_lesson = pytest.mark.parametrize("lesson", LESSONS)


def cells(name, kind):
    notebook = nbformat.read(PATHS[name], 4)
    return "\n".join(cell.source for cell in notebook.cells if cell.cell_type == kind)


@pytest.fixture(scope="module")
def kernel(tmp_path_factory):
    """One kernel for all. That each lesson stands alone is for nbval and the site to show."""
    manager = kernel_manager(kernel_name="python3")
    manager.start_kernel(cwd=tmp_path_factory.mktemp("lessons"))
    yield manager
    manager.shutdown_kernel(now=True)


@pytest.mark.parametrize("name", NAMES)
def test_it_runs_without_scipy_or_matplotlib_and_opens_for_a_teacher(name, kernel):
    notebook, new = nbformat.read(PATHS[name], 4), nbformat.v4.new_code_cell
    guess = [new(OPEN_ALL)] if name != WELCOME else []
    notebook.cells = [new(NO_SCIPY), *notebook.cells[:3], *guess, *notebook.cells[3:]]
    notebook.cells.append(new(PRESS_EVERYTHING))
    client = NotebookClient(notebook, km=kernel, timeout=120, store_widget_state=False)
    client.execute()
    client.kc.stop_channels()
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert not [output for output in outputs if output.get("name") == "stderr"]
    shown = "\n".join(output.get("text") or output.data["text/plain"] for output in outputs)
    assert "This opens when" not in shown
    assert ("Top of the stack" if name == WELCOME else "Exit ticket: ") in shown


@pytest.mark.parametrize("name", PATHS)
def test_it_is_stored_without_outputs(name):
    notebook = nbformat.read(PATHS[name], 4)
    nbformat.validate(notebook)
    assert not any(cell.get("outputs") or cell.get("execution_count") for cell in notebook.cells)


def texts_of(step):
    """Return its words without the heading, and its conclusion."""
    text = "\n".join(block for block in step.blocks if isinstance(block, str))
    return text.partition("\n")[2], " ".join(step.conclusion)


@every_lesson
def test_it_is_short_steps_that_ask_every_exercise_in_order(lesson):
    steps, content, note = plan_of(lesson).steps, questions_of(lesson), LESSONS[lesson].note
    notebook = nbformat.read(PATHS[LESSONS[lesson].file], 4)
    assert notebook.metadata.tableodds.steps is True
    assert notebook.cells[2].metadata.jupyter.source_hidden is True
    assert f'start("{lesson}", edition={content.edition})' in notebook.cells[2].source
    assert steps[-1].code[-1].source == "lesson.hand_in()"
    assert steps[0].activities.guess.question == content.prediction.question
    assert "<svg" in content.prediction.picture._repr_html_()
    assert tuple(dict.fromkeys(step.phase for step in steps)) == PHASES
    assert len({step.title for step in steps}) == len(steps) <= 14
    assert [
        name for step in steps for name in step.activities.questions if name in content.exercises
    ] == list(content.exercises)
    assert all(content.exercise(each, 0).hints for each in content.exercises)
    assert max(len(words.split()) for step in steps for words in texts_of(step)) <= 50
    assert [step.title for step in steps[1:-2] if not step.conclusion] == []
    assert sum(note.minutes) == 45
    assert note.extension_answer
    named = re.findall("“(.+?)”", note.when_late + note.materials)
    assert set(named) <= {step.title for step in steps}


@every_lesson
def test_it_has_things_to_handle_and_in_lessons_6_to_14_two_python_tasks(lesson):
    content, code = questions_of(lesson), "".join(code.source for code in LESSONS[lesson].code)
    exercises = [content.exercise(name, 0) for name in content.exercises]
    used = code + " ".join(type(each.answer).__name__ for each in exercises)
    assert sum(name in used for name in EXPLORERS) >= 2 - ("little_games" in used)
    assert sum(map(is_code, exercises)) == 2 * (6 <= LESSONS[lesson].number <= 14)
    assert any(each.more for each in exercises)


def telling_keys(exercise):
    """Return the ways to write an answer that no text would have by chance."""
    if exercise.choices:
        return [choice for choice in answer_kind(exercise).key.splitlines() if len(choice) > 12]
    if puzzle := puzzle_of(exercise):
        values = [blank.answer for blank in puzzle.steps[-1].blanks if blank.is_chance]
    else:
        values = (
            exercise.answer.values() if hasattr(exercise.answer, "values") else [exercise.answer]
        )
    numbers = [Fraction(value) for value in values if isinstance(value, int | Fraction)]
    return [str(number) for number in numbers if number.denominator > 2 or number > 12]


@every_lesson
def test_no_text_code_or_question_states_an_answer_that_it_asks_for(lesson):
    content, file = questions_of(lesson), LESSONS[lesson].file
    exercises = {name: content.exercise(name, 0) for name in content.exercises}
    stated = []
    for name, exercise in exercises.items():
        others = (each.question for other, each in exercises.items() if other != name)
        seen = " ".join([cells(file, "markdown"), cells(file, "code"), *others])
        keys = telling_keys(exercise)
        stated += [
            key for key in keys if re.search(rf"(?<![\d/,.]){re.escape(key)}(?![\d/,])", seen)
        ]
    # Setting up an equation is reading these off the chain's diagram.
    read_off = {"round_and_round": {"2/3"}, "hut": {"2/3"}, "next_week": {"1/4"}}
    assert set(stated) == read_off.get(lesson, set())


def test_the_welcome_page_links_to_every_lesson_and_page():
    assert sorted(re.findall(r"\]\((.+?)\)", cells(WELCOME, "markdown"))) == FILES + PAGES


def grids(notebook):
    """Run a notebook as far as its last tally grid, and return what each grid asks."""
    code = [cell.source for cell in nbformat.read(notebook, 4).cells if cell.cell_type == "code"]
    last = max((n for n, source in enumerate(code) if "TallyGrid(" in source), default=-1)
    with patch("tableodds_widgets.TallyGrid", wraps=TallyGrid) as made:
        exec("\n".join(code[: last + 1]), {})
    return made.call_args_list


def test_the_teachers_tally_page_has_the_lessons_grids():
    in_lessons = [grid for name in FILES for grid in grids(PATHS[name])]
    assert grids(Path(teachers_copy.__file__).with_name("tally.ipynb")) == in_lessons != []
