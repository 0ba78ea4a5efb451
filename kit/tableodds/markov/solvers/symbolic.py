"""Solve a chain's equations in formulas, by taking out one state after another.

The state that makes the shortest formulas goes first. So each game of a set of tennis is worked
out while it is still short, and only then joined to the others.
"""

import heapq
from collections.abc import Collection, Hashable, Mapping
from functools import reduce
from typing import Any

from tableodds.errors import TooLargeError
from tableodds.markov.transitions.links import Links
from tableodds.probability.formulas.formula import Formula
from tableodds.probability.formulas.ratios import Ratio, add, inverse, multiply, negative, size
from tableodds.probability.formulas.results import Basis

START = -1
MOST_WORK = 3 * 10**9  # terms made, times their degree: about a minute
Numbers = Mapping[int, Any]  # formulas or fractions, by state


class Reduced:
    """The equations x = Px + source, for some states among which play cannot stay for ever."""

    def __init__(
        self, links: Links, passing: Collection[int], start: Numbers, basis: Basis
    ) -> None:
        self._basis, self._one, self._work = basis, basis.ratio(1), 0
        self._start = {s: self._ratio(w, sum(start.values())) for s, w in start.items()}
        members = set(passing)
        self._rows = {
            i: {
                j: self._ratio(w, links.totals[i]) for j, w in links.rows[i].items() if j in members
            }
            for i in passing
        }
        self._rows[START] = {j: chance for j, chance in self._start.items() if j in members}
        self._steps: list[tuple[int, Ratio, list[tuple[int, Ratio]]]] = []
        self._take_all_out()

    def _ratio(self, weight: Any, total: Any) -> Ratio:
        share = self._basis.ratio(weight)
        return share if total == 1 else multiply(share, inverse(self._basis.ratio(total)))

    def _take_all_out(self) -> None:
        rows, into = self._rows, {state: set[int]() for state in self._rows if state != START}
        for state, row in rows.items():
            for target in row:
                into[target].add(state)

        def cost(state: int) -> int:
            coming = sum(size(rows[source][state]) for source in into[state])
            return coming * (1 + sum(map(size, rows[state].values())))

        costs = {state: cost(state) for state in into}
        heap = [(each, state) for state, each in costs.items()]
        heapq.heapify(heap)
        while heap:
            listed, pivot = heapq.heappop(heap)
            if pivot in into and listed == costs[pivot]:
                for state in self._take_out(pivot, into) - {START}:
                    costs[state] = cost(state)
                    heapq.heappush(heap, (costs[state], state))

    def _take_out(self, pivot: int, into: dict[int, set[int]]) -> set[int]:
        """Return the states whose links have changed."""
        row, sources, stays = self._rows[pivot], into.pop(pivot) - {pivot}, self._one
        if pivot in row:
            stays = inverse(add(self._one, negative(row.pop(pivot))))
        shares = [(state, multiply(self._rows[state].pop(pivot), stays)) for state in sources]
        for target, chance in row.items():
            into[target].remove(pivot)
            into[target] |= sources
            for state, share in shares:
                self._add_to(self._rows[state], target, multiply(share, chance))
        self._steps.append((pivot, stays, shares))
        return sources | row.keys()

    def _add_to(self, sums: dict[Any, Ratio], key: Hashable, more: Ratio) -> None:
        total = sums[key] = add(sums[key], more) if key in sums else more
        self._work += size(total) * (20 + int(total[0].total_degree()))
        if self._work > MOST_WORK:
            raise TooLargeError(
                f"The formulas have grown to {size(total):,} terms, which is over the limit. "
                "Use fewer unknowns or a smaller game, or give values with .at() first."
            )

    def _passed_back(self, source: Numbers) -> dict[int, Ratio]:
        sides = {state: self._basis.ratio(each) for state, each in source.items() if each}
        for pivot, _, shares in self._steps:
            if pivot in sides:
                for state, share in shares:
                    self._add_to(sides, state, multiply(share, sides[pivot]))
        return sides

    def at_start(self, source: Numbers) -> Formula:
        """Return x, weighted by the start. It is 0 outside the passing states."""
        return Formula(self._passed_back(source).get(START) or self._basis.ratio(0))

    def everywhere(self, source: Numbers) -> dict[int, Formula]:
        sides, values = self._passed_back(source), dict[int, Ratio]()
        for pivot, stays, _ in reversed(self._steps):
            for target, chance in self._rows[pivot].items():
                self._add_to(sides, pivot, multiply(chance, values[target]))
            values[pivot] = multiply(stays, sides.get(pivot) or self._basis.ratio(0))
        return {state: Formula(value) for state, value in values.items()}

    def visits(self) -> dict[int, Formula]:
        """Return the mean visits to each passing state."""
        found, nothing = {START: self._one}, self._basis.ratio(0)
        for pivot, _, shares in reversed(self._steps):
            self._add_to(
                found, pivot, reduce(add, (multiply(s, found[i]) for i, s in shares), nothing)
            )
        return {state: Formula(each) for state, each in found.items() if state != START}

    def entering(self, links: Links, goal: Collection[int]) -> Formula:
        """Return the chance that the first state outside the passing ones is in the goal."""
        at_once = (chance for state, chance in self._start.items() if state in goal)
        first = Formula(reduce(add, at_once, self._basis.ratio(0)))
        total: Formula = first + self.at_start(self.into(links, goal))
        return total

    def into(self, links: Links, goal: Collection[int]) -> dict[int, Formula]:
        """Return each passing state's chance of a step into the goal."""
        weights = {
            i: sum(w for j, w in links.rows[i].items() if j in goal)
            for i in self._rows
            if i != START
        }
        return {i: Formula(self._ratio(w, links.totals[i])) for i, w in weights.items() if w}
