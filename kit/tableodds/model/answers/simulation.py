"""Play many games at once, on a graph that has no choices left."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from tableodds.errors import whole_number
from tableodds.games.run import STUCK, TIE, UNFINISHED, Counts, Ending, Run
from tableodds.games.simulation import run_engine
from tableodds.model.listing.graph import Graph, Midway, Odds
from tableodds.model.solving.levels import Ints, spans
from tableodds.probability.estimate import estimate_share
from tableodds.probability.tally import Tally

MOST_STEPS = 1_000_000
MOST_EVEN_SLOTS = 1_000_000
MOVES_PER_LOOK = 4  # a game that has ended stays where it is, so it can be taken out later


@dataclass(frozen=True)
class ModelRun(Run):
    """Counts of a model's games. ``turns`` are steps, and ``stuck`` are ends with no winner."""

    @property
    def scores(self) -> Tally:
        """Seat 0's total score in each game."""
        return self.measured if self.measured.total else Tally({0: self.games})

    def _rows(self) -> list[list[str]]:
        counts = {f"Seat {n} ({name}) wins": self.wins[n] for n, name in enumerate(self.strategies)}
        counts = counts if any(self.wins) else {}
        others = {"Shared win": self.ties, "Nobody wins": self.stuck, "Cut off": self.unfinished}
        rows = [
            [name, f"{count:,}", estimate_share(count, self.games)._brief()]
            for name, count in (counts | {name: n for name, n in others.items() if n}).items()
            if count < self.games or name != "Nobody wins"
        ]
        if self.measured.total:
            score = "Mean score so far" if self.unfinished else "Mean score"
            rows.append([score, "", self.scores.mean._brief()])
        steps = "Mean steps, at least" if self.unfinished else "Mean steps"
        return [*rows, [steps, "", self.turns.mean._brief()]]


def _alias(odds: Odds) -> tuple[list[float], list[int]]:
    """Return Walker's alias table: the share that each link keeps, and who gets the rest."""
    size, total = len(odds.weights), odds.total
    left, other = [weight * size for weight in odds.weights], list(range(size))
    small, large = [n for n in other if left[n] < total], [n for n in other if left[n] > total]
    while small:
        giver, taker = large[-1], small.pop()
        other[taker] = giver
        left[giver] -= total - left[taker]
        if left[giver] <= total:
            large.pop()
            if left[giver] < total:
                small.append(giver)
    return [share / total for share in left], other


class _EvenSlots:
    """Every point has as many slots as any other, all as likely, and its links share them out."""

    def __init__(self, graph: Graph, odds: Ints, width: int) -> None:
        shares = [weight * width // each.total for each in graph.odds for weight in each.weights]
        self.links = np.repeat(np.arange(len(odds), dtype=np.intp), np.array(shares, np.intp)[odds])
        self._width = width

    def pick(self, at: Ints, rng: np.random.Generator) -> Ints:
        slots = at * self._width
        slots += rng.integers(self._width, size=len(at), dtype=np.uint16)
        return slots


class _AliasSlots:
    """Each link has two slots: its own, and its alias's."""

    def __init__(self, graph: Graph, odds: Ints) -> None:
        starts, tables = np.array(graph.first_link, np.intp), [_alias(each) for each in graph.odds]
        widths, own = np.diff(starts), np.arange(len(odds), dtype=np.intp)
        places = np.array([n for _, others in tables for n in others], np.intp)[odds]
        self.links = np.stack([own, np.repeat(starts[:-1], widths) + places], axis=1).ravel()
        self._starts, self._widths = starts[:-1], widths.astype(np.float64)
        self._keeps = np.array([share for shares, _ in tables for share in shares])[odds]

    def pick(self, at: Ints, rng: np.random.Generator) -> Ints:
        """One number picks a link by its whole part, and the link or its alias by the rest."""
        drawn = rng.random(len(at)) * self._widths.take(at)
        whole = drawn.astype(np.intp)
        links = whole + self._starts.take(at)
        slots: Ints = 2 * links + (drawn - whole >= self._keeps.take(links))
        return slots


class Batches:
    """A graph as arrays, with what each slot leads to and scores."""

    def __init__(self, graph: Graph) -> None:
        lengths = np.array([len(odds.weights) for odds in graph.odds], np.intp)
        kinds = np.array(graph.kinds, np.intp)
        odds = spans((np.cumsum(lengths) - lengths)[kinds], lengths[kinds])
        width = math.lcm(*{each.total for each in graph.odds})
        is_even = width < 2**16 and width * len(kinds) <= max(4 * len(odds), MOST_EVEN_SLOTS)
        self._slots = _EvenSlots(graph, odds, width) if is_even else _AliasSlots(graph, odds)
        slots = self._slots.links
        self._targets = np.array(graph.targets, np.intp)[slots]
        self._endings: list[Ending] = [UNFINISHED] * len(graph.keys)
        for point, end in graph.ends.items():
            winners = end.winners
            self._endings[point] = winners[0] if len(winners) == 1 else TIE if winners else STUCK
        self._is_end = np.array([ending != UNFINISHED for ending in self._endings])
        finishes = np.array([type(key) is not Midway for key in graph.keys])[self._targets]
        self._steps = (finishes & ~np.repeat(self._is_end, lengths[kinds])[slots]).astype(np.int32)
        scores = [score for each in graph.odds for score in each.scores]
        self._scale = math.lcm(*{score.denominator for score in scores})
        whole = [int(score * self._scale) for score in scores]
        kind = np.int64 if max(map(abs, whole)) * MOST_STEPS < 2**62 else object
        self._scores = np.array(whole, kind)[odds][slots] if any(whole) else None

    def play(self, rng: np.random.Generator, games: int, max_steps: int) -> Counts:
        at, steps = np.zeros(games, np.intp), np.zeros(games, np.int32)
        scores = np.zeros(games, np.int64 if self._scores is None else self._scores.dtype)
        finished: list[tuple[Ints, Ints, Ints]] = []
        moves = 0
        while len(at):
            # No game has more steps than moves, so none passes the limit between two looks.
            for _ in range(MOVES_PER_LOOK if moves + MOVES_PER_LOOK <= max_steps else 1):
                slots, moves = self._slots.pick(at, rng), moves + 1
                at = self._targets.take(slots)
                steps += self._steps.take(slots)
                if self._scores is not None:
                    scores += self._scores.take(slots)
            is_over = self._is_end.take(at) | (steps >= max_steps)
            if len(over := np.flatnonzero(is_over)):
                finished.append((at[over], steps[over], scores[over]))
                going = np.flatnonzero(~is_over)
                at, steps, scores = at.take(going), steps.take(going), scores.take(going)
        return self._counted(*map(np.concatenate, zip(*finished, strict=True)))

    def _counted(self, at: Ints, steps: Ints, scores: Ints) -> Counts:
        counts, size = Counts(), len(self._endings)
        pairs, times = np.unique(steps.astype(np.int64) * size + at, return_counts=True)
        for pair, count in zip(pairs.tolist(), times.tolist(), strict=True):
            counts.games[self._endings[pair % size], pair // size] += count
        if self._scores is not None:
            totals, times = np.unique(scores, return_counts=True)
            exact = (Fraction(total, self._scale) for total in totals.tolist())
            named = (n.numerator if n.denominator == 1 else n for n in exact)
            counts.measured = Counter(dict(zip(named, times.tolist(), strict=True)))
        return counts


@dataclass(frozen=True)
class _Engine:
    batches: Batches
    seats: Sequence[Any]
    max_steps: int
    batch_size: int = 16_000  # so that its arrays stay in the processor's cache

    def __call__(self, seed: int, batch: int, games: int) -> Counts:
        return self.batches.play(np.random.default_rng([seed, batch]), games, self.max_steps)


def simulate(
    batches: Batches, seats: Sequence[Any], games: int, seed: int | None, steps: int, progress: bool
) -> ModelRun:
    engine = _Engine(batches, seats, whole_number(steps, "max_steps", 1, MOST_STEPS))
    return ModelRun(**vars(run_engine(engine, games, seed, None, progress, "")))
