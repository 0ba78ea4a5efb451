"""Who sits at a board: people, or strategies."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any

from tableodds import InputError
from tableodds.games.game import BaseGame, GameT, Strategy
from tableodds.games.strategies import choose, find_strategy, strategy_name
from tableodds.words import joined
from tableodds_widgets.core.student import first_names

PERSON = "person"
LONGEST_NAME = 16
AnyGame = BaseGame[Any, Any, Any]
Seat = str | Strategy


@dataclass(frozen=True)
class Sitter:
    """One seat as plain data. ``kind`` is "person" or a strategy's name."""

    kind: str
    name: str = ""


@dataclass(frozen=True)
class Seats:
    """For each seat, ``None`` for a person or else a strategy, and the name that was typed."""

    strategies: tuple[Strategy | None, ...]
    names: tuple[str, ...]

    @classmethod
    def at(cls, game: AnyGame, seats: Sequence[Seat] | None) -> "Seats":
        players = game.rules.players
        seats = [PERSON] * players if seats is None else seats
        if isinstance(seats, str) or len(seats) != players:
            raise InputError(
                f"The rules have players={players}, so give a list of {players} seats. "
                f"Each is {PERSON!r} or a strategy, such as 'random'."
            )
        strategies = (None if s == PERSON else find_strategy(type(game), s) for s in seats)
        return cls(tuple(strategies), ("",) * players)

    @classmethod
    def of(cls, game: AnyGame, sitters: Sequence[Sitter], own: Mapping[str, Seat]) -> "Seats":
        """``own`` has the strategies that only the board's code knows by name."""
        seats = cls.at(game, [own.get(each.kind, each.kind) for each in sitters])
        seats = cls(
            seats.strategies, tuple(" ".join(s.name.split())[:LONGEST_NAME] for s in sitters)
        )
        shown = [seats.name(seat).casefold() for seat in range(len(sitters))]
        if len(set(shown)) < len(shown):
            raise InputError("Two players have the same name. Add a letter to one of them.")
        return seats

    @property
    def sitters(self) -> list[Sitter]:
        kinds = (strategy_name(each) if each else PERSON for each in self.strategies)
        return [Sitter(kind, name) for kind, name in zip(kinds, self.names, strict=True)]

    def name(self, seat: int) -> str:
        return self.names[seat] or self._students().get(seat) or self._numbered(seat)

    def _numbered(self, seat: int) -> str:
        return joined(" ", ("Computer" if self.strategies[seat] else "Player", seat + 1))

    def _students(self) -> dict[int, str]:
        """Whoever is working sits in the people's seats. That is shown, and never stored."""
        names, people = first_names(), self.people
        if len(people) == 1 and len(names) > 1:
            is_short = len(joined := " & ".join(names)) <= LONGEST_NAME
            names = [joined if is_short else "Your team"]
        shown = [name[:LONGEST_NAME] for name in names]
        taken = [name.casefold() for name in (*self.names, *shown)]
        pairs = zip(people, shown, strict=False)
        return {seat: name for seat, name in pairs if taken.count(name.casefold()) == 1}

    def note(self, seat: int) -> str:
        """Return what stands beside a seat's name."""
        strategy = self.strategies[seat]
        return strategy_name(strategy) if strategy else ""

    @property
    def people(self) -> list[int]:
        """The seats of those who are at this screen."""
        return [seat for seat, strategy in enumerate(self.strategies) if strategy is None]

    def opponent_moves(self, game: AnyGame) -> bool:
        return not game.over and self.strategies[game.player] is not None

    def after_opponent(self, game: GameT) -> GameT:
        strategy = self.strategies[game.player]
        assert strategy is not None
        # The same game always gets the same reply, so undo cannot fish for a kinder one.
        rng = Random(repr((dict(game.deal), game.history)))
        return game.play(choose(strategy, game, rng))
