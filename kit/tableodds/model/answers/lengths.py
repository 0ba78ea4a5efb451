"""The chains of a game with no choices left: one step at a time, or one turn at a time."""

from __future__ import annotations

import math
from collections.abc import Mapping
from typing import Any

from tableodds.display.numbers import ratio
from tableodds.errors import NoAnswerError, brief
from tableodds.markov.transitions.links import Links, Weights, make_links
from tableodds.model.answers.source import Source
from tableodds.model.listing.graph import Graph, Midway, place_of
from tableodds.model.scores import TURNS, share
from tableodds.model.table import NOBODY, End

_OTHERWISE = "If that is not your game's rule, call table.end_turn() where a turn ends."
BY_SEATS = f"A turn lasts while the state's seat stays the same. {_OTHERWISE}"
BY_CHOICES = f"A turn lasts while one seat makes each step's first choice. {_OTHERWISE}"
BY_STEPS = f"Each step is a turn. {_OTHERWISE}"
OVER, ENDLESS = "the end", "a turn that never ends"


def _weights(chances: Mapping[int, Any]) -> Weights:
    try:
        scale = math.lcm(*[chance.denominator for chance in chances.values()])
    except AttributeError:  # some are formulas
        whole = sum(chances.values())
        return {target: chance / whole for target, chance in chances.items()}
    return {target: int(chance * scale) for target, chance in chances.items()}


def _whole_step(graph: Graph, point: int) -> dict[int, Any]:
    """Return weights for where a step from a state leads, past the choices in its middle."""
    chances: dict[int, Any] = {}
    waiting: list[tuple[int, Any]] = [(point, 1)]
    for source, part in waiting:  # the list grows as we go
        for target, weight, _ in graph.links(graph.first_action[source]):
            if type(graph.keys[target]) is Midway:
                total = graph.total(graph.first_action[target])
                waiting.append((target, ratio(part * weight, total)))
            else:
                chances[target] = chances.get(target, 0) + part * weight
    return chances


def by_steps(graph: Graph) -> Links:
    states = [point for point, key in enumerate(graph.keys) if type(key) is not Midway]
    if any(type(key) is Midway and key.inside for key in graph.keys):  # a part's ways meet again
        from tableodds.model.solving.flows import Flow

        flow = Flow(graph, lambda _, t, __: None if type(graph.keys[t]) is Midway else t)
        steps = [flow.chances_from(point, -1) for point in states]
    else:
        steps = [_whole_step(graph, point) for point in states]
    index: dict[Any, int] = {graph.keys[point]: number for number, point in enumerate(states)}
    numbers = {point: number for number, point in enumerate(states)}
    if any(-1 in step for step in steps):
        index["a part that never ends"] = numbers[-1] = len(index)
        steps.append({-1: 1})
    return make_links(index, [_weights({numbers[t]: w for t, w in row.items()}) for row in steps])


def turn_rule(graph: Graph, source: Source) -> str:
    """Return what counts as a turn, unless the game says so itself."""
    if source.habits.ends_turns:
        return ""
    if source.players == 1:
        return BY_STEPS
    states = (key for key in graph.keys if type(key) not in (Midway, End))
    if all(type(getattr(state, "seat", None)) is int for state in states):
        return BY_SEATS
    return BY_STEPS if set(graph.choosers) == {NOBODY} else BY_CHOICES


def counting_turns(graph: Graph, rule: str) -> Graph:
    """Return the game with a point for each turn that ends, and with ``OVER`` as its one end.

    A key is a point, whose turn it has been, and whether this step's seat is still unknown. A key
    in a tuple of its own is one more turn away.
    """
    counted = Graph()
    counted.unknowns = graph.unknowns
    counted.number((0, NOBODY, bool(rule)))

    def onward(point: int, target: int, score: Any, seat: int, is_open: bool) -> tuple[Any, int]:
        if type(graph.keys[target]) is Midway:
            return (target, seat, is_open), 0
        if is_open:
            raise NoAnswerError(
                f"A step from {brief(place_of(graph.keys[point])[0])} may have no choice, so it is "
                "not clear whose turn it is part of. Call table.end_turn() where a turn ends, or "
                "give the state a field called seat."
            )
        ended = int(share(score, TURNS)) + (target in graph.ends)
        later: Any = OVER if target in graph.ends else (target, seat, bool(rule))
        for _ in range(ended - 1):
            later = (later,)
        return later, min(ended, 1)

    def mover(point: int) -> int:
        return graph.keys[point].seat if rule is BY_SEATS else graph.choosers[point]

    for key in counted.keys:  # the list grows as we go
        if key is OVER:
            ways: list[tuple[tuple[Any, int], int]] = [((OVER, 0), 1)]
        elif len(key) == 1:
            ways = [((key[0], 1), 1)]
        else:
            point, seat, is_open = key
            chooser = mover(point) if is_open else NOBODY
            if NOBODY not in (chooser, seat) and chooser != seat:
                ways = [(((point, NOBODY, True), 1), 1)]
            else:
                seat, is_open = (seat, is_open) if chooser == NOBODY else (chooser, False)
                links = graph.links(graph.first_action[point])
                ways = [
                    (onward(point, t, score, seat, is_open), weight) for t, weight, score in links
                ]
        merged: dict[tuple[int, Any, int], int] = {}
        for (later, ended), weight in ways:
            way = counted.number(later), ended, 1
            merged[way] = merged.get(way, 0) + weight
        counted.add_action(merged)
        counted.close_point(NOBODY)
    return counted


def by_turns(graph: Graph, rule: str) -> Links:
    from tableodds.model.solving.flows import Flow

    counted = counting_turns(graph, rule)
    flow = Flow(counted, lambda _, target, ended: target if ended else None)
    points, numbers, rows = [0], {0: 0}, list[Weights]()
    for point in points:  # the list grows as we go
        is_last = point == -1 or counted.keys[point] is OVER
        chances = {point: 1} if is_last else flow.chances_from(point, -1)
        points += [t for t in chances if numbers.setdefault(t, len(numbers)) >= len(points)]
        rows.append(_weights({numbers[target]: chance for target, chance in chances.items()}))
    names = (ENDLESS if p == -1 else OVER if counted.keys[p] is OVER else p for p in points)
    return make_links({name: number for number, name in enumerate(names)}, rows)
