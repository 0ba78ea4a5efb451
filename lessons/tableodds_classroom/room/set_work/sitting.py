"""One student at one piece of set work: what they have done, and how their clock stands."""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cached_property
from typing import Literal, NamedTuple

from tableodds_classroom.room.set_work.assignments import Assignment
from tableodds_classroom.room.set_work.facts import EVERYBODY, WHOLE, Change, Deed, Fact
from tableodds_classroom.room.set_work.times import MINUTE, NEVER

# Only a test is "ready" to start. Work is "over" once it takes no more answers.
Stage = Literal["coming", "ready", "open", "paused", "over"]


class Clock(NamedTuple):
    ends: int  # if no pause comes
    paused_at: int | None


class Sitting:
    """``facts`` are the student's own and everybody's, in order. It holds at the time ``now``."""

    def __init__(self, work: Assignment, student: int, facts: Sequence[Fact], now: int) -> None:
        self.work, self.student, self.facts, self.now = work, student, facts, now
        self._by_place = defaultdict[tuple[str, int], list[Fact]](list)
        for fact in facts:
            self._by_place[fact.kind, fact.place].append(fact)

    def all(self, kind: Deed | Change, place: int = WHOLE) -> list[Fact]:
        return self._by_place.get((kind, place), [])

    def last(self, kind: Deed | Change, place: int = WHOLE) -> Fact | None:
        return found[-1] if (found := self.all(kind, place)) else None

    def number(self, kind: Change) -> int:
        return fact.number if (fact := self.last(kind)) else 0

    def on_these_numbers(self, kind: Deed, place: int) -> list[Fact]:
        """Return what has happened since the question was last asked."""
        asked = self.last("asked", place)
        return [fact for fact in self.all(kind, place) if asked and fact.id > asked.id]

    def asked_before(self, fact: Fact) -> Fact:
        return [each for each in self.all("asked", fact.place) if each.id < fact.id][-1]

    def override(self, place: int = WHOLE) -> Fraction | None:
        return own.points if (own := self.last("overridden", place)) else None

    @property
    def is_overridden(self) -> bool:
        return any(self.override(n) is not None for n in range(WHOLE, len(self.work.items)))

    @property
    def began(self) -> int:
        """The first fact that is the student's own work, or 0. A look is none."""
        return next((f.id for f in self.facts if f.kind in ("started", "saved", "tried")), 0)

    @property
    def too_late(self) -> list[Fact]:
        """What came after the end, and has had no answer since."""
        latest = {f.place: f for f in self.facts if f.kind in ("saved", "too late")}
        return [fact for fact in latest.values() if fact.kind == "too late"]

    @property
    def due(self) -> int | None:
        return self.number("own due") or self.work.due

    def is_late(self, at: int) -> bool:
        return self.due is not None and at > self.due

    def extra_minutes(self, whose: int) -> int:
        """Everybody's makes up for time that was lost, so it counts from the student's start."""
        given = [each for each in self.all("extra time") if each.student == whose]
        started = self.last("started")
        before = [f for f in given if whose == EVERYBODY and not (started and started.id < f.id)]
        now, then = (facts[-1].number if facts else 0 for facts in (given, before))
        return max(now - then, 0)

    @property
    def minutes(self) -> int:
        return self.work.minutes + self.extra_minutes(EVERYBODY) + self.extra_minutes(self.student)

    @property
    def cut_off(self) -> int:
        """The due time, if late work is not taken."""
        return NEVER if self.due is None or self.work.late is not None else self.due

    @property
    def closes(self) -> int:
        """When homework takes no more answers, and a test can no longer be started.

        A release closes it, but for those who have a later time of their own.
        """
        return self.number("own due") if self.number("released") else self.cut_off

    @cached_property
    def clock(self) -> Clock | None:
        """Return that of a test which has been started."""
        ends, paused_at = None, None
        for fact in self.facts:
            if fact.kind == "started":
                ends = min(fact.at + self.work.minutes * MINUTE, self.cut_off)
                ends += (self.minutes - self.work.minutes) * MINUTE
            elif fact.kind == "reopened":
                ends = fact.at + fact.number * MINUTE + self._extra_since(fact)
                paused_at = paused_at and fact.at
            elif fact.kind == "paused":
                paused_at = paused_at or fact.at
            elif fact.kind == "resumed":
                if ends and paused_at and paused_at < ends:
                    ends += fact.at - paused_at
                paused_at = None
            elif fact.kind in ("finished", "saw marks") and ends:
                ends = 1  # long ago, whatever becomes of the clock or the pauses
        return Clock(ends, paused_at if paused_at and paused_at < ends else None) if ends else None

    def _extra_since(self, reopened: Fact) -> int:
        before = Sitting(self.work, self.student, self.facts[: self.facts.index(reopened)], 0)
        return max(self.minutes - before.minutes, 0) * MINUTE

    @property
    def is_paused(self) -> bool:
        paused, resumed = self.last("paused"), self.last("resumed")
        return paused is not None and (resumed is None or resumed.id < paused.id)

    @cached_property
    def stage(self) -> Stage:
        if clock := self.clock:
            return "paused" if clock.paused_at else "open" if self.now < clock.ends else "over"
        if self.now < self.work.opens:
            return "coming"
        if self.now >= self.closes or self.last("saw marks"):
            return "over"
        return "open" if self.work.kind != "test" else "paused" if self.is_paused else "ready"

    @property
    def is_in_a_test(self) -> bool:
        return self.clock is not None and self.stage != "over"

    @property
    def time_left(self) -> int | None:
        clock = self.clock
        return clock.ends - (clock.paused_at or self.now) if clock and self.is_in_a_test else None

    @property
    def is_released(self) -> bool:
        """Whether the student may see solutions, comments and their mark."""
        if not self.number("released") or self.stage == "coming":
            return False
        # Whoever has not begun may yet do it on another day.
        is_done = self.stage == "over" and (bool(self.began) or self.is_overridden)
        return is_done or self.work.kind == "paper"

    @property
    def holds_until(self) -> int:
        """When time alone next changes anything."""
        times = self.work.opens, self.due or 0, self.closes, self.clock.ends if self.clock else 0
        return min((each for each in times if each >= self.now), default=NEVER)
