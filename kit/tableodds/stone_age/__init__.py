"""My First Stone Age: The Card Game. Its circle of goods cards is a Markov chain."""

from typing import TYPE_CHECKING

from tableodds.first_use import on_first_use
from tableodds.stone_age.game import Game
from tableodds.stone_age.odds.chains import hut_chain, hut_wait, walk_chain
from tableodds.stone_age.odds.huts import chance_of_hut, move_odds
from tableodds.stone_age.odds.reviewing import review
from tableodds.stone_age.play.rules import GOODS, Rules
from tableodds.stone_age.play.view import View
from tableodds.stone_age.racing.first_hut import race
from tableodds.stone_age.simulating.simulation import simulate, simulate_from
from tableodds.stone_age.strategies.built_in import best_moves, forgetful

if TYPE_CHECKING:
    from tableodds.stone_age.duel.bounds import win_bounds
    from tableodds.stone_age.duel.luck import luck_and_skill
    from tableodds.stone_age.duel.model import race_model

_ON_FIRST_USE = {
    "luck_and_skill": "duel.luck:luck_and_skill",
    "race_model": "duel.model:race_model",
    "win_bounds": "duel.bounds:win_bounds",
}

__all__ = [
    "GOODS",
    "Game",
    "Rules",
    "View",
    "best_moves",
    "chance_of_hut",
    "forgetful",
    "hut_chain",
    "hut_wait",
    "luck_and_skill",
    "move_odds",
    "race",
    "race_model",
    "review",
    "simulate",
    "simulate_from",
    "walk_chain",
    "win_bounds",
]

if not TYPE_CHECKING:  # or a type checker would accept any name at all
    __getattr__ = on_first_use(__name__, _ON_FIRST_USE)

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
