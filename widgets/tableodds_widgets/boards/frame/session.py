"""The game on a board, who plays it, and the games before it. It knows no button."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, NamedTuple

from tableodds import InputError
from tableodds.games.game import GameT, restored, saved_form, was_dealt_by_chance
from tableodds.games.saving import Saved
from tableodds.games.strategies import MAX_TURNS
from tableodds.probability.tally_reading import HELPED
from tableodds_widgets.boards.frame.seats import PERSON, Seat, Seats
from tableodds_widgets.core.snapshots import Log, Snapshot, fingerprint, new_id

GAMES_KEPT = 3  # the one in play, and those that Undo can bring back


class Finish(NamedTuple):
    """How one game ended. Playing a deal again, or to another end, makes another ``id``."""

    id: str
    result: str
    seed: int | None


@dataclass(frozen=True)
class Played(Generic[GameT]):
    id: str
    game: GameT
    seats: Seats
    helped: bool = False

    @cached_property
    def moments(self) -> list[GameT]:
        """The game before each move. A turn may have several, so only it can say who made each."""
        return self.game.replay()[:-1]

    @property
    def person_has_moved(self) -> bool:
        return any(moment.player in self.seats.people for moment in self.moments)


@dataclass
class _Kept:
    game: Saved
    helped: bool = False
    seats: list[str] = field(default_factory=list)
    seats_in_code: str = ""  # if the cell's seats are edited, they count and the kept ones do not


class Session(Generic[GameT]):
    def __init__(self, game: GameT, seats: Sequence[Seat] | None) -> None:
        self._first = Played(new_id(), game, Seats.at(game, seats))
        self._games = [self._first]
        own = zip(self._first.seats.kinds, self._first.seats.strategies, strict=True)
        self.kinds_of_seat = {PERSON: None, **game.strategies, **dict(own)}

    @property
    def set_up(self) -> object:
        """What the code that made this session says, in every run alike."""
        game = self._first.game
        chosen = () if was_dealt_by_chance(game) else (game.deal, game.history)
        return game.name, game.rules.to_data(), chosen

    @property
    def now(self) -> Played[GameT]:
        return self._games[-1]

    @property
    def result(self) -> str | None:
        game = self.now.game
        if not game.over:
            return None
        words = f"{game.turns} turns" if game.winners else "stuck"
        if game.rules.players > 1 and len(game.winners) == 1:
            words += f" won by Player {game.winners[0] + 1}"
        return f"{words} {HELPED}" if self.now.helped else words

    @property
    def finish(self) -> Finish | None:
        if not (result := self.result):
            return None
        game = self.now.game
        return Finish(f"{self.now.id}-{fingerprint(game.history)}", result, game.seed)

    @property
    def can_undo(self) -> bool:
        return len(self._games) > 1 or self.now.person_has_moved

    def play(self, move: object) -> None:
        self._games[-1] = replace(self.now, game=self.now.game.play(move))

    def play_opponent(self) -> None:
        self._games[-1] = replace(self.now, game=self.now.seats.after_opponent(self.now.game))

    def play_with_replies(self, move: object) -> None:
        """Make the next person's move, and all the opponents' before and after it."""
        game = self._after_opponents(self._after_opponents(self.now.game).play(move))
        self._games[-1] = replace(self.now, game=game)

    def _after_opponents(self, game: GameT) -> GameT:
        seats, last_turn = self.now.seats, game.turns + MAX_TURNS
        while seats.opponent_moves(game) and game.turns < last_turn:
            game = seats.after_opponent(game)
        return game

    def mark_helped(self) -> None:
        if not self.now.helped:
            self._games[-1] = replace(self.now, helped=True)

    def reseat(self, kinds: Sequence[str]) -> None:
        self._games[-1] = replace(self.now, seats=self._seats(self.now.game, kinds))

    def _seats(self, game: GameT, kinds: Sequence[str]) -> Seats:
        return Seats.at(game, [self.kinds_of_seat.get(kind) or kind for kind in kinds])

    def undo(self) -> None:
        """Take back the last move of a person, or a new game that was started by mistake."""
        now = self.now
        if choices := [moment for moment in now.moments if moment.player in now.seats.people]:
            self._games[-1] = replace(now, game=choices[-1], helped=True)
        elif len(self._games) > 1:
            self._games.pop()
        else:
            raise InputError("Nobody at the board has moved yet, so there is nothing to undo.")

    def new_game(self, seed: int | None) -> None:
        new = Played(new_id(self.now.id), self._dealt(seed), self.now.seats)
        earlier = self._games if self.now.person_has_moved else self._games[:-1]
        self._games = [*earlier, new][-GAMES_KEPT:]

    def _dealt(self, seed: int | None) -> GameT:
        """Return a new deal. Cards that were laid out by hand are laid out again."""
        game = self._first.game
        if seed is None and game.seed is None:
            return type(game)(game.rules, deal=game.deal)
        return type(game)(game.rules, seed)

    def parts(self) -> dict[str, object]:
        in_code = fingerprint(self._first.seats.kinds)
        return {
            f"game {each.id}": _Kept(saved_form(each.game), each.helped, each.seats.kinds, in_code)
            for each in self._games
        }

    def restore(self, snapshot: Snapshot) -> bool:
        """Take back the games that fit this board, or deal. Say whether the newest one fitted."""
        kept, games = Log("game", _Kept, snapshot).entries, []
        for key, each in kept.items():
            with suppress(InputError):
                games.append(self._brought_back(key, each))
        newest = next(reversed(kept), "")
        first = self._first.game
        fresh = self._dealt(None) if was_dealt_by_chance(first) else first
        self._games = games or [Played(new_id(newest), fresh, self._first.seats)]
        return newest in ("", self.now.id)

    def _brought_back(self, key: str, kept: _Kept) -> Played[GameT]:
        game, seats = (
            restored(type(self._first.game), kept.game, "The kept game"),
            self._first.seats,
        )
        if game.rules != self._first.game.rules:
            raise InputError("The kept game has other rules.")
        if kept.seats_in_code == fingerprint(seats.kinds):
            seats = self._seats(game, kept.seats)
        return Played(key, game, seats, kept.helped)
