"""Best play in floating point, level by level. One whose bounds fail is solved exactly."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

import numpy as np

from tableodds.model.listing.graph import Aim, Graph
from tableodds.model.listing.parts import part_of
from tableodds.model.listing.watching import Progress
from tableodds.model.solving.levels import Arrays, Floats, Ints, Level
from tableodds.model.solving.sweeps import guess, infinities, prove, size_of

ROUNDING = 2.0**-52  # twice the most that one operation can lose, as a share of its result
TINY, HUGE = 1e-290, 1e290
FINE, COARSE = 2.0**-50, 1e-6  # the change that ends the sweeps, for an answer and for a filter
LINKS_WORTH_A_LEVEL = 40


class UnprovenError(Exception):
    """Floating point cannot settle this game, so the exact solver must."""


class Bounds:
    """For each point a guess between two bounds, and an action that keeps its owner's bound.

    As a mere filter for the exact solver they can be looser, and are not made where that is slow.
    """

    def __init__(self, graph: Graph, aim: Aim, is_filter: bool, progress: bool) -> None:
        self._graph, self._aim, self._tolerance = graph, aim, COARSE if is_filter else FINE
        try:
            arrays = Arrays(graph, aim)
        except OverflowError:
            raise UnprovenError from None
        if arrays.chances.min() < TINY:
            raise UnprovenError
        self.values = np.zeros(len(graph.seats))
        for point, end in graph.ends.items():
            self.values[point] = aim.prize(end)
        self.low, self.high = self.values.copy(), self.values.copy()
        self.chosen = arrays.first_action[:-1].copy()
        self._may_be_best = np.ones(len(graph.kinds), np.bool_)
        self._playing = np.fromiter(graph.plays, np.intp)
        done, levels = 0, arrays.levels(graph)
        if is_filter and len(graph.targets) < LINKS_WORTH_A_LEVEL * (len(levels) - 100):
            raise UnprovenError
        with Progress("Solving", progress) as bar, np.errstate(invalid="ignore", over="ignore"):
            for points in levels:
                done += len(points)
                points = self._play_parts(arrays, points) if graph.plays else points
                if len(points) and not self._sweep(level := Level(arrays, points), may_leap=True):
                    self._solve_exactly(level)
                bar.reach(done, len(graph.seats))

    def candidates(self, point: int) -> Sequence[int]:
        """Return a point's actions that are not proven worse than another, the chosen one first."""
        chosen, may_be_best = int(self.chosen[point]), self._may_be_best
        return [chosen, *(a for a in self._graph.actions(point) if a != chosen and may_be_best[a])]

    def errors(self) -> Floats:
        finite = np.isfinite(self.values)
        widths = self.high[finite] - self.low[finite]
        errors = np.zeros(len(finite))
        errors[finite] = widths * (1 + 2 * ROUNDING)
        return errors

    def _play_parts(self, arrays: Arrays, points: Ints) -> Ints:
        """Solve those of a level's points that play a part, and return the rest."""
        from tableodds.model.solving.part_values import solver_of

        plays, groups = self._graph.plays, dict[tuple[Any, int], list[int]]()
        is_playing = np.isin(points, self._playing)
        for point in points[is_playing].tolist():
            groups.setdefault(plays[point], []).append(point)
        for (model, seat), group in groups.items():
            level, solver = Level(arrays, np.array(group, np.intp)), solver_of(part_of(model))
            is_in_a_loop = level.inner_links or np.isin(level.exits, points).any()
            if solver is None or is_in_a_loop or not np.isfinite(self.values[level.exits]).all():
                raise UnprovenError
            worths = level.gains(self.values).reshape(len(group), -1).T
            values, error = solver.at_start(worths, self._aim.sign(seat), self._aim.counts_scores)
            # A part's value moves no further than those of its results.
            known = self.values[level.exits]
            error += max(size_of(side[level.exits] - known) for side in (self.low, self.high))
            reach = size_of(known) + level.top_score
            error += (int(level.lengths.max()) + 6) * ROUNDING * reach + TINY
            self.values[group], self.low[group], self.high[group] = (
                values,
                values - error,
                values + error,
            )
        return points[~is_playing]

    def _sweep(self, level: Level, may_leap: bool) -> bool:
        """Solve a level in floats, and say whether its bounds are proven."""
        gains, points = level.gains(self.values), level.points
        start, forced = infinities(level, gains)
        outside = max(size_of(self.low[level.exits]), size_of(self.high[level.exits]))
        guessed = guess(level, gains, start, self._tolerance, outside, may_leap)
        if guessed is None:
            return False
        reach = 1.1 * max(size_of(guessed.values), outside) + level.top_score + TINY
        # A sum of n products is off by under n + 4 roundings of its terms' size, in any order.
        rounding = (level.lengths + 4) * ROUNDING * (reach + level.top_score)
        found = {}
        for side, known in (1, self.high), (-1, self.low):
            proof = prove(level, level.gains(known), guessed, side, rounding)
            if proof is None or not size_of(proof[0]) <= reach < HUGE:
                # Where there are loops, a leap can land on a false solution of the equations.
                return guessed.leapt and self._sweep(level, may_leap=False)
            found[side] = proof
        (high, over), (low, under) = found[1], found[-1]
        if not np.array_equal(np.isinf(high) | np.isinf(low), forced >= 0):
            return False  # a sum overflowed
        chosen = np.where(level.signs > 0, level.best_actions(under), level.best_actions(over))
        self.chosen[points] = np.where(forced >= 0, forced, chosen)
        self.low[points], self.high[points] = low, high
        self.values[points] = np.clip(guessed.values, low, high)
        signs, low, high = (np.repeat(each, level.counts) for each in (level.signs, low, high))
        self._may_be_best[level.actions] = np.where(signs > 0, over >= low, under <= high)
        return True

    def _solve_exactly(self, level: Level) -> None:
        """Take the guesses below as exact. A value moves no further than they may be off."""
        from tableodds.markov.solvers.exact import to_fraction
        from tableodds.model.solving.exact import ExactSolver

        solver, exits = ExactSolver(self._graph, self._aim, self._graph.actions), level.exits
        for point in set(exits.tolist()):
            solver.assume(point, float(self.values[point]))
        points = level.points.tolist()
        solver.solve(points)
        if solver.met_infinity and solver.has_both_signs:
            raise UnprovenError
        exact = [solver.values[point] for point in points]
        try:
            values = np.array([v if isinstance(v, float) else float(to_fraction(v)) for v in exact])
        except OverflowError:
            raise UnprovenError from None
        error = size_of(self.high[exits] - self.low[exits]) * (1 + 4 * ROUNDING)
        error += 2 * ROUNDING * size_of(values) + TINY
        self.values[points], self.low[points], self.high[points] = (
            values,
            values - error,
            values + error,
        )
        self.chosen[points] = [solver.chosen[point] for point in points]
