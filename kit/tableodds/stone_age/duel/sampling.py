"""Estimate who wins from a view by playing on with ``memory``, a short slice at a time."""

from collections.abc import Generator, Iterator
from dataclasses import replace
from typing import TypeVar

from tableodds.games.strategies import MAX_TURNS
from tableodds.probability.estimate import Estimate, estimate_share
from tableodds.stone_age.play.view import View
from tableodds.stone_age.strategies.built_in import memory

GAMES_AT_ONCE, GAMES_FOR_A_BAR = 2500, 10_000
# How far play by memory ends from best play, in about 19 of 20 positions where that is known.
# Traps need known cards, and on a small circle best play can be a stand-off. The duel benchmark
# checks these.
OFF_AT_THE_DEAL, OFF_FOR_A_KNOWN_CARD, MOST_OFF = 0.08, 0.05, 0.25
SMALL_CIRCLE, OFF_ON_A_SMALL_CIRCLE = 6, 0.12
T = TypeVar("T")
Sliced = Generator[None, None, T]  # work that pauses often, and returns its result at the end


def finished(work: Sliced[T]) -> T:
    try:
        while True:
            next(work)
    except StopIteration as end:
        result: T = end.value
        return result


def sampled(view: View, games: int, seed: int, step: int | None = None) -> Sliced[list[Estimate]]:
    """Return each seat's share of the wins, if the next move is ``step`` or else by memory too."""
    import numpy as np

    from tableodds.stone_age.simulating.batch import Batch
    from tableodds.stone_age.simulating.batch_strategies import choosers

    rng, players = np.random.default_rng([seed, len(view.log), step or 0]), view.rules.players
    wins = [0] * players
    for size in _sizes(games):
        batch = Batch(view.rules, view, size, rng)
        by_memory = choosers(batch, [memory] * players, view)
        if step:
            first = [lambda batch, _: np.full(len(batch.live), step, np.uint8)] * players
            batch.play(first, batch.turn + 1)
        batch.play(by_memory, batch.turn + MAX_TURNS)
        wins = [won + int((batch.winner == seat).sum()) for seat, won in enumerate(wins)]
        yield
    return [estimate_share(won, games) for won in wins]


def allowance(view: View) -> float:
    """Return what to allow for the way that ``memory`` differs from best play, between two."""
    known = sum(card is not None for card in view.circle)
    off = min(OFF_AT_THE_DEAL + OFF_FOR_A_KNOWN_CARD * known, MOST_OFF)
    return off + OFF_ON_A_SMALL_CIRCLE * (view.rules.circle <= SMALL_CIRCLE)


def who_wins(view: View) -> Sliced[list[Estimate]]:
    """Estimate it for best play between two. That is not known for more, so it is for memory."""
    shares = yield from sampled(view, GAMES_FOR_A_BAR, seed=0)
    off = allowance(view) if view.rules.players == 2 else 0
    return [replace(s, low=max(s.low - off, 0.0), high=min(s.high + off, 1.0)) for s in shares]


def _sizes(games: int) -> Iterator[int]:
    return (min(GAMES_AT_ONCE, games - done) for done in range(0, games, GAMES_AT_ONCE))
