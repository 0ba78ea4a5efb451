"""Questions that check their own answers."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from tableodds import InputError
from tableodds.display.numbers import number_text
from tableodds.probability.chances import read_number
from tableodds.probability.typed_numbers import Typed
from tableodds_lessons.questions.pictures import check_picture, puzzle_of


class Verdict(NamedTuple):
    """An answer that is "unclear" is not counted as a try."""

    tone: Literal["right", "wrong", "unclear"]
    text: str


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """A question, its answer, and a reply to each likely wrong answer.

    The answer is a number, or one of ``choices``. A decimal must be right to ``places``.
    It may also be a ``Tree``, an ``OutcomeTable`` or a ``TwoWayTable`` to fill in.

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

    def __post_init__(self) -> None:
        if puzzle := puzzle_of(self.answer):
            check_picture(self.question, puzzle, bool(self.wrong or self.choices))
            return
        if self.choices and not {self.answer, *self.wrong} <= set(self.choices):
            raise InputError(f"{self.question!r}: answer and wrong must be among the choices.")
        if not self.choices:
            for number in self.answer, *self.wrong:
                read_number(number)
        for mistake in self.wrong:
            if self.check(mistake).tone == "right":
                raise InputError(f"{self.question!r}: {mistake} is in wrong, but it is right.")

    @property
    def _exact(self) -> Fraction:
        return read_number(self.answer).value

    @property
    def _is_chance(self) -> bool:
        return not isinstance(self.answer, int) and 0 <= self._exact <= 1

    def check(self, given: object) -> Verdict:
        """Judge an answer. It is only ever read as a number or a choice, never run."""
        if puzzle := puzzle_of(self.answer):
            tone, text, _ = puzzle.mark(str(given))
            return self._right() if tone == "right" else Verdict(tone, text)
        if self.choices:
            if given not in self.choices:
                return Verdict("unclear", "Pick one of the answers first.")
            return (
                self._right()
                if given == self.answer
                else self._wrong(reply_to_mistake(self, given))
            )
        try:
            typed = self._read(given)
        except InputError:
            return Verdict(
                "unclear", f"Work it out, and type just the number. {how_to_write(self)}"
            )
        if typed.matches(self._exact, self.places):
            return self._right()
        if reply := reply_to_mistake(self, given):
            return self._wrong(reply)
        if typed.places and typed.rounds_from(self._exact):
            return Verdict("unclear", f"Close. Give {self.places} decimal places, or a fraction.")
        if isinstance(self.answer, int) and 0 < abs(typed.value - self.answer) <= self.answer / 30:
            return self._wrong("You are close. Work out the exact whole number.")
        if self._is_chance and typed.places is not None and 1 < typed.value <= 100:
            return Verdict("unclear", "Give a number from 0 to 1, or add a % sign.")
        return self._wrong(None)

    def _read(self, given: object) -> Typed:
        return Typed.read(given, whole=isinstance(self.answer, int) and self.answer >= 1000)

    def _right(self) -> Verdict:
        return Verdict("right", f"Yes! {self.solution}".strip())

    def _wrong(self, reply: str | None) -> Verdict:
        return Verdict("wrong", f"Not yet. {reply or 'Have another look, and try again.'}")


def how_to_write(exercise: Exercise) -> str:
    if exercise.choices or puzzle_of(exercise.answer):
        return ""
    if isinstance(exercise.answer, int):
        return "A whole number."
    decimal = f"a decimal to {exercise.places} place{'s' * (exercise.places > 1)}"
    if exercise._is_chance:
        return f"A fraction, {decimal}, or a percentage."
    return f"A fraction, or {decimal}."


def answer_text(exercise: Exercise) -> str:
    if puzzle := puzzle_of(exercise.answer):
        return puzzle.key()
    return str(exercise.answer) if exercise.choices else number_text(exercise._exact)


def reply_to_mistake(exercise: Exercise, given: object) -> str | None:
    """Return the reply to an answer, if it is one of the known wrong ones."""
    if puzzle := puzzle_of(exercise.answer):
        judged = puzzle.mark(str(given))
        return judged.text if judged.known else None
    if exercise.choices:
        return exercise.wrong.get(given)
    try:
        typed = exercise._read(given)
    except InputError:
        return None
    if typed.matches(exercise._exact, exercise.places):
        return None
    known = exercise.wrong.items()
    return next((r for m, r in known if typed.matches(read_number(m).value, exercise.places)), None)


def mark_of_asking(exercise: Exercise) -> str:
    """Return a short mark of a question's words, and one of its answer, to keep with an attempt."""
    texts = "\n".join([exercise.question, *map(str, exercise.choices)]), answer_text(exercise)
    return " ".join(hashlib.sha256(t.encode(errors="replace")).hexdigest()[:4] for t in texts)


def is_as_asked(exercise: Exercise, mark: str) -> bool:
    """Say whether an attempt was at this question. Mending its words, or its key, leaves it so."""
    return not mark or any(
        a == b for a, b in zip(mark.split(), mark_of_asking(exercise).split(), strict=False)
    )


@dataclass(frozen=True, kw_only=True)
class Prediction:
    """A guess with a reason, made before the result shows. It is never marked."""

    question: str
    outcome: str
    choices: Sequence[str] = ()
