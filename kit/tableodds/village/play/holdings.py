"""What a player owns, and what it can pay for."""

from __future__ import annotations

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from tableodds.stone_age.play.rules import DOG, Hut
from tableodds.village.play.rules import in_order

GUFF, CARD = "Guff", " card"


class Holdings(NamedTuple):
    """A player's goods, dogs and open cards. Among the cards, "dog" is Guff."""

    goods: tuple[str, ...] = ()
    dogs: int = 0
    cards: tuple[str, ...] = ()

    def with_good(self, good: str) -> Holdings:
        return Holdings(in_order((*self.goods, good)), self.dogs, self.cards)

    def with_card(self, card: str) -> Holdings:
        return self._replace(cards=in_order((*self.cards, card)))

    def spending(self, item: str) -> Holdings:
        """Return what is left after paying a good, "dog", a card such as "pot card", or "Guff"."""
        if item == DOG:
            return self._replace(dogs=self.dogs - 1)
        if card := card_in(item):
            return self._replace(cards=without(self.cards, card))
        return self._replace(goods=without(self.goods, item))


def card_in(item: str) -> str | None:
    return DOG if item == GUFF else item.removesuffix(CARD) if item.endswith(CARD) else None


def without(items: tuple[str, ...], item: str) -> tuple[str, ...]:
    place = items.index(item)
    return items[:place] + items[place + 1 :]


class Needs(NamedTuple):
    """How holdings stand towards one hut."""

    lacking: int  # how many more goods it takes, once dogs and Guff have stood in
    wanted: frozenset[str]  # the goods of which there are too few
    spare: frozenset[str]  # the goods that could be traded away at no loss


@lru_cache(maxsize=20_000)
def needs(holdings: Holdings, cost: Hut) -> Needs:
    owned = holdings.goods + holdings.cards
    short = {good: n for good in cost if (n := cost.count(good) - owned.count(good)) > 0}
    spare = [good for good in holdings.goods if owned.count(good) > cost.count(good)]
    missing = sum(short.values()) - holdings.dogs - holdings.cards.count(DOG)
    return Needs(max(missing, 0), frozenset(short), frozenset(spare))


def fewest_lacking(holdings: Holdings, huts: Iterable[Hut]) -> int:
    return min(needs(holdings, hut).lacking for hut in huts)


@lru_cache(maxsize=5_000)
def ways_to_pay(holdings: Holdings, cost: Hut) -> tuple[str, ...]:
    """Return what can pay for a cost's first good and still leave enough for the rest.

    Ways that must end alike count as one: a pot and then a dog is a dog and then a pot.
    """
    ways: dict[frozenset[Holdings], str] = {}
    for item in _items_for(holdings, cost[0]):
        if endings := _left_after(holdings.spending(item), cost[1:]):
            ways.setdefault(endings, item)
    return tuple(ways.values())


def _items_for(holdings: Holdings, good: str) -> list[str]:
    held = {
        good: good in holdings.goods,
        good + CARD: good in holdings.cards,
        DOG: holdings.dogs > 0,
        GUFF: DOG in holdings.cards,
    }
    return [item for item in held if held[item]]


def _left_after(holdings: Holdings, cost: Hut) -> frozenset[Holdings]:
    if not cost:
        return frozenset([holdings])
    options = (holdings.spending(item) for item in _items_for(holdings, cost[0]))
    return frozenset(left for option in options for left in _left_after(option, cost[1:]))
