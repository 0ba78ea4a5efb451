"""Best play in a model."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import Any

from tableodds.display.sheet import Sheet
from tableodds.display.shown import Shown
from tableodds.errors import InputError, NoAnswerError, brief, listing, whole_number
from tableodds.model.answers import showing
from tableodds.model.answers.best_map import Axis, BestMap, best_map
from tableodds.model.answers.match import Match
from tableodds.model.answers.source import Source
from tableodds.model.answers.strategies import Planned, Strategy
from tableodds.model.listing.graph import NOBODY, Graph, Midway
from tableodds.model.listing.walking import Call, Walk, place_among
from tableodds.model.solving.routes import Answers, Number, gap
from tableodds.model.table import End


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
        """Seat 0's chance of winning, or its mean total score, from the start."""
        return self._value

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

    def best(self, state: Hashable, seen: Iterable[Any] = ()) -> Any:
        """Return one best option at a state's first choice.

        For a later choice, ``seen`` lists what the step's earlier calls gave, in their order.
        """
        answers, points = self._choices(state, seen)
        found = []
        for point in points:
            place = answers.action(point) - answers.graph.first_action[point]
            found.append(self._source.choice(answers.graph.keys[point])[1][place])
            if found[-1] != found[0]:
                raise self._depends(state, answers.graph, point)
        return found[0]

    def why(self, state: Hashable, seen: Iterable[Any] = ()) -> Sheet[Any, Number]:
        """Return the value of each option, with best play after it. It shows where each leads."""
        answers, points = self._choices(state, seen)
        if len(points) > 1:
            raise self._depends(state, answers.graph, points[0])
        return showing.reasons(self._source, answers, points[0])

    def table(self, states: Iterable[Hashable] | None = None) -> Sheet[Any, Number]:
        """Return the values of some states, shown with their best moves. By default, the first."""
        if states is None:
            return showing.first_states(self._source, self._answers(self._source.start))
        if not isinstance(states, Iterable):
            raise InputError(f"Give a list of states, not {brief(states)}.")
        states = list(states)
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
        match = Match(self._source, seats, self._exact)
        value = match.chance(0) if self._goal == "win" else match.score
        return gap(self.value, value)

    def __call__(self, state: Hashable, options: Sequence[Any], seen: Iterable[Any] = ()) -> Any:
        return self.best(state, seen)

    def _place(self, source: Source, point: int) -> int | None:
        if source is not self._source:
            return None
        return (
            source.answers(self._goal, self._exact).action(point) - source.graph.first_action[point]
        )

    def _choices(self, state: Any, seen: Iterable[Any]) -> tuple[Answers, list[int]]:
        """Return the points at which the next choice may be, after what was seen."""
        if not isinstance(seen, list | tuple):
            raise InputError(f"Give seen as a list, such as seen=[6], not {brief(seen)}.")
        answers = self._answers(state)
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
        return "\n".join([self._title(), *str(self.table()).splitlines()[1:]])

    def _repr_html_(self) -> str:
        return showing.solution_html(self._title(), self.value, self.table())


def _retracing(state: Any, seen: Sequence[Any]) -> Callable[[Walk, Call], int | None]:
    def pick(walk: Walk, call: Call) -> int | None:
        if len(walk.path) == len(seen):
            return None
        place = place_among(call.values, wanted := seen[len(walk.path)])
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
