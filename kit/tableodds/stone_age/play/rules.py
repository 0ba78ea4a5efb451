"""The cards and the changeable rules of the Stone Age card game."""

from dataclasses import dataclass
from itertools import combinations

from tableodds.errors import InputError, whole_number
from tableodds.games.rules import BaseRules, Rule

GOODS = ("berry", "fish", "pot", "arrowhead", "tooth")
DOG = "dog"
KINDS = (*GOODS, DOG)
HUT_SIZE = 3

Hut = tuple[str, ...]
_NEIGHBOURS = [{GOODS[(first + i) % len(GOODS)] for i in range(HUT_SIZE)} for first in range(5)]
_SETS = list(combinations(GOODS, HUT_SIZE))
HUTS: tuple[Hut, ...] = (*_SETS, *(hut for hut in _SETS if set(hut) in _NEIGHBOURS))

_BOUNDS = {
    "players": (1, 4),
    "dogs": (0, 10),
    "circle": (1, 30),
    "max_step": (1, 12),
    "huts_to_win": (1, len(HUTS)),
    "copies": (1, 10),
}


@dataclass(frozen=True, init=False)
class Rules(BaseRules):
    """The rules of one game. The defaults are the rulebook's.

    ``copies`` is how many of each good are in play: 4 with four players, and otherwise 3.

    >>> Rules(players=2).cards, Rules(players=4).cards
    (16, 21)
    """

    players: int
    dogs: int
    circle: int
    max_step: int
    huts_to_win: int
    copies: int

    def __init__(
        self,
        *,
        players: int = 2,
        dogs: int = 1,
        circle: int = 9,
        max_step: int = 4,
        huts_to_win: int = 3,
        copies: int | None = None,
    ) -> None:
        copies = _usual_copies(players) if copies is None else copies
        values = (players, dogs, circle, max_step, huts_to_win, copies)
        for (name, bounds), value in zip(_BOUNDS.items(), values, strict=True):
            object.__setattr__(self, name, whole_number(value, name, *bounds))
        self._check_supplies()

    def _check_supplies(self) -> None:
        needed = (HUT_SIZE - 1) * self.players + 1
        if self.cards - self.circle < needed:
            raise InputError(
                f"The stack could run out: with players={self.players} it needs {needed} cards, "
                f"and circle={self.circle} leaves it {max(self.cards - self.circle, 0)} of the "
                f"{self.cards}. Use a smaller circle, or more copies."
            )
        if self.players * self.huts_to_win > len(HUTS):
            raise InputError(
                f"The hut deck could run out: it has {len(HUTS)} huts for {self.players} players. "
                f"Use huts_to_win={len(HUTS) // self.players} or fewer."
            )

    @property
    def cards(self) -> int:
        """The number of goods cards in play, dogs included."""
        return len(GOODS) * self.copies + self.dogs

    @property
    def steps(self) -> tuple[int, ...]:
        """The distances that Martin may move."""
        return tuple(range(1, self.max_step + 1))

    def origins(self) -> tuple[Rule, ...]:
        """Return the rules in force, each with its origin. A changed number is a house rule."""
        printed = self.players > 1
        numbers = [
            ("Players", self.players, printed),
            (
                "Copies of each good",
                self.copies,
                printed and self.copies == _usual_copies(self.players),
            ),
            ("Dogs", self.dogs, self.dogs == 1),
            ("Cards in the circle", self.circle, self.circle == 9),
            ("Longest step", self.max_step, self.max_step == 4),
            ("Huts to win", self.huts_to_win, self.huts_to_win == 3),
        ]
        return (
            *(Rule(name, str(n), "rulebook" if same else "house") for name, n, same in numbers),
            Rule("Goods", ", ".join(GOODS), "reported"),
            Rule("Huts", "each set of three goods, five of them twice", "house"),
            Rule("Spare goods leave", "before the shuffle", "house"),
            Rule("Spent cards go under the stack", "in the order collected", "house"),
            Rule("Nobody can reach a useful card", "the game ends stuck", "house"),
        )


def _usual_copies(players: int) -> int:
    return 4 if players == 4 else 3


def goods_cards(rules: Rules) -> tuple[str, ...]:
    return (*(good for good in GOODS for _ in range(rules.copies)), *[DOG] * rules.dogs)


def wanted_by(hut: Hut, hand: tuple[str, ...]) -> frozenset[str]:
    """Return the kinds of card that a player would take."""
    return frozenset(hut).difference(hand) | {DOG}
