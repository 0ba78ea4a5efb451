"""A design's exact answer, for its first player, with best play by all."""

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from tableodds.designs.budget import LONG, QUICK, Budget, Clock
from tableodds.designs.design import Design
from tableodds.designs.habits import Decision, Habits, Noting
from tableodds.designs.models import model_for, runner_to_solve
from tableodds.designs.running import Runner
from tableodds.errors import InputError, NoAnswerError, TooLargeError
from tableodds.model import Match, Model
from tableodds.model.listing.graph import Graph
from tableodds.model.solving.routes import NotFoundError

MOST_TRIES_AT_A_PRIZE, LARGE_PRIZE = 8, 10**6
UNWATCHED_LINKS = 300  # so few are solved in a moment, whatever they are
NEVER_ENDS = (
    "Your game can go on for ever. Look at each “Repeat” and “Take turns”: what ends it must be "
    "able to happen, whatever has come before."
)
STALLS = (
    "A player can choose never to let your game end, and lose nothing by it. Give them a reason "
    "to stop, make it end by luck sometimes, or repeat it only a few times."
)
KEPT_SECRET = (
    "A secret could be kept for ever, so best play cannot be worked out. Add “Show the secrets” "
    "at the end of each round."
)
NO_BEST = "No way to play was found that suits every player. Try fewer players, or fewer secrets."


@dataclass(frozen=True)
class Odds:
    """``means`` and ``gains`` are in tokens, with the price taken off."""

    design: Design
    runner: Runner
    match: Match
    chances: list[Fraction]  # of each player's winning
    means: list[Fraction]
    gains: dict[Any, Fraction]  # the first player's. It is empty if they cannot be listed.
    at_random: Fraction | None  # their mean, or with no tokens their chance, if they just guess
    fair_prize: Fraction | None
    decisions: list[Decision]  # those that best play comes to
    habits: Habits  # of every player, whatever the first one does
    goes_round: bool

    @property
    def fair_price(self) -> Fraction:
        return self.design.price + self.means[0]

    @property
    def headline(self) -> Fraction:
        return self.means[0] if self.design.has_tokens else self.chances[0]


def _always_ends(graph: Graph) -> bool:
    sources: list[list[int]] = [[] for _ in graph.seats]
    for point in range(len(graph.seats)):
        for target in graph.following(point):
            sources[target].append(point)
    ending, queue = set(graph.ends), list(graph.ends)
    for point in queue:  # which grows as we go
        queue += (new := set(sources[point]) - ending)
        ending |= new
    return len(ending) == len(graph.seats)


def _goes_round(graph: Graph) -> bool:
    """Take away points that nothing leads to, for as long as there are any."""
    ways_in = [0] * len(graph.seats)
    following = [() if n in graph.ends else graph.following(n) for n in range(len(ways_in))]
    for target in (target for targets in following for target in targets):
        ways_in[target] += 1
    free = [point for point, count in enumerate(ways_in) if not count]
    for target in (target for point in free for target in following[point]):
        ways_in[target] -= 1
        free += [] if ways_in[target] else [target]
    return len(free) < len(ways_in)


class _Solver:
    def __init__(self, design: Design, budget: Budget) -> None:
        self._design, self._budget, self._clock = design, budget, Clock(budget.seconds)
        self._is_large = False

    def _listed(self, runner: Runner) -> Model:
        runner.on_step = self._clock.look
        try:
            with self._clock.running(watches_calls=False):
                model = model_for(runner, self._budget.states)
                source = model._source
                self._is_large = bool(source.secrets) or len(source.graph.targets) > UNWATCHED_LINKS
        finally:
            runner.on_step = lambda: None
        return model

    def _strategies(self, model: Model, noted: dict[str, Decision]) -> Sequence[Any]:
        if not self._design.has("choose"):
            return ["random"] * model.players
        best = model.solve()
        if abs(best.value) == math.inf:
            raise NoAnswerError(STALLS)
        return [Noting(best, seat, noted) for seat in range(model.players)]

    def odds(self) -> Odds:
        design = self._design
        runner = runner_to_solve(design)
        # Whether it ends does not depend on who sees what, and is far quicker to tell without.
        plain = self._listed(
            Runner(design, hides=False, scores_all=True) if runner.hides else runner
        )
        with self._clock.running(watches_calls=self._is_large):
            guessing = plain.match()
        if not _always_ends(guessing._game.graph):
            raise NoAnswerError(NEVER_ENDS)
        goes_round = _goes_round(guessing._game.graph)
        try:
            return self._solved(runner, self._listed(runner) if runner.hides else plain, goes_round)
        except TooLargeError:
            raise
        except NotFoundError:
            raise NoAnswerError(NO_BEST) from None
        except InputError as error:
            is_a_secret = runner.hides and str(error) != STALLS
            why = NO_BEST if not goes_round else KEPT_SECRET if is_a_secret else STALLS
            raise NoAnswerError(why) from None

    def _solved(self, runner: Runner, model: Model, goes_round: bool) -> Odds:
        design, noted, seats = self._design, dict[str, Decision](), range(model.players)
        with self._clock.running(watches_calls=self._is_large):
            strategies = self._strategies(model, noted)
            match, decisions = model.match(strategies), list(noted.values())
            if not _always_ends(match._game.graph):
                raise NoAnswerError(STALLS)
            chances = [match.chance(seat) for seat in seats]
            means = [match.score_of(seat) for seat in seats]
            means = [means[0], -means[0]] if design.is_a_duel else means
            at_random = None
            if design.has("choose"):
                guessing = model.match(["random", *strategies[1:]])
                at_random = guessing.score if design.has_tokens else guessing.chance()
        gains, fair_prize = dict[Any, Fraction](), None
        # The answer stands without these, unless a longer try might bring them too.
        given_up_on = NoAnswerError if self._budget == QUICK else InputError
        with suppress(given_up_on), self._clock.running(watches_calls=self._is_large or goes_round):
            gains = dict(match.scores.items()) if design.has_tokens else {}
        with suppress(given_up_on):
            fair_prize = self._fair_prize(means[0], chances[0])
        habits = {key: each.weights for key, each in noted.items()}
        figures = chances, means, gains, at_random, fair_prize
        return Odds(design, runner, match, *figures, decisions, habits, goes_round)

    def _fair_prize(self, mean: Fraction, chance: Fraction) -> Fraction | None:
        """The mean grows with the prize at the chance of winning, until best play changes."""
        design, prize = self._design, Fraction(self._design.prize)
        if not (design.has_tokens and design.has("win", "most")) or design.is_a_duel:
            return None
        for _ in range(MOST_TRIES_AT_A_PRIZE):
            if mean == 0:
                return prize
            if chance == 0 and (prize == LARGE_PRIZE or not design.has("choose")):
                return None
            prize = prize - mean / chance if chance else Fraction(LARGE_PRIZE)
            if prize < 0 or not design.has("choose"):
                return None if prize < 0 else prize
            model = self._listed(runner_to_solve(design, prize))
            with self._clock.running(watches_calls=self._is_large):
                match = model.match(self._strategies(model, {}))
                mean, chance = match.score, match.chance()
        return None


def odds_of(design: Design, budget: Budget = LONG) -> Odds:
    """A game that is too large, or may never end, is refused in words for a child."""
    return _Solver(design, budget).odds()
