"""The value of a graph that has unknowns and no choices."""

from typing import Any

from tableodds.display.numbers import ratio
from tableodds.errors import NoAnswerError
from tableodds.markov.solvers.symbolic import Reduced
from tableodds.markov.transitions.structure import blocks_from, is_closed
from tableodds.model.listing.graph import Aim, Graph
from tableodds.model.listing.reshaping import as_links
from tableodds.probability.formulas.results import Basis


def formula_of(graph: Graph, aim: Aim) -> Any:
    links, gains = as_links(graph), dict[int, Any]()
    for point in sorted(set(range(len(graph.keys))) - graph.ends.keys()):
        action = graph.first_action[point]
        for target, weight, score in graph.links(action):
            prize = aim.prize(graph.ends[target]) if target in graph.ends else 0
            if gain := score if aim.counts_scores else prize:
                gains[point] = gains.get(point, 0) + ratio(weight, graph.total(action)) * gain
    blocks = blocks_from(links.rows, [0])
    passing = {point for block in blocks if not is_closed(links.rows, block) for point in block}
    if not passing.issuperset(gains):
        raise NoAnswerError(
            "Play may go on scoring for ever, so the mean score has no formula. Give values with "
            "match.at(), or make the game end."
        )
    return aim.shown(
        Reduced(links, sorted(passing), {0: 1}, Basis.of(graph.unknowns)).at_start(gains)
    )
