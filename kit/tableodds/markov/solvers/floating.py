"""Solve a chain's equations in floating point, with a bound on the error.

The equations are (D - Q) x = b. Q holds the chances of moving between different states of a set,
``leak`` the chances of leaving the set, and D their sum for each state. Working from ``leak``,
and never from 1 minus the rest, is what keeps a chance of 1e-17 from being rounded away.

States are eliminated without subtraction (Grassmann, Taksar and Heyman), which is accurate
however ill-conditioned the chain is. Where that would fill the memory, an ordinary solver is used
and its answer is checked against its residual.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import sparse
from scipy.sparse import csgraph, linalg

Vector = NDArray[Any]
Sparse = Any  # scipy.sparse.csr_array

MOST_DENSE_STATES = 4_000
WIDEST_BAND_TO_FACTOR = 1_500
KRYLOV_WORK = 3 * 10**9  # links times products, for one attempt
UNDERFLOW = 1e-300  # the most that one state's chances can lose by being too small for a float


class _Level(NamedTuple):
    """States that were eliminated together, because no link joins two of them."""

    gone: Vector
    kept: Vector
    outflow: Vector
    into: Sparse
    out_of: Sparse


class Solver:
    """Solutions come with a bound on the error that rounding in single entries does not cover."""

    def __init__(self, links: Sparse, leak: Vector) -> None:
        self._method = _eliminate(links, leak) or _Checked(links, leak)
        steps, residual = self._method.solve(np.ones(len(leak)), transposed=False)
        # (D - Q)⁻¹ has no negative entry, so twice these mean steps is at least the true ones.
        sound = bool(np.all(residual <= 0.5) and np.all(np.isfinite(steps)))
        self._steps = 2 * steps if sound else np.full(len(leak), np.inf)

    def solve(self, side: Vector, side_error: float = 0.0) -> tuple[Vector, Vector]:
        """Return x, and a bound on the error of each entry."""
        values, residual = self._method.solve(side, transposed=False)
        slack = residual.max(initial=0) + side_error + UNDERFLOW * (1 + values.max(initial=0))
        return values, slack * self._steps

    def solve_transposed(self, side: Vector) -> tuple[Vector, Vector]:
        """Return x with x (D - Q) = side, and the most that each state's equation is off by."""
        values, residual = self._method.solve(side, transposed=True)
        return values, residual + UNDERFLOW * (1 + values)

    def total_error(self, residual: Vector) -> float:
        """Return a bound on the errors of a transposed solution, added up."""
        return float(residual @ self._steps)


class _Eliminated:
    def __init__(self, levels: list[_Level], core_inverse: Vector) -> None:
        self._levels, self._core_inverse = levels, core_inverse

    def solve(self, side: Vector, transposed: bool) -> tuple[Vector, Vector]:
        set_aside = []
        for level in self._levels:
            set_aside.append(side[level.gone])
            passed_on = level.out_of.T if transposed else level.into
            side = side[level.kept] + passed_on @ (set_aside[-1] / level.outflow)
        values = side @ self._core_inverse if transposed else self._core_inverse @ side
        for level in reversed(self._levels):
            wider = np.empty(len(level.gone) + len(level.kept))
            gathered = level.into.T if transposed else level.out_of
            wider[level.gone] = (set_aside.pop() + gathered @ values) / level.outflow
            wider[level.kept] = values
            values = wider
        return values, np.zeros(len(values))


def without_loops(matrix: Sparse) -> Sparse:
    entries = matrix.tocoo()
    kept = entries.row != entries.col
    places = entries.row[kept], entries.col[kept]
    return sparse.csr_array((entries.data[kept], places), shape=matrix.shape)


def _eliminate(links: Sparse, leak: Vector) -> _Eliminated | None:
    """Return the eliminated system, or ``None`` if too many states stay densely linked."""
    levels, most_links = [], 2 * links.nnz + 1_000_000
    rng = np.random.default_rng(0)
    while (size := len(leak)) > 100 and links.nnz < min(most_links, size**2 // 10):
        entries = links.tocoo()
        fill = np.diff(links.indptr).astype(float) * np.bincount(entries.col, minlength=size)
        rank = fill + rng.random(size)
        chosen = fill <= max(4, np.median(fill))
        chosen[np.where(rank[entries.row] > rank[entries.col], entries.row, entries.col)] = False
        gone, kept = np.flatnonzero(chosen), np.flatnonzero(~chosen)
        if len(gone) < size / 100 or not len(kept):
            break
        leaving, staying = links[gone][:, kept], links[kept]
        outflow, into = leaving.sum(axis=1) + leak[gone], staying[:, gone]
        levels.append(_Level(gone, kept, outflow, into, leaving))
        links = without_loops(staying[:, kept] + into @ (sparse.diags_array(1 / outflow) @ leaving))
        leak = leak[kept] + into @ (leak[gone] / outflow)
    if not links.nnz:
        return _Eliminated(levels, sparse.diags_array(1 / leak))  # type: ignore[arg-type]
    if len(leak) > MOST_DENSE_STATES:
        return None
    return _Eliminated(levels, _inverse(links.toarray(), leak))


def _inverse(links: Vector, leak: Vector) -> Vector:
    """Return (D - Q)⁻¹ by halves, with sums and products alone. Q's diagonal is never read."""
    if len(leak) == 1:
        return 1 / leak[:, None]
    half = len(leak) // 2
    across, back = links[:half, half:], links[half:, :half]
    first = _inverse(links[:half, :half], leak[:half] + across.sum(axis=1))
    onward, returning = first @ across, back @ first
    second = _inverse(links[half:, half:] + back @ onward, leak[half:] + returning @ leak[:half])
    inverse = np.empty(links.shape)
    inverse[half:, half:] = second
    inverse[half:, :half] = second @ returning
    inverse[:half, half:] = onward @ second
    inverse[:half, :half] = first + onward @ inverse[half:, :half]
    return inverse


class _Checked:
    """A sparse LU or Krylov solver, refined and checked in the widest floats that there are."""

    def __init__(self, links: Sparse, leak: Vector) -> None:
        self._links = links.astype(np.longdouble)
        self._outflow = self._links.sum(axis=1) + leak
        self._scale = 1 / self._outflow.astype(float)
        matrix = sparse.eye_array(len(leak)) - sparse.diags_array(self._scale) @ links
        self._rough = (
            _factored(matrix) if _band(links) <= WIDEST_BAND_TO_FACTOR else _krylov(matrix)
        )

    def solve(self, side: Vector, transposed: bool) -> tuple[Vector, Vector]:
        links = self._links.T.tocsr() if transposed else self._links
        terms = np.diff(links.indptr) + np.diff(self._links.indptr) + 3
        values, residual = np.zeros(len(side), np.longdouble), side.astype(np.longdouble)
        rounding = np.zeros(len(side))
        for _ in range(5):
            before, wanted = abs(residual).max(), residual.astype(float)
            if before <= rounding.max():
                break
            if transposed:
                values += self._rough(wanted, True) * self._scale
            else:
                values += self._rough(wanted * self._scale, False)
            values = np.maximum(values, 0)
            inflow, outflow = side + links @ values, self._outflow * values
            residual = inflow - outflow
            rounding = terms * np.finfo(np.longdouble).eps * (inflow + outflow)
            if not abs(residual).max() < before / 2:
                break
        return values.astype(float), (abs(residual) + rounding).astype(float)


def _band(links: Sparse) -> int:
    place = np.argsort(csgraph.reverse_cuthill_mckee(links))
    entries = links.tocoo()
    return int(abs(place[entries.row] - place[entries.col]).max())


def _factored(matrix: Sparse) -> Callable[[Vector, bool], Vector]:
    try:
        factors: Any = linalg.splu(matrix.tocsc(), "MMD_AT_PLUS_A", diag_pivot_thresh=0)
    except RuntimeError:  # singular once rounded; the residual then shows that nothing was solved
        return lambda side, _: np.zeros(len(side))
    return lambda side, transposed: factors.solve(side, "T" if transposed else "N")


def _krylov(matrix: Sparse) -> Callable[[Vector, bool], Vector]:
    rounds = max(3, KRYLOV_WORK // (30 * (matrix.nnz + 15 * matrix.shape[0])))

    def solve(side: Vector, transposed: bool) -> Vector:
        system = matrix.T if transposed else matrix
        values: Vector = linalg.lgmres(system, side, rtol=1e-7, atol=0, maxiter=min(rounds, 60))[0]
        return values

    return solve
