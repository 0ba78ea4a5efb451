"""Play a design many times with real luck. It lists nothing, so it suits a game of any size."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate
from random import Random
from time import process_time
from typing import Any

from tableodds.designs.design import Design
from tableodds.designs.habits import Habits, weights_for
from tableodds.designs.models import runner_to_play
from tableodds.designs.running import State
from tableodds.probability.seeds import pick_weighted

MOST_STEPS, MOST_CUT_OFF, MOST_SECONDS = 1000, 3, 3.0  # in a play; plays; for a batch


@dataclass
class Trials:
    """Counts of the plays that ended. A winner is a seat, or ``None``."""

    gains: Counter[int] = field(default_factory=Counter)  # the first player's
    winners: Counter[int | None] = field(default_factory=Counter)
    cut_off: int = 0

    @property
    def plays(self) -> int:
        return self.winners.total()


class _Dealer:
    """A table for one play. It keeps what each seat has seen, as a model's game does."""

    def __init__(self, rng: Random, habits: Habits, players: int) -> None:
        self._rng, self._habits, self._players = rng, habits, players
        self._sights: list[tuple[Any, Any]] = []  # each value, and the seats that saw it
        self._is_open, self.gain = False, 0

    def begin(self, state: State) -> None:
        if not self._is_open:
            self._known, self._sights = state, []

    def _picked(self, values: Sequence[Any], weights: Any, seats: Any) -> Any:
        value = values[pick_weighted([*accumulate(weights)], self._rng)]
        self._is_open |= len(seats) < self._players
        self._sights.append((value, seats))
        return value

    def _seats(self, seen_by: Any) -> set[int]:
        return {*range(self._players)} if seen_by is None else set() if seen_by == () else {seen_by}

    def draw(self, weights: Mapping[Any, int], seen_by: Any) -> Any:
        return self._picked([*weights], weights.values(), self._seats(seen_by))

    def choose(self, options: Sequence[Any], seat: int, seen_by: Any) -> Any:
        seen = [value for value, seats in self._sights if seat in seats]
        weights = weights_for(self._habits, seat, self._known, options, seen)
        return self._picked(options, weights, {seat, *self._seats(seen_by)})

    def reveal(self) -> None:
        self._is_open = False

    def score(self, tokens: int, seat: int) -> None:
        self.gain += tokens if seat == 0 else 0

    def end(self, winner: int | None = None) -> int | None:
        return winner

    def say(self, _: object) -> None:
        pass

    lay_out = say


def try_out(design: Design, plays: int, habits: Habits, rng: Random, trials: Trials) -> None:
    """Add so many plays, or fewer if they are very long. A choice with no habit is made by luck."""
    runner, due = runner_to_play(design, habits), process_time() + MOST_SECONDS
    for _ in range(plays):
        dealer, state = _Dealer(rng, habits, design.players), runner.start
        for _ in range(MOST_STEPS):
            dealer.begin(state)
            state = runner.step(state, dealer)
            if type(state) is not State:
                winner: Any = state
                trials.gains[dealer.gain] += 1
                trials.winners[winner] += 1
                break
        else:
            trials.cut_off += 1
        if process_time() > due or trials.cut_off >= MOST_CUT_OFF:
            return
