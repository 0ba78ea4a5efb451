"""A sequence form with numbers in it, and best replies, which are what proves a strategy.

A plan has the chance of each sequence's last choice. The numbers are all floats or all fractions.
"""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from flint import fmpq

from tableodds.model.hidden.forms import Side

Plan = list[Any]


def size_of(side: Side) -> int:
    return side[-1][2] if side else 1


class Duel(NamedTuple):
    """The side whose sequences are the rows wants the payoff high. It includes the chance."""

    mine: Side
    theirs: Side
    rows: Sequence[int]
    columns: Sequence[int]
    payoffs: Sequence[Any]

    def seen_from(self, side: int) -> Duel:
        if side == 0:
            return self
        return Duel(self.theirs, self.mine, self.columns, self.rows, [-p for p in self.payoffs])

    def worths(self, their_plan: Plan) -> list[Any]:
        """Return what each of my sequences gets if I go on at my best. The first is the most."""
        reached, gains = reach(self.theirs, their_plan), [0] * size_of(self.mine)
        for row, column, payoff in zip(self.rows, self.columns, self.payoffs, strict=True):
            if weight := reached[column]:
                gains[row] += weight * payoff
        for parent, first, last in reversed(self.mine):
            gains[parent] += max(gains[first:last])
        return gains

    def guarantee(self, my_plan: Plan) -> Any:
        return -self.seen_from(1).worths(my_plan)[0]


def reach(side: Side, plan: Plan) -> list[Any]:
    """Return the chance that a side plays each whole sequence."""
    reached = list(plan)
    for parent, first, last in side:
        if (before := reached[parent]) != 1:
            reached[first:last] = [before * each for each in plan[first:last]]
    return reached


def best_plan(side: Side, worths: Sequence[Any]) -> Plan:
    plan = [1] + [0] * (size_of(side) - 1)
    for _, first, last in side:
        plan[max(range(first, last), key=worths.__getitem__)] = 1
    return plan


def even_plan(side: Side) -> Plan:
    return [1, *(fmpq(1, last - first) for _, first, last in side for _ in range(first, last))]


def plan_from(side: Side, reached: Sequence[Any], noise: float) -> Plan:
    """Return the plan that plays sequences so often. It is all 0 where it never comes."""
    plan: Plan = [1]
    for parent, first, last in side:
        shares = [each if each > noise and plan[parent] else 0 for each in reached[first:last]]
        total = sum(shares)
        if not total and plan[parent]:  # it is met so seldom that the solver has lost it
            shares[0] = total = 1
        plan += [each and (1 if each == total else each / total) for each in shares]
    return plan


def completed(side: Side, plan: Plan, worths: Sequence[Any]) -> Plan:
    """Give a plan the best reply at the choices that it never meets."""
    for _, first, last in side:
        if not any(plan[first:last]):
            plan[max(range(first, last), key=worths.__getitem__)] = 1
    return plan
