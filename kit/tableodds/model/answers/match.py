"""A model with a strategy fixed for every seat."""

from __future__ import annotations

import math
from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tableodds.display.markup import number_html, panel, table, text_table
from tableodds.display.numbers import either, number_text
from tableodds.display.shown import Shown
from tableodds.errors import InputError, NoAnswerError, whole_number
from tableodds.first_use import is_installed
from tableodds.markov.chain import Chain
from tableodds.markov.transitions.links import Weights, make_links
from tableodds.markov.wait import Wait
from tableodds.model.answers.source import Source
from tableodds.model.answers.strategies import fixed, fixed_secrets, seated
from tableodds.model.listing.graph import Aim, Graph, Midway
from tableodds.model.solving import routes
from tableodds.model.solving.routes import Number, checked_goal, gap

if TYPE_CHECKING:
    from tableodds.markov.approximate import ApproximateWait
    from tableodds.model.answers.simulation import Batches, ModelRun

MAX_STEPS = 10_000


class Match(Shown):
    """What happens when every seat follows its strategy. Each answer is worked out on first use."""

    def __init__(self, source: Source, strategies: Any, exact: bool) -> None:
        self._source, self._exact = source, exact
        self._players = seated(strategies, source.players)
        tree, everyone = source.secrets, dict(enumerate(self._players))
        if tree:
            from tableodds.model.hidden.fixing import as_graph

            self._graph = as_graph(fixed_secrets(tree, everyone))
        else:
            self._graph = fixed(source, everyone)
        self._values: dict[Aim, Number] = {}

    def _value(self, aim: Aim) -> Number:
        if aim not in self._values:
            self._values[aim] = self._solve(self._graph, aim)
        return self._values[aim]

    def _solve(self, graph: Graph, aim: Aim) -> Number:
        return routes.solve(graph, aim, self._exact, self._source.progress).value(0)

    def _seat(self, seat: int) -> int:
        return whole_number(seat, "seat", 0, self._source.players - 1)

    def chance(self, seat: int = 0) -> Number:
        """Return the chance that a seat is among the winners."""
        return self._value(Aim("win", self._seat(seat)))

    @property
    def score(self) -> Number:
        """Seat 0's mean total score."""
        return self._value(Aim("most"))

    def cost(self, seat: int = 0, goal: str | None = None) -> Number:
        """Return how much better a seat would do with its best reply to the others' strategies."""
        source, seat = self._source, self._seat(seat)
        source.check_goal(goal := source.usual_goal if goal is None else checked_goal(goal))
        others = {other: player for other, player in enumerate(self._players) if other != seat}
        if tree := source.secrets:
            from tableodds.model.hidden.solver import SecretAnswers

            alone, seats = fixed_secrets(tree, others), (seat, source.players)
            answers = SecretAnswers(alone, Aim(goal, seat), seats, self._exact, source.progress)
            best = answers.value(alone.start)
        else:
            best = self._solve(fixed(source, others), Aim(goal, seat))
        return gap(best, self._value(Aim(goal, seat)))

    @cached_property
    def chain(self) -> Chain:
        """The chain of the states that are reached, one step at a time. It stays at an end."""
        graph = self._graph
        states = [point for point, key in enumerate(graph.keys) if type(key) is not Midway]
        numbers = {point: number for number, point in enumerate(states)}
        rows = [{numbers[t]: w for t, w in _whole_step(graph, point).items()} for point in states]
        index = {graph.keys[point]: number for point, number in numbers.items()}
        return Chain(make_links(index, rows), self._source.start)

    @cached_property
    def length(self) -> Wait | ApproximateWait:
        """The number of steps until the game ends."""
        if not self._graph.ends:
            raise NoAnswerError(
                "With these strategies the game never ends, so it has no length. Use chain."
            )
        chain = self.chain if self._exact or not is_installed("scipy") else self.chain.approximate()
        return chain.wait(until=list(self._graph.ends.values()))

    @cached_property
    def _batches(self) -> Batches:
        from tableodds.model.answers.simulation import Batches

        return Batches(self._graph)

    def simulate(
        self, games: int = 1000, seed: int | None = None, *, max_steps: int = MAX_STEPS
    ) -> ModelRun:
        """Play games, and count their winners, steps and scores. Longer ones are cut off."""
        from tableodds.model.answers.simulation import simulate

        return simulate(self._batches, self._players, games, seed, max_steps, self._source.progress)

    def _facts(self) -> list[tuple[str, Number | str]]:
        facts: list[tuple[str, Number | str]] = []
        if any(end.winners for end in self._graph.ends.values()):
            for seat, player in enumerate(self._players):
                facts.append((f"Seat {seat} ({player.__name__}) wins", self.chance(seat)))
        if self._graph.score_signs():
            try:
                facts.append(("Mean score", self.score))
            except InputError:
                facts.append(("Mean score", "not defined"))
        return [*facts, ("Mean steps", self.length.mean if self._graph.ends else math.inf)]

    def _title(self) -> str:
        names = either([player.__name__ for player in self._players], "and")
        return f"{self._source.name}, played by {names}"

    def __repr__(self) -> str:
        return f"<Match of {self._title()}>"

    def __str__(self) -> str:
        rows = [[n, v if isinstance(v, str) else number_text(v)] for n, v in self._facts()]
        return f"{self._title()}\n{text_table([], rows)}"

    def _repr_html_(self) -> str:
        rows = [[n, v if isinstance(v, str) else number_html(v)] for n, v in self._facts()]
        return panel(self._title(), table([], rows))


def _whole_step(graph: Graph, point: int) -> Weights:
    """Return weights for where a step from a state leads, past the choices in its middle."""
    chances: dict[int, Fraction | int] = {}
    waiting: list[tuple[int, Fraction | int]] = [(point, 1)]
    for source, share in waiting:  # the list grows as we go
        action = graph.first_action[source]
        for target, weight, _ in graph.links(action):
            if type(graph.keys[target]) is Midway:
                total = graph.total(graph.first_action[target])
                waiting.append((target, Fraction(share * weight, total)))
            else:
                chances[target] = chances.get(target, 0) + share * weight
    scale = math.lcm(*[chance.denominator for chance in chances.values()])
    return {target: int(chance * scale) for target, chance in chances.items()}
