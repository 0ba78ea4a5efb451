"""A weighted graph, whose arrows thicken beside what a model expects."""

from collections import Counter
from collections.abc import Hashable
from contextlib import suppress
from fractions import Fraction
from itertools import islice, product
from typing import TypedDict

from tableodds.display.markup import text_table
from tableodds.display.numbers import percent_text
from tableodds.errors import InputError, brief, listing, unknown_name, whole_number
from tableodds.files.shapes import fitting
from tableodds.words import say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.diagram import (
    MOST_STATES,
    SQUARE,
    Diagram,
    Edge,
    State,
    live_diagram,
    thickness,
)
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.explorers.chain_answers import brief_fraction
from tableodds_widgets.explorers.chain_edits import names_of
from tableodds_widgets.explorers.graph_cards import CardsBehind, cards_behind
from tableodds_widgets.explorers.graph_reading import Ends, Weighted, read_graph, weight_text

MOST_LEADS, MOST_ATTRIBUTES = 3, 12
NO_EDGE = "–"


class GraphWeight(TypedDict):
    text: str
    fraction: str  # if it is short, and says more than the text
    size: float  # beside the heaviest arrow of either graph


class GraphLead(TypedDict):
    source: int
    target: int


class GraphScene(TypedDict):
    names: list[str]
    titles: list[str]  # the graph's, and then any model's
    about: list[str]
    note: str
    diagram: Diagram
    weights: list[list[list[GraphWeight]]]  # by source and target, in the order of the titles
    leads: list[GraphLead]  # the widest gaps, or with no model the heaviest arrows
    chosen: list[int]
    leaving: int | None  # the one node whose arrows are on show
    behind: CardsBehind | None


class GraphWidget(Widget[GraphScene]):
    def __init__(
        self, graph: object, expected: object, cards: object, leaving: Hashable = None
    ) -> None:
        own = read_graph(graph, "graph", "Your graph")
        self._cards = None if cards is None else cards_behind(cards, own)
        self._graphs, self._note = [own], ""
        if expected is not None:
            self._set_beside(read_graph(expected, "expected", "The model"))
        self._nodes = self._drawn_nodes()
        self._names = names_of(self._nodes)
        self._is_shares = all(each.is_shares() for each in self._graphs)
        self._pairs = list(product(range(len(self._nodes)), repeat=2))
        sizes = (abs(weight) for pair in self._pairs for weight in self._weights(*pair))
        self._heaviest = max(sizes) or Fraction(1)
        self._chosen: list[int] = []
        if leaving is not None and leaving not in self._nodes:
            raise unknown_name(leaving, "a node that is drawn, as leaving must be", self._nodes)
        self._first = self._leaving = None if leaving is None else self._nodes.index(leaving)
        super().__init__(self._names)

    def _set_beside(self, model: Weighted) -> None:
        own = self._graphs[0]
        if set(own.nodes).isdisjoint(model.nodes):
            raise InputError(
                say(
                    "graph has the nodes {listing}, and expected has {listing2}. Give them the "
                    "same names.",
                    listing(own.nodes),
                    listing(model.nodes),
                )
            )
        if model.is_shares() and not own.is_shares() and not own.is_signed():
            own = own.as_shares()
            self._note = "The model gives chances, so each weight is shown as a share of its row."
        elif own.is_shares() and not model.is_shares() and not model.is_signed():
            model = model.as_shares()
            self._note = "The model's weights are shown as shares of their rows, to match."
        self._graphs = [own, model]

    def _drawn_nodes(self) -> list[Hashable]:
        nodes = list(dict.fromkeys(node for each in self._graphs for node in each.nodes))
        if len(nodes) <= MOST_STATES:
            return nodes
        # Growing from the heaviest node keeps the part connected, where the graph allows.
        weights = {ends: abs(float(w)) for ends, w in self._graphs[0].weights.items()}
        kept = _heavy_part(nodes, weights)
        part = say(
            "Only {most_states} of the {nodes} nodes are drawn, round the heaviest.",
            MOST_STATES,
            f"{len(nodes):,}",
        )
        self._note = say(
            "{note} {part} The numbers are those of the whole graph.", self._note, part
        ).strip()
        return [node for node in nodes if node in kept]

    def _weights(self, source: int, target: int) -> list[Fraction]:
        ends = self._nodes[source], self._nodes[target]
        return [each.weights.get(ends, Fraction(0)) for each in self._graphs]

    @action
    def choose(self, source: int, target: int) -> None:
        last = len(self._nodes) - 1
        self._chosen = [whole_number(end, "A node's number", 0, last) for end in (source, target)]
        self._leaving = None if self._first is None else source

    @action
    def close(self) -> None:
        self._chosen = []

    @action
    def leave(self, node: int) -> None:
        self.choose(node, node)
        self.close()

    def _parts(self) -> dict[str, object]:
        return {"chosen": self._chosen}

    def _restore(self, snapshot: Snapshot) -> None:
        self._chosen, self._leaving = [], self._first
        if len(chosen := fitting(list[int], snapshot.get("chosen")) or []) == 2:
            with suppress(InputError):
                self.choose(*chosen)

    def _shown(self, graph: Weighted, ends: Ends) -> GraphWeight:
        if ends not in graph.weights:
            return {"text": NO_EDGE, "fraction": "", "size": 0}
        weight = graph.weights[ends]
        is_exact = "exact" in graph.attributes[ends][0]
        text = (
            percent_text(weight) if self._is_shares else weight_text(weight, as_fraction=is_exact)
        )
        fraction = graph.counted(ends) or (brief_fraction(weight) if weight.denominator > 1 else "")
        return {
            "text": text.replace("under ", "<").replace("over ", ">"),
            "fraction": fraction if self._is_shares or text.startswith("≈") else "",
            "size": float(abs(weight) / self._heaviest),
        }

    def _scene(self) -> GraphScene:
        weights = [
            [[self._shown(each, (a, b)) for each in self._graphs] for b in self._nodes]
            for a in self._nodes
        ]
        return {
            "names": self._names,
            "titles": [each.name for each in self._graphs],
            "about": [each.about for each in self._graphs],
            "note": self._note,
            "diagram": self._diagram(weights),
            "weights": weights,
            "leads": self._leads(),
            "chosen": self._chosen,
            "leaving": self._leaving,
            "behind": self._behind(*(self._nodes[end] for end in self._chosen))
            if self._chosen
            else None,
        }

    def _diagram(self, weights: list[list[list[GraphWeight]]]) -> Diagram:
        edges, boldness = [], 1.4 if len(weights) <= 5 and len(self._graphs) > 1 else 1
        for source, target in self._pairs:
            own, *model = shown = weights[source][target]
            if any(self._weights(source, target)) and self._leaving in (None, source):
                edge = Edge(
                    source,
                    target,
                    label="" if own["text"] == NO_EDGE else own["text"],
                    width=thickness(own["size"] * boldness),
                    ghost=thickness(model[0]["size"] * boldness)
                    if model and self._first is None
                    else 0,
                    colour=source,
                    dashed=self._weights(source, target)[0] < 0,
                    says=say("{own}, expected {model}", *(each["text"] for each in shown))
                    if shown[1:]
                    else shown[0]["text"],
                )
                edges.append(edge)
        states = [State(name, colour=place) for place, name in enumerate(self._names)]
        places = SQUARE if len(states) == len(SQUARE) else None
        height = 290 if len(states) < len(SQUARE) or self._first is not None else 380
        return live_diagram(states, edges, 430, height, places=places, trim=True)

    def _leads(self) -> list[GraphLead]:
        # Where nothing has left a node yet, there is nothing to set against the model.
        seen = {source for (source, _), weight in self._graphs[0].weights.items() if weight}
        is_two_way = all(self._weights(a, b) == self._weights(b, a) for a, b in self._pairs)
        gaps = {
            (source, target): abs(own - sum(model))
            for source, target in self._pairs
            if self._nodes[source] in seen and (source <= target or not is_two_way)
            for own, *model in [self._weights(source, target)]
        }
        widest = sorted(
            (pair for pair in gaps if gaps[pair] > 1e-12 * self._heaviest),
            key=lambda pair: -gaps[pair],
        )
        return [{"source": source, "target": target} for source, target in widest[:MOST_LEADS]]

    def _behind(self, source: Hashable, target: Hashable) -> CardsBehind:
        own = self._graphs[0]
        if self._cards and source in own.nodes and target in own.nodes:
            return self._cards(source, target)
        edges = own.attributes.get((source, target), [])
        # These are shown above. Besides, an observed share must not be called exact.
        told = {"exact", "count"} if own.counted((source, target)) else {"exact"}
        told |= {"weight"} if len(edges) == 1 and not own.is_rescaled else set()
        rows = (
            [str(key)[:80], value[:200] if isinstance(value, str) else brief(value)]
            for edge in edges
            for key, value in edge.items()
            if key not in told
        )
        title = say("{edges} edges add up here.", f"{len(edges):,}") if len(edges) > 1 else ""
        return {
            "title": title if edges else say("{name} has no such edge.", own.name),
            "header": ["Attribute", "Value"],
            "rows": list(islice(rows, MOST_ATTRIBUTES)),
        }

    def __str__(self) -> str:
        scene = self.scene()
        title, *model = scene["titles"]
        rows = [
            [name, *(own["text"] + "".join(f" ({m['text']})" for m in rest) for own, *rest in row)]
            for name, row in zip(self._names, scene["weights"], strict=True)
        ]
        heading = title + "".join(f" (and in brackets: {name})" for name in model)
        table = text_table(["from/to", *self._names], rows)
        return "\n".join(filter(None, [heading, table, self._note, *scene["about"]]))


def _heavy_part(nodes: list[Hashable], weights: dict[Ends, float]) -> set[Hashable]:
    """Return the heaviest node, joined again and again by the one most tied to those so far."""
    ties: dict[Hashable, dict[Hashable, float]] = {node: {} for node in nodes}
    for (a, b), weight in weights.items():
        ties[a][b] = ties[b][a] = ties[a].get(b, 0) + weight
    loads = {node: sum(tied.values()) for node, tied in ties.items()}
    kept, pull = set[Hashable](), Counter[Hashable]()
    while len(kept) < MOST_STATES:
        node = max((n for n in nodes if n not in kept), key=lambda n: (pull[n], loads[n]))
        kept.add(node)
        pull.update(ties[node])
    return kept
