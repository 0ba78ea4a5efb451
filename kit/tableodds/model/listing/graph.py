"""A listed game. Each point has actions, and each action has links to points, taken by chance.

A point is a state, a choice in the middle of a step, or an end. One with no choice has a single
action. A step's whole score lies on the link that finishes it.
"""

from __future__ import annotations

import math
from array import array
from collections.abc import Hashable, Iterable, Iterator, Mapping
from copy import copy
from typing import Any, NamedTuple, TypeVar

from tableodds.model.scores import Score, is_for_other_seats, is_plain, share
from tableodds.model.table import NOBODY, End, Path

N = TypeVar("N", bound=Any)
Ways = Mapping[tuple[int, Score, int], int]  # from a target, a score and a denominator to a weight


class Midway:
    """A choice that comes after other calls in the same step, or a point inside a part.

    There is only one way to come to it, so it equals only itself, and no index holds it.
    """

    __slots__ = ("inside", "path", "state")

    def __init__(self, state: Hashable, path: Path, inside: tuple[Any, Any] | None = None) -> None:
        self.state, self.path, self.inside = state, path, inside  # a part's model, and its own key


def place_of(key: Any) -> tuple[Any, Path]:
    """Return the state of a point, and how far its step has come."""
    return (key.state, key.path) if type(key) is Midway else (key, ())


class Odds(NamedTuple):
    """The weights and scores of an action's links. Most actions share theirs with many others."""

    weights: tuple[int, ...]
    scores: tuple[Score, ...]
    total: int


class Graph:
    """Flat arrays, so that a million states need no million lists. The start is point 0."""

    def __init__(self) -> None:
        self.keys: list[Any] = []
        self.index: dict[Any, int] = {}
        self.ends: dict[int, End] = {}
        self.seats: list[int] = []
        self.first_action = array("i", [0])
        self.first_link = array("i", [0])
        self.kinds = array("i")  # for each action, its place in ``odds``
        self.odds: list[Odds] = []
        self.targets = array("i")
        self.unknowns: set[Any] = set()  # the chances that are formulas
        self.plays: dict[int, tuple[Any, int]] = {}  # in an outline, each part's model and its seat
        self.copies: dict[int, int] = {}  # once those are written out, where each begins
        # If it was made from another graph: that one's points here, and who chose at each.
        self.numbers: dict[int, int] = {}
        self.choosers: list[int] = []
        self._kind_of: dict[object, int] = {}

    def blank(self) -> Graph:
        """Return a graph with the same points and odds, whose actions are still to be added."""
        graph = copy(self)
        graph.seats, graph.kinds, graph.targets = [], array("i"), array("i")
        graph.first_action, graph.first_link = array("i", [0]), array("i", [0])
        return graph

    def for_seat(self, seat: int) -> Graph:
        """Return the same graph with just one seat's scores, as plain numbers."""
        if seat == 0 and all(map(is_plain, self.every_score())):
            return self
        graph = copy(self)
        graph.odds = [o._replace(scores=tuple(share(s, seat) for s in o.scores)) for o in self.odds]
        return graph

    def every_score(self) -> set[Score]:
        return {score for odds in self.odds for score in odds.scores}

    def has_points(self) -> bool:
        return any(share(s, 0) or is_for_other_seats(s) for s in self.every_score())

    def number(self, key: Any) -> int:
        """Return a key's point, which is added if it is new."""
        point = self.index.setdefault(key, len(self.keys))
        if point == len(self.keys):
            self.keys.append(key)
        return point

    def kind(self, weights: tuple[int, ...], scores: tuple[Score, ...] = ()) -> int:
        key = (weights, scores) if scores else weights
        kind = self._kind_of.get(key)
        if kind is None:
            kind = self._kind_of[key] = len(self.odds)
            total = sum(weights) if type(weights[0]) is int else 1
            self.odds.append(Odds(weights, scores or (0,) * len(weights), total))
        return kind

    def add_action(self, ways: Ways) -> None:
        """Add an action to the point being listed, with links that are alike made one."""
        scale = math.lcm(*{total for _, _, total in ways})
        merged: dict[tuple[int, Score], int] = {}
        for (target, score, total), weight in ways.items():
            merged[target, score] = merged.get((target, score), 0) + weight * (scale // total)
        targets, scores = zip(*merged, strict=True)
        try:
            common = math.gcd(*merged.values())
            weights = tuple([weight // common for weight in merged.values()])
        except TypeError:  # some are formulas
            whole: Any = sum(merged.values())
            weights = tuple(weight / whole for weight in merged.values())
        self.add_links(targets, self.kind(weights, scores))

    def add_links(self, targets: Iterable[int], kind: int) -> None:
        self.targets.extend(targets)
        self.first_link.append(len(self.targets))
        self.kinds.append(kind)

    def close_point(self, seat: int) -> None:
        self.seats.append(seat)
        self.first_action.append(len(self.kinds))

    def close_end(self, end: End) -> None:
        point = len(self.seats)
        self.ends[point] = end
        self.add_action({(point, 0, 1): 1})
        self.close_point(NOBODY)

    def actions(self, point: int) -> range:
        return range(self.first_action[point], self.first_action[point + 1])

    def reached(self, action: int) -> array[int]:
        return self.targets[self.first_link[action] : self.first_link[action + 1]]

    def following(self, point: int) -> array[int]:
        """Return the targets of all a point's actions."""
        first, last = self.first_action[point], self.first_action[point + 1]
        return self.targets[self.first_link[first] : self.first_link[last]]

    def links(self, action: int) -> Iterator[tuple[int, int, Score]]:
        """Yield each target with its weight and its score."""
        weights, scores, _ = self.odds[self.kinds[action]]
        return zip(self.reached(action), weights, scores, strict=True)

    def total(self, action: int) -> int:
        return self.odds[self.kinds[action]].total

    def score_signs(self) -> set[bool]:
        """Return which of positive (``True``) and negative (``False``) scores there are."""
        return {score > 0 for odds in self.odds for score in odds.scores if score}


class Aim(NamedTuple):
    """What is counted, and who wants it high. Every other seat pulls the other way."""

    goal: str
    seat: int = 0
    scorer: int = 0  # whose score it is, for the goals that count one

    @property
    def whose(self) -> int:
        return self.scorer if self.counts_scores else self.seat

    @property
    def counts_scores(self) -> bool:
        return self.goal in ("most", "least")

    def sign(self, seat: int) -> int:
        """Return 1 if a seat wants the value high, and -1 if it wants it low."""
        if not self.counts_scores:
            return 1 if seat == self.seat else -1
        return 1 if (seat == self.scorer) == (self.goal == "most") else -1

    def prize(self, end: End) -> int:
        """To the solvers, play that never ends is worth 0. So a result counts from a draw."""
        has_won = self.seat in end.winners
        if self.goal == "result":
            return has_won - (len(end.winners) > has_won)
        return int(self.goal == "win" and has_won)

    def shown(self, value: N) -> N:
        """Return a solver's value as users know it."""
        shown: N = (value + 1) / 2 if self.goal == "result" else value
        return shown
