"""How marks and effort are worded for the teacher."""

from fractions import Fraction

from tableodds_classroom.gradebook.scores import rounded
from tableodds_classroom.room.grading.effort import Effort
from tableodds_classroom.room.set_work.scoring import Standing

KINDS = {"lesson": "Lesson", "homework": "Homework", "test": "Test", "paper": "On paper"}
OVERALL = (
    "Overall is the weighted mean of each piece's percentage. Missing work counts as 0. Work that "
    "is excused, still under way, or waiting to be marked is left out."
)
EFFORT = (
    "Lessons are checked on the student's own device, so they show effort, and are in no total. "
    "A lesson is finished once each of its questions, and its exit ticket, has an answer."
)
BY_STANDARD = (
    "These are the marks for the questions that ask about each standard, without weights, and "
    "less anything for lateness. Missing work, and marks that you gave only as a total, are "
    "left out."
)


def percent(share: Fraction | None) -> str:
    """Halves go up, as they do at school.

    >>> percent(Fraction(5, 8)), percent(None)
    ('63%', '–')
    """
    return "–" if share is None else f"{int(share * 100 + Fraction(1, 2))}%"


def points_text(points: Fraction | None) -> str:
    return "" if points is None else str(rounded(points))


def remarks(mark: Standing) -> list[str]:
    """Return what sets a cell apart from a plain mark."""
    said = [] if mark.state == "marked" else [str(mark.state)]
    if mark.is_late and mark.state != "excused":
        said.append("late")
    return [*said, "changed by you"] if mark.is_changed else said


def effort_state(done: Effort) -> str:
    return f"{done.state}, late" if done.is_late else done.state


def effort_text(done: Effort) -> str:
    return f"{done.at_once} right at once, {done.with_help} with help"
