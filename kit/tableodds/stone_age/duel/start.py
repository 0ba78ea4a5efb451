"""Where a race begins: at the deal, or at a view in which both players are on their last hut."""

from collections import Counter
from typing import NamedTuple

from tableodds.errors import InputError, NoAnswerError
from tableodds.stone_age.play.rules import HUT_SIZE, Rules, goods_cards
from tableodds.stone_age.play.view import View, check_in_play
from tableodds.stone_age.racing.first_hut import Huts, checked_race


class Start(NamedTuple):
    """An unseen card is ``None``, as the stack's top is before the deal is looked at."""

    rules: Rules
    player: int
    needs: tuple[frozenset[str], ...]  # the goods that each seat lacks
    to_take: tuple[int, ...]  # fewer than those, with Guff in hand
    circle: tuple[str | None, ...]  # clockwise from Martin
    stack: tuple[str | None, ...]  # as far down as it can come to show
    unseen: Counter[str]


def is_last_race(view: View) -> bool:
    return [len(built) + 1 for built in view.built] == [view.rules.huts_to_win] * 2


def start_of(given: View | Rules, huts: Huts | None = None) -> Start:
    if isinstance(given, Rules):
        rules, pair = checked_race(given, huts)
        circle, stack = (None,) * rules.circle, (None,) * (2 * HUT_SIZE - 1)
        cards = Counter(goods_cards(rules))
        return Start(rules, 0, tuple(pair), (HUT_SIZE, HUT_SIZE), circle, stack, cards)
    check_in_play(given)
    if huts is not None:
        raise InputError("A view has its own huts. Give a view alone, or rules and two huts.")
    if not is_last_race(given):
        raise NoAnswerError(
            "This is known only for two players who are both on their last hut. Estimate other "
            "positions with stone_age.simulate_from."
        )
    to_take = tuple(HUT_SIZE - len(hand) for hand in given.hands)
    return Start(
        given.rules,
        given.player,
        tuple(map(frozenset.difference, map(frozenset, given.huts), given.hands)),
        to_take,
        (*given.circle[given.martin :], *given.circle[: given.martin]),
        given.stack[: sum(to_take) - 1],  # each card shows a new top, unless it ends the game
        Counter(dict(given.unseen)),
    )
