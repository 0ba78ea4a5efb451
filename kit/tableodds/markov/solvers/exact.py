"""Solve a chain's linear equations exactly, one strongly connected block at a time.

Every exact question is the system ``totals[i] * x[i] = sum(rows[i][j] * x[j]) + source[i]``,
on the chain's links or on the same links turned round.
"""

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction

from flint import fmpq, fmpq_mat, fmpz

from tableodds.markov.solvers.elimination import (
    Elimination,
    TooLargeToSolveError,
    check_dense,
    check_memory,
)
from tableodds.markov.transitions.links import Links, Weights
from tableodds.markov.transitions.structure import Block, blocks_from, reversed_rows

Values = dict[int, fmpq]  # zeros are left out
ZERO, ONE = fmpq(0), fmpq(1)
SMALL_BLOCK = 60  # up to here, a dense solve is quicker than planning a sparse one
LONG_FRACTION = 2000  # bits
# Adding two long fractions takes a time that grows as their bits to the power 1.6.
MOST_ADDING, ADDING_POWER = 3 * 10**11, 1.6  # about ten seconds


class System:
    """The equations of some blocks, each listed after the blocks that it depends on."""

    def __init__(self, rows: Sequence[Weights], totals: Sequence[int], blocks: list[Block]) -> None:
        self._rows, self._totals, self._blocks = rows, totals, blocks
        self._eliminations: dict[int, Elimination] = {}

    def solve(self, known: Values, source: Values) -> Values:
        """Return ``known`` together with the least solution that is not negative."""
        rows, totals, values = self._rows, self._totals, dict(known)
        bits, adding = 0, 0.0
        for block in self._blocks:
            sides = []
            for state in block:
                side = source.get(state, ZERO)
                for target, weight in rows[state].items():
                    if target in values:
                        side += values[target] * weight
                sides.append(side)
            if not any(sides):  # this covers the closed blocks, whose equations are singular
                continue
            if len(block) == 1:
                values[state] = side / (totals[state] - rows[state].get(state, 0))
            else:
                values.update(zip(block, self._solve_block(block, sides), strict=True))
            for state in block:
                if (length := values[state].height_bits()) > LONG_FRACTION:
                    bits += length + values[state].q.bit_length()
                    adding += self._adding(state, values, source) if len(block) == 1 else 0
                    _check_work(bits, adding)
        return values

    def _adding(self, state: int, values: Values, source: Values) -> float:
        terms = [values.get(target, ZERO) for target in self._rows[state] if target != state]
        lengths = sorted(term.q.bit_length() for term in [*terms, source.get(state, ZERO)])
        return sum(math.pow(length, ADDING_POWER) for length in lengths[:-1])

    def _solve_block(self, block: Block, sides: list[fmpq]) -> list[fmpq]:
        size = len(block)
        if size > SMALL_BLOCK and sum(len(self._rows[state]) for state in block) < size**2 / 8:
            if block[0] not in self._eliminations:
                self._eliminations[block[0]] = Elimination(self._rows, self._totals, block)
            return self._eliminations[block[0]].solve(sides)
        matrix = block_matrix(self._rows, self._totals, block)
        return matrix.solve(fmpq_mat(size, 1, sides)).entries()


def _check_work(bits: int, adding: float) -> None:
    check_memory(bits)
    if adding > MOST_ADDING:
        raise TooLargeToSolveError("it adds up too many fractions with thousands of digits")


def block_matrix(rows: Sequence[Weights], totals: Sequence[int], block: Sequence[int]) -> fmpq_mat:
    """Return I - Q for some states, with each row multiplied by its total."""
    size = len(block)
    if size > SMALL_BLOCK:
        check_dense(size, sum(totals[state].bit_length() for state in block))
    entries = [-row.get(target, 0) for row in map(rows.__getitem__, block) for target in block]
    for place, state in enumerate(block):
        entries[place * (size + 1)] += totals[state]
    return fmpq_mat(size, size, entries)


def to_fraction(value: fmpq) -> Fraction:
    return Fraction(int(value.p), int(value.q))


def whole_ratios(values: Mapping[int, fmpq]) -> Weights:
    """Return whole numbers in the same ratios."""
    scale = fmpz(1)
    for value in values.values():
        scale = scale.lcm(value.q)
        check_memory(scale.bit_length() * len(values))
    return {state: int(value.p * (scale // value.q)) for state, value in values.items()}


def long_run(links: Links, closed: Sequence[int]) -> Weights:
    """Return weights for the stationary distribution of a closed class.

    They are the mean visits to each state between two visits to the best connected one.
    Cutting the class there often leaves small blocks.
    """
    columns = reversed_rows(links.rows, closed)
    hub = max(closed, key=lambda state: len(columns[state]) * len(links.rows[state]))
    system = System(columns, links.totals, blocks_from(columns, closed, [hub]))
    values = system.solve({hub: ONE}, {})
    return whole_ratios({state: values[state] * links.totals[state] for state in closed})


def first_entries(links: Links, start: Weights, stop: frozenset[int]) -> Weights:
    """Return weights for the first state of ``stop`` that is entered, where one surely is."""
    blocks = blocks_from(links.rows, start, stop)
    columns = reversed_rows(links.rows, (state for block in blocks for state in block))
    source = {state: fmpq(weight) for state, weight in start.items()}
    flow = System(columns, links.totals, blocks[::-1]).solve({}, source)
    entries = {
        end: sum((flow[state] * w for state, w in columns[end].items()), source.get(end, ZERO))
        for end in stop
    }
    return whole_ratios(entries)
