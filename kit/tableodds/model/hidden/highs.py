"""A large duel's linear program, by SciPy's HiGHS."""

import numpy as np
from scipy.optimize import linprog
from scipy.sparse import coo_array, hstack

from tableodds.model.hidden.duels import Duel, size_of
from tableodds.model.hidden.forms import Side
from tableodds.model.hidden.simplex import Reached

TOLERANCE = 1e-10  # the least that HiGHS takes


def _flows(side: Side) -> coo_array:
    """The first row has the empty sequence. Each other has a choice's, less their parent."""
    parents, firsts, lasts = np.array(side, np.intp).T
    choices, size = np.arange(1, len(side) + 1, dtype=np.intp), size_of(side)
    rows = np.concatenate([[0], np.repeat(choices, lasts - firsts), choices])
    columns = np.concatenate([np.arange(size), parents])
    signs = np.concatenate([np.ones(size), -np.ones(len(side))])
    return coo_array((signs, (rows, columns)))


def by_highs(duel: Duel) -> tuple[Reached, Reached] | None:
    """The unknowns are my sequences' chances, and then what each of the rival's choices leaves."""
    mine, theirs, payoffs = _flows(duel.mine), _flows(duel.theirs), np.array(duel.payoffs, float)
    payoffs /= np.abs(payoffs).max() or 1
    (equations, size), (values, replies) = mine.shape, theirs.shape
    losses = coo_array((-payoffs, (duel.columns, duel.rows)), (replies, size))
    costs, bounds = np.zeros(size + values), np.full((size + values, 2), [0, np.inf])
    costs[size], bounds[size:, 0] = -1, -np.inf
    found = linprog(  # type: ignore[call-overload]  # its stubs know no sparse arrays
        costs,
        hstack([losses, theirs.T]),
        np.zeros(replies),
        hstack([mine, coo_array((equations, values))]),
        np.eye(1, equations)[0],
        bounds,
        method="highs-ds",
        options={
            "primal_feasibility_tolerance": TOLERANCE,
            "dual_feasibility_tolerance": TOLERANCE,
        },
    )
    if not found.success:
        return None
    return found.x[:size].tolist(), (-found.ineqlin.marginals).tolist()
