"""Value one fixed strategy in a block, exactly, even where play may stay there for ever.

With a discount of 1 / (1 + r), the value is a series in r. Its first term is the drift, the mean
score of a step in the long run. The second is the mean total, where the drift is 0. Later terms
prefer a prize now to the same prize later, and so tell a way out from a loop that only keeps
the value. See Puterman, Markov Decision Processes, sections 8.2 and 10.3.
"""

from collections.abc import Sequence
from typing import NamedTuple

from flint import fmpq, fmpz

from tableodds.markov.solvers.exact import ZERO, System, Values, long_run
from tableodds.markov.transitions.links import Links, Weights
from tableodds.markov.transitions.structure import blocks_from
from tableodds.model.scores import Score

DRIFT, TOTAL = 0, 1


class Move(NamedTuple):
    """An action as its block sees it. Weights that ``row`` lacks lead out of the block."""

    action: int
    row: Weights
    total: int
    gain: fmpq  # the weighted sum of its scores and of the values that it leaves for
    scores: Sequence[tuple[int, Score]] = ()  # of the links in ``row``

    @property
    def stays(self) -> bool:
        return sum(self.row.values()) == self.total

    def worth(self, term: int, values: Values) -> fmpq:
        weighted = self.gain if term == TOTAL else ZERO
        for target, weight in self.row.items():
            if target in values:
                weighted += values[target] * weight
        return weighted / self.total


class Series:
    """The terms for one move at each point. Each is worked out on first use."""

    def __init__(self, moves: Sequence[Move], points: Sequence[int], can_stay: bool) -> None:
        self._moves, self._points = moves, points
        rows, self._totals = [move.row for move in moves], [move.total for move in moves]
        blocks = blocks_from(rows, points)
        closed = [b for b in blocks if can_stay and self._is_closed(b)]
        self._links = Links({}, (), rows, self._totals)
        self._classes = [(block, self._shares(block)) for block in closed]
        self._staying = {point for block in closed for point in block}
        self._passing = System(rows, self._totals, [b for b in blocks if b[0] not in self._staying])
        # A closed class has an equation too few, so one of its points is held at 0.
        hubs = [block[0] for block in closed]
        self._within = System(rows, self._totals, blocks_from(rows, self._staying, hubs))
        self._terms: list[Values] = []

    def _is_closed(self, block: list[int]) -> bool:
        members, moves = set(block), self._moves
        return all(moves[point].stays and members.issuperset(moves[point].row) for point in block)

    def _shares(self, block: list[int]) -> Weights:
        """Return the long-run weights of a closed class, or none if it never scores."""
        if not any(self._moves[point].gain for point in block):
            return {}
        return long_run(self._links, block)

    def __getitem__(self, term: int) -> Values:
        while len(self._terms) <= term:
            self._terms.append(self._next() if self._terms else self._drift())
        return self._terms[term]

    def _drift(self) -> Values:
        known: Values = {}
        for block, shares in self._classes:
            rates = {point: self._moves[point].gain / self._totals[point] for point in shares}
            if drift := _mean(rates, shares):
                known |= dict.fromkeys(block, drift)
        return self._passing.solve(known, {}) if known else {}

    def _next(self) -> Values:
        source = {point: -value * self._totals[point] for point, value in self._terms[-1].items()}
        if len(self._terms) == TOTAL:
            for point in self._points:
                if gain := self._moves[point].gain:
                    source[point] = source.get(point, ZERO) + gain
        # Long fractions are slow to add, and with their common denominator taken out they are not.
        scale = fmpz(1)
        for denominator in {value.q for value in source.values()}:
            scale = scale.lcm(denominator)
        source = {point: fmpq(value.p * (scale // value.q)) for point, value in source.items()}
        known = self._within.solve({}, source)
        for block, shares in self._classes:
            if mean := _mean(known, shares):
                known |= {point: known.get(point, ZERO) - mean for point in block}
        return {point: value / scale for point, value in self._passing.solve(known, source).items()}


def _mean(values: Values, shares: Weights) -> fmpq:
    weighted = sum((values.get(point, ZERO) * share for point, share in shares.items()), ZERO)
    return weighted / sum(shares.values()) if shares else ZERO
