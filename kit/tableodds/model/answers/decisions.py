"""Look through a solved game's choices, for options that are never best and for close calls."""

from __future__ import annotations

import heapq
import math
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from tableodds.errors import NoAnswerError
from tableodds.model.answers import showing
from tableodds.model.answers.locating import Place
from tableodds.model.answers.solution import Solution
from tableodds.model.listing.watching import Progress
from tableodds.model.solving.routes import Answers, Number, gap
from tableodds.model.table import NOBODY
from tableodds.model.words import words

if TYPE_CHECKING:
    from tableodds.model.answers.secret_solution import SecretSolution

CLOSEST, MOST_SITUATIONS, ROUNDING = 5, 500, 1e-12


class CloseCall(NamedTuple):
    where: str
    best: str
    next_best: str
    gap: Number


class _Choice(NamedTuple):
    names: Sequence[str]
    worths: Sequence[float]  # to the mover
    is_reached: bool
    where: Callable[[], str]
    worth: Callable[[int], Number]  # as exact as the solution is


class Decisions:
    """A choice counts only if it matters, so not one whose options are all worth the same."""

    def __init__(self, solution: Solution, reached: Collection[int]) -> None:
        self.count, self.is_whole = 0, True
        offered, taken = Counter[str](), set[str]()
        close: list[tuple[float, int, int, int, _Choice]] = []
        source, slack = solution._source, 4 * solution.error + ROUNDING
        choices = self._with_secrets(solution) if source.secrets else _choices(solution, reached)  # type: ignore[arg-type]
        for choice in choices:
            worths, top = choice.worths, max(choice.worths)
            edge = top if math.isinf(top) else top - slack - ROUNDING * abs(top)
            if not (worse := [place for place, each in enumerate(worths) if each < edge]):
                continue
            self.count += 1
            offered.update(set(choice.names))
            taken.update(n for n, each in zip(choice.names, worths, strict=True) if each >= edge)
            second = max(worse, key=worths.__getitem__)
            if choice.is_reached and math.isfinite(margin := top - worths[second]):
                entry = -margin, -self.count, worths.index(top), second, choice
                (heapq.heappush if len(close) < CLOSEST else heapq.heappushpop)(close, entry)
        self.never_best = {name: n for name, n in offered.most_common() if name not in taken}
        self.closest = [
            CloseCall(each.where(), each.names[a], each.names[b], gap(each.worth(a), each.worth(b)))
            for _, _, a, b, each in sorted(close, reverse=True)
        ]

    def _with_secrets(self, solution: SecretSolution) -> Iterator[_Choice]:
        from tableodds.model.hidden.situations import first_choices

        source = solution._source
        moments = [
            *islice(first_choices(source.tree, source.start, goes_on=True), MOST_SITUATIONS + 1)
        ]
        self.is_whole = len(moments) <= MOST_SITUATIONS
        for moment in moments[:MOST_SITUATIONS]:
            advice, seat = solution.advice(moment.known), moment.node.seat
            if advice.values:
                sign = solution._situations(source.start, seat).answers.aim.sign(seat)
                where = partial("Seat {}, {}".format, seat, solution._knowing(moment))
                worths = [sign * float(value) for value in advice.values]
                yield _Choice(advice.names, worths, True, where, advice.values.__getitem__)


def _choices(solution: Solution, reached: Collection[int]) -> Iterator[_Choice]:
    source, values = solution._source, dict[tuple[int, int], float]()
    answers = solution._spot(source, Place(len(source.graph.keys) - 1), solution._exact)[0]
    own, graph = [answers.of_seat(seat) for seat in range(source.players)], source.graph

    def value(seat: int, point: int) -> float:
        if (key := (own[seat].aim.whose, point)) not in values:
            values[key] = float(own[seat].value(point))
        return values[key]

    def worth(seat: int, point: int, action: int) -> float:
        mine, links = own[seat], [*own[seat].graph.links(action)]
        gets_nowhere = all(target == point and not score for target, _, score in links)
        if gets_nowhere and action != mine.action(point):
            return -math.inf
        total, counts = graph.total(action), mine.aim.counts_scores
        found = sum(w / total * (value(seat, t) + score * counts) for t, w, score in links)
        return -math.inf if math.isnan(found) else mine.aim.sign(seat) * found

    with Progress("Looking at choices", source.progress) as bar, source.rules.resting():
        for point, seat in enumerate(graph.seats):
            if seat != NOBODY and len(actions := graph.actions(point)) > 1:
                try:
                    worths = [worth(seat, point, action) for action in actions]
                except NoAnswerError:
                    continue
                state, options, seen = source.choice(graph.keys[point])
                where = partial(showing.where, source, state, seen)
                exact = partial(_worth, own[seat], actions)
                yield _Choice([*map(words, options)], worths, point in reached, where, exact)
                bar.reach(point, len(graph.seats))


def _worth(answers: Answers, actions: range, place: int) -> Number:
    return answers.worth(actions[place])
