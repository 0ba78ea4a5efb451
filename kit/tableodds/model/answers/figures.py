"""The numbers that sum a match up: who wins, how long it takes, and how often it turns round."""

from __future__ import annotations

import math
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from fractions import Fraction

from tableodds.errors import NoAnswerError
from tableodds.model.answers import lengths
from tableodds.model.answers.fixed_game import FixedGame
from tableodds.model.listing.graph import Aim, Graph, Midway, Ways
from tableodds.model.listing.reshaping import reshaped
from tableodds.model.solving.routes import Number
from tableodds.model.table import NOBODY, End

STEPS, TURNS, DRAW = "Mean steps", "Mean turns", "A draw"


def _rescored(graph: Graph, score: Callable[[int], int], last: dict[int, Number]) -> Graph:
    """A link scores by its target. Play stops at each of the ``last`` points, with its prize."""

    def shape(point: int) -> tuple[int, list[Ways]]:
        if point in last:
            return NOBODY, [{(next(iter(graph.ends)), Fraction(last[point]), 1): 1}]
        ways: dict[tuple[int, int | Fraction, int], int] = {}
        for target, weight, _ in graph.links(graph.first_action[point]):
            way = target, score(target), 1
            ways[way] = ways.get(way, 0) + weight
        return NOBODY, [ways]

    return reshaped(graph, shape)


def _is_a_state(graph: Graph, point: int) -> bool:
    return type(graph.keys[point]) is not Midway


def _draw(game: FixedGame) -> Number:
    graph = copy(game.graph)
    graph.ends = {p: End((0,) * (len(end.winners) == 1)) for p, end in graph.ends.items()}
    return 1 - game.answers(graph, Aim("win")).value(0)


def main_figures(game: FixedGame) -> dict[str, Number]:
    """A figure that the game has no use for is left out, and so is a mean that is not defined."""
    source, graph, found = game.source, game.graph, dict[str, Number]()
    is_alone = source.players == 1
    if any(end.winners for end in source.ends):
        for seat in range(source.players):
            found["A win" if is_alone else f"Seat {seat} wins"] = game.value(Aim("win", seat))
        found |= {} if is_alone else {DRAW: _draw(game)}
    for seat in sorted(source.scorers):
        with suppress(NoAnswerError):
            name = "Mean score" if is_alone else f"Seat {seat}'s mean score"
            found[name] = game.value(Aim("most", scorer=seat))
    steps = _rescored(graph, lambda target: int(_is_a_state(graph, target)), {})
    found[STEPS] = game.answers(steps, Aim("most")).value(0)
    if (rule := lengths.turn_rule(graph, source)) is not lengths.BY_STEPS:
        with suppress(NoAnswerError):
            turns = game.answers(lengths.counting_turns(graph, rule), Aim("most")).value(0)
            found[TURNS] = math.inf if found[STEPS] == math.inf else turns
    return found


def comeback(game: FixedGame, seat: int) -> Number | None:
    """Return the chance that a seat wins after its chance has fallen to half of what it was."""
    graph = game.graph
    chances = game.answers(graph, Aim("win", seat))
    if (start := chances.value(0)) <= chances.error:
        return None
    half = start / 2 + 2 * chances.error if chances.error else start / 2
    points = (p for p in range(len(graph.keys)) if p not in graph.ends)
    low = {point: value for point in points if (value := chances.value(point)) <= half}
    return game.answers(_rescored(graph, lambda _: 0, low), Aim("most")).value(0)
