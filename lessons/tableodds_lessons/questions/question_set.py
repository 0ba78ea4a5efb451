"""All that one edition of a lesson asks."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from random import Random
from typing import NamedTuple, cast

from tableodds import InputError
from tableodds.errors import brief, unknown_name, whole_number
from tableodds.words import say
from tableodds_lessons.questions.exercise import (
    Exercise,
    Prediction,
    answer_kind,
    dropping_collisions,
    is_as_asked,
    mark_of_asking,
)

Question = Exercise | Callable[[Random], Exercise]  # a function gives each student new numbers
PREDICTION, TICKET = "prediction", "exit ticket"  # the names of those two answers
LEVELS = ("easier", "alike", "harder")


class Later:
    """An exercise that is the same for all, but is not worked out until it is asked.

    A lesson then opens without the large packages that its answers need.
    """

    def __init__(self, make: Callable[[], Exercise]) -> None:
        self._made = cache(make)

    def __call__(self, rng: Random) -> Exercise:
        return self._made()


def varies(question: Question | None) -> bool:
    return callable(question) and not isinstance(question, Later)


class EarlierForm(NamedTuple):
    """A question as students may have had it. A text is a prompt for writing.

    If it ``is_mended``, the form that came next marks its answers. Otherwise it still does.
    """

    name: str
    question: Question | str
    is_mended: bool


class Practice(NamedTuple):
    """Another like an exercise. Its answers are kept under a name such as "chance · harder 2"."""

    of: str
    level: int
    number: int

    def __str__(self) -> str:
        return say("{of} · {levels} {number}", self.of, LEVELS[self.level], self.number)


def practice_named(name: str) -> Practice | None:
    found = re.fullmatch(rf"(.+) · ({'|'.join(LEVELS)}) (\d{{1,6}})", name)
    return Practice(found[1], LEVELS.index(found[2]), int(found[3])) if found else None


def _made(question: Question, name: str, seed: int) -> Exercise:
    with dropping_collisions():
        return question if isinstance(question, Exercise) else question(Random(f"{seed} {name}"))


@dataclass(frozen=True, kw_only=True)
class QuestionSet:
    """Once students have had these questions, other names or numbers need another ``edition``."""

    prediction: Prediction | None = None
    exercises: Mapping[str, Question] = field(default_factory=dict)
    ticket: Question | None = None
    writing: Mapping[str, str] = field(default_factory=dict)
    edition: int = 1
    earlier: Sequence[EarlierForm] = ()  # the oldest first

    def __post_init__(self) -> None:
        whole_number(self.edition, "edition", 1, 999)
        names = [PREDICTION, TICKET, *self.exercises, *self.writing]
        if len(set(names)) < len(names):
            raise InputError(
                f"Give each question a name of its own, and not {PREDICTION!r} or {TICKET!r}."
            )

    def changed(
        self, changes: Mapping[str, Question | Prediction | str], only: Sequence[str] | None
    ) -> "QuestionSet":
        """Return it with some replaced or added, where a text is a prompt for writing."""
        every = {PREDICTION: self.prediction, **self.marked(), **self.writing, **changes}
        for name, each in changes.items():
            fits = isinstance(each, Exercise) or callable(each)
            fits |= isinstance(each, str) and name != TICKET
            if not (isinstance(each, Prediction) if name == PREDICTION else fits):
                wanted = "a Prediction" if name == PREDICTION else "an Exercise"
                raise InputError(f"In questions, {name!r} needs {wanted}, not {brief(each)}.")
        kept = {name: every[name] for name in (every if only is None else only) if name in every}
        for name in (name for name in changes if name not in kept):
            raise InputError(
                f"questions has {name!r}, which nothing asks. Add a cell that asks it, or check "
                f"its spelling against these: {', '.join(kept)}."
            )
        guess, ticket = kept.pop(PREDICTION, None), kept.pop(TICKET, None)
        return QuestionSet(
            prediction=cast(Prediction | None, guess),
            exercises={n: cast(Question, q) for n, q in kept.items() if not isinstance(q, str)},
            ticket=cast(Question | None, ticket),
            writing={name: each for name, each in kept.items() if isinstance(each, str)},
            edition=self.edition,
        )

    def marked(self) -> dict[str, Question]:
        """Return the exercises and then the ticket, by name."""
        return {**self.exercises, **({TICKET: self.ticket} if self.ticket else {})}

    def asks(self, name: str, seed: int) -> bool:
        return self._question(name, seed) is not None

    def prompt(self, name: str) -> str:
        """Set work may still ask for writing that the lesson has dropped."""
        dropped = {n: each for n, each, _ in self.earlier if isinstance(each, str)}
        return {**dropped, **self.writing}[name]

    def _forms(self, name: str) -> list[tuple[Question, bool]]:
        own = ((each, is_mended) for n, each, is_mended in self.earlier if n == name)
        return [(each, is_mended) for each, is_mended in own if not isinstance(each, str)]

    def _question(self, name: str, seed: int) -> Question | None:
        dropped = (each for each, _ in reversed(self._forms(name)))
        return self.marked().get(name) or self._practice(name, seed) or next(dropped, None)

    def judge_of(self, name: str, seed: int, mark: str, now: Exercise) -> Exercise | None:
        """Return the exercise that marks an answer, given how it was asked and how it is now."""
        judge = self.follower_of(name, seed, mark, now) if self.earlier else None
        return judge or (now if is_as_asked(now, mark) else None)

    def follower_of(self, name: str, seed: int, mark: str, now: Exercise) -> Exercise | None:
        """Return what has become of the form that was asked with those very words and key."""
        if mark == mark_of_asking(judge := now):
            return now
        for question, is_mended in reversed(self._forms(name)):
            then = _made(question, name, seed)
            judge = judge if is_mended else then
            if mark_of_asking(then) == mark:
                return judge
        return None

    def exercise(self, name: str, seed: int) -> Exercise:
        """Return an exercise or the ticket, with the numbers that a student's seed gives."""
        if (question := self._question(name, seed)) is None:
            raise unknown_name(name, "an exercise of this lesson", self.exercises)
        made = _made(question, name, seed)
        if name == TICKET and answer_kind(made).entry in ("picture", "code"):
            raise InputError(
                "A picture or a task gives replies, and a ticket must not. Ask for a number."
            )
        return made

    def _practice(self, name: str, seed: int) -> Question | None:
        practice = practice_named(name)
        more = practice and practice.of in self.exercises and self.exercise(practice.of, seed).more
        return (lambda rng: more(rng, practice.level)) if practice and more else None
