"""Take one card or two from a shuffled row. Whoever takes the wolf loses."""

from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from tableodds.games import BaseGame, BaseRules


@dataclass(frozen=True)
class Rules(BaseRules):
    players: int = 2
    sheep: int = 5


class View(NamedTuple):
    cards_left: int
    moves: tuple[int, ...]


class Position(NamedTuple):
    cards: tuple[str, ...]
    player: int = 0
    turns: int = 0
    winners: tuple[int, ...] = ()

    def moves(self):
        return () if self.winners else (1, 2)[: len(self.cards)]

    def after(self, move):
        rival = 1 - self.player
        winners = (rival,) if "wolf" in self.cards[:move] else ()
        return Position(self.cards[move:], rival, self.turns + 1, winners)

    def view(self, seat):
        return View(len(self.cards), self.moves())


def careful(view):
    return 1


class Game(BaseGame):
    name, rules_type = "wolf", Rules
    strategies: ClassVar = {**BaseGame.strategies, "careful": careful}

    @staticmethod
    def piles(rules):
        return {"row": ("wolf",) + ("sheep",) * rules.sheep}

    @staticmethod
    def set_up(rules, deal):
        return Position(deal["row"])
