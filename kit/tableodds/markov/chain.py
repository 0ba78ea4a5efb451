"""A Markov chain with exact chances."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Literal

from tableodds.display.markup import panel
from tableodds.display.numbers import plural, ratio
from tableodds.display.sheet import Sheet, number_sheet
from tableodds.display.shown import noted
from tableodds.errors import NoAnswerError, TooLargeError, listing, whole_number
from tableodds.files.text import FilePath
from tableodds.markov.base import MOST_STEPS, OWN_START, BaseChain
from tableodds.markov.fitting import Observed
from tableodds.markov.showing.drawing import diagram_parts, drawn
from tableodds.markov.showing.matrix import MOST_SHOWN, Matrix, check_matrix_size
from tableodds.markov.solvers.stepping import Stepper
from tableodds.markov.transitions import links
from tableodds.markov.transitions.links import State, Weights
from tableodds.markov.transitions.structure import Block
from tableodds.markov.wait import Wait
from tableodds.probability.chances import Chance
from tableodds.probability.charted import titled
from tableodds.probability.distribution import Distribution, from_weights
from tableodds.words import say

if TYPE_CHECKING:
    from tableodds.files.report import ReadReport
    from tableodds.markov.approximate import ApproximateChain
    from tableodds.markov.showing.working import Working
    from tableodds.markov.solvers.averages import Mean

MOST_DRAWN_STATES = 12
MOST_MATRIX_BITS = 10**8
MOST_INVERSE_SIZE = 10**6  # states, times the bits that an entry may need


class Chain(BaseChain[Distribution[Any]]):
    """States, and the exact chance of each next state given only the present one.

    >>> weather = Chain.from_matrix([["3/4", "1/4"], ["1/2", "1/2"]], states=["dry", "wet"])
    >>> weather.after(2, start="wet")["dry"]
    Fraction(5, 8)
    >>> weather.stationary()
    Distribution({'dry': 2/3, 'wet': 1/3})

    Each way to make one takes ``normalise=True``, which scales every row to add up to 1. If a
    chance has an ``unknown`` in it, the answers are formulas.
    """

    report: ReadReport | None = None  # what was taken from the file, if it was read from one

    def __new__(cls, made: object = None, *_: object) -> Chain:
        is_symbolic = isinstance(made, links.Links) and made.has_unknowns
        return super().__new__(_formula_chain() if is_symbolic else cls)

    def at(self, /, **values: Any) -> Chain:
        """Return the chain with values for its unknowns, as in ``at(p="1/3")``."""
        raise NoAnswerError("This chain has no unknowns. For where it is, use after(steps).")

    def _for(self, start: Weights) -> Chain:
        """A start may have unknowns too."""
        is_symbolic = links.has_unknowns(start)
        return _formula_chain()(self._links, self._start, self._unit) if is_symbolic else self

    @classmethod
    def from_matrix(
        cls,
        matrix: Iterable[Any],
        states: Iterable[State] | None = None,
        *,
        normalise: bool = False,
    ) -> Chain:
        """Return the chain whose rows give the chances out of each state (0, 1, … by default).

        The labels of a DataFrame or a dict of dicts are the states, and match rows to columns.
        """
        from tableodds.markov.transitions.labelled import from_any_matrix

        return cls(from_any_matrix(matrix, states, normalise))

    @classmethod
    def from_networkx(cls, graph: Any, *, weight: str = "weight", normalise: bool = False) -> Chain:
        """Return the chain of a graph. An edge's ``exact`` counts while it agrees with its weight.

        Parallel edges add up, and an undirected one goes both ways.
        """
        from tableodds.markov.transitions.labelled import from_graph

        return cls(from_graph(graph, weight, normalise))

    @staticmethod
    def fit(sequences: Iterable[Iterable[Any]]) -> FittedChain:
        """Estimate a chain from observed sequences. ``None`` or NaN breaks a sequence.

        >>> Chain.fit([list("abaa"), list("bba")]).matrix()["b"]["a"]
        Fraction(2, 3)
        """
        from tableodds.markov.transitions.counting import count_steps

        return FittedChain(count_steps(sequences))

    @classmethod
    def from_edges(cls, edges: Iterable[Sequence[Any]], *, normalise: bool = False) -> Chain:
        """Return the chain with these ``(from, to, chance)`` links. Repeated links add up."""
        return cls(links.from_edges(edges, normalise))

    @classmethod
    def from_rule(
        cls,
        start: State,
        step: Callable[[Any], Mapping[Any, Chance]],
        *,
        normalise: bool = False,
        max_states: int = links.MOST_STATES,
    ) -> Chain:
        """Return the chain of all that ``start`` leads to.

        ``step(state)`` gives ``{next state: chance}``, or ``{}`` at an end, where the chain stays.

        >>> half = Fraction(1, 2)
        >>> heads = Chain.from_rule(0, lambda run: {run + 1: half, 0: half} if run < 3 else {})
        >>> heads.wait(until=[3]).mean
        Fraction(14, 1)
        """
        limit = whole_number(max_states, "max_states", 1)
        return cls(links.from_rule(start, step, normalise, limit), start)

    @classmethod
    def read(
        cls,
        path: FilePath,
        *,
        normalise: bool = False,
        sheet: str | None = None,
        layout: Literal["matrix", "edges"] | None = None,
        encoding: str | None = None,
    ) -> Chain:
        """Return the chain in a CSV, Markdown, text or xlsx file: a matrix or a list of edges.

        ``layout`` settles a table that could be either. The chain's ``report`` says what was taken.
        """
        from tableodds.reading.chains.finding import read_links

        found, report = read_links(path, normalise, sheet, layout, encoding)
        chain = cls(found)
        chain.report, chain._note = report, str(report)
        return chain

    def wait(self, start: Any = OWN_START, *, until: Any) -> Wait:
        """Return the number of steps until a state, one of several, or one that passes a test."""
        weights = self._start_weights(start)
        return noted(self._for(weights)._wait(weights, self._links.numbers(until)), self._basis)

    def _wait(self, start: Weights, goal: frozenset[int]) -> Wait:
        return Wait(self._links, start, goal, self._unit)

    def working(self) -> Working:
        """Return the equations of ``stationary()``, and how they are solved."""
        from tableodds.markov.showing.equations import long_run_working

        if len(self._closed) > 1:
            raise NoAnswerError(
                "This chain can end in more than one way, so it has no single long run. For the "
                "chance of one, ask wait(start, until=that end).working()."
            )
        return long_run_working(self._links, self._closed[0])

    def mean_visits(self, start: Any = OWN_START, *, until: Any = OWN_START) -> Sheet[State, Mean]:
        """Return the mean steps taken from each state before the goal, the start included.

        A state that is visited for ever has ``math.inf``.
        """
        weights = self._start_weights(start)
        visits = self._for(weights)._visits(weights, self._goal(until))
        named = {state: visits.get(number, Fraction(0)) for number, state in enumerate(self.states)}
        return number_sheet("Mean visits", ["State", "Visits"], named, self._basis)

    def total_reward(self, reward: Any, start: Any = OWN_START, *, until: Any = OWN_START) -> Mean:
        """Return the mean total of a reward, which each step before the goal earns by its state.

        ``reward`` is a dict by state, in which a missing one earns 0, or a function of a state.
        """
        weights = self._start_weights(start)
        return self._for(weights)._total(reward, weights, self._goal(until))

    def _goal(self, until: Any) -> frozenset[int]:
        return frozenset() if until is OWN_START else self._links.numbers(until)

    def _total(self, reward: Any, start: Weights, goal: frozenset[int]) -> Mean:
        from tableodds.markov.solvers.averages import total_reward

        return total_reward(self._links, self._visits(start, goal), reward)

    def _visits(self, start: Weights, goal: frozenset[int]) -> dict[int, Mean]:
        from tableodds.markov.solvers.averages import mean_visits

        return mean_visits(self._links, start, goal)

    def mean_passage_times(self) -> Matrix:
        """Return the mean steps from each state to each: 0 to itself, ``math.inf`` if unsure."""
        from tableodds.markov.solvers.averages import passage_times

        times = passage_times(self._links, self.is_irreducible)
        return Matrix(
            say("Mean {unit}s from each state to each", self._unit), self.states, times, self._basis
        )

    def mean_return_times(self) -> Sheet[State, Mean]:
        """Return the mean steps until each state comes again: 1 over its long-run share."""
        shares = {state: each for run in self.stationaries() for state, each in run.items()}
        times = {state: 1 / shares[state] if state in shares else math.inf for state in self.states}
        return number_sheet("Mean return times", ["State", "Mean"], times, self._basis)

    def path_chance(self, path: Iterable[State]) -> Fraction:
        """Return the chance of just this path, for a chain that starts at its first state."""
        rows, totals, numbers = self._links.rows, self._links.totals, map(self._links.number, path)
        steps = (ratio(rows[i].get(j, 0), totals[i]) for i, j in pairwise(list(numbers)))
        return math.prod(steps, start=Fraction(1))

    def reversed(self) -> Chain:
        """Return the chain that this one is when its long run is watched backwards."""
        shares = {state: each for run in self.stationaries() for state, each in run.items()}
        if passing := [state for state in self.states if state not in shares]:
            raise NoAnswerError(
                f"The long run never visits {listing(passing)}, so it has no way back."
            )
        rows = zip(self.states, self._links.rows, self._links.totals, strict=True)
        flows = [
            (self.states[j], s, shares[s] * w / total)
            for s, row, total in rows
            for j, w in row.items()
        ]
        back = Chain(links.from_edges(flows, True, self.states), self._start, self._unit)
        back._basis = back._note = self._basis
        return back

    @property
    def is_reversible(self) -> bool:
        """Whether as much flows each way along every link in the long run: detailed balance."""
        return len(self._closed) == len(self._blocks) and self.reversed() == self

    def to_pandas(self, *, exact: bool = False) -> Any:
        """Return the matrix as a ``DataFrame`` of floats, or with ``exact`` of fractions."""
        return self.matrix().to_pandas(exact=exact)

    def to_latex(self, *, labels: bool = True) -> str:
        """Return the matrix for LaTeX's maths mode."""
        return self.matrix().to_latex(labels=labels)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> Any:
        return self.matrix().__array__(dtype)

    def plot(self, ax: Any = None) -> Any:
        """Draw the diagram, or of over 12 states a heat map, and return the matplotlib axis."""
        from tableodds.display.plots import plot_diagram

        if len(self) > MOST_DRAWN_STATES:
            return titled(self.matrix().plot(ax), self._basis)
        return titled(plot_diagram(ax, *diagram_parts(self._links, self._closed)), self._basis)

    def approximate(self) -> ApproximateChain:
        """Return a chain that answers the same questions in floating point, at far larger sizes."""
        from tableodds.markov.approximate import ApproximateChain

        rough = ApproximateChain(self._links, self._start, self._unit)
        rough._basis = self._basis
        return rough

    def matrix(self, steps: int = 1) -> Matrix:
        """Return the chances from each state to each in so many steps: a power of the matrix."""
        from flint import fmpq, fmpq_mat

        from tableodds.markov.solvers.exact import to_fraction

        steps, size = whole_number(steps, "steps", most=MOST_STEPS), len(self)
        check_matrix_size(size, "Use after(steps, start) for one row, or to_scipy().")
        if steps > 1 and size**2 * steps * Stepper.bits_per_step(self._links) > MOST_MATRIX_BITS:
            raise TooLargeError(
                f"The exact matrix for {steps:,} steps is over the limit of "
                f"{MOST_MATRIX_BITS * 3 // 10:,} digits. Take fewer steps, or use stationary()."
            )
        pairs = zip(self._links.rows, self._links.totals, strict=True)
        step = fmpq_mat([[fmpq(row.get(j, 0), total) for j in range(size)] for row, total in pairs])
        entries = [list(map(to_fraction, row)) for row in (step**steps).tolist()]
        title = say("Chances after {steps} {units}", f"{steps:,}", plural(self._unit, steps))
        return Matrix(title, self.states, entries, self._basis)

    def fundamental_matrix(self) -> Matrix:
        """Return (I - Q)⁻¹: the mean visits to each passing state from each, the start included.

        A passing (transient) state is one outside the closed classes.
        """
        from tableodds.markov.solvers.exact import block_matrix, to_fraction

        passing = self._passing()
        check_matrix_size(len(passing), "Use wait() or ends_up() for one start.")
        totals = self._links.totals
        bits = sum(totals[state].bit_length() for state in passing)
        if len(passing) * bits > MOST_INVERSE_SIZE:
            raise TooLargeError(
                f"That matrix needs fractions of up to {bits * 3 // 10:,} digits, and the limit "
                f"for {len(passing):,} states is {MOST_INVERSE_SIZE * 3 // 10 // len(passing):,}. "
                "Use wait() or ends_up() for one start."
            )
        inverse = block_matrix(self._links.rows, totals, passing).inv().tolist()
        entries = [
            [to_fraction(entry * totals[j]) for entry, j in zip(row, passing, strict=True)]
            for row in inverse
        ]
        return Matrix(
            "Mean visits before the chain settles", self._names(passing), entries, self._basis
        )

    def _passing(self) -> list[int]:
        if passing := sorted(set(range(len(self))).difference(*self._closed)):
            return passing
        raise NoAnswerError(
            "Every state of this chain is in a closed class, so it is visited without end "
            "and there is no fundamental matrix. Use stationary() or wait()."
        )

    def _distribution(self, weights: Weights) -> Distribution[Any]:
        named = {self.states[state]: weights[state] for state in sorted(weights)}
        return from_weights(named, self._links.index)

    def _after(self, steps: int, start: Weights) -> Distribution[Any]:
        if (chain := self._for(start)) is not self:
            return chain._after(steps, start)
        if steps == 1 and len(start) == 1:  # asked for state after state, so it must be quick
            return self._distribution(self._links.rows[next(iter(start))])
        return self._distribution(Stepper(self._links, start).after(steps))

    def _long_run(self, closed: Block) -> Distribution[Any]:
        from tableodds.markov.solvers.exact import long_run

        return self._distribution(long_run(self._links, closed))

    def _ends_up(
        self, start: Weights, end_of: dict[int, State], known: dict[State, None]
    ) -> Distribution[Any]:
        from tableodds.markov.solvers.exact import first_entries

        if (chain := self._for(start)) is not self:
            return chain._ends_up(start, end_of, known)
        weights = dict.fromkeys(end_of.values(), 0)
        for state, weight in first_entries(self._links, start, frozenset(end_of)).items():
            weights[end_of[state]] += weight
        return from_weights(weights, known)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Chain) and self._named_rows() == other._named_rows()

    def __hash__(self) -> int:
        return hash(frozenset(self.states))

    def _named_rows(self) -> dict[State, dict[State, int]]:
        pairs = zip(self.states, self._links.rows, strict=True)
        return {state: {self.states[j]: w for j, w in row.items()} for state, row in pairs}

    def __repr__(self) -> str:
        return f"<Chain of {len(self):,} states: {listing(self.states)}>"

    def __str__(self) -> str:
        shown = str(noted(self.matrix(), "")) if len(self) <= MOST_SHOWN else repr(self)
        return f"{shown}\n{self._note}".strip()

    def _repr_html_(self) -> str:
        title = say(
            "A Markov chain with {self} {states}", f"{len(self):,}", plural("state", len(self))
        )
        if len(self) > MOST_SHOWN:
            count = sum(map(len, self._links.rows))
            return panel(
                title,
                note=say(
                    "Its {count} links are too many to draw. {note}", f"{count:,}", self._note
                ).strip(),
            )
        drawing = [drawn(self._links, self._closed)] if len(self) <= MOST_DRAWN_STATES else []
        return panel(title, *drawing, self.matrix()._table(), note=self._note)


def _formula_chain() -> type[Chain]:
    from tableodds.markov.formulas.chain import FormulaChain

    return FormulaChain


class FittedChain(Observed, Chain):
    """Each chance is the share of a state's steps that went there. From ``Chain.fit``.

    Its answers are worked out exactly from those shares, so they are estimates, and say so. A state
    that was never left is given a loop, and is listed in ``never_left``.
    """
