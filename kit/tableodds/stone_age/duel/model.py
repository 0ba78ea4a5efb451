"""The race to the last hut as a ``Model``. Both players see every flip, so nothing is hidden.

A card is drawn only when it is first shown, and goods that nobody needs lose their names.
"""

from __future__ import annotations

from collections import Counter
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tableodds.games.game import replaced
from tableodds.stone_age.duel.start import start_of
from tableodds.stone_age.play.rules import DOG, Rules
from tableodds.stone_age.play.view import View
from tableodds.stone_age.racing.first_hut import Huts

if TYPE_CHECKING:
    from tableodds.model import Model, Table

USELESS = "useless"


class RaceState(NamedTuple):
    """``circle`` runs clockwise from Martin, and ``stack`` from its top. Unseen is ``None``."""

    seat: int
    needs: tuple[tuple[str, ...], ...]
    to_take: tuple[int, ...]
    circle: tuple[str | None, ...]
    stack: tuple[str | None, ...]
    unseen: tuple[tuple[str, int], ...]


def race_model(start: View | Rules, huts: Huts | None = None) -> Model:
    """Return the race between two perfect memories as a ``Model``, whose options are the steps.

    Give rules and two huts, or a view in which both players are on their last hut. It suits small
    circles, and positions with few unseen cards. ``win_bounds`` reaches further.

    >>> huts = [["berry", "fish", "pot"], ["berry", "fish", "tooth"]]
    >>> race_model(Rules(circle=2, copies=1, dogs=2), huts).solve().value
    Fraction(11, 30)
    """
    from tableodds.model import Model

    rules, seat, needs, to_take, circle, stack, unseen = start_of(start, huts)
    lacking = tuple(tuple(sorted(goods)) for goods in needs)
    first = RaceState(seat, lacking, to_take, circle, stack, tuple(unseen.items()))
    return Model(partial(_turn, rules.steps), start=_tidied(first), players=2, goal="win")


def _turn(steps: tuple[int, ...], state: RaceState, table: Table) -> object:
    seat, needs, to_take, circle, stack, _ = state
    unseen = dict(state.unseen)

    def shown(card: str | None) -> str:
        if card is None:
            card = table.draw(unseen)
            unseen[card] -= 1
        return card

    top = shown(stack[0])
    step = table.choose(steps, seat=seat) % len(circle)
    card, others = shown(circle[step]), (*circle[step + 1 :], *circle[:step])
    if card != DOG and card not in needs[seat]:
        left = tuple((kind, count) for kind, count in unseen.items() if count)
        return RaceState(1 - seat, needs, to_take, (card, *others), (top, *stack[1:]), left)
    if to_take[seat] == 1:
        return table.end(seat)
    stack = (shown(stack[1]), *stack[2:])
    needs = replaced(needs, seat, tuple(good for good in needs[seat] if good != card))
    to_take = replaced(to_take, seat, to_take[seat] - 1)
    return _tidied(RaceState(1 - seat, needs, to_take, (top, *others), stack, (*unseen.items(),)))


def _tidied(state: RaceState) -> RaceState:
    useful = {None, DOG, *state.needs[0], *state.needs[1]}
    unseen = Counter[str]()
    for kind, count in state.unseen:
        unseen[kind if kind in useful else USELESS] += count
    return state._replace(
        circle=tuple(card if card in useful else USELESS for card in state.circle),
        stack=tuple(card if card in useful else USELESS for card in state.stack),
        unseen=tuple(sorted((+unseen).items())),
    )
