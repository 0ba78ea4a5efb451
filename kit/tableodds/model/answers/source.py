"""A game as its author wrote it, with its graph and its answers once they are needed."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tableodds.errors import InputError, NoAnswerError, brief
from tableodds.model.listing.branches import SecretMet
from tableodds.model.listing.building import LINKS_PER_STATE, build
from tableodds.model.listing.checks import MOST_STATES
from tableodds.model.listing.graph import Aim, Graph, Midway, place_of
from tableodds.model.listing.kept_rules import KeptRules
from tableodds.model.listing.parts import (
    InPart,
    Part,
    links_in_full,
    listed_part,
    part_of,
    written_out,
)
from tableodds.model.listing.slips import Habits
from tableodds.model.listing.tree import Tree
from tableodds.model.listing.tree_building import build_tree
from tableodds.model.listing.walking import Pick, Walk, along
from tableodds.model.scores import share
from tableodds.model.solving import routes
from tableodds.model.solving.evidence import (
    InDoubtError,
    check_no_evidence,
    given_the_evidence,
    weigh_the_evidence,
)
from tableodds.model.solving.no_gifts import NoGifts
from tableodds.model.solving.routes import Answers
from tableodds.model.table import End, Step
from tableodds.model.words import words
from tableodds.probability.listed_code import MisuseError

if TYPE_CHECKING:
    from tableodds.model.hidden.situations import Situations

SLOW_FROM = 100_000  # links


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
    pieces: Callable[..., Any] | None = None
    unit: str = ""  # what a board calls a point, if it is something that is paid
    fingerprint: str = ""  # of a game that is data, whose play then needs no sampling
    is_a_branch: bool = False  # of a game that has another start
    solutions: dict[tuple[str, bool], Any] = field(default_factory=dict, init=False)
    _answers: dict[tuple[str, bool, bool], Answers] = field(default_factory=dict, init=False)
    _situations: dict[tuple[str, bool], Situations] = field(default_factory=dict, init=False)
    _others: list[Source] = field(default_factory=list, init=False)

    def _listed(self, builder: Callable[..., tuple[Any, Habits]]) -> tuple[Any, Habits]:
        about = self.step, self.start, self.players, self.max_states, self.progress
        with self.rules.in_force():
            listed, habits = builder(*about, self.generators)
        if not self.is_a_branch:
            habits.check(self.players)
        return listed, habits

    @cached_property
    def _listing(self) -> tuple[Graph | Tree, Habits]:
        """Evidence that comes before every choice is built in, unless it has unknowns."""
        try:
            graph, habits = self._listed(build)
            return graph if graph.unknowns else given_the_evidence(graph), habits
        except SecretMet:
            pass
        tree, habits = self._listed(build_tree)
        if not tree.unknowns:
            with suppress(InDoubtError):
                weigh_the_evidence(tree)
        return tree, habits

    @property
    def outline(self) -> Graph:
        graph, _ = self._listing
        assert isinstance(graph, Graph)
        return graph

    @cached_property
    def graph(self) -> Graph:
        """The outline, with its parts written out."""
        most_links = LINKS_PER_STATE * max(self.max_states, MOST_STATES) // 4
        return written_out(self.outline, most_links) if self.outline.plays else self.outline

    @property
    def secrets(self) -> Tree | None:
        """The listing of a game that has any."""
        listed, _ = self._listing
        return listed if isinstance(listed, Tree) else None

    @cached_property
    def tree(self) -> Tree:
        """Any game without parts can be listed so."""
        if not self.secrets and self.outline.plays:
            raise NoAnswerError(
                "A game with parts has no tree. Write the part's calls in the step."
            )
        tree: Tree = self.secrets or self._listed(build_tree)[0]
        return tree

    @property
    def states(self) -> tuple[Hashable, ...]:
        if self.secrets:
            return tuple(self.secrets.states)
        return tuple(key for key in self.outline.keys if type(key) not in (Midway, End))

    @property
    def ends(self) -> Collection[End]:
        return self.secrets.ends if self.secrets else self.outline.ends.values()

    @cached_property
    def scorers(self) -> set[int]:
        """Seat 0 if it ever gains or loses a point, and any other that is given even 0."""
        scores = self.secrets.scores if self.secrets else self.outline.every_score()
        plays = () if self.secrets else set(self.outline.plays.values())
        found = self.habits.scorers | {
            n for part, n in plays if part_of(part).source.habits.has_scores
        }
        return found | {0} if any(share(each, 0) for each in scores) else found

    @cached_property
    def is_slow(self) -> bool:
        """Whether fractions are worth putting off until they are asked for."""
        return not self.secrets and links_in_full(self.outline) >= SLOW_FROM

    @cached_property
    def as_part(self) -> Part:
        if self.players > 1 or self.secrets or self.habits.observes or self.habits.ends_turns:
            raise MisuseError(
                f"table.play was given {self.name}. A part has one player, no secrets, no "
                "table.observe and no table.end_turn. Write its calls in the step."
            )
        if any(end.winners for end in self.ends) and all(end.result is None for end in self.ends):
            raise MisuseError(
                f"table.play gives a part's result, and {self.name} has only winners. End it as in "
                "table.end(result=True)."
            )
        return listed_part(self, self.graph)

    def check_goal(self, goal: str) -> None:
        """Refuse one that has nothing to do with the game, since its 0 looks like an answer."""
        has_winners = any(end.winners for end in self.ends)
        if Aim(goal).counts_scores and not self.habits.has_scores:
            raise NoAnswerError(
                f"{self.name} never calls table.score, so there is no score to make {goal}. Call "
                f"it, or give the goal {'result' if self.players == 2 else 'win'!r}."
            )
        if not Aim(goal).counts_scores and self.scorers and not has_winners:
            raise NoAnswerError(
                f"Nobody ever wins {self.name}, but it has scores. Give the goal 'most' or "
                "'least', as in solve('most') or game(goal='most')."
            )
        if not (has_winners or self.scorers) and any(end.result is not None for end in self.ends):
            raise NoAnswerError(
                f"{self.name} has results, but no winner and no score to play for. For their "
                "chances, ask model.match().results."
            )

    @property
    def habits(self) -> Habits:
        return self._listing[1]

    def own_aim(self, aim: Aim) -> Aim:
        """If any other seat has a score, each goes by its own. Otherwise all go by seat 0's."""
        return aim._replace(scorer=aim.seat) if any(self.scorers) else aim

    def aims(self, goal: str) -> list[Aim]:
        return [self.own_aim(Aim(goal, seat)) for seat in range(self.players)]

    def is_a_free_for_all(self, goal: str) -> bool:
        """Say whether one seat's loss need not be the other's gain."""
        return self.players > 2 or (Aim(goal).counts_scores and any(self.scorers))

    def answers(self, goal: str, exact: bool, in_full: bool = False) -> Answers:
        """Unless it is ``in_full``, the parts may be left as they are in the outline."""
        key = goal, exact, bool(self.outline.plays) and (in_full or exact)
        if key not in self._answers:
            routes.check_no_unknowns(self.outline.unknowns)
            check_no_evidence(self.outline)
            self._answers[key] = self._solved(*key)
        return self._answers[key]

    def _solved(self, goal: str, exact: bool, in_full: bool) -> Answers:
        if self.is_a_free_for_all(goal):
            from tableodds.model.solving.balanced import balanced

            return balanced(self.graph, self.aims(goal), exact, self.progress)
        has_gifts = goal == "win" and self.players == 2
        if self.outline.plays and not (in_full or has_gifts):
            from tableodds.model.solving.outlines import solve_outline

            if answers := solve_outline(self.outline, Aim(goal), self.progress):
                return answers
        rough = self._answers.get((goal, False, False)) if exact else None
        answers = routes.solve(self.graph, Aim(goal), exact, self.progress, rough)
        return NoGifts(answers, exact, self.progress) if has_gifts else answers

    def situations(self, goal: str, exact: bool) -> Situations:
        from tableodds.model.hidden.situations import Situations
        from tableodds.model.hidden.solver import SecretAnswers

        if (goal, exact) not in self._situations:
            answers = SecretAnswers(self.tree, Aim(goal), (0, 1), exact, self.progress)
            self._situations[goal, exact] = Situations(answers)
        return self._situations[goal, exact]

    def error(self, goal: str, exact: bool) -> float:
        """Return the most that a value is off, in any state that has been asked about."""
        key, sources = (goal, exact), (self, *self._others)
        errors = [a.error for each in sources for k, a in each._answers.items() if k[:2] == key]
        errors += [s._situations[key].answers.error for s in sources if key in s._situations]
        return max(errors, default=0.0)

    def holding(self, state: Any) -> Source:
        """Return this game, or if its start never leads to the state, the game from there."""
        check_state(state)
        for source in self, *self._others:
            if state in (source.tree.states if self.secrets else source.outline.index):
                return source
        other = replace(self, start=state, is_a_branch=True)
        if other.secrets and not self.secrets:
            raise NoAnswerError(
                f"The game has secrets from {brief(state)}, and none from its start. Make a Model "
                "that starts there."
            )
        self._others.append(other)
        return other

    def walk(self, state: Any, pick: Pick, enters_parts: bool = False) -> Walk:
        with self.rules.in_force():
            return Walk(self.step, self.players, state, pick, enters_parts)

    def choice(self, key: Any) -> tuple[Any, tuple[Any, ...], tuple[Any, ...]]:
        """Return the state, the options and what has been seen in the step, at a point's choice."""
        state, path = place_of(key)
        walk = self.walk(state, along(path))
        if type(key) is Midway and key.inside:
            model, inner_key = key.inside
            if type(inner_key) is End:
                return state, (), (*walk.seen, inner_key.result)
            inner, options, seen = part_of(model).source.choice(inner_key)
            return state, options, (*walk.seen, InPart(model, inner), *seen)
        return state, tuple(walk.waiting.values) if walk.waiting else (), walk.seen

    def words(self, state: Any) -> str:
        if type(state) is End:
            return repr(state)
        return str(self.describe(state)) if self.describe else words(state)
