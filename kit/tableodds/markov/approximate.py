"""A chain's questions in floating point. An answer is good to 1e-9, or it is refused."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np

from tableodds.display.markup import panel
from tableodds.display.shown import noted
from tableodds.errors import NoAnswerError, TooLargeError, whole_number
from tableodds.markov.base import MOST_STEPS, OWN_START, BaseChain
from tableodds.markov.solvers.floating import Solver, Sparse, Vector, without_loops
from tableodds.markov.transitions.links import Links, State, Weights
from tableodds.markov.transitions.structure import Block
from tableodds.markov.wait import BaseWait
from tableodds.probability.approximate import ApproximateDistribution

TOLERANCE = 1e-10  # a tenth of the promise, which leaves room for rounding the chances to floats
VARIANCE_TOLERANCE = 1e-6
ENTRY_ROUNDING = 1e-14
MOST_STEP_WORK = 3 * 10**9  # links times steps
MOST_SQUARED_STATES = 1_500

# Overflow and underflow are expected on extreme chains. The error bounds catch what they do.
_quietly = np.errstate(all="ignore")


def _vouch(value: float, error: float) -> float:
    if not (np.isfinite(value) and error <= TOLERANCE * value):
        raise _cannot_vouch()
    return float(value)


def _cannot_vouch() -> NoAnswerError:
    return NoAnswerError(
        "Floating point cannot vouch for this answer: the chain is too ill-conditioned for its "
        "size, or a number is too large or too small for a float. Ask the exact chain instead."
    )


def _vector(weights: Weights, size: int) -> Vector:
    vector, total = np.zeros(size), sum(weights.values())
    vector[list(weights)] = [weight / total for weight in weights.values()]
    return vector


def _others(states: Vector, size: int) -> Vector:
    outside = np.ones(size)
    outside[states] = 0
    return outside


def _solver(matrix: Sparse, states: Vector, extra_leak: float = 0.0) -> Solver:
    rows = matrix[states]
    leak = rows @ _others(states, matrix.shape[0]) + extra_leak
    return Solver(without_loops(rows[:, states]), leak)


def _each_step(matrix: Sparse, start: Vector, steps: int) -> Iterator[Vector]:
    if steps * (matrix.nnz + 5000) > MOST_STEP_WORK:
        raise TooLargeError(
            f"The limit for this chain is {MOST_STEP_WORK // (matrix.nnz + 5000):,} steps, not "
            f"{steps:,}. Take fewer, or ask about the long run with stationary() or ends_up()."
        )
    moving = matrix.T.tocsr()
    yield start
    for _ in range(steps):
        start = moving @ start
        yield start


def _after(matrix: Sparse, start: Vector, steps: int) -> Vector:
    size = len(start)
    if size > MOST_SQUARED_STATES or steps * (matrix.nnz + 5000) < size**3 + 10**7:
        return next(islice(_each_step(matrix, start, steps), steps, None))
    power = matrix.toarray()
    while steps:
        if steps % 2:
            start = start @ power
        power, steps = power @ power, steps // 2
        power /= power.sum(axis=1, keepdims=True)  # or rounding would double with each squaring
    return start


class ApproximateChain(BaseChain[ApproximateDistribution]):
    """The questions of ``Chain`` in floating point, from ``chain.approximate()``.

    The chances of a distribution are off by less than 1e-9 in all. A wait's chance and mean are
    off by less than 1e-9 of their size, and its variance by less than 1e-6.
    """

    @cached_property
    def _matrix(self) -> Sparse:
        return self.to_scipy()

    def wait(self, start: Any = OWN_START, *, until: Any) -> ApproximateWait:
        """Return the number of steps until a state, one of several, or one that passes a test."""
        weights, goal = self._start_weights(start), self._links.numbers(until)
        return noted(
            ApproximateWait(self._links, weights, goal, self._matrix, self._unit), self._basis
        )

    def _named(self, states: Vector, chances: Vector) -> ApproximateDistribution:
        named = dict(zip(self._names(states.tolist()), chances.tolist(), strict=True))
        return ApproximateDistribution(named, self._links.index)

    def _after(self, steps: int, start: Weights) -> ApproximateDistribution:
        chances = _after(self._matrix, _vector(start, len(self)), steps)
        return self._named(np.flatnonzero(chances), chances[chances > 0])

    @_quietly
    def _long_run(self, closed: Block) -> ApproximateDistribution:
        states = np.array(closed)
        if len(closed) == 1:
            return self._named(states, np.ones(1))
        matrix = self._matrix[states][:, states]
        try:
            return self._named(states, _shares(matrix, int(matrix.sum(axis=0).argmax())))
        except NoAnswerError:
            # That state may be visited too rarely for a float. Find where a long run piles up.
            everywhere = np.arange(len(closed))
            visits, _ = _solver(matrix, everywhere, 1e-13).solve_transposed(np.ones(len(closed)))
            return self._named(states, _shares(matrix, int(visits.argmax())))

    @_quietly
    def _ends_up(
        self, start: Weights, end_of: dict[int, State], known: dict[State, None]
    ) -> ApproximateDistribution:
        entered = _vector(start, len(self))
        passing = np.flatnonzero(_others(np.array(list(end_of)), len(self)))
        if entered[passing].any():
            visits, residual = _solver(self._matrix, passing).solve_transposed(entered[passing])
            entered += visits @ self._matrix[passing]
            _vouch(entered[list(end_of)].sum(), residual.sum())
        chances = dict.fromkeys(end_of.values(), 0.0)
        for state, end in end_of.items():
            chances[end] += float(entered[state])
        return ApproximateDistribution(chances, known)

    def __repr__(self) -> str:
        return f"<Chain of {len(self):,} states, in floating point>"

    def _repr_html_(self) -> str:
        return panel(f"A Markov chain with {len(self):,} states, answering in floating point")


def _shares(matrix: Sparse, hub: int) -> Vector:
    """Return the stationary distribution, as the mean visits between two visits to ``hub``."""
    others = np.delete(np.arange(matrix.shape[0]), hub)
    solver = _solver(matrix, others)
    visits, residual = solver.solve_transposed(matrix[[hub]].toarray()[0, others])
    shares: Vector = np.insert(visits, hub, 1) / _vouch(
        1 + visits.sum(), solver.total_error(residual)
    )
    return shares


class ApproximateWait(BaseWait[float]):
    """A waiting time in floating point. ``Wait`` gives the equations."""

    _title = "A waiting time in floating point, not exact"

    def __init__(
        self, links: Links, start: Weights, goal: frozenset[int], matrix: Sparse, unit: str
    ) -> None:
        super().__init__(links, start, goal, unit)
        self._matrix, self._at_first = matrix, _vector(start, len(links.states))
        self._in_goal = 1 - _others(np.array(list(goal)), len(links.states))

    @cached_property
    def _passing(self) -> Vector:
        return np.array(sorted(self._hopeful - self._goal), int)

    @cached_property
    def _system(self) -> Solver:
        return _solver(self._matrix, self._passing)

    @_quietly
    def _solve(self, side: Vector, side_error: Vector) -> tuple[Vector, Vector]:
        """Return the values and their error bounds, with 0 at the goal and where it is lost."""
        values, errors, at = np.zeros(len(side)), np.zeros(len(side)), self._passing
        if len(at):
            values[at], errors[at] = self._system.solve(side[at], side_error[at].max())
        return values, errors

    @cached_property
    def _ends(self) -> tuple[Vector, Vector]:
        nothing = np.zeros(len(self._in_goal))
        if self._must_end:
            return nothing + 1, nothing
        values, errors = self._solve(self._matrix @ self._in_goal, nothing)
        return values + self._in_goal, errors

    @cached_property
    def _steps(self) -> tuple[Vector, Vector]:
        return self._solve(*self._ends)

    def _at_start(self, solved: tuple[Vector, Vector]) -> tuple[float, float]:
        values, errors = (self._at_first[list(self._start)] @ v[list(self._start)] for v in solved)
        return float(values), float(errors)

    def _chance(self) -> float:
        return min(_vouch(*self._at_start(self._ends)), 1.0)

    def _mean_if_it_ends(self) -> float:
        return _vouch(*self._at_start(self._steps)) / self._chance()

    @_quietly
    def _variance_if_it_ends(self) -> float:
        (ends, ends_error), (steps, steps_error) = self._ends, self._steps
        mean, chance = self._mean_if_it_ends(), self._chance()
        square, error = self._at_start(self._solve(2 * steps - ends, 2 * steps_error + ends_error))
        variance = square / chance - mean * mean
        error = (
            error + ENTRY_ROUNDING * square + 2 * mean * self._at_start(self._steps)[1]
        ) / chance
        if not error <= VARIANCE_TOLERANCE * variance / 100:
            variance, error = self._variance_by_surprises(mean)
        if not (np.isfinite(variance) and error <= VARIANCE_TOLERANCE * variance + TOLERANCE):
            raise _cannot_vouch()
        return variance

    def _variance_by_surprises(self, mean: float) -> tuple[float, float]:
        """Add up the squared changes in the outlook. That cancels less if the spread is small."""
        (ends, ends_error), (steps, steps_error) = self._ends, self._steps
        outlook = np.where(ends > 0, steps / ends, 0)
        doubt = np.where(ends > 0, (steps_error + outlook * ends_error) / ends, 0)
        doubt += ENTRY_ROUNDING * outlook
        links = self._matrix.tocoo()
        change = abs(outlook[links.col] + 1 - outlook[links.row])
        slip, weight = doubt[links.col] + doubt[links.row], links.data * ends[links.col]
        side, side_error = (
            np.bincount(links.row, weight * term, len(ends))
            for term in (change**2, slip * (2 * change + slip))
        )
        spread, error = self._solve(side, side_error)
        variance, error_at_start = self._at_start((spread + ends * (outlook - mean) ** 2, error))
        return variance / self._chance(), error_at_start / self._chance()

    @cached_property
    def _stopped(self) -> Sparse:
        from scipy.sparse import diags_array

        return diags_array(1 - self._in_goal) @ self._matrix + diags_array(self._in_goal)

    def _within(self, steps: int) -> float:
        return min(float(_after(self._stopped, self._at_first, steps) @ self._in_goal), 1.0)

    def _exactly(self, steps: int) -> float:
        return self._exactly_up_to(steps)[steps]

    def _exactly_up_to(self, steps: int) -> list[float]:
        arriving = (1 - self._in_goal) * (self._matrix @ self._in_goal)
        earlier = islice(_each_step(self._stopped, self._at_first, steps), steps)
        return [float(self._at_first @ self._in_goal), *(float(at @ arriving) for at in earlier)]

    def distribution(self, up_to: int) -> ApproximateDistribution:
        """Return the chance of each wait up to a length, of ``"later"`` and of ``"never"``."""
        exactly = self._exactly_up_to(whole_number(up_to, "up_to", most=MOST_STEPS))
        waiting = _after(self._stopped, self._at_first, up_to) * (1 - self._in_goal)
        chances: dict[Any, float] = {
            **dict(enumerate(exactly)),
            "later": float(waiting @ self._ends[0]),
        }
        scaled = {outcome: self._scaled(chance) for outcome, chance in chances.items()}
        return ApproximateDistribution({**scaled, "never": 1 - self.chance})

    def __str__(self) -> str:
        return f"In floating point, not exact:\n{super().__str__()}"
