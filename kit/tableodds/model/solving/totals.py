"""The exact chances of each total score, in a graph with no choices.

Each point gets a floor, so that a link's score, plus the floor where it leads, is never below the
floor where it starts. The excess never falls during a play, so totals are found from the lowest up.
"""

from __future__ import annotations

import heapq
from fractions import Fraction
from typing import Any, NamedTuple

from tableodds.errors import NoAnswerError
from tableodds.markov.transitions.structure import Block, blocks_from
from tableodds.model.listing.graph import Graph
from tableodds.model.scores import Score
from tableodds.model.solving.flows import Flow

SMALL_TAIL, MOST_TOTALS, MOST_FORMULAS = Fraction(1, 10**6), 1000, 12


class Totals(NamedTuple):
    """With a ``limit``, the rest of the chance lies beyond it: above if ``sign`` is 1."""

    chances: dict[Score, Any]
    limit: Score | None
    sign: int


class _FallsForEverError(Exception):
    pass


def _links(graph: Graph, block: Block, sign: int) -> list[tuple[int, int, Score]]:
    return [
        (p, t, sign * score) for p in block for t, _, score in graph.links(graph.first_action[p])
    ]


def _floors(graph: Graph, blocks: list[Block], sign: int) -> tuple[dict[int, Score], bool]:
    """Also say whether some loop gains, so that the total has no end."""
    floors, is_endless = dict[int, Score](), False
    for block in blocks:
        links = _links(graph, block, sign)
        inner = [link for link in links if link[1] not in floors]
        if len(inner) == len(links) and any(score for _, _, score in inner):
            raise NoAnswerError(
                "Play may go on scoring for ever, so there is no total. Make the game end, for "
                "example by counting the rounds in the state."
            )
        lowest = min((score + floors[t] for _, t, score in links if t in floors), default=0)
        extra = _within(inner) if any(score < 0 for _, _, score in inner) else {}
        floors |= {point: lowest + extra.get(point, 0) for point in block}
        is_endless |= any(score + floors[t] > floors[p] for p, t, score in inner)
    return floors, is_endless


def _within(links: list[tuple[int, int, Any]]) -> dict[int, Any]:
    """Return the least that can be scored from each point of a block, without leaving it."""
    if all(score <= 0 for _, _, score in links):
        raise _FallsForEverError
    import networkx

    backwards: networkx.MultiDiGraph[int] = networkx.MultiDiGraph()
    backwards.add_weighted_edges_from((target, point, score) for point, target, score in links)
    backwards.add_weighted_edges_from((-1, point, 0) for point, _, _ in links)
    try:
        return dict(networkx.single_source_bellman_ford_path_length(backwards, -1))
    except networkx.NetworkXUnbounded:
        raise _FallsForEverError from None


def _oriented(graph: Graph) -> tuple[int, dict[int, Score], bool]:
    rows: list[Any] = [graph.following(point) for point in range(len(graph.seats))]
    blocks = blocks_from(rows, [0])
    for sign in 1, -1:
        try:
            return sign, *_floors(graph, blocks, sign)
        except _FallsForEverError:
            continue
    raise NoAnswerError(
        "The score can both rise and fall without limit, so the chance of a total may be no "
        "fraction. Ask for its mean with score, estimate it with simulate().scores, or count the "
        "rounds in the state and end the game."
    )


def totals(graph: Graph, as_far_as: Score | None) -> Totals:
    sign, floors, is_endless = _oriented(graph)

    def leaves(point: int, target: int, score: Score) -> tuple[Score, int] | None:
        excess = sign * score + floors[target] - floors[point]
        return (excess, target) if excess else None

    flow, chances = Flow(graph, leaves), dict[Score, Any]()
    levels, waiting, tail = {floors[0]: {0: flow.one}}, [floors[0]], flow.one
    while waiting:
        if is_endless and as_far_as is not None and waiting[0] > sign * as_far_as:
            return Totals(chances, as_far_as, sign)
        left, resting = flow.run(levels.pop(level := heapq.heappop(waiting)))
        for (excess, target), mass in left.items():
            if level + excess not in levels:
                heapq.heappush(waiting, level + excess)
            onward = levels.setdefault(level + excess, {})
            onward[target] = onward.get(target, 0) + mass
        if resting:
            total = sign * (level.numerator if level.denominator == 1 else level)
            tail, chances[total] = tail - (mass := sum(resting.values())), flow.plain(mass)
            is_enough = len(chances) >= (MOST_FORMULAS if graph.unknowns else MOST_TOTALS)
            is_enough = is_enough or (not graph.unknowns and flow.plain(tail) <= SMALL_TAIL)
            if is_endless and as_far_as is None and is_enough:
                return Totals(chances, total, sign)
    return Totals(chances, None, sign)
