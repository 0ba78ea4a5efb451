"""Answers that are choices, pictures or code, and which kind an author's answer is."""

from collections.abc import Iterable, Mapping, Sequence
from collections.abc import Set as AbstractSet
from typing import ClassVar

from tableodds import InputError
from tableodds_lessons.questions.answering import RIGHT, WRONG, AnswerKind, Entry
from tableodds_lessons.questions.number_answers import Number, NumberRow
from tableodds_lessons.questions.python_task import PythonTask
from tableodds_widgets.explorers.fill_in import fill_in_of
from tableodds_widgets.explorers.puzzle import Judgement, Puzzle


class OneChoice(AnswerKind):
    entry: ClassVar[Entry] = "one"

    def __init__(self, answer: object, choices: Sequence[str]) -> None:
        self._answer, self._choices, self.key = answer, choices, str(answer)
        self.check_mistake(answer)

    def judge(self, given: object) -> Judgement:
        if given not in self._choices:
            return Judgement("unclear", "Pick one of the answers first.")
        return RIGHT if given == self._answer else WRONG

    def is_mistake(self, mistake: object, given: object) -> bool:
        return mistake == given

    def check_mistake(self, mistake: object) -> None:
        if mistake not in self._choices:
            raise InputError("answer and wrong must be among the choices.")


class SeveralChoices(OneChoice):
    """A form sends the ticked ones on a line each. A mistake is one choice, wrongly ticked."""

    entry, how = "several", "Tick every one that is right."

    def __init__(self, answers: Iterable[object], choices: Sequence[str]) -> None:
        self._choices, self._answers = choices, set(answers)
        for each in self._answers or [None]:
            self.check_mistake(each)
        self.key = "\n".join(choice for choice in choices if choice in self._answers)

    def _ticked(self, given: object) -> set[object]:
        listed = given if isinstance(given, list | tuple | AbstractSet) else str(given).splitlines()
        return set(map(str, listed))

    def as_text(self, given: object) -> str:
        return "\n".join(choice for choice in self._choices if choice in self._ticked(given))

    def judge(self, given: object) -> Judgement:
        ticked = self._ticked(given)
        if not ticked or not ticked <= set(self._choices):
            return Judgement("unclear", "Tick one or more of the answers first.")
        if ticked < self._answers:
            return Judgement("wrong", "What you ticked is right, but there is more.")
        return RIGHT if ticked == self._answers else WRONG

    def is_mistake(self, mistake: object, given: object) -> bool:
        return mistake in self._ticked(given) - self._answers


class Picture(AnswerKind):
    entry = "picture"

    def __init__(self, puzzle: Puzzle) -> None:
        if not puzzle.steps:
            raise InputError(
                "that picture leaves nothing to answer. Give it something to find, or leave "
                "filled out."
            )
        self._puzzle, self.key = puzzle, puzzle.key()

    def judge(self, given: object) -> Judgement:
        return self._puzzle.mark(str(given))


class Code(AnswerKind):
    """Only its form runs code. What a run showed is in the record: see ``recorded.is_right``."""

    entry = "code"

    def __init__(self, task: PythonTask) -> None:
        self.key = task.solution

    def judge(self, given: object) -> Judgement:
        return Judgement("unclear", "Code is checked only by the Run button of its question.")

    def check_mistake(self, mistake: object) -> None:
        raise InputError("a Python task has its own replies. Drop wrong and choices.")


def _with_own_form(answer: object) -> AnswerKind | None:
    if isinstance(answer, PythonTask):
        return Code(answer)
    return Picture(picture.puzzle) if (picture := fill_in_of(answer)) else None


def kind_of(answer: object, choices: Sequence[str], places: int) -> AnswerKind:
    """Return the kind that an author's answer is of. A new kind of question is added here."""
    if kind := _with_own_form(answer):
        if choices:
            kind.check_mistake(choices)
        return kind
    if choices and answer not in choices and isinstance(answer, list | tuple | AbstractSet):
        return SeveralChoices(answer, choices)
    if choices:
        return OneChoice(answer, choices)
    if isinstance(answer, list | tuple | Mapping):
        return NumberRow(answer, places)
    return Number(answer, places)
