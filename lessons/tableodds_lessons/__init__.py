"""The course: its lessons, a student's work on them, and the ways into a classroom."""

from pkgutil import resolve_name
from typing import TYPE_CHECKING

from tableodds.first_use import on_first_use

if TYPE_CHECKING:
    from tableodds_classroom.gradebook.in_notebook import HandInReader
    from tableodds_lessons.course.starting import hand_in_everything, start
    from tableodds_lessons.plans.note import Note
    from tableodds_lessons.questions.exercise import Exercise, Prediction
    from tableodds_lessons.questions.python_task import PythonTask
    from tableodds_lessons.questions.question_set import QuestionSet
    from tableodds_lessons.steps.lesson import Lesson

__all__ = [
    "Exercise",
    "HandInReader",
    "Lesson",
    "Note",
    "Prediction",
    "PythonTask",
    "QuestionSet",
    "hand_in_everything",
    "start",
]

# Loaded on first use, because checking, marking and copying need no Jupyter.
_PLACES = {
    "Exercise": "questions.exercise:Exercise",
    "Prediction": "questions.exercise:Prediction",
    "PythonTask": "questions.python_task:PythonTask",
    "QuestionSet": "questions.question_set:QuestionSet",
    "Note": "plans.note:Note",
    "Lesson": "steps.lesson:Lesson",
    "hand_in_everything": "course.starting:hand_in_everything",
    "start": "course.starting:start",
}

if not TYPE_CHECKING:  # or a type checker would accept any name at all

    def __getattr__(name):
        if name == "HandInReader":
            return resolve_name("tableodds_classroom.gradebook.in_notebook:HandInReader")
        return on_first_use(__name__, _PLACES)(name)
