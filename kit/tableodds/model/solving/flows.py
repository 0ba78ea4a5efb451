"""Push exact chances forward through a graph with no choices, until they leave by some link."""

from __future__ import annotations

import heapq
from collections.abc import Callable, Mapping
from functools import cached_property
from typing import Any

from flint import fmpq

from tableodds.errors import TooLargeError
from tableodds.markov.solvers.exact import System, to_fraction
from tableodds.markov.transitions.links import Links, Weights
from tableodds.markov.transitions.structure import blocks_from, reversed_rows
from tableodds.model.listing.graph import Graph
from tableodds.model.scores import Score

MOST_WORK, FORMULA_COST = 40_000_000, 100  # links that are followed
Masses = dict[Any, Any]


class Flow:
    """``leaves(point, target, score)`` gives a name to each link that leaves, and else ``None``."""

    def __init__(self, graph: Graph, leaves: Callable[[int, int, Score], Any]) -> None:
        self._graph, self._work = graph, 0
        self._rows: list[Weights] = []
        self._exits: list[Masses] = []
        self._totals = [graph.total(graph.first_action[p]) for p in range(len(graph.seats))]
        for point in range(len(graph.seats)):
            row, exits = Weights(), Masses()
            for target, weight, score in graph.links(graph.first_action[point]):
                name = leaves(point, target, score)
                into, key = (row, target) if name is None else (exits, name)
                into[key] = into.get(key, 0) + weight
            self._rows.append(row)
            self._exits.append(exits)
        self._blocks = blocks_from(self._rows, range(len(self._rows)))[::-1]
        self._ranks = {point: rank for rank, block in enumerate(self._blocks) for point in block}
        self._systems: dict[int, System] = {}
        self.one: Any = self._basis.one() if graph.unknowns else fmpq(1)

    @cached_property
    def _basis(self) -> Any:
        from tableodds.probability.formulas.results import Basis

        return Basis.of(self._graph.unknowns)

    def plain(self, mass: Any) -> Any:
        return mass if self._graph.unknowns else to_fraction(mass)

    def run(self, entering: Mapping[int, Any]) -> tuple[Masses, Masses]:
        """Return what leaves, by name, and what stays for ever, by a point of where it does."""
        masses, left, resting = dict(entering), Masses(), Masses()
        waiting = sorted(met := {self._ranks[point] for point in masses})
        while waiting:
            block = self._blocks[rank := heapq.heappop(waiting)]
            inflow = {point: masses.pop(point) for point in block if point in masses}
            if self._is_closed(block, rank):
                resting[block[0]] = sum(inflow.values())
                continue
            for point, share in self._shares(block, inflow).items():
                for name, weight in self._exits[point].items():
                    left[name] = left.get(name, 0) + share * weight
                for target, weight in self._rows[point].items():
                    if (onward := self._ranks[target]) != rank:
                        masses[target] = masses.get(target, 0) + share * weight
                        if onward not in met:
                            met.add(onward)
                            heapq.heappush(waiting, onward)
                self._spend(len(self._rows[point]) + len(self._exits[point]), share)
        return left, resting

    def chances_from(self, start: int, endless: Any) -> Masses:
        """Return the chance of each way to leave. Staying for ever has the name ``endless``."""
        left, resting = self.run({start: self.one})
        found = {**left, endless: sum(resting.values())} if resting else left
        return {name: self.plain(mass) for name, mass in found.items()}

    def _is_closed(self, block: list[int], rank: int) -> bool:
        return not any(
            self._exits[point] or any(self._ranks[target] != rank for target in self._rows[point])
            for point in block
        )

    def _spend(self, links: int, share: Any) -> None:
        bits = FORMULA_COST * share.bit_length() if self._graph.unknowns else share.height_bits()
        self._work += links * (1 + bits // 300 + (0 if self._graph.unknowns else bits // 400) ** 2)
        if self._work > MOST_WORK:
            raise TooLargeError(
                f"That is over the limit for an exact answer, which is {MOST_WORK:,} steps on "
                "short fractions. Estimate it with simulate(), or use a smaller game."
            )

    @cached_property
    def _columns(self) -> list[Weights]:
        return reversed_rows(self._rows, range(len(self._rows)))

    def _shares(self, block: list[int], inflow: Masses) -> Masses:
        """Return each point's mean visits, over its total weight."""
        if len(block) == 1:
            (point,) = block
            return {point: inflow[point] / (self._totals[point] - self._rows[point].get(point, 0))}
        if self._graph.unknowns:
            from tableodds.markov.solvers.symbolic import Reduced

            reduced = Reduced(Links({}, (), self._rows, self._totals), block, inflow, self._basis)
            whole = sum(inflow.values())
            return {p: each * whole / self._totals[p] for p, each in reduced.visits().items()}
        if block[0] not in self._systems:
            self._systems[block[0]] = System(self._columns, self._totals, [block])
        return self._systems[block[0]].solve({}, inflow)
