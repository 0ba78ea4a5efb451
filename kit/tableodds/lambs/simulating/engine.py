"""Choose how to simulate: in NumPy for the built-in strategies, and move by move for others."""

from collections.abc import Sequence
from dataclasses import dataclass

from tableodds.games.game import Strategy, random
from tableodds.games.run import Counts
from tableodds.games.simulation import AnyGame, Engine, Measure, plain_engine
from tableodds.lambs.play.rules import Rules
from tableodds.lambs.play.strategies import Always, sensible
from tableodds.lambs.play.summary import summary


@dataclass(frozen=True)
class BatchEngine:
    """Plays the built-in strategies in NumPy, and rebuilds each game only to measure it."""

    game: type[AnyGame]
    rules: Rules
    seats: Sequence[Strategy]
    max_turns: int
    measure: Measure | None
    batch_size: int = 1000  # enough to hide NumPy's overhead, and few enough to share out

    def __call__(self, seed: int, batch: int, games: int) -> Counts:
        from numpy.random import default_rng

        from tableodds.lambs.simulating import batch_results
        from tableodds.lambs.simulating.batch import Batch
        from tableodds.lambs.simulating.batch_strategies import chooser

        table = Batch(self.rules, games, default_rng([batch, seed]))
        table.play([chooser(seat) for seat in self.seats], self.max_turns)
        counts = batch_results.counts(table)
        if self.measure is summary:
            counts.measured.update(batch_results.summaries(table))
        elif self.measure:
            for deal, moves in batch_results.records(table):
                counts.add_measure(self.measure(self.game(self.rules, deal=deal, moves=moves)))
        return counts


def quickest_engine(
    game: type[AnyGame],
    rules: Rules,
    seats: Sequence[Strategy],
    max_turns: int,
    measure: Measure | None,
) -> Engine:
    built_in = all(seat in (random, sensible) or isinstance(seat, Always) for seat in seats)
    return (BatchEngine if built_in else plain_engine)(game, rules, seats, max_turns, measure)
