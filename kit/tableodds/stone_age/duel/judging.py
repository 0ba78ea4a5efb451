"""Judge each turn of a two-player game by what it did to the chance of winning.

The choice is judged against the best one, on what had been shown by then. Luck is how much the
cards that then showed moved the chance, so its mean is 0 whoever plays. Late turns are searched,
from the last one back, until the bounds get too wide. Earlier ones are simulated.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple, Self

from tableodds.probability.estimate import Estimate
from tableodds.stone_age.duel.bounds import Race, WinBounds, can_bound
from tableodds.stone_age.duel.sampling import Sliced, sampled, who_wins
from tableodds.stone_age.duel.start import start_of
from tableodds.stone_age.game import Game
from tableodds.stone_age.play.view import View

STATES, WIDEST = 200_000, Fraction(1, 50)
GAMES_TO_PICK, GAMES_TO_MEASURE = 1000, 5000
EXACT, BOUNDED, ESTIMATE = "exact", "bounded", "estimate"


@dataclass(frozen=True)
class Amount:
    """A chance, or a change in one. The ``value`` is a ``Fraction`` only if it is exact."""

    value: Fraction | float
    _proven: float = 0  # how far bounds allow it to be out
    _sampled: float = 0  # how far sampling does, with 95% confidence

    @property
    def kind(self) -> str:
        """One of "exact", "bounded" and "estimate"."""
        return ESTIMATE if self._sampled else BOUNDED if self._proven else EXACT

    @property
    def error(self) -> float:
        """How far out the value can be: for certain if bounded, and at 95% for an estimate."""
        return self._proven + self._sampled

    def __add__(self, other: Self) -> Amount:
        sampled = math.hypot(self._sampled, other._sampled)  # no two share a sample
        return Amount(self.value + other.value, self._proven + other._proven, sampled)

    def __sub__(self, other: Self) -> Amount:
        return self + type(self)(-other.value, other._proven, other._sampled)


NOTHING = Amount(Fraction(0))
Chances = Sequence[Amount]  # by seat


class JudgedMove(NamedTuple):
    """The mover's ``chance`` of winning after choosing, and how much more ``better`` would give.

    ``luck`` is what the cards that then showed did to each seat's chance.
    """

    turn: int
    seat: int
    move: int
    chance: Amount
    lost: Amount
    better: int | None  # only where the loss is over twice its error, as many moves are judged
    luck: tuple[Amount, ...]


def judged(game: Game) -> Sliced[tuple[Chances, list[JudgedMove]]]:
    """Return each seat's chance at the deal, and every move."""
    views, moves = [moment.view() for moment in game.replay()], list[JudgedMove]()
    known: Chances | None = result_of(game)  # the next position's worth, while it is proven
    for turn in reversed(range(game.turns)):
        view, following, move = views[turn], views[turn + 1], game.history[turn]
        found = (yield from _searched(view, move)) if known and can_bound(view) else None
        if found and known:
            after, (known, chances, best, lost) = known, found
        else:
            known, after = None, result_of(game)
            chances, best, lost = yield from _simulated(view, move)
            if following.moves and _shows_a_card(view, following):
                after = yield from _estimates(following, 2)
        is_luck = _shows_a_card(view, following)
        luck = tuple(a - b if is_luck else NOTHING for a, b in zip(after, chances, strict=True))
        better = best if best != move and lost.value > 2 * lost.error else None
        moves.append(
            JudgedMove(turn + 1, view.player, move, chances[view.player], lost, better, luck)
        )
    first = known or [*map(_amount, (yield from who_wins(views[0])))]
    return first, moves[::-1]


def result_of(game: Game) -> Chances:
    return [Amount(Fraction(seat in game.winners)) for seat in range(game.rules.players)]


def _shows_a_card(view: View, following: View) -> bool:
    """Say whether a turn showed anything new: a goods card, a hut, or that the game is stuck."""
    is_stuck = not following.moves and not following.log[-1].spent
    draws_a_hut = bool(following.moves and following.log[-1].spent)
    return is_stuck or draws_a_hut or following.unseen.size < view.unseen.size


def _searched(view: View, move: int) -> Sliced[tuple[Chances, Chances, int, Amount] | None]:
    """Return the chances before and after the choice, the best step and the loss, if proven."""
    race, seat = Race(start_of(view), STATES), view.player
    for step in None, move:
        yield from race.slices(0.001, step)
        bounds = race.bounds(step)
        if bounds.high[seat] - bounds.low[seat] > WIDEST:
            return None
    before, after = _amounts(race.bounds()), _amounts(race.bounds(move))
    best = max(view.moves, key=lambda step: (race.bounds(step).low[seat], step == move))
    return before, after, best, before[seat] - after[seat]


def _amounts(bounds: WinBounds) -> Chances:
    return [
        Amount(low) if bounds.exact else Amount(float(low + high) / 2, float(high - low) / 2)
        for low, high in zip(bounds.low, bounds.high, strict=True)
    ]


def _simulated(view: View, move: int) -> Sliced[tuple[Chances, int, Amount]]:
    """The best step is measured on fresh games, or its luck in the first ones would count."""
    seat, shares = view.player, {}
    for step in view.moves:
        shares[step] = (yield from sampled(view, GAMES_TO_PICK, 0, step))[seat].value
    best = max(view.moves, key=lambda step: (shares[step], step == move))
    chances = yield from _estimates(view, 1, move)
    if best == move:  # as far as those few games can tell
        return chances, best, Amount(0.0, 0, 2 * chances[seat].error)
    other = yield from _estimates(view, 1, best)
    return chances, best, other[seat] - chances[seat]


def _estimates(view: View, seed: int, step: int | None = None) -> Sliced[Chances]:
    shares = yield from sampled(view, GAMES_TO_MEASURE, seed, step)
    return [*map(_amount, shares)]


def _amount(share: Estimate) -> Amount:
    return Amount(share.value, 0, max(share.high - share.value, share.value - share.low))
