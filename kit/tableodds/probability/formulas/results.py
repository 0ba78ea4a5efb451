"""Tie a question's formulas to the chances that they rest on, and to a way to ask it again."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from tableodds.errors import InputError, NoAnswerError
from tableodds.probability.distribution import Distribution, from_weights
from tableodds.probability.formulas import ratios
from tableodds.probability.formulas.formula import (
    Formula,
    Values,
    checked_values,
    place_words,
    value_at,
)

Again = Callable[[Values], Any]


class Infinite(float):
    """A mean that is infinite while every chance is above 0. Where one is 0, it may not be."""

    unknowns: tuple[str, ...]
    _rest: Formula  # which asks the question again just there

    def at(self, /, **values: Any) -> Any:
        checked = checked_values(values, self.unknowns)
        if all(value_at(chance, checked) for chance in self._rest._chances):
            self._rest._at(checked)  # which refuses a negative chance
            return float(self)
        return self._rest._at(checked)


class Basis(NamedTuple):
    """The unknowns of a chain or a game, and its chances that depend on them."""

    names: tuple[str, ...]
    chances: frozenset[Formula]

    @classmethod
    def of(cls, weights: Iterable[Any]) -> "Basis":
        formulas = {id(each): each for each in weights if isinstance(each, Formula)}.values()
        names = {name for each in formulas for name in each.unknowns}
        return cls(tuple(sorted(names)), frozenset().union(*{each._chances for each in formulas}))

    def ratio(self, number: Formula | Fraction | int) -> ratios.Ratio:
        if isinstance(number, Formula):
            return ratios.among(number._ratio, self.names)
        return ratios.constant(number, self.names)

    def one(self) -> Formula:
        return Formula(self.ratio(1))

    def check(self, values: Values) -> None:
        """Refuse values that make a chance negative."""
        Formula(self.ratio(0), self.chances)._at(values)

    def answer(self, number: Any, again: Again) -> Any:
        if isinstance(number, float):
            infinite = Infinite(number)
            infinite.unknowns, infinite._rest = (
                self.names,
                Formula(self.ratio(0), self.chances, again),
            )
            return infinite
        return Formula(self.ratio(number), self.chances, again)

    def distribution(
        self, chances: Mapping[Any, Any], again: Again, states: Any = None
    ) -> Distribution[Any]:
        outcomes = frozenset(outcome for outcome, chance in chances.items() if chance)
        kept = _Kept(again, outcomes)
        weights = {o: self.answer(c, partial(kept.chance, o)) for o, c in chances.items() if c}
        return from_weights(weights, states)


class _Kept:
    """A distribution is worked out again once, for all its outcomes."""

    def __init__(self, again: Again, outcomes: frozenset[Hashable]) -> None:
        self._again, self._outcomes = again, outcomes
        self._last: tuple[Values, Mapping[Any, Any]] = {}, {}

    def chance(self, outcome: Hashable, values: Values) -> Any:
        if self._last[0] != values:
            self._last = dict(values), dict(self._again(values))
        if not self._outcomes.issuperset(chances := self._last[1]):
            raise NoAnswerError(
                f"At {place_words(values)} there are new outcomes, as when "
                "play cannot end. Call .at() on the chain or the match, and ask that."
            )
        return chances.get(outcome, Fraction(0))


def shares(
    weights: Mapping[Any, Any], subject: Callable[[], str], normalise: bool
) -> dict[Any, Any]:
    """Return chances of which some are formulas. They must always add up to 1."""
    total = sum(weights.values())
    if total != 1 and not (normalise and total):
        raise InputError(
            f"{subject()} add up to {total}, not 1. With an unknown p, the rest is 1 - p."
        )
    one = total * 0 + 1  # which makes every chance a formula, in all the unknowns
    return {key: w * one if total == 1 else w / total for key, w in weights.items() if w}
