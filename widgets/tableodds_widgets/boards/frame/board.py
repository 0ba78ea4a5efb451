"""What every board does round its session: the controls, the guide, the ending and the replay."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import ClassVar, Generic, TypedDict

from tableodds.display.numbers import either
from tableodds.errors import whole_number
from tableodds.files.shapes import fitting
from tableodds.files.text import MEGABYTE
from tableodds.games.game import GameT
from tableodds.words import joined, say
from tableodds_widgets.boards.frame import start_screen
from tableodds_widgets.boards.frame.ending import Ending, turning_points
from tableodds_widgets.boards.frame.guide import Guide, GuideScene, Tip
from tableodds_widgets.boards.frame.live_chain import LiveChain, LiveChainScene, chain_scene
from tableodds_widgets.boards.frame.pieces import LogLine
from tableodds_widgets.boards.frame.seats import Seat, Seats, Sitter
from tableodds_widgets.boards.frame.session import BOARD_FILE, Session
from tableodds_widgets.boards.frame.start_screen import StartScene, Variant
from tableodds_widgets.core.actions import Download, Upload, action
from tableodds_widgets.core.snapshots import Snapshot, fingerprint
from tableodds_widgets.core.widget import SceneT, Widget
from tableodds_widgets.core.wording import counted

LONGEST_LOG = 300
OTHER_RULES = "The kept game has other rules than this board. It stays in your work."
SWITCHED = "This is the other copy. The one that you left is kept."


@dataclass(frozen=True)
class BoardOptions:
    seats: Sequence[Seat] | None = None
    odds: bool = False
    pace: float = 2.0
    start_screen: bool = False
    chain: LiveChain | None = None


class FrameScene(TypedDict):
    moment: str  # an action that names another one was meant for an earlier scene
    played: int
    names: list[str]
    turn: int | None
    seat: int | None  # the only one that this screen plays, if the others have their own
    opponent: bool  # whether the page should ask for the computer's move
    pace: float
    moves: list[int | str]
    news: str
    prompt: str
    log: list[LogLine]
    help: list[str]
    can_undo: bool
    copies: str  # what there is to say, if the game went on in another copy too
    odds_label: str
    odds_on: bool
    has_guide: bool
    guide: GuideScene | None
    start: StartScene | None
    ending: Ending | None
    replaying: bool
    chain: LiveChainScene | None
    most_bytes: int


class BoardWidget(Widget[SceneT], Generic[GameT, SceneT]):
    """The game stays in Python, and the page gets scenes that hold no hidden card."""

    boxes: ClassVar = {"start screen": 2000}
    checks_own_fit = True
    _odds_label: ClassVar[str] = ""
    _levels: ClassVar[Mapping[str, str]] = {}  # what the start screen calls each strategy
    _counts: ClassVar[Sequence[int]] = ()  # of players
    _measure: ClassVar[str] = ""  # what ``_standing`` counts

    def __init__(self, game: GameT, options: BoardOptions) -> None:
        self.session, self._options = Session(game, options.seats), options
        self._odds, self._is_choosing, self._guide = options.odds, options.start_screen, Guide()
        self._notice, self._changes = "", 0
        self._replaying: int | None = None
        super().__init__(self.session.set_up)
        self._note_help()

    @property
    def _game(self) -> GameT:
        """The game that is on show, which in a replay is an earlier moment of the real one."""
        now = self.session.now
        return now.game if self._replaying is None else [*now.moments, now.game][self._replaying]

    @property
    def _seats(self) -> Seats:
        return self.session.now.seats

    @property
    def _moment(self) -> str:
        return str(self._changes)

    @property
    def _can_undo(self) -> bool:
        return self.session.can_undo

    @contextmanager
    def moving_on(self) -> Iterator[Session[GameT]]:
        """Surround a change to the session, after which older clicks no longer count."""
        with self.changing():
            yield self.session
            self._notice, self._changes = "", self._changes + 1
            self._is_choosing, self._replaying = False, None
            self._typed.clear()
            self._note_help()

    def _note_help(self) -> None:
        if self._odds and not self.session.now.game.over:
            self.session.mark_helped()

    @action
    def move(self, moment: str, move: int | str) -> None:
        if moment == self._moment and not self._seats.opponent_moves(self._game):
            tip = self._tip
            with self.moving_on() as session:
                session.play(self._move_from(move))
            self.got_it(tip.name if tip else "")

    @action
    def opponent(self, moment: str) -> None:
        if moment == self._moment and self._seats.opponent_moves(self.session.now.game):
            with self.moving_on() as session:
                session.play_opponent()

    @action
    def undo(self) -> None:
        with self.moving_on() as session:
            session.undo()

    @action
    def switch_copy(self, moment: str) -> None:
        if moment == self._moment:
            with self.moving_on() as session:
                session.switch_copy()
            self._notice = SWITCHED

    @action
    def play_again(self) -> None:
        with self.moving_on() as session:
            session.new_game(None)

    @action
    def choose(self, on: bool) -> None:
        self._is_choosing = on
        self._typed.clear()

    @action
    def start(self, sitters: list[Sitter], variant: str, seed: str, guided: bool) -> None:
        rules = start_screen.rules_of(self._offered(), variant, len(sitters))
        first, chosen = self.session.first.game, start_screen.typed_seed(seed)
        if chosen is None and self._options.start_screen and self._game is first:
            chosen = first.seed  # the deal that the board's code asked for has not been seen yet
        with self.moving_on() as session:
            session.new_game(chosen, rules, sitters)
        self.teach(guided)

    @action
    def reseat(self, sitters: list[Sitter]) -> None:
        with self.moving_on() as session:
            session.reseat(sitters)

    @action
    def teach(self, on: bool) -> None:
        self._guide = Guide(on)

    @action
    def got_it(self, name: str) -> None:
        if name and name not in self._guide.told:
            self._guide.told.append(name[:40])

    @action
    def show_odds(self, on: bool) -> None:
        self._odds = on
        self._note_help()

    @action
    def replay(self, move: int | None) -> None:
        """Show a finished game after so many moves, or with ``None`` its ending."""
        game = self.session.now.game
        if game.over:
            self._replaying = (
                None if move is None else whole_number(move, "move", 0, len(game.history))
            )
            self._changes += 1

    @action
    def save(self) -> Download:
        name = f"{self._game.name}-game-{fingerprint(self.session.now.id)[:4]}.json"
        self._notice = say("Look for {name} in your downloads. Open brings it back.", name)
        return {"name": name, "text": self.session.to_file().decode()}

    @action
    def open(self, file: Upload) -> None:
        with self.moving_on() as session:
            session.open(file.content, file.name)
        self._notice = say("Opened {name}.", file.name)

    def is_tried(self, times: int | None) -> bool:
        game = self.session.now.game
        return game.over or (times is not None and game.turns >= times)

    def _parts(self) -> dict[str, object]:
        return {
            "odds": self._odds if self._odds != self._options.odds else None,
            "choosing": self._is_choosing,
            "guide": self._guide,
            **self.session.parts(),
        }

    def _restore(self, snapshot: Snapshot) -> None:
        odds, choosing = snapshot.get("odds"), snapshot.get("choosing")
        self._odds = odds if isinstance(odds, bool) else self._options.odds
        self._is_choosing = choosing is True if snapshot else self._options.start_screen
        self._guide = fitting(Guide, snapshot.get("guide")) or Guide()
        self._notice = "" if self.session.restore(snapshot) else OTHER_RULES
        self._changes, self._replaying = self._changes + 1, None
        self._note_help()

    def _frame(self) -> FrameScene:
        game, seats, log = self._game, self._seats, self._log()
        is_over = self.session.now.game.over
        tip = None if is_over else self._tip
        is_held = self._is_choosing or is_over or self._holds_up() or self._tip_waits
        return {
            "moment": self._moment,
            "played": len(game.history),
            "names": [seats.name(seat) for seat in range(game.rules.players)],
            "turn": None if game.over else game.player,
            "seat": None,
            "opponent": seats.opponent_moves(game) and not is_held,
            "pace": self._options.pace,
            "moves": [] if is_over or seats.opponent_moves(game) else list(game.moves()),
            "news": self._notice or self._news(log),
            "prompt": self._status(),
            "log": log[-LONGEST_LOG:],
            "help": self._help(),
            "can_undo": self._can_undo,
            "copies": self._about_copies(),
            "odds_label": self._odds_label,
            "odds_on": self._odds,
            "has_guide": any(True for _ in self._tips()),
            "guide": None if is_over else self._guide.scene(tip),
            "start": self._start_scene() if self._is_choosing else None,
            "ending": self._ending() if is_over else None,
            "replaying": self._replaying is not None,
            "chain": self._chain_scene(),
            "most_bytes": BOARD_FILE.most_megabytes * MEGABYTE,
        }

    def _about_copies(self) -> str:
        others = self.session.other_copies
        if not others:
            return ""
        here, there = (counted(each.game.turns, "turn") for each in (self.session.now, others[0]))
        if len(others) == 1:
            return say(
                "This game was also played on in another tab or device. It has {here} here and "
                "{there} there. Both are kept.",
                here,
                there,
            )
        return say(
            "This game was played on in {number} tabs or devices. It has {here} here and {there} "
            "in the next. All are kept.",
            len(others) + 1,
            here,
            there,
        )

    @property
    def _chain(self) -> LiveChain | None:
        """The chain that the board was given, while the game has the rules that it was made for."""
        is_as_set_up = self.session.now.game.rules == self.session.first.game.rules
        return self._options.chain if is_as_set_up else None

    def _chain_scene(self) -> LiveChainScene | None:
        if not self._chain:
            return None
        played, people = len(self._game.history), self._seats.people
        # Only an onlooker's view is safe where a seat may have changed hands.
        seat = people[0] if len(people) == 1 and not self.session.now.reseated else None
        before = self.session.now.moments[played - 1].view(seat) if played else None
        return chain_scene(self._chain, self._game.view(seat), before)

    def _status(self) -> str:
        game, name = self._game, self._seats.name(self._game.player)
        if self._is_choosing:
            return "Choose who plays, then start."
        if self._replaying is not None:
            return say(
                "Replay: move {replaying} of {history}.",
                self._replaying,
                len(self.session.now.game.history),
            )
        if game.over:
            return self._who_won()
        if not self._seats.opponent_moves(game):
            return joined(", ", (name, self._prompt()))
        return (
            "Read the rule, then press Got it."
            if self._tip_waits
            else say("{name} is thinking…", name)
        )

    @property
    def _tip(self) -> Tip | None:
        return self._guide.next(self._tips())

    @property
    def _tip_waits(self) -> bool:
        tip = self._tip
        return bool(tip and not tip.asks)

    def _who_won(self) -> str:
        game = self.session.now.game
        winners = [self._seats.name(seat) for seat in game.winners]
        if not winners:
            return "Nobody can make progress, so the game ends stuck."
        wording = "{name} wins" if len(winners) == 1 else "{names} share the win"
        return self._cheer(say(wording, either(winners, "and")))

    def _cheer(self, result: str) -> str:
        return say("{result} after {turns}!", result, counted(self.session.now.game.turns, "turn"))

    def _standings(self) -> list[list[int]]:
        now = self.session.now
        return [self._standing(game) for game in (*now.moments, now.game)]

    def _ending(self) -> Ending:
        now, standings = self.session.now, self._standings()
        names = [self._seats.name(seat) for seat in range(now.game.rules.players)]
        return {
            "title": self._who_won(),
            "winners": list(now.game.winners),
            "why": self._why(now.game),
            "result": self.session.result or "",
            "measure": self._measure,
            "standings": standings,
            "points": turning_points(standings, names) if self._measure else [],
        }

    def _offered(self) -> dict[str, Variant]:
        # A chain is made for one set of rules.
        variants = {} if self._options.chain else self._variants()
        return start_screen.offered(variants, self.session.first.game.rules)

    def _start_scene(self) -> StartScene:
        now, levels = self.session.now, self._levels
        counts = [self.session.first.game.rules.players] if self._options.chain else [*self._counts]
        return start_screen.start_scene(
            self._offered(),
            now.game.rules,
            now.seats.sitters,
            {kind: start_screen.kind_label(kind, levels) for kind in self.session.kinds_of_seat},
            counts or [now.game.rules.players],
            can_go_back=bool(now.game.history) or not self._options.start_screen,
        )

    def __str__(self) -> str:
        return (
            f"{self.session.now.game}\nTo play without the picture, call .play(move) on this board."
        )

    # What each game's board gives.

    @abstractmethod
    def _log(self) -> list[LogLine]:
        """Return what has happened so far, in sentences."""

    @abstractmethod
    def _prompt(self) -> str:
        """Return what the person whose turn it is can do, to follow their name."""

    @abstractmethod
    def _help(self) -> list[str]: ...

    def _news(self, log: list[LogLine]) -> str:
        return log[-1]["text"] if log else ""

    def _variants(self) -> dict[str, Variant]:
        return {}

    def _tips(self) -> Iterator[Tip]:
        """Yield what the guide could say now, in the order in which it should."""
        yield from ()

    def _standing(self, game: GameT) -> list[int]:
        """Return how well each seat is doing, for the chart at the end."""
        return []

    def _why(self, game: GameT) -> list[str]:
        """Return why a finished game ended as it did."""
        return []

    def _holds_up(self) -> bool:
        """Say whether something is being shown that the computer must wait for."""
        return False

    def _move_from(self, sent: int | str) -> int | str:
        """Return the move that the page means."""
        return sent
