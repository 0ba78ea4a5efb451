"""What a fair and lively game should do, and the simulated trials that measure it."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any, Literal, NamedTuple

from tableodds.errors import whole_number
from tableodds.games.game import Strategy, random
from tableodds.games.run import Run
from tableodds.lambs.game import simulate
from tableodds.lambs.play.rules import Rules
from tableodds.lambs.play.strategies import Always, sensible
from tableodds.lambs.play.summary import summary
from tableodds.probability.estimate import Estimate, estimate_share
from tableodds.probability.seeds import checked_seed
from tableodds.words import say

SEAT_SLACK = 0.05
CLEAR_LEAD = 0.25  # over a fair share of the wins
MOST_TURNS = 75  # ten minutes, if a turn takes eight seconds

Seats = tuple[Strategy, ...]
Verdict = Literal["holds", "fails", "NOT SHOWN"]


class Aim(NamedTuple):
    """A number to ``read`` from games between ``seats``, and the range that it should be in."""

    name: str
    seats: Seats
    read: Callable[[Run], Estimate]
    least: float
    most: float
    text: str

    def verdict(self, estimate: Estimate) -> Verdict:
        """Say whether the interval is all inside the range, all outside it, or across an end."""
        if self.least <= estimate.low and estimate.high <= self.most:
            return "holds"
        return "fails" if estimate.high < self.least or estimate.low > self.most else "NOT SHOWN"


def aims_by_topic(rules: Rules) -> list[list[Aim]]:
    """Return the aims for skill, seats, lively events, first choices, best boards and length."""
    fair, rivals = 1 / rules.players, rules.players - 1
    low, high, lead = fair - SEAT_SLACK, fair + SEAT_SLACK, fair + CLEAR_LEAD
    even: Seats = (sensible,) * rules.players
    uneven: Seats = (*[random] * rivals, sensible)
    events = [event.name for event in rules.events]
    skilful, seated = (
        (lead, 1, say("over {lead}", f"{lead:.0%}")),
        (low, high, say("{low} to {high}", f"{low:.0%}", f"{high:.0%}")),
    )
    lively, chosen = (0.5, 1, "over 50%"), (0.1, 0.5, "10% to 50%")
    beatable, short = (
        (0, high, say("under {high}", f"{high:.0%}")),
        (0, MOST_TURNS, say("under {most_turns}", MOST_TURNS)),
    )
    return [
        [Aim("Sensible wins against random", uneven, partial(_wins, rivals), *skilful)],
        [
            Aim(say("Seat {n} wins", n), even, partial(_wins, n), *seated)
            for n in range(rules.players)
        ],
        [Aim(say("Games with {e}", e), even, partial(_comes, e), *lively) for e in events],
        [
            Aim(say("{e} is taken first", e), even, partial(_taken_first, e), *chosen)
            for e in events
        ],
        [
            Aim(
                say("Always taking {e} wins", e),
                (Always(e), *even[1:]),
                partial(_wins, 0),
                *beatable,
            )
            for e in events
        ],
        [Aim("Turns in a game", even, lambda run: run.turns.mean, *short)],
    ]


def _share(run: Run, part: Callable[[Any], float]) -> Estimate:
    return estimate_share(sum(part(game) * n for game, n in run.measured.counts.items()), run.games)


def _wins(seat: int, run: Run) -> Estimate:
    """Estimate a seat's share of the wins, with a shared win split evenly."""
    return _share(run, lambda game: (seat in game.winners) / max(len(game.winners), 1))


def _comes(event: str, run: Run) -> Estimate:
    return _share(run, lambda game: event in game.events)


def _taken_first(event: str, run: Run) -> Estimate:
    return _share(run, lambda game: game.first_choice == event)


class Trials:
    """Estimates for any rules, with ``simulate``'s options. Each match is played only once."""

    def __init__(self, games: int, seed: int | None, **options: Any) -> None:
        self.games, self.seed = whole_number(games, "games", 1), checked_seed(seed)
        self.fewer = max(self.games // 4, 1)
        self._options: dict[str, Any] = options | {"seed": self.seed, "measure": summary}
        self._runs: dict[tuple[Rules, Seats], Run] = {}

    def estimate(self, rules: Rules, aim: Aim) -> Estimate:
        if (rules, aim.seats) not in self._runs:
            games = self.games if set(aim.seats) == {sensible} else self.fewer
            self._runs[rules, aim.seats] = simulate(rules, aim.seats, games, **self._options)
        return aim.read(self._runs[rules, aim.seats])

    def __str__(self) -> str:
        return say(
            "Simulated with seed {seed}: {games} games between sensible players, and {fewer} for "
            "each other trial. A shared win is split.",
            self.seed,
            f"{self.games:,}",
            f"{self.fewer:,}",
        )
