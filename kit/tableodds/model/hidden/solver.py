"""Solve a game's forms from its ends back to its start."""

from __future__ import annotations

from contextlib import suppress
from fractions import Fraction
from functools import cached_property
from typing import Any

from flint import fmpq

from tableodds.errors import NoAnswerError, TooLargeError, brief
from tableodds.markov.solvers.exact import to_fraction
from tableodds.markov.transitions.structure import blocks_from
from tableodds.model.hidden import equilibria
from tableodds.model.hidden.duels import Duel, Plan, even_plan, reach, size_of
from tableodds.model.hidden.forms import Form, Seats, forms_of
from tableodds.model.hidden.rounds import OUT, Link, Loop, Stage
from tableodds.model.listing.graph import Aim
from tableodds.model.listing.tree import Node, Tree
from tableodds.model.listing.watching import Progress, collecting_later
from tableodds.model.solving.evidence import weigh_the_evidence
from tableodds.model.solving.routes import MOST_ERROR, Number, check_no_unknowns

ROUNDING = 2.0**-52
WEIGHTS = {True: (2**8, 2**32, 2**128), False: (2**6, 2**12)}  # of a first aim, against a second
MOST_POLISHED = 5000  # sequences; beyond that a second solve is too long a wait
Pair = tuple[Plan, Plan]


class _UnprovenError(Exception):
    """Floating point cannot settle this game, so fractions must."""


class SecretAnswers:
    """Values are kept as side 0 wants them high, and as fractions if ``is_exact``."""

    def __init__(self, tree: Tree, aim: Aim, seats: Seats, exact: bool, progress: bool) -> None:
        check_no_unknowns(tree.unknowns)
        weigh_the_evidence(tree)
        self.tree, self.aim, self.seats, self._progress = tree, aim, seats, progress
        self._sign, self._gives_fractions, self.is_exact = aim.sign(seats[0]), exact, exact
        self._values: dict[Node, Any] = {}
        self._errors: dict[Node, float] = {}
        self._plans: dict[Node, Pair] = {}
        self._polished: dict[tuple[Node, int], Plan] = {}
        self._looping: set[Node] = set()
        self.may_be_irrational = False
        with collecting_later():
            self.forms = forms_of(tree, seats, aim.scorer)
            try:
                self._solve()
            except (_UnprovenError, OverflowError):
                self.is_exact, self._errors = True, {}
                self._solve()

    def value(self, root: Node) -> Number:
        return self.shown(self.plain(self._values[root]), root)

    def shown(self, value: Number, root: Node) -> Number:
        """Return side 0's value as users know it. It is a fraction only if the form's is exact."""
        number = self.aim.shown(self._sign * value)
        return number if self._gives_fractions and root not in self._errors else float(number) + 0.0

    def plain(self, number: Any) -> Number:
        return to_fraction(fmpq(number)) if self.is_exact else float(number)

    @cached_property
    def error(self) -> float:
        """It covers the rounding of a value to a float."""
        if self._gives_fractions and not self._errors:
            return 0.0
        largest = max(abs(float(value)) for value in self._values.values())
        return max(self._errors.values(), default=0.0) + ROUNDING * max(largest, 1)

    def duel(self, root: Node, values: dict[Node, Any] | None = None) -> Duel:
        form, worth = self.forms[root], self._values if values is None else values
        sign = self._sign * self.aim.counts_scores
        if self.is_exact:
            payoffs = [
                fmpq(*share) * (worth[node] + _exact(sign * score))
                for share, score, node in form.outcomes
            ]
        else:
            payoffs = [
                top / bottom * (worth[node] + sign * score)
                for (top, bottom), score, node in form.outcomes
            ]
        return Duel(*form.sides, form.rows, form.columns, [payoffs[n] for n in form.results])

    @cached_property
    def _blocks(self) -> list[list[Node]]:
        """Each comes after all that it leads to."""
        roots = list(self.forms)
        numbers = {root: number for number, root in enumerate(roots)}
        rows = [{numbers[each[2]]: 1 for each in self.forms[root].outcomes} for root in roots]
        blocks = blocks_from(rows, range(len(rows)))
        loops = (block for block in blocks if len(block) > 1 or block[0] in rows[block[0]])
        self._looping = {roots[number] for block in loops for number in block}
        return [[roots[number] for number in block] for block in blocks]

    def _solve(self) -> None:
        with Progress("Solving", self._progress) as bar:
            for done, block in enumerate(self._blocks):
                if (root := block[0]).kind == "end":
                    self._values[root] = self._sign * self.aim.prize(root.values[0])
                elif root in self._looping:
                    self._solve_loop(block)
                else:
                    self._solve_form(root)
                bar.reach(done, len(self._blocks))
        if not self.is_exact and self.error > MOST_ERROR:
            del self.error
            raise _UnprovenError

    def _error_beyond(self, form: Form) -> float:
        """A value is off by no more than those that it is made of."""
        return max([self._errors.get(node, 0.0) for _, _, node in form.outcomes])

    def _solve_form(self, root: Node) -> None:
        form, duel = self.forms[root], self.duel(root)
        error = self._error_beyond(form) if self._errors else 0.0
        if self.is_exact:
            self._plans[root], self._values[root], _ = equilibria.exactly(duel)
        else:
            if not (found := equilibria.in_floats(duel)):
                raise _UnprovenError
            self._plans[root], low, high = found
            self._values[root] = (low + high) / 2
            # A reply's terms have weights that add up to 1. None is rounded more often than this.
            steps = len(form.rows) + 2 * sum(map(size_of, form.sides)) + 8
            largest = max([abs(self._values[n]) + abs(score) for _, score, n in form.outcomes])
            error += abs(high - low) + steps * ROUNDING * largest
            if not error <= MOST_ERROR:
                raise _UnprovenError
        if error:
            self._errors[root] = error

    def _solve_loop(self, block: list[Node]) -> None:
        numbers, sign = (
            {root: n for n, root in enumerate(block)},
            self._sign * self.aim.counts_scores,
        )
        stages = []
        for root in block:
            links = [
                Link(fmpq(*share), _exact(sign * score), numbers[node])
                if node in numbers
                else Link(fmpq(*share), _exact(sign * score) + _exact(self._values[node]), OUT)
                for share, score, node in self.forms[root].outcomes
            ]
            stages.append(Stage(self.forms[root], links, root.opens_a_secret))
        beyond = max(self._error_beyond(self.forms[root]) for root in block)
        try:
            values, plans, error = Loop(stages, self._gives_fractions and not beyond).solve()
        except NoAnswerError as why:
            state = next((root for root in block if root.kind == "state"), self.tree.start)
            raise NoAnswerError(
                f"Around {brief(state.values[0])}, {why}. Make the game end, for example by "
                "counting the rounds in the state."
            ) from None
        self.may_be_irrational |= error > 0 and self._gives_fractions
        for root, value, pair in zip(block, values, plans, strict=True):
            self._values[root], self._plans[root], off = value, pair, beyond + error
            if not self.is_exact:
                self._values[root], off = float(value), off + ROUNDING * abs(float(value))
                self._plans[root] = [*map(float, pair[0])], [*map(float, pair[1])]
            if off:
                self._errors[root] = off

    def plan(self, root: Node, side: int) -> Plan:
        """Return one that keeps the value, and among those gives least away."""
        has_draws = any(len(end.winners) != 1 for end in self.tree.ends)
        if self.aim.goal == "win" and self.tree.players == 2 and has_draws:
            return self._plans_without_gifts[side][root]
        if (root, side) not in self._polished:
            plan, sides = self._plans[root][side], self.forms[root].sides
            if (
                all(sides)
                and root not in self._looping
                and sum(map(size_of, sides)) < MOST_POLISHED
            ):
                first = self.duel(root).seen_from(side)
                plan = self._best_of_equals(plan, first, self._against_random(first))
            self._polished[root, side] = plan
        return self._polished[root, side]

    def _against_random(self, duel: Duel) -> Duel:
        """Best play never blunders, so only a rival that does tells a plan to punish a blunder."""
        reached = reach(duel.theirs, even_plan(duel.theirs))
        reached = reached if self.is_exact else [*map(float, reached)]
        payoffs = [each * reached[n] for each, n in zip(duel.payoffs, duel.columns, strict=True)]
        return Duel(duel.mine, [], duel.rows, [0] * len(payoffs), payoffs)

    def _best_of_equals(self, plan: Plan, first: Duel, second: Duel) -> Plan:
        """Return a plan that is sure of as much in the first duel, and of most in the second."""
        enough = first.guarantee(plan) - (0 if self.is_exact else self.error / 1000)
        with suppress(TooLargeError):
            for weight in WEIGHTS[self.is_exact] if first.mine else ():
                both = _both(first, second, weight)
                found = equilibria.exactly(both) if self.is_exact else equilibria.in_floats(both)
                if found and first.guarantee(found.plans[0]) >= enough:
                    return found.plans[0]
        return plan

    @cached_property
    def _plans_without_gifts(self) -> list[dict[Node, Plan]]:
        """Of the plans that keep the chance of winning, take one with the best result."""
        plans = [{root: pair[side] for root, pair in self._plans.items()} for side in (0, 1)]
        result = Aim("result", self.seats[0])
        for side, own in enumerate(plans):
            results: dict[Node, Any] = {}
            for root in (root for block in self._blocks for root in block):
                if root.kind == "end" or root in self._looping:
                    results[root] = result.prize(root.values[0]) if root.kind == "end" else 0
                    continue
                first, second = (self.duel(root, each).seen_from(side) for each in (None, results))
                own[root] = self._best_of_equals(own[root], first, second)
                results[root] = second.guarantee(own[root]) * (-1 if side else 1)
        return plans


def _both(first: Duel, second: Duel, weight: int) -> Duel:
    """Return the duel in which one plan meets two rivals, and the first counts for far more."""
    shift = size_of(first.theirs) - 1
    twin = [(parent and parent + shift, a + shift, b + shift) for parent, a, b in second.theirs]
    return Duel(
        first.mine,
        [*first.theirs, *twin],
        [*first.rows, *second.rows],
        [*first.columns, *(column and column + shift for column in second.columns)],
        [*(weight * each for each in first.payoffs), *second.payoffs],
    )


def _exact(number: Any) -> Any:
    return (
        fmpq(*number.as_integer_ratio()) if isinstance(number, Fraction | float) else fmpq(number)
    )
