"""Choose a solver for a graph, and give its answers in one form."""

from __future__ import annotations

import math
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tableodds.display.numbers import either
from tableodds.errors import NoAnswerError, TooLargeError, brief, unknown_name
from tableodds.model.listing.graph import Aim, Graph, place_of
from tableodds.model.listing.watching import collecting_later

if TYPE_CHECKING:
    from tableodds.model.solving.block import Value
    from tableodds.model.solving.exact import Candidates, ExactSolver
    from tableodds.model.solving.floating import Bounds

Number = Fraction | float
GOALS = ("win", "result", "most", "least")
MOST_ERROR = 1e-9
FLOATS_FROM = 1500  # links; a smaller game is solved sooner than NumPy is imported


class NotFoundError(NoAnswerError):
    """A search for strategies has failed. They may exist all the same."""


def checked_goal(goal: str) -> str:
    if not isinstance(goal, str) or goal not in GOALS:
        raise unknown_name(goal, "a goal", GOALS)
    return goal


def gap(best: Number, got: Number) -> Number:
    """Return how far a value falls short of the best. Two equal infinities are no way apart."""
    if best == got and isinstance(best, float):
        return 0.0
    return math.inf if math.inf in (abs(best), abs(got)) else max(best - got, got - best)


class Answers(ABC):
    """The value and a best action of each point."""

    def __init__(self, graph: Graph, aim: Aim) -> None:
        self.graph, self.aim = graph, aim

    @abstractmethod
    def value(self, point: int) -> Number: ...

    @abstractmethod
    def action(self, point: int) -> int: ...

    @abstractmethod
    def ties(self, point: int) -> Sequence[int]:
        """Return the actions that cannot be told from the best."""

    def inside(self, point: int, inner: int) -> tuple[Answers, int]:
        """Return where to ask about a point of the part that is played at a point."""
        return self, self.graph.copies[point] + inner

    def of_seat(self, seat: int) -> Answers:
        """Return the values by which a seat chooses. Two opponents go by the same ones."""
        return self

    @property
    def gain(self) -> Number:
        """The most that any seat could gain by leaving these moves."""
        return self.error

    def is_a_gift(self, point: int, action: int) -> bool:
        """Say whether an action that keeps the value gives something else away."""
        return False

    @property
    @abstractmethod
    def error(self) -> float:
        """The most by which any value is off."""

    def worth(self, action: int) -> Number:
        """Return the value of taking an action, with best play after it."""
        total, links = self.graph.total(action), list(self.graph.links(action))
        values = [self.value(target) for target, _, _ in links]
        if infinite := {value for value in values if value in (math.inf, -math.inf)}:
            if len(infinite) > 1:
                raise NoAnswerError("The score may rise for ever, and may fall for ever.")
            return infinite.pop()
        counts = self.aim.counts_scores
        parts = zip(links, [Fraction(value) for value in values], strict=True)
        worth = Fraction(sum(w * (value + score * counts) for (_, w, score), value in parts), total)
        return float(worth) if isinstance(values[0], float) else worth


class ExactAnswers(Answers):
    """Each point is solved when it is first asked for."""

    _advice = "Pass exact=False for an answer in floating point."

    def __init__(self, graph: Graph, aim: Aim, candidates: Candidates, progress: bool) -> None:
        from tableodds.model.solving.exact import ExactSolver

        super().__init__(graph, aim)
        self._low, self._high = (ExactSolver(graph, aim, candidates, doubt) for doubt in (-1, 1))
        self._candidates, self._progress = candidates, progress

    @property
    def error(self) -> float:
        return 0.0

    def _solve(self, solver: ExactSolver, points: Iterable[int]) -> None:
        from tableodds.markov.solvers.elimination import TooLargeToSolveError

        try:
            solver.solve(points, self._progress)
        except TooLargeToSolveError as error:
            raise TooLargeToSolveError(error.reason, self._advice) from None

    def _solved(self, point: int) -> tuple[ExactSolver, ExactSolver]:
        from tableodds.model.solving.exact import rank

        low, high = self._low, self._high
        if point not in low.values:
            self._solve(low, [point])
        if not (low.has_both_signs and low.met_infinity):
            return low, low
        if point not in high.values:
            self._solve(high, [point])
        if rank(low.values[point]) != rank(high.values[point]):
            raise self._undefined(point)
        return low, high

    def _undefined(self, point: int) -> NoAnswerError:
        low, high, found = self._low, self._high, [point]
        swinging, seen = low.swinging | high.swinging, {point}
        why = "play may go on for ever with the score rising, and also with the score falling"
        for each in found:  # the list grows as we go
            if each in swinging:
                state = brief(place_of(self.graph.keys[each])[0])
                why = f"play can go on for ever around {state}, with the score going up and down"
                break
            new = set(self.graph.following(each)) - seen
            seen |= new
            found += sorted(t for t in new if low.values.get(t) is not high.values.get(t))
        return NoAnswerError(
            f"The mean score from {brief(place_of(self.graph.keys[point])[0])} is not defined: "
            f"{why}. Make the game end, for example by counting the rounds in the state."
        )

    def value(self, point: int) -> Number:
        return self.aim.shown(_plain(self._solved(point)[0].values[point]))

    def ties(self, point: int) -> Sequence[int]:
        solver, actions = self._solved(point)[0], self._candidates(point)
        if len(actions) == 1:
            return actions
        return [each for each in actions if solver.worth(each) == solver.values[point]]

    def action(self, point: int) -> int:
        # Each side takes the strategy that holds even if every doubt goes against it.
        low, high = self._solved(point)
        return (low if self.aim.sign(self.graph.seats[point]) > 0 else high).chosen[point]


def _plain(value: Value) -> Number:
    return value if isinstance(value, float) else Fraction(int(value.p), int(value.q))


class RoundedAnswers(ExactAnswers):
    """Exact answers as floats, for games that are small or that floating point cannot settle."""

    _advice = (
        f"Floating point could not be proven to within {MOST_ERROR:g} either. Use smaller scores, "
        "or a game that ends sooner."
    )

    def value(self, point: int) -> Number:
        try:
            return float(super().value(point))
        except OverflowError:
            raise TooLargeError("The value is too large for a float. Pass exact=True.") from None

    @cached_property
    def error(self) -> float:
        self._solve(self._low, range(len(self.graph.keys)))
        finite = (_plain(v) for v in self._low.values.values() if not isinstance(v, float))
        exact = [Fraction(self.aim.shown(value)) for value in finite]
        most = max((abs(v - Fraction(float(v))) for v in exact if abs(v) < 2**1023), default=0)
        return math.nextafter(float(most), math.inf) if most else 0.0


class FloatAnswers(Answers):
    def __init__(self, graph: Graph, aim: Aim, bounds: Bounds) -> None:
        super().__init__(graph, aim)
        self._bounds = bounds

    def value(self, point: int) -> Number:
        value = self.aim.shown(float(self._bounds.values[point]))
        return value + 0.0 if self.aim.counts_scores else min(max(0.0, value), 1.0)

    def action(self, point: int) -> int:
        return int(self._bounds.chosen[point])

    def ties(self, point: int) -> Sequence[int]:
        return self._bounds.candidates(point)

    @cached_property
    def error(self) -> float:
        error = float(self._bounds.errors().max())
        return error / 2 + math.ulp(1) if self.aim.goal == "result" else error


def check_no_unknowns(unknowns: Collection[Any]) -> None:
    if unknowns:
        names = either(sorted({name for each in unknowns for name in each.unknowns}), "and")
        raise NoAnswerError(
            f"Best play can change with the unknown {names}, so it has no one formula. Fix the "
            "strategies, as in model.match('random').chance(0), or make the model with numbers. "
            "sweep tries many."
        )


def solve(
    graph: Graph, aim: Aim, exact: bool, progress: bool, rough: Answers | None = None
) -> Answers:
    """Floats go first even for an exact answer: their bounds rule out most of the actions."""
    check_no_unknowns(graph.unknowns)
    graph = graph.for_seat(aim.scorer)
    if isinstance(rough, FloatAnswers) and not rough.graph.plays:
        return ExactAnswers(graph, aim, rough.ties, progress)
    bounds, has_choices = None, len(graph.kinds) > len(graph.keys)
    if len(graph.targets) >= FLOATS_FROM and (has_choices or not exact):
        bounds = _bounds(graph, aim, exact, progress)
    if bounds and not exact and (answers := FloatAnswers(graph, aim, bounds)).error <= MOST_ERROR:
        return answers
    candidates = bounds.candidates if bounds else graph.actions
    return (ExactAnswers if exact else RoundedAnswers)(graph, aim, candidates, progress)


def _bounds(graph: Graph, aim: Aim, is_filter: bool, progress: bool) -> Bounds | None:
    with collecting_later():
        from tableodds.model.solving.floating import Bounds, UnprovenError

        try:
            return Bounds(graph, aim, is_filter, progress)
        except (UnprovenError, TooLargeError):
            return None
