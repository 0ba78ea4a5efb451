"""Sweeps over one level: a guess at its values, and then bounds that are proven.

Sweeps of value iteration give only a guess. An upper bound U is proven by a check: with U as the
values, every action of the high side, and one action at each point of the low side,

- is worth less than U at its point, by more than rounding could hide, or
- scores nothing and leads to no greater U, from a point where U is not negative.

Then the score so far plus U never rises on average. Play that never ends either takes the first
kind of action without end, and falls without limit, or settles where nothing more is owed. So the
low side's actions hold the value to U against any play. The lower bound is the mirror image, and
its check gives the high side a strategy that cannot loop.
"""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from tableodds.model.solving.levels import Floats, Ints, Level

SWEEPS_PER_LOOK = 8
FEWEST_SWEEPS, SWEEPS_PER_POINT, MOST_WORK = 4096, 32, 2 * 10**10
FIRST_LEAP, FIRST_LARGE_LEAP, MOST_LEAPS = 16, 1024, 12  # sweeps before them; leaps in a row


class Guess(NamedTuple):
    values: Floats
    sweeps: int = 0
    change: float = 0.0  # in the last sweep
    leapt: bool = False


def size_of(values: Floats) -> float:
    """Return the largest finite magnitude."""
    sizes = np.abs(values)
    if math.isfinite(largest := sizes.max(initial=0)):
        return float(largest)
    return float(sizes.max(initial=0, where=np.isfinite(values)))


def infinities(level: Level, gains: Floats) -> tuple[Floats, Ints]:
    """Return the infinite values that spread from earlier levels, and the actions that get them."""
    values, forced = np.zeros(len(level.points)), np.full(len(level.points), -1, np.intp)
    if np.isfinite(gains).all():
        return values, forced
    while True:
        worths = gains + level.spread(values)
        best = level.best(worths)
        new = np.isinf(best) & (forced < 0)
        if not new.any():
            return values, forced
        values[new], forced[new] = best[new], level.best_actions(worths)[new]


def guess(
    level: Level, gains: Floats, values: Floats, tolerance: float, outside: float, may_leap: bool
) -> Guess | None:
    """Sweep until little changes, or give ``None`` if that never comes."""
    if not level.inner_links:
        return Guess(level.best(gains))
    spread, best = level.spread, level.best
    most = min(FEWEST_SWEEPS + SWEEPS_PER_POINT * len(values), MOST_WORK // level.inner_links)
    earlier, leapt, leap_from = math.inf, False, FIRST_LEAP if may_leap else math.inf
    for sweeps in range(SWEEPS_PER_LOOK, most, SWEEPS_PER_LOOK):
        for _ in range(SWEEPS_PER_LOOK):
            before, values = values, best(spread(values) + gains)
        change = size_of(values - before)
        enough = tolerance * (max(size_of(values), outside) + level.top_score)
        if change > enough and sweeps >= leap_from:
            leap_from = 4 * sweeps
            if found := _leaps(level, gains, Guess(values, sweeps), enough, change):
                (values, change), leapt = found, True
        if change <= enough:
            return Guess(values, sweeps, change, leapt)
        if sweeps >= 1024 and sweeps.bit_count() == 1:
            if change > 0.999 * earlier:  # most likely the score grows for ever
                break
            earlier = change
    return None


def _leaps(
    level: Level, gains: Floats, start: Guess, enough: float, change: float = math.inf
) -> tuple[Floats, float] | None:
    """Return values that a sweep changes less, by strategy iteration, with that change."""
    found, values = None, start.values
    for _ in range(MOST_LEAPS):
        if (ahead := level.leap(gains, values, start.sweeps >= FIRST_LARGE_LEAP)) is None:
            break
        values = level.best(level.spread(ahead) + gains)
        if (moved := size_of(values - ahead)) < change:
            found, change = (values, moved), moved
        if moved <= enough:
            break
    return found


def prove(
    level: Level, gains: Floats, guessed: Guess, side: int, rounding: Floats
) -> tuple[Floats, Floats] | None:
    """Push a guess up (side 1) or down until it passes the check. Return it with bounds on worths.

    Each push goes further than the check needs, so that the pushes come to an end.
    """
    gains = gains + side * rounding
    if not level.inner_links:
        return level.best(gains), gains
    push, bound = side * (2 * float(rounding.min()) + 4 * guessed.change), guessed.values
    further = np.maximum if side > 0 else np.minimum
    near = abs(push) / 2
    if guessed.leapt and (found := _leaps(level, gains + push, Guess(bound, guessed.sweeps), near)):
        bound = further(bound, found[0])
    for tries in range(2 * guessed.sweeps + 64):
        worths = level.spread(bound) + gains
        pushed = worths + push
        if tries > guessed.sweeps // 4:  # it is slower, and only a loop of best actions needs it
            cap = np.where(level.is_quiet, level.highest_target(side * bound), math.inf)
            worths, pushed = (side * np.minimum(side * each, cap) for each in (worths, pushed))
        if tries % 4 == 0 and (side * level.best(worths) <= side * bound).all():
            return bound, worths
        bound = further(bound, level.best(pushed))
    return None
