"""Begin a lesson of a course in a notebook, or hand them all in."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path

from tableodds import InputError
from tableodds_lessons.course.catalogue import folder_of, folders, questions_of
from tableodds_lessons.questions.exercise import Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_lessons.steps.hand_in_all import HandInAllForm
from tableodds_lessons.steps.lesson import RETIRED, Lesson, open_in_notebook
from tableodds_widgets.notebook.surface import Surface

_started: dict[tuple[Path, str], Lesson] = {}


def _lesson(name: str, asked: QuestionSet) -> Lesson:
    return Lesson(
        name,
        asked.exercises,
        prediction=asked.prediction,
        ticket=asked.ticket,
        writing=asked.writing,
        edition=asked.edition,
    )


def start(
    name: str,
    *,
    edition: int | None = None,
    own_name: str | None = None,
    questions: Mapping[str, Question | Prediction | str] | None = None,
    asks: Sequence[str] | None = None,
) -> Lesson:
    """Return a lesson of a course with any saved work, and show whether widgets can be drawn.

    A notebook may name the edition that it was written for, and is then told when that is retired.

    With ``own_name`` it is your own copy, whose work is kept apart, and which outlasts its
    edition. ``questions`` then replaces or adds some by name, and ``asks`` keeps only those named.
    """
    if own_name is not None:
        if any(each.lesson == own_name for each in folders()):
            raise InputError(f"A course has a lesson called {own_name!r}. Give another own_name.")
        own = _lesson(own_name, questions_of(name, edition).changed(questions or {}, asks))
        own.begin()
        return own
    if questions or asks is not None:
        raise InputError('To change the questions, name your copy too: own_name="my lesson".')
    asked, key = questions_of(name), (Path.cwd(), name)
    if edition is not None and questions_of(name, edition) is not asked:
        raise InputError(RETIRED)
    if key not in _started:  # running the first cell again must not unhook the widgets below it
        _started[key] = _lesson(name, asked)
    open_in_notebook(_started[key], folder_of(name).notebook.stem, partial(questions_of, name))
    return _started[key]


def hand_in_everything() -> Surface[HandInAllForm]:
    """Offer the work on every lesson in ``my-work`` as one zip, which a teacher reads as it is."""
    return Surface(HandInAllForm({each.lesson: each.notebook.stem for each in folders()}))
