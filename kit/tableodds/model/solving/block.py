"""Exact best play in one strongly connected block, by strategy iteration.

The side that wants the value low always has its best reply before the other side changes
anything, since changing both at once can go round in circles. A move is changed only for a
better one, by the terms of ``Series`` in their order.
"""

import math
from collections.abc import Sequence

from flint import fmpq

from tableodds.markov.solvers.exact import ZERO, Values
from tableodds.model.solving import loops
from tableodds.model.solving.loops import Menu
from tableodds.model.solving.series import DRIFT, TOTAL, Series

Value = fmpq | float  # a float is infinite
# Settling a term takes a look at the next. The reply settles one more than the other side reads.
LAST_TERM = {1: TOTAL + 1, -1: TOTAL + 2}


class Block:
    """Points numbered from 0, with the first move of each as a guess at the best.

    A mean that is not defined counts as infinite, with the sign of ``doubt``.
    """

    def __init__(self, menu: Menu, signs: Sequence[int], doubt: int, can_swing: bool) -> None:
        self._menu, self._signs, self._doubt, self._can_swing = menu, signs, doubt, can_swing
        self.chosen = [moves[0] for moves in menu.values()]
        self.values: list[Value] = [doubt * math.inf] * len(menu)
        self.swinging: list[int] = []

    def solve(self, lost: Sequence[int]) -> None:
        """Find ``values`` and ``chosen``, given the points known to be infinite as in doubt."""
        while True:
            self._give_up(lost)
            menu = self._menu
            can_stay = self._can_stay()
            series = self._iterate(can_stay)
            drift, totals = series[DRIFT], series[TOTAL]
            lost = [point for point in menu if drift.get(point, ZERO) * self._doubt > 0]
            if not lost and can_stay and self._can_swing:
                lost = self._swings(drift, totals)
                self.swinging += lost
            if not lost:
                break
        for point in menu:
            is_infinite = drift.get(point, ZERO) != 0
            self.values[point] = -self._doubt * math.inf if is_infinite else totals.get(point, ZERO)

    def _can_stay(self) -> bool:
        if all(len(moves) == 1 for moves in self._menu.values()):
            return True  # ``Series`` finds out, and more quickly
        return bool(loops.lasting(self._menu))

    def _give_up(self, lost: Sequence[int]) -> None:
        """Remove what is infinite as in doubt. Any chance of that outweighs all else."""
        if not lost:
            return
        keen = {point for point in self._menu if self._signs[point] == self._doubt}
        drawn = loops.attracted(self._menu, set(lost), keen)
        self._menu = loops.without(self._menu, [*lost, *drawn])
        for point, move in drawn.items():
            self.chosen[point] = move
        for point, moves in self._menu.items():
            if self.chosen[point] not in moves:
                self.chosen[point] = moves[0]

    def _iterate(self, can_stay: bool) -> Series:
        free = [point for point, moves in self._menu.items() if len(moves) > 1]
        sides = {sign: [p for p in free if self._signs[p] == sign] for sign in (-1, 1)}
        while True:
            series = Series(list(self.chosen), list(self._menu), can_stay)
            for sign, points in sides.items():
                last = LAST_TERM[sign if sides[1] else 1]
                if self._improve(points, series, range(DRIFT, last + 1) if can_stay else [TOTAL]):
                    break
            else:
                return series

    def _improve(self, points: list[int], series: Series, terms: Sequence[int]) -> bool:
        """Change the moves that can be bettered on the earliest term, and say if there were any."""
        tied = {point: self._menu[point] for point in points}
        for term in terms:
            changed = False
            if not tied or (term == DRIFT and not series[term]):
                continue
            for point, moves in tied.items():
                worths = [move.worth(term, series[term]) for move in moves]
                best = max(worths) if self._signs[point] > 0 else min(worths)
                tied[point] = [m for m, worth in zip(moves, worths, strict=True) if worth == best]
                if self.chosen[point] not in tied[point]:
                    self.chosen[point], changed = tied[point][0], True
            if changed:
                return True
            tied = {point: moves for point, moves in tied.items() if len(moves) > 1}
        return False

    def _swings(self, drift: Values, totals: Values) -> list[int]:
        """Return where a side loses nothing by keeping the score swinging, and might gain."""
        level = {
            point: [
                move
                for move in moves
                if move.stays
                and not move.worth(DRIFT, drift)
                and move.worth(TOTAL, totals) == totals.get(point, ZERO)
            ]
            for point, moves in self._menu.items()
            if not drift.get(point)
        }
        found: set[int] = set()
        for sign in -1, 1:
            own = {
                point: [m for m in moves if self._signs[point] == sign or m is self.chosen[point]]
                for point, moves in level.items()
            }
            for part in loops.end_components(own, len(self.chosen)):
                if not _is_harmless(part, totals, sign):
                    found.update(part)
        return sorted(found)


def _is_harmless(part: Menu, totals: Values, sign: int) -> bool:
    """Say whether staying in a part scores nothing, or at no moment more than leaving it does."""
    links = [(p, *link) for p, moves in part.items() for move in moves for link in move.scores]
    if not any(score for _, _, score in links):
        return True
    return all(totals.get(point, ZERO) * sign >= 0 for point in part) and all(
        totals.get(point, ZERO) - totals.get(target, ZERO) == fmpq(s.numerator, s.denominator)
        for point, target, s in links
    )
