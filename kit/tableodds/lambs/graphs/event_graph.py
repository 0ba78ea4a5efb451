"""A networkx graph on the four event boards, which draws itself on their square."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction
from typing import TYPE_CHECKING, Any

import networkx
from markupsafe import Markup

from tableodds.display.diagram import Arrow, Node, diagram
from tableodds.display.markup import CORNER, panel, table, text_table
from tableodds.display.numbers import fraction_text
from tableodds.display.shown import save_svg
from tableodds.display.tokens import SERIES
from tableodds.errors import InputError
from tableodds.files.text import FilePath
from tableodds.words import joined, say

LONGEST_FRACTION = 7
CORNERS = (0j, 1 + 0j, 1 + 1j, 1j)

if TYPE_CHECKING:
    _DiGraph = networkx.DiGraph[Any]
else:
    _DiGraph = networkx.DiGraph


class EventGraph(_DiGraph):
    """A ``DiGraph`` whose edges have a float ``weight`` and the ``exact`` fraction as text.

    ``graph.graph`` has its ``name``, the ``meaning`` of an edge and the ``basis`` it rests on.
    """

    def plot(self, ax: Any = None) -> Any:
        """Draw the graph on a matplotlib axis, or on a new one, and return it."""
        from tableodds.display.plots import plot_diagram

        if not 0 < len(self) <= len(CORNERS):
            raise InputError("Only a graph of the four boards is drawn. Use networkx.draw.")
        return plot_diagram(ax, *_parts(self), CORNERS[: len(self)], self.name)

    def save_svg(self, path: FilePath) -> None:
        """Write the drawing to a new file."""
        save_svg(self, path)

    def _caption(self) -> str:
        return joined(" ", (self.graph.get("meaning", ""), self.graph.get("basis", ""))).strip()

    def __str__(self) -> str:
        grid = text_table(["from/to", *map(str, self)], weight_rows(self))
        return f"{self.name}\n{grid}\n{self._caption()}"

    def _repr_pretty_(self, printer: Any, _cycle: bool) -> None:
        printer.text(str(self))

    def _repr_html_(self) -> str:
        drawn = [drawing(self)] if 0 < len(self) <= len(CORNERS) else []
        numbers = table([CORNER, *self], weight_rows(self))
        return str(panel(self.name, *drawn, numbers, note=self._caption()))


def weight_text(graph: EventGraph, source: str, target: str) -> str:
    edge = graph.get_edge_data(source, target, {})
    if "weight" not in edge:
        return "–"
    exact = str(edge.get("exact", ""))
    # A user may have changed the weight since, and then the fraction no longer holds.
    if 0 < len(exact) <= LONGEST_FRACTION and float(Fraction(exact)) == edge["weight"]:
        return exact
    return f"≈{edge['weight']:.2f}"


def weight_rows(graph: EventGraph) -> list[list[str]]:
    return [[str(a), *(weight_text(graph, a, b) for b in graph)] for a in graph]


def drawing(graph: EventGraph) -> Markup:
    description = say("{name}. The table gives the weights.", graph.name)
    return diagram(*_parts(graph), description, CORNERS[: len(graph)])


def _parts(graph: EventGraph) -> tuple[list[Node], list[Arrow]]:
    names = list(graph)
    nodes = [Node(str(name), SERIES[place]) for place, name in enumerate(names)]
    weights = {(a, b): w for a, b, w in graph.edges(data="weight", default=0) if w}
    heaviest = max(map(abs, weights.values()), default=1)
    arrows = [
        Arrow(
            names.index(a),
            names.index(b),
            weight_text(graph, a, b),
            width=1 + 5 * abs(weight) / heaviest,
            colour=SERIES[names.index(a)],
            dashed=weight < 0,
        )
        for (a, b), weight in weights.items()
    ]
    return nodes, arrows


def event_graph(
    events: list[str], weights: Mapping[tuple[str, str], Fraction | int], **about: str
) -> EventGraph:
    graph = EventGraph()
    # networkx writes GraphML only for a plain str, which a sentence to translate is not.
    graph.graph.update({name: str.__str__(text) for name, text in about.items()})
    graph.add_nodes_from(events)
    for (source, target), weight in weights.items():
        graph.add_edge(source, target, weight=float(weight), exact=fraction_text(weight))
    return graph
