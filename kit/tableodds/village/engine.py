"""Simulate the built-in strategies without the checks that a user's own strategy needs."""

from collections.abc import Sequence
from copy import copy
from functools import partial
from random import Random

from tableodds.games.game import Strategy, random
from tableodds.games.simulation import AnyGame, Engine, Measure, PlainEngine
from tableodds.games.strategies import play_on
from tableodds.probability.seeds import pick
from tableodds.village.play.rules import Rules
from tableodds.village.play.strategies import memory


def play_unchecked(game: AnyGame, seats: Sequence[Strategy], rng: Random, turns: int) -> AnyGame:
    """Give the game that ``play_on`` would, for strategies that always list legal moves."""
    position, history = game._position, list(game.history)
    while position.turns < turns and (view := position.view(position.player)).moves:
        history.append(pick(seats[position.player](view), rng))
        position = position.after(history[-1])
    played = copy(game)
    played._position, played._history = position, tuple(history)
    return played


def quickest_engine(
    game: type[AnyGame],
    rules: Rules,
    seats: Sequence[Strategy],
    max_turns: int,
    measure: Measure | None,
) -> Engine:
    play = play_unchecked if all(seat in (random, memory) for seat in seats) else play_on
    return PlainEngine(partial(game, rules), seats, max_turns, measure, play=play)
