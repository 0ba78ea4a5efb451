"""A game as its author wrote it, with its graph and its answers once they are needed."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from typing import Any

from tableodds.errors import InputError, brief
from tableodds.model.listing.building import build
from tableodds.model.listing.graph import Aim, Graph, place_of
from tableodds.model.listing.walking import Call, Walk, along
from tableodds.model.solving import routes
from tableodds.model.solving.routes import Answers
from tableodds.model.table import End, Step
from tableodds.model.words import words


def check_state(state: Any) -> None:
    try:
        hash(state)
    except TypeError:
        raise InputError(
            f"{brief(state)} cannot be a state, because it is not hashable. Use tuples for lists, "
            "frozensets for sets, and frozen=True on a dataclass."
        ) from None


@dataclass(eq=False)
class Source:
    step: Step
    start: Hashable
    players: int
    name: str
    describe: Callable[[Any], str] | None
    max_states: int
    progress: bool
    _graph: Graph | None = field(default=None, init=False)
    _answers: dict[tuple[str, bool], Answers] = field(default_factory=dict, init=False)
    _others: list[Source] = field(default_factory=list, init=False)

    @property
    def graph(self) -> Graph:
        if self._graph is None:
            self._graph = build(self.step, self.start, self.players, self.max_states, self.progress)
        return self._graph

    def answers(self, goal: str, exact: bool) -> Answers:
        if (goal, exact) not in self._answers:
            if self.players > 2:
                raise InputError(
                    f"Best play is for one player or two opponents, not players={self.players}. "
                    "Fix the strategies with model.match, whose cost compares one with the best."
                )
            self._answers[goal, exact] = routes.solve(self.graph, Aim(goal), exact, self.progress)
        return self._answers[goal, exact]

    def lacks_a_winner(self, goal: str) -> bool:
        """Say whether a win is asked of a game that has only scores."""
        has_winners = any(end.winners for end in self.graph.ends.values())
        return goal == "win" and not has_winners and bool(self.graph.score_signs())

    def is_solved_exactly(self, goal: str) -> bool:
        """Say whether there is an exact solution at hand, for a board to follow."""
        return (goal, True) in self._answers

    def error(self, goal: str, exact: bool) -> float:
        """Return the most that a value is off, in any state that has been asked about."""
        solved = (source._answers.get((goal, exact)) for source in (self, *self._others))
        return max(answers.error for answers in solved if answers)

    def holding(self, state: Any) -> Source:
        """Return this game, or if its start never leads to the state, the game from there."""
        check_state(state)
        for source in self, *self._others:
            if state in source.graph.index:
                return source
        other = replace(self, start=state)
        if other.graph:  # a state that cannot be listed is not kept
            self._others.append(other)
        return other

    def walk(self, state: Any, pick: Callable[[Walk, Call], int | None]) -> Walk:
        return Walk(self.step, self.players, state, pick)

    def choice(self, key: Any) -> tuple[Any, tuple[Any, ...], tuple[Any, ...]]:
        """Return the state, the options and what has been seen in the step, at a point's choice."""
        state, path = place_of(key)
        walk = self.walk(state, along(path))
        return state, tuple(walk.waiting.values) if walk.waiting else (), walk.seen

    def words(self, state: Any) -> str:
        if type(state) is End:
            return repr(state)
        return str(self.describe(state)) if self.describe else words(state)
