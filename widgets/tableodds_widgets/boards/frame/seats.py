"""Who sits at a board: people, or strategies."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tableodds import InputError
from tableodds.games.game import BaseGame, GameT, Strategy
from tableodds.games.strategies import choose, find_strategy, strategy_name

PERSON = "person"
AnyGame = BaseGame[Any, Any, Any]
Seat = str | Strategy


@dataclass(frozen=True)
class Seats:
    """One entry for each seat: ``None`` for a person, or a strategy."""

    strategies: tuple[Strategy | None, ...]

    @classmethod
    def at(cls, game: AnyGame, seats: Sequence[Seat] | None) -> "Seats":
        players = game.rules.players
        seats = [PERSON] * players if seats is None else seats
        if isinstance(seats, str) or len(seats) != players:
            raise InputError(
                f"The rules have players={players}, so give a list of {players} seats. "
                f"Each is {PERSON!r} or a strategy, such as 'random'."
            )
        return cls(tuple(None if s == PERSON else find_strategy(type(game), s) for s in seats))

    @property
    def kinds(self) -> list[str]:
        """For each seat, "person" or its strategy's name."""
        return [strategy_name(each) if each else PERSON for each in self.strategies]

    def name(self, seat: int) -> str:
        strategy = self.strategies[seat]
        return f"Player {seat + 1}" + (f" ({strategy_name(strategy)})" if strategy else "")

    @property
    def people(self) -> list[int]:
        return [seat for seat, strategy in enumerate(self.strategies) if strategy is None]

    def opponent_moves(self, game: AnyGame) -> bool:
        return not game.over and self.strategies[game.player] is not None

    def after_opponent(self, game: GameT) -> GameT:
        strategy = self.strategies[game.player]
        assert strategy is not None
        # The same game always gets the same reply, so undo cannot fish for a kinder one.
        rng = Random(repr((dict(game.deal), game.history)))
        return game.play(choose(strategy, game, rng))
