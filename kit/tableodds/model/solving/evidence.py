"""Keep only the plays in which all that ``table.observe`` was told holds.

Each link's chance is multiplied by the chance that the evidence holds from where it leads (Doob's
transform). What is left is an ordinary game, in which it always does.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NoReturn

from tableodds.errors import InputError, NoAnswerError, brief
from tableodds.markov.transitions.links import Links, make_links
from tableodds.markov.transitions.structure import blocks_from, leading_to
from tableodds.model.listing.graph import Graph, place_of
from tableodds.model.listing.reshaping import as_links, reweighed
from tableodds.model.listing.tree import Node, Tree
from tableodds.model.table import NOBODY, RULED_OUT


def _at_risk(rows: Sequence[Any], out: int) -> set[int]:
    return leading_to(rows, blocks_from(rows, [0]), [out])


def _hopes(links: Links, at_risk: set[int], out: int, unknowns: Iterable[Any]) -> Mapping[int, Any]:
    """Return the chance that the evidence holds, from each place where it may not."""
    passing, risks = at_risk - {out}, dict[int, Any]()
    if unknowns:
        from tableodds.markov.solvers.symbolic import Reduced
        from tableodds.probability.formulas.results import Basis

        reduced = Reduced(links, passing, {0: 1}, basis := Basis.of(unknowns))
        solved = reduced.everywhere(reduced.into(links, [out]))
        risks = {point: basis.answer(risk, _ask_the_match) for point, risk in solved.items()}
    else:
        from tableodds.markov.solvers.exact import ONE, System, to_fraction

        stop = set(range(len(links.rows))) - passing
        system = System(links.rows, links.totals, blocks_from(links.rows, passing, stop))
        risks = {p: to_fraction(risk) for p, risk in system.solve({out: ONE}, {}).items()}
    if risks[0] == 1:
        raise NoAnswerError(
            "The evidence is impossible: in every play, some table.observe is given a condition "
            "that is false. Check the conditions against what the step can roll or draw."
        )
    return {out: 0} | {point: 1 - risk for point, risk in risks.items()}


def _ask_the_match(_: object) -> NoReturn:
    raise NoAnswerError(
        "Where a chance is 0, the evidence may be impossible. Ask match.at(...) instead."
    )


class InDoubtError(NoAnswerError):
    """Evidence comes after a choice that is still free."""


def in_doubt(state: Any) -> InputError:
    return InDoubtError(
        f"table.observe can rule a play out after a choice, as in the step from {brief(state)}. A "
        "player could then choose so that its losses are ruled out, and best play has no one "
        "meaning. Put the evidence before every choice, or fix the strategies with model.match."
    )


def choice_before_evidence(graph: Graph) -> int | None:
    rows = [graph.following(point) for point in range(len(graph.keys))]
    at_risk = sorted(_at_risk(rows, graph.index[RULED_OUT]))
    return next((p for p in at_risk if len(graph.actions(p)) > 1 or p in graph.plays), None)


def check_no_evidence(graph: Graph) -> None:
    if RULED_OUT in graph.index and (point := choice_before_evidence(graph)) is not None:
        raise in_doubt(place_of(graph.keys[point])[0])


def given_the_evidence(graph: Graph) -> Graph:
    """A graph with a choice before its evidence is left as it is."""
    if RULED_OUT not in graph.index or choice_before_evidence(graph) is not None:
        return graph
    links, out = as_links(graph), graph.index[RULED_OUT]
    hopes = _hopes(links, _at_risk(links.rows, out), out, graph.unknowns)
    return reweighed(graph, lambda target, weight: weight * hopes.get(target, 1))


def weigh_the_evidence(tree: Tree) -> None:
    """Change a tree to what it is given its evidence. Every seat knows that it holds."""
    if RULED_OUT not in tree.ends:
        return
    nodes, numbers, states, rows = [tree.start], {tree.start: 0}, [tree.start], []
    for number, node in enumerate(nodes):  # the list grows as we go
        row: dict[int, int] = {}
        for place, child in enumerate(node.next):
            if numbers.setdefault(child, len(nodes)) == len(nodes):
                nodes.append(child)
                states.append(child if child.kind == "state" else states[number])
            row[numbers[child]] = (
                row.get(numbers[child], 0) + (node.weights or [1] * (place + 1))[place]
            )
        rows.append(row or {number: 1})
    at_risk = _at_risk(rows, out := numbers[tree.ends[RULED_OUT]])
    for number in sorted(at_risk):
        if nodes[number].seat != NOBODY and len(nodes[number].next) > 1:
            raise in_doubt(states[number].values[0])
    hopes = _hopes(make_links({n: n for n in range(len(rows))}, rows), at_risk, out, ())
    for node in (nodes[number] for number in at_risk if hopes[number] and nodes[number].weights):
        pairs = zip(node.weights, node.next, strict=True)
        _reweigh(node, [weight * hopes.get(numbers[child], 1) for weight, child in pairs])
    tree.ends = {end: node for end, node in tree.ends.items() if end != RULED_OUT}
    for node in (nodes[number] for number in at_risk if not hopes[number]):
        if node.kind == "state":
            tree.states.pop(node.values[0], None)
            tree.known_states.discard(node)


def _reweigh(node: Node, weights: list[Any]) -> None:
    kept = [place for place, weight in enumerate(weights) if weight]
    scale = math.lcm(*(weight.denominator for weight in weights))
    node.weights = tuple(int(weights[place] * scale) for place in kept)
    node.values, node.marks = (
        [each[place] for place in kept] for each in (node.values, node.marks)
    )
    node.next = [node.next[place] for place in kept]
