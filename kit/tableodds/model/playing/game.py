"""The adapter from a model to the game protocol, which gives boards, undo and saving."""

from __future__ import annotations

from dataclasses import dataclass
from hashlib import sha256
from typing import Any, ClassVar

from tableodds.errors import InputError
from tableodds.games.game import BaseGame, Deal, Strategy, random
from tableodds.games.result import Result, scored
from tableodds.games.rules import BaseRules
from tableodds.games.saving import MODEL_PREFIX
from tableodds.model.answers.solution import Solution
from tableodds.model.answers.source import Source
from tableodds.model.answers.strategies import Player
from tableodds.model.listing.walking import place_among
from tableodds.model.playing.position import GO_ON, ModelPosition, ModelView, sample_play
from tableodds.probability.distribution import from_weights

SAMPLED_STEPS = 200
# The order of this pile seeds all the chance, so a game is still its rules, deal and moves.
LUCK = tuple("abcdefghijklmnopqrstuvwxyz")


@dataclass(frozen=True)
class ModelRules(BaseRules):
    players: int
    fingerprint: str  # of the step's behaviour, since a saved game holds no code


class ModelGame(BaseGame[ModelRules, str, ModelView]):
    """A model's game. Its moves are the options' names, and ``play`` also takes an option."""

    rules_type = ModelRules
    goal: ClassVar[str]
    _source: ClassVar[Source]
    _own_rules: ClassVar[ModelRules]
    _latest: ClassVar[ModelPosition | None] = None
    _position: ModelPosition

    @staticmethod
    def piles(rules: ModelRules) -> Deal:
        return {"luck": LUCK}

    @classmethod
    def set_up(cls, rules: ModelRules, deal: Deal) -> ModelPosition:
        # Undo and replay start again from here, and find the later positions remembered.
        luck = "".join(deal["luck"])
        if cls._latest is None or cls._latest.luck != luck:
            cls._latest = ModelPosition.first(cls._source, luck)
        return cls._latest

    @classmethod
    def _checked_rules(cls, rules: ModelRules | None) -> ModelRules:
        if rules not in (None, cls._own_rules):
            raise InputError(
                f"It was played with another step, start or number of players than "
                f"{cls._source.name} has now. Open it with the model as it was."
            )
        return cls._own_rules

    @classmethod
    def _as_strategy(cls, strategy: Strategy) -> Strategy:
        return strategy if isinstance(strategy, _Seated) else _Seated(Player(strategy))

    @property
    def state(self) -> Any:
        """The state that the present step began in."""
        return self._position.state

    @property
    def score(self) -> Any:
        """Seat 0's score from the steps that are finished."""
        return self._position.score

    def best_play(self) -> Solution:
        """Return the solution that the hints and the strategy "best" follow."""
        return _best_play(self._source, self.goal)

    @property
    def result(self) -> str:
        """How a finished game ended, in a few words for a tally."""
        return str(model_result(self))

    def _legal(self, move: Any, place: str = "") -> str:
        names = self.moves()
        if not (isinstance(move, str) and move in names):
            found = place_among(self._position.options, move)
            move = move if found is None else names[found]
        return super()._legal(move, place)

    def __str__(self) -> str:
        return f"{self.view()}\nMoves: {', '.join(self.moves()) or 'none; the game is over'}"


def model_result(game: ModelGame) -> Result:
    if game.goal != "win":
        return scored(game.score)
    if game.rules.players > 1:
        return Result("winners", winners=list(game.winners))
    return Result("won" if game.winners else "lost")


class _Seated:
    """A model's strategy, as a function of a view."""

    def __init__(self, player: Player) -> None:
        self._player, self.__name__ = player, player.__name__

    def __call__(self, view: ModelView) -> Any:
        if not view.options:
            return GO_ON
        weights = self._player(view.state, view.options, view.seen)
        return from_weights({view.moves[place]: weight for place, weight in weights.items()})


def _best_play(source: Source, goal: str) -> Solution:
    if source.lacks_a_winner(goal):
        raise InputError(
            f"Nobody ever wins {source.name}, but it has scores. Say what is wanted, with "
            "model.game(goal='most') or goal='least'."
        )
    return Solution(source, goal, source.is_solved_exactly(goal))


def game_type(source: Source, goal: str) -> type[ModelGame]:
    def best(state: Any, options: Any, seen: Any) -> Any:
        return _best_play(source, goal).best(state, seen)

    sampled = repr(list(sample_play(source, SAMPLED_STEPS))).encode(errors="replace")
    strategies: dict[str, Strategy] = {"random": random}
    if source.players <= 2:
        strategies["best"] = _Seated(Player(best))
    members = {
        "name": MODEL_PREFIX + source.name,
        "goal": goal,
        "strategies": strategies,
        "_source": source,
        "_own_rules": ModelRules(source.players, sha256(sampled).hexdigest()[:16]),
    }
    return type("ModelGame", (ModelGame,), members)
