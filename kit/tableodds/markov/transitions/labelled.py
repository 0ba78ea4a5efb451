"""Links from what other libraries hold: DataFrames, dicts of dicts and networkx graphs."""

import math
import re
from collections.abc import Iterable, Mapping
from decimal import Decimal
from fractions import Fraction
from numbers import Real
from typing import Any

from tableodds.errors import InputError, brief, listing
from tableodds.markov.transitions import links
from tableodds.markov.transitions.links import Links, State

Rows = dict[State, list[tuple[State, Any]]]
_EXACT = re.compile(r"(\d{1,300000})(?:/([1-9]\d{0,300000}))?")


def from_any_matrix(matrix: Any, states: Iterable[State] | None, normalise: bool) -> Links:
    if hasattr(matrix, "columns"):
        if not hasattr(matrix, "iloc"):
            raise InputError("That table's rows have no labels. Give it as a pandas DataFrame.")
        if states is not None and [*matrix.index] == [*matrix.columns] == [*range(len(matrix))]:
            return links.from_matrix(matrix.to_numpy(), states, normalise)  # it has no labels
        return _from_rows(_frame_rows(matrix), states, normalise)
    if isinstance(matrix, Mapping):
        return _from_rows({s: _row_of(s, row) for s, row in matrix.items()}, states, normalise)
    if isinstance(matrix, list | tuple) and any(hasattr(row, "items") for row in matrix):
        names = None if states is None else list(states)
        if names is None or len(set(names)) != len(matrix) or len(names) != len(matrix):
            raise InputError("These rows name their columns. Name each row too, with states=.")
        return from_any_matrix(dict(zip(names, matrix, strict=True)), None, normalise)
    return links.from_matrix(getattr(matrix, "A", matrix), states, normalise)  # A, of np.matrix


def is_missing(value: Any) -> bool:
    """Say whether this is None, NaN, or what pandas or NumPy have in its place."""
    if value is None or type(value).__name__ in ("NAType", "MaskedConstant"):
        return True
    return not hasattr(value, "__len__") and bool(value != value)


def _row_of(state: State, row: Any) -> list[tuple[State, Any]]:
    if not hasattr(row, "items"):
        raise InputError(
            f"The row of {brief(state)} is {brief(row)}, which does not say where each chance "
            "leads. Write it as {next state: chance}."
        )
    return [(target, chance) for target, chance in row.items() if not is_missing(chance)]


def _frame_rows(frame: Any) -> Rows:
    """An empty cell, as a pivot table leaves, is 0."""
    down, across = frame.index.tolist(), frame.columns.tolist()
    by_text = {str(state): state for state in down}
    if set(across).isdisjoint(down):  # read_csv makes numbers of the index, and text of the heading
        across = [by_text.get(str(label), label) for label in across]
    for side, labels in ("rows", down), ("columns", across):
        if len(set(labels)) < len(labels):
            twice = next(label for label in labels if labels.count(label) > 1)
            raise InputError(f"Two {side} are labelled {brief(twice)}. Give each its own label.")
    if down and set(across).isdisjoint(down):
        raise InputError(
            f"The rows are labelled {listing(down)}, and the columns {listing(across)}. They are "
            "matched by label, so make the states the index, with frame.set_index(column), or with "
            "frame.index = frame.columns if they are in the same order."
        )
    if len(down) > 2 and down[-1] == across[-1] and _has_margins(frame.to_numpy().tolist()):
        raise InputError(
            f"The last row and column, {brief(down[-1])}, are totals and no state. Drop them "
            "with frame.iloc[:-1, :-1]."
        )
    columns = [frame.iloc[:, place].to_numpy() for place in range(len(across))]  # each of its type
    return {
        state: _row_of(state, dict(zip(across, (each[row] for each in columns), strict=True)))
        for row, state in enumerate(down)
    }


def _has_margins(grid: list[list[Any]]) -> bool:
    lines = (
        [0 if is_missing(n) else n for n in line] for line in [*grid, *zip(*grid, strict=True)]
    )
    return all(
        all(isinstance(n, Real) for n in line) and math.isclose(sum(line[:-1]), line[-1])
        for line in lines
    )


def _from_rows(rows: Rows, states: Iterable[State] | None, normalise: bool) -> Links:
    order = list(rows if states is None else states)
    if len(order) != len(rows) or any(state not in order for state in rows if states is not None):
        raise InputError(
            f"The matrix labels its rows {listing(rows)}, so states can only put those in another "
            "order. Leave it out, or rename the labels."
        )
    for source, row in rows.items():
        for target, _ in row:
            if target not in rows:
                raise InputError(
                    f"The row of {brief(source)} has a chance of {brief(target)}, which has no row "
                    "of its own. Check its spelling, or give it a row: a loop, if it is an end."
                )
    edges = [(source, *link) for source, row in rows.items() for link in row]
    return links.from_edges(edges, normalise, order)


def from_graph(graph: Any, weight: str, normalise: bool) -> Links:
    if not hasattr(graph, "is_directed"):
        raise InputError(f"Give a networkx graph, not {brief(graph)}.")
    edges, attributes = [], [data for *_, data in graph.edges(data=True)]
    numeric = {
        name for data in attributes for name, value in data.items() if isinstance(value, Real)
    }
    if not any(weight in data for data in attributes) and (numeric or weight != "weight"):
        raise InputError(
            f"No edge has {weight!r}. Their numbers are under {listing(sorted(numeric, key=str))}. "
            "Name one with weight=, or for an even walk, give each edge a weight of 1."
        )
    for source, target, data in graph.edges(data=True):
        if weight not in data and not normalise:
            raise InputError(
                f"The edge from {brief(source)} to {brief(target)} has no {weight!r}. Name another "
                "attribute with weight=, or pass normalise=True, with which such an edge counts 1."
            )
        chance = (
            _exact_weight(data, data.get(weight, 1)) if weight == "weight" else data.get(weight, 1)
        )
        edges.append((source, target, chance))
        if source != target and not graph.is_directed():
            edges.append((target, source, chance))
    return links.from_edges(edges, normalise, list(graph))


def _exact_weight(data: Mapping[str, Any], weight: Any) -> Any:
    """A user may have changed the weight since, and then the fraction no longer holds."""
    if found := _EXACT.fullmatch(str(data.get("exact", ""))):
        exact = Fraction(*(int(Decimal(digits or 1)) for digits in found.groups()))
        if exact < math.ldexp(1, 1000) and float(exact) == weight:
            return exact
    return weight
