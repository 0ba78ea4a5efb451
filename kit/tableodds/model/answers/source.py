"""A game as its author wrote it, with its graph and its answers once they are needed."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tableodds.errors import InputError, NoAnswerError, brief
from tableodds.model.listing.branches import SecretMet
from tableodds.model.listing.building import build
from tableodds.model.listing.graph import Aim, Graph, Midway, place_of
from tableodds.model.listing.kept_rules import KeptRules
from tableodds.model.listing.slips import Habits
from tableodds.model.listing.tree import Tree
from tableodds.model.listing.tree_building import build_tree
from tableodds.model.listing.walking import Call, Walk, along
from tableodds.model.solving import routes
from tableodds.model.solving.no_gifts import NoGifts
from tableodds.model.solving.routes import Answers
from tableodds.model.table import End, Step
from tableodds.model.words import words

if TYPE_CHECKING:
    from tableodds.model.hidden.situations import Situations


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
    usual_goal: str
    name: str
    describe: Callable[[Any], str] | None
    max_states: int
    progress: bool
    rules: KeptRules
    generators: list[Any]
    is_part: bool = False  # of a game that has another start
    _answers: dict[tuple[str, bool], Answers] = field(default_factory=dict, init=False)
    _situations: dict[tuple[str, bool], Situations] = field(default_factory=dict, init=False)
    _others: list[Source] = field(default_factory=list, init=False)

    def _listed(self, builder: Callable[..., tuple[Any, Habits]]) -> tuple[Any, Habits]:
        about = self.step, self.start, self.players, self.max_states, self.progress
        with self.rules.in_force():
            listed, habits = builder(*about, self.generators)
        if not self.is_part:
            habits.check(self.players)
        return listed, habits

    @cached_property
    def _listing(self) -> tuple[Graph | Tree, Habits]:
        try:
            return self._listed(build)
        except SecretMet:
            pass
        return self._listed(build_tree)

    @property
    def graph(self) -> Graph:
        graph, _ = self._listing
        assert isinstance(graph, Graph)
        return graph

    @property
    def secrets(self) -> Tree | None:
        """The listing of a game that has any."""
        listed, _ = self._listing
        return listed if isinstance(listed, Tree) else None

    @cached_property
    def tree(self) -> Tree:
        """Any game can be listed so."""
        tree: Tree = self.secrets or self._listed(build_tree)[0]
        return tree

    @property
    def states(self) -> tuple[Hashable, ...]:
        if self.secrets:
            return tuple(self.secrets.states)
        return tuple(key for key in self.graph.keys if type(key) not in (Midway, End))

    def check_goal(self, goal: str) -> None:
        """Refuse one that has nothing to do with the game, since its 0 looks like an answer."""
        listed, habits = self._listing
        ends = listed.ends if isinstance(listed, Tree) else listed.ends.values()
        if Aim(goal).counts_scores and not habits.has_scores:
            raise NoAnswerError(
                f"{self.name} never calls table.score, so there is no score to make {goal}. Call "
                f"it, or give the goal {'result' if self.players == 2 else 'win'!r}."
            )
        has_points = listed.has_points if isinstance(listed, Tree) else listed.score_signs()
        if not Aim(goal).counts_scores and has_points and not any(end.winners for end in ends):
            raise NoAnswerError(
                f"Nobody ever wins {self.name}, but it has scores. Give the goal 'most' or "
                "'least', as in solve('most') or game(goal='most')."
            )

    def check_players(self) -> None:
        if self.players > 2:
            raise InputError(
                f"Best play is for one player or two opponents, not players={self.players}. "
                "Fix the strategies with model.match, whose cost compares one with the best."
            )

    def answers(self, goal: str, exact: bool) -> Answers:
        if (goal, exact) not in self._answers:
            answers = routes.solve(self.graph, Aim(goal), exact, self.progress)
            if goal == "win" and self.players == 2:
                answers = NoGifts(answers, exact, self.progress)
            self._answers[goal, exact] = answers
        return self._answers[goal, exact]

    def situations(self, goal: str, exact: bool) -> Situations:
        from tableodds.model.hidden.situations import Situations
        from tableodds.model.hidden.solver import SecretAnswers

        if (goal, exact) not in self._situations:
            answers = SecretAnswers(self.tree, Aim(goal), (0, 1), exact, self.progress)
            self._situations[goal, exact] = Situations(answers)
        return self._situations[goal, exact]

    def is_solved_exactly(self, goal: str) -> bool:
        """Say whether there is an exact solution at hand, for a board to follow."""
        return (goal, True) in self._answers or (goal, True) in self._situations

    def error(self, goal: str, exact: bool) -> float:
        """Return the most that a value is off, in any state that has been asked about."""
        key, sources = (goal, exact), (self, *self._others)
        errors = [each._answers[key].error for each in sources if key in each._answers]
        errors += [s._situations[key].answers.error for s in sources if key in s._situations]
        return max(errors)

    def holding(self, state: Any) -> Source:
        """Return this game, or if its start never leads to the state, the game from there."""
        check_state(state)
        for source in self, *self._others:
            if state in (source.tree.states if self.secrets else source.graph.index):
                return source
        other = replace(self, start=state, is_part=True)
        if other.secrets and not self.secrets:
            raise NoAnswerError(
                f"The game has secrets from {brief(state)}, and none from its start. Make a Model "
                "that starts there."
            )
        self._others.append(other)
        return other

    def walk(self, state: Any, pick: Callable[[Walk, Call], int | None]) -> Walk:
        with self.rules.in_force():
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
