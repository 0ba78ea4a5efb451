"""The board game on the shared protocol."""

from collections.abc import Mapping
from itertools import combinations
from typing import ClassVar

from tableodds.games.game import BaseGame, Deal, Strategy, random
from tableodds.games.simulation import simulator_using
from tableodds.village.engine import quickest_engine
from tableodds.village.play.position import set_up
from tableodds.village.play.rules import CARDS, TOKENS, Rules
from tableodds.village.play.strategies import memory
from tableodds.village.play.view import View

SWAPS = tuple(f"{a} {b}" for a, b in combinations(range(1, len(TOKENS) + 1), 2))


class Game(BaseGame[Rules, str, View]):
    """One game. A turn starts with "turn 1" to "turn 14", and may ask for more choices.

    Those are "ride to fish" or "stay"; "trade pot for fish", "build pot pot" or "done"; and "pay
    pot", "pay pot card", "pay dog" or "pay Guff".

    >>> Game(Rules(players=2, martin=True), seed=1).moves()[:2]
    ('turn 1', 'turn 2')

    A deal has the piles "tokens", "huts", "swaps" (the pairs of places, in turn) and "cards".
    """

    name = "village"
    rules_type = Rules
    strategies: ClassVar[Mapping[str, Strategy]] = {"random": random, "memory": memory}
    set_up = staticmethod(set_up)

    @staticmethod
    def piles(rules: Rules) -> Deal:
        huts = tuple(" ".join(hut) for hut in rules.huts)
        cards = CARDS if rules.martin else ()
        return {"tokens": TOKENS, "huts": huts, "swaps": SWAPS, "cards": cards}


simulate = simulator_using(Game, quickest_engine, __name__)
