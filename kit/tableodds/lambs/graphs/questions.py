"""Questions that the event graphs answer."""

from __future__ import annotations

import math
from collections import Counter
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from tableodds.display.numbers import percent_text
from tableodds.display.sheet import Sheet
from tableodds.errors import InputError, NoAnswerError, brief
from tableodds.games.run import Run
from tableodds.games.simulation import Strategies, simulator
from tableodds.lambs.game import Game, simulate
from tableodds.lambs.graphs.events import SEQUENCE_MODEL, round_graph, sequence_graph, successions
from tableodds.lambs.play.rules import Rules, checked
from tableodds.lambs.play.summary import summary
from tableodds.probability.estimate import estimate_share
from tableodds.words import joined, say

if TYPE_CHECKING:
    import networkx


def _feeding(graph: networkx.DiGraph[Any], loops: bool) -> networkx.DiGraph[Any]:
    import networkx

    if not isinstance(graph, networkx.DiGraph):
        raise InputError(f"Give a graph, such as lambs.deck_graph(rules), not {brief(graph)}.")
    feeding: networkx.DiGraph[Any] = networkx.DiGraph()
    feeding.add_nodes_from(graph)
    edges = graph.edges(data="weight", default=0)
    feeding.add_weighted_edges_from((a, b, w) for a, b, w in edges if w > 0 and (loops or a != b))
    return feeding


def drivers(graph: networkx.DiGraph[Any]) -> Sheet[str, float]:
    """Rank the events by how much they feed the others, with shares that add up to 1.

    An event drives more if it feeds events that drive: this is eigenvector centrality on the
    reversed graph, in floating point. An event's own loop and negative weights are left out.
    """
    import networkx

    feeding = _feeding(graph, loops=False)
    if networkx.is_directed_acyclic_graph(feeding):
        raise NoAnswerError(
            "No events feed one another in a loop here, so this ranking has no answer. "
            "Compare graph.out_degree(weight='weight') instead."
        )
    heaviest = max(edge["weight"] for _, _, edge in feeding.edges(data=True))
    for _, _, edge in feeding.edges(data=True):
        edge["weight"] /= heaviest  # networkx iterates on I + A, which crawls if A is huge
    try:
        scores = networkx.eigenvector_centrality(feeding.reverse(), 100_000, 1e-11, weight="weight")
    except networkx.PowerIterationFailedConvergence:
        raise NoAnswerError(
            "Two separate loops tie, so no event leads. Compare them with lambs.loops(graph)."
        ) from None
    total = sum(scores.values())
    shares = {event: scores[event] / total for event in sorted(scores, key=lambda e: -scores[e])}
    rows = [[event, percent_text(round(share, 9))] for event, share in shares.items()]
    note = say("In floating point. {get}", graph.graph.get("basis", ""))
    return Sheet("Which event drives the others?", shares, ["Event", "Share"], rows, note)


def loops(graph: networkx.DiGraph[Any]) -> Sheet[tuple[str, ...], float]:
    """Rank the loops by their gain: the geometric mean of their weights, in floating point.

    In the deck graph, a gain over 1 means that a typical arrow of the loop carries more than one
    point of its trait for each card.
    """
    import networkx

    feeding, order, gains = _feeding(graph, loops=True), list(graph), {}
    for cycle in networkx.simple_cycles(feeding):
        first = cycle.index(min(cycle, key=order.index))
        loop = (*cycle[first:], *cycle[:first])
        weights = [feeding[a][b]["weight"] for a, b in pairwise([*loop, loop[0]])]
        gains[loop] = math.prod(weights) ** (1 / len(loop))
    ranked = dict(sorted(gains.items(), key=lambda item: (-item[1], item[0])))
    rows = [[joined(" → ", [*loop, loop[0]]), f"{gain:.2f}"] for loop, gain in ranked.items()]
    note = say("The gain is the geometric mean of the weights. {get}", graph.graph.get("basis", ""))
    return Sheet("Which loops feed themselves?", ranked, ["Loop", "Gain"], rows, note)


def sequence_gap(
    rules: Rules | None = None,
    strategies: Strategies = "sensible",
    games: int = 500,
    seed: int | None = None,
) -> Sheet[tuple[str, str], float]:
    """Return, for each sequence edge, its share in simulated play minus its weight."""
    rules = checked(rules)
    model = sequence_graph(rules)
    # Not the batch engine, which would change the games that a seed has always given here.
    run = simulator(Game)(rules, strategies, games, seed, measure=summary)
    return _gaps(model, run, SEQUENCE_MODEL, rules.basis())


def round_gap(
    rules: Rules | None = None,
    strategies: Strategies = "sensible",
    games: int = 2000,
    seed: int | None = None,
) -> Sheet[tuple[str, str], float]:
    """Return, for each edge of ``round_graph``, its share in simulated play minus its weight."""
    model = round_graph(rules)
    run = simulate(rules, strategies, games, seed, measure=summary)
    return _gaps(model, run, model.graph["basis"], "")


def _gaps(
    model: networkx.DiGraph[Any], run: Run, assumptions: str, basis: str
) -> Sheet[tuple[str, str], float]:
    counts = successions(run)
    totals = Counter(source for source, _ in counts.elements())
    gaps, rows = {}, []
    for a, b in model.edges:
        if totals[a]:
            chance, seen = model[a][b]["weight"], estimate_share(counts[a, b], totals[a])
            gaps[a, b] = seen.value - chance
            rows.append(
                [
                    joined(" → ", (a, b)),
                    percent_text(chance),
                    seen._brief(),
                    f"{100 * gaps[a, b]:+.1f}",
                ]
            )
    note = say(
        "{assumptions} Play is {games} simulated games, seed {seed}; its intervals treat the "
        "pairs of events as independent. {basis}",
        assumptions,
        f"{run.games:,}",
        run.seed,
        basis,
    )
    header = ["Next event", "Model", "Play (95% interval)", "Gap, in points"]
    return Sheet("How far is the model from real play?", gaps, header, rows, note)
