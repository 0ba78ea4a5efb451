"""Play the board game with a perfect memory, one turn ahead."""

from collections.abc import Mapping
from functools import cache

from tableodds.stone_age.play.rules import DOG, GOODS
from tableodds.village.play.holdings import Needs, card_in, needs
from tableodds.village.play.position import DONE, STAY, TURNS
from tableodds.village.play.rules import DOGS, POST, SITE, destinations
from tableodds.village.play.view import View

# What things are worth, where a good that brings a hut nearer is 1.
HUT, SPARE_GOOD, SPARE_DOG, NEW_TOKEN = 4.0, 0.4, 0.6, 0.05
_NOTHING: frozenset[str] = frozenset()
_PLACE = {move: place for place, move in enumerate(TURNS)}


def memory(view: View) -> list[str]:
    """Remember every token, and choose what brings a hut nearest this turn, ties evenly.

    An unseen token is an even draw from the unseen ones. It builds whenever it can, trades only
    towards a hut, and pays with cards first and dogs last.
    """
    verb = view.moves[0].partition(" ")[0]
    if verb == "turn":
        return _highest(_token_values(view))
    if verb == "ride":
        spaces = _space_values(view)
        rides = {move: spaces[move.rpartition(" ")[2]] for move in view.moves[:-1]}
        return _highest(rides | {STAY: spaces[view.figures[view.seat]]})
    if verb == "trade":
        nearest = _nearest_huts(view)
        return [m for m in view.moves[:-1] if _helps(nearest, *m.split()[1::2])] or [DONE]
    if verb == "build":
        return _highest({move: -len(move.split()) for move in view.moves[:-1]})
    items = {move: move.removeprefix("pay ") for move in view.moves}
    return _highest({m: bool(card_in(i)) - 2 * (DOG in (i, card_in(i))) for m, i in items.items()})


def _highest(values: Mapping[str, float]) -> list[str]:
    top = max(values.values()) - 1e-9
    return [move for move, value in values.items() if value >= top]


def _token_values(view: View) -> dict[str, float]:
    spaces = _space_values(view)
    if view.martin:
        spaces[view.martin] = max([spaces[space] for space in (view.martin, *GOODS)])
    leads_to, tokens = destinations(view.rules.spaces, view.figures[view.seat]), view.tokens
    seen = set(tokens)
    hidden = [spaces[space] for token, space in leads_to.items() if token not in seen]
    unseen = sum(hidden) / max(len(hidden), 1) + NEW_TOKEN
    return {
        move: spaces[leads_to[token]] if (token := tokens[_PLACE[move]]) else unseen
        for move in view.moves
    }


def _nearest_huts(view: View) -> list[Needs]:
    """Return the needs of the huts that lack least, or nothing if one can be built now.

    One good, card, dog or trade gains a step at most, so it can only help by way of these.
    """
    held = view.holdings[view.seat]
    huts = [needs(held, hut) for hut in view.huts]
    fewest = min([hut.lacking for hut in huts])
    return [hut for hut in huts if hut.lacking == fewest] if fewest else []


def _helps(nearest: list[Needs], give: str, get: str) -> bool:
    return any(give in hut.spare and get in hut.wanted for hut in nearest)


def _space_values(view: View) -> dict[str, float]:
    nearest = _nearest_huts(view)
    wanted, can_trade = _NOTHING, False
    for hut in nearest:
        wanted |= hut.wanted
        can_trade |= bool(hut.spare) and not hut.wanted.isdisjoint(view.post)
    goods, card = _goods_values(wanted, frozenset(view.supply))
    return goods | {
        SITE: card * bool(view.deck) if nearest else HUT,
        POST: can_trade,
        DOG: (view.holdings[view.seat].dogs < DOGS) * (1.0 if nearest else SPARE_DOG),
    }


@cache
def _goods_values(wanted: frozenset[str], supply: frozenset[str]) -> tuple[dict[str, float], float]:
    """Return what each goods space is worth, and what an unknown card is."""
    gains = {good: 1.0 if good in wanted else SPARE_GOOD for good in GOODS}
    spaces = {good: gain * (good in supply) for good, gain in gains.items()}
    return spaces, sum(gains.values()) / len(GOODS)
