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


def _draw(game: FixedGame) -> Number:
    graph = copy(game.graph)
    graph.ends = {p: End((0,) * (len(end.winners) == 1)) for p, end in graph.ends.items()}
    return 1 - game.answers(graph, Aim("win")).value(0)


def chances(game: FixedGame) -> dict[str, Number]:
    """A game that nobody ever wins has none."""
    source = game.source
    if not any(end.winners for end in source.ends):
        return {}
    if source.players == 1:
        return {"A win": game.value(Aim("win"))}
    wins = {f"Seat {seat} wins": game.value(Aim("win", seat)) for seat in range(source.players)}
    return {**wins, DRAW: _draw(game)}


def means(game: FixedGame, *, with_turns: bool = True) -> dict[str, Number]:
    """One that the game has no use for is left out, and so is one that is not defined."""
    source, graph, found = game.source, game.graph, dict[str, Number]()
    for seat in sorted(source.scorers):
        with suppress(NoAnswerError):
            name = "Mean score" if source.players == 1 else f"Seat {seat}'s mean score"
            found[name] = game.value(Aim("most", scorer=seat))
    steps = _rescored(graph, lambda target: int(type(graph.keys[target]) is not Midway), {})
    found[STEPS] = game.answers(steps, Aim("most")).value(0)
    if with_turns and (rule := lengths.turn_rule(graph, source)) is not lengths.BY_STEPS:
        with suppress(NoAnswerError):
            turns = game.answers(lengths.counting_turns(graph, rule), Aim("most")).value(0)
            found[TURNS] = math.inf if found[STEPS] == math.inf else turns
    return found


def comeback(game: FixedGame, seat: int) -> Number | None:
    """Return the chance that a seat wins after its chance has fallen to half of what it was."""
    graph = game.graph
    wins = game.answers(graph, Aim("win", seat))
    if (start := wins.value(0)) <= wins.error:
        return None
    half = start / 2 + 2 * wins.error if wins.error else start / 2
    points = (p for p in range(len(graph.keys)) if p not in graph.ends)
    low = {point: value for point in points if (value := wins.value(point)) <= half}
    return game.answers(_rescored(graph, lambda _: 0, low), Aim("most")).value(0)
