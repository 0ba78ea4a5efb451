"""Proven bounds on who wins, when both players are on their last hut and both play their best."""

from __future__ import annotations

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor

from tableodds.display.markup import panel, table, text_table
from tableodds.display.numbers import percent_text, short_text
from tableodds.display.shown import Shown
from tableodds.errors import InputError, TooLargeError, brief, whole_number
from tableodds.stone_age.duel.start import Start, is_last_race, start_of
from tableodds.stone_age.play.rules import Rules
from tableodds.stone_age.play.view import View
from tableodds.stone_age.racing.first_hut import Huts

MOST_CIRCLE = 12  # so that a state fits in 63 bits
FEWEST_STATES, USUAL_STATES, MOST_STATES = 1000, 12_000_000, 100_000_000
BASIS = "Both players remember every card and play their best. Play that never ends is no win."


@dataclass(frozen=True)
class WinBounds(Shown):
    """Each seat's chance of winning is proven to be from ``low[seat]`` to ``high[seat]``.

    The search met so many ``states``.
    """

    low: tuple[Fraction, ...]
    high: tuple[Fraction, ...]
    states: int

    @property
    def exact(self) -> bool:
        return self.low == self.high

    def _table(self) -> tuple[list[str], list[list[str]]]:
        texts = [
            f"{short_text(low)} ({percent_text(low)})" if self.exact else range_text(low, high)
            for low, high in zip(self.low, self.high, strict=True)
        ]
        kind = "exactly" if self.exact else "proven to be"
        return ["Seat", f"Wins, {kind}"], [[str(seat), text] for seat, text in enumerate(texts)]

    def __str__(self) -> str:
        return f"{text_table(*self._table())}\n{BASIS}"

    def _repr_html_(self) -> str:
        return panel("Who wins", table(*self._table()), note=BASIS)


def range_text(low: Fraction, high: Fraction) -> str:
    """Round outwards, so that what is written is still proven.

    >>> range_text(Fraction(2, 3), Fraction(7, 10) + Fraction(1, 10**6))
    '66.6% to 70.1%'
    """
    return f"{floor(low * 1000) / 10:g}% to {ceil(high * 1000) / 10:g}%"


class Race:
    """A search from one start, in a graph with room for so many ``states``."""

    def __init__(self, start: Start, states: int) -> None:
        import numpy as np

        from tableodds.stone_age.duel.graph import Graph
        from tableodds.stone_age.duel.search import Search
        from tableodds.stone_age.duel.states import States

        self._player, (top, *below) = start.player, start.stack
        tops = {top: 1} if top else start.unseen
        graph = self._graph = Graph(States(start), start.unseen.total(), states)
        roots = graph.states.first([(*start.circle, card, *below) for card in tops])
        roots, weights = graph.merged(graph.nodes(roots, False), np.array([*tops.values()]))
        graph.expand(roots, False)
        self._search = Search(graph, roots, weights, False)
        landings = graph.moves(graph.rows(roots))
        self._after = [Search(graph, each, weights, True) for each in landings]

    def slices(self, gap: float, step: int | None = None) -> Iterator[None]:
        """Narrow the bounds on the position, or on what it is after a step."""
        return (self._after[step - 1] if step else self._search).slices(gap)

    def bounds(self, step: int | None = None) -> WinBounds:
        search = self._after[step - 1] if step else self._search
        *forced, whole = search.forced()
        low = tuple(Fraction(forced[seat != self._player], whole) for seat in (0, 1))
        high = low if search.is_exact else (1 - low[1], 1 - low[0])
        return WinBounds(low, high, self._graph.size)


def can_bound(view: View) -> bool:
    return is_last_race(view) and view.rules.circle <= MOST_CIRCLE


def win_bounds(
    start: View | Rules, huts: Huts | None = None, *, gap: float = 0.01, states: int = USUAL_STATES
) -> WinBounds:
    """Return proven bounds on each seat's chance of winning, when both play their best.

    Give a view in which both players are on their last hut, or give rules and two huts for the
    race from the deal. The search stops when the bounds are within ``gap``, or at so many
    ``states``, however far apart they still are. A million states take about a second and 100 MB.

    >>> huts = [["berry", "fish", "pot"], ["berry", "fish", "pot"]]
    >>> bounds = win_bounds(Rules(circle=3), huts, gap=0)
    >>> bounds.exact, bounds.low[0] > bounds.low[1]
    (True, True)
    """
    if isinstance(gap, bool) or not isinstance(gap, int | float | Fraction) or not 0 <= gap <= 1:
        raise InputError(f"gap is from 0 to 1, such as 0.01 for one point, not {brief(gap)}.")
    states = whole_number(states, "states", FEWEST_STATES, MOST_STATES)
    first = start_of(start, huts)
    if first.rules.circle > MOST_CIRCLE:
        raise TooLargeError(
            f"Bounds are found on circles of up to {MOST_CIRCLE}, not {first.rules.circle}. "
            "Estimate with stone_age.simulate or stone_age.simulate_from."
        )
    race = Race(first, states)
    deque(race.slices(gap), maxlen=0)
    return race.bounds()
