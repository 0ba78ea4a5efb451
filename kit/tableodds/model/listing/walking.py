"""Run a step along one path, and note all that happens on the way."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from tableodds.model import table as calls
from tableodds.model.listing.graph import NOBODY
from tableodds.model.listing.watching import blaming
from tableodds.model.table import End, Halt, Path, Score, Step, Table
from tableodds.probability.chances import Chance

T = TypeVar("T")


class Call(NamedTuple):
    """A call for chance, with its weights, or a choice, with its seat."""

    kind: str
    values: Sequence[Any]
    weights: tuple[int, ...] = ()
    seat: int = NOBODY


class Event(NamedTuple):
    kind: str  # the name of the table's method
    value: Any
    seat: int = NOBODY


class Walk(Table):
    """One run of a step. ``pick`` gives the place of each call's result, or ``None`` to stop there.

    Afterwards either ``waiting`` is the call that it stopped at, or ``result`` is what it returned.
    """

    def __init__(
        self, step: Step, players: int, state: Any, pick: Callable[[Walk, Call], int | None]
    ) -> None:
        self._players, self._pick, self._ended = players, pick, False
        self.path: Path = ()
        self.seen: tuple[Any, ...] = ()
        self.events: list[Event] = []
        self.points: Score = 0
        self.waiting: Call | None = None
        self.result: Any = None
        with blaming(lambda: state):
            try:
                self.result = step(state, self)
            except Halt:
                return
            if self._ended and type(self.result) is not End:
                raise calls.end_not_returned()

    def _ask(self, call: Call) -> Any:
        if len(self.path) >= calls.MOST_CALLS:
            raise calls.too_many_calls()
        place = self._pick(self, call)
        if place is None:
            self.waiting = call
            raise Halt
        value = call.values[place]
        self.path += (place if call.kind == "choose" else value,)
        self.seen += (value,)
        self.events.append(Event(call.kind, value, call.seat))
        return value

    def roll(self, sides: int) -> int:
        return int(self._ask(Call("roll", *calls.roll_spread(sides))))

    def flip(self, chance: Chance) -> bool:
        return bool(self._ask(Call("flip", *calls.flip_spread(chance))))

    def draw(self, weights: Mapping[T, Any]) -> T:
        card: T = self._ask(Call("draw", *calls.draw_spread(weights)))
        return card

    def choose(self, options: Iterable[T], seat: int = 0) -> T:
        found, seat = (
            tuple(calls.listed(options)),
            calls.checked_seat(seat, self._players, "choose"),
        )
        option: T = self._ask(Call("choose", found, (), seat))
        return option

    def score(self, points: Chance) -> None:
        amount = calls.checked_score(points)
        self.points += amount
        self.events.append(Event("score", amount))

    def end(self, *winners: int) -> End:
        self._ended = True
        return calls.checked_end(winners, self._players)

    def say(self, text: str) -> None:
        self.events.append(Event("say", str(text)))


def along(path: Path) -> Callable[[Walk, Call], int | None]:
    """Return the ``pick`` that follows a path, and stops at the next call."""

    def pick(walk: Walk, call: Call) -> int | None:
        if len(walk.path) >= len(path):
            return None
        taken = path[len(walk.path)]
        return int(taken) if call.kind == "choose" else call.values.index(taken)

    return pick


def place_among(values: Sequence[Any], wanted: Any) -> int | None:
    """Return where a value is. Of two equal ones, such as 1 and ``True``, its own type wins."""
    equal = [place for place, value in enumerate(values) if value is wanted or value == wanted]
    if isinstance(wanted, bool):  # most likely a test that was returned in place of an option
        equal = [place for place in equal if type(values[place]) is not int]
    alike = (place for place in equal if repr(values[place]) == repr(wanted))
    return next(alike, equal[0]) if len(equal) > 1 else equal[0] if equal else None
