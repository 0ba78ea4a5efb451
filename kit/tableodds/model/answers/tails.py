"""The chances of a score that has no end: each total as far as a limit, and the rest as a tail."""

from __future__ import annotations

import operator
from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from functools import partialmethod
from numbers import Real
from typing import Any, NoReturn

from tableodds.display.numbers import Symbolic, label_text, number_text, short_text
from tableodds.display.sheet import Sheet, number_sheet
from tableodds.display.shown import noted
from tableodds.errors import NoAnswerError
from tableodds.model.scores import Score
from tableodds.probability.chances import Chance, read_chance
from tableodds.probability.distribution import Distribution, check_function, weights_of


@dataclass(frozen=True, eq=False)
class Beyond:
    """All the totals past a limit. A comparison is answered if it is the same for them all."""

    limit: Score
    sign: int

    def __repr__(self) -> str:
        return f"{'over' if self.sign > 0 else 'under'} {label_text(self.limit)}"

    def holds(self, number: Any) -> bool:
        is_a_number = isinstance(number, Real)
        return is_a_number and bool((number - self.limit) * self.sign > 0)

    def _unsure(self, *_: object) -> NoReturn:
        raise NoAnswerError(
            f"That needs the totals {self}, which are kept together as a tail. To list more of "
            "them, use match.scores_of(seat, as_far_as=...)."
        )

    def _compared(self, compare: Callable[[Any, Any], bool], other: Any) -> bool:
        if not isinstance(other, Real) or self.holds(other):
            self._unsure()
        return compare(self.limit + self.sign, other)

    def __eq__(self, other: object) -> bool:
        if self.holds(other):
            self._unsure()
        return isinstance(other, Beyond) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash((Beyond, self.limit))

    __lt__, __le__ = partialmethod(_compared, operator.lt), partialmethod(_compared, operator.le)
    __gt__, __ge__ = partialmethod(_compared, operator.gt), partialmethod(_compared, operator.ge)
    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = __mod__ = __floordiv__ = _unsure
    __truediv__ = __rtruediv__ = __pow__ = __rpow__ = __neg__ = __abs__ = __round__ = _unsure
    __int__ = __float__ = _unsure


class _Probe(Beyond):
    """What a user's function is given. In a set, it would otherwise seem to be absent."""

    def __hash__(self) -> int:
        self._unsure()


class Tailed(Distribution[Any]):
    """Its last outcome is the ``tail``. Its mean is exact, as is any total that is looked up."""

    def __init__(
        self, chances: Distribution[Any], mean: Any, further: Callable[[Any], Distribution[Any]]
    ) -> None:
        self._fill(weights_of(chances), None)
        self._beyond = next(each for each in chances if isinstance(each, Beyond))
        self._mean, self._further = mean, further
        size = short_text(self.tail)
        self._note = f"Mean: {number_text(mean)}. The score has no {self._end} end."
        if not isinstance(self.tail, Symbolic):
            self._note += f" It is {self._beyond} with chance {size}."

    @property
    def _end(self) -> str:
        return "upper" if self._beyond.sign > 0 else "lower"

    @property
    def tail(self) -> Fraction:
        """The chance of all the totals that are not listed."""
        return self[self._beyond]

    @property
    def mean(self) -> Fraction:
        return self._mean  # type: ignore[no-any-return]

    def __getitem__(self, outcome: Any) -> Fraction:
        if self._beyond.holds(outcome):
            return self._further(outcome)[outcome]
        return super().__getitem__(outcome)

    def __contains__(self, outcome: object) -> bool:
        return bool(self[outcome])

    @property
    def variance(self) -> Fraction:
        raise NoAnswerError(
            "A variance needs the whole tail. Estimate it from match.simulate().scores."
        )

    def _probing(self, function: Callable[..., Any]) -> Callable[..., Any]:
        check_function(function, "lambda total: total >= 3")
        probe = _Probe(self._beyond.limit, self._beyond.sign)
        return lambda total, *more: function(probe if total is self._beyond else total, *more)

    def chance(self, event: Callable[[Any], object]) -> Fraction:
        return super().chance(self._probing(event))

    def map(self, function: Callable[[Any], Any]) -> Distribution[Any]:
        return noted(super().map(self._probing(function)), "")

    def then(self, step: Callable[[Any], object]) -> Distribution[Any]:
        return super().then(self._probing(step))

    def combine(self, other: object, function: Callable[[Any, Any], Any]) -> Distribution[Any]:
        return super().combine(other, self._probing(function))

    def given(self, event: Callable[[Any], object]) -> Distribution[Any]:
        kept = noted(super().given(self._probing(event)), "")
        if self._beyond not in kept:
            return kept
        dropped = sum(total * self[total] for total in self._listed() if total not in kept)
        mean = (self._mean - dropped) / self.chance(event)
        return Tailed(kept, mean, lambda total: self._further(total).given(event))

    def at(self, /, **values: Any) -> Distribution[Any]:
        found = super().at(**values)
        if self._beyond not in found:
            return found
        return Tailed(found, self._mean.at(**values), lambda n: self._further(n).at(**values))

    def _listed(self) -> list[Any]:
        return [each for each in self if each is not self._beyond]

    def quantile(self, chance: Chance) -> Any:
        wanted = read_chance(chance).value
        below = Fraction(0) if self._beyond.sign > 0 else self.tail
        for total in self._listed() if below < wanted or not below else ():
            if (below := below + self[total]) >= wanted:
                return total
        return self._beyond._unsure()

    def _running(self, title: str, compare: Callable[..., bool]) -> Sheet[Any, Fraction]:
        totals, chances = self._listed()[:: -1 if compare is operator.ge else 1], {}
        so_far = self.tail if compare(self._beyond, self._beyond.limit) else Fraction(0)
        for total in totals:
            chances[total] = so_far = so_far + self[total]
        return number_sheet(title, [title, "Chance"], dict(sorted(chances.items())), self._note)

    def at_least(self) -> Sheet[Any, Fraction]:
        return self._running("At least", operator.ge)

    def at_most(self) -> Sheet[Any, Fraction]:
        return self._running("At most", operator.le)
