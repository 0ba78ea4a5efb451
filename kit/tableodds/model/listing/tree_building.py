"""List a game with secrets. Each state's step is run once along each of its paths."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from tableodds.errors import InputError, NoAnswerError, brief
from tableodds.markov.transitions.structure import blocks_from
from tableodds.model import table as calls
from tableodds.model.listing import checks
from tableodds.model.listing.checks import CHECKED_EVERY, FIRST_CHECKED, MOST_STATES
from tableodds.model.listing.replaying import Replaying
from tableodds.model.listing.slips import Habits
from tableodds.model.listing.stray_chance import random_state
from tableodds.model.listing.tree import Node, Tree
from tableodds.model.listing.watching import (
    Progress,
    blaming,
    collecting_later,
    deadline,
    traced_deadline,
)
from tableodds.model.marks import as_it_is_now, check_as_shown, marks_of
from tableodds.model.scores import Score
from tableodds.model.spreads import Spread
from tableodds.model.table import EVERYONE, NOBODY, RULED_OUT, End, Halt, Seats, Step

REVEALED, OPENED = 1, 2  # what a step has done to secrets. One is only OPENED since a reveal.
CALLS_PER_STATE, RUNS_REPEATED = 2, 20


class _TreeLister(Replaying):
    def __init__(
        self, step: Step, start: Any, players: int, max_states: int, generators: list[Any]
    ) -> None:
        super().__init__(players)
        self._step, self._max_states = step, max_states
        self.tree = Tree(Node("state", (start,)), players, max(max_states, MOST_STATES))
        self.tree.states[start] = self._state = self.tree.start
        self.waiting = [self.tree.start]
        self.links: dict[Node, set[tuple[Node, int]]] = {}  # to the next states, with each effect
        self._scores: dict[tuple[Score, Node], Node] = {}
        self._path: list[Any] = []
        self._above: list[tuple[Node, int]] = []  # the calls of this run, with the effect so far
        self._tail: list[Node] = []
        self._effect = self._calls = 0
        self._can_change, self._generators, self._random = (
            False,
            generators,
            random_state(generators),
        )
        self._ends_met: dict[object, Node] = {}

    def _here(self) -> Node:
        return self._state

    def _add(self, node: Node, taken: Any) -> None:
        if len(self._path) >= calls.MOST_CALLS:
            raise calls.too_many_calls()
        self._tail.append(node)
        self._tail = node.next
        self._path.append(taken)
        self._above.append((node, self._effect))
        self._calls += 1

    def _viewers(self, kind: str, seen_by: Seats, seat: int = NOBODY) -> int:
        viewers = EVERYONE if seen_by is None else calls.viewers(seen_by, self._players, kind, seat)
        self.tree.calls.add((kind, viewers))
        if viewers != EVERYONE and kind not in ("together", "show"):
            self._effect |= OPENED
        return viewers

    def _chance(self, kind: str, spread: Spread, seen_by: Seats) -> Any:
        values, weights = spread
        if type(weights[0]) is not int:
            self.tree.unknowns.update(weights)
        self._add(
            Node(kind, values, marks_of(values), weights, NOBODY, self._viewers(kind, seen_by)),
            values[0],
        )
        return values[0]

    def _choice(self, kind: str, options: Sequence[Any], seat: int | None, seen_by: Seats) -> int:
        if type(seat) is not int or not 0 <= seat < self._players:
            named, seat = seat, calls.chooser(seat, self._players)
            self.habits.seats.add(None if named is None else seat)
        elif kind == "choose" or seat:
            self.habits.seats.add(seat)
        marks, values = marks_of(options), as_it_is_now(tuple(options))
        self._add(Node(kind, values, marks, (), seat, self._viewers(kind, seen_by, seat)), 0)
        return 0

    def _tell(self, kind: str, value: Any, to: Seats) -> None:
        for _ in self._replay:
            return
        marks, values = marks_of((value,)), (as_it_is_now(value),)
        if kind == "show":
            self._shown.append((values, marks))
        if kind == "reveal":
            self._effect = REVEALED
        viewers = self._viewers(kind, to) if kind == "show" else EVERYONE
        self._add(Node(kind, values, marks, (), NOBODY, viewers), 0)

    def say(self, text: str, art: str = "") -> None:
        self.tree.has_sayings = True

    def _landing(self, result: Any) -> Node:
        if type(result) is End:
            self._ended = False
            key = result.winners if result.result is None else result  # which is quicker to hash
            if key not in self._ends_met:
                self.tree.ends[result] = self._ends_met[key] = Node("end", (result,))
            return self._ends_met[key]
        if self._ended:
            raise calls.end_not_returned()
        try:
            node = self.tree.states.get(result)
        except TypeError:
            raise checks.unhashable(result) from None
        if node is None:
            node = self.tree.states[result] = Node("state", (result,))
            self.waiting.append(node)
        self.links[self._state].add((node, self._effect))
        if self._drew:
            self.habits.after_drawing.add(node)
        return node

    def _list(self, node: Node) -> list[tuple[Any, ...]]:
        """Turn the calls like an odometer. Return the first runs, with what came of them."""
        step, state, path, above, first = self._step, node.values[0], self._path, self._above, []
        self._effect, self.links[node], node.next = 0, set(), []
        self._tail = node.next
        for runs in range(calls.MOST_BRANCHES):
            self._replay, self._score, self._drew = iter(path), 0, False
            try:
                result = step(state, self)
            except Halt:
                result = RULED_OUT
            last = self._landing(result)
            if self._shown:
                check_as_shown(self._shown)
            if runs < RUNS_REPEATED:
                first.append((path[:], result, self._score))
            if score := self._score:
                if (score, last) not in self._scores:
                    self._scores[score, last] = Node("score", (score,))
                    self._scores[score, last].next.append(last)
                    self.tree.scores.add(score)
                last = self._scores[score, last]
            self._tail.append(last)
            while above:
                call, self._effect = above[-1]
                if (place := len(call.next)) < len(call.values):
                    path[-1], self._tail = call.values[place] if call.weights else place, call.next
                    break
                del above[-1], path[-1]
            else:
                return first
        raise calls.too_many_branches()

    def _check_steady(self, state: Any, runs: list[tuple[Any, ...]]) -> None:
        for path, result, score in reversed(runs):
            self._replay, self._score, self._tail = iter(path), 0, []
            try:
                again, self._ended = self._step(state, self), False
            except Halt:
                again = RULED_OUT
            if self._path or (again, self._score) != (result, score):
                raise checks.unsteady()

    def list_state(self, node: Node, is_sampled: bool) -> None:
        self._state, state = node, node.values[0]
        before = checks.contents(state) if is_sampled or self._can_change else None
        for _ in range(3):  # once may be another thread's doing
            runs, earlier, self._random = (
                self._list(node),
                self._random,
                random_state(self._generators),
            )
            if self._random == earlier:
                break
        else:
            raise checks.uses_random()
        if before:
            checks.check_unchanged(state, before)
            self._can_change |= before.can_change
        if is_sampled:
            with traced_deadline(self.current_run):
                self._check_steady(state, runs)
        if len(self.waiting) > self._max_states:
            raise self._too_large(f"{self._max_states:,} states")
        if self._calls > (most := CALLS_PER_STATE * self.tree.most_plays):
            raise self._too_large(f"{most:,} calls in its steps")

    def _too_large(self, over: str) -> InputError:
        counted = f"{len(self.waiting):,} states and {self._calls:,} calls"
        return checks.too_large(over, [*self.tree.states], counted)


def build_tree(
    step: Step, start: Any, players: int, max_states: int, progress: bool, generators: list[Any]
) -> tuple[Tree, Habits]:
    lister = _TreeLister(step, start, players, max_states, generators)
    with (
        Progress("Listing", progress) as bar,
        deadline(lister.current_run),
        collecting_later(),
        blaming(lambda: lister._here().values[0]),
    ):
        for done, node in enumerate(lister.waiting):  # the list grows as we go
            lister.list_state(node, done < FIRST_CHECKED or not done % CHECKED_EVERY)
            bar.reach(done)
    lister.tree.known_states, hiding = _sorted_by_secrets(lister.tree.start, lister.links)
    _check_secrets_end(hiding, lister.links)
    lister.habits.following = lambda state: (node for node, _ in lister.links[state])
    return lister.tree, lister.habits


def _sorted_by_secrets(
    start: Node, links: dict[Node, set[tuple[Node, int]]]
) -> tuple[set[Node], list[Node]]:
    """Return the states that are met with no secret open, and those that are met with one."""
    waiting = [(start, False)]
    seen = set(waiting)
    for state, is_open in waiting:  # the list grows as we go
        onward = {
            (node, bool(effect & OPENED) or (is_open and not effect))
            for node, effect in links[state]
        }
        waiting += onward - seen
        seen |= onward
    return {s for s, is_open in waiting if not is_open}, [s for s, is_open in waiting if is_open]


def _check_secrets_end(hiding: list[Node], links: dict[Node, set[tuple[Node, int]]]) -> None:
    numbers = {state: number for number, state in enumerate(hiding)}
    rows = [
        {numbers[n]: 1 for n, effect in links[state] if not effect & REVEALED} for state in hiding
    ]
    for block in blocks_from(rows, range(len(rows))):
        if len(block) > 1 or block[0] in rows[block[0]]:
            raise NoAnswerError(
                f"Play can come back to {brief(hiding[block[0]].values[0])} again and again with a "
                "secret open. What a seat has seen then grows for ever, and best play may need all "
                "of it. Call table.reveal() once a round's secrets no longer matter, or count the "
                "rounds in the state and end the game."
            )
