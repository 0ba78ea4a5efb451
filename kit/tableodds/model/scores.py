"""What a step scores. It is a plain number for as long as only seat 0 has scored."""

from __future__ import annotations

from fractions import Fraction
from itertools import zip_longest
from typing import Any

Score = int | Fraction
TURNS = -1  # as a seat. ``table.end_turn`` is kept as a point for it.


class Scores(tuple[Score, ...]):
    """The turns that were ended, and then each seat's points."""

    __slots__ = ()

    def __add__(self, other: Any) -> Any:
        others = other if isinstance(other, Scores) else (0, other)
        return _packed([a + b for a, b in zip_longest(self, others, fillvalue=0)])

    __radd__ = __add__


def _packed(amounts: list[Score]) -> Any:
    while len(amounts) > 2 and not amounts[-1]:
        amounts.pop()
    return Scores(amounts) if len(amounts) > 2 or amounts[0] else amounts[1]


def for_seat(points: Score, seat: int) -> Score:
    """It is typed as a number, since all but ``share`` only add it up."""
    amounts: list[Score] = [0] * max(seat + 2, 2)
    amounts[seat + 1] = points
    packed: Score = _packed(amounts)
    return packed


def share(score: Any, seat: int) -> Score:
    """
    >>> [share(2 + for_seat(5, 2), seat) for seat in range(4)]
    [2, 0, 5, 0]
    """
    amounts = score if isinstance(score, Scores) else (0, score)
    found: Score = amounts[seat + 1] if seat + 1 < len(amounts) else 0
    return found


def is_plain(score: Any) -> bool:
    return not isinstance(score, Scores)


def is_for_other_seats(score: Any) -> bool:
    return isinstance(score, Scores) and len(score) > 2
