"""List a step's branches by running it again and again, each time along another recorded path."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from typing import Any

from tableodds.model import table as calls
from tableodds.model.listing.checks import unhashable
from tableodds.model.listing.graph import Graph, Midway
from tableodds.model.listing.replaying import Replaying
from tableodds.model.spreads import Spread
from tableodds.model.table import EVERYONE, NOBODY, End, Halt, Path, Score, Seats, Step
from tableodds.probability.listed_code import MisuseError

MIDWAY_COST = 5  # in branches, since it is kept and run again


class SecretMet(BaseException):
    """The game needs a listing that keeps who saw what."""


class Lister(Replaying):
    """The table of a step with no secrets.

    When the path has run out, a call for chance is noted in ``_opened`` and gives its first result.
    A choice is noted if it is the point's own, and otherwise halts the run, to become a point.
    """

    def __init__(self, step: Step, players: int) -> None:
        super().__init__(players)
        self._step, self.graph, self._note_seat = step, Graph(), self.habits.seats.add
        self._opened: list[Spread] = []
        self._options, self._seat, self._halted = 0, NOBODY, False
        self._spent: dict[Any, int] = {}  # branches so far, of the steps with choices midway
        self._sure, self.slow_runs = self.graph.kind((1,)), 0

    def _here(self) -> Hashable:
        return len(self.graph.seats)

    def _chance(self, kind: str, spread: Spread, seen_by: Seats) -> Any:
        if seen_by is not None and calls.viewers(seen_by, self._players, kind) != EVERYONE:
            raise SecretMet
        self._opened.append(spread)
        self._is_eventful = True
        if len(self._opened) > calls.MOST_CALLS:
            raise calls.too_many_calls()
        return spread[0][0]

    def _choice(self, kind: str, options: Sequence[Any], seat: int | None, seen_by: Seats) -> int:
        if self._options or self._opened:
            self._halted = self._is_eventful = True
            raise Halt
        if seat is None:
            self._seat = 0
        elif type(seat) is int and 0 <= seat < self._players:
            self._seat = seat
        else:
            self._seat = seat = calls.chooser(seat, self._players)
        self._note_seat(seat)
        if seen_by is not None and calls.viewers(seen_by, self._players, kind, self._seat) >= 0:
            raise SecretMet
        self._options = len(options)
        return 0

    def _tell(self, kind: str, value: Any, to: Seats) -> None:
        self.habits.shows_in_vain |= calls.viewers(to, self._players, kind) != EVERYONE

    def list_point(self, key: Any) -> None:
        """Add the actions of the next point to the graph."""
        graph = self.graph
        state, path = key, Path()
        if type(key) is End:
            return graph.close_end(key)
        if type(key) is Midway:
            state, path = key.state, key.path
        self._options, self._seat = 0, NOBODY
        result = self._run(state, path)
        self._add_action(state, (*path, 0) if self._options else path, result)
        for place in range(1, self._options):
            lead = (*path, place)
            self._add_action(state, lead, self._run(state, lead))
        graph.seats.append(self._seat)
        graph.first_action.append(len(graph.kinds))
        return None

    def _run(self, state: Any, path: Sequence[Any]) -> Any:
        self._replay = iter(path)
        try:
            return self._step(state, self)
        except Halt:
            return Halt

    def _add_action(self, state: Any, lead: Path, result: Any) -> None:
        """Add the action that ``lead`` takes, given the result of its first run."""
        graph, opened = self.graph, self._opened
        targets = graph.targets
        if not self._is_eventful:
            targets.append(self._point(result))
            graph.kinds.append(self._sure)
        elif not opened:
            target, score = self._landing(state, lead, result)
            targets.append(target)
            graph.kinds.append(graph.kind((1,), (score,)))
        elif len(opened) > 1:
            return self._add_tree(state, lead, result)
        elif not self._add_fan(state, lead, result):
            del targets[graph.first_link[-1] :], opened[:]
            self._score, self._ended, self._halted = 0, False, False
            return self._add_tree(state, lead, self._run(state, lead))
        graph.first_link.append(len(targets))
        return None

    def _add_fan(self, state: Any, lead: Path, result: Any) -> bool:
        """Add an action with one call for chance. Say ``False`` on meeting a second."""
        graph, step, opened, options = self.graph, self._step, self._opened, self._options
        values, weights = opened.pop()
        path, known, add = [*lead, values[0]], graph.index.get, graph.targets.append
        first = len(graph.targets)
        target, score = self._landing(state, path, result)
        add(target)
        scores = [score] + [0] * (len(values) - 1) if score else []
        self._options = -1  # no later choice is the point's own
        for path[-1] in values[1:]:
            self._replay = iter(path)
            try:
                result = step(state, self)
            except Halt:
                result = Halt
            if not self._is_eventful:
                try:
                    add(known(result) or graph.number(result))
                except TypeError:
                    raise unhashable(result) from None
            elif opened:
                self._options = options
                return False
            else:
                target, score = self._landing(state, path, result)
                add(target)
                if score:
                    scores = scores or [0] * len(values)
                    scores[len(graph.targets) - first - 1] = score
        self._options = options
        graph.kinds.append(graph.kind(weights, tuple(scores)))
        return True

    def _add_tree(self, state: Any, lead: Path, result: Any) -> None:
        """Add an action with any number of calls for chance, turning them like an odometer."""
        ways: dict[tuple[int, Score, int], int] = {}
        path, opened, options = list(lead), self._opened, self._options
        wheels: list[Iterator[tuple[Any, int]]] = []
        above: list[tuple[int, int]] = []  # the weight before each wheel, and the total after it
        weight = total = 1
        self._options = -1
        for runs in range(calls.MOST_BRANCHES):
            for values, weights in opened:
                wheels.append(zip(values[1:], weights[1:], strict=True))
                total *= sum(weights)
                above.append((weight, total))
                weight *= weights[0]
                path.append(values[0])
            opened.clear()
            if len(path) > calls.MOST_CALLS:
                raise calls.too_many_calls()
            way = (*self._landing(state, path, result), total)
            ways[way] = ways.get(way, 0) + weight
            while wheels and (turned := next(wheels[-1], None)) is None:
                del wheels[-1], above[-1], path[-1]
            if not wheels or turned is None:
                self._options, self.slow_runs = options, self.slow_runs + runs
                return self.graph.add_action(ways)
            path[-1], (weight, total) = turned[0], above[-1]
            weight *= turned[1]
            result = self._run(state, path)
        raise calls.too_many_branches()

    def _landing(self, state: Any, path: Sequence[Any], result: Any) -> tuple[int, Score]:
        """Return where a run led and what it scored, and make ready for the next run."""
        score = self._score
        self._score, self._is_eventful = 0, False
        if self._halted:
            self._ended = self._halted = False
            if result is not Halt:
                raise MisuseError("It caught the table's signal to stop. Write except Exception.")
            target, score = self._midway(state, tuple(path)), 0
        else:
            if self._ended:
                self._ended = False
                if type(result) is not End:
                    raise calls.end_not_returned()
            target = self._point(result)
        if self._drew:
            self._drew = False
            self.habits.after_drawing.add(target)
        return target, score

    def _midway(self, state: Any, path: Path) -> int:
        if len(path) > calls.MOST_CALLS:
            raise calls.too_many_calls()
        self._spent[state] = spent = self._spent.get(state, 0) + MIDWAY_COST
        if spent > calls.MOST_BRANCHES:
            raise calls.too_many_branches()
        return self.graph.number(Midway(state, path))

    def _point(self, result: Any) -> int:
        try:
            return self.graph.index.get(result) or self.graph.number(result)
        except TypeError:
            raise unhashable(result) from None
