"""Find the point that a state and what has been seen since lead to, in a game with no secrets."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, NamedTuple

from tableodds.errors import InputError, brief, listing
from tableodds.model.answers.source import Source
from tableodds.model.listing.graph import Graph, Midway, place_of
from tableodds.model.listing.parts import part_of
from tableodds.model.listing.walking import Call, Walk, place_among
from tableodds.model.table import NOBODY, End, Path


class Place(NamedTuple):
    """A point, and if it plays a part, perhaps a point of that part."""

    point: int
    inner: int | None = None

    def key(self, source: Source) -> Any:
        key = source.outline.keys[self.point]
        if self.inner is None:
            return key
        model, _ = source.outline.plays[self.point]
        return Midway(*place_of(key), (model, part_of(model).graph.keys[self.inner]))

    def in_full(self, source: Source) -> int:
        return self.point if self.inner is None else source.graph.copies[self.point] + self.inner


class Taken(NamedTuple):
    """Stands in ``seen`` for the value at a place, where values may be alike."""

    place: int


def _is_in_a_part(call: Call, wanted: Any) -> bool:
    return isinstance(wanted, tuple) and len(wanted) == 2 and wanted[0] is call.part


def _retraced(source: Source, state: Any, seen: Sequence[Any]) -> Walk:
    def pick(walk: Walk, call: Call) -> int | None:
        if len(walk.seen) >= len(seen):
            return None
        if type(wanted := seen[len(walk.seen)]) is Taken:
            return wanted.place
        if call.part is not None and _is_in_a_part(call, wanted):
            return None
        place = place_among(call.values, wanted[0] if call.kind == "together" else wanted)
        if place is None:
            within = " For a choice within it, give (part, its state)." * (call.part is not None)
            raise InputError(
                f"In the step from {brief(state)}, table.{call.kind} cannot give {brief(wanted)}. "
                f"Choose from: {listing(call.values)}.{within}"
            )
        return place

    return source.walk(state, pick)


def _onward(graph: Graph, point: int) -> dict[int, Path]:
    keys = ((target, graph.keys[target]) for target in graph.following(point))
    return {target: key.path for target, key in keys if type(key) is Midway}


def _last_point(graph: Graph, state: Any, path: Path) -> int:
    point = graph.index[state]
    while later := [t for t, own in _onward(graph, point).items() if own == path[: len(own)]]:
        point = later[0]
    return point


def _within(call: Call, rest: Sequence[Any]) -> tuple[Source, Any, Sequence[Any]]:
    source: Source = part_of(call.part).source
    state = rest[0][1] if rest else source.start
    if state not in source.outline.index:
        raise InputError(
            f"The part {source.name} never comes to {brief(state)}. Its states are "
            f"{listing(source.states)}."
        )
    return source, state, rest[1:]


def next_choices(source: Source, state: Any, seen: Sequence[Any]) -> list[Place]:
    """Return the places at which the next choice may be, after what was seen."""
    if type(state) is End or not (call := (walk := _retraced(source, state, seen)).waiting):
        return []
    graph, path = source.outline, walk.path
    point = _last_point(graph, state, path)
    is_there = place_of(graph.keys[point])[1] == path  # unless the evidence rules it out
    if call.part is not None:
        part, *asked = _within(call, seen[len(walk.seen) :])
        return [Place(point, each.in_full(part)) for each in next_choices(part, *asked) if is_there]
    if call.seat != NOBODY:
        return [Place(point)] * is_there
    later = (target for target, own in _onward(graph, point).items() if own[: len(path)] == path)
    return [Place(target) for target in later if graph.seats[target] != NOBODY]


def place_before(source: Source, state: Any, seen: Sequence[Any]) -> Place | None:
    """Return the place at which a step begins, or a step of its part."""
    walk = None if type(state) is End else _retraced(source, state, seen)
    if walk and walk.waiting and walk.waiting.part is not None:
        part, *asked = _within(walk.waiting, seen[len(walk.seen) :])
        inner = place_before(part, *asked)
        return inner and Place(_last_point(source.outline, state, walk.path), inner.in_full(part))
    return None if seen else Place(source.outline.index[state])
