"""Simulate the Stone Age card game, from the deal or from a view.

>>> run = simulate(Rules(players=2), ["memory", "random"], games=2000, seed=1)
>>> run.games, run.share(0).low > 0.95
(2000, True)
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TYPE_CHECKING

from tableodds.games.game import Strategy, random
from tableodds.games.run import Counts, Run
from tableodds.games.simulation import (
    Engine,
    Measure,
    PlainEngine,
    Strategies,
    check_options,
    plain_engine,
    run_engine,
    simulator_using,
)
from tableodds.games.strategies import MAX_TURNS, seat_strategies
from tableodds.probability.seeds import shuffled
from tableodds.stone_age.game import Game
from tableodds.stone_age.play.position import undrawn_huts
from tableodds.stone_age.play.rules import Rules, goods_cards
from tableodds.stone_age.play.view import View, check_in_play
from tableodds.stone_age.strategies.built_in import Forgetful, best, memory, rival

if TYPE_CHECKING:
    from concurrent.futures import Executor


def _quickest_engine(
    game: type[Game], rules: Rules, seats: Sequence[Strategy], turns: int, measure: Measure | None
) -> Engine:
    if all(map(_is_built_in, seats)):
        return BatchEngine(rules, None, seats, turns, measure)
    return plain_engine(game, rules, seats, turns, measure)


simulate = simulator_using(Game, _quickest_engine, __name__, usual_games=10_000)


def simulate_from(
    view: View,
    strategies: Strategies = "memory",
    games: int = 10_000,
    seed: int | None = None,
    *,
    max_turns: int = MAX_TURNS,
    measure: Measure | None = None,
    executor: Executor | None = None,
    progress: bool = True,
) -> Run:
    """Play a game on from a view many times, with the unseen cards shuffled afresh each time.

    This estimates what needs all the players, such as who wins. Turns count from the deal.
    """
    check_in_play(view)
    rules = view.rules
    seats = seat_strategies(Game, rules.players, strategies)
    max_turns = check_options(max_turns, measure)
    engine: Engine = PlainEngine(partial(game_like, view), seats, max_turns, measure)
    if all(map(_is_built_in, seats)) and measure is None:
        engine = BatchEngine(rules, view, seats, max_turns, None)
    return run_engine(engine, games, seed, executor, progress, rules.basis())


def _is_built_in(strategy: Strategy) -> bool:
    return strategy in (random, memory, best, rival) or isinstance(strategy, Forgetful)


@dataclass(frozen=True)
class BatchEngine:
    """Plays the built-in strategies in NumPy."""

    rules: Rules
    view: View | None
    seats: Sequence[Strategy]
    max_turns: int
    measure: Measure | None

    @property
    def batch_size(self) -> int:
        # Large enough to hide NumPy's overhead, and small enough to stay in the processor's cache.
        return 100 if best in self.seats else 250 if rival in self.seats else 20_000

    def __call__(self, seed: int, batch: int, games: int) -> Counts:
        import numpy as np

        from tableodds.stone_age.simulating.batch import Batch
        from tableodds.stone_age.simulating.batch_strategies import choosers

        rng = np.random.default_rng(np.random.SeedSequence(seed, spawn_key=(batch,)))
        table = Batch(self.rules, self.view, games, rng)
        table.steps = [] if self.measure else None
        table.play(choosers(table, self.seats, self.view), self.max_turns)
        counts = table.counts()
        if self.measure:
            for game in table.games():
                counts.add_measure(self.measure(game))
        return counts


def game_like(view: View, seed: int) -> Game:
    """Return a game that has gone just as the view says, with the unseen cards dealt afresh."""
    rules, rng = view.rules, Random(seed)
    firsts = {turn.place: turn.card for turn in reversed(view.log)}
    tops = [*(turn.refill for turn in view.log if turn.refill), str(view.stack[0])]
    seen = {**firsts, **dict(zip(range(rules.circle, rules.cards), tops, strict=False))}
    unseen = iter(shuffled((Counter(goods_cards(rules)) - Counter(seen.values())).elements(), rng))
    goods = [seen.get(place) or next(unseen) for place in range(rules.cards)]

    held = [iter([*built, hut]) for built, hut in zip(view.built, view.huts, strict=True)]
    drawers = [*range(rules.players), *(turn.player for turn in view.log if turn.spent)]
    huts = [*(next(held[seat]) for seat in drawers), *shuffled(undrawn_huts(view), rng)]

    game = Game(rules, deal={"goods": goods, "huts": [" ".join(hut) for hut in huts]})
    for turn in view.log:
        if not game.over:  # with these cards it may have been stuck for some turns
            game = game.play(turn.step)
    return game
