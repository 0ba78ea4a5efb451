"""The story of a finished game: how each player stood after every move, and where it turned."""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypedDict

from tableodds.words import say

MOST_POINTS = 3
Standings = Sequence[Sequence[int]]  # from the deal on, a number for each seat


class TurningPoint(TypedDict):
    move: int
    seat: int
    text: str


class Ending(TypedDict):
    title: str
    winners: list[int]
    why: list[str]
    result: str
    measure: str  # what the chart shows
    standings: list[list[int]]
    points: list[TurningPoint]


def _leader(standing: Sequence[int]) -> int | None:
    top = [seat for seat, value in enumerate(standing) if value == max(standing)]
    return top[0] if len(top) == 1 else None


def turning_points(standings: Standings, names: Sequence[str]) -> list[TurningPoint]:
    """Return the last changes of the lead, and the largest gain. Alone, the longest wait.

    >>> [point["text"] for point in turning_points([[0, 0], [1, 0], [1, 1], [1, 4]], "AB")]
    ['A takes the lead.', 'B takes the lead for good.']
    """
    if len(names) == 1:
        return _longest_wait([value for (value,) in standings])
    changes, leader = list[TurningPoint](), None
    for move, standing in enumerate(standings):
        if (seat := _leader(standing)) is not None and seat != leader:
            leader = seat
            for_good = (
                " for good" if all(_leader(later) == seat for later in standings[move:]) else ""
            )
            changes.append(
                {
                    "move": move,
                    "seat": seat,
                    "text": say("{names} takes the lead{for_good}.", names[seat], for_good),
                }
            )
    gains = [
        (standings[move][seat] - standings[move - 1][seat], move, seat)
        for move in range(1, len(standings))
        for seat in range(len(names))
    ]
    gain, move, seat = max(gains, default=(0, 0, 0))
    points = changes[-MOST_POINTS:]
    if gain > 1 and all(point["move"] != move for point in points):
        text = say("{names} gains {gain} at once, the most in the game.", names[seat], gain)
        points = [*points[1 - MOST_POINTS :], {"move": move, "seat": seat, "text": text}]
    return sorted(points, key=lambda point: point["move"])


def _longest_wait(values: Sequence[int]) -> list[TurningPoint]:
    steps = [0, *(move for move in range(1, len(values)) if values[move] > values[move - 1])]
    wait, move = max(((b - a, b) for a, b in pairwise(steps)), default=(0, 0))
    return (
        [{"move": move, "seat": 0, "text": say("The longest wait ends, after {wait} moves.", wait)}]
        if wait > 1
        else []
    )
