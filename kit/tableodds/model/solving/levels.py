"""Cut a graph into levels, each of which leads only to itself and to earlier ones."""

from __future__ import annotations

from collections.abc import Callable
from functools import cached_property
from itertools import pairwise
from typing import Any

import numpy as np
from numpy.typing import NDArray

from tableodds.first_use import is_installed
from tableodds.markov.transitions.structure import blocks_from
from tableodds.model.listing.graph import Aim, Graph

Floats = NDArray[np.float64]
Ints = NDArray[Any]
SCIPY_FROM = 400_000  # links; below this, importing SciPy takes longer than it saves
MOST_COLUMNS = 4
MOST_DENSE = 99  # points; from 100, LAPACK starts threads, which crawl on a busy machine


def spans(starts: Ints, counts: Ints) -> Ints:
    """Return the ranges with these starts and lengths, one after another."""
    ends = np.cumsum(counts, dtype=np.intp)
    return np.repeat(starts - (ends - counts), counts) + np.arange(ends[-1], dtype=np.intp)


class Arrays:
    """A graph in NumPy's arrays. Each chance and score is the float nearest to the exact one."""

    def __init__(self, graph: Graph, aim: Aim) -> None:
        self.first_action = np.array(graph.first_action, np.intp)
        self.first_link, self.targets, self.kinds = (
            np.frombuffer(each, np.intc) for each in (graph.first_link, graph.targets, graph.kinds)
        )
        lengths = np.array([len(odds.weights) for odds in graph.odds], np.intp)
        self.first_odds = np.cumsum(lengths) - lengths  # of each kind
        self.chances = np.array([w / odds.total for odds in graph.odds for w in odds.weights])
        scores = [score * aim.counts_scores for odds in graph.odds for score in odds.scores]
        self.scores = np.array([float(score) for score in scores])
        self.is_scored = np.array([score != 0 for score in scores])
        signs = np.array([aim.sign(seat) for seat in range(-1, max(graph.seats) + 1)], np.float64)
        self.signs = signs[np.array(graph.seats, np.intp) + 1]
        self.has_scipy = len(self.targets) >= SCIPY_FROM and is_installed("scipy")
        self.places = np.full(len(graph.seats), -1, np.intp)  # within the level that is being made

    def levels(self, graph: Graph) -> list[Ints]:
        """Return the points of each level, but for the ends."""
        level = self._heights() if self.has_scipy else _heights(graph)
        level[list(graph.ends)] = 0
        order = np.argsort(level, kind="stable")
        edges = pairwise(np.cumsum(np.bincount(level)).tolist())
        return [order[first:last] for first, last in edges if first < last]

    def _heights(self) -> Ints:
        """Peel the strongly connected blocks off, from those that lead to no other."""
        from scipy.sparse import csr_array
        from scipy.sparse.csgraph import connected_components

        size, starts = len(self.places), self.first_link[self.first_action]
        marks: Ints = np.ones(len(self.targets), np.bool_)
        links = csr_array((marks, self.targets.copy(), starts), (size, size))
        links.sum_duplicates()  # the search can hang on a repeated link
        count, labels = connected_components(links, connection="strong")
        sources, targets = np.repeat(labels, np.diff(links.indptr)), labels[links.indices]
        del links
        crossing = sources != targets
        pairs = targets[crossing], sources[crossing]
        del sources, targets
        above = csr_array((marks[: len(pairs[0])], pairs), (count, count))
        left, heights = np.bincount(above.indices, minlength=count), np.zeros(count, np.intp)
        ready, height = np.flatnonzero(left == 0), 0
        while len(ready):
            heights[ready] = height = height + 1
            first = above.indptr[ready]
            freed = above.indices[spans(first, above.indptr[ready + 1] - first)]
            np.subtract.at(left, freed, 1)
            ready = np.unique(freed[left[freed] == 0])
        return heights[labels]


def _heights(graph: Graph) -> Ints:
    rows: list[Any] = [graph.following(point) for point in range(len(graph.seats))]
    heights = [0] * len(rows)
    for block in blocks_from(rows, range(len(rows))):
        height = 1 + max(max(map(heights.__getitem__, rows[n])) for n in block)
        for point in block:
            heights[point] = height
    return np.array(heights, np.intp)


class Level:
    """Some points with their actions, and their links parted into inner and outer ones."""

    def __init__(self, arrays: Arrays, points: Ints) -> None:
        self.points, self._has_scipy = points, arrays.has_scipy
        first = arrays.first_action[points]
        self.counts = arrays.first_action[points + 1] - first
        self.actions = spans(first, self.counts)
        self.starts = np.cumsum(self.counts) - self.counts
        self.signs = arrays.signs[points]
        choosing = self.signs[self.counts > 1]
        self._only_sign = 1 if (choosing > 0).all() else -1 if (choosing < 0).all() else 0
        self._action_signs = np.repeat(self.signs, self.counts)
        first_link = arrays.first_link[self.actions]
        self.lengths = arrays.first_link[self.actions + 1] - first_link
        targets = arrays.targets[spans(first_link, self.lengths)]
        odds = spans(arrays.first_odds[arrays.kinds[self.actions]], self.lengths)
        chances, scores = arrays.chances[odds], arrays.scores[odds]
        rows = np.repeat(np.arange(len(self.actions), dtype=np.intp), self.lengths)
        arrays.places[points] = np.arange(len(points), dtype=np.intp)
        places = arrays.places[targets]
        arrays.places[points] = -1
        inner, outer = places >= 0, places < 0
        self._inner = rows[inner], places[inner], chances[inner]
        self._outer = rows[outer], chances[outer]
        self.exits, self.inner_links = targets[outer], len(self._inner[0])
        self._scores = self._by_action(rows, chances * scores)
        self.top_score = float(np.abs(scores).max())
        self.is_quiet = self._by_action(rows, outer | arrays.is_scored[odds]) == 0

    def _by_action(self, rows: Ints, amounts: Any) -> Floats:
        return np.bincount(rows, amounts, len(self.actions)).astype(np.float64, copy=False)

    def gains(self, values: Floats) -> Floats:
        """Return what each action gets from its scores and from earlier levels."""
        rows, chances = self._outer
        return self._scores + self._by_action(rows, chances * values[self.exits])

    @cached_property
    def spread(self) -> Callable[[Floats], Floats]:
        """From values of the points, to what each action gets from its inner links."""
        rows, places, chances = self._inner
        size = len(self.actions)
        if self._has_scipy and self.inner_links > 1000:
            from scipy.sparse import csr_array

            starts = np.searchsorted(rows, np.arange(size + 1)).astype(np.int32)
            parts = chances, places.astype(np.int32), starts
            return csr_array(parts, (size, len(self.points))).dot
        return lambda values: self._by_action(rows, chances * values[places])

    def leap(self, gains: Floats, values: Floats, may_be_large: bool) -> Floats | None:
        """Return where sweeps would lead if the actions that now look best stayed so."""
        taken = self.best_places(self.spread(values) + gains)
        unknown = np.flatnonzero(self._has_inner_links[taken])
        size, found = len(unknown), gains[taken]
        if size > MOST_DENSE and not (may_be_large and is_installed("scipy")):
            return None
        of_action, of_point = (np.full(len(each), -1, np.intp) for each in (gains, taken))
        of_action[taken[unknown]] = of_point[unknown] = np.arange(size, dtype=np.intp)
        rows, columns = of_action[self._inner[0]], of_point[self._inner[1]]
        kept, found[unknown] = (rows >= 0) & (columns >= 0), 0
        sides = (self.spread(found) + gains)[taken[unknown]]
        try:
            found[unknown] = _solved(rows[kept], columns[kept], self._inner[2][kept], sides)
        except (np.linalg.LinAlgError, RuntimeError):  # those actions make a loop
            return None
        return found if np.isfinite(found).all() else None

    @cached_property
    def _has_inner_links(self) -> NDArray[np.bool_]:
        return np.bincount(self._inner[0], minlength=len(self.actions)) > 0

    def highest_target(self, values: Floats) -> Floats:
        """Return, for each action, the highest value at the end of an inner link, or 0 if more."""
        rows, places, _ = self._inner
        highest = np.zeros(len(self.actions))
        np.maximum.at(highest, rows, values[places])
        return highest

    @cached_property
    def _columns(self) -> list[Ints]:
        width = int(self.counts.max())
        columns = range(width if width <= MOST_COLUMNS else 0)
        return [self.starts + np.minimum(column, self.counts - 1) for column in columns]

    def best(self, worths: Floats) -> Floats:
        """Return the worth of each point's best action."""
        if self._only_sign:
            return self._extreme(np.maximum if self._only_sign > 0 else np.minimum, worths)
        return self._extreme(np.maximum, worths * self._action_signs) * self.signs

    def _extreme(self, better: np.ufunc, worths: Floats) -> Floats:
        if not self._columns:
            return better.reduceat(worths, self.starts)
        top = worths[self._columns[0]]  # several times quicker than reduceat
        for column in self._columns[1:]:
            better(top, worths[column], out=top)
        return top

    def best_actions(self, worths: Floats) -> Ints:
        """Return each point's first best action."""
        return self.actions.take(self.best_places(worths))

    def best_places(self, worths: Floats) -> Ints:
        is_best = worths == np.repeat(self.best(worths), self.counts)
        numbers = np.where(is_best, np.arange(len(worths), dtype=np.intp), len(worths) - 1)
        return np.minimum.reduceat(numbers, self.starts)


def _solved(rows: Ints, columns: Ints, chances: Floats, sides: Floats) -> Any:
    """Return the x for which x = Px + sides."""
    size = len(sides)
    if size <= MOST_DENSE:
        dense = np.bincount(rows * size + columns, chances, size**2).reshape(size, size)
        return np.linalg.solve(np.eye(size) - dense, sides)
    from scipy.sparse import csc_array, eye_array
    from scipy.sparse.linalg import splu

    sparse = csc_array((chances, (rows, columns)), (size, size))
    return splu(csc_array(eye_array(size) - sparse)).solve(sides)
