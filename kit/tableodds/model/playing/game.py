"""The adapter from a model to the game protocol, which gives boards, undo and saving."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial
from hashlib import sha256
from typing import Any, ClassVar
from weakref import WeakValueDictionary

from tableodds.errors import InputError
from tableodds.games.game import BaseGame, Deal, Strategy, random
from tableodds.games.result import Result, scored
from tableodds.games.rules import BaseRules
from tableodds.games.saving import MODEL_PREFIX
from tableodds.model.answers.solution import Solution
from tableodds.model.answers.solving import solved
from tableodds.model.answers.source import Source
from tableodds.model.answers.strategies import Planned, Player
from tableodds.model.knowing import Known
from tableodds.model.listing.graph import Aim
from tableodds.model.listing.walking import place_among
from tableodds.model.playing.position import GO_ON, ModelPosition, ModelView, sample_play
from tableodds.model.scores import is_for_other_seats, share
from tableodds.probability.distribution import from_weights
from tableodds.words import joined, say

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
    _has_own_scores: ClassVar[bool]  # as far as a sample of its play shows
    _firsts: ClassVar[WeakValueDictionary[str, ModelPosition]]  # by their luck
    _latest: ClassVar[ModelPosition | None] = None
    _position: ModelPosition

    @staticmethod
    def piles(rules: ModelRules) -> Deal:
        return {"luck": LUCK}

    @classmethod
    def set_up(cls, rules: ModelRules, deal: Deal) -> ModelPosition:
        # Undo and replay start again from here, and find the later positions remembered.
        luck = "".join(deal["luck"])
        cls._latest = cls._firsts[luck] = cls._firsts.get(luck) or ModelPosition.first(
            cls._source, luck
        )
        return cls._latest

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._first = self.set_up(self.rules, self.deal)  # which lasts as long as the game does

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
        """The state that the present step began in. Looking at it spoils any secret."""
        return self._position.state

    @property
    def score(self) -> Any:
        """Seat 0's score from the steps that are finished."""
        return self.scores[0]

    @property
    def scores(self) -> tuple[Any, ...]:
        """Likewise each seat's."""
        return tuple(share(self._position.score, seat) for seat in range(self.rules.players))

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
            if found is None and self._position.is_secret_choice:
                found = place_among([*map(self._position.sealed, names)], move)
            move = move if found is None else names[found]
        return super()._legal(move, place)

    def _saved_moves(self) -> list[str]:
        now, moves = self._first, []
        for move in self.history:
            moves.append(now.sealed(move))
            now = now.after(move)
        return moves

    def __str__(self) -> str:
        if self._position.has_a_secret and not self.over:
            return say(
                "{view}\nA secret is open. Seat {player} is to move: see its view.",
                self.view(),
                self.player,
            )
        return say(
            "{view}\nMoves: {listed}",
            self.view(),
            joined(", ", self.moves()) or "none; the game is over",
        )


def model_result(game: ModelGame) -> Result:
    if Aim(game.goal).counts_scores:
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
        weights = self._player.knowing(view.known)
        return from_weights({view.moves[place]: weight for place, weight in weights.items()})


def _best_play(source: Source, goal: str) -> Solution:
    return solved(source, goal, (goal, True) in source.solutions)


class BestPlay(Planned):
    """The game is solved when its first move is wanted."""

    __name__ = "best"

    def __init__(self, source: Source, goal: str) -> None:
        self._solution = partial(_best_play, source, goal)

    def _weights(self, known: Known) -> dict[int, int] | None:
        return self._solution()._weights(known)

    def __call__(self, state: Any, options: Any, seen: Any) -> Any:
        return self._solution()(state, options, seen)


def game_type(source: Source, goal: str) -> type[ModelGame]:
    scores: list[Any] = []
    sampled = source.fingerprint or repr(list(sample_play(source, SAMPLED_STEPS, scores)))
    mark = sha256(sampled.encode(errors="replace")).hexdigest()[:16]
    strategies = {"random": random, "best": _Seated(Player(BestPlay(source, goal)))}
    members = {
        "name": MODEL_PREFIX + source.name,
        "goal": goal,
        "strategies": strategies,
        "_source": source,
        "_firsts": WeakValueDictionary(),
        "_has_own_scores": bool(source.unit) or any(map(is_for_other_seats, scores)),
        "_own_rules": ModelRules(source.players, mark),
    }
    return type("ModelGame", (ModelGame,), members)
