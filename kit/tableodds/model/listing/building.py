"""Find every state that the start leads to, and catch the mistakes that a step can make."""

from __future__ import annotations

import gc
from typing import Any

from tableodds.model.listing import checks
from tableodds.model.listing.branches import Lister
from tableodds.model.listing.checks import CHECKED_EVERY, FIRST_CHECKED, LONGEST_NUMBER, MOST_STATES
from tableodds.model.listing.graph import Graph, place_of
from tableodds.model.listing.slips import Habits
from tableodds.model.listing.stray_chance import random_state
from tableodds.model.listing.watching import (
    Progress,
    blaming,
    collecting_later,
    deadline,
    traced_deadline,
)
from tableodds.model.table import End, Step

LINKS_PER_STATE, POINTS_PER_STATE = 20, 4
PARTS_PER_STATE = 100
MOST_REPEATED_RUNS = 2000


def build(
    step: Step, start: Any, players: int, max_states: int, progress: bool, generators: list[Any]
) -> tuple[Graph, Habits]:
    """Raise ``SecretMet`` if the game has one."""
    builder = _Builder(Lister(step, players), max_states, generators)
    builder.graph.number(start)
    with (
        Progress("Listing", progress) as bar,
        deadline(builder.lister.current_run),
        collecting_later(),
    ):
        while (done := len(builder.graph.seats)) < len(builder.graph.keys):
            builder.list_some(1 if done < FIRST_CHECKED else max(CHECKED_EVERY, done // 256))
            bar.reach(len(builder.graph.index))
            gc.collect(0)  # for whatever the step itself leaves
    builder.lister.habits.following = builder.graph.following
    return builder.graph, builder.lister.habits


class _Builder:
    """Lists points in batches. The first of each is checked closely."""

    def __init__(self, lister: Lister, max_states: int, generators: list[Any]) -> None:
        self.lister, self.graph, self._max_states = lister, lister.graph, max_states
        self._key: Any = None
        self._generators, self._odds_checked = generators, 0
        self._parts, self._counted, self._can_change = 0, 0, False

    def list_some(self, count: int) -> None:
        graph, list_point = self.graph, self.lister.list_point
        first, before = len(graph.seats), random_state(self._generators)
        keys, index, targets = graph.keys, graph.index, graph.targets
        most_states, most_links = self._max_states, self._room(LINKS_PER_STATE)
        with blaming(lambda: place_of(self._key)[0]):
            self._key = keys[first]
            with traced_deadline(self.lister.current_run):
                size = self._list_closely(self._key)
            for point in range(first + 1, first + count):
                if point == len(keys) or len(index) > most_states or len(targets) > most_links:
                    break
                self._key = key = keys[point]
                if self._can_change:
                    self._list_unchanged(key)
                else:
                    list_point(key)
            if random_state(self._generators) != before:
                self._find_random(first)
        self._parts += size * (len(index) - self._counted)
        self._counted = len(index)
        self._check_limits()

    def _room(self, each: int) -> int:
        return max(self._max_states, MOST_STATES) * each

    def _check_limits(self) -> None:
        graph = self.graph
        if len(graph.index) > self._max_states:
            over = f"{self._max_states:,} states"
        elif len(graph.keys) > self._room(POINTS_PER_STATE):
            over = f"{self._room(POINTS_PER_STATE):,} states and choices in the middle of a step"
        elif len(graph.targets) > self._room(LINKS_PER_STATE):
            over = f"{self._room(LINKS_PER_STATE):,} links"
        elif self._parts > self._room(PARTS_PER_STATE):
            over = f"{self._room(PARTS_PER_STATE):,} parts in its states"
        elif self._has_a_long_number():
            over = f"{LONGEST_NUMBER * 3 // 10:,} digits in one score or chance"
        else:
            return
        counted = (
            f"{len(graph.index):,} states, {len(graph.keys) - len(graph.index):,} choices in the "
            f"middle of a step and {len(graph.targets):,} links"
        )
        raise checks.too_large(over, [*graph.index], counted)

    def _has_a_long_number(self) -> bool:
        new, self._odds_checked = self.graph.odds[self._odds_checked :], len(self.graph.odds)
        scores = (each for odds in new for each in odds.scores if each)
        numbers = [n for each in scores for n in (each if isinstance(each, tuple) else [each])]
        numbers += [odds.total for odds in new]
        return any((n.numerator * n.denominator).bit_length() > LONGEST_NUMBER for n in numbers)

    def _list_unchanged(self, key: Any) -> int:
        """List a point, see that its state is left as it was, and return the state's size."""
        state = place_of(key)[0]
        before = checks.contents(state)
        self._can_change |= before.can_change
        self.lister.list_point(key)
        checks.check_unchanged(state, before)
        return len(before.flat)

    def _list_closely(self, key: Any) -> int:
        runs, point, before = (
            self.lister.slow_runs,
            len(self.graph.seats),
            random_state(self._generators),
        )
        size = self._list_unchanged(key)
        if type(key) is End or (point and self.lister.slow_runs - runs > MOST_REPEATED_RUNS):
            return size
        once = self._take_back(point)
        self.lister.list_point(key)
        if self._listing(point) != once and random_state(self._generators) == before:
            raise checks.unsteady()
        return size

    def _listing(self, point: int) -> object:
        graph = self.graph
        return graph.seats[point], graph.kinds[graph.first_action[point] :], graph.following(point)

    def _take_back(self, point: int) -> object:
        graph, listing = self.graph, self._listing(point)
        action = graph.first_action[point]
        del graph.targets[graph.first_link[action] :], graph.first_link[action + 1 :]
        del graph.kinds[action:], graph.first_action[point + 1 :], graph.seats[point:]
        return listing

    def _find_random(self, first: int) -> None:
        """Name the state whose step used ``random``. If none does, another thread did."""
        last = len(self.graph.seats)
        self._take_back(first)
        for point in range(first, last):
            self._key = self.graph.keys[point]
            for _ in range(3):
                before = random_state(self._generators)
                self.lister.list_point(self._key)
                if random_state(self._generators) == before:
                    break
                self._take_back(point)
            else:
                raise checks.uses_random()
