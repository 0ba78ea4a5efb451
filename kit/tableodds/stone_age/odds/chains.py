"""The goods circle as a Markov chain."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import comb
from typing import NamedTuple

from tableodds.errors import InputError, TooLargeError, brief, whole_number
from tableodds.markov.chain import Chain
from tableodds.markov.transitions.links import State, Weights, make_links
from tableodds.markov.wait import Wait
from tableodds.stone_age.game import Game
from tableodds.stone_age.play.rules import HUT_SIZE, Rules

BUILT, STUCK = "built", "stuck"
MOST_HUT_STATES = 400_000


class HutState(NamedTuple):
    """What is held, and the circle clockwise from Martin: "x" is useless and "?" is unseen."""

    goods: int
    dogs: int
    circle: str


def walk_chain(steps: Iterable[int] = (1, 2, 3, 4), *, circle: int = 9) -> Chain:
    """Return Martin's walk over the cards 1 to ``circle``, with each step equally likely.

    >>> walk_chain([3]).period(1)
    3
    """
    circle = whole_number(circle, "circle", 1, 1000)
    listed = list(steps) if isinstance(steps, Iterable) else []
    if not listed:
        raise InputError(f"Give steps as a list such as [1, 2, 3, 4], not {brief(steps)}.")
    sizes = [whole_number(step, "Each step") for step in listed]
    rows = [dict(Counter((place + size) % circle for size in sizes)) for place in range(circle)]
    return Chain(make_links({place + 1: place for place in range(circle)}, rows), 1, "move")


def hut_chain(rules: Rules | None = None) -> Chain:
    """Return one player's random moves towards one hut, from ``.start`` to "built" or "stuck".

    The deck is that of ``rules``. A card is drawn only when it is first turned over, so a state
    needs only the goods and dogs held and the places known to be useless. A player who moves at
    random makes no use of the stack's top card, so a refilled place counts as unseen. "stuck"
    is reached once every place has been seen to be useless.
    """
    rules = Game._checked_rules(rules)
    return _hut_chain(rules.cards, rules.copies, rules.dogs, rules.circle, rules.steps)


def hut_wait(rules: Rules | None = None) -> Wait:
    """Return the turns that one player, moving at random, needs for one hut.

    The player may get stuck, so the useful mean is ``given_it_ends().mean``.

    >>> hut_wait(Rules(players=2)).chance
    Fraction(361, 364)
    """
    return hut_chain(rules).wait(until=[BUILT])


@lru_cache(maxsize=4)
def _hut_chain(cards: int, copies: int, dogs: int, circle: int, steps: tuple[int, ...]) -> Chain:
    _check_size(cards, copies, dogs, circle, len(steps))
    start = HutState(0, 0, "?" * circle)
    index: dict[State, int] = {start: 0, BUILT: 1, STUCK: 2}
    found: list[HutState | str] = [start, BUILT, STUCK]
    rows: list[Weights] = []
    for number, state in enumerate(found):  # the list grows as we go
        row: Weights = {}
        ways = _turn(state, cards, copies, dogs, steps) if isinstance(state, HutState) else []
        for target, weight in ways:
            if weight:
                if (place := index.get(target)) is None:
                    found.append(target if isinstance(target, str) else HutState._make(target))
                    place = index[found[-1]] = len(index)
                row[place] = row.get(place, 0) + weight
        rows.append(row or {number: 1})
    return Chain(make_links(index, rows), start, "turn")


def _turn(
    state: HutState, cards: int, copies: int, all_dogs: int, steps: tuple[int, ...]
) -> Iterable[tuple[tuple[int, int, str] | str, int]]:
    """Yield what a turn can lead to, each with its number of ways. Plain tuples are quicker."""
    goods, dogs, ring = state
    unseen = cards - goods - dogs - ring.count("x")
    good_cards, dog_cards = (HUT_SIZE - goods) * copies, all_dogs - dogs
    builds = goods + dogs + 1 == HUT_SIZE
    for step in steps:
        place = step % len(ring)
        rest = ring[place + 1 :] + ring[:place]
        missed = (goods, dogs, "x" + rest) if "?" in rest else STUCK
        if ring[place] == "x":
            yield missed, unseen
        else:
            yield missed, unseen - good_cards - dog_cards
            yield BUILT if builds else (goods + 1, dogs, "?" + rest), good_cards
            yield BUILT if builds else (goods, dogs + 1, "?" + rest), dog_cards


def _check_size(cards: int, copies: int, dogs: int, circle: int, max_step: int) -> None:
    states = 0
    for held in range(HUT_SIZE):
        for goods in range(max(held - dogs, 0), held + 1):
            useless = cards - dogs - goods - (HUT_SIZE - goods) * copies
            states += sum(comb(circle, known) for known in range(useless + 1))
    if states > MOST_HUT_STATES and max_step > 1:
        raise TooLargeError(
            f"A circle of {circle} gives up to {states:,} states, and the limit is "
            f"{MOST_HUT_STATES:,}. Use a smaller circle, or estimate with stone_age.simulate."
        )
