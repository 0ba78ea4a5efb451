"""Exact best play from a point, one block at a time, for only the points that it depends on."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from typing import Any

from flint import fmpq

from tableodds.markov.solvers.elimination import check_memory
from tableodds.markov.solvers.exact import ZERO
from tableodds.markov.transitions.links import Weights
from tableodds.markov.transitions.structure import blocks_from
from tableodds.model.listing.graph import Aim, Graph
from tableodds.model.listing.watching import Progress
from tableodds.model.scores import Score
from tableodds.model.solving.block import Block, Value
from tableodds.model.solving.series import Move

Candidates = Callable[[int], Sequence[int]]  # a point's actions that may be best, likeliest first


class ExactSolver:
    """A mean that is not defined counts as infinite, with the sign of ``doubt``.

    So solving with each sign gives a least and a greatest value, which agree where it is defined.
    """

    def __init__(self, graph: Graph, aim: Aim, candidates: Candidates, doubt: int = -1) -> None:
        self._graph, self._aim, self._candidates, self._doubt = graph, aim, candidates, doubt
        self.values: dict[int, Value] = {p: fmpq(aim.prize(end)) for p, end in graph.ends.items()}
        self.chosen: dict[int, int] = {}
        self.swinging: set[int] = set()
        self.has_both_signs = aim.counts_scores and len(graph.score_signs()) == 2
        self.met_infinity, self._bits = False, 0

    def solve(self, starts: Iterable[int], progress: bool = False) -> None:
        points, rows = self._unsolved(starts)
        with Progress("Solving exactly", progress) as bar:
            done = 0
            for numbers in blocks_from(rows, range(len(points))):
                block = [points[number] for number in numbers]
                if len(block) == 1 and numbers[0] not in rows[numbers[0]]:
                    self._solve_point(block[0])
                else:
                    self._solve_block(block)
                check_memory(self._bits)
                done += len(block)
                bar.reach(done, len(points))

    def _unsolved(self, starts: Iterable[int]) -> tuple[list[int], list[Weights]]:
        points = [point for point in dict.fromkeys(starts) if point not in self.values]
        index, rows = {point: number for number, point in enumerate(points)}, list[Weights]()
        for point in points:  # the list grows as we go
            row = {}
            for action in self._candidates(point):
                for target in self._graph.reached(action):
                    if target not in self.values:
                        number = index.setdefault(target, len(points))
                        if number == len(points):
                            points.append(target)
                        row[number] = 1
            rows.append(row)
        return points, rows

    def worth(self, action: int) -> Value:
        """Return the value of an action whose targets are solved."""
        move = self._move(action, {})
        if move.row:
            return self._doubt * (math.inf if 0 in move.row else -math.inf)
        return move.gain / move.total

    def _solve_point(self, point: int) -> None:
        actions, sign = self._candidates(point), self._aim.sign(self._graph.seats[point])
        worths = [self.worth(action) for action in actions]
        place = (max if sign > 0 else min)(range(len(actions)), key=lambda n: rank(worths[n]))
        self._keep(point, worths[place], actions[place])

    def _solve_block(self, points: list[int]) -> None:
        graph, size, doubt = self._graph, len(points), self._doubt
        index = {point: number for number, point in enumerate(points)}
        menu = {
            number: [self._move(action, index) for action in self._candidates(point)]
            for point, number in index.items()
        }
        lost = []
        if self.met_infinity:  # two more points stand for the infinite values outside
            menu[size] = [Move(-1, {size: 1}, 1, fmpq(doubt))]
            menu[size + 1] = [Move(-1, {size + 1: 1}, 1, fmpq(-doubt))]
            lost = [size]
        signs = [self._aim.sign(graph.seats[point]) for point in points]
        block = Block(menu, [*signs, 1, 1], doubt, self.has_both_signs)
        block.solve(lost)
        self.swinging.update(points[number] for number in block.swinging)
        for point, value, move in zip(points, block.values, block.chosen, strict=False):
            self._keep(point, value, move.action)

    def _keep(self, point: int, value: Value, action: int) -> None:
        self.values[point], self.chosen[point] = value, action
        if isinstance(value, float):
            self.met_infinity = True
        else:
            self._bits += 2 * value.height_bits()

    def assume(self, point: int, value: float) -> None:
        """Take a point's value as given."""
        self._keep(point, value if math.isinf(value) else fmpq(*value.as_integer_ratio()), -1)

    def _move(self, action: int, index: dict[int, int]) -> Move:
        row: Weights = {}
        gain, values = ZERO, self.values
        scored: Score = 0
        scores = []
        for target, weight, score in self._graph.links(action):
            scored += weight * score
            if (number := index.get(target)) is None:
                value = values[target]
                if not isinstance(value, float):
                    gain += value * weight if weight > 1 else value
                    continue
                number = len(index) + (value * self._doubt < 0)
            row[number] = row.get(number, 0) + weight
            if self.has_both_signs:
                scores.append((number, score))
        if scored and self._aim.counts_scores:
            gain += fmpq(scored.numerator, scored.denominator)
        return Move(action, row, self._graph.total(action), gain, scores)


def rank(value: Value) -> tuple[float, Any]:
    """Return a key by which fractions and infinities can be compared."""
    return (value, 0) if isinstance(value, float) else (0, value)
