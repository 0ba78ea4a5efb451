"""The one rule that turns the facts in a student's work into marks."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Literal, NamedTuple

from tableodds_lessons.questions.exercise import Exercise, is_as_asked, reply_to_mistake
from tableodds_lessons.questions.question_set import TICKET, QuestionSet
from tableodds_lessons.questions.recorded import is_code
from tableodds_lessons.work.record import UNTIMED, Answer, Attempt, Help

MOST_SEEDS = 5  # for one question. True work has one or two, and each takes time to make.
State = Literal["first", "later", "shown", "wrong", "unmarked", ""]


class Mark(NamedTuple):
    """How one question stands.

    A ``state`` of "first" is right at once and unaided, "later" is right after a hint or another
    try, "shown" is right only after the solution, "wrong" is never right, and "" is blank.
    """

    answer: Answer
    state: State
    mistake: str = ""  # the reply to the first answer, if that was a mistake that we know
    is_code: bool = False  # then the state is self-reported, since code is never run here
    counted: Attempt | None = None  # the latest attempt that gives this state
    hints: int = 0  # of the question as it is now asked, with the solution as the last
    saw_solution: bool = False

    @property
    def is_right(self) -> bool:
        return self.state in ("first", "later")

    @property
    def is_solved(self) -> bool:
        """Whether it has had a right answer, even if too late for the mark."""
        return self.is_right or self.state == "shown"

    @property
    def is_settled(self) -> bool:
        return self.is_right or self.saw_solution


def mark(
    questions: QuestionSet | None,
    name: str,
    answer: Answer,
    made: Mapping[int, Exercise] | None = None,
) -> Mark:
    """Mark a question: it is right from its first right answer that came before its solution.

    The exit ticket goes by its last answer alone. It gives no replies and may be changed, so
    trying several must not earn the mark.

    Each attempt is judged against the numbers that it was given, or not at all. ``made`` has the
    exercises that are at hand, by seed.
    """
    asked, attempts = _finder(questions, name, made or {}), answer.attempts

    def is_right(attempt: Attempt) -> bool:
        """For code, take the word of the student's computer."""
        exercise = asked(attempt)
        if exercise and is_code(exercise):
            return attempt.run is not None and attempt.run.is_right
        return exercise is not None and exercise.check(attempt.given).tone == "right"

    helps = [each.settled(len(its.hints)) for each in answer.helps if (its := asked(each))]
    solution = next((each for each in helps if each.kind == "solution"), None)
    hints = max((each.number for each in helps), default=0)
    blank = Mark(answer, "", hints=hints, saw_solution=solution is not None)
    if not answer.last:
        return blank

    unaided = _before(solution, attempts)
    candidates = attempts[-1:] if name == TICKET else attempts[:unaided]
    state: State
    if counted := next(filter(is_right, reversed(candidates)), None):
        is_unhelped = not helps or attempts[0].at < helps[0].at
        state = "first" if is_unhelped and is_right(attempts[0]) else "later"
    elif counted := next(filter(is_right, reversed(attempts[unaided:])), None):
        state = "shown"
    else:
        state, counted = "wrong", attempts[-1]
    if (exercise := asked(counted)) is None:
        return blank._replace(state="unmarked", counted=counted)
    first = asked(attempts[0])
    mistake = (first and reply_to_mistake(first, answer.first)) or ""
    return blank._replace(state=state, mistake=mistake, is_code=is_code(exercise), counted=counted)


def _before(solution: Help | None, attempts: tuple[Attempt, ...]) -> int:
    """Return how many attempts are known to have come before the solution."""
    if solution is None:
        return len(attempts)
    if solution.at == UNTIMED:
        return 1  # no form has ever shown a solution before a try
    return sum(each.at < solution.at for each in attempts)


def _finder(
    questions: QuestionSet | None, name: str, made: Mapping[int, Exercise]
) -> Callable[[Attempt | Help], Exercise | None]:
    """Return what finds the exercise that a fact is about, if the lesson still asks it."""
    exercises = dict[int, Exercise | None](made)

    @cache
    def find(seed: int, asked: str) -> Exercise | None:
        if questions and seed not in exercises and len(exercises) < MOST_SEEDS:
            exercises[seed] = questions.exercise(name, seed) if questions.asks(name, seed) else None
        exercise = exercises.get(seed)
        if exercise and questions:
            return questions.judge_of(name, seed, asked, exercise)
        return exercise if exercise and is_as_asked(exercise, asked) else None

    return lambda fact: find(fact.seed, fact.asked)
