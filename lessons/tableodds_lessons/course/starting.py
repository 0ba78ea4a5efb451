"""Begin a lesson of the course in a notebook, or hand them all in."""

from pathlib import Path

from tableodds_lessons.course.catalogue import NOTEBOOKS, questions_of
from tableodds_lessons.steps.hand_in_all import HandInAllForm
from tableodds_lessons.steps.lesson import Lesson, open_in_notebook
from tableodds_widgets.notebook.surface import Surface

_started: dict[tuple[Path, str, int], Lesson] = {}


def start(name: str, *, edition: int = 1) -> Lesson:
    """Return a lesson of the course with any saved work, and show whether widgets can be drawn.

    A notebook names the edition that it was written for, so that an old copy keeps its questions.
    """
    asked, key = questions_of(name, edition), (Path.cwd(), name, edition)
    if key not in _started:  # running the first cell again must not unhook the widgets below it
        _started[key] = Lesson(
            name,
            asked.exercises,
            prediction=asked.prediction,
            ticket=asked.ticket,
            writing=asked.writing,
            edition=edition,
        )
    open_in_notebook(_started[key], NOTEBOOKS[name])
    return _started[key]


def hand_in_everything() -> Surface[HandInAllForm]:
    """Offer the work on every lesson in ``my-work`` as one zip, which a teacher reads as it is."""
    return Surface(HandInAllForm(NOTEBOOKS))
