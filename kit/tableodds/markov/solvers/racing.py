"""Race two independent waits exactly, without the far larger chain of both.

If S passes through states with matrix A, then P(S = n + 1) = a Aⁿ r. If T has m such states, any
of its sequences b has a generating function p(z) / q(z), where q(z) = det(I - zB) and p has degree
below m. So the sum over n of P(S = n + 1) b[n] is a p(A) q(A)⁻¹ r, which needs only S's states.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from flint import fmpq, fmpq_mat, fmpq_poly

from tableodds.errors import TooLargeError
from tableodds.markov.solvers.exact import to_fraction
from tableodds.markov.transitions.links import Links, Weights

MOST_STATES, MOST_WORK = 200, 10**11


class Runner(NamedTuple):
    links: Links
    start: Weights
    goal: frozenset[int]
    passing: list[int]  # the states from which the goal can still be reached

    def matrix(self) -> fmpq_mat:
        rows, totals, size = self.links.rows, self.links.totals, len(self.passing)
        entries = [fmpq(rows[i].get(j, 0), totals[i]) for i in self.passing for j in self.passing]
        return fmpq_mat(size, size, entries)

    def bits(self) -> int:
        return sum(total.bit_length() for total in {self.links.totals[i] for i in self.passing})


def check_size(one: Runner, other: Runner) -> None:
    n, m = len(one.passing), len(other.passing)
    length = m * (one.bits() + other.bits())  # of an entry of q(A)
    if max(n, m) > MOST_STATES or n**3 * length * (m + length // 10) > 5 * MOST_WORK:
        raise TooLargeError(
            f"An exact race takes waits of up to {MOST_STATES} states, and fewer with long "
            f"fractions. These have {n:,} and {m:,}. Pass exact=False for floating point."
        )


def weighted_sums(
    one: Runner, other: Runner, series: Sequence[Sequence[Fraction]]
) -> list[Fraction]:
    """For the first m terms b of each of the other's sequences, return Σ P(S = n + 1) b[n]."""
    size, rows, totals = len(one.passing), one.links.rows, one.links.totals
    if not size or not other.passing:
        return [Fraction(0) for _ in series]
    below = fmpq_poly(other.matrix().charpoly().coeffs()[::-1])
    step, identity = (
        one.matrix(),
        fmpq_mat(size, size, [int(i == j) for i in range(size) for j in range(size)]),
    )
    divisor = fmpq_mat(size, size)
    for coefficient in below.coeffs()[::-1]:
        divisor = divisor * step + identity * coefficient
    arriving = [
        fmpq(sum(w for j, w in rows[i].items() if j in one.goal), totals[i]) for i in one.passing
    ]
    solved = divisor.solve(fmpq_mat(size, 1, arriving))
    first = fmpq_mat(
        1, size, [fmpq(one.start.get(i, 0), sum(one.start.values())) for i in one.passing]
    )
    sums = []
    for terms in series:
        above = (fmpq_poly([fmpq(t.numerator, t.denominator) for t in terms]) * below).coeffs()
        row = fmpq_mat(1, size)
        for coefficient in above[: len(other.passing)][::-1]:
            row = row * step + first * coefficient
        sums.append(to_fraction((row * solved)[0, 0]))
    return sums
