"""What is recorded of a Python task, beside its code. Nothing here runs a student's text."""

from dataclasses import dataclass

from tableodds.words import say
from tableodds_lessons.questions.exercise import Exercise, answer_kind


@dataclass(frozen=True)
class Run:
    """How many checks some code passed before one failed. Code that did not run met none."""

    passed: int = 0
    checks: int = 0

    @property
    def is_right(self) -> bool:
        return self.passed == self.checks > 0

    @property
    def summary(self) -> str:
        if self.is_right:
            return say("passed all {checks} checks", self.checks)
        return (
            say("failed check {number} of {checks}", self.passed + 1, self.checks)
            if self.checks
            else "did not run"
        )


def is_code(exercise: Exercise) -> bool:
    return answer_kind(exercise).entry == "code"
