"""What the exact and the floating-point chain share: states, classes, paths and exports."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from tableodds.display.numbers import fraction_text
from tableodds.display.shown import Shown, noted
from tableodds.errors import InputError, NoAnswerError, TooLargeError, brief, listing, whole_number
from tableodds.markov.transitions import structure
from tableodds.markov.transitions.links import Links, State, Weights
from tableodds.markov.transitions.structure import Block
from tableodds.probability import charted
from tableodds.probability.chances import Chance, read_chance
from tableodds.probability.distribution import MOST_SAMPLES, Distribution, weights_of
from tableodds.probability.seeds import generator, pick_weighted

if TYPE_CHECKING:
    import networkx
    import scipy.sparse

Chances = TypeVar("Chances", bound=charted.Chances[Any, Any])
MOST_STEPS, MOST_STARTS = 10**18, 200


class _Default:
    """Stands for an argument that was left out, since ``None`` can be a state."""

    def __repr__(self) -> str:
        return "<the chain's own>"

    def __reduce__(self) -> str:
        return "OWN_START"  # so that a copied or pickled chain still knows it


OWN_START: Any = _Default()


@dataclass(frozen=True)
class StateClass:
    """States that all lead to one another. A closed class can never be left."""

    states: tuple[State, ...]
    closed: bool


class BaseChain(Shown, Generic[Chances]):
    """A chain's questions. A ``start`` is a state, or a ``Distribution`` over states."""

    _basis = ""  # what every answer rests on, if the chances are not simply given

    def __init__(self, links: Links, start: State = OWN_START, unit: str = "step") -> None:
        if not isinstance(links, Links):
            raise InputError(
                "Make a chain with Chain.from_matrix, .from_edges, .from_rule or .read."
            )
        self._links, self._start, self._unit = links, start, unit

    @property
    def states(self) -> tuple[State, ...]:
        """Every state, in the order in which they were first named."""
        return self._links.states

    @property
    def start(self) -> State | None:
        """Where a chain made from a rule starts. Other chains have ``None``."""
        return None if self._start is OWN_START else self._start

    def __len__(self) -> int:
        return len(self.states)

    def _start_weights(self, start: Any) -> Weights:
        if start is OWN_START or (start is None and None not in self._links.index):
            start = self._start
        if start is OWN_START:
            raise InputError(f"Say where the chain starts, such as start={brief(self.states[0])}.")
        if isinstance(start, Mapping):
            spread = start if isinstance(start, Distribution) else Distribution(start)
            return {self._links.number(state): w for state, w in weights_of(spread).items()}
        return {self._links.number(start): 1}

    @cached_property
    def _blocks(self) -> list[Block]:
        return sorted(map(sorted, structure.blocks_from(self._links.rows, range(len(self)))))

    @cached_property
    def _block_of(self) -> dict[int, Block]:
        return {state: block for block in self._blocks for state in block}

    @cached_property
    def _closed(self) -> list[Block]:
        return [block for block in self._blocks if structure.is_closed(self._links.rows, block)]

    def classes(self) -> list[StateClass]:
        """Return the groups of states that lead to one another."""
        closed = {block[0] for block in self._closed}
        return [StateClass(self._names(block), block[0] in closed) for block in self._blocks]

    def _names(self, numbers: Block) -> tuple[State, ...]:
        return tuple(self.states[number] for number in numbers)

    def period(self, state: State) -> int:
        """Return the greatest common divisor of the numbers of steps that can return to a state."""
        block = self._block_of[self._links.number(state)]
        if divisor := structure.period(self._links.rows, block):
            return divisor
        raise NoAnswerError(
            f"The chain can never return to {brief(state)}, so that state has no period. "
            "classes() shows which states lead to one another."
        )

    @property
    def is_irreducible(self) -> bool:
        """Whether every state leads to every other."""
        return len(self._blocks) == 1

    @property
    def is_regular(self) -> bool:
        """Whether some power of the matrix has no zero: irreducible, with period 1."""
        return self.is_irreducible and self.period(self.states[0]) == 1

    @property
    def is_absorbing(self) -> bool:
        """Whether every state leads to one that is never left."""
        return all(len(block) == 1 for block in self._closed)

    def after(self, steps: int, start: Any = OWN_START) -> Chances:
        """Return where the chain is after so many steps."""
        steps = whole_number(steps, "steps", 0, MOST_STEPS)
        return noted(self._after(steps, self._start_weights(start)), self._basis)

    def stationary(self) -> Chances:
        """Return the long-run share of time in each state, if the start makes no difference."""
        if len(self._closed) > 1:
            examples = listing(self.states[block[0]] for block in self._closed)
            raise NoAnswerError(
                f"This chain has {len(self._closed)} closed classes (those of {examples}), so its "
                "long run depends on the start. stationaries() gives one distribution for each."
            )
        return self.stationaries()[0]

    def stationaries(self) -> list[Chances]:
        """Return one stationary distribution for each closed class."""
        return [noted(self._long_run(block), self._basis) for block in self._closed]

    def distance(self, steps: int, start: Any = OWN_START) -> Any:
        """Return how far ``after(steps, start)`` is from the long run, in total variation.

        That is the most by which any event's two chances differ. A chain with no start of its own
        takes the worst one.
        """
        return self._distance(steps, self._starts(start), self.stationary())

    def _starts(self, start: Any) -> list[Any]:
        if start is not OWN_START or self._start is not OWN_START:
            return [start]
        if len(self) > MOST_STARTS:
            raise TooLargeError(
                f"The worst start is sought among {MOST_STARTS} states. Give start=."
            )
        return list(self.states)

    def _distance(self, steps: int, starts: list[Any], long_run: Chances) -> Any:
        spreads = (self.after(steps, start) for start in starts)
        return max(sum(abs(now[s] - long_run[s]) for s in {*now, *long_run}) / 2 for now in spreads)

    def mixing_time(self, within: Chance = "1/4", start: Any = OWN_START) -> int:
        """Return the fewest steps after which ``distance`` is at most ``within``."""
        long_run, starts, wanted = self.stationary(), self._starts(start), read_chance(within).value
        if not 0 < wanted < 1:
            raise InputError(f"Give within as a distance between 0 and 1, not {brief(within)}.")
        if (period := self.period(self.states[self._closed[0][0]])) > 1:
            raise NoAnswerError(
                f"This chain has period {period}, so it goes round and never settles. Give it a "
                "chance of staying put."
            )
        return fewest_steps(lambda steps: self._distance(steps, starts, long_run) <= wanted)

    def ends_up(self, start: Any = OWN_START) -> Chances:
        """Return the chance of ending in each closed class.

        A class of one state goes by that state, and a larger one by the tuple of its states.
        """
        ends = {b[0]: self._names(b) if len(b) > 1 else self.states[b[0]] for b in self._closed}
        end_of = {state: ends[block[0]] for block in self._closed for state in block}
        known = dict.fromkeys(
            [*ends.values(), *(s for i, s in enumerate(self.states) if i not in end_of)]
        )
        return noted(self._ends_up(self._start_weights(start), end_of, known), self._basis)

    @abstractmethod
    def _after(self, steps: int, start: Weights) -> Chances: ...

    @abstractmethod
    def _long_run(self, closed: Block) -> Chances: ...

    @abstractmethod
    def _ends_up(
        self, start: Weights, end_of: dict[int, State], known: dict[State, None]
    ) -> Chances: ...

    def sample_path(
        self, steps: int, start: Any = OWN_START, *, seed: int | None = None, until: Any = OWN_START
    ) -> list[Any]:
        """Return the start and the states of one random run. It stops early at ``until``."""
        steps, rng = whole_number(steps, "steps", most=MOST_SAMPLES), generator(seed)
        stop = frozenset() if until is OWN_START else self._links.numbers(until)
        tables = {-1: _pick_table(self._start_weights(start))}
        path, state = list[State](), -1
        while len(path) <= steps and state not in stop:
            if state not in tables:
                tables[state] = _pick_table(self._links.rows[state])
            targets, running_totals = tables[state]
            state = targets[pick_weighted(running_totals, rng)]
            path.append(self.states[state])
        return path

    def to_networkx(self) -> networkx.DiGraph[Any]:
        """Return a graph whose edges have a float ``weight`` and the ``exact`` chance as text."""
        import networkx

        graph: networkx.DiGraph[Any] = networkx.DiGraph()
        graph.add_nodes_from(self.states)
        for state, row, total in zip(
            self.states, self._links.rows, self._links.totals, strict=True
        ):
            for target, weight in row.items():
                exact = fraction_text(Fraction(int(weight), total))
                graph.add_edge(state, self.states[target], weight=weight / total, exact=exact)
        return graph

    def to_scipy(self) -> scipy.sparse.csr_array[Any]:
        """Return the matrix in floating point, with rows and columns in the order of ``states``."""
        import scipy.sparse

        rows, totals = self._links.rows, self._links.totals
        chances = [
            int(w) / total for row, total in zip(rows, totals, strict=True) for w in row.values()
        ]
        columns = [target for row in rows for target in row]
        layout: Any = (chances, columns, [0, *accumulate(map(len, rows))])
        matrix: scipy.sparse.csr_array[Any] = scipy.sparse.csr_array(layout, shape=(len(self),) * 2)
        matrix.sort_indices()
        return matrix


def fewest_steps(is_enough: Callable[[int], bool]) -> int:
    """Once some number of steps is enough, every larger one must be."""
    low, high = -1, 1
    while not is_enough(high):
        low, high = high, 2 * high
    while high - low > 1:
        middle = (low + high) // 2
        low, high = (low, middle) if is_enough(middle) else (middle, high)
    return high


def _pick_table(row: Weights) -> tuple[list[int], list[int]]:
    return list(row), list(accumulate(map(int, row.values())))


def links_of(chain: BaseChain[Any]) -> Links:
    return chain._links
