"""A board for one seat of a game that is held elsewhere, while the others have other screens."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import ClassVar, Generic, Protocol, TypeVar
from weakref import WeakKeyDictionary

from tableodds.games.game import GameT
from tableodds.words import say
from tableodds_widgets.boards.frame.board import BoardOptions, BoardWidget, FrameScene
from tableodds_widgets.boards.frame.ending import Ending
from tableodds_widgets.boards.frame.played import Played
from tableodds_widgets.boards.frame.seats import AnyGame, Seats
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.widget import SceneT

HeldT = TypeVar("HeldT", bound=AnyGame, covariant=True)
LINES_SENT = 40  # of the log, which crosses the network again with every move
# Working these out replays the whole game, so the seats of a table share them.
_STANDINGS: WeakKeyDictionary[AnyGame, list[list[int]]] = WeakKeyDictionary()


@dataclass(frozen=True)
class SeatsApart(Seats):
    """The seats as they look from one of them."""

    own: int
    away: frozenset[int]

    @property
    def people(self) -> list[int]:
        return [self.own]

    def note(self, seat: int) -> str:
        if self.strategies[seat]:
            return "computer" if self.names[seat] else ""
        if seat == self.own:
            return "you"
        return "away" if seat in self.away else ""


class Chair(Protocol[HeldT]):
    """One seat's line to whoever holds the game. A refusal is an ``InputError``."""

    @property
    def game(self) -> HeldT: ...

    @property
    def seats(self) -> SeatsApart: ...

    def play(self, move: int | str) -> None: ...

    def play_computer(self) -> None: ...

    def play_again(self) -> None: ...


class OneSeat(BoardWidget[GameT, SceneT], Generic[GameT, SceneT]):
    """Comes before a game's board among the bases of a class in that board's module.

    It changes no game itself, and refuses each action that ``offered`` does not name. So one that
    is added to a board cannot show a hidden card here, or hold up a server.
    """

    boxes: ClassVar = {}
    offered: ClassVar = frozenset({"move", "opponent", "play_again", "replay", "teach", "got_it"})

    def __init__(self, chair: Chair[GameT], pace: float) -> None:
        self._chair, self._apart = chair, chair.seats
        super().__init__(chair.game, BoardOptions(pace=pace))
        self.session.follow(Played("", chair.game, self._apart))

    def _follow(self) -> None:
        game, seats = self._chair.game, self._chair.seats
        if game is not self.session.now.game or seats != self._apart:
            self._apart, self._drawn = seats, None
            self.session.follow(Played("", game, seats))

    def scene(self) -> SceneT:
        self._follow()
        return super().scene()

    def act(self, message: Mapping[str, object]) -> None:
        self._follow()
        if str(message.get("do")) in self.offered:
            super().act(message)
        else:
            self.error = "That cannot be done at a shared table."

    @property
    def _moment(self) -> str:
        """It is the same on every screen, so of all who ask for one move, only the first counts."""
        return str(len(self._game.history))

    @property
    def _can_undo(self) -> bool:
        return False

    @action
    def move(self, moment: str, move: int | str) -> None:
        if moment == self._moment:
            tip = self._tip
            self._chair.play(move)
            self.got_it(tip.name if tip else "")

    @action
    def opponent(self, moment: str) -> None:
        if moment == self._moment:
            self._chair.play_computer()

    @action
    def play_again(self) -> None:
        self._chair.play_again()

    @action
    def got_it(self, name: str) -> None:
        """Only a real tip counts, or a page could fill the server's memory with names."""
        if any(tip.name == name for tip in self._tips()):
            super().got_it(name)

    def _frame(self) -> FrameScene:
        frame, own = super()._frame(), self._apart.own
        return {
            **frame,
            "seat": own,
            "moves": frame["moves"] if frame["turn"] == own else [],
            "log": frame["log"][-LINES_SENT:],
            "odds_label": "",
        }

    def _status(self) -> str:
        game, seats = self.session.now.game, self._apart
        name, is_computers = seats.name(game.player), seats.opponent_moves(game)
        if is_computers and seats.names[game.player]:
            return say("A computer is playing for {name}…", name)
        if is_computers or game.over or game.player == seats.own:
            return super()._status()
        if game.player in seats.away:
            return say("It is {name}’s turn, but {name} is away.", name)
        return say("It is {name}’s turn.", name)

    def _standings(self) -> list[list[int]]:
        game = self.session.now.game
        if game not in _STANDINGS:
            _STANDINGS[game] = super()._standings()
        return _STANDINGS[game]

    def _ending(self) -> Ending:
        return {**super()._ending(), "result": ""}  # the holder reports it, so nobody calls it out
