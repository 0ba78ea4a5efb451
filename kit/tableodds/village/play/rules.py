"""The pieces and the changeable rules of the Stone Age board game."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations
from typing import Any

from tableodds.errors import InputError, brief, listing, unknown_name, whole_number
from tableodds.games.rules import BaseRules, Rule
from tableodds.stone_age.play import rules as card_game
from tableodds.stone_age.play.rules import DOG, GOODS, Hut

SITE, POST = "construction site", "trading post"
SPACES = (SITE, DOG, "tooth", "berry", "pot", "arrowhead", "fish", POST)
TOKENS = (*"123456", *SPACES)
HUTS: tuple[Hut, ...] = (*combinations(GOODS, 3), *((good, good) for good in GOODS))
CARDS = card_game.goods_cards(card_game.Rules(players=4))
DOGS = 2
STACKS = 3
MOST_HUTS = 60
LARGEST_COST = 3
WITH_MARTIN = "This rests on printed, reported and house rules."
WITHOUT_MARTIN = "This rests on reported and house rules."


@dataclass(frozen=True, init=False)
class Rules(BaseRules):
    """The board game, or with ``martin=True`` its combination with the card game.

    ``spaces`` is the ring, clockwise, and ``huts`` lists each hut's cost. Both can be changed,
    because we hold no rulebook for them.

    >>> Rules(players=2).copies, Rules(huts=[["fish", "berry"]] * 9).huts[0]
    (3, ('berry', 'fish'))
    """

    players: int
    martin: bool
    spaces: tuple[str, ...]
    huts: tuple[Hut, ...]
    huts_to_win: int

    def __init__(
        self,
        *,
        players: int = 2,
        martin: bool = False,
        spaces: Sequence[str] = SPACES,
        huts: Sequence[Sequence[str]] = HUTS,
        huts_to_win: int = 3,
    ) -> None:
        if not isinstance(martin, bool):
            raise InputError(f"martin must be True or False, not {brief(martin)}.")
        self.__dict__.update(
            players=whole_number(players, "players", 2, 4),
            martin=martin,
            spaces=_checked_spaces(spaces),
            huts=tuple(_checked_hut(hut, n) for n, hut in enumerate(_listed(huts, "huts"), 1)),
            huts_to_win=whole_number(huts_to_win, "huts_to_win", 1, 15),
        )
        needed = self.players * (self.huts_to_win - 1) + 1
        if not needed <= len(self.huts) <= MOST_HUTS:
            raise InputError(
                f"There are {len(self.huts)} huts. Give from {needed}, so that they cannot run "
                f"out, to {MOST_HUTS}; or lower huts_to_win."
            )

    @property
    def copies(self) -> int:
        """How many of each good there are, the one on the trading post included."""
        return 3 if self.players == 2 else 4

    def destination(self, space: str, token: str) -> str:
        """Return where a token takes a figure that stands on a space."""
        return _destination(self.spaces, space, token)

    def origins(self) -> tuple[Rule, ...]:
        """Return the rules in force, each with its origin. A changed one is a house rule."""
        costs = "the ten sets of three and the five pairs" if self.huts == HUTS else "your own"
        board_game = (
            Rule("Players", str(self.players), "reported"),
            Rule(
                "Spaces", ", ".join(self.spaces), "reported" if self.spaces == SPACES else "house"
            ),
            Rule("Copies of each good", str(self.copies), "reported"),
            Rule("Tokens, dogs, trading and building", "as reviews tell", "reported"),
            Rule(
                "Huts to win",
                str(self.huts_to_win),
                "reported" if self.huts_to_win == 3 else "house",
            ),
            Rule("Huts", costs, "house"),
            Rule("The two tokens that swap", "are chosen by chance", "house"),
        )
        combination = (
            Rule("Riding, the card at the site, paying with cards", "yes", "rulebook"),
            Rule("A ride", "replaces the action of Martin's space", "house"),
            Rule("The deck", "all 21 cards; spent ones go under it", "house"),
        )
        return board_game + combination if self.martin else board_game

    def basis(self) -> str:
        return WITH_MARTIN if self.martin else WITHOUT_MARTIN


def _destination(ring: tuple[str, ...], space: str, token: str) -> str:
    return ring[(ring.index(space) + int(token)) % len(ring)] if token.isdigit() else token


@lru_cache(maxsize=256)
def destinations(ring: tuple[str, ...], space: str) -> Mapping[str, str]:
    """Return where each token leads from a space."""
    return {token: _destination(ring, space, token) for token in TOKENS}


def _listed(items: Sequence[Any], name: str) -> list[Any]:
    if not isinstance(items, list | tuple):
        raise InputError(f"{name} must be a list, not {brief(items)}.")
    return list(items)


def _checked_spaces(spaces: Sequence[str]) -> tuple[str, ...]:
    ring = _listed(spaces, "spaces")
    for space in ring:
        if space not in SPACES:
            raise unknown_name(space, "a space", SPACES)
    if sorted(ring) != sorted(SPACES):
        raise InputError(f"spaces must name each of these once, in any order: {listing(SPACES)}.")
    return tuple(ring)


def _checked_hut(hut: Sequence[str], number: int) -> Hut:
    cost = _listed(hut, f"Hut {number}")
    whole_number(len(cost), f"The number of goods in hut {number}", 1, LARGEST_COST)
    for good in cost:
        if good not in GOODS:
            raise unknown_name(good, f"a good, in hut {number}", GOODS)
    return in_order(cost)


def in_order(goods: Sequence[str]) -> tuple[str, ...]:
    return tuple(sorted(goods, key=(*GOODS, DOG).index))
