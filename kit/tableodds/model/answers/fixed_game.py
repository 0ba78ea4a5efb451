"""The graph of a game in which every seat's strategy is fixed, and its values."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any

from tableodds.errors import NoAnswerError
from tableodds.model.answers.source import Source
from tableodds.model.answers.strategies import Player, fixed, fixed_secrets
from tableodds.model.listing.graph import Aim, Graph
from tableodds.model.listing.reshaping import at_values
from tableodds.model.solving import routes
from tableodds.model.solving.evidence import given_the_evidence
from tableodds.model.solving.routes import Answers

if TYPE_CHECKING:
    from tableodds.probability.formulas.results import Basis


class FixedGame:
    def __init__(self, source: Source, players: list[Player], exact: bool) -> None:
        self.source, self.players, self.exact = source, players, exact
        self.given: tuple[Mapping[str, Any], ...] = ()  # values for its unknowns, in their order
        if tree := source.secrets:
            from tableodds.model.hidden.fixing import as_graph

            self._take(as_graph(fixed_secrets(tree, dict(enumerate(players)))))
        else:
            self._take(fixed(source, dict(enumerate(players))))

    def _take(self, graph: Graph) -> None:
        self._before_evidence, self.graph = graph, given_the_evidence(graph)
        self._values: dict[Aim, Any] = {}
        self.error = 0.0  # of any value so far

    @cached_property
    def basis(self) -> Basis:
        from tableodds.probability.formulas.results import Basis

        if not self.graph.unknowns:
            raise NoAnswerError("This match has no unknowns. For a state's value, use solve().at.")
        return Basis.of(self._before_evidence.unknowns)

    def at(self, values: Mapping[str, Any]) -> FixedGame:
        self.basis.check(values)
        game = copy(self)
        del game.basis
        game.players = [each.given(values) for each in self.players]
        game.given = (*self.given, values)
        game._take(at_values(self._before_evidence, values))
        return game

    def value(self, aim: Aim) -> Any:
        """For a score it is that of the aim's scorer."""
        if aim not in self._values:
            self._values[aim] = self._worked_out(aim)
        return self._values[aim]

    def _worked_out(self, aim: Aim) -> Any:
        if self.graph.unknowns:
            from tableodds.model.solving.formulas import formula_of

            formula = formula_of(self.graph.for_seat(aim.scorer), aim)
            return self.basis.answer(formula, partial(self._again, aim))
        return self.answers(self.graph, aim).value(0)

    def answers(self, graph: Graph, aim: Aim) -> Answers:
        """Solve this game's graph, or one that is made from it."""
        answers = routes.solve(graph, aim, self.exact, self.source.progress)
        self.error = max(self.error, answers.error)
        return answers

    def _again(self, aim: Aim, values: Mapping[str, Any]) -> Any:
        return self.at(values).exactly().value(aim)

    def exactly(self) -> FixedGame:
        game = copy(self)
        game.exact, game._values = True, self._values if self.exact else {}
        return game
