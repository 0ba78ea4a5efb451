"""The one record of a student's work on a lesson. It never changes in place.

Whatever happened has an id of its own, and what can change has a time. So any two copies merge,
in any order and any number of times: between tabs, files, devices or a server.
"""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self

from tableodds.files.shapes import plain
from tableodds_lessons.work.names import are_strangers
from tableodds_widgets.core.snapshots import Snapshot, milliseconds, new_id


@dataclass(frozen=True, order=True)
class Attempt:
    """One answer as it was sent. ``seed`` and ``asked`` tell which numbers the question had."""

    at: int
    question: str
    seed: int
    given: str = ""
    reason: str = ""
    asked: str = ""
    number: int = 1  # which try this was, on the copy where it was made


@dataclass(frozen=True, order=True)
class FinishedGame:
    at: int
    board: str
    result: str
    seed: str = ""


@dataclass(frozen=True)
class Part:
    """One part of a widget's snapshot. A removed one is ``None``, so no old copy brings it back."""

    at: int
    value: object = None


class Answer(NamedTuple):
    """All that a student did on one question. The worked solution counts as the last hint."""

    attempts: tuple[Attempt, ...]
    hints: int

    @property
    def first(self) -> str:
        return self.attempts[0].given if self.attempts else ""

    @property
    def last(self) -> str:
        return self.attempts[-1].given if self.attempts else ""

    @property
    def reason(self) -> str:
        return self.attempts[-1].reason if self.attempts else ""

    @property
    def tries(self) -> int:
        return max([len(self.attempts), *(attempt.number for attempt in self.attempts)])

    def as_first_given(self) -> "Answer":
        """A guess stands as it was first locked in, whatever another tab guessed afterwards."""
        return self._replace(attempts=self.attempts[:1])


def new_work_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True, kw_only=True)
class Work:
    """``id`` is shared by all copies of this work, and ``seed`` chooses the student's numbers."""

    lesson: str
    edition: int = 1
    id: str
    seed: int
    clock: int = 0  # the latest time in the record
    names: list[str] = field(default_factory=list)
    named_at: int = 0
    attempts: dict[str, Attempt] = field(default_factory=dict)
    hints: dict[str, int] = field(default_factory=dict)
    games: dict[str, FinishedGame] = field(default_factory=dict)
    widgets: dict[str, dict[str, Part]] = field(default_factory=dict)

    @classmethod
    def blank(cls, lesson: str, edition: int = 1, seed: int | None = None) -> Self:
        seed = secrets.randbelow(10**6) if seed is None else seed
        return cls(lesson=lesson, edition=edition, id=new_work_id(), seed=seed)

    @property
    def is_blank(self) -> bool:
        return not (self.names or self.attempts or self.hints or self.games or self.widgets)

    def is_copy_of(self, other: "Work") -> bool:
        """One who signed a copy of somebody else's work has made it another piece."""
        same = (self.id, self.lesson, self.edition) == (other.id, other.lesson, other.edition)
        return same and not are_strangers(self.names, other.names)

    def answer(self, question: str) -> Answer:
        attempts = sorted(each for each in self.attempts.values() if each.question == question)
        return Answer(tuple(attempts), self.hints.get(question, 0))

    def questions(self) -> list[str]:
        """Return the questions that were tried, in the order in which they were."""
        tried = (attempt.question for attempt in sorted(self.attempts.values()))
        return list(dict.fromkeys([*tried, *self.hints]))

    def snapshot(self, widget: str) -> Snapshot:
        parts = self.widgets.get(widget, {}).items()
        return {name: plain(part.value) for name, part in parts if part.value is not None}

    def _now(self) -> int:
        """Return milliseconds since 1970, but later than all before, as clocks can be wrong."""
        return max(milliseconds(), self.clock + 1)

    def with_attempt(
        self, question: str, given: str, *, reason: str = "", seed: int, asked: str = ""
    ) -> Self:
        """Return the work with another attempt. Sending the last one again is not another."""
        before, now = self.answer(question), self._now()
        new = Attempt(now, question, seed, given, reason, asked, before.tries + 1)
        if before.attempts and replace(before.attempts[-1], at=now, number=new.number) == new:
            return self
        return replace(self, clock=now, attempts={**self.attempts, new_id(): new})

    def with_hints(self, question: str, count: int) -> Self:
        most = max(count, self.hints.get(question, 0))
        return replace(self, clock=self._now(), hints={**self.hints, question: most})

    def with_names(self, names: list[str]) -> Self:
        now = self._now()
        return self if names == self.names else replace(self, clock=now, names=names, named_at=now)

    def with_game(self, game_id: str, board: str, result: str, seed: int | None) -> Self:
        """Return the work with a finished game. Its first result stands."""
        if game_id in self.games:
            return self
        game = FinishedGame(self._now(), board, result, "" if seed is None else str(seed))
        return replace(self, clock=game.at, games={**self.games, game_id: game})

    def with_parts(self, widget: str, changes: Mapping[str, object]) -> Self:
        now = self._now()
        parts = self.widgets.get(widget, {}) | {name: Part(now, v) for name, v in changes.items()}
        return replace(self, clock=now, widgets={**self.widgets, widget: parts})
