"""Play many games, in batches that any executor can share out.

The seed and a batch's number alone decide its games, so the split never changes the result.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from random import Random
from typing import TYPE_CHECKING, Any, Protocol

from tableodds.errors import TooLargeError, whole_number
from tableodds.games.game import BaseGame, Strategy
from tableodds.games.run import STUCK, TIE, UNFINISHED, Counts, Run, to_run
from tableodds.games.sharing import shared_out
from tableodds.games.strategies import MAX_TURNS, play_on, seat_strategies, strategy_name
from tableodds.probability.distribution import check_function
from tableodds.probability.seeds import checked_seed

if TYPE_CHECKING:
    from concurrent.futures import Executor

AnyGame = BaseGame[Any, Any, Any]
Measure = Callable[[Any], Hashable]
Strategies = str | Strategy | Sequence[str | Strategy]

MOST_BATCHES = 100_000
MOST_TURNS = 100_000
PROGRESS_DELAY = 1.0  # seconds before the bar shows


class Interrupted(KeyboardInterrupt):
    """A simulation was stopped. ``run`` holds the games that were finished, if there were any."""

    def __init__(self, run: Run | None) -> None:
        super().__init__(f"Stopped after {run}" if run else "Stopped before any game was counted.")
        self.run = run


class Engine(Protocol):
    """Plays one batch. It must survive pickling, so that it can go to another process."""

    @property
    def batch_size(self) -> int: ...

    @property
    def seats(self) -> Sequence[Strategy]: ...

    def __call__(self, seed: int, batch: int, games: int) -> Counts: ...


@dataclass(frozen=True)
class PlainEngine:
    """Plays any game with any strategies, one move at a time. ``deal`` makes a game from a seed."""

    deal: Callable[[int], AnyGame]
    seats: Sequence[Strategy]
    max_turns: int
    measure: Measure | None
    batch_size: int = 100
    play: Callable[[AnyGame, Sequence[Strategy], Random, int], AnyGame] = play_on

    def __call__(self, seed: int, batch: int, games: int) -> Counts:
        counts, rng = Counts(), Random(f"simulation {seed} {batch}")
        for _ in range(games):
            game = self.play(self.deal(int(rng.random() * 2**53)), self.seats, rng, self.max_turns)
            counts.games[ending(game), game.turns] += 1
            if self.measure:
                counts.add_measure(self.measure(game))
        return counts


def plain_engine(
    game: type[AnyGame],
    rules: Any,
    seats: Sequence[Strategy],
    max_turns: int,
    measure: Measure | None,
) -> Engine:
    return PlainEngine(partial(game, rules), seats, max_turns, measure)


def ending(game: AnyGame) -> int | str:
    if not game.over:
        return UNFINISHED
    return game.winners[0] if len(game.winners) == 1 else TIE if game.winners else STUCK


def check_options(max_turns: int, measure: Measure | None) -> int:
    if measure is not None:
        check_function(measure, "lambda game: game.turns > 30")
    return whole_number(max_turns, "max_turns", 1, MOST_TURNS)


class Simulate(Protocol):
    """The ``simulate`` function of a game."""

    def __call__(
        self,
        rules: Any = None,
        strategies: Strategies = "random",
        games: int = ...,
        seed: int | None = None,
        *,
        max_turns: int = MAX_TURNS,
        measure: Measure | None = None,
        executor: Executor | None = None,
        progress: bool = True,
    ) -> Run: ...


def simulator(game: type[AnyGame]) -> Simulate:
    """Return the ``simulate`` function for any game on the shared protocol."""
    return simulator_using(game, plain_engine, game.__module__)


def simulator_using(
    game: type[AnyGame], make_engine: Callable[..., Engine], module: str, usual_games: int = 1000
) -> Simulate:
    """Return a module's ``simulate``, for a game with its own stand-in for ``plain_engine``."""

    def simulate(
        rules: Any = None,
        strategies: Strategies = "random",
        games: int = usual_games,
        seed: int | None = None,
        *,
        max_turns: int = MAX_TURNS,
        measure: Measure | None = None,
        executor: Executor | None = None,
        progress: bool = True,
    ) -> Run:
        """Play whole games between strategies, given in seat order, and count how they end.

        ``measure(game)`` is called on each finished game, and its answers are tallied in
        ``run.measured``. An ``executor`` shares the work out and does not change the result.
        """
        rules = game._checked_rules(rules)
        seats = seat_strategies(game, rules.players, strategies)
        engine = make_engine(game, rules, seats, check_options(max_turns, measure), measure)
        return run_engine(engine, games, seed, executor, progress, rules.basis())

    simulate.__module__, simulate.__qualname__ = module, "simulate"  # so it pickles
    return simulate


def run_engine(
    engine: Engine,
    games: int,
    seed: int | None,
    executor: Executor | None,
    progress: bool,
    basis: str,
) -> Run:
    from tqdm.auto import tqdm

    games, seed, size = whole_number(games, "games", 1), checked_seed(seed), engine.batch_size
    if games > MOST_BATCHES * size:
        raise TooLargeError(
            f"The limit for these strategies is {MOST_BATCHES * size:,} games in one call. "
            "Play fewer, or make several calls with different seeds."
        )
    jobs = ((seed, first // size, min(size, games - first)) for first in range(0, games, size))
    names, total = tuple(map(strategy_name, engine.seats)), Counts()
    bar = tqdm(total=games, unit=" games", delay=PROGRESS_DELAY, leave=False, disable=not progress)
    try:
        results = shared_out(engine, jobs, executor, "strategy or measure")
        with closing(bar), closing(results):
            for counts in results:
                total.add(counts)
                bar.update(counts.games.total())
    except KeyboardInterrupt:
        raise Interrupted(to_run(total, names, seed, basis) if total.games else None) from None
    return to_run(total, names, seed, basis)
