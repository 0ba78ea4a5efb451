"""The number of steps that a chain takes to reach a goal."""

from __future__ import annotations

import math
from abc import abstractmethod
from collections.abc import Mapping
from copy import copy
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from tableodds.display.markup import number_html, panel, table, text_table
from tableodds.display.numbers import Number, number_text
from tableodds.display.shown import Shown, noted
from tableodds.errors import InputError, NoAnswerError, TooLargeError, brief, listing, whole_number
from tableodds.markov.base import MOST_STEPS, fewest_steps
from tableodds.markov.solvers.stepping import Stepper
from tableodds.markov.transitions.links import Links, Weights
from tableodds.markov.transitions.structure import Block, blocks_from, leading_to
from tableodds.probability.chances import Chance, read_chance
from tableodds.probability.charted import plot_outcomes, titled
from tableodds.probability.distribution import Distribution, from_weights
from tableodds.probability.outcomes import chances_chart, chances_table
from tableodds.probability.ranking import square_root

if TYPE_CHECKING:
    from tableodds.markov.showing.working import Working
    from tableodds.markov.solvers.exact import System, Values

N = TypeVar("N", Fraction, float)
A = TypeVar("A")
CHART_STEPS = 20
MOST_RIVALS = 9
KEPT_STEPS = 256  # shorter questions are answered from one stored curve


class BaseWait(Shown, Generic[N]):
    """The questions about a wait T. Each is worked out on first use."""

    _title: str

    def __init__(
        self, links: Links, start: Weights, goal: frozenset[int], unit: str = "step"
    ) -> None:
        self._links, self._start, self._goal = links, start, goal
        self._is_given, self._units = False, f"{unit}s"

    @cached_property
    def _blocks(self) -> list[Block]:
        return blocks_from(self._links.rows, self._start, self._goal)

    @cached_property
    def _hopeful(self) -> set[int]:
        return leading_to(self._links.rows, self._blocks, self._goal)

    @property
    def _can_end(self) -> bool:
        return not self._hopeful.isdisjoint(self._start)

    @property
    def _must_end(self) -> bool:
        # Decided from the links, so that no rounding can hide a tiny chance of never ending.
        return all(block[0] in self._hopeful for block in self._blocks)

    @abstractmethod
    def _chance(self) -> N: ...

    @abstractmethod
    def _mean_if_it_ends(self) -> N: ...

    @abstractmethod
    def _variance_if_it_ends(self) -> N: ...

    @abstractmethod
    def _within(self, steps: int) -> N: ...

    @abstractmethod
    def _exactly(self, steps: int) -> N: ...

    @abstractmethod
    def distribution(self, up_to: int) -> Mapping[Any, N]: ...

    def _scaled(self, chance: N) -> N:
        return chance / self._chance() if self._is_given else chance

    def _answer(self, number: A, question: str, *arguments: int) -> A:
        """A formula needs to know what it is the answer to."""
        return number

    @property
    def chance(self) -> N:
        """The chance that the wait ever ends."""
        return self._answer(self._scaled(self._chance()), "chance")

    @property
    def mean(self) -> N | float:
        """The mean number of steps, which is ``math.inf`` if the wait may never end."""
        is_finite = self._is_given or self._must_end
        return self._answer(self._mean_if_it_ends() if is_finite else math.inf, "mean")

    @property
    def variance(self) -> N | float:
        """The variance of the number of steps, which is ``math.inf`` if the wait may never end."""
        is_finite = self._is_given or self._must_end
        return self._answer(self._variance_if_it_ends() if is_finite else math.inf, "variance")

    @property
    def standard_deviation(self) -> float:
        """The square root of the variance, as a float."""
        return square_root(self.variance)

    @property
    def median(self) -> int:
        """The fewest steps within which it ends at least half of the time."""
        return self.quantile(Fraction(1, 2))

    def within(self, steps: int) -> N:
        """Return the chance that the wait takes at most so many steps."""
        chance = self._scaled(self._within(whole_number(steps, "steps", most=MOST_STEPS)))
        return self._answer(chance, "within", steps)

    def exactly(self, steps: int) -> N:
        """Return the chance that the wait takes just so many steps."""
        chance = self._scaled(self._exactly(whole_number(steps, "steps", most=MOST_STEPS)))
        return self._answer(chance, "exactly", steps)

    def quantile(self, chance: Chance) -> int:
        """Return the fewest steps within which the wait ends with at least this chance."""
        wanted = read_chance(chance).value
        if wanted > 1:
            raise InputError(f"A chance is at most 1, not {number_text(wanted)}.")
        # A wait with a loop in it comes ever closer to its chance of ending, and never gets there.
        rows, hopeful = self._links.rows, (b for b in self._blocks if b[0] in self._hopeful)
        loops = any(len(block) > 1 or block[0] in rows[block[0]] for block in hopeful)
        if wanted > self.chance or (wanted == self.chance and loops):
            raise NoAnswerError(
                f"No number of steps gives a chance of {number_text(wanted)}. "
                f"Ask for less than {number_text(self.chance)}."
            )
        return fewest_steps(lambda steps: self.within(steps) >= wanted)

    def to_pandas(self, up_to: int = CHART_STEPS, *, exact: bool = False) -> Any:
        """Return ``distribution(up_to)`` as a ``Series``, with every number of steps."""
        from tableodds.display.exports import series_of

        return series_of(self._each_length(up_to), self._units, "chance", exact)

    def plot(self, ax: Any = None, *, up_to: int = CHART_STEPS) -> Any:
        """Draw ``distribution(up_to)`` on a matplotlib axis, or on a new one, and return it."""
        return titled(
            plot_outcomes(ax, self._each_length(up_to), "chance", axis=self._units), self._note
        )

    def _each_length(self, up_to: int) -> dict[Any, N]:
        chances = self.distribution(up_to)
        return {length: chances[length] for length in (*range(up_to + 1), "later", "never")}

    def given_it_ends(self) -> Self:
        """Return the wait among only those runs that reach the goal."""
        if not self._can_end:
            goal = listing(self._links.states[state] for state in sorted(self._goal))
            raise NoAnswerError(
                f"From this start the chain can never reach {goal}, so there is no wait given "
                "that it does. Choose another start or another goal."
            )
        given = copy(self)
        given._is_given = True
        return given

    def race(self, *others: BaseWait[Any], in_turn: bool = False, exact: bool | None = None) -> Any:
        """Return the chance that this wait ends "first", in a "tie" for that, "second", "third"…

        The waits are independent, and "never" is that none ends. With ``in_turn`` they take their
        steps one after another, and the outcome is the winner: 0 for this wait, 1 for the next.
        It is in floating point, and says so, if any wait is, with ``exact=False``, or if three or
        more are too large to race exactly. ``exact=True`` refuses those.
        """
        from tableodds.markov.races import race

        if not 0 < len(others) <= MOST_RIVALS or not all(isinstance(w, BaseWait) for w in others):
            raise InputError(
                f"Race from 1 to {MOST_RIVALS} other waits, as in race(one, another), and not "
                f"{brief(others[0] if len(others) == 1 else others)}."
            )
        notes = (each._note for each in (self, *others) if each._note)
        return noted(race([self, *others], bool(in_turn), exact), next(notes, ""))

    def _facts(self) -> list[tuple[str, Number]]:
        facts: list[tuple[str, Number]] = [("Chance that it ends", self.chance)]
        if self._is_given or self._must_end:
            return [*facts, (f"Mean {self._units}", self.mean), ("Variance", self.variance)]
        facts.append((f"Mean {self._units}", math.inf))
        if self._can_end:
            facts.append((f"Mean {self._units}, if it ends", self._mean_if_it_ends()))
        return facts

    def __repr__(self) -> str:
        goal = listing(self._links.states[state] for state in sorted(self._goal))
        return f"<{type(self).__name__} until {goal}{self._condition()}>"

    def _condition(self) -> str:
        return ", given that it ends" if self._is_given else ""

    def __str__(self) -> str:
        facts = text_table([], [[name, number_text(value)] for name, value in self._facts()])
        return f"{facts}\n{self._note}".strip()

    def _repr_html_(self) -> str:
        facts = table([], [[name, number_html(value)] for name, value in self._facts()])
        title = ("A waiting time" if self._note else self._title) + self._condition()
        try:
            chances = self.distribution(CHART_STEPS)
        except TooLargeError:
            return panel(title, facts, note=self._note)
        return panel(
            title,
            chances_chart(chances, self._units),
            facts,
            chances_table(chances),
            note=self._note,
        )


class Wait(BaseWait[Fraction]):
    """An exact waiting time, from ``Chain.wait``. A start inside the goal waits 0 steps.

    With h the chance of ending, and m and s the means of T and T² over the runs that end
    (counting the others as 0), one step gives h = Ph, m = h + Pm and s = 2m - h + Ps.

    >>> from tableodds import Chain
    >>> six = Chain.from_edges([("no", "no", "5/6"), ("no", "six", "1/6"), ("six", "six", 1)])
    >>> wait = six.wait(start="no", until=["six"])
    >>> wait.mean, wait.within(2), wait.quantile("1/2")
    (Fraction(6, 1), Fraction(11, 36), 4)
    """

    _title = "An exact waiting time"

    def __init__(
        self, links: Links, start: Weights, goal: frozenset[int], unit: str = "step"
    ) -> None:
        super().__init__(links, start, goal, unit)
        self._moments: list[Values] = []
        self._curve: list[int] = []  # the weight that has arrived by each step
        self._weights: dict[int, Weights] = {}

    @cached_property
    def _system(self) -> System:
        from tableodds.markov.solvers.exact import System

        return System(self._links.rows, self._links.totals, self._blocks)

    def _moment(self, power: int) -> Fraction:
        from tableodds.markov.solvers.exact import ONE, ZERO, to_fraction

        moments, totals = self._moments, self._links.totals
        if not moments:
            moments.append(self._system.solve(dict.fromkeys(self._goal, ONE), {}))
        h = moments[0]
        if power >= 1 and len(moments) == 1:
            moments.append(self._system.solve({}, {i: h[i] * totals[i] for i in h}))
        if power == 2 and len(moments) == 2:
            source = {i: (2 * m - h[i]) * totals[i] for i, m in moments[1].items()}
            moments.append(self._system.solve({}, source))
        value = sum((moments[power].get(i, ZERO) * w for i, w in self._start.items()), ZERO)
        return to_fraction(value / sum(self._start.values()))

    def _chance(self) -> Fraction:
        return self._moment(0)

    def _mean_if_it_ends(self) -> Fraction:
        return self._moment(1) / self._moment(0)

    def _variance_if_it_ends(self) -> Fraction:
        return self._moment(2) / self._moment(0) - self._mean_if_it_ends() ** 2

    @cached_property
    def _stepper(self) -> Stepper:
        return Stepper(self._links, self._start, self._goal)

    def _arrived(self, weights: Weights) -> int:
        return sum(weights.get(state, 0) for state in self._goal)

    def _total(self, steps: int) -> int:
        return sum(self._start.values()) * int(self._stepper.scale**steps)

    def _extend_curve(self, steps: int) -> None:
        self._stepper.check_steps(steps)
        while len(self._curve) <= steps:
            # Under its step's number, so that an interrupt cannot put the two out of step.
            step = len(self._curve)
            self._weights[step] = (
                self._stepper.step(self._weights[step - 1]) if step else self._start
            )
            self._curve.append(self._arrived(self._weights[step]))
            self._weights.pop(step - 1, None)

    def _arrived_by(self, steps: int) -> int:
        if steps > max(KEPT_STEPS, len(self._curve) - 1):
            return self._arrived(self._stepper.after(steps))
        self._extend_curve(steps)
        return self._curve[steps]

    def _arriving_at(self, steps: int) -> int:
        earlier = self._arrived_by(steps - 1) * self._stepper.scale if steps else 0
        return self._arrived_by(steps) - earlier

    def _within(self, steps: int) -> Fraction:
        return Fraction(self._arrived_by(steps), self._total(steps))

    def _exactly(self, steps: int) -> Fraction:
        return Fraction(self._arriving_at(steps), self._total(steps))

    def _hopes(self) -> Mapping[int, Any]:
        """Return the chance of ending from each state that has one."""
        from tableodds.markov.solvers.exact import to_fraction

        self._moment(0)
        return {state: to_fraction(chance) for state, chance in self._moments[0].items()}

    def at(self, /, **values: Any) -> Wait:
        """Return the wait with values for its unknowns, as in ``at(p="1/3")``."""
        raise NoAnswerError("This wait has no unknowns. For one length, use exactly(steps).")

    def working(self) -> Working:
        """Return the equations of the mean, and how they are solved.

        If the wait may never end, they are those of the chance that it does.
        """
        from tableodds.markov.showing.equations import wait_working

        if self._is_given and not self._must_end:
            raise NoAnswerError("Ask for the working before given_it_ends(), for that chance.")
        unit = self._units if self._must_end else ""
        return wait_working(self._links, self._start, self._goal, self._hopeful - self._goal, unit)

    def distribution(self, up_to: int) -> Distribution[Any]:
        """Return the chance of each wait up to a length, of ``"later"`` and of ``"never"``."""
        up_to = whole_number(up_to, "up_to", most=MOST_STEPS)
        self._stepper.check_kept(up_to)
        self._extend_curve(up_to)
        # Whole numbers over one total, since reducing a long fraction for each step is slow.
        ends, total = self._chance(), self._total(up_to)
        weights: dict[int | str, int] = {}
        factor = ends.denominator
        for step in range(up_to, -1, -1):
            weights[step] = self._arriving_at(step) * factor
            factor *= self._stepper.scale
        weights["later"] = ends.numerator * total - sum(weights.values())
        weights["never"] = 0 if self._is_given else (ends.denominator - ends.numerator) * total
        common = math.gcd(*weights.values())
        return noted(from_weights({key: w // common for key, w in weights.items()}), self._note)
