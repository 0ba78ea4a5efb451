"""A game, written as one function for a step."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Any

from tableodds.errors import InputError, brief, whole_number
from tableodds.files.text import FilePath
from tableodds.model.answers.match import Match
from tableodds.model.answers.solution import Solution
from tableodds.model.answers.solving import solved
from tableodds.model.answers.source import Source, check_state
from tableodds.model.answers.strategies import Strategy
from tableodds.model.listing.checks import MOST_STATES
from tableodds.model.listing.kept_rules import KeptRules
from tableodds.model.listing.reach import reached
from tableodds.model.listing.slips import guarded
from tableodds.model.listing.stray_chance import generators_in
from tableodds.model.solving.routes import checked_goal
from tableodds.model.table import Step
from tableodds.probability.distribution import check_function

if TYPE_CHECKING:
    from tableodds.model.answers.report import Report
    from tableodds.model.listing.parts import Part
    from tableodds.model.playing.game import ModelGame
    from tableodds.pieces import Piece

MOST_PLAYERS = 100


class Model:
    """``step(state, table)`` returns the next state, or ``table.end(*winners)``.

    >>> def turn(total, table):
    ...     if table.choose(("roll", "stop")) == "stop":
    ...         table.score(total)
    ...         return table.end()
    ...     face = table.roll(6)
    ...     return table.end() if total + face > 6 else total + face
    >>> best = Model(turn, start=0).solve("most")
    >>> best.value, best.best(2), best.best(3)
    (Fraction(49, 12), 'roll', 'stop')

    A state is any hashable value. ``goal`` is what its methods aim at unless they are told.
    ``describe(state)`` gives its words for boards and tables, and ``pieces(state)`` what a board
    draws. ``name`` is the game's, which is otherwise the step's. The states are listed on first
    use, up to ``max_states``. With ``progress``, slow work shows a bar.
    """

    def __init__(
        self,
        step: Step,
        start: Hashable,
        players: int = 1,
        *,
        goal: str | None = None,
        name: str | None = None,
        describe: Callable[[Any], str] | None = None,
        pieces: Callable[..., Iterable[Piece]] | None = None,
        max_states: int = MOST_STATES,
        progress: bool = True,
    ) -> None:
        check_function(step, "lambda state, table: table.end(0)")
        if describe is not None:
            check_function(describe, "lambda state: f'{state} points'")
        if pieces is not None:
            check_function(pieces, "lambda state: [pieces.Counter('Points', state)]")
        check_state(start)
        if name is None:
            name = getattr(step, "__name__", "").replace("<lambda>", "") or "game"
        if not isinstance(name, str) or not name.strip():
            raise InputError(f"Give name as text, such as 'Pig', not {brief(name)}.")
        players = whole_number(players, "players", 1, MOST_PLAYERS)
        limit = whole_number(max_states, "max_states", 1, 10**8)
        goal = ("result" if players == 2 else "win") if goal is None else checked_goal(goal)
        found = reached(step)
        kept = KeptRules([*found, *reached(type(start))]), generators_in(found)
        step = guarded(step, found)
        about = step, start, players, goal, name, describe, limit, progress
        self._source = Source(*about, *kept, pieces)
        self._game_types: dict[str, type[ModelGame]] = {}

    @property
    def start(self) -> Hashable:
        return self._source.start

    @property
    def players(self) -> int:
        return self._source.players

    @cached_property
    def states(self) -> tuple[Hashable, ...]:
        """Every state that the start can lead to, the nearest first."""
        return self._source.states

    def solve(self, goal: str | None = None, *, exact: bool = True) -> Solution:
        """Return best play.

        Seat 0 aims at the goal, and seat 1 pulls the other way. "win" is its chance of winning, and
        the default for one. "result" adds half its chance of a draw, and is the default for two.
        "most" and "least" are its mean total score. ``exact=False`` gives floats with a proven
        ``error``, for far larger games.

        With three or more, or with a score for each, every seat aims at its own. The solution is
        then one from which no seat gains by changing alone.
        """
        return solved(self._source, self._goal(goal), bool(exact))

    def match(
        self,
        strategies: Strategy | str | Sequence[Strategy | str] = "random",
        *,
        exact: bool = True,
    ) -> Match:
        """Return the game with a strategy for each seat, or with one for all.

        A strategy is "random", a solution, or a function of ``(state, options)``. That returns an
        option, a list of them to pick from evenly, or a mapping of their weights. A third
        parameter, ``seen``, gets what the seat has seen since that state. While a secret is open,
        the state is the last one that all knew.
        """
        return Match(self._source, strategies, bool(exact))

    def game(self, seed: int | None = None, *, goal: str | None = None) -> ModelGame:
        """Return a game to play, as on a ``Board``. Its hints and its "best" aim at ``goal``."""
        return self._game_type(goal)(seed=seed)

    def load(self, path: FilePath, *, goal: str | None = None) -> ModelGame:
        """Return the game of this model that ``game.save(path)`` wrote."""
        return self._game_type(goal).load(path)

    def to_efg(self, goal: str | None = None) -> str:
        """Return the text of Gambit's ``.efg`` file. Each seat's payoff is what it wants high."""
        from tableodds.model.hidden.efg import efg_text

        self._source.check_goal(goal := self._goal(goal))
        return efg_text(self._source.tree, self._source.name, self._source.aims(goal))

    def report(self, goal: str | None = None, *, exact: bool | None = None) -> Report:
        """Return one page for a designer: chances, length, skill, idle options and close calls.

        It is exact for a small game and in floating point for a large one, unless it is told.
        """
        from tableodds.model.answers.report import Report

        return Report(self._source, self._goal(goal), exact)

    def _as_part(self) -> Part:
        return self._source.as_part

    def _goal(self, goal: str | None) -> str:
        return self._source.usual_goal if goal is None else checked_goal(goal)

    def _game_type(self, goal: str | None) -> type[ModelGame]:
        from tableodds.model.playing.game import game_type

        if (goal := self._goal(goal)) not in self._game_types:
            self._game_types[goal] = game_type(self._source, goal)
        return self._game_types[goal]

    def __repr__(self) -> str:
        return f"<Model of {self._source.name} for {self.players}, from {brief(self.start)}>"
