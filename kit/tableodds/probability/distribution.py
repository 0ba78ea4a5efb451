"""An exact distribution over finitely many outcomes, and dice."""

from __future__ import annotations

import math
import operator
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from fractions import Fraction
from itertools import accumulate, islice
from numbers import Real
from typing import Any, TypeVar

from tableodds.display.numbers import Symbolic, label_text, number_text, ratio, short_text
from tableodds.display.sheet import Sheet, number_sheet
from tableodds.display.shown import noted
from tableodds.errors import (
    InputError,
    NoAnswerError,
    brief,
    unknown_name,
    whole_number,
)
from tableodds.probability import ranking
from tableodds.probability.chances import Chance, Reading, read_number, read_weight, whole_weights
from tableodds.probability.charted import Chances
from tableodds.probability.limits import MOST_OUTCOMES, check_outcomes, check_pairs, product_cost
from tableodds.probability.listed_code import refuse_if_listed
from tableodds.probability.outcomes import chances_html, chances_text, in_order
from tableodds.probability.pools import every_pool
from tableodds.probability.seeds import generator, pick_weighted

T = TypeVar("T", bound=Hashable)
U = TypeVar("U", bound=Hashable)

FRACTION_COST = 20  # a pair of fractions takes as long as this many pairs of whole numbers
MOST_SIDES = 1_000_000
MOST_SAMPLES = 10_000_000


class Distribution(Chances[T, Fraction]):
    """A mapping from each outcome that can happen to its exact chance.

    Looking up any other outcome gives 0. Arithmetic treats the two sides as independent.

    >>> flip = Distribution({"hit": "1/3", "miss": "2/3"})
    >>> flip["hit"], flip["fire"]
    (Fraction(1, 3), Fraction(0, 1))
    >>> (die(6) + die(6)).given(lambda total: total >= 10)[12]
    Fraction(1, 6)

    With ``normalise=True`` the values are weights, and are scaled to add up to 1. If a chance has
    an ``unknown`` in it, the answers are formulas.
    """

    _weights: dict[T, int]
    _total: int
    _one: Any = None  # with unknowns, the sum of the weights, which are then the chances themselves

    def __init__(self, chances: Mapping[T, Chance], *, normalise: bool = False) -> None:
        if not isinstance(chances, Mapping) or not len(chances):
            raise InputError(
                f"A Distribution needs a dict such as {{'hit': '1/3', 'miss': '2/3'}}, not "
                f"{brief(chances)}. For equally likely outcomes use Distribution.uniform."
            )
        readings = [(outcome, _chance_of(outcome, chance)) for outcome, chance in chances.items()]
        self._fill(whole_weights(readings, lambda: "The chances", normalise=normalise), None)

    def _fill(self, weights: Mapping[T, int], states: Collection[Hashable] | None) -> None:
        # Whole weights over one total are many times faster to combine than fractions.
        self._weights = {key: weight for key in in_order(weights) if (weight := weights[key])}
        self._total = sum(self._weights.values())
        self._states = states
        total: Any = self._total
        if isinstance(self._total, Symbolic):
            if total != 1:
                self._weights = {key: w * (1 / total) for key, w in self._weights.items()}
            self._one, self._total = ratio(total, total), 1

    def _share(self, weight: Any) -> Fraction:
        if self._one is None:
            return Fraction(weight, self._total)
        return ratio(weight, self._one)

    def at(self, /, **values: Any) -> Distribution[T]:
        """Return the distribution with values for its unknowns, as in ``at(p="1/3")``."""
        if self._one is None:
            raise NoAnswerError("This distribution has no unknowns. Look an outcome up with [ ].")
        self._one.at(**values)
        chances: Mapping[T, Any] = self
        found = Distribution({key: chance.at(**values) for key, chance in chances.items()})
        return noted(from_weights(found._weights, self._states), self._note)

    @staticmethod
    def uniform(outcomes: Iterable[U]) -> Distribution[U]:
        """Return the distribution of one even pick from a list. Repeats count."""
        if not isinstance(outcomes, Iterable):
            raise InputError(f"Give a list of outcomes, not {brief(outcomes)}. For a die, use die.")
        counts = Counter(iter(outcomes))
        if not counts:
            raise InputError("There is nothing to pick from. Give at least one outcome.")
        return from_weights(counts)

    def __getitem__(self, outcome: T) -> Fraction:
        if self._states is not None and outcome not in self._states:
            raise unknown_name(outcome, "a state of this chain", self._states)
        key: Any = outcome
        if type(key) is float and math.isfinite(key) and key not in self._weights:
            key = read_number(key).value  # 0.3 is 3/10, as it is everywhere else
        return self._share(self._weights.get(key, 0))

    def __iter__(self) -> Iterator[T]:
        return iter(self._weights)

    def __len__(self) -> int:
        return len(self._weights)

    def __contains__(self, outcome: object) -> bool:
        return outcome in self._weights

    def __eq__(self, other: object) -> bool:
        if isinstance(other, Real) or (isinstance(other, str | tuple) and other in [*self]):
            refuse_if_listed(
                f"It compares a Distribution with {brief(other)}, as if it were one result."
            )
        return super().__eq__(other)

    def __bool__(self) -> bool:
        refuse_if_listed("It takes a Distribution for true or false, as if it were one result.")
        return True

    def chance(self, event: Callable[[T], object]) -> Fraction:
        """Return the chance of an outcome for which ``event`` is true."""
        check_function(event, "lambda outcome: outcome >= 3")
        return self._share(sum(w for key, w in self._weights.items() if event(key)))

    def given(self, event: Callable[[T], object]) -> Distribution[T]:
        """Return the distribution once ``event`` is known to be true."""
        check_function(event, "lambda outcome: outcome >= 3")
        kept = {key: weight for key, weight in self._weights.items() if event(key)}
        if not kept:
            raise NoAnswerError(
                "That condition can never happen, so there are no chances given it. "
                "Check it against the outcomes in list(distribution)."
            )
        return noted(from_weights(kept, self._states), self._note)

    def map(self, function: Callable[[T], U]) -> Distribution[U]:
        """Return the distribution of ``function(outcome)``."""
        check_function(function, "lambda outcome: outcome % 2")
        return noted(gather((function(key), w) for key, w in self._weights.items()), self._note)

    def then(self, step: Callable[[T], object]) -> Distribution[Any]:
        """Follow each outcome with a second stage, as on a tree diagram.

        >>> die(2).then(lambda first: die(4) if first == 2 else 0)[0]
        Fraction(1, 2)
        """
        check_function(step, "lambda outcome: die(outcome)")
        branches, pairs, different, held = [], 0, set[int](), 0
        for key, weight in self._weights.items():
            branches.append((branch := as_distribution(step(key)), weight))
            held += len(branch) * (id(branch) not in different)
            different.add(id(branch))
            check_outcomes(held)
            check_pairs(pairs := pairs + len(branch))
        scale = 1
        for total in {branch._total for branch, _ in branches}:
            scale = math.lcm(scale, total)
            check_pairs(pairs, _cost(scale * self._total, total))
        scaled = ((branch, weight * (scale // branch._total)) for branch, weight in branches)
        return gather(
            (key, weight * inner)
            for branch, weight in scaled
            for key, inner in branch._weights.items()
        )

    def combine(self, other: object, function: Callable[[T, Any], U]) -> Distribution[U]:
        """Return the distribution of ``function(a, b)`` for independent outcomes.

        >>> die(6).combine(die(6), max)[6]
        Fraction(11, 36)
        """
        check_function(function, "max")
        second = as_distribution(other)._weights.items()
        check_pairs(len(self) * len(second), _cost(self._total, as_distribution(other)._total))
        try:
            pairs = ((function(a, b), v * w) for a, v in self._weights.items() for b, w in second)
            return gather(pairs)
        except TypeError:
            ranking.check_no_open_ends(self, as_distribution(other))
            raise

    def repeat(self, times: int) -> Distribution[Any]:
        """Return the distribution of the sum of so many independent tries."""
        times = whole_number(times, "times", most=10_000)
        values = self._numbers("a sum")
        scale = math.lcm(*(value.denominator for value in values))
        slowness = FRACTION_COST + times if self._one else 1 if scale == 1 else FRACTION_COST
        totals = _pairs_in_sum(len(self), (max(values) - min(values)) * scale, times)
        bits = self._total.bit_length()
        check_pairs(len(self) * totals * slowness, product_cost(bits * times // 2, bits))
        total: Distribution[Any] = from_weights({0: 1})
        for _ in range(times):
            total += self
        return total

    def pool(self, count: int) -> Distribution[tuple[Any, ...]]:
        """Return the distribution of so many independent tries, as tuples with the highest first.

        >>> die(6).pool(4).map(lambda rolls: sum(rolls[:3]))[18]
        Fraction(7, 432)
        """
        count = whole_number(count, "count", most=100)
        self._numbers("a highest try")
        return from_weights(every_pool(self._weights, count))

    def highest(self, count: int = 1, *, of: int) -> Distribution[Any]:
        """Return the sum of the highest ``count`` of so many independent tries.

        >>> die(6).highest(3, of=4).mean
        Fraction(15869, 1296)
        """
        return from_weights(ranking.kept_sums(self._valued("a highest try")[::-1], count, of))

    def lowest(self, count: int = 1, *, of: int) -> Distribution[Any]:
        """Return the sum of the lowest ``count`` of so many independent tries."""
        return from_weights(ranking.kept_sums(self._valued("a lowest try"), count, of))

    def versus(self, other: object) -> Distribution[str]:
        """Return the chance that this is "higher" than an independent other, "equal" or "lower".

        >>> die(8).versus(die(6))
        Distribution({'higher': 9/16, 'equal': 1/8, 'lower': 5/16})
        """
        second = as_distribution(other)
        ranking.check_no_open_ends(self, second)
        weights = ranking.contest(self._valued("a higher roll"), second._valued("a higher roll"))
        return from_weights(weights, tuple(weights))

    def beats(self, other: object) -> Fraction:
        """Return the chance that this is above a number or an independent roll. A tie is not."""
        return self.versus(other)["higher"]

    def explode(self, times: int) -> Distribution[Any]:
        """Return the total when the highest outcome earns another try, at most so many times.

        >>> die(6).explode(1)[7]
        Fraction(1, 36)
        """
        self._numbers("a highest outcome")
        highest, total = list(self)[-1], self
        times = whole_number(times, "times", most=100)
        check_pairs(len(self) * times * (times + 1) * 2)  # each try goes over all before it
        for _ in range(times):
            onward: dict[T, Any] = {outcome: outcome for outcome in self} | {
                highest: total + highest
            }
            total = self.then(onward.__getitem__)
        return total

    def _arithmetic(self, other: object, function: Callable[[Any, Any], Any]) -> Distribution[Any]:
        try:
            return _exact(self).combine(_exact(as_distribution(other)), function)
        except ZeroDivisionError:
            raise NoAnswerError("That may divide by 0. Leave 0 out with .given first.") from None
        except TypeError as error:
            raise InputError(
                f"These outcomes do not allow that arithmetic ({error}). "
                "Turn them into numbers with .map first."
            ) from None

    def __add__(self, other: object) -> Distribution[Any]:
        return self._arithmetic(other, operator.add)

    def __radd__(self, other: object) -> Distribution[Any]:
        return self._arithmetic(other, lambda mine, theirs: theirs + mine)

    def __sub__(self, other: object) -> Distribution[Any]:
        return self._arithmetic(other, operator.sub)

    def __rsub__(self, other: object) -> Distribution[Any]:
        return self._arithmetic(other, lambda mine, theirs: theirs - mine)

    def __mul__(self, other: object) -> Distribution[Any]:
        return self._arithmetic(other, operator.mul)

    __rmul__ = __mul__

    def __floordiv__(self, other: object) -> Distribution[Any]:
        return self._arithmetic(other, operator.floordiv)

    def __rfloordiv__(self, other: object) -> Distribution[Any]:
        return self._arithmetic(other, lambda mine, theirs: theirs // mine)

    def __mod__(self, other: object) -> Distribution[Any]:
        return self._arithmetic(other, operator.mod)

    def __neg__(self) -> Distribution[Any]:
        return 0 - self

    def _numbers(self, wanted: str) -> list[Fraction | int]:
        values: list[Fraction | int] = []
        for outcome in self._weights:
            if not isinstance(outcome, Real) or outcome in (math.inf, -math.inf):
                raise NoAnswerError(
                    f"The outcome {brief(outcome)} is not a finite number, so {wanted} has no "
                    "meaning. Use .map to give it a number, or .given to leave it out."
                )
            values.append(int(outcome) if isinstance(outcome, int) else read_number(outcome).value)
        return values

    def _valued(self, wanted: str) -> ranking.Valued:
        return list(zip(self._numbers(wanted), self._weights.values(), strict=True))

    def _moment(self, power: int, wanted: str) -> Fraction:
        pairs = self._valued(wanted)
        return self._share(sum(value**power * weight for value, weight in pairs))

    @property
    def mean(self) -> Fraction:
        """The long-run average: each outcome times its chance, added up."""
        return self._moment(1, "a mean")

    @property
    def variance(self) -> Fraction:
        """The mean squared distance from the mean."""
        return self._moment(2, "a variance") - self.mean**2

    @property
    def standard_deviation(self) -> float:
        """The square root of the variance. It is seldom a fraction, so it is a float."""
        return ranking.square_root(self.variance)

    @property
    def median(self) -> T:
        """The lowest outcome that half of all tries do not exceed."""
        return self.quantile(Fraction(1, 2))

    def quantile(self, chance: Chance) -> T:
        """Return the lowest outcome that is not exceeded with at least this chance."""
        return list(self)[ranking.place_of(self._valued("a quantile"), chance)]

    def at_least(self) -> Sheet[Any, Fraction]:
        """Return the table of the chance of each outcome or a higher one.

        >>> dice(2, 6).at_least()[10]
        Fraction(1, 6)
        """
        return ranking.running_table("At least", self._valued("“at least”"), True, self._note)

    def at_most(self) -> Sheet[Any, Fraction]:
        """Return the table of the chance of each outcome or a lower one."""
        return ranking.running_table("At most", self._valued("“at most”"), False, self._note)

    def sample(self, times: int, *, seed: int | None = None) -> list[T]:
        """Return so many independent outcomes. A seed repeats them."""
        times = whole_number(times, "times", most=MOST_SAMPLES)
        rng, outcomes = generator(seed), list(self._weights)
        totals = list(accumulate(map(int, self._weights.values())))
        return [outcomes[pick_weighted(totals, rng)] for _ in range(times)]

    def __repr__(self) -> str:
        first = islice(self.items(), 20)
        shown = [
            f"{label_text(k) if type(k) is int else repr(k)}: {short_text(c)}" for k, c in first
        ]
        return f"Distribution({{{', '.join(shown)}{', …' if len(self) > 20 else ''}}})"

    def __str__(self) -> str:
        if self._one is not None:
            return repr(self._formulas())
        return f"{chances_text(self)}\n{self._note}".strip()

    def _formulas(self) -> Sheet[T, Fraction]:
        return number_sheet("Exact chances", ["Outcome", "Chance"], self, self._note)

    def _repr_html_(self) -> str:
        if self._one is not None:
            return self._formulas()._repr_html_()
        numeric = self._states is None and all(type(key) in (int, Fraction) for key in self)
        note = f"Mean: {number_text(self.mean)}." if numeric else ""
        return chances_html(self, "Exact chances", f"{note} {self._note}")


def from_weights(
    weights: Mapping[U, int], states: Collection[Hashable] | None = None
) -> Distribution[U]:
    """Return a distribution from trusted whole weights, which refuses names outside ``states``."""
    result: Distribution[U] = Distribution.__new__(Distribution)
    result._fill(weights, states)
    return result


def gather(pairs: Iterable[tuple[U, int]]) -> Distribution[U]:
    """Return a distribution from outcomes and whole weights, adding up repeats."""
    weights: defaultdict[U, int] = defaultdict(int)
    for outcome, weight in pairs:
        try:
            weights[outcome] += weight
        except TypeError:
            raise InputError(
                f"{brief(outcome)} cannot be an outcome, because it can change. Use a tuple."
            ) from None
        if len(weights) > MOST_OUTCOMES:
            check_outcomes(len(weights))
    return from_weights(weights)


def weights_of(distribution: Distribution[U]) -> Mapping[U, int]:
    return distribution._weights


def as_distribution(value: Any) -> Distribution[Any]:
    return value if isinstance(value, Distribution) else gather([(value, 1)])


def _exact(distribution: Distribution[Any]) -> Distribution[Any]:
    """Read float outcomes as chances are read, so that 0.1 + 0.2 and 0.3 are one outcome."""
    if not any(type(outcome) is float for outcome in distribution):
        return distribution
    return distribution.map(lambda n: read_number(n).value if type(n) is float else n)


def check_function(function: object, example: str) -> None:
    if not callable(function):
        raise InputError(f"Give a function, such as {example}, not {brief(function)}.")


def _chance_of(outcome: object, chance: Chance) -> Reading:
    try:
        return read_weight(chance)
    except InputError as error:
        raise InputError(f"The chance of {brief(outcome)}: {error}") from None


def _pairs_in_sum(outcomes: int, spread: Fraction | int, times: int) -> int:
    """Return a bound on the number of running totals met while adding up so many tries."""
    by_range = times + int(spread) * times * (times - 1) // 2
    return min(by_range, math.comb(times + outcomes - 1, outcomes))


def _cost(total: int, other: int) -> float:
    return product_cost(*sorted((total.bit_length(), other.bit_length()), reverse=True))


def die(faces: int | Iterable[Hashable] = 6) -> Distribution[Any]:
    """Return a fair die with so many sides, or with the faces listed.

    >>> die(["hit", "hit", "miss"])["hit"]
    Fraction(2, 3)
    """
    if isinstance(faces, Mapping):  # how many faces show each outcome
        return Distribution(faces, normalise=True)
    if isinstance(faces, Iterable) and not isinstance(faces, str):
        return Distribution.uniform(faces)
    return Distribution.uniform(range(1, whole_number(faces, "faces", 1, MOST_SIDES) + 1))


def dice(count: int, faces: int | Iterable[Hashable] = 6) -> Distribution[Any]:
    """Return the sum of several fair dice.

    >>> dice(2, 6)[7]
    Fraction(1, 6)
    """
    return die(faces).repeat(whole_number(count, "count", most=10_000))
