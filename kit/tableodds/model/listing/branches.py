"""List a step's branches by running it again and again, each time along another recorded path."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NoReturn

from tableodds.model import table as calls
from tableodds.model.listing.checks import unhashable
from tableodds.model.listing.graph import Graph, Midway
from tableodds.model.listing.parts import Part
from tableodds.model.listing.replaying import Replaying
from tableodds.model.scores import Score
from tableodds.model.spreads import Spread
from tableodds.model.table import EVERYONE, NOBODY, RULED_OUT, End, Halt, Path, Seats, Step
from tableodds.probability.listed_code import MisuseError

MIDWAY_COST = 5  # in branches, since it is kept and run again


class SecretMet(BaseException):
    """The game needs a listing that keeps who saw what."""


class Lister(Replaying):
    """The table of a step with no secrets.

    When the path has run out, a call for chance is noted in ``_opened`` and gives its first result.
    A choice is noted if it is the point's own, and otherwise becomes a point. The run goes on with
    that one's first option, and if no other call comes, what it gave is kept for when it is listed.
    """

    def __init__(self, step: Step, players: int) -> None:
        super().__init__(players)
        self._step, self.graph, self._note_seat = step, Graph(), self.habits.seats.add
        self._opened: list[Spread] = []
        self._picks: Sequence[Any] = ()  # the places of the point's options, or a part's results
        self._seat, self._halted, self._is_past_its_own = NOBODY, False, False
        self._later: tuple[int, int] | None = None  # a choice that is not its own
        self._first_runs: dict[Midway, tuple[Any, ...]] = {}
        self._key: Any = None
        self._midways: dict[Path, int] = {}  # of the point being listed, which may be listed again
        self._spent: dict[Any, int] = {}  # branches so far, of the steps with several choices
        self._sure_kinds: dict[Score, int] = {}
        self.slow_runs = 0

    def _here(self) -> Hashable:
        return len(self.graph.seats)

    def _chance(self, kind: str, spread: Spread, seen_by: Seats) -> Any:
        if seen_by is not None and calls.viewers(seen_by, self._players, kind) != EVERYONE:
            raise SecretMet
        if self._later:
            self._halt()
        if type(spread[1][0]) is not int:
            self.graph.unknowns.update(spread[1])
        self._opened.append(spread)
        self._is_eventful = True
        if len(self._opened) > calls.MOST_CALLS:
            raise calls.too_many_calls()
        return spread[0][0]

    def _halt(self) -> NoReturn:
        self._halted = self._is_eventful = True
        raise Halt

    def _choice(self, kind: str, options: Sequence[Any], seat: int | None, seen_by: Seats) -> int:
        if self._later:
            self._halt()
        if type(seat) is not int or not 0 <= seat < self._players:
            seat = None if seat is None else calls.chooser(seat, self._players)
        self._note_seat(seat)
        if seen_by is not None and calls.viewers(seen_by, self._players, kind, seat or 0) >= 0:
            raise SecretMet
        if self._is_past_its_own or self._opened:
            self._later, self._is_eventful = (seat or 0, len(options)), True
        else:
            self._seat, self._picks, self._is_past_its_own = seat or 0, range(len(options)), True
        return 0

    def _play(self, model: Any, part: Part, seat: int | None) -> Any:
        if self._is_past_its_own or self._opened:
            self._halt()
        if part.source.habits.has_scores:
            self.habits.has_scores = True
        self._note_seat(seat)
        self.graph.unknowns |= part.graph.unknowns
        self.graph.plays[len(self.graph.seats)] = model, seat or 0
        self._picks, self._is_past_its_own = part.results, True
        return part.results[0]

    def _tell(self, kind: str, value: Any, to: Seats) -> None:
        self.habits.shows_in_vain |= calls.viewers(to, self._players, kind) != EVERYONE

    def list_point(self, key: Any) -> None:
        """Add the actions of the next point to the graph."""
        graph, step = self.graph, self._step
        if key is not self._key:
            self._key, self._midways = key, {}
        if type(key) is Midway:
            state, lead, kept = key.state, [*key.path], self._first_runs.pop(key, None)
        elif type(key) is End:
            return graph.close_end(key)
        else:
            state, lead, kept = key, [], None
        if kept:
            (seat, count), result, self._score, self._ended, self._drew = kept
            picks: Sequence[Any] = range(count)
            self._is_eventful = self._ended or self._drew
        else:
            self._picks, self._seat, self._is_past_its_own = (), NOBODY, False
            result = self._run(state, lead)
            seat, picks = self._seat, self._picks
        self._is_past_its_own, is_first = True, True
        if not picks:
            self._add_action(state, lead, result)
        lead.append(None)
        targets, keys, sure = graph.targets, graph.keys, self._sure_kinds
        number = graph.index.setdefault
        for lead[-1] in picks:
            if is_first:
                is_first = False
            else:
                self._replay = iter(lead)
                try:
                    result = step(state, self)
                except Halt:
                    result = Halt
            if self._is_eventful:
                self._add_action(state, lead, result)
                continue
            score, self._score = self._score, 0
            try:
                targets.append(target := number(result, len(keys)))
            except TypeError:
                raise unhashable(result) from None
            if target == len(keys):
                keys.append(result)
            graph.kinds.append(sure[score] if score in sure else self._sure_kind(score))
            graph.first_link.append(len(targets))
        graph.seats.append(seat)
        graph.first_action.append(len(graph.kinds))
        return None

    def _sure_kind(self, score: Score) -> int:
        if score not in self._sure_kinds:
            self._sure_kinds[score] = self.graph.kind((1,), (score,) if score else ())
        return self._sure_kinds[score]

    def _run(self, state: Any, path: Sequence[Any]) -> Any:
        self._replay = iter(path)
        try:
            return self._step(state, self)
        except Halt:
            return Halt

    def _add_action(self, state: Any, lead: list[Any], result: Any) -> None:
        """Add the action that ``lead`` takes, given the result of its first run."""
        graph, opened = self.graph, self._opened
        targets = graph.targets
        if not opened:
            target, score = self._landing(state, lead, result)
            targets.append(target)
            graph.kinds.append(self._sure_kind(score))
        elif len(opened) > 1:
            return self._add_tree(state, lead, result)
        elif not self._add_fan(state, lead, result):
            del targets[graph.first_link[-1] :], opened[:]
            self._score, self._later = 0, None
            self._ended = self._halted = self._is_ruled_out = False
            return self._add_tree(state, lead, self._run(state, lead))
        graph.first_link.append(len(targets))
        return None

    def _add_fan(self, state: Any, lead: list[Any], result: Any) -> bool:
        """Add an action with one call for chance. Say ``False`` on meeting a second."""
        graph, step, opened = self.graph, self._step, self._opened
        values, weights = opened.pop()
        path, known, add = [*lead, values[0]], graph.index.get, graph.targets.append
        first = len(graph.targets)
        target, score = self._landing(state, path, result)
        add(target)
        scores = [score] + [0] * (len(values) - 1) if score else []
        for path[-1] in values[1:]:
            self._replay = iter(path)
            try:
                result = step(state, self)
            except Halt:
                result = Halt
            if not (self._is_eventful or self._score):
                try:
                    add(known(result) or graph.number(result))
                except TypeError:
                    raise unhashable(result) from None
            elif opened:
                return False
            else:
                target, score = self._landing(state, path, result)
                add(target)
                if score:
                    scores = scores or [0] * len(values)
                    scores[len(graph.targets) - first - 1] = score
        graph.kinds.append(graph.kind(weights, tuple(scores)))
        return True

    def _add_tree(self, state: Any, lead: list[Any], result: Any) -> None:
        """Add an action with any number of calls for chance, turning them like an odometer."""
        ways: dict[tuple[int, Score, int], int] = {}
        path, opened = list(lead), self._opened
        wheels: list[Iterator[tuple[Any, int]]] = []
        above: list[tuple[int, int]] = []  # the weight before each wheel, and the total after it
        weight = total = 1
        for runs in range(calls.MOST_BRANCHES):
            for values, weights in opened:
                wheels.append(zip(values[1:], weights[1:], strict=True))
                total *= sum(weights) if type(weights[0]) is int else 1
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
                self.slow_runs += runs
                return self.graph.add_action(ways)
            path[-1], (weight, total) = turned[0], above[-1]
            weight *= turned[1]
            result = self._run(state, path)
        raise calls.too_many_branches()

    def _landing(self, state: Any, path: Sequence[Any], result: Any) -> tuple[int, Score]:
        """Return where a run led and what it scored, and make ready for the next run."""
        score, later, has_halted = self._score, self._later, self._halted
        self._score, self._is_eventful = 0, False
        if (has_halted or self._is_ruled_out) and result is not Halt:
            raise MisuseError("It caught the table's signal to stop. Write except Exception.")
        if later or has_halted:
            run = result is not Halt and (later, result, score, self._ended, self._drew)
            self._ended = self._halted = self._is_ruled_out = False
            target, score, self._later = self._midway(state, tuple(path), run), 0, None
        elif self._is_ruled_out:
            self._ended = self._is_ruled_out = False
            target, score = self._point(RULED_OUT), 0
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

    def _midway(self, state: Any, path: Path, first_run: Any) -> int:
        keys = self.graph.keys
        if (point := self._midways.setdefault(path, len(keys))) < len(keys):
            return point
        if len(path) > 2:
            if len(path) > calls.MOST_CALLS:
                raise calls.too_many_calls()
            self._spent[state] = spent = self._spent.get(state, 0) + MIDWAY_COST
            if spent > calls.MOST_BRANCHES:
                raise calls.too_many_branches()
        keys.append(key := Midway(state, path))
        if first_run:
            self._first_runs[key] = first_run
        return point

    def _point(self, result: Any) -> int:
        try:
            return self.graph.index.get(result) or self.graph.number(result)
        except TypeError:
            raise unhashable(result) from None
