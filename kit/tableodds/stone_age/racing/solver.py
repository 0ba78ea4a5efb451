"""Solve the race by following all deals at once, from one card taken to the next.

Between two takes the circle stands still and only Martin moves, so who takes next, and where,
is a small chain of its own (``race_walk``). At most five cards are taken before a hut is built.
For each *phase*, which is what the two players still need, we hold the chance of every circle
in an array with one axis for each place.

Nothing is iterated and nothing is subtracted, so in floating point only rounding is lost.
"""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import numpy as np

from tableodds.errors import TooLargeError
from tableodds.stone_age.play.bits import Array
from tableodds.stone_age.play.rules import GOODS, HUT_SIZE, Rules
from tableodds.stone_age.racing.phases import ALWAYS, ONCE, Group, Phase, after_take, phase_of
from tableodds.stone_age.racing.walk import next_takes

MOST_EXACT_CIRCLE = 6
MOST_CIRCLE = 10
MOST_CELLS = 11_000_000


def _per_circle(values: list[int], places: int, factor: int = 1) -> Array:
    """Return, for every circle, the sum of its cards' values, the k-th weighted by factor^k."""
    total = np.zeros(1, np.int32)
    for place in range(places):
        total = (total[:, None] + np.array(values, np.int32) * factor**place).reshape(-1)
    return total


def _deal_card(mass: Array, phase: Phase, places: int) -> Array:
    """Add a place in front, filled by a card that is not yet in the circle. Ways multiply."""
    size = len(phase.groups)
    dealt = np.empty((size, len(mass)), mass.dtype)
    for number, group in enumerate(phase.groups):
        in_circle = _per_circle([int(number == other) for other in range(size)], places)
        dealt[number] = mass * np.maximum(group.cards - in_circle, 0)
    return dealt.reshape(-1)


def _regrouped(mass: Array, moved: list[int | None], size: int, places: int) -> Array:
    """Return the mass of circles under the groups of the next phase."""
    for place in range(places):
        mass = mass.reshape(size**place, len(moved), -1)
        merged = np.zeros((size**place, size, mass.shape[2]), mass.dtype)
        for old, new in enumerate(moved):
            if new is not None:
                merged[:, new] += mass[:, old]
        mass = merged
    return mass.reshape(-1)


class _Race:
    """Masses are whole numbers over ``scale`` when exact, and floats over it otherwise."""

    def __init__(self, rules: Rules, exact: bool) -> None:
        self.circle, self.dtype = rules.circle, object if exact else float
        self.takes, self.stuck, self.walk_scale = next_takes(rules, exact)

    def outcomes(self, start: Phase) -> Iterator[tuple[int | str, Any, int]]:
        """Yield how the race can end, with a mass and the scale that it is over."""
        cards = sum(group.cards for group in start.groups)
        mass = np.ones(1, self.dtype)
        for places in range(self.circle - 1):
            mass = _deal_card(mass, start, places)
        # For each phase and next mover: the circle without Martin's place, which is dealt last.
        layer, scale = {start: {0: mass}}, math.perm(cards, self.circle - 1)
        while layer:
            scale *= (cards - self.circle + 1) * self.walk_scale
            following: dict[Phase, dict[int, Array]] = {}
            while layer:
                for ending, total in self._advance(*layer.popitem(), following):
                    yield ending, total, scale
            layer, cards = following, cards - 1

    def _advance(
        self, phase: Phase, by_mover: dict[int, Array], following: dict[Phase, dict[int, Array]]
    ) -> Iterator[tuple[int | str, Any]]:
        size, circle = len(phase.groups), self.circle
        taken = np.zeros((2, size**circle), self.dtype)  # by taker, turned to the place taken
        for mover, gapped in by_mover.items():
            mass = _deal_card(gapped, phase, circle - 1)
            circles = np.flatnonzero(mass)  # most need more copies of a card than there are
            mass = mass[circles]
            uses = [bool(g.wants[mover]) + 2 * bool(g.wants[1 - mover]) for g in phase.groups]
            pattern = _per_circle(uses, circle, factor=4)[circles]
            yield "stuck", mass[self.stuck[pattern]].sum() * self.walk_scale
            for place in range(circle):
                front, back = np.divmod(circles, size ** (circle - place))
                turned = back * size**place + front
                for turn, seat in enumerate((mover, 1 - mover)):
                    taken[seat][turned] += mass * self.takes[turn, place].take(pattern)
        for seat, by_group in enumerate(taken.reshape(2, size, -1)):
            if phase.to_take[seat] == 1:
                yield seat, by_group.sum()
                continue
            for number, mass in enumerate(by_group):
                if phase.groups[number].wants[seat]:
                    after, moved = after_take(phase, seat, number)
                    movers = following.setdefault(after, {})
                    mass = _regrouped(mass, moved, len(after.groups), circle - 1)
                    movers[1 - seat] = movers.get(1 - seat, 0) + mass


def solve_race(rules: Rules, huts: list[frozenset[str]], exact: bool) -> dict[int | str, Any]:
    groups = [Group(tuple(ONCE * (good in hut) for hut in huts), rules.copies) for good in GOODS]
    start, _ = phase_of((HUT_SIZE, HUT_SIZE), [*groups, Group((ALWAYS, ALWAYS), rules.dogs)])
    _check_size(rules, len(start.groups), exact)
    chances: dict[int | str, Any] = {0: 0, 1: 0, "stuck": 0}
    for ending, mass, scale in _Race(rules, exact).outcomes(start):
        chances[ending] += Fraction(int(mass), scale) if exact else float(mass) / scale
    return chances


def _check_size(rules: Rules, groups: int, exact: bool) -> None:
    largest = min(int(math.log(MOST_CELLS, groups)), MOST_CIRCLE)
    if rules.circle > largest:
        raise TooLargeError(
            f"For these huts the race is solved on circles of up to {largest}, not {rules.circle}. "
            "Estimate it with stone_age.simulate and huts_to_win=1."
        )
    if exact and rules.circle > MOST_EXACT_CIRCLE:
        raise TooLargeError(
            f"The race is solved exactly on circles of up to {MOST_EXACT_CIRCLE}, not "
            f"{rules.circle}. Pass exact=False (--approximate on the command line) for floating "
            "point, which is good to 1e-9."
        )
