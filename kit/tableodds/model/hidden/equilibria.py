"""Best play in one duel. However the plans are found, best replies say what they achieve."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from flint import fmpq

from tableodds.errors import TooLargeError
from tableodds.first_use import is_installed
from tableodds.model.hidden.duels import Duel, Plan, best_plan, completed, plan_from, size_of
from tableodds.model.hidden.simplex import NOISE, Reached, made_exact, simplex

FLOATS_FROM, SCIPY_FROM = 60, 150  # sequences of both sides
MOST_WITHOUT_SCIPY = 4500
TIES = 1e-11, 1e-13, 1e-9  # how near two floats must be, as a share of all payoffs together


class Equilibrium(NamedTuple):
    plans: tuple[Plan, Plan]
    low: Any  # side 0's plan gets at least this, and side 1's gives at most ``high``
    high: Any


def _size(duel: Duel) -> int:
    return size_of(duel.mine) + size_of(duel.theirs)


def _judged(duel: Duel, mine: Reached, theirs: Reached, noise: float) -> Equilibrium:
    plans = plan_from(duel.mine, mine, noise), plan_from(duel.theirs, theirs, noise)
    worths = duel.worths(plans[1]), duel.seen_from(1).worths(plans[0])
    whole = completed(duel.mine, plans[0], worths[0]), completed(duel.theirs, plans[1], worths[1])
    return Equilibrium(whole, -worths[1][0], worths[0][0])


def _alone(duel: Duel) -> Equilibrium:
    side = 1 if duel.theirs else 0
    own = duel.seen_from(side)
    plan, value = best_plan(own.mine, worths := own.worths([1])), -worths[0] if side else worths[0]
    return Equilibrium(([1], plan) if side else (plan, [1]), value, value)


def in_floats(duel: Duel) -> Equilibrium | None:
    if not (duel.mine and duel.theirs):
        return _alone(duel)
    if _size(duel) >= SCIPY_FROM and is_installed("scipy"):
        from tableodds.model.hidden.highs import by_highs

        found = by_highs(duel)
    elif _size(duel) > MOST_WITHOUT_SCIPY:
        raise TooLargeError(
            f"The seats have {_size(duel):,} options while one secret is open, and without SciPy, "
            f"as in a browser, the limit is {MOST_WITHOUT_SCIPY:,}. Solve it on a computer, or cut "
            "the game down."
        )
    else:
        scale = max(map(abs, duel.payoffs)) or 1
        scaled = duel._replace(payoffs=[each / scale for each in duel.payoffs])
        if _size(duel) < FLOATS_FROM:
            found = simplex(scaled, float)
        else:
            from tableodds.model.hidden.dense import by_tableau

            found = by_tableau(scaled)
    return found and _judged(duel, *found, 10 * NOISE)


def _candidates(duel: Duel) -> Iterator[tuple[Reached | None, Reached | None]]:
    """Floats go first: they say which options are played, and which of the rival's tie."""
    if _size(duel) >= FLOATS_FROM:
        scale = max(map(abs, duel.payoffs)) or 1
        as_floats = {id(each): each for each in duel.payoffs}
        as_floats = {key: float(each / scale) for key, each in as_floats.items()}
        rough = duel._replace(payoffs=[as_floats[id(each)] for each in duel.payoffs])
        if found := in_floats(rough):
            sides = [(duel.seen_from(n), rough.seen_from(n), found.plans[n]) for n in (0, 1)]
            for tie in TIES:
                yield made_exact(*sides[0], tie), made_exact(*sides[1], tie)
    yield simplex(duel, fmpq) or (None, None)


def exactly(duel: Duel) -> Equilibrium:
    if not (duel.mine and duel.theirs):
        return _alone(duel)
    for mine, theirs in _candidates(duel):
        if mine and theirs and (found := _judged(duel, mine, theirs, 0)).low == found.high:
            return found
    raise TooLargeError(
        f"The seats have {_size(duel):,} options while one secret is open, and floating point "
        "cannot tell the best of them apart. Use rounder chances and scores, or cut the game down."
    )
