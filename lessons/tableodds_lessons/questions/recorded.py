"""Say whether a recorded attempt was right. Nothing here runs a student's text.

An attempt at a Python task has the code as ``given``, and the result of its run as ``reason``.
"""

import re
from typing import Protocol

from tableodds_lessons.questions.exercise import Exercise, answer_kind

_PASSED = re.compile(r"Self-reported: passed all \d+ checks\.")


class Recorded(Protocol):
    @property
    def given(self) -> str: ...

    @property
    def reason(self) -> str: ...


def is_code(exercise: Exercise) -> bool:
    return answer_kind(exercise).entry == "code"


def self_report(summary: str) -> str:
    """Return a run's result as it is recorded. Whoever shows it shows its label too."""
    return f"Self-reported: {summary}."


def is_right(exercise: Exercise, attempt: Recorded) -> bool:
    """Judge an answer again. For code, take the word of the student's computer."""
    if is_code(exercise):
        return bool(_PASSED.fullmatch(attempt.reason))
    return exercise.check(attempt.given).tone == "right"
