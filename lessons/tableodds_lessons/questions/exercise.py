"""Questions that check their own answers."""

import hashlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import cache, cached_property
from random import Random
from typing import Any, Literal, NamedTuple

from tableodds import InputError
from tableodds.errors import brief
from tableodds.words import joined, say
from tableodds_lessons.questions.answer_kinds import kind_of
from tableodds_lessons.questions.answering import AnswerKind
from tableodds_widgets.explorers.puzzle import Judgement

_dropped: ContextVar[list[object] | None] = ContextVar("dropped", default=None)


class Verdict(NamedTuple):
    """An answer that is "unclear" is not counted as a try."""

    tone: Literal["right", "wrong", "unclear"]
    text: str


@contextmanager
def dropping_collisions() -> Iterator[list[object]]:
    """With one student's numbers a wrong answer may happen to be right. Drop it, and list it."""
    dropped: list[object] = []
    before = _dropped.set(dropped)
    try:
        yield dropped
    finally:
        _dropped.reset(before)


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """A question, its answer, and a reply to each likely wrong answer.

    The answer is a number or ``math.inf``, a list of numbers, a ``Distribution``, one of
    ``choices`` or a set of them, or a ``Tree``, an ``OutcomeTable`` or a ``TwoWayTable`` to fill
    in. A decimal must be right in every digit, and to ``places`` at least. A float stands for the
    number that was meant, so ``1 - (5/6)**2`` is 11/36.

    A ``picture`` is anything that draws itself in a notebook, such as a ``Chain``. With ``more``,
    a function of a ``random.Random`` and a level (0 easier, 1 alike, 2 harder) that returns an
    exercise, the student can ask for another like this.

    >>> from fractions import Fraction
    >>> third = Exercise(question="One of three?", answer=Fraction(1, 3), solution="Count them.")
    >>> [third.check(given).tone for given in ("2/6", "0,333", "33.3%", "0.3", "1/2")]
    ['right', 'right', 'right', 'unclear', 'wrong']
    """

    question: str
    answer: object
    solution: str = ""
    wrong: Mapping[Any, str] = field(default_factory=dict)
    hints: Sequence[str] = ()
    choices: Sequence[str] = ()
    places: int = 2
    picture: object = None
    more: "Callable[[Random, int], Exercise] | None" = None

    def __post_init__(self) -> None:
        try:
            kind = self._kind
            for mistake in self.wrong:
                kind.check_mistake(mistake)
        except InputError as error:
            raise InputError(f"{self.question!r}: {error}") from None
        collisions = [each for each in self.wrong if kind.judge(each).tone == "right"]
        if collisions and (dropped := _dropped.get()) is not None:
            dropped += collisions
            kept = {each: reply for each, reply in self.wrong.items() if each not in collisions}
            object.__setattr__(self, "wrong", kept)
        elif collisions:
            raise InputError(f"{self.question!r}: {collisions[0]} is in wrong, but it is right.")

    @cached_property
    def _kind(self) -> AnswerKind:
        return kind_of(self.answer, self.choices, self.places)

    def check(self, given: object) -> Verdict:
        """Judge an answer. It is only ever read, never run."""
        tone, text, _ = self._judged(given)
        if tone == "right":
            text = say("Yes! {solution}", self.solution).strip()
        elif tone == "wrong" and self._kind.entry != "picture":
            text = say("Not yet. {text}", text or "Have another look, and try again.")
        reading = self._kind.reading(given)
        return Verdict(tone, say("{text} (Read as {reading}.)", text, reading) if reading else text)

    def _judged(self, given: object) -> Judgement:
        judged = self._kind.judge(given)
        replies = (r for m, r in self.wrong.items() if self._kind.is_mistake(m, given))
        reply = judged.tone != "right" and next(replies, "")
        return Judgement("wrong", reply, known=True) if reply else judged


def answer_kind(exercise: Exercise) -> AnswerKind:
    return exercise._kind


def texts_of(exercise: Exercise) -> list[str]:
    """Return all of it that a student may come to read."""
    texts = exercise.question, *exercise.choices, *exercise.hints, *exercise.wrong.values()
    return [*map(str, texts), exercise.solution]


def reply_to_mistake(exercise: Exercise, given: object) -> str | None:
    """Return the reply to an answer, if it is one of the known wrong ones."""
    judged = exercise._judged(given)
    return judged.text if judged.known else None


def mark_of_asking(exercise: Exercise) -> str:
    """Return a short mark of a question's words, and one of its answer, to keep with an attempt."""
    texts = "\n".join([exercise.question, *map(str, exercise.choices)]), exercise._kind.key
    return joined(" ", (hashlib.sha256(t.encode(errors="replace")).hexdigest()[:4] for t in texts))


def is_as_asked(exercise: Exercise, mark: str) -> bool:
    """Say whether an attempt was at this question. Mending its words, or its key, leaves it so."""
    pairs = zip(mark.split(), mark_of_asking(exercise).split(), strict=False)
    return not mark or any(then == now for then, now in pairs)


@dataclass(frozen=True, kw_only=True)
class Prediction:
    """A guess with a reason, made before the result shows. It is never marked.

    A number that is not ``between`` these two is queried before it is locked in. An ``outcome``
    that is slow to work out can be a function, which is called when it is first shown.
    """

    question: str
    outcome: str | Callable[[], str]
    choices: Sequence[str] = ()
    between: tuple[float, float] | None = None
    picture: object = None

    def __post_init__(self) -> None:
        match self.between:
            case None:
                pass
            case (int() | float() as least, int() | float() as most) if least < most:
                pass
            case _:
                raise InputError(
                    f"Give between as two numbers, such as (0, 100), not {brief(self.between)}."
                )


@cache
def _worked_out(outcome: Callable[[], str]) -> str:
    return outcome()


def outcome_of(prediction: Prediction) -> str:
    return (
        prediction.outcome
        if isinstance(prediction.outcome, str)
        else _worked_out(prediction.outcome)
    )
