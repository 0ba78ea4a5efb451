"""Walkers on a small chain, and the calculated chances of where they are."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate
from random import Random

from tableodds.display.numbers import Number
from tableodds_widgets.explorers.chain_edits import ChanceRow, Draft

CROWDS = (1, 1000)
MOST_STEPS = 10_000
EXACT_STEPS = 10
TINY = 1e-150  # two of these can be multiplied without reaching 0


@dataclass(frozen=True)
class Walkers:
    start: int
    steps: int
    now: list[int]  # how many are on each state
    visits: list[int]  # how often one has landed on each; the start is no landing
    moves: list[list[int]]  # source, target and number of walkers, in the last step

    @property
    def count(self) -> int:
        return sum(self.now)

    def fits(self, rows: Sequence[ChanceRow]) -> bool:
        """Tell whether walkers from a snapshot could be on this chain."""
        places = range(len(rows))
        return (
            len(self.now) == len(self.visits) == len(rows)
            and min(self.now + self.visits) >= 0
            and self.start in places
            and self.count in CROWDS
            and self.steps <= MOST_STEPS
            and sum(self.visits) == self.count * self.steps
            and all(len(m) == 3 and m[0] in places and m[1] in places for m in self.moves)
            and all(rows[a][b] and 0 < number <= self.count for a, b, number in self.moves)
        )


def released(count: int, start: int, size: int) -> Walkers:
    return Walkers(start, 0, [count * (state == start) for state in range(size)], [0] * size, [])


def walked(walkers: Walkers, rows: Sequence[ChanceRow], steps: int, rng: Random) -> Walkers:
    places = range(len(rows))
    totals = [list(map(float, accumulate(row))) for row in rows]
    now, visits, moves = walkers.now, walkers.visits, walkers.moves
    for _ in range(steps):
        moves = [
            [source, target, number]
            for source, here in enumerate(now)
            if here
            for target, number in Counter(
                rng.choices(places, cum_weights=totals[source], k=here)
            ).items()
        ]
        now = [0] * len(rows)
        for _, target, number in moves:
            now[target] += number
        visits = [before + new for before, new in zip(visits, now, strict=True)]
    return Walkers(walkers.start, walkers.steps + steps, now, visits, sorted(moves))


class Forecast:
    """The chance of each state after some steps: exact at first, and then in floating point.

    Fractions grow with every step, and floats are far finer than the percentages that are shown.
    """

    def __init__(self, draft: Draft, start: int) -> None:
        self._chain, self._start = draft.numbered, start
        columns = zip(*draft.rows, strict=True)
        self._links = [[(i, _rough(c)) for i, c in enumerate(to) if c] for to in columns]
        self._steps, self._rough = 0, [float(state == start) for state in self._chain.states]

    def after(self, steps: int) -> list[Number]:
        """``steps`` never falls from one call to the next."""
        if steps <= EXACT_STEPS:
            chances = self._chain.after(steps, self._start)
            return [chances[state] for state in self._chain.states]
        for _ in range(steps - self._steps):
            self._rough = [_rough(sum(self._rough[i] * c for i, c in to)) for to in self._links]
        self._steps, is_sure = steps, sum(map(bool, self._rough)) == 1
        # What is possible never shows as 0, and what is unsure never as 1.
        return [float(bool(c)) if is_sure else min(c, 1 - 1e-12) for c in self._rough]


def _rough(chance: Number) -> float:
    return max(float(chance), TINY) if chance else 0.0
