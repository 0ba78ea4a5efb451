"""What every board does: the controls, the status line and the log, round a session."""

from abc import abstractmethod
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import ClassVar, Generic, TypedDict

from tableodds import InputError
from tableodds.errors import brief
from tableodds.games.game import GameT, saved_form
from tableodds.games.saving import SAVED_GAME
from tableodds_widgets.boards.frame.seats import Seat, Seats
from tableodds_widgets.boards.frame.session import Session
from tableodds_widgets.core.actions import Download, action
from tableodds_widgets.core.snapshots import Snapshot, fingerprint
from tableodds_widgets.core.widget import SceneT, Widget

LONGEST_LOG, LONGEST_SEED = 300, 30
OTHER_RULES = "The kept game has other rules than this board. It stays in your work."


class FrameScene(TypedDict):
    moment: str  # an action that names another one was meant for an earlier scene
    played: int
    over: bool
    opponent: bool
    pace: float
    moves: list[int | str]
    news: str
    prompt: str
    log: list[str]
    help: list[str]
    result: str | None
    basis: str
    can_undo: bool
    seats: list[str]
    kinds_of_seat: list[str]
    odds_label: str
    odds_on: bool


class BoardWidget(Widget[SceneT], Generic[GameT, SceneT]):
    """The game stays in Python, and the page gets scenes that hold no hidden card."""

    boxes: ClassVar = {"seed": LONGEST_SEED}
    checks_own_fit = True
    _odds_label: ClassVar[str] = ""

    def __init__(self, game: GameT, seats: Sequence[Seat] | None, odds: bool, pace: float) -> None:
        self.session = Session(game, seats)
        self._odds = self._odds_at_first = odds
        self._pace, self._notice, self._changes = pace, "", 0
        super().__init__(self.session.set_up)
        self._note_help()

    @property
    def _game(self) -> GameT:
        return self.session.now.game

    @property
    def _seats(self) -> Seats:
        return self.session.now.seats

    @property
    def _moment(self) -> str:
        return str(self._changes)

    @contextmanager
    def moving_on(self) -> Iterator[Session[GameT]]:
        """Surround a change to the session, after which older clicks no longer count."""
        with self.changing():
            yield self.session
            self._notice, self._changes = "", self._changes + 1
            self._note_help()

    def _note_help(self) -> None:
        if self._odds and not self._game.over:
            self.session.mark_helped()

    @action
    def move(self, moment: str, move: int | str) -> None:
        if moment == self._moment and not self._seats.opponent_moves(self._game):
            with self.moving_on() as session:
                session.play(self._move_from(move))

    @action
    def opponent(self, moment: str) -> None:
        if moment == self._moment and self._seats.opponent_moves(self._game):
            with self.moving_on() as session:
                session.play_opponent()

    @action
    def undo(self) -> None:
        with self.moving_on() as session:
            session.undo()

    @action
    def deal(self, seed: str) -> None:
        seed = seed.strip()
        if seed and not (seed.isdecimal() and len(seed) <= LONGEST_SEED):
            raise InputError(
                f"The seed {brief(seed)} is not a whole number. Type one such as 7, or leave the "
                "box empty for a fresh deal."
            )
        with self.moving_on() as session:
            session.new_game(int(seed) if seed else None)

    @action
    def reseat(self, seats: list[str]) -> None:
        with self.moving_on() as session:
            session.reseat(seats)

    @action
    def show_odds(self, on: bool) -> None:
        self._odds = on
        self._note_help()

    @action
    def save(self) -> Download:
        name = f"{self._game.name}-game-{fingerprint(self.session.now.id)[:4]}.json"
        self._notice = f"Look for {name} in your downloads."
        return {"name": name, "text": SAVED_GAME.to_bytes(saved_form(self._game)).decode()}

    def _parts(self) -> dict[str, object]:
        odds = self._odds if self._odds != self._odds_at_first else None
        return {"odds": odds, **self.session.parts()}

    def _restore(self, snapshot: Snapshot) -> None:
        odds = snapshot.get("odds")
        self._odds = odds if isinstance(odds, bool) else self._odds_at_first
        self._notice = "" if self.session.restore(snapshot) else OTHER_RULES
        self._changes += 1
        self._note_help()

    def _frame(self) -> FrameScene:
        game, opponent, log = self._game, self._seats.opponent_moves(self._game), self._log()
        thinking = f"{self._seats.name(game.player)} is thinking…"
        return {
            "moment": self._moment,
            "played": len(game.history),
            "over": game.over,
            "opponent": opponent,
            "pace": self._pace,
            "moves": [] if opponent else list(game.moves()),
            "news": self._notice or (log[-1] if log else ""),
            "prompt": self._ending() if game.over else thinking if opponent else self._prompt(),
            "log": log[-LONGEST_LOG:],
            "help": self._help(),
            "result": self.session.result,
            "basis": game.rules.basis(),
            "can_undo": self.session.can_undo,
            "seats": self._seats.kinds,
            "kinds_of_seat": list(self.session.kinds_of_seat),
            "odds_label": self._odds_label,
            "odds_on": self._odds,
        }

    def _ending(self) -> str:
        winners = [self._seats.name(seat) for seat in self._game.winners]
        if not winners:
            return "Nobody can make progress, so the game ends stuck."
        verb = "wins" if len(winners) == 1 else "share the win"
        return f"{' and '.join(winners)} {verb} after {self._game.turns} turns!"

    def __str__(self) -> str:
        return f"{self._game}\nTo play without the picture, call .play(move) on this board."

    @abstractmethod
    def _log(self) -> list[str]:
        """Return a sentence for each move so far."""

    @abstractmethod
    def _prompt(self) -> str:
        """Return what the person whose turn it is can do."""

    @abstractmethod
    def _help(self) -> list[str]: ...

    def _move_from(self, sent: int | str) -> int | str:
        """Return the move that the page means."""
        return sent
