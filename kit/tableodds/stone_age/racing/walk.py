"""Who takes the next card, and where, while two players walk Martin round a fixed circle.

A *pattern* has two bits for each place, clockwise from Martin: the low one if the card is of use
to the player about to move, and the high one if it is of use to the other. A *visit* is a turn
(0 for that player, 1 for the other) and a place.
"""

import math

import numpy as np

from tableodds.stone_age.play.bits import Array
from tableodds.stone_age.play.rules import Rules

PATTERNS_AT_ONCE = 4096


def next_takes(rules: Rules, exact: bool) -> tuple[Array, Array, int]:
    """Return the chances of the next take by turn, place and pattern, over a common scale.

    Also return which patterns are stuck, and that scale.
    """
    circle, patterns = rules.circle, np.arange(4**rules.circle)
    # Single steps keep to one cycle of visits. Any other walk reaches them all.
    single = [(n % 2, (n + 1) % circle) for n in range(math.lcm(2, circle))]
    every = [(turn, place) for turn in (0, 1) for place in range(circle)]
    visits = single if rules.max_step == 1 else every

    def ways_from(turn: int, place: int) -> list[int]:
        ends = [(1 - turn, (place + step) % circle) for step in rules.steps]
        return [ends.count(visit) for visit in visits]

    ways, first = np.array([ways_from(*visit) for visit in visits]), np.array(ways_from(1, 0))
    hits = np.array([patterns >> 2 * place + turn & 1 for turn, place in visits], np.int8).T
    stuck: Array = hits.sum(axis=1) == 0
    live = np.flatnonzero(~stuck)
    takes = np.zeros((2, circle, len(patterns)), object if exact else float)
    turns, places = np.array(visits).T[:, :, None]
    scale = 1
    for some in [live] if exact else np.array_split(live, len(live) // PATTERNS_AT_ONCE + 1):
        # The mean visits v before a take solve v = first + (v where the card is missed) · ways.
        matrices = rules.max_step * np.eye(len(visits), dtype=int) - ways.T * (1 - hits[some, None])
        if exact:
            mean_visits, scale = _solve_exactly(matrices, first)
        else:
            mean_visits = np.linalg.solve(matrices, first)
        takes[turns, places, some] = (mean_visits * hits[some]).T
    return takes, stuck, scale


def _solve_exactly(matrices: Array, side: Array) -> tuple[Array, int]:
    from flint import fmpq_mat

    column = fmpq_mat(len(side), 1, side.tolist())
    solved = [fmpq_mat(matrix).solve(column).entries() for matrix in matrices.tolist()]
    scale = math.lcm(*{int(entry.q) for row in solved for entry in row})
    return np.array([[int((entry * scale).p) for entry in row] for row in solved], object), scale
