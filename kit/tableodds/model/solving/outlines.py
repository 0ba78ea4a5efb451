"""Answers in floating point for a game whose parts are not written out."""

from __future__ import annotations

from collections.abc import Sequence
from copy import copy
from functools import lru_cache

import numpy as np

from tableodds.model.listing.graph import Aim, Graph
from tableodds.model.listing.parts import keys_inside, part_of
from tableodds.model.solving.floating import Bounds, UnprovenError
from tableodds.model.solving.part_values import solver_of
from tableodds.model.solving.routes import MOST_ERROR, Answers, FloatAnswers, Number
from tableodds.model.table import NOBODY


class OutlineAnswers(FloatAnswers):
    def inside(self, point: int, inner: int) -> tuple[Answers, int]:
        return _one_play(self, point), inner


class _OnePlay(Answers):
    """The points of a part, as it is played at one point of the game."""

    def __init__(self, whole: OutlineAnswers, point: int) -> None:
        outline, aim = whole.graph, whole.aim
        (model, seat), graph = (
            outline.plays[point],
            copy(part_of(outline.plays[point][0]).graph.for_seat(0)),
        )
        graph.keys = [*keys_inside(outline, point)]
        graph.seats = [NOBODY if each == NOBODY else seat for each in graph.seats]
        super().__init__(graph, aim)
        solver, self._error, self._sign = solver_of(part_of(model)), whole.error, aim.sign(seat)
        assert solver is not None
        worths = np.array([[whole.worth(action)] for action in outline.actions(point)])
        self._values = solver.solve(worths, self._sign, aim.counts_scores)[0][:, 0]

    @property
    def error(self) -> float:
        return self._error

    def value(self, point: int) -> Number:
        return float(self._values[point])

    def ties(self, point: int) -> Sequence[int]:
        worths = {a: self._sign * self.worth(a) for a in self.graph.actions(point)}
        ranked = sorted(worths, key=lambda action: -worths[action])
        return [each for each in ranked if worths[ranked[0]] - worths[each] <= 2 * self._error]

    def action(self, point: int) -> int:
        return self.ties(point)[0]


_one_play = lru_cache(maxsize=8)(_OnePlay)


def solve_outline(outline: Graph, aim: Aim, progress: bool) -> Answers | None:
    """Return ``None`` if the parts must be written out after all."""
    scoring = (seat for model, seat in outline.plays.values() if part_of(model).graph.has_points())
    if outline.unknowns or any(scoring):
        return None
    graph = outline.for_seat(0)
    try:
        answers = OutlineAnswers(graph, aim, Bounds(graph, aim, False, progress))
    except UnprovenError:
        return None
    return answers if answers.error <= MOST_ERROR else None
