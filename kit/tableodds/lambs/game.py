"""The lamb game on the shared protocol."""

from collections.abc import Mapping
from typing import ClassVar, Self

from tableodds.games.game import BaseGame, Deal, Strategy, random
from tableodds.games.simulation import simulator_using
from tableodds.lambs.play.position import set_up
from tableodds.lambs.play.rules import Names, Rules
from tableodds.lambs.play.strategies import sensible
from tableodds.lambs.play.view import View
from tableodds.lambs.simulating.engine import quickest_engine


class Game(BaseGame[Rules, str, View]):
    """One game. A move is "play" or "retire", and then the name of a board.

    >>> game = Game(Rules(players=2), seed=1).play("play Raid")
    >>> game.moves()[-1], game.play("retire Raid").view().lines[1] == game.view().boards[3]
    ('retire Raid', True)

    A deal has the piles "cards" and "chips".
    """

    name = "lambs"
    rules_type = Rules
    strategies: ClassVar[Mapping[str, Strategy]] = {"random": random, "sensible": sensible}
    set_up = staticmethod(set_up)

    @staticmethod
    def piles(rules: Rules) -> Deal:
        cards = tuple(card.name for card in rules.cards for _ in range(card.copies))
        return {"cards": cards, "chips": tuple(map(str, rules.chips))}

    def with_names(self, names: Names) -> Self:
        """Return the same game under the "printed" or the "young" names."""
        if names == self.rules.names:
            return self
        old, new = self.rules, self.rules.with_names(names)
        cards = {a.name: b.name for a, b in zip(old.cards, new.cards, strict=True)}
        events = {a.name: b.name for a, b in zip(old.events, new.events, strict=True)}
        deal = {**self.deal, "cards": [cards[name] for name in self.deal["cards"]]}
        moves = [f"{turn.action} {events[turn.board]}" for turn in self.view().log]
        game = type(self)(new, deal=deal, moves=moves)
        game._seed = self.seed
        return game


simulate = simulator_using(Game, quickest_engine, __name__)
