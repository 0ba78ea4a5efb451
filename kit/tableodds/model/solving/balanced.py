"""Look for one move at each choice, from which no seat gains by changing alone.

Sweeps give a first guess. Then each seat in turn takes its best reply wherever that gains, until
none does. The replies prove the result, from every point. The search can go round in circles, since
such moves need not exist.
"""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

import numpy as np

from tableodds.display.numbers import decimal_text
from tableodds.errors import NoAnswerError
from tableodds.model.listing.graph import Aim, Graph
from tableodds.model.listing.reshaping import with_actions
from tableodds.model.listing.watching import Progress
from tableodds.model.solving import routes
from tableodds.model.solving.levels import Arrays, Level
from tableodds.model.solving.routes import Answers, NotFoundError, Number

MOST_SWEEPS, SETTLED, DAMPED_FROM = 3000, 1e-13, 300
MOST_TURNS, MOST_WORK, FRESH_STARTS = 60, 3 * 10**7, 4  # the second is links, over all the replies


class SeatAnswers(Answers):
    """One seat's values, when all make the ``chosen`` moves."""

    def __init__(self, found: Balanced, seat: int) -> None:
        super().__init__(found.graph.for_seat(found.aims[seat].scorer), found.aims[seat])
        self._found, self._values = found, found.values[seat]

    def value(self, point: int) -> Number:
        return self._values.value(point)

    def action(self, point: int) -> int:
        return self._found.chosen[point]

    def ties(self, point: int) -> Sequence[int]:
        return [self.action(point)]

    @property
    def error(self) -> float:
        return max(each.error for each in self._found.values)

    @property
    def gain(self) -> Number:
        return self._found.gain

    def of_seat(self, seat: int) -> Answers:
        return SeatAnswers(self._found, seat)


class Balanced:
    """``gain`` is the most that any seat could still gain, from any point."""

    def __init__(self, graph: Graph, aims: list[Aim], exact: bool, progress: bool) -> None:
        self.graph, self.aims, self._exact = graph, aims, exact
        self.values: list[Answers] = []
        self.is_found, self._work = False, 0
        self.gain: Number = float("inf")
        with Progress("Trying best replies", progress, " replies") as self._bar:
            self.chosen, rng, self._replies = _guess(graph, self.aims), Random(0), 0
            for _ in range(1 + FRESH_STARTS):
                if self._take_turns() or self._work > MOST_WORK:
                    break
                self.chosen = [rng.choice(graph.actions(p)) for p in range(len(graph.seats))]

    def _solved(self, aim: Aim, free: int | None) -> Answers:
        self._work += len(self.graph.targets)
        return routes.solve(with_actions(self.graph, self.chosen, free), aim, self._exact, False)

    def _reply(self, aim: Aim) -> tuple[Answers, Number, dict[int, int]]:
        """Return a seat's values, the most that it could gain, and the moves that gain."""
        now, best = self._solved(aim, None), self._solved(aim, aim.seat)
        gains = [routes.gap(best.value(p), now.value(p)) for p in range(len(self.chosen))]
        slack, first = now.error + best.error, self.graph.first_action
        moves = {
            point: first[point] + best.action(point) - best.graph.first_action[point]
            for point, seat in enumerate(self.graph.seats)
            if seat == aim.seat and gains[point] > slack
        }
        self._replies += 1
        self._bar.reach(self._replies)
        changes = {point: move for point, move in moves.items() if move != self.chosen[point]}
        return now, max(gains) + slack if slack else max(gains), changes

    def _take_turns(self) -> bool:
        met = set[tuple[int, int]]()
        for turn in range(MOST_TURNS):
            mark = turn % len(self.aims), hash(tuple(self.chosen))
            if mark in met or (turn and self._work > MOST_WORK):
                break
            met.add(mark)
            values, gains, changes = zip(*map(self._reply, self.aims), strict=True)
            self.is_found = not any(changes)
            if self.is_found or max(gains) < self.gain:
                self.gain, self.values = max(gains), [*values]
            if self.is_found:
                return True
            # All at once is quickest. If that has not settled it, one seat changes at a time.
            keen = [each for each in changes[mark[0] :] + changes[: mark[0]] if each]
            for moves in keen if turn < 2 else keen[:1]:
                for point, move in moves.items():
                    self.chosen[point] = move
        return False


def not_found(gain: Number) -> NoAnswerError:
    return NotFoundError(
        "The search found no strategies from which no seat gains by changing alone. In the nearest "
        f"that it tried, a seat could still gain {decimal_text(gain, 3)}. The game may need moves "
        "that are mixed. Try your own with model.match, and test them with its cost and best_reply."
    )


def balanced(graph: Graph, aims: list[Aim], exact: bool, progress: bool) -> SeatAnswers:
    if not (found := Balanced(graph, aims, exact, progress)).is_found:
        raise not_found(found.gain)
    return SeatAnswers(found, 0)


def _guess(graph: Graph, aims: list[Aim]) -> list[int]:
    """Sweep each level with a value for every seat, and let the mover's own pick the move."""
    chosen, views = np.array(graph.first_action[:-1]), [(graph.for_seat(a.scorer), a) for a in aims]
    try:
        arrays = [Arrays(*view) for view in views]
    except OverflowError:
        return [*graph.first_action[:-1]]
    values, seats = np.zeros((len(aims), len(chosen))), np.array(graph.seats).clip(0)
    for point, end in graph.ends.items():
        values[:, point] = [aim.prize(end) for _, aim in views]
    wants = np.array([aim.sign(aim.seat) for _, aim in views])
    for points in arrays[0].levels(graph):
        levels = [Level(each, points) for each in arrays]
        level, gains = (
            levels[0],
            np.array([v.gains(own) for v, own in zip(levels, values, strict=True)]),
        )
        movers, numbers = np.repeat(seats[points], level.counts), np.arange(len(level.actions))
        now, places = values[:, points], level.starts
        for sweep in range(MOST_SWEEPS if level.inner_links else 1):
            worths = gains + np.array([level.spread(each) for each in now])
            own = worths[movers, numbers] * wants[movers]
            top = np.maximum.reduceat(own, level.starts) - SETTLED
            firsts = np.where(own >= np.repeat(top, level.counts), numbers, len(own))
            places = np.where(own[places] >= top, places, np.minimum.reduceat(firsts, level.starts))
            change = worths[:, places] - now
            now += change if sweep < DAMPED_FROM else change / 2
            if np.abs(change).max() <= SETTLED * max(1, np.abs(now).max()):
                break
        values[:, points], chosen[points] = now, level.actions[places]
    return [*map(int, chosen)]
