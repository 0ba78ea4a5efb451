"""Make one graph from another: with some choices made, with evidence, or with values put in."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from tableodds.markov.transitions.links import Links, Weights, make_links
from tableodds.model.listing.graph import Graph, Ways
from tableodds.model.scores import Score
from tableodds.model.table import NOBODY

Shape = Callable[[int], tuple[int, Iterable[Ways]]]  # a point's seat, and its actions


def reshaped(whole: Graph, shape: Shape, starts: Iterable[int] = (0,)) -> Graph:
    """Return the part that the new actions reach. Their targets have the whole graph's numbers."""
    graph, points = Graph(), [*starts]
    graph.unknowns, numbers = set(whole.unknowns), graph.numbers
    numbers |= {start: graph.number(whole.keys[start]) for start in points}
    for point in points:  # the list grows as we go
        graph.choosers.append((whole.choosers or whole.seats)[point])
        if point in whole.ends:
            graph.close_end(whole.ends[point])
            continue
        seat, actions = shape(point)
        for ways in actions:
            for target, _, _ in ways:
                if target not in numbers:
                    numbers[target] = graph.number(whole.keys[target])
                    points.append(target)
            graph.add_action(
                {(numbers[t], score, total): w for (t, score, total), w in ways.items()}
            )
        if point in whole.plays:
            graph.plays[numbers[point]] = whole.plays[point]
        graph.close_point(seat)
    return graph


def mixed(graph: Graph, point: int, mix: Mapping[int, int]) -> Ways:
    """Return where a point leads, given a weight for the place of each action that is taken."""
    ways: dict[tuple[int, Score, int], int] = {}
    for place, share in mix.items():
        total = graph.total(action := graph.first_action[point] + place)
        for target, weight, score in graph.links(action):
            ways[target, score, total] = ways.get((target, score, total), 0) + share * weight
    return ways


def reweighed(
    graph: Graph, weigh: Callable[[int, Any], Any], starts: Iterable[int] = (0,)
) -> Graph:
    """``weigh(target, weight)`` gives a fraction or a formula. A link with 0 is dropped."""

    def ways(action: int) -> Ways:
        found: dict[tuple[int, Score, int], int] = {}
        for target, old, score in graph.links(action):
            if new := weigh(target, old):
                way = target, score, getattr(new, "denominator", 1)
                found[way] = found.get(way, 0) + getattr(new, "numerator", new)
        return found

    return reshaped(graph, lambda p: (graph.seats[p], [*map(ways, graph.actions(p))]), starts)


def at_values(graph: Graph, values: Mapping[str, Any], starts: Iterable[int] = (0,)) -> Graph:
    from tableodds.probability.chances import read_weight
    from tableodds.probability.formulas.formula import value_at

    found = dict[int, Any]()

    def weigh(_: int, weight: Any) -> Any:
        if id(weight) not in found:
            found[id(weight)] = read_weight(value_at(weight, values)).value
        return found[id(weight)]

    valued = reweighed(graph, weigh, starts)
    valued.unknowns = {each for each in found.values() if hasattr(each, "unknowns")}
    return valued


def with_actions(whole: Graph, chosen: Sequence[int], free: int | None = None) -> Graph:
    """Keep one action at each point but those of the ``free`` seat. Points keep their numbers."""
    graph = whole.blank()
    for point, seat in enumerate(whole.seats):
        for action in whole.actions(point) if seat == free else [chosen[point]]:
            graph.add_links(whole.reached(action), whole.kinds[action])
        graph.close_point(seat if seat == free else NOBODY)
    return graph


def as_links(graph: Graph) -> Links:
    """Return the chain of each point's first action."""
    rows = []
    for point in range(len(graph.keys)):
        row: Weights = {}
        for target, weight, _ in graph.links(graph.first_action[point]):
            row[target] = row.get(target, 0) + weight
        rows.append(row)
    return make_links({point: point for point in range(len(rows))}, rows)
