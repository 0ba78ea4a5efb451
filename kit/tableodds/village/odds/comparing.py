"""What does Martin change? The same matches, with him and without."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from tableodds.display.sheet import Sheet
from tableodds.probability.estimate import Estimate, estimate_difference
from tableodds.probability.seeds import checked_seed
from tableodds.village.game import Game, simulate
from tableodds.village.play.rules import Rules
from tableodds.words import say

if TYPE_CHECKING:
    from concurrent.futures import Executor

MAX_TURNS = 5000  # so that no random game is cut off


class Change(NamedTuple):
    without: Estimate
    with_martin: Estimate
    difference: Estimate


def compare_martin(
    rules: Rules | None = None,
    games: int = 2000,
    seed: int | None = None,
    *,
    executor: Executor | None = None,
    progress: bool = True,
) -> Sheet[str, Change]:
    """Estimate a game's length, the first player's edge and the worth of memory, both ways.

    It plays ``games`` games in each of three matches, with Martin and without.
    """
    rules, seed = Game._checked_rules(rules), checked_seed(seed)
    play = partial(simulate, games=games, max_turns=MAX_TURNS, executor=executor, progress=progress)
    rivals, sides = rules.players - 1, []
    for martin in False, True:
        matches = ["memory", "random", ["random"] * rivals + ["memory"]]
        # A seed of its own for each match, so that the estimates are independent.
        sharp, aimless, mixed = (
            play(replace(rules, martin=martin), match, seed=(6 * seed + 3 * martin + n) % 2**128)
            for n, match in enumerate(matches)
        )
        sides.append(
            {
                "Turns in a game, with memory": sharp.turns.mean,
                "Turns in a game, at random": aimless.turns.mean,
                "The first player wins, with memory": sharp.share(0),
                "The first player wins, at random": aimless.share(0),
                "Memory wins against random": mixed.share(rivals),
                "Turns that memory saves over random": estimate_difference(
                    aimless.turns.mean, sharp.turns.mean
                ),
            }
        )
    changes = {
        name: Change(before, sides[1][name], estimate_difference(sides[1][name], before))
        for name, before in sides[0].items()
    }
    rows = [[name, *(estimate._brief() for estimate in change)] for name, change in changes.items()]
    note = say(
        "Simulated with seed {seed}: {games} games each way, with 95% intervals. A fair share of "
        "the wins is 1/{players}. {basis}",
        seed,
        f"{games:,}",
        rules.players,
        replace(rules, martin=True).basis(),
    )
    header = ["Measure", "Without Martin", "With Martin", "Change"]
    return Sheet(
        say("What Martin changes for {players} players", rules.players), changes, header, rows, note
    )
