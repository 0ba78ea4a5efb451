"""Begin a lesson of a course in a notebook, or hand them all in."""

from functools import partial
from pathlib import Path

from tableodds import InputError
from tableodds_lessons.course.catalogue import folder_of, folders, questions_of
from tableodds_lessons.steps.hand_in_all import HandInAllForm
from tableodds_lessons.steps.lesson import RETIRED, Lesson, open_in_notebook
from tableodds_widgets.notebook.surface import Surface

_started: dict[tuple[Path, str], Lesson] = {}


def start(name: str, *, edition: int | None = None) -> Lesson:
    """Return a lesson of a course with any saved work, and show whether widgets can be drawn.

    A notebook may name the edition that it was written for, and is then told when that is retired.
    """
    asked, key = questions_of(name), (Path.cwd(), name)
    if edition is not None and questions_of(name, edition) is not asked:
        raise InputError(RETIRED)
    if key not in _started:  # running the first cell again must not unhook the widgets below it
        _started[key] = Lesson(
            name,
            asked.exercises,
            prediction=asked.prediction,
            ticket=asked.ticket,
            writing=asked.writing,
            edition=asked.edition,
        )
    open_in_notebook(_started[key], folder_of(name).notebook.stem, partial(questions_of, name))
    return _started[key]


def hand_in_everything() -> Surface[HandInAllForm]:
    """Offer the work on every lesson in ``my-work`` as one zip, which a teacher reads as it is."""
    return Surface(HandInAllForm({each.lesson: each.notebook.stem for each in folders()}))
