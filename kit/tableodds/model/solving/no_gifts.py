"""Between moves that give seat 0 the same chance of winning, neither seat gives anything away."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from tableodds.model.listing.graph import Aim, Graph
from tableodds.model.scores import Score
from tableodds.model.solving import routes
from tableodds.model.solving.routes import Answers, Number

# Seat 0 gets this on leaving the points where it may still win. It outweighs any result, so that
# seat 0 never stays there for ever for the sake of a draw.
WAY_OUT = 3


class NoGifts(Answers):
    """Where moves tie, a second game that has only those moves is solved for its result."""

    def __init__(self, answers: Answers, exact: bool, progress: bool) -> None:
        super().__init__(answers.graph, answers.aim)
        self._answers, self._exact, self._progress = answers, exact, progress

    def value(self, point: int) -> Number:
        return self._answers.value(point)

    def ties(self, point: int) -> Sequence[int]:
        return self._answers.ties(point)

    @property
    def error(self) -> float:
        return self._answers.error

    def action(self, point: int) -> int:
        if len(ties := self.ties(point)) == 1:
            return ties[0]
        return ties[self._second.action(point) - self._second.graph.first_action[point]]

    def is_a_gift(self, point: int, action: int) -> bool:
        if action not in (ties := self.ties(point)):
            return False
        second = self._second
        worth = second.worth(second.graph.first_action[point] + ties.index(action))
        return routes.gap(worth, second.value(point)) > 2 * second.error

    @cached_property
    def _second(self) -> Answers:
        whole, graph, result, error = self.graph, Graph(), Aim("result"), self.error
        graph.keys, graph.index = whole.keys, whole.index
        points = range(len(whole.keys))
        has_hope = [p not in whole.ends and self.value(p) > error for p in points]
        for point in points:
            if point in whole.ends:
                graph.close_end(whole.ends[point])
                continue
            for action in self.ties(point):
                ways: dict[tuple[int, Score, int], int] = {}
                for target, weight, _ in whole.links(action):
                    score = result.prize(whole.ends[target]) if target in whole.ends else 0
                    way = target, score + WAY_OUT * (has_hope[point] - has_hope[target]), 1
                    ways[way] = ways.get(way, 0) + weight
                graph.add_action(ways)
            graph.close_point(whole.seats[point])
        return routes.solve(graph, Aim("most"), self._exact, self._progress)
