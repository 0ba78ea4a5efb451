"""Move exact chances along a chain, step by step, as whole numbers over a growing total."""

import math
from collections import defaultdict
from functools import reduce

from tableodds.errors import TooLargeError
from tableodds.markov.transitions.links import Links, Weights
from tableodds.markov.transitions.structure import blocks_from

MOST_WORK = 100_000_000  # multiplications of small numbers: about ten seconds
MOST_BITS = 1_000_000
MOST_KEPT_BITS = 10**9  # in the links over their common total, or in a chance for every step
BITS_PER_KEPT = 500  # what keeping a number costs, however short it is
BITS_PER_UNIT = 1500  # a number of this length costs twice what a small one does


class Stepper:
    """The part of a chain that a start can reach. The states in ``stop`` keep what enters."""

    def __init__(self, links: Links, start: Weights, stop: frozenset[int] = frozenset()) -> None:
        moving = [state for block in blocks_from(links.rows, start, stop) for state in block]
        self._start = start
        self.scale = _common_total(links, moving)
        self._rows = {state: [(state, self.scale)] for state in stop}
        for state in moving:
            factor = self.scale // links.totals[state]
            self._rows[state] = [(target, w * factor) for target, w in links.rows[state].items()]
        self._link_count = sum(map(len, self._rows.values()))

    @staticmethod
    def bits_per_step(links: Links) -> int:
        return (math.lcm(*set(links.totals)) - 1).bit_length()

    def step(self, weights: Weights) -> Weights:
        following: defaultdict[int, int] = defaultdict(int)
        for state, weight in weights.items():
            for target, factor in self._rows[state]:
                following[target] += weight * factor
        return following

    def check_steps(self, steps: int) -> None:
        """Refuse to take so many steps one by one, if that is too much work."""
        self._check(steps, self._work_by_steps(steps))

    def check_kept(self, steps: int) -> None:
        """Refuse to keep a chance for each of so many steps, if they would be too long."""
        if steps * (self._bits(steps) + BITS_PER_KEPT) > MOST_KEPT_BITS:
            raise TooLargeError(
                f"The exact chances of {steps:,} steps are over the limit of "
                f"{MOST_KEPT_BITS // 8 // 10**6} MB. Ask exactly() or within() for one step, take "
                "fewer, or ask chain.approximate()."
            )

    def after(self, steps: int) -> Weights:
        size = len(self._rows)
        by_squaring = size**3 * (steps.bit_length() + self._bits(steps) // 100) // 20 + 10_000
        if by_squaring >= self._work_by_steps(steps):
            self.check_steps(steps)
            return reduce(lambda weights, _: self.step(weights), range(steps), self._start)
        self._check(steps, by_squaring)
        from flint import fmpz_mat

        grid = [[row.get(j, 0) for j in self._rows] for row in map(dict, self._rows.values())]
        start = fmpz_mat([[self._start.get(state, 0) for state in self._rows]])
        weights = (start * fmpz_mat(grid) ** steps).entries()
        return {state: int(w) for state, w in zip(self._rows, weights, strict=True) if w}

    def _bits(self, steps: int) -> int:
        return steps * (self.scale - 1).bit_length()

    def _work_by_steps(self, steps: int) -> int:
        length = self._bits(steps) * (1 + self._bits(1) // 60)
        return steps * (self._link_count + 10) * (1 + length // BITS_PER_UNIT)

    def _check(self, steps: int, work: int) -> None:
        if work > MOST_WORK or self._bits(steps) > MOST_BITS:
            raise TooLargeError(
                f"{steps:,} exact steps of this chain are over the limit of {MOST_WORK:,} "
                f"multiplications or {MOST_BITS * 3 // 10:,} digits. Take fewer steps, or ask "
                "chain.approximate() (--approximate on the command line)."
            )


def _common_total(links: Links, states: list[int]) -> int:
    scale, count = 1, sum(len(links.rows[state]) for state in states)
    for total in {links.totals[state] for state in states}:
        scale = math.lcm(scale, total)
        if scale.bit_length() * count > 4 * MOST_KEPT_BITS:
            raise TooLargeError(
                "This chain's chances have too many different denominators for exact steps. "
                "Ask chain.approximate() (--approximate on the command line)."
            )
    return scale
