"""A Markov chain with exact chances."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from itertools import cycle
from typing import TYPE_CHECKING, Any, Literal

from markupsafe import Markup

from tableodds.display.diagram import Arrow, Node, diagram
from tableodds.display.markup import panel
from tableodds.display.numbers import decimal_text, label_text, short_text
from tableodds.display.tokens import SERIES
from tableodds.errors import NoAnswerError, TooLargeError, listing, whole_number
from tableodds.files.text import FilePath
from tableodds.markov import links
from tableodds.markov.base import MOST_STEPS, OWN_START, BaseChain
from tableodds.markov.links import Row, State
from tableodds.markov.matrix import MOST_SHOWN, Matrix, check_matrix_size
from tableodds.markov.stepping import Stepper
from tableodds.markov.structure import Block
from tableodds.markov.wait import Wait
from tableodds.probability.chances import Chance
from tableodds.probability.distribution import Distribution, from_weights

if TYPE_CHECKING:
    from tableodds.files.report import ReadReport
    from tableodds.markov.approximate import ApproximateChain

MOST_DRAWN_STATES = 12
MOST_LABELLED_ARROWS = 18
MOST_MATRIX_BITS = 10**8
MOST_INVERSE_SIZE = 10**6  # states, times the bits that an entry may need


class Chain(BaseChain[Distribution[Any]]):
    """States, and the exact chance of each next state given only the present one.

    >>> weather = Chain.from_matrix([["3/4", "1/4"], ["1/2", "1/2"]], states=["dry", "wet"])
    >>> weather.after(2, start="wet")["dry"]
    Fraction(5, 8)
    >>> weather.stationary()
    Distribution({'dry': 2/3, 'wet': 1/3})

    Each way to make one takes ``normalise=True``, which scales every row to add up to 1.
    """

    report: ReadReport | None = None  # what was taken from the file, if it was read from one

    @classmethod
    def from_matrix(
        cls,
        matrix: Iterable[Iterable[Chance]],
        states: Iterable[State] | None = None,
        *,
        normalise: bool = False,
    ) -> Chain:
        """Return the chain whose rows give the chances out of each state (0, 1, … by default)."""
        return cls(links.from_matrix(matrix, states, normalise))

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
    ) -> Chain:
        """Return the chain in a CSV, TSV, text or xlsx file: a matrix or a list of edges.

        ``layout`` settles a table that could be either. The chain's ``report`` says what was taken.
        """
        from tableodds.markov.reading import read_links

        found, report = read_links(path, normalise, sheet, layout)
        chain = cls(found)
        chain.report, chain._note = report, str(report)
        return chain

    def wait(self, start: Any = OWN_START, *, until: Any) -> Wait:
        """Return the number of steps until a state, one of several, or one that passes a test."""
        return Wait(self._links, self._start_weights(start), self._links.numbers(until), self._unit)

    def approximate(self) -> ApproximateChain:
        """Return a chain that answers the same questions in floating point, at far larger sizes."""
        from tableodds.markov.approximate import ApproximateChain

        return ApproximateChain(self._links, self._start)

    def matrix(self, steps: int = 1) -> Matrix:
        """Return the chances from each state to each in so many steps: a power of the matrix."""
        from flint import fmpq, fmpq_mat

        from tableodds.markov.exact import to_fraction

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
        title = f"Chances after {steps:,} {self._unit}{'s' * (steps != 1)}"
        return Matrix(title, self.states, entries)

    def fundamental_matrix(self) -> Matrix:
        """Return (I - Q)⁻¹: the mean visits to each passing state from each, the start included.

        A passing (transient) state is one outside the closed classes.
        """
        from tableodds.markov.exact import block_matrix, to_fraction

        passing = sorted(set(range(len(self))).difference(*self._closed))
        if not passing:
            raise NoAnswerError(
                "Every state of this chain is in a closed class, so it is visited without end "
                "and there is no fundamental matrix. Use stationary() or wait()."
            )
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
        return Matrix("Mean visits before the chain settles", self._names(passing), entries)

    def _distribution(self, weights: Row) -> Distribution[Any]:
        named = {self.states[state]: weights[state] for state in sorted(weights)}
        return from_weights(named, self._links.index)

    def _after(self, steps: int, start: Row) -> Distribution[Any]:
        if steps == 1 and len(start) == 1:  # asked for state after state, so it must be quick
            return self._distribution(self._links.rows[next(iter(start))])
        return self._distribution(Stepper(self._links, start).after(steps))

    def _long_run(self, closed: Block) -> Distribution[Any]:
        from tableodds.markov.exact import long_run

        return self._distribution(long_run(self._links, closed))

    def _ends_up(
        self, start: Row, end_of: dict[int, State], known: dict[State, None]
    ) -> Distribution[Any]:
        from tableodds.markov.exact import first_entries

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
        return f"{self.matrix() if len(self) <= MOST_SHOWN else repr(self)}\n{self._note}".strip()

    def _repr_html_(self) -> str:
        title = f"A Markov chain with {len(self):,} state{'s' * (len(self) > 1)}"
        if len(self) > MOST_SHOWN:
            count = sum(map(len, self._links.rows))
            return panel(
                title, note=f"Its {count:,} links are too many to draw. {self._note}".strip()
            )
        drawing = [self._diagram()] if len(self) <= MOST_DRAWN_STATES else []
        return panel(title, *drawing, self.matrix()._table(), note=self._note)

    def _class_colours(self) -> dict[int, str]:
        """Tell closed classes apart, where several would tangle."""
        cycles = [block for block in self._closed if len(block) > 1]
        pairs = zip(cycles, cycle(SERIES)) if len(cycles) > 1 else ()
        return {state: colour for block, colour in pairs for state in block}

    def _diagram(self) -> Markup:
        chances = {
            (source, target): Fraction(weight, self._links.totals[source])
            for source, row in enumerate(self._links.rows)
            for target, weight in row.items()
        }
        labelled = len(chances) <= MOST_LABELLED_ARROWS
        colours = self._class_colours()
        arrows = [
            Arrow(
                *ends,
                _arrow_label(chance) if labelled else "",
                0.6 + 1.8 * float(chance),
                colours.get(ends[0], "currentColor"),
            )
            for ends, chance in chances.items()
        ]
        nodes = [Node(label_text(state)) for state in self.states]
        return diagram(nodes, arrows, "The chain as a diagram. The matrix gives its chances.")


def _arrow_label(chance: Fraction) -> str:
    return short_text(chance) if chance.denominator < 1000 else f"≈{decimal_text(chance, 2)}"
