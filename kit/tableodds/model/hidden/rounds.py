"""Forms that lead round to one another, in fractions.

With one side's secret plans fixed, what is left is a game with no secrets, in which the rival picks
a whole reply for each form. Its exact value is a proven bound. Where the two sides' bounds meet,
that is the value. They need not, since it may be irrational, and then Newton's method narrows them.
"""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple, TypeVar

from flint import fmpq

from tableodds.errors import NoAnswerError
from tableodds.markov.solvers.exact import to_fraction
from tableodds.model.hidden.duels import Duel, Plan, best_plan, even_plan, reach, size_of
from tableodds.model.hidden.equilibria import exactly
from tableodds.model.hidden.forms import Form
from tableodds.model.listing.graph import Aim, Graph
from tableodds.model.scores import Score
from tableodds.model.solving import routes
from tableodds.model.table import NOBODY, End
from tableodds.probability.chances import simplest_between

T = TypeVar("T")
OUT = -1
HUGE = fmpq(2**300)  # stands for an infinite mean
NARROW = {True: 1e-24, False: 1e-13}  # for an exact solution, and for one in floats
MOST_ROUNDS, MOST_STALLS = 120, 5
Pair = tuple[Plan, Plan]


class Link(NamedTuple):
    share: fmpq
    gain: fmpq  # for side 0: its score, and the value of where it leads if that is outside
    target: int


class Stage(NamedTuple):
    form: Form
    links: Sequence[Link]  # for its outcomes
    is_secret: bool

    def duel(self, payoffs: Sequence[Any]) -> Duel:
        form = self.form
        return Duel(*form.sides, form.rows, form.columns, [payoffs[n] for n in form.results])

    def valued(self, values: Sequence[fmpq]) -> Duel:
        return self.duel([s * (g if t == OUT else g + values[t]) for s, g, t in self.links])

    def ways(self, plans: Pair, end: int) -> dict[tuple[int, Score, int], int]:
        form, played = self.form, [fmpq()] * len(self.links)
        mine, theirs = map(reach, form.sides, plans)
        for row, column, result in zip(form.rows, form.columns, form.results, strict=True):
            if mine[row] and theirs[column]:
                played[result] += mine[row] * theirs[column]
        ways: dict[tuple[int, Score, int], int] = {}
        for (share, gain, target), weight in zip(self.links, played, strict=True):
            if chance := share * weight:
                way = end if target == OUT else target, to_fraction(gain), int(chance.q)
                ways[way] = ways.get(way, 0) + int(chance.p)
        return ways

    def open_choice(self) -> tuple[int, list[Pair]]:
        """Return the side that chooses, in a form with no secret, and a pair for each option."""
        side = 1 if self.form.sides[1] else 0
        options = range(1, size_of(self.form.sides[side]))
        plans = [[1, *(int(n == taken) for n in options)] for taken in options]
        return (side, [_pair(side, p, [1]) for p in plans]) if plans else (NOBODY, [([1], [1])])


def _pair(side: int, own: T, other: T) -> tuple[T, T]:
    return (other, own) if side else (own, other)


class Played(NamedTuple):
    values: list[fmpq]
    plans: list[Pair]
    error: float = 0.0


class Loop:
    def __init__(self, stages: Sequence[Stage], exact: bool) -> None:
        self._stages, self._exact = stages, exact
        self._secret = [n for n, stage in enumerate(stages) if stage.is_secret]
        self._has_plans = [any(stages[n].form.sides[s] for n in self._secret) for s in (0, 1)]

    def solve(self) -> Played:
        """The error is what floating point, or the gap between the bounds, leaves in doubt."""
        if all(self._has_plans):
            low, high = self._narrowed()
        else:
            side = self._has_plans.index(False)
            low = high = self._held(side, {n: [1] for n in self._secret})
        gap = _gap(low, high)
        if HUGE in map(abs, (*low.values, *high.values)):
            raise NoAnswerError(
                "play can go on for ever with the score changing, so its mean may be infinite or "
                "not defined"
            )
        if float(gap) > routes.MOST_ERROR:
            raise NoAnswerError(
                "play can go on for ever, and best play is out of reach: what the two seats were "
                f"proven to be sure of still differs by {float(gap):.1e}"
            )
        plans = [(mine, theirs) for (mine, _), (_, theirs) in zip(low[1], high[1], strict=True)]
        if not gap:
            return Played(low.values, plans, low.error)
        values = [_near((a + b) / 2, gap / 2) for a, b in zip(low[0], high[0], strict=True)]
        return Played(values, plans, math.nextafter(float(gap), math.inf))

    def _play(self, side: int, options: Mapping[int, list[Pair]]) -> Played:
        """Solve the game in which a side picks from some pairs of plans in each secret form."""
        graph, end, menus = Graph(), len(self._stages), []
        for number, stage in enumerate(self._stages):
            seat, pairs = (side, options[number]) if stage.is_secret else stage.open_choice()
            graph.number(number)
            for pair in pairs:
                graph.add_action(stage.ways(pair, end))
            graph.close_point(seat)
            menus.append(pairs)
        graph.number(End(()))
        graph.close_end(End(()))
        answers = routes.solve(graph, Aim("most"), self._exact or any(self._has_plans), False)
        values = [_exact(answers.value(n)) for n in range(end)]
        plans = [menus[n][answers.action(n) - graph.first_action[n]] for n in range(end)]
        return Played(values, plans, answers.error)

    def _held(self, side: int, plans: Mapping[int, Plan]) -> Played:
        """Return what a side's secret plans are sure of. Replies are added while any is better."""
        rival, sign, stages = 1 - side, -1 if side else 1, self._stages
        options = {
            n: [_pair(side, plans[n], even_plan(stages[n].form.sides[rival]))] for n in plans
        }
        hopeless = Played([-sign * HUGE] * len(stages), [])
        while True:
            try:
                played = self._play(rival, options)
            except NoAnswerError:
                return hopeless
            if not self._has_plans[rival]:
                return played
            # A reply that only keeps the value may yet do better, by staying for ever.
            replies = [*self._staying(side, played, is_quiet=True).items()]
            for n, plan in plans.items():
                duel = stages[n].valued(played.values).seen_from(rival)
                worths = duel.worths(plan)
                is_first = len(options[n]) == 1
                if worths[0] > -sign * played.values[n] or is_first:
                    replies.append((n, best_plan(duel.mine, worths)))
            pairs = ((n, _pair(side, plans[n], reply)) for n, reply in replies if n in plans)
            if not (new := [(n, pair) for n, pair in pairs if pair not in options[n]]):
                return hopeless if self._can_milk(side, played) else played
            for n, pair in new:
                options[n].insert(0, pair)

    def _reply(self, n: int, side: int, played: Played, gains: Sequence[float]) -> tuple[Any, Plan]:
        """Return the rival's best by gains of its own, as if each option in play were sure."""
        duel = self._stages[n].duel([-each for each in gains] if side == 0 else gains)
        duel = duel.seen_from(1 - side)
        worths = duel.worths([int(bool(each)) for each in played.plans[n][side]])
        return worths[0], best_plan(duel.mine, worths)

    def _staying(self, side: int, played: Played, is_quiet: bool) -> dict[int, Plan]:
        """Return where and how the rival can surely keep play here, if need be with no score."""
        inside: dict[int, Plan] = {n: [] for n in range(len(self._stages))}
        while True:
            before = len(inside)
            for n in list(inside):
                links = self._stages[n].links
                leaves = [-float(t not in inside or (is_quiet and g != 0)) for _, g, t in links]
                worth, inside[n] = self._reply(n, side, played, leaves)
                if worth:
                    del inside[n]
            if len(inside) == before:
                return inside

    def _can_milk(self, side: int, played: Played) -> bool:
        """Say whether the rival can stay for ever and score, which the replies do not settle."""
        inside, sign = self._staying(side, played, is_quiet=False), 1 if side else -1
        for n in inside:
            links = self._stages[n].links
            gains = [float(sign * g > 0) if t in inside else -math.inf for _, g, t in links]
            if self._reply(n, side, played, gains)[0] > 0:
                return True
        return False

    def _plans_at(self, values: Sequence[fmpq]) -> dict[int, Pair]:
        return {n: exactly(self._stages[n].valued(values)).plans for n in self._secret}

    def _improved(self, side: int, held: Played, tried: Played, rivals: Played) -> Played:
        """Return the first that is better: Newton's step, or else one of two slower ones.

        A plan that changes only where it gains makes no loop. One that goes by the rival's bound
        finds a loop that is worth having.
        """
        sign, slack = -1 if side else 1, min(abs(_gap(*_pair(side, held, rivals))), fmpq(1)) / 10**6

        def is_better(other: Played) -> bool:
            return bool(sign * (sum(other.values) - sum(held.values)) > 0)

        if is_better(tried) or not held.plans:
            return tried
        pairs = self._plans_at([_near(each, slack) for each in rivals.values])
        if is_better(tried := self._held(side, {n: pair[side] for n, pair in pairs.items()})):
            return tried
        plans = {n: held.plans[n][side] for n in self._secret}
        for n, pair in self._plans_at([_near(each, slack) for each in held.values]).items():
            duel = self._stages[n].valued(held.values).seen_from(side)
            if duel.guarantee(pair[side]) > sign * held.values[n]:
                plans[n] = pair[side]
        return tried if is_better(tried := self._held(side, plans)) else held

    def _narrowed(self) -> tuple[Played, Played]:
        stages, guess, narrow = self._stages, [fmpq()] * len(self._stages), 0
        held = [
            self._held(side, {n: even_plan(stages[n].form.sides[side]) for n in self._secret})
            for side in (0, 1)
        ]
        gap, stalls = _gap(*held), 0
        for _ in range(MOST_ROUNDS):
            if not gap or narrow > self._exact or stalls > MOST_STALLS:
                break
            pairs = self._plans_at(guess)
            for side in 0, 1:
                tried = self._held(side, {n: pair[side] for n, pair in pairs.items()})
                held[side] = self._improved(side, held[side], tried, held[1 - side])
            before, gap = gap, _gap(*held)
            narrow, stalls = narrow + (float(gap) < NARROW[self._exact]), stalls + (gap == before)
            if gap == before:  # every option may tie at a false value, so try one in between
                share = fmpq(1, 2) if stalls == 1 else fmpq(stalls % 2 * 98 + 1, 100)
                bounds = zip(held[0].values, held[1].values, strict=True)
                guess = [_near(a + share * (b - a), (b - a) / 1000) for a, b in bounds]
            elif gap:
                guess = self._next_guess(pairs, guess, *held)
        return held[0], held[1]

    def _next_guess(
        self, pairs: Mapping[int, Pair], guess: list[fmpq], low: Played, high: Played
    ) -> list[fmpq]:
        """The simplest fraction nearby keeps the numbers short, and hits a simple value exactly."""
        try:
            values = self._play(0, {n: [pair] for n, pair in pairs.items()}).values
        except NoAnswerError:
            values = guess
        slack = _exact(max(min(float(_gap(low, high)), 0.01) ** 1.5, 1e-60))
        bounded = (min(max(v, a), b) for v, a, b in zip(values, low[0], high[0], strict=True))
        return [_near(each, slack) if abs(each) < HUGE else fmpq() for each in bounded]


def _gap(low: Played, high: Played) -> fmpq:
    return max(top - bottom for bottom, top in zip(low.values, high.values, strict=True))


def _exact(value: Fraction | float) -> fmpq:
    if value in (math.inf, -math.inf):
        return HUGE if value > 0 else -HUGE
    return fmpq(*value.as_integer_ratio())


def _near(value: fmpq, slack: fmpq) -> fmpq:
    if not slack:
        return value
    return _exact(simplest_between(to_fraction(value - slack), to_fraction(value + slack)))
