"""Change the lamb deck, and watch its graph change."""

from contextlib import suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING, TypedDict

from tableodds import InputError, NoAnswerError, lambs
from tableodds.errors import whole_number
from tableodds.files.shapes import fitting
from tableodds.lambs.play.rules import Names, checked
from tableodds.words import joined, say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.diagram import SQUARE, Diagram, Edge, State, live_diagram, thickness
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.explorers.graph_cards import CardsBehind, deck_cards

if TYPE_CHECKING:
    from tableodds.lambs.graphs.event_graph import EventGraph

MOST_COPIES = 12


class DeckCard(TypedDict):
    name: str
    copies: int
    most: int
    colour: str


class DeckGraphScene(TypedDict):
    cards: list[DeckCard]
    events: list[str]
    diagram: Diagram
    rows: list[list[str]]
    chosen: list[int]
    behind: CardsBehind | None
    findings: str


@dataclass
class _Change:
    copies: int
    colour: str


class DeckGraphWidget(Widget[DeckGraphScene]):
    _rules: lambs.Rules
    _changes: dict[str, _Change]
    _chosen: list[int]

    def __init__(self, rules: lambs.Rules | None, names: Names) -> None:
        self._given_names = checked(rules).names
        self._original = checked(rules).with_names(names)
        super().__init__(self._original.to_data())
        self._restore({})

    @property
    def rules(self) -> lambs.Rules:
        return self._rules.with_names(self._given_names)

    @action
    def change(self, card: str, copies: int, colour: str) -> None:
        self._apply(self._changes | {card: _Change(copies, colour)})

    @action
    def choose(self, source: int, target: int) -> None:
        last = len(self._rules.events) - 1
        self._chosen = [whole_number(end, "An event", 0, last) for end in (source, target)]

    @action
    def clear(self) -> None:
        self._apply({})

    def _apply(self, changes: dict[str, _Change]) -> None:
        rules = original = self._original
        # Raise copies before lowering any, so that the deck is never too small on the way.
        for name in sorted(changes, key=lambda n: original.card(n).copies - changes[n].copies):
            rules = rules.with_card(name, copies=changes[name].copies, colour=changes[name].colour)
        self._rules, self._changes = rules, changes

    def _parts(self) -> dict[str, object]:
        return {"chosen": self._chosen} | {
            say("card {n}", n): each for n, each in self._changes.items()
        }

    def _restore(self, snapshot: Snapshot) -> None:
        self._chosen = []
        self._apply({})
        kept = {
            c.name: fitting(_Change, snapshot.get(say("card {name}", c.name)))
            for c in self._original.cards
        }
        with suppress(InputError):
            self._apply({name: change for name, change in kept.items() if change})
        if len(chosen := fitting(list[int], snapshot.get("chosen")) or []) == 2:
            with suppress(InputError):
                self.choose(*chosen)

    def _scene(self) -> DeckGraphScene:
        # It brings networkx, which a browser would otherwise download for every lesson.
        from tableodds.lambs.graphs.event_graph import weight_rows

        graph = lambs.deck_graph(self._rules)
        return {
            "cards": [
                {
                    "name": c.name,
                    "copies": c.copies,
                    "most": max(MOST_COPIES, o.copies),
                    "colour": c.colour,
                }
                for o in self._original.cards
                for c in [self._rules.card(o.name)]
            ],
            "events": list(graph),
            "diagram": _diagram(graph),
            "rows": weight_rows(graph),
            "chosen": self._chosen,
            "behind": _behind(self._rules, weight_rows(graph), *self._chosen)
            if self._chosen
            else None,
            "findings": joined(" ", (_findings(graph), graph.graph["basis"])),
        }

    def __str__(self) -> str:
        return str(lambs.deck_graph(self._rules))


def _diagram(graph: "EventGraph") -> Diagram:
    from tableodds.lambs.graphs.event_graph import weight_text

    events = list(graph)
    weights = {(a, b): weight for a, b, weight in graph.edges(data="weight", default=0) if weight}
    heaviest = max(map(abs, weights.values()), default=1)
    edges = [
        Edge(
            events.index(a),
            events.index(b),
            label=weight_text(graph, a, b),
            width=thickness(abs(weight) / heaviest * 0.7),
            colour=events.index(a),
            dashed=weight < 0,
        )
        for (a, b), weight in weights.items()
    ]
    states = [State(event, colour=place) for place, event in enumerate(events)]
    return live_diagram(states, edges, 440, 350, places=SQUARE)


def _behind(rules: lambs.Rules, weights: list[list[str]], source: int, target: int) -> CardsBehind:
    a, b = rules.events[source].name, rules.events[target].name
    behind = deck_cards(rules, a, b)
    if behind["rows"]:
        behind["title"] = say(
            "{a} → {b}: {title}, a mean of {weights}.",
            a,
            b,
            behind["title"],
            weights[source][target + 1],
        )
    return behind


def _findings(graph: "EventGraph") -> str:
    findings = []
    with suppress(NoAnswerError):
        shares = lambs.drivers(graph)
        leaders = [event for event, share in shares.items() if share > max(shares.values()) - 1e-6]
        findings.append(say("Drives the others most: {listed}.", joined(", ", leaders)))
    for loop in [loop for loop in lambs.loops(graph) if len(loop) > 1][:1]:
        findings.append(
            say("Strongest loop between events: {listed}.", joined(" → ", [*loop, loop[0]]))
        )
    return joined(" ", findings)
