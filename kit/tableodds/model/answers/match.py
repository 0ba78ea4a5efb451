"""A model with a strategy fixed for every seat."""

from __future__ import annotations

import math
from collections.abc import Mapping
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from tableodds.display.markup import number_html, panel, table, text_table
from tableodds.display.numbers import either, number_text
from tableodds.display.shown import Shown, noted
from tableodds.errors import InputError, NoAnswerError, whole_number
from tableodds.first_use import is_installed
from tableodds.markov.chain import Chain
from tableodds.markov.wait import Wait
from tableodds.model.answers import lengths
from tableodds.model.answers.fixed_game import FixedGame
from tableodds.model.answers.source import Source
from tableodds.model.answers.strategies import seated
from tableodds.model.listing.graph import Aim
from tableodds.model.solving.routes import Number, check_no_unknowns, checked_goal, gap
from tableodds.model.table import NOBODY
from tableodds.probability.chances import Chance, read_number
from tableodds.probability.distribution import Distribution

if TYPE_CHECKING:
    from tableodds.markov.approximate import ApproximateWait
    from tableodds.markov.showing.working import Working
    from tableodds.model.answers.simulation import Batches, ModelRun
    from tableodds.model.answers.solution import Solution

MAX_STEPS = 10_000
NEVER = "never"


class Match(Shown):
    """What happens when every seat follows its strategy. Each answer is worked out on first use.

    With an ``unknown`` the answers are formulas. With evidence they are given that it holds.
    """

    def __init__(self, source: Source, strategies: Any, exact: bool) -> None:
        self._game = FixedGame(source, seated(strategies, source.players), exact)

    @property
    def _source(self) -> Source:
        return self._game.source

    def at(self, /, **values: Any) -> Match:
        """Return the match with values for its unknowns, as in ``at(p="1/3")``."""
        from tableodds.probability.formulas.formula import checked_values

        return self._at(checked_values(values, self._game.basis.names))

    def _at(self, values: Mapping[str, Any]) -> Match:
        match = Match.__new__(Match)
        match._game = self._game.at(values)
        return match

    def _seat(self, seat: int) -> int:
        return whole_number(seat, "seat", 0, self._source.players - 1)

    def chance(self, seat: int = 0) -> Any:
        """Return the chance that a seat is among the winners."""
        return self._game.value(Aim("win", self._seat(seat)))

    @property
    def score(self) -> Any:
        """Seat 0's mean total score."""
        return self.score_of(0)

    def score_of(self, seat: int) -> Any:
        """Return a seat's mean total score."""
        return self._game.value(Aim("most", scorer=self._seat(seat)))

    @cached_property
    def scores(self) -> Distribution[Any]:
        """The exact chances of seat 0's total score."""
        return self.scores_of(0)

    def scores_of(self, seat: int, as_far_as: Chance | None = None) -> Distribution[Any]:
        """Return the exact chances of a seat's total score.

        If it has no end, the totals past ``as_far_as`` are one outcome, with the chance ``tail``.
        By default that is one in a million at most.
        """
        from tableodds.model.answers.tails import Beyond, Tailed
        from tableodds.model.solving.totals import totals

        limit = None if as_far_as is None else read_number(as_far_as).value
        chances, last, sign = totals(self._game.graph.for_seat(self._seat(seat)), limit)
        if last is None:
            return self._distribution(chances, "scores_of", seat)
        listed: dict[Any, Any] = {**chances, Beyond(last, sign): 1 - sum(chances.values())}
        mean = self._game.exactly().value(Aim("most", scorer=seat))
        found = self._distribution(listed, "scores_of", seat, last)
        return Tailed(found, mean, partial(self.scores_of, seat))

    @cached_property
    def results(self) -> Distribution[Any]:
        """The exact chances of what ``table.end`` was given as ``result``, and of "never"."""
        return self._results()

    def _results(self) -> Distribution[Any]:
        from tableodds.model.solving.flows import Flow

        graph = self._game.graph
        if all(end.result is None for end in self._source.ends):
            raise NoAnswerError(
                f"{self._source.name} ends with no result. Give one, as in "
                "table.end(result=total), or ask for chance(seat) or scores."
            )
        flow = Flow(graph, lambda _, target, __: graph.ends.get(target))
        ends = flow.chances_from(0, None)
        endless, chances = ends.pop(None, 0), dict[Any, Any]()
        for end, chance in ends.items():
            chances[end.result] = chances.get(end.result, 0) + chance
        if endless and NEVER in chances:
            raise NoAnswerError(
                f"Play may never end, which is told as {NEVER!r}. Rename that result."
            )
        chances |= {NEVER: endless} if endless else {}
        return self._distribution(chances, "_results")

    def _distribution(
        self, chances: Mapping[Any, Any], question: str, *arguments: Any
    ) -> Distribution[Any]:
        if not self._game.graph.unknowns:
            return Distribution(chances)
        return self._game.basis.distribution(chances, partial(self._again, question, arguments))

    def _again(self, question: str, arguments: tuple[Any, ...], values: Mapping[str, Any]) -> Any:
        return getattr(self._at(values), question)(*arguments)

    def best_reply(self, seat: int = 0, goal: str | None = None) -> Solution:
        """Return a seat's best play against the others' strategies. It is a strategy itself."""
        from tableodds.model.answers.solving import reply

        source, seat = self._source, self._seat(seat)
        source.check_goal(goal := source.usual_goal if goal is None else checked_goal(goal))
        return reply(self._game, Aim(goal, seat))

    def cost(self, seat: int = 0, goal: str | None = None) -> Number:
        """Return how much better a seat would do with its best reply to the others' strategies."""
        best = self.best_reply(seat, goal)
        check_no_unknowns(self._game.graph.unknowns)
        return gap(best.value, self._game.value(best._aim))

    def working(self, seat: int = 0) -> Working:
        """Return the equations of a seat's chance, or in a game with no winner of its score."""
        from tableodds.model.answers.working import fixed_working

        has_winners, seat = any(end.winners for end in self._source.ends), self._seat(seat)
        aim = Aim("win", seat) if has_winners else Aim("most", seat, seat)
        self._game.value(aim)  # which refuses one that is not defined
        return fixed_working(self._source, self._game.graph.for_seat(aim.scorer), aim)

    @cached_property
    def chain(self) -> Chain:
        """The chain of the states that are reached, one step at a time. It stays at an end."""
        return Chain(lengths.by_steps(self._game.graph), self._source.start)

    def _wait(self, chain: Chain, until: list[Any], name: str) -> Wait | ApproximateWait:
        if not self._game.graph.ends:
            raise NoAnswerError(
                "With these strategies the game never ends, so it has no length. Use chain."
            )
        is_exact = self._game.exact or self._game.graph.unknowns or not is_installed("scipy")
        wait = (chain if is_exact else chain.approximate()).wait(until=until)
        if self._source.habits.observes and hasattr(wait, "rest_on"):
            wait.rest_on(self._game.basis, partial(self._wait_at, name))
        return wait

    def _wait_at(self, name: str, values: Mapping[str, Any]) -> Any:
        match = self._at(values)
        match._game = match._game.exactly()
        return getattr(match, name)

    @cached_property
    def length(self) -> Wait | ApproximateWait:
        """The number of steps until the game ends."""
        return self._wait(self.chain, [*self._game.graph.ends.values()], "length")

    @cached_property
    def turns(self) -> Wait | ApproximateWait:
        """The number of turns until the game ends. Its display says what counts as one."""
        rule = lengths.turn_rule(graph := self._game.graph, self._source)
        until: list[Any]
        if rule is lengths.BY_STEPS:
            chain = Chain(self.chain._links, self._source.start, "turn")
            until = [*graph.ends.values()]
        else:
            chain, until = Chain(lengths.by_turns(graph, rule), 0, "turn"), [lengths.OVER]
        return noted(self._wait(chain, until, "turns"), rule)

    @cached_property
    def _batches(self) -> Batches:
        from tableodds.model.answers.simulation import Batches

        if self._game.graph.unknowns:
            raise NoAnswerError("A simulation needs numbers. Give values with match.at() first.")
        return Batches(self._game.graph.for_seat(0))

    def simulate(
        self, games: int = 1000, seed: int | None = None, *, max_steps: int = MAX_STEPS
    ) -> ModelRun:
        """Play games, and count their winners, steps and scores. Longer ones are cut off."""
        from tableodds.model.answers.simulation import simulate

        players, progress = self._game.players, self._source.progress
        return simulate(self._batches, players, games, seed, max_steps, progress)

    def _facts(self) -> list[tuple[str, Number | str]]:
        facts: list[tuple[str, Number | str]] = []
        ends, scorers = self._game.graph.ends, sorted(self._source.scorers)
        if any(end.winners for end in ends.values()):
            for seat, player in enumerate(self._game.players):
                facts.append((f"Seat {seat} ({player.__name__}) wins", self.chance(seat)))
        for seat in scorers:
            name = f"Seat {seat}'s mean score" if any(scorers) else "Mean score"
            try:
                facts.append((name, self.score_of(seat)))
            except InputError:
                facts.append((name, "not defined"))
        return [*facts, ("Mean steps", self.length.mean if ends else math.inf)]

    def _title(self) -> str:
        names = either([player.__name__ for player in self._game.players], "and")
        given = ", given the evidence" * self._source.habits.observes
        has_choices = set(self._game.graph.choosers) != {NOBODY}
        return self._source.name + f", played by {names}" * has_choices + given

    def __repr__(self) -> str:
        return f"<Match of {self._title()}>"

    def __str__(self) -> str:
        rows = [[n, v if isinstance(v, str) else number_text(v)] for n, v in self._facts()]
        return f"{self._title()}\n{text_table([], rows)}"

    def _repr_html_(self) -> str:
        rows = [[n, v if isinstance(v, str) else number_html(v)] for n, v in self._facts()]
        return panel(self._title(), table([], rows))
