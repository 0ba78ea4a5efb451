"""All that the room needs of a stall's odds. As a program, it works that out for a design."""

import os
import sys
from dataclasses import dataclass, field
from fractions import Fraction

from tableodds.designs import sample_space, showing
from tableodds.designs.design import Design
from tableodds.designs.habits import Habits
from tableodds.designs.limits import parsed
from tableodds.designs.odds import Odds, odds_of
from tableodds.errors import InputError
from tableodds.files.shapes import as_json
from tableodds.words import Said, said_in, say

MOST_PLAYS, WIDEST_SPAN, MOST_STEPS, LISTED_ON_A_REPORT = 3000, 2000, 40, 16
MOST_LOST, OUTSIDE_THE_BAND = 100, 0.05


@dataclass(frozen=True)
class Appraisal:
    """It is for a visitor who plays perfectly. One with a ``problem`` has nothing else."""

    problem: str = ""
    takings: str = "0"  # the exact mean for a play
    at_random: str = ""  # likewise if they choose at random, where there is a choice
    chance_of_gain: float = 0
    best_gain: int = 0
    band: list[list[int]] = field(default_factory=list)  # plays, with the least and most takings
    habits: Habits = field(default_factory=dict)  # of the computer, which plays any other players
    sample_space: str = ""  # as markup, as is the working
    working: str = ""
    said: Said = field(default_factory=dict)  # how the sentences in all of these were made


def band_of(takings: dict[int, float]) -> list[list[int]]:
    """Return where 19 fairs in 20 lie after so many plays. A rare jackpot makes that lopsided."""
    import numpy as np

    low, span = min(takings), max(takings) - min(takings)
    mean = sum(each * chance for each, chance in takings.items())
    spread = sum((each - mean) ** 2 * chance for each, chance in takings.items()) ** 0.5
    rows, plays = [[0, 0, 0]], 0
    while plays < MOST_PLAYS:
        plays = min(max(plays + 1, int(plays * 1.06)), MOST_PLAYS)
        # The sum's chances come from a Fourier transform, on a ring that holds all but a trace.
        reach = int(8 * spread * plays**0.5) + 4 * span + 1
        size = 1 << (2 * reach).bit_length()
        one = np.bincount([each - low for each in takings], [*takings.values()], size)
        first = round(mean * plays) - reach
        chances = np.roll(
            np.fft.irfft(np.fft.rfft(one) ** plays, size), (low * plays - first) % size
        )
        edges = np.searchsorted(
            chances.clip(0).cumsum(), [OUTSIDE_THE_BAND / 2, 1 - OUTSIDE_THE_BAND / 2]
        )
        rows.append([plays, *(first + int(edge) for edge in edges)])
    return rows


def _text(mean: Fraction) -> str:
    """One of hundreds of digits is cut to a fraction that shows as the same decimal."""
    return str(mean if mean.denominator < 10**100 else mean.limit_denominator(10**100))


def _check(odds: Odds, gains: dict[int, Fraction]) -> None:
    if not odds.design.has_tokens:
        raise InputError("A stall needs tokens. Give your game a price, and a prize.")
    if not gains or max(gains) - min(gains) > WIDEST_SPAN:
        raise InputError(
            say(
                "At a stall, the best and the worst result are at most {widest_span} tokens "
                "apart. Make your prizes smaller.",
                f"{WIDEST_SPAN:,}",
            )
        )
    if min(gains) < -MOST_LOST:
        raise InputError(
            say(
                "A visitor could lose {number} tokens in one play. Make that {most_lost} or fewer.",
                f"{-min(gains):,}",
                MOST_LOST,
            )
        )
    if odds.match.length.mean > MOST_STEPS:
        raise InputError(
            say(
                "A play takes over {most_steps} taps on average, which is too long for a stall. "
                "Make your game end sooner.",
                MOST_STEPS,
            )
        )


def appraised(design: Design) -> Appraisal:
    try:
        odds = odds_of(design)
        gains = {gain: chance for gain, chance in odds.gains.items() if type(gain) is int}
        _check(odds, gains)
    except InputError as error:
        return Appraisal(str(error), said=said_in(str(error)))
    listed = sum(gains.values())  # all but a millionth, if the tokens have no end
    markup = sample_space.outcomes_table(odds, LISTED_ON_A_REPORT), showing.working(odds)
    return Appraisal(
        "",
        _text(-odds.means[0]),
        "" if odds.at_random is None else _text(-odds.at_random),
        float(sum(chance for gain, chance in gains.items() if gain > 0)),
        max(gains),
        band_of({-gain: float(chance / listed) for gain, chance in gains.items()}),
        odds.habits if design.players > 1 else {},
        *markup,
        said_in(markup),
    )


if __name__ == "__main__":
    if sys.platform != "win32":
        os.nice(10)  # the room's own answers come first
    print(as_json(appraised(parsed(sys.stdin.buffer.read(), "The stall's game"))))
