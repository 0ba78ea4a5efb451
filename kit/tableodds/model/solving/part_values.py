"""Best play through a part in floating point, for thousands of its plays at once.

A part with no loop is a few products of matrices. Actions that lead to the same places, as when
two throws of the dice keep the same ones, share a row.
"""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tableodds.model.listing.graph import Aim
from tableodds.model.listing.parts import Part
from tableodds.model.solving.levels import Arrays, Floats, Ints

UNIT = 2.0**-53 * 1.01  # the most that one operation can lose, as a share of its result
MOST_DENSE, MOST_AT_ONCE = 20_000_000, 500_000  # numbers


class _Stage(NamedTuple):
    points: Ints  # those with the most different actions first
    targets: Ints
    chances: Floats  # a row for each different action, and a column for each target
    scores: Floats
    columns: list[Ints]  # each point's first row, then the second of those that have one, …
    longest: int


class PartSolver:
    def __init__(self, part: Part, stages: list[_Stage], top_score: float) -> None:
        self._stages, self._size, self._top_score = stages, len(part.graph.keys), top_score
        self._ends = np.array([*part.graph.ends], np.intp)
        self._results = np.array([*map(part.place, part.graph.ends)], np.intp)

    def solve(self, worths: Floats, sign: int, counts_scores: bool) -> tuple[Floats, float]:
        """Given a column of the results' worths for each play, return each point's values.

        Also return the most that rounding can have moved them.
        """
        values, error = np.empty((self._size, worths.shape[1])), 0.0
        values[self._ends] = worths[self._results]
        better = np.maximum if sign > 0 else np.minimum
        for points, targets, chances, scores, columns, longest in self._stages:
            known = values[targets]
            rows = chances @ known
            if counts_scores and self._top_score:
                rows += scores[:, None]
            top = rows[columns[0]]
            for column in columns[1:]:
                better(top[: len(column)], rows[column], out=top[: len(column)])
            values[points] = top
            error += (longest + 4) * UNIT * (max(known.max(), -known.min()) + self._top_score)
        return values, float(error)

    def at_start(self, worths: Floats, sign: int, counts_scores: bool) -> tuple[Floats, float]:
        width = max(1, MOST_AT_ONCE // self._size)
        starts, errors = [], []
        for first in range(0, worths.shape[1], width):
            values, error = self.solve(worths[:, first : first + width], sign, counts_scores)
            starts.append(values[0].copy())
            errors.append(error)
        return np.concatenate(starts), max(errors)


@lru_cache(maxsize=16)
def solver_of(part: Part) -> PartSolver | None:
    """Return ``None`` for a part that has a loop, or is too large for this."""
    graph = part.graph.for_seat(0)
    arrays, stages = Arrays(graph, Aim("most")), []
    for points in arrays.levels(graph):
        numbers: dict[tuple[int, bytes], int] = {}
        actions, menus = list[int](), dict[int, dict[int, None]]()
        for point in points.tolist():
            for action in graph.actions(point):
                key = graph.kinds[action], graph.reached(action).tobytes()
                if numbers.setdefault(key, len(actions)) == len(actions):
                    actions.append(action)
                menus.setdefault(point, {})[numbers[key]] = None
        targets = sorted({target for action in actions for target in graph.reached(action)})
        if not menus.keys().isdisjoint(targets) or len(actions) * len(targets) > MOST_DENSE:
            return None
        places = {target: place for place, target in enumerate(targets)}
        chances, scores = np.zeros((len(actions), len(targets))), np.zeros(len(actions))
        for row, action in enumerate(actions):
            total = graph.total(action)
            for target, weight, _ in graph.links(action):
                chances[row, places[target]] += weight / total
            scores[row] = sum(weight * score for _, weight, score in graph.links(action)) / total
        order = sorted(menus, key=lambda point: -len(menus[point]))
        rows = [[*menus[point]] for point in order]
        columns = [np.array([r[n] for r in rows if n < len(r)]) for n in range(len(rows[0]))]
        longest = max(len(graph.reached(action)) for action in actions)
        stages.append(_Stage(np.array(order), np.array(targets), chances, scores, columns, longest))
    return PartSolver(part, stages, float(np.abs(arrays.scores).max()))
