"""A one-player model that is played inside a step. It is listed once, however often it is played.

In an outline, a point that plays a part has an action for each of the part's results. Writing the
parts out puts a copy of the part's own graph before each such point's results.
"""

from __future__ import annotations

from array import array
from dataclasses import dataclass
from typing import Any, NamedTuple

from tableodds.errors import TooLargeError, brief
from tableodds.markov.chain import Chain
from tableodds.model.listing.graph import Graph, Midway, place_of
from tableodds.model.listing.reshaping import as_links
from tableodds.model.scores import for_seat, share
from tableodds.model.spreads import Spread, draw_spread
from tableodds.model.table import NOBODY
from tableodds.probability.listed_code import MisuseError


@dataclass(frozen=True, eq=False)
class Part:
    source: Any  # its ``Source``, for those who ask about it
    graph: Graph
    results: tuple[Any, ...]
    spread: Spread | None  # if it is no more than a draw

    def place(self, end: int) -> int:
        return self.results.index(self.graph.ends[end].result)


class InPart(NamedTuple):
    """What ``seen`` holds while a part is being played: the part's model, and its state."""

    part: Any
    state: Any

    def __str__(self) -> str:
        return str(part_of(self.part).source.words(self.state))


def listed_part(source: Any, graph: Graph) -> Part:
    """One with no choice and no score is no more than a draw."""
    results = tuple(dict.fromkeys(end.result for end in graph.ends.values()))
    if not results:
        raise MisuseError(
            f"The part {source.name} never ends. Let it return table.end(result=...)."
        )
    if any(seat != NOBODY for seat in graph.seats) or graph.has_points() or graph.unknowns:
        return Part(source, graph, results, None)
    ends = Chain(as_links(graph), 0).ends_up()
    if not graph.ends.keys() >= ends.keys():
        return Part(source, graph, results, None)
    return Part(source, graph, results, draw_spread(ends.map(lambda end: graph.ends[end].result)))


def part_of(model: Any) -> Part:
    if not hasattr(type(model), "_as_part"):
        raise MisuseError(
            f"table.play was given {brief(model)}. Give a Model for one player, made outside the "
            "step, that ends with table.end(result=...)."
        )
    part: Part = model._as_part()
    return part


def with_secrets() -> MisuseError:
    return MisuseError(
        "It plays a part that has choices, scores or unknowns, in a game with secrets. Write the "
        "part's calls in the step."
    )


def links_in_full(outline: Graph) -> int:
    parts = (part_of(model).graph for model, _ in outline.plays.values())
    return len(outline.targets) + sum(len(part.targets) for part in parts)


def keys_inside(outline: Graph, point: int) -> list[Midway]:
    (state, path), (model, _) = place_of(outline.keys[point]), outline.plays[point]
    return [Midway(state, path, (model, key)) for key in part_of(model).graph.keys]


def written_out(outline: Graph, most_links: int) -> Graph:
    """Every point keeps its number, and the copies come after them."""
    if (links := links_in_full(outline)) > most_links:
        raise TooLargeError(
            f"With each of its {len(outline.plays):,} plays of a part written out, the model has "
            f"{links:,} links, and the limit is {most_links:,}. solve(exact=False) needs no more "
            "than the part itself, if play cannot come back to a part or go round inside it. For "
            "anything else use fewer states, or raise max_states."
        )
    graph = Graph()
    graph.keys, graph.index, graph.ends = list(outline.keys), outline.index, dict(outline.ends)
    graph.unknowns = set(outline.unknowns)
    for point in outline.plays:
        graph.copies[point] = len(graph.keys)
        graph.keys += keys_inside(outline, point)
    kinds = [graph.kind(odds.weights, odds.scores) for odds in outline.odds]

    def copy(actions: range) -> None:
        for action in actions:
            graph.add_links(outline.reached(action), kinds[outline.kinds[action]])

    for point, seat in enumerate(outline.seats):
        if point in outline.plays:
            graph.add_links([graph.copies[point]], graph.kind((1,)))
        else:
            copy(outline.actions(point))
        graph.close_point(seat)
    own_kinds: dict[tuple[Part, int], list[int]] = {}
    for point, (model, seat) in outline.plays.items():
        part, first = part_of(model), graph.copies[point]
        if (part, seat) not in own_kinds:
            own_kinds[part, seat] = _kinds_for(graph, part.graph, seat)
        inner, its_kinds = part.graph, own_kinds[part, seat]
        targets = array("i", [first + target for target in inner.targets])
        for inside, chooser in enumerate(inner.seats):
            if inside in inner.ends:
                copy(outline.actions(point)[part.place(inside) :][:1])
            for action in () if inside in inner.ends else inner.actions(inside):
                links_of = slice(inner.first_link[action], inner.first_link[action + 1])
                graph.add_links(targets[links_of], its_kinds[inner.kinds[action]])
            graph.close_point(NOBODY if chooser == NOBODY else seat)
    return graph


def _kinds_for(graph: Graph, part: Graph, seat: int) -> list[int]:
    """What the part scores goes to the seat that plays it."""
    graph.unknowns |= part.unknowns
    return [
        graph.kind(odds.weights, tuple(for_seat(share(each, 0), seat) for each in odds.scores))
        for odds in part.odds
    ]
