"""The Stone Age card game on the shared protocol."""

from collections.abc import Mapping
from typing import ClassVar

from tableodds.games.game import BaseGame, Deal, Strategy, random
from tableodds.stone_age.play.position import set_up
from tableodds.stone_age.play.rules import HUTS, Rules, goods_cards
from tableodds.stone_age.play.view import View
from tableodds.stone_age.strategies.built_in import best, forgetful, memory, rival

HUT_NAMES = tuple(" ".join(hut) for hut in HUTS)


class Game(BaseGame[Rules, int, View]):
    """One game. A move is the number of cards that Martin walks.

    >>> game = Game(Rules(players=2), seed=1)
    >>> game.moves()
    (1, 2, 3, 4)
    >>> game.play(3).player, game.play(3).undo() == game
    (1, True)

    A deal has the piles "goods" (the circle from place 0, then the stack) and "huts".
    """

    name = "stone_age"
    rules_type = Rules
    strategies: ClassVar[Mapping[str, Strategy]] = {
        "random": random,
        "forgetful": forgetful(),
        "memory": memory,
        "best": best,
        "rival": rival,
    }
    set_up = staticmethod(set_up)

    @staticmethod
    def piles(rules: Rules) -> Deal:
        return {"goods": goods_cards(rules), "huts": HUT_NAMES}
