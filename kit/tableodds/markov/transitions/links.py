"""The checked transitions of a chain, built from a matrix, a list of edges or a rule."""

import math
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

from tableodds.display.numbers import Symbolic
from tableodds.errors import InputError, TooLargeError, brief, unknown_name
from tableodds.probability.chances import (
    NORMALISE_HINT,
    Chance,
    Reading,
    read_weight,
    whole_weights,
)
from tableodds.probability.distribution import check_function

State = Hashable
Weights = dict[int, int]

MOST_STATES = 1_000_000
LINKS_PER_STATE = 10
BYTES_PER_STATE = 500
LONGEST_STATE = 25_000  # bits. Longer numbers hash alike too often to be looked up quickly
DEEPEST_STATE = 1000
MEASURED_EVERY = 64  # states, once the first few have shown that they do not grow at a stroke
LARGEST_STATE = 2_000_000  # parts, with repeats, since a hash visits a shared part each time
SLOW_STEP = 0.001  # seconds
_EXACT = frozenset({int, Fraction})


@dataclass(frozen=True)
class Links:
    """States by number. The chance of going from i to j is ``rows[i][j] / totals[i]``."""

    index: dict[State, int]
    states: tuple[State, ...]
    rows: list[Weights]
    totals: list[int]
    has_unknowns: bool = False  # then a row may hold formulas, with a total of 1

    def number(self, state: State) -> int:
        try:
            return self.index[state]
        except (KeyError, TypeError):
            raise unknown_name(state, "a state of this chain", self.states) from None

    def numbers(self, wanted: Any) -> frozenset[int]:
        """Return the numbers of one state, of several, or of those that pass a test."""
        if isinstance(wanted, Hashable) and wanted in self.index:
            found = [self.index[wanted]]
        elif callable(wanted):
            found = [number for state, number in self.index.items() if wanted(state)]
        elif isinstance(wanted, Iterable) and not isinstance(wanted, str):
            found = [self.number(state) for state in wanted]
        else:
            found = [self.number(wanted)]
        if not found:
            raise InputError("until names no state, so there is nothing to wait for. Name one.")
        return frozenset(found)


def make_links(index: dict[State, int], rows: list[Weights]) -> Links:
    """Return links from trusted rows of positive whole weights, or of formulas that add up to 1."""
    try:
        for number, row in enumerate(rows):
            if (common := math.gcd(*row.values())) > 1:
                rows[number] = {target: weight // common for target, weight in row.items()}
    except TypeError:
        totals = [1 if has_unknowns(row) else sum(row.values()) for row in rows]
        return Links(index, tuple(index), rows, totals, has_unknowns=True)
    return Links(index, tuple(index), rows, [sum(row.values()) for row in rows])


def has_unknowns(weights: Weights) -> bool:
    return any(isinstance(weight, Symbolic) for weight in weights.values())


def from_matrix(
    matrix: Iterable[Iterable[Chance]], states: Iterable[State] | None, normalise: bool
) -> Links:
    grid = [_listed(row, "Each row of the matrix") for row in _listed(matrix, "The matrix")]
    if not grid:
        raise InputError("The matrix is empty. Give one row for each state.")
    names = range(len(grid)) if states is None else _listed(states, "states")
    if len(names) != len(grid):
        raise InputError(
            f"There are {len(names)} states and {len(grid)} rows. Give one row for each state."
        )
    index: dict[State, int] = {}
    for place, name in enumerate(names):
        if _numbered(name, index) != place:
            raise InputError(f"The state {brief(name)} is named twice. Give each its own name.")
    readings = []
    for name, row in zip(names, grid, strict=True):
        if len(row) != len(grid):
            raise InputError(
                f"The row of {brief(name)} has {len(row)} entries, but there are {len(grid)} "
                "states. Give one entry for each, with 0 where there is no link."
            )
        readings.append([(j, _chance(name, names[j], entry)) for j, entry in enumerate(row)])
    return _checked(index, readings, normalise)


def from_edges(
    edges: Iterable[Sequence[Any]], normalise: bool, first: Sequence[State] = ()
) -> Links:
    """The states named ``first`` keep their order, whether or not an edge has them."""
    listed = _listed(edges, "The edges")
    if normalise and not first and (counted := _from_counts(listed)):
        return counted
    index = {state: number for number, state in enumerate(first)}
    readings: dict[int, list[tuple[int, Reading]]] = {}
    for place, edge in enumerate(listed, start=1):
        if isinstance(edge, str) or not hasattr(edge, "__len__") or len(edge) != 3:
            raise InputError(
                f"Edge {place} is {brief(edge)}. Write each as (from, to, chance), "
                "such as ('rain', 'snow', '1/4')."
            )
        source, target, chance = edge
        row = readings.setdefault(_numbered(source, index), [])
        row.append((_numbered(target, index), _chance(source, target, chance)))
    if not index:
        raise InputError("There are no edges. Give at least one, as (from, to, chance).")
    return _checked(index, [readings.get(number, []) for number in index.values()], normalise)


def _from_counts(edges: list[Any]) -> Links | None:
    """Return links whose weights are all positive whole numbers, which need no reading."""
    index: dict[State, int] = {}
    rows: defaultdict[int, Weights] = defaultdict(dict)
    try:
        for edge in edges:
            if type(edge) not in (tuple, list) or type(weight := edge[2]) is not int or weight < 1:
                return None
            source, target, _ = edge
            row = rows[index.setdefault(source, len(index))]
            number = index.setdefault(target, len(index))
            row[number] = row.get(number, 0) + weight
    except (IndexError, TypeError, ValueError):  # the full reading says what is wrong
        return None
    if not index or len(rows) < len(index):
        return None
    return make_links(index, [rows[number] for number in range(len(index))])


def from_rule(
    start: State, step: Callable[[Any], Mapping[Any, Chance]], normalise: bool, max_states: int
) -> Links:
    check_function(step, "lambda state: {state + 1: 1} if state < 5 else {}")
    index: dict[State, int] = {}
    # Ever longer states or ever wider rows would fill the memory before the count is reached.
    room = max(max_states, MOST_STATES)
    _check_parts(start, room)
    _numbered(start, index)
    found, rows = [start], list[Weights]()
    slow, clock = SLOW_STEP, time.perf_counter()
    links_left, bytes_left = room * LINKS_PER_STATE, room * BYTES_PER_STATE
    for number, state in enumerate(found):  # the list grows as we go
        row: Weights = {}
        for target, weight in _outcomes(state, step(state), normalise).items():
            place = index.setdefault(target, len(found))
            if place == len(found):
                found.append(target)
                bytes_left -= sys.getsizeof(target)
                every = 1 if place < MEASURED_EVERY else MEASURED_EVERY
                if place % every == 0:
                    bytes_left -= every * _bytes_within(target, state, room)
            row[place] = weight
        # Measuring every state would slow every chain, but a swelling one shows in its hash's time.
        before, clock = clock, time.perf_counter()
        if clock - before > slow:
            slow = 2 * (clock - before)
            for place in row:
                _check_parts(found[place], room)
            clock = time.perf_counter()
        rows.append(row or {number: 1})
        links_left -= len(row)
        bytes_left -= sum(row.values()).bit_length() // 64 * 8 * len(row)
        if len(found) > max_states:
            raise _endless(f"more than {max_states:,} states", found[-1])
        if links_left < 0:
            raise _endless(f"more than {room * LINKS_PER_STATE:,} links", found[-1])
        if bytes_left < 0:
            raise _endless(
                f"states and chances that fill {room * BYTES_PER_STATE // 10**6:,} MB", found[-1]
            )
    return make_links(index, rows)


def _bytes_within(state: State, source: State, room: int) -> int:
    """Return the memory of a state's parts, but for those that it shares with its source."""
    _check_parts(state, room)
    parts, shared = _parts(state, room), _parts(source, room)
    longest = LONGEST_STATE * room // MOST_STATES
    if any(isinstance(part, int) and part.bit_length() > longest for part in parts.values()):
        raise _endless(f"a number of more than {longest * 3 // 10:,} digits", state)
    own = (part for key, part in parts.items() if key not in shared and part is not state)
    return sum(map(sys.getsizeof, own))


def _check_parts(state: State, room: int) -> None:
    """Refuse a state that the rule could not hash in good time, without hashing it."""
    left = most = LARGEST_STATE * room // MOST_STATES
    level = [state] if isinstance(state, tuple) else []
    while level:
        left -= sum(map(len, level))
        if left < 0:
            raise TooLargeError(
                f"The rule reached a state of more than {most:,} parts, which is the limit. Check "
                "that no state holds copies of the one before it, or raise max_states."
            )
        level = [part for group in level for part in group if isinstance(part, tuple)]


def _parts(state: State, room: int) -> dict[int, object]:
    parts: dict[int, object] = {}
    level: dict[int, object] = {id(state): state}
    for _ in range(deepest := DEEPEST_STATE * room // MOST_STATES):
        parts |= level
        groups = (part for part in level.values() if isinstance(part, tuple | frozenset))
        level = {id(part): part for group in groups for part in group if id(part) not in parts}
        if not level:
            return parts
    raise _endless(f"a state that is {deepest:,} tuples deep", state)


def _outcomes(state: State, outcomes: Mapping[Any, Any], normalise: bool) -> dict[State, int]:
    if not isinstance(outcomes, (dict, Mapping)):
        raise InputError(
            f"The rule gave {brief(outcomes)} for the state {brief(state)}. "
            "Return {next state: chance}, or {} at an end."
        )
    if not outcomes:
        return {}
    if _EXACT.issuperset(map(type, outcomes.values())):  # the usual case, without the reading
        scale = math.lcm(*[chance.denominator for chance in outcomes.values()])
        weights = {to: c.numerator * (scale // c.denominator) for to, c in outcomes.items()}
        if min(weights.values()) > 0 and (normalise or sum(weights.values()) == scale):
            return weights
    readings = [(target, _chance(state, target, chance)) for target, chance in outcomes.items()]
    return whole_weights(readings, lambda: _subject(state), normalise=normalise)


def _endless(what: str, last: State) -> TooLargeError:
    return TooLargeError(
        f"The rule made {what}, which is the limit, and had reached {brief(last)}. Check that it "
        "returns {} at an end and that no counter grows for ever, or raise max_states."
    )


def _subject(state: State) -> str:
    return f"The chances out of state {brief(state)}"


def _listed(items: Any, what: str) -> list[Any]:
    if hasattr(items, "itertuples"):  # a DataFrame, which would give its headings
        items = items.itertuples(index=False, name=None)
    if hasattr(items, "toarray"):  # a SciPy sparse matrix
        items = items.toarray()
    if isinstance(items, str | Mapping) or not isinstance(items, Iterable):
        raise InputError(f"{what} must be a list, not {brief(items)}.")
    return list(items)


def _numbered(state: State, index: dict[State, int]) -> int:
    try:
        return index.setdefault(state, len(index))
    except TypeError:
        raise InputError(
            f"{brief(state)} cannot be a state, because it can change. Use a tuple."
        ) from None


def _chance(source: State, target: State, written: Chance) -> Reading:
    try:
        return read_weight(written)
    except InputError as error:
        raise InputError(f"The chance from {brief(source)} to {brief(target)}: {error}") from None


def _checked(
    index: dict[State, int], readings: list[list[tuple[int, Reading]]], normalise: bool
) -> Links:
    rows = []
    for state, row in zip(index, readings, strict=True):
        if not any(reading.value for _, reading in row):
            raise InputError(
                f"The state {brief(state)} has no way out. If the chain should stay there, give "
                "it a loop: a chance of 1 of going to itself. Otherwise check its spelling."
            )
        try:
            rows.append(whole_weights(row, partial(_subject, state), normalise=normalise))
        except InputError:
            if not _columns_add_up(readings):
                raise
            raise InputError(
                f"The columns add up to 1 but the rows do not, as in the row of {brief(state)}. "
                "A row holds the chances of leaving one state, so swap rows and columns (from "
                f"and to). If the rows are right after all, {NORMALISE_HINT}."
            ) from None
    return make_links(index, rows)


def _columns_add_up(readings: list[list[tuple[int, Reading]]]) -> bool:
    columns: list[list[tuple[int, Reading]]] = [[] for _ in readings]
    for source, row in enumerate(readings):
        for target, reading in row:
            columns[target].append((source, reading))
    try:
        for column in columns:
            whole_weights(column, str)
    except InputError:
        return False
    return True
