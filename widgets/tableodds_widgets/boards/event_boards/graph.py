"""The graph that a game draws as it goes, beside what a model expects of it."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, product
from typing import Literal, TypedDict

from tableodds import InputError, lambs
from tableodds.lambs.play.view import PLAY, View
from tableodds.words import say
from tableodds_widgets.boards.event_boards.cards import Lamb, lamb
from tableodds_widgets.core.diagram import SQUARE, Diagram, Edge, State, live_diagram, thickness
from tableodds_widgets.core.wording import counted

GraphKind = Literal["lambs", "events"]
Pair = tuple[int, int]
SIZE = 270, 200
PAIRS: list[Pair] = list(product(range(4), range(4)))
FEWEST_FOR_THICKEST = 4  # so that the first arrow is thin, and has room to grow


class Behind(TypedDict):
    text: str
    cards: list[Lamb]


class GrowingGraph(TypedDict):
    kind: GraphKind
    about: str
    diagram: Diagram
    behind: list[Behind]  # for each arrow


def _lambs_played(view: View) -> dict[Pair, list[str]]:
    rules, played = view.rules, {pair: list[str]() for pair in PAIRS}
    for turn in view.log:
        if turn.action == PLAY:
            name = turn.cards[0]
            played[rules.board(turn.board), rules.board(rules.card(name).colour)].append(name)
    return played


def _colour_shares(rules: lambs.Rules) -> dict[Pair, float]:
    copies = [sum(c.copies for c in rules.cards if c.colour == e.name) for e in rules.events]
    return {(a, b): copies[b] / sum(copies) for a, b in PAIRS}


@lru_cache(maxsize=4)
def _round_model(rules: lambs.Rules) -> dict[Pair, float]:
    graph, names = lambs.round_graph(rules), [event.name for event in rules.events]
    return {(a, b): graph.get_edge_data(names[a], names[b], {}).get("weight", 0) for a, b in PAIRS}


def expected(counts: Mapping[Pair, int], chances: Mapping[Pair, float]) -> dict[Pair, float]:
    """Share out what has left each event as the model would."""
    left = [sum(counts[a, b] for b in range(4)) for a in range(4)]
    return {(a, b): left[a] * chances.get((a, b), 0) for a, b in PAIRS}


def growing_graph(view: View, kind: GraphKind) -> GrowingGraph:
    return _of_lambs(view) if kind == "lambs" else _of_events(view)


def _of_lambs(view: View) -> GrowingGraph:
    rules, played = view.rules, _lambs_played(view)
    counts, names = {pair: len(played[pair]) for pair in PAIRS}, [e.name for e in rules.events]
    model = expected(counts, _colour_shares(rules))
    behind: list[Behind] = [
        {
            "text": say(
                "{lambs} of {names}'s colour went on {names2}. If colour played no part, expect "
                "{model}.",
                counted(counts[a, b], "lamb"),
                names[b],
                names[a],
                f"{model[a, b]:.1f}",
            ),
            "cards": [lamb(rules, name) for name in played[a, b]],
        }
        for a, b in PAIRS
    ]
    about = (
        "An arrow from A to B thickens when a lamb of B's colour is played on A. Its outline is "
        "what to expect if colour played no part. The newest glows. Choose one to see its lambs."
    )
    return {
        "kind": "lambs",
        "about": about,
        "diagram": _drawn(names, counts, model),
        "behind": behind,
    }


def _of_events(view: View) -> GrowingGraph:
    rules, names = view.rules, [event.name for event in view.rules.events]
    order = [rules.board(each.event) for turn in view.log for each in turn.arrivals]
    counts = {pair: list(pairwise(order)).count(pair) for pair in PAIRS}
    about = "An arrow from A to B thickens when B is the next event after A. "
    try:
        model = expected(counts, _round_model(rules))
        about += "Its outline is what the model with rounds expects of sensible players."
        expects = {
            pair: say(" The model with rounds expects {model}.", f"{model[pair]:.1f}")
            for pair in PAIRS
        }
    except InputError as error:
        model, about, expects = expected(counts, {}), f"{about}{error}", {}
    behind: list[Behind] = [
        {
            "text": say(
                "{names} came next after {names2} {times}.",
                names[b],
                names[a],
                counted(counts[a, b], "time"),
            )
            + expects.get((a, b), ""),
            "cards": [],
        }
        for a, b in PAIRS
    ]
    return {
        "kind": "events",
        "about": about,
        "diagram": _drawn(names, counts, model),
        "behind": behind,
    }


def _drawn(
    names: Sequence[str], counts: Mapping[Pair, int], model: Mapping[Pair, float]
) -> Diagram:
    most = max(FEWEST_FOR_THICKEST, *counts.values())
    edges = [
        Edge(
            *pair,
            width=thickness(counts[pair] / most) * 0.7,
            ghost=thickness(min(model[pair] / most, 1)) * 0.7,
            colour=pair[1],
            says=say("{counts}, expected {model}", counts[pair], f"{model[pair]:.1f}"),
        )
        for pair in PAIRS
    ]
    states = [State(name, colour=place) for place, name in enumerate(names)]
    return live_diagram(states, edges, *SIZE, places=SQUARE)
