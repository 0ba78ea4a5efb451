"""A small game's equations, and how they are solved."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import Any

from tableodds.display import maths
from tableodds.display.maths import Maths
from tableodds.display.numbers import ratio
from tableodds.errors import NoAnswerError
from tableodds.markov.showing.working import (
    Part,
    Side,
    Solving,
    Working,
    check_size,
    equation,
    named,
    side_maths,
    with_numbers,
    written,
)
from tableodds.markov.transitions.structure import blocks_from, is_closed
from tableodds.model.answers import showing
from tableodds.model.answers.source import Source
from tableodds.model.listing.graph import Aim, Graph, Midway, place_of
from tableodds.model.solving.routes import Answers
from tableodds.model.table import NOBODY
from tableodds.model.words import distinct_words

GIVEN = (
    "Each chance below is given the evidence, by Bayes' rule: the step's own chance, times the "
    "chance that the evidence then holds, over the sum of those."
)


class _Equations:
    def __init__(self, source: Source, graph: Graph, aim: Aim) -> None:
        self._graph, self._aim = graph, aim
        points = [point for point in range(len(graph.keys)) if point not in graph.ends]
        check_size(len(points))
        names = distinct_words([_words(source, graph.keys[point]) for point in points])
        self.names = {point: named("V", name) for point, name in zip(points, names, strict=True)}
        self.what, self._is_given = showing.measure(aim, source.players), source.habits.observes

    def side(self, action: int) -> Side:
        graph, aim, constant, multiples = self._graph, self._aim, Fraction(), dict[int, Any]()
        for target, weight, score in graph.links(action):
            chance = ratio(weight, graph.total(action))
            constant += chance * score * aim.counts_scores
            if target in graph.ends:
                constant += chance * aim.shown(Fraction(aim.prize(graph.ends[target])))
            else:
                multiples[target] = multiples.get(target, 0) + chance
        return Side(constant, multiples)

    def line(self, point: int, side: Side) -> Maths:
        return equation(self.names[point], side_maths(side, self.names))

    def solved(self, chosen: Callable[[int], int]) -> tuple[dict[int, Side], Solving]:
        """Where play goes round for ever, it is worth what the goal says of that."""
        sides = {point: self.side(chosen(point)) for point in self.names}
        rows = [{point: 1} for point in range(len(self._graph.keys))]
        for point in sides:
            rows[point] = dict.fromkeys(self._graph.reached(chosen(point)), 1)
        for block in blocks_from(rows, self.names):
            if block[0] in sides and is_closed(rows, block):
                if any(sides[point].constant for point in block):
                    raise NoAnswerError(
                        "Play may go on scoring for ever, so no equations settle it."
                    )
                sides |= dict.fromkeys(block, Side(self._aim.shown(Fraction()), {}))
        return sides, Solving(self.names, sides)

    def working(self, title: str, parts: list[Part], solving: Solving) -> Working:
        value = solving.values[0]
        answer = Part("So from the start:", [equation(self.names[0], written(value))])
        if self._is_given:
            title, parts = f"{title}, given the evidence", [Part(GIVEN, []), *parts]
        return Working(title, [*parts, answer], value)


def _words(source: Source, key: Any) -> str:
    if type(key) is not Midway:
        return source.words(key)
    return f"{source.words(place_of(key)[0])}, {showing.place_words(source, key)}"


def _check_no_secrets(source: Source) -> None:
    if source.secrets:
        raise NoAnswerError("A game with secrets has no equation for each state. Use why().")


def fixed_working(source: Source, graph: Graph, aim: Aim) -> Working:
    _check_no_secrets(source)
    equations = _Equations(source, graph, aim)
    sides, solving = equations.solved(graph.first_action.__getitem__)
    why = "V(state) is the value from there: the mean over what may happen next."
    lines = Part(why, [equations.line(*each) for each in sides.items()])
    return equations.working(
        f"{source.name}: {equations.what.lower()}", [lines, *solving.parts], solving
    )


def best_working(source: Source, solve: Callable[[], Answers]) -> Working:
    _check_no_secrets(source)
    if source.is_slow:
        check_size(len(source.outline.keys))
    graph, aim = (answers := solve()).graph, answers.aim
    equations = _Equations(source, graph, aim)
    if any(abs(answers.value(point)) == math.inf for point in equations.names):
        raise NoAnswerError("A mean score is infinite, so no equations settle it.")
    choices = [point for point in equations.names if graph.seats[point] != NOBODY]
    if not choices:
        return fixed_working(source, graph, aim)
    sides, solving = equations.solved(answers.action)
    options = {point: distinct_words(source.choice(graph.keys[point])[1]) for point in choices}

    def each_option(point: int, write: Callable[[int], Sequence[Maths]]) -> list[Maths]:
        return [
            maths.row(
                [
                    equations.names[point],
                    maths.words(f"with {name}", is_apart=True),
                    maths.sign("="),
                    *write(a),
                ]
            )
            for name, a in zip(options[point], graph.actions(point), strict=True)
        ]

    def checked(action: int) -> list[Maths]:
        side = equations.side(action)
        sums = with_numbers(side, solving.values), written(answers.worth(action))
        return [equation(*sums)]

    def unsolved(point: int) -> list[Maths]:
        if point not in options:
            return [equations.line(point, equations.side(graph.first_action[point]))]
        return each_option(point, lambda a: [side_maths(equations.side(a), equations.names)])

    moves = (options[p][answers.action(p) - graph.first_action[p]] for p in choices)
    tried = "; ".join(
        f"{m} at {_words(source, graph.keys[p])}" for m, p in zip(moves, choices, strict=True)
    )
    parts = [
        Part(
            "V(state) is the value from there. At a choice, it is that of the mover's best option.",
            [line for point in equations.names for line in unsolved(point)],
        ),
        Part(f"Try these moves: {tried}.", [equations.line(*each) for each in sides.items()]),
        *solving.parts,
    ]
    if source.is_a_free_for_all(aim.goal):
        parts.append(Part("Each seat goes by its own values. why(state) checks its move.", []))
    else:
        lines = [line for point in choices for line in each_option(point, checked)]
        parts.append(Part("Check that no other option is better for its mover.", lines))
    return equations.working(
        f"{source.name}: {equations.what.lower()}, with best play", parts, solving
    )
