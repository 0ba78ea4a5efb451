"""Who knows what. A seat knows the last state that all knew, and what it has seen since."""

from __future__ import annotations

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from tableodds.model.marks import mark, marks_of
from tableodds.model.table import EVERYONE, NOBODY, Path

# ``together`` is a secret choice for each seat, and then a "meet" that shows them all.
# Each step of a part begins with a "part", and its last is followed by a "result".
CHOICES, TELLINGS = ("choose", "together"), ("show", "meet", "reveal", "part", "result")
ASIDES = "say", "score", "lay_out"  # no seat's knowledge, though they may well give a secret away


class Event(NamedTuple):
    kind: str  # the name of the table's method
    value: Any
    seat: int = NOBODY
    viewers: int = EVERYONE  # a bit for each seat. Onlookers have the sign.
    options: Sequence[Any] = ()
    place: int = 0
    weights: tuple[int, ...] = ()
    form: str = ""  # what a draw is made from, or the picture that goes with a saying
    throw: Any = None  # how it looks, once it is in the news
    was_secret: bool = False  # and is now told to those who did not see it

    def is_seen_by(self, seat: int | None) -> bool:
        return self.viewers < 0 if seat is None else bool(self.viewers >> seat & 1)


class Chose(NamedTuple):
    """A seat's memory of a choice of its own."""

    options: tuple[Hashable, ...]
    place: int


class Sight(NamedTuple):
    mark: Hashable


class Known(NamedTuple):
    """All that a seat knows at a choice. ``path`` leads from the state to the first secret."""

    seat: int | None
    state: Any
    path: Path
    memory: tuple[Chose | Sight, ...]
    options: tuple[Any, ...]
    seen: tuple[Any, ...]

    @property
    def key(self) -> Hashable:
        return self.seat, self.state, self.path, self.memory, marks_of(self.options)


class History(NamedTuple):
    """The whole truth since the last state that all knew."""

    state: Any
    public: tuple[Event, ...] = ()
    since: tuple[Event, ...] = ()  # from the call that opened a secret, for as long as it is open
    later: tuple[Any, int] | None = None  # a later step's state, with the events before it

    def after(self, event: Event) -> History:
        state, public, since, later = self
        if not since:
            if event.kind in ("part", "result"):  # which sum up all that has happened in the part
                earlier = (e.kind == "part" and e.place == event.place for e in public)
                public = public[: [*earlier, True].index(True)]
            if event.viewers == EVERYONE or event.kind in TELLINGS:
                return History(state, (*public, event))
        elif event.kind == "reveal" or (event.kind == "meet" and since[0].kind == "together"):
            state, skipped = later or (state, 0)
            return History(state, (*public, *since, event)[skipped:])
        return History(state, public, (*since, event), later)

    def next_step(self, state: Any) -> History:
        if not self.since:
            return History(state)
        return History(*self[:3], (state, len(self.public) + len(self.since)))

    def events(self, seat: int | None) -> list[Event]:
        """Return those that give a seat a value."""
        visible = (*self.public, *(each for each in self.since if each.is_seen_by(seat)))
        return [each for each in visible if each.kind not in ("together", "reveal")]

    def known(self, seat: int | None, options: Sequence[Any] = ()) -> Known:
        calls = (each for each in self.public if each.kind not in TELLINGS)
        path = tuple([each.place if each.kind in CHOICES else mark(each.value) for each in calls])
        memory = [
            Chose(marks_of(each.options), each.place) if each.seat == seat else Sight(mark(each[1]))
            for each in self.since
            if each.is_seen_by(seat)
        ]
        seen = tuple([each.value for each in self.events(seat)])
        return Known(seat, self.state, path, tuple(memory), tuple(options), seen)
