"""Best play in a model."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from tableodds.display.sheet import Sheet
from tableodds.display.shown import Shown
from tableodds.errors import InputError, NoAnswerError, brief, listing, whole_number
from tableodds.model.answers import knowledge, showing
from tableodds.model.answers.best_map import Axis, BestMap, best_map
from tableodds.model.answers.match import Match
from tableodds.model.answers.source import Source
from tableodds.model.answers.strategies import Planned, Strategy
from tableodds.model.knowing import Known
from tableodds.model.listing.graph import Aim, Graph, Midway
from tableodds.model.listing.walking import Call, Walk, place_among
from tableodds.model.solving.routes import Answers, Number, gap
from tableodds.model.table import NOBODY, End


class Solution(Planned, Shown):
    """The value of every state, and a strategy for each seat that achieves it.

    Give the solution itself wherever a strategy is wanted. A value is a ``Fraction``, or with
    ``exact=False`` a float. An infinite mean is ``math.inf`` or ``-math.inf``.
    """

    __name__ = "best"

    def __init__(self, source: Source, goal: str, exact: bool) -> None:
        self._source, self._goal, self._exact = source, goal, exact
        self._value = self.at(source.start)

    @property
    def value(self) -> Number:
        """Seat 0's chance of winning, its result or its mean total score, from the start."""
        return self._value

    @property
    def knowledge(self) -> str:
        """What each seat saw, in one line."""
        return knowledge.what_was_seen(self._source.secrets, self._source.players)

    @property
    def error(self) -> float:
        """A proven bound on how far any value is from the truth. It is 0 for an exact solution."""
        return self._source.error(self._goal, self._exact)

    def _answers(self, state: Any) -> Answers:
        return self._source.holding(state).answers(self._goal, self._exact)

    def at(self, state: Hashable) -> Number:
        """Return the value from another state, still for seat 0."""
        answers = self._answers(state)
        return answers.value(answers.graph.index[state])

    def best(self, state: Hashable, seen: Iterable[Any] = (), *, seat: int | None = None) -> Any:
        """Return one best option at a state's first choice, or a ``Distribution`` if it must mix.

        For a later choice, ``seen`` lists what the seat has seen since that state, in order. With
        secrets, ``seat`` tells two seats apart that have seen the same.
        """
        answers, points = self._choices(state, seen)
        found = []
        for point in points:
            place = answers.action(point) - answers.graph.first_action[point]
            found.append(self._source.choice(answers.graph.keys[point])[1][place])
            if found[-1] != found[0]:
                raise self._depends(state, answers.graph, point)
        return found[0]

    def why(
        self, state: Hashable, seen: Iterable[Any] = (), *, seat: int | None = None
    ) -> Sheet[Any, Number]:
        """Return the value of each option, with best play after it. It shows where each leads."""
        answers, points = self._choices(state, seen)
        if len(points) > 1:
            raise self._depends(state, answers.graph, points[0])
        return showing.reasons(self._source, answers, points[0])

    def table(self, states: Iterable[Hashable] | None = None) -> Sheet[Any, Number]:
        """Return the values of some states, shown with their best moves. By default, the first."""
        if states is None:
            return showing.first_states(self._source, self._answers(self._source.start))
        states = checked_states(states)
        return showing.some_states(self._source, self._goal, states, [*map(self._answers, states)])

    def map(
        self,
        across: Axis | None = None,
        up: Axis | None = None,
        *,
        where: Callable[[Any], bool] | None = None,
    ) -> BestMap:
        """Return a picture of the best move in each state that ``where`` accepts.

        An axis is a place in the state's tuple, a field's name, or a function of the state. By
        default they are the first two parts of the state, or the whole of a plain one.
        """
        return best_map(self._source, self._answers(self._source.start), across, up, where)

    def cost(self, strategy: Strategy | str, seat: int = 0) -> Number:
        """Return how much a seat loses by a strategy, while any rival plays as this solution."""
        seats: list[Any] = [self] * self._source.players
        seat = whole_number(seat, "seat", 0, len(seats) - 1)
        seats[seat] = strategy
        return gap(self.value, Match(self._source, seats, self._exact)._value(Aim(self._goal)))

    def __call__(self, state: Hashable, options: Sequence[Any], seen: Iterable[Any] = ()) -> Any:
        return self.best(state, seen)

    def _weights(self, known: Known) -> dict[int, int] | None:
        return None

    def _place(self, source: Source, point: int) -> int | None:
        if source is not self._source:
            return None
        return (
            source.answers(self._goal, self._exact).action(point) - source.graph.first_action[point]
        )

    def _choices(self, state: Any, seen: Iterable[Any]) -> tuple[Answers, list[int]]:
        """Return the points at which the next choice may be, after what was seen."""
        answers, seen = self._answers(state), checked_seen(seen)
        graph, points = answers.graph, []
        if type(state) is not End:
            walk = self._source.walk(state, _retracing(state, seen))
            if walk.waiting:
                points = _next_choices(graph, state, walk)
        if not points:
            after = f" after {listing(seen)}" if seen else ""
            raise NoAnswerError(
                f"Nobody has a choice in the step from {brief(state)}{after}. Use at(state) for "
                "its value."
            )
        return answers, points

    def _depends(self, state: Any, graph: Graph, point: int) -> InputError:
        seen = list(self._source.choice(graph.keys[point])[2])
        return NoAnswerError(
            f"The choice in the step from {brief(state)} depends on the chance that comes before "
            f"it. Say what came up, as in seen={brief(seen)}."
        )

    def __repr__(self) -> str:
        return f"<Solution of {self._source.name}: {self._headline()}>"

    def _headline(self) -> str:
        return showing.headline(
            self._source, self._goal, self.value, None if self._exact else self.error
        )

    def _title(self) -> str:
        return f"{self._source.name}: with best play, {self._headline()}."

    def __str__(self) -> str:
        return "\n".join([self._title(), self.knowledge, *str(self.table()).splitlines()[1:]])

    def _repr_html_(self) -> str:
        return showing.solution_html(self._title(), self.knowledge, self.value, self.table())


def checked_seen(seen: Any) -> Sequence[Any]:
    if not isinstance(seen, list | tuple):
        raise InputError(f"Give seen as a list, such as seen=[6], not {brief(seen)}.")
    return seen


def checked_states(states: Any) -> list[Any]:
    if not isinstance(states, Iterable):
        raise InputError(f"Give a list of states, not {brief(states)}.")
    return list(states)


def _retracing(state: Any, seen: Sequence[Any]) -> Callable[[Walk, Call], int | None]:
    def pick(walk: Walk, call: Call) -> int | None:
        if len(walk.seen) >= len(seen):
            return None
        wanted = seen[len(walk.seen)]
        place = place_among(call.values, wanted[0] if call.kind == "together" else wanted)
        if place is None:
            raise InputError(
                f"In the step from {brief(state)}, table.{call.kind} cannot give {brief(wanted)}. "
                f"Choose from: {listing(call.values)}."
            )
        return place

    return pick


def _next_choices(graph: Graph, state: Any, walk: Walk) -> list[int]:
    path, point = walk.path, graph.index[state]
    for length in range(1, len(path) + 1):
        point = graph.index.get(Midway(state, path[:length]), point)
    if walk.waiting and walk.waiting.seat != NOBODY:
        return [point]
    keys = ((target, graph.keys[target]) for target in dict.fromkeys(graph.following(point)))
    return [t for t, key in keys if type(key) is Midway and key.path[: len(path)] == path]
