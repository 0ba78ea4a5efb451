"""A middling duel's linear program in NumPy, for a browser, which has no SciPy."""

import numpy as np

from tableodds.model.hidden.duels import Duel, size_of
from tableodds.model.hidden.simplex import NUDGE, Reached, first_corner

NUDGED_BY, LEAST_PIVOT, LEAST_GAIN = 1e-7, 1e-9, 1e-12
PIVOTS_PER_ROW, PIVOTS_PER_PRICING = 20, 4


def by_tableau(duel: Duel) -> tuple[Reached, Reached] | None:
    """The last row is the goal. The last two columns are the constants, and the same nudged."""
    rows, goal = first_corner(duel, 1.0)
    basic = list(rows)
    free = [n for n in range(1 - size_of(duel.theirs), size_of(duel.mine)) if n and n not in rows]
    places = {name: place for place, name in enumerate([*free, 0, NUDGE])}
    table = np.zeros((len(basic) + 1, len(places)))
    for number, line in enumerate([*rows.values(), goal]):
        table[number, [places[name] for name in line]] = list(line.values())
    table[:, -1] = table[:, -2] + NUDGED_BY * table[:, -1]
    for pivots in range(PIVOTS_PER_ROW * len(table)):
        if (gains := table[-1, :-2]).max(initial=0) <= LEAST_GAIN:
            mine = dict(zip(basic, table[:, -2].tolist(), strict=False))
            theirs = dict(zip(free, (-gains).tolist(), strict=True))
            return (
                [mine.get(n, 0) for n in range(size_of(duel.mine))],
                [theirs.get(-n, 0) for n in range(size_of(duel.theirs))],
            )
        if not pivots % PIVOTS_PER_PRICING:  # the steepest edge takes far fewer steps
            lengths = np.sqrt(1 + np.einsum("ij,ij->j", table[:-1, :-2], table[:-1, :-2]))
        entering = int(np.argmax(np.where(gains > LEAST_GAIN, gains / lengths, 0)))
        column = table[:, entering].copy()
        if not len(limits := np.flatnonzero(column[:-1] < -LEAST_PIVOT)):
            break
        leaving = int(limits[np.argmin(table[limits, -1].clip(0) / -column[limits])])
        table[:, entering], table[leaving, entering] = 0, -1
        line, touched = table[leaving] / -column[leaving], np.flatnonzero(np.abs(column) > 1e-14)
        table[touched] += np.outer(column[touched], line)
        table[leaving], basic[leaving], free[entering] = line, free[entering], basic[leaving]
    return None
