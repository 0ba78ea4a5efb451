"""Read a user's networkx graph or chain as weights on arrows."""

import math
from collections import defaultdict
from collections.abc import Hashable, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from tableodds import Chain
from tableodds.display.numbers import decimal_text
from tableodds.errors import InputError, TooLargeError, brief
from tableodds.probability.chances import read_number
from tableodds.words import joined, say

MOST_NODES, MOST_EDGES = 20_000, 50_000
Ends = tuple[Hashable, Hashable]


@dataclass(frozen=True)
class Weighted:
    name: str
    about: str
    nodes: list[Hashable]
    weights: dict[Ends, Fraction]
    attributes: dict[Ends, list[Mapping[Any, Any]]]  # of each edge between two nodes
    is_rescaled: bool = False

    def totals(self) -> dict[Hashable, Fraction]:
        totals: defaultdict[Hashable, Fraction] = defaultdict(Fraction)
        for (source, _), weight in self.weights.items():
            totals[source] += weight
        return dict(totals)

    def is_signed(self) -> bool:
        return any(weight < 0 for weight in self.weights.values())

    def is_shares(self) -> bool:
        """Tell whether the arrows from each node add up to 1, as chances do, even rounded ones."""
        totals = [total for total in self.totals().values() if total]
        return bool(totals) and not self.is_signed() and all(abs(t - 1) <= 0.02 for t in totals)

    def as_shares(self) -> "Weighted":
        totals = self.totals()
        shares = {(a, b): w / totals[a] for (a, b), w in self.weights.items() if totals[a]}
        return replace(self, weights=shares, is_rescaled=True)

    def counted(self, ends: Ends) -> str:
        """Return "884 of 1,334" for a share that was counted, which cancelling down would hide."""
        edges, share = self.attributes.get(ends, []), self.weights.get(ends)
        count = edges[0].get("count") if len(edges) == 1 else None
        if type(count) is not int:
            return ""
        row = (
            e for (source, _), each in self.attributes.items() if source == ends[0] for e in each
        )
        total = sum(n for edge in row if type(n := edge.get("count")) is int)
        return (
            say("{count} of {total}", f"{count:,}", f"{total:,}")
            if total and share == Fraction(count, total)
            else ""
        )


def read_graph(graph: Any, argument: str, usual_name: str) -> Weighted:
    """Parallel edges add up, one with no weight counts 1, and an undirected one goes both ways."""
    # A browser downloads it at its first import, so lessons that draw no graph never wait for it.
    import networkx

    if not isinstance(graph, Chain | networkx.Graph):
        raise InputError(
            say(
                "{argument} must be a networkx graph or a Chain, not {graph}.",
                argument,
                brief(graph),
            )
        )
    _check_size(len(graph), MOST_NODES, "nodes", argument)
    graph = graph.to_networkx() if isinstance(graph, Chain) else graph
    _check_size(graph.number_of_edges(), MOST_EDGES, "edges", argument)
    if not len(graph):
        raise InputError(f"{argument} has no nodes. Add some, as with add_edge(a, b, weight=1).")
    weights: dict[Ends, Fraction] = {}
    attributes: dict[Ends, list[Mapping[Any, Any]]] = {}
    for a, b, edge in graph.edges(data=True):
        weight = _weight(edge, (a, b), argument)
        for ends in [(a, b)] if graph.is_directed() or a == b else [(a, b), (b, a)]:
            weights[ends] = weights[ends] + weight if ends in weights else weight
            attributes.setdefault(ends, []).append(dict(edge))
    about = joined(
        " ", (str(graph.graph[key]) for key in ("meaning", "basis") if key in graph.graph)
    )
    return Weighted(str(graph.name or usual_name), about, list(graph), weights, attributes)


def _check_size(size: int, most: int, what: str, argument: str) -> None:
    if size > most:
        raise TooLargeError(
            say(
                "{argument} has {size} {what}, and the limit is {most}. Show a part of it, as "
                "with a networkx graph's subgraph(nodes).",
                argument,
                f"{size:,}",
                what,
                f"{most:,}",
            )
        )


def _weight(edge: Mapping[Any, Any], ends: Ends, argument: str) -> Fraction:
    given = edge.get("weight", 1)
    # The kit's graphs carry the fraction too, but a user may have changed the weight since.
    with suppress(InputError, OverflowError):
        if "exact" in edge and float(exact := read_number(edge["exact"]).value) == given:
            return exact
    with suppress(InputError, OverflowError):
        # A float is the decimal that it prints as. No simpler fraction is guessed for it.
        weight = read_number(str(given) if isinstance(given, float) else given).value
        if math.isfinite(weight):
            return weight
    raise InputError(
        say(
            "In {argument}, the edge from {ends} to {ends2} has the weight {given}. Give it a "
            "finite number.",
            argument,
            brief(ends[0]),
            brief(ends[1]),
            brief(given),
        )
    )


def weight_text(weight: Fraction, *, as_fraction: bool = False) -> str:
    """Return a weight in a few letters, marked if it is rounded.

    >>> [weight_text(Fraction(w)) for w in ("120", "31/14", "0.25", "0.123456")]
    ['120', '31/14', '0.25', '≈0.123']
    """
    decimal = decimal_text(weight, 3)
    is_short = weight.denominator < 100 and abs(weight) < 100
    if Fraction(decimal) == weight and not (as_fraction and is_short):
        return decimal
    return str(weight) if is_short else f"≈{decimal}"
