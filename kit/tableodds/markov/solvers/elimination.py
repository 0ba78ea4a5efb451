"""Eliminate the states of a large sparse block one at a time, exactly."""

import heapq
from collections.abc import Sequence

from flint import fmpq, fmpq_mat

from tableodds.errors import TooLargeError
from tableodds.markov.transitions.links import Weights
from tableodds.markov.transitions.structure import Block

MOST_DENSE_STATES = 1_500
MOST_DENSE_WORK = 6 * 10**10  # states squared, times the bits that the answers may need
MOST_UPDATES = 3_000_000
MOST_BITS = 4 * 10**9  # in all the numbers kept, which is 500 MB
CHEAP_PIVOT = 64  # updates
_APPROXIMATE = (
    "Ask chain.approximate() the same question (--approximate on the command line) for an answer "
    "in floating point."
)


class TooLargeToSolveError(TooLargeError):
    """A solver of something other than a chain raises it again with advice of its own."""

    def __init__(self, reason: str, advice: str = _APPROXIMATE) -> None:
        super().__init__(reason, advice)
        self.reason, self.advice = reason, advice

    def __str__(self) -> str:
        return f"This is too large to solve exactly: {self.reason}. {self.advice}"


def check_dense(size: int, bits: int) -> None:
    if size > MOST_DENSE_STATES:
        raise TooLargeToSolveError(
            f"{size:,} states are densely linked, and the limit is {MOST_DENSE_STATES:,}"
        )
    if size**2 * bits > MOST_DENSE_WORK:
        raise TooLargeToSolveError(
            f"{size:,} linked states need fractions of up to {bits * 3 // 10:,} digits, and the "
            f"limit for so many is {MOST_DENSE_WORK * 3 // 10 // size**2:,}"
        )


def pivot_order(rows: Sequence[Weights], block: Block) -> list[int]:
    """Return the states worth eliminating, each time the one that makes the fewest updates.

    It looks at the links alone, so a hopeless block is refused before any arithmetic.
    """
    members = set(block)
    out = {state: (members & rows[state].keys()) - {state} for state in block}
    into: dict[int, set[int]] = {state: set() for state in block}
    for state, targets in out.items():
        for target in targets:
            into[target].add(state)
    heap = [(len(into[state]) * len(out[state]), state) for state in block]
    heapq.heapify(heap)
    order, updates = [], 0
    while heap:
        cost, pivot = heapq.heappop(heap)
        if pivot not in out or cost != len(into[pivot]) * len(out[pivot]):
            continue
        updates += cost
        if updates > MOST_UPDATES or cost > max(CHEAP_PIVOT, min(len(out) ** 2 // 300, 5000)):
            break
        sources, targets = into.pop(pivot), out.pop(pivot)
        for source in sources:
            out[source] |= targets
            out[source] -= {source, pivot}
        for target in targets:
            into[target] |= sources
            into[target] -= {target, pivot}
        for state in sources | targets:
            heapq.heappush(heap, (len(into[state]) * len(out[state]), state))
        order.append(pivot)
    return order


class Elimination:
    """A block's equations, reduced once so that they can be solved for many right-hand sides."""

    def __init__(self, rows: Sequence[Weights], totals: Sequence[int], block: Block) -> None:
        order = pivot_order(rows, block)
        self._block, self._core = block, sorted(set(block).difference(order))
        check_dense(len(self._core), sum(totals[state].bit_length() for state in block))
        self._own = {state: fmpq(totals[state] - rows[state].get(state, 0)) for state in block}
        self._out = {
            state: {j: fmpq(w) for j, w in rows[state].items() if j != state and j in self._own}
            for state in block
        }
        self._steps: list[tuple[int, list[tuple[int, fmpq]]]] = []
        into: dict[int, set[int]] = {state: set() for state in block}
        for state, row in self._out.items():
            for target in row:
                into[target].add(state)
        bits = 0
        for done, pivot in enumerate(order, start=1):
            self._eliminate(pivot, into)
            bits += self._own[pivot].height_bits() * (2 + len(self._out[pivot]))
            _check_bits(bits, done, len(order))

    def _eliminate(self, pivot: int, into: dict[int, set[int]]) -> None:
        own, row = self._own, self._out[pivot]
        shares = [(state, self._out[state].pop(pivot) / own[pivot]) for state in into.pop(pivot)]
        for target in row:
            into[target].remove(pivot)
        for state, share in shares:
            updated = self._out[state]
            for target, weight in row.items():
                if target == state:
                    own[state] -= share * weight
                elif target in updated:
                    updated[target] += share * weight
                else:
                    updated[target] = share * weight
                    into[target].add(state)
        self._steps.append((pivot, shares))

    def solve(self, sides: list[fmpq]) -> list[fmpq]:
        values = dict(zip(self._block, sides, strict=True))
        for pivot, shares in self._steps:
            if side := values[pivot]:
                for state, share in shares:
                    values[state] += share * side
        if core := self._core:
            matrix = fmpq_mat(
                [[self._own[i] if i == j else -self._out[i].get(j, 0) for j in core] for i in core]
            )
            solved = matrix.solve(fmpq_mat([[values[state]] for state in core]))
            values.update(zip(core, solved.entries(), strict=True))
        bits = 0
        for done, (pivot, _) in enumerate(reversed(self._steps), start=1):
            side = sum((w * values[j] for j, w in self._out[pivot].items()), values[pivot])
            values[pivot] = side / self._own[pivot]
            bits += values[pivot].height_bits()
            _check_bits(bits, done, len(self._steps))
        return [values[state] for state in self._block]


def _check_bits(bits: int, done: int, states: int) -> None:
    # Fractions grow as the work goes on, so the mean so far tells early that they will not fit.
    check_memory(bits * states // max(done, min(states, 1000)))


def check_memory(bits: int) -> None:
    if bits > MOST_BITS:
        raise TooLargeToSolveError(
            f"its fractions would pass the limit of {MOST_BITS // 8 // 10**6} MB"
        )
