"""The one record of a student's work on a lesson. It never changes in place.

Whatever happened has an id of its own, and what can change has a time. So any two copies merge,
in any order and any number of times: between tabs, files, devices or a server.
"""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple, Self

from tableodds.files.shapes import plain
from tableodds.games.result import Result
from tableodds_lessons.questions.recorded import Run
from tableodds_lessons.work.names import are_strangers
from tableodds_widgets.core.snapshots import Snapshot, milliseconds, new_id

UNTIMED = 0  # before all else, as the time of what an older version stored without one


@dataclass(frozen=True)
class _Fact:
    at: int

    def __lt__(self, other: Self) -> bool:
        """Those of one moment are ordered by their content, and so alike in every copy."""
        if self.at != other.at or self == other:
            return self.at < other.at
        return repr(self) < repr(other)


@dataclass(frozen=True)
class Attempt(_Fact):
    """One answer as it was sent. ``seed`` and ``asked`` tell which numbers the question had."""

    question: str
    seed: int
    given: str = ""
    reason: str = ""
    asked: str = ""
    number: int = 1  # which try this was, on the copy where it was made
    run: Run | None = None  # if what was given is code

    @property
    def remark(self) -> str:
        """The student's reason, or what their computer said of their code."""
        return f"Self-reported: {self.run.summary}." if self.run else self.reason


@dataclass(frozen=True)
class Help(_Fact):
    """A hint or a solution that was shown. The solution's ``number`` follows the last hint's.

    A "count" is from an older version, which kept only the number. It sorts before the other
    kinds, so a merge takes the copy that has settled which of them it was.
    """

    question: str
    kind: Literal["count", "hint", "solution"]
    number: int
    seed: int
    asked: str = ""

    def settled(self, hints: int) -> Self:
        """Return what this was, if its question had so many hints."""
        if self.kind != "count":
            return self
        return replace(self, kind="solution" if self.number > hints else "hint")


@dataclass(frozen=True)
class FinishedGame(_Fact):
    board: str
    result: Result
    seed: str = ""


@dataclass(frozen=True)
class Part:
    """One part of a widget's snapshot. A removed one is ``None``, so no old copy brings it back."""

    at: int
    value: object = None


class Answer(NamedTuple):
    """All that a student did on one question, in order."""

    attempts: tuple[Attempt, ...]
    helps: tuple[Help, ...] = ()

    @property
    def hints(self) -> int:
        """The worked solution counts as the last."""
        return max((each.number for each in self.helps), default=0)

    @property
    def first(self) -> str:
        return self.attempts[0].given if self.attempts else ""

    @property
    def last(self) -> str:
        return self.attempts[-1].given if self.attempts else ""

    @property
    def reason(self) -> str:
        return self.attempts[-1].remark if self.attempts else ""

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
    helps: dict[str, Help] = field(default_factory=dict)
    games: dict[str, FinishedGame] = field(default_factory=dict)
    widgets: dict[str, dict[str, Part]] = field(default_factory=dict)

    @classmethod
    def blank(cls, lesson: str, edition: int = 1, seed: int | None = None) -> Self:
        seed = secrets.randbelow(10**6) if seed is None else seed
        return cls(lesson=lesson, edition=edition, id=new_work_id(), seed=seed)

    @property
    def is_blank(self) -> bool:
        return not (self.names or self.attempts or self.helps or self.games or self.widgets)

    def is_copy_of(self, other: "Work") -> bool:
        """One who signed a copy of somebody else's work has made it another piece."""
        same = (self.id, self.lesson, self.edition) == (other.id, other.lesson, other.edition)
        return same and not are_strangers(self.names, other.names)

    def answer(self, question: str) -> Answer:
        attempts = sorted(each for each in self.attempts.values() if each.question == question)
        helps = sorted(each for each in self.helps.values() if each.question == question)
        return Answer(tuple(attempts), tuple(helps))

    def questions(self) -> list[str]:
        """Return the questions that were tried, in the order in which they were."""
        tried = (attempt.question for attempt in sorted(self.attempts.values()))
        return list(dict.fromkeys([*tried, *(each.question for each in self.helps.values())]))

    def snapshot(self, widget: str) -> Snapshot:
        parts = self.widgets.get(widget, {}).items()
        return {name: plain(part.value) for name, part in parts if part.value is not None}

    def _now(self) -> int:
        """Return milliseconds since 1970, but later than all before, as clocks can be wrong."""
        return max(milliseconds(), self.clock + 1)

    def with_attempt(
        self,
        question: str,
        given: str,
        *,
        reason: str = "",
        run: Run | None = None,
        seed: int,
        asked: str = "",
    ) -> Self:
        """Return the work with another attempt. Sending the last one again is not another."""
        before, now = self.answer(question), self._now()
        new = Attempt(now, question, seed, given, reason, asked, before.tries + 1, run)
        if before.attempts and replace(before.attempts[-1], at=now, number=new.number) == new:
            return self
        return replace(self, clock=now, attempts={**self.attempts, new_id(): new})

    def with_help(
        self,
        question: str,
        kind: Literal["hint", "solution"],
        number: int,
        *,
        seed: int,
        asked: str = "",
    ) -> Self:
        new = Help(self._now(), question, kind, number, seed, asked)
        return replace(self, clock=new.at, helps={**self.helps, new_id(): new})

    def with_counts_settled(self, hints: Mapping[str, int]) -> Self:
        """Given how many hints some questions have, fix their marks against any later edit."""
        helps = {
            key: each.settled(hints[each.question]) if each.question in hints else each
            for key, each in self.helps.items()
        }
        return self if helps == self.helps else replace(self, helps=helps)

    def with_names(self, names: list[str]) -> Self:
        now = self._now()
        return self if names == self.names else replace(self, clock=now, names=names, named_at=now)

    def with_game(self, game_id: str, board: str, result: Result, seed: int | None) -> Self:
        """Return the work with a finished game. Its first result stands."""
        if game_id in self.games:
            return self
        game = FinishedGame(self._now(), board, result, "" if seed is None else str(seed))
        return replace(self, clock=game.at, games={**self.games, game_id: game})

    def with_parts(self, widget: str, changes: Mapping[str, object]) -> Self:
        now = self._now()
        parts = self.widgets.get(widget, {}) | {name: Part(now, v) for name, v in changes.items()}
        return replace(self, clock=now, widgets={**self.widgets, widget: parts})
