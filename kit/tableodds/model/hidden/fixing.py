"""Take some seats' choices away, by making each a chance that goes by what the seat knows."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable
from dataclasses import dataclass, replace
from typing import Any

from tableodds.model.hidden.forms import too_many_plays
from tableodds.model.knowing import Known
from tableodds.model.listing.graph import Graph, Midway
from tableodds.model.listing.tree import Moment, Node, Tree, opening
from tableodds.model.listing.tree_building import CALLS_PER_STATE
from tableodds.model.listing.watching import collecting_later
from tableodds.model.scores import Score
from tableodds.model.table import NOBODY
from tableodds.model.words import words


@dataclass(frozen=True)
class Unknown:
    """A state that is met with a secret open. Each way to meet it is another state of a chain."""

    state: Hashable
    way: int

    def __repr__(self) -> str:
        return f"{words(self.state)} (secret {self.way})"


def fixed_tree(tree: Tree, seats: Collection[int], mix: Callable[[Known], dict[int, int]]) -> Tree:
    """``mix`` gives a whole weight to the place of each option that a seat may take."""
    made: dict[Node, Node] = {}  # of those that are met with no secret open
    choosers, unknowns = dict[Node, int](), set(tree.unknowns)
    waiting: list[tuple[Moment, Node, Collection[int]]] = []

    def copy(moment: Moment) -> Node:
        old, is_open = moment.node, bool(moment.history.since)
        if old.kind == "end" or (not is_open and old in made):
            return made.get(old, old)
        new = Node(old.kind, old.values, old.marks, old.weights, old.seat, old.viewers)
        places: Collection[int] = range(len(old.next))
        if old.seat in seats:
            places = weights = mix(moment.known)
            new.seat, new.weights = NOBODY, tuple(weights.values())
            new.marks, choosers[new] = [old.marks[place] for place in places], old.seat
            unknowns.update(each for each in new.weights if type(each) is not int)
        if not is_open:
            made[old] = new
        elif old.kind == "state":
            new.values = (Unknown(old.values[0], count),)
        waiting.append((moment, new, places))
        return new

    count = 0
    with collecting_later():
        start = copy(opening(tree.start))
        while waiting:
            moment, node, places = waiting.pop()
            for place in places:
                count += 1
                node.next.append(copy(moment.after(place)))
            if count > 2 * CALLS_PER_STATE * tree.most_plays:
                raise too_many_plays(tree)
    fixed = replace(tree, start=start, states={}, known_states=set(), unknowns=unknowns)
    fixed.copies, fixed.choosers = made, choosers
    return fixed


def as_graph(tree: Tree) -> Graph:
    """Return that of a tree which has no choices left, so that secrets no longer matter."""
    graph, nodes, numbers = Graph(), list[Node](), dict[Node, int]()

    def point(node: Node) -> int:
        if node not in numbers:
            key: Any = node.values[0] if node.kind in ("state", "end") else Midway(node, ())
            numbers[node] = graph.number(key)
            nodes.append(node)
        return numbers[node]

    point(tree.start)
    graph.unknowns = set(tree.unknowns)
    for node in nodes:  # the list grows as we go
        graph.choosers.append(tree.choosers.get(node, NOBODY))
        if node.kind == "end":
            graph.close_end(node.values[0])
            continue
        ways: dict[tuple[int, Score, int], int] = {}
        for child, weight in zip(node.next, node.weights or (1,), strict=True):
            score: Score = 0
            while len(child.next) == 1 and child.kind != "state" and child not in tree.choosers:
                score += child.values[0] if child.kind == "score" else 0
                child = child.next[0]
            way = point(child), score, 1
            ways[way] = ways.get(way, 0) + weight
        graph.add_action(ways)
        graph.close_point(NOBODY)
    return graph
