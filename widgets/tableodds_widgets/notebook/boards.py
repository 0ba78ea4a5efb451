"""The boards, as ipywidgets."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic

from tableodds import InputError, Model, lambs, stone_age, village
from tableodds.errors import brief
from tableodds.games.game import BaseGame, GameT
from tableodds.lambs.play.rules import Names
from tableodds.model.playing.game import ModelGame
from tableodds_widgets.boards.event_boards.board import EventBoardsWidget
from tableodds_widgets.boards.frame.board import BoardOptions, BoardWidget
from tableodds_widgets.boards.frame.live_chain import LiveChain
from tableodds_widgets.boards.frame.seats import AnyGame, Seat
from tableodds_widgets.boards.goods_circle.board import GoodsCircleWidget
from tableodds_widgets.boards.goods_circle.chain import SOLO, HutChain
from tableodds_widgets.boards.model.board import ModelWidget
from tableodds_widgets.boards.plain.board import PlainWidget
from tableodds_widgets.boards.village.board import VillageWidget
from tableodds_widgets.notebook.surface import Surface

AnyBoard = BoardWidget[Any, object]


def _checked_chain(chain: object) -> LiveChain | None:
    if not isinstance(chain, LiveChain | None):
        raise InputError(f"Give chain as LiveChain(chain, state, until=...), not {brief(chain)}.")
    return chain


class Board(Surface[BoardWidget[GameT, object]], Generic[GameT]):
    """A game with its controls. This class shows any game as text, with a button for each move.

    ``seats`` has "person" or a strategy for each player. ``odds`` turns the live odds on, and
    ``pace`` is how many seconds an opponent waits before it moves. With ``start_screen``, it opens
    on the choice of players and variant, which is otherwise behind New game. A ``chain`` is
    drawn beside the board, and follows the game.
    """

    _game_type: ClassVar[type[AnyGame] | None] = None
    _widget_type: ClassVar[type[AnyBoard]] = PlainWidget

    def __init__(
        self,
        game: GameT | None = None,
        *,
        seats: Sequence[Seat] | None = None,
        odds: bool = False,
        pace: float = 2.0,
        start_screen: bool = False,
        chain: LiveChain | None = None,
    ) -> None:
        options = BoardOptions(seats, odds, pace, start_screen, _checked_chain(chain))
        game = self._checked(game)
        kind: type[AnyBoard] = ModelWidget if isinstance(game, ModelGame) else self._widget_type
        super().__init__(kind(game, options))

    def _checked(self, game: object) -> Any:
        kind = self._game_type
        if game is None and kind:
            return kind()
        if isinstance(game, Model) and not kind:
            raise InputError("Give the board a game of the model: Board(model.game()).")
        if not isinstance(game, kind or BaseGame):
            raise InputError(f"Give a {f'{kind.name}.' if kind else ''}Game, not {brief(game)}.")
        return game

    @property
    def game(self) -> GameT:
        """The game as it stands."""
        return self._widget.session.now.game

    @property
    def result(self) -> str | None:
        """A finished game in a few words for a tally, marked if undo, hints or odds were used."""
        return self._widget.session.result

    def play(self, move: Any) -> None:
        """Make the next person's move from Python. Opponents reply at once."""
        with self._widget.moving_on() as session:
            session.play_with_replies(move)

    def undo(self) -> None:
        """Take back the last move of a person, or a new game that was started by mistake."""
        self._widget.undo()

    def new_game(self, seed: int | None = None) -> None:
        """Deal again under the same rules. Cards that were laid out by hand are laid out again."""
        with self._widget.moving_on() as session:
            session.new_game(seed)


class GoodsCircle(Board[stone_age.Game]):
    """The Stone Age card game, to play by mouse, touch or keyboard.

    With ``chain=True``, a solo game for one hut has ``stone_age.hut_chain`` beside it.

    >>> board = GoodsCircle(stone_age.Game(seed=1), seats=["person", "forgetful"])
    >>> board.play(3)
    >>> board.game.turns
    2
    """

    _game_type, _widget_type = stone_age.Game, GoodsCircleWidget

    def __init__(
        self,
        game: stone_age.Game | None = None,
        *,
        seats: Sequence[Seat] | None = None,
        odds: bool = False,
        pace: float = 2.0,
        start_screen: bool = False,
        chain: LiveChain | bool | None = None,
    ) -> None:
        if chain is True:
            game = self._checked(stone_age.Game(SOLO) if game is None else game)
            chain = HutChain(game.rules)
        super().__init__(
            game, seats=seats, odds=odds, pace=pace, start_screen=start_screen, chain=chain or None
        )


class EventBoards(Board[lambs.Game]):
    """The lamb game, with the graph of its events growing beside it.

    It shows the names for young classes unless ``names="printed"``. When people share the
    screen, a hand reaches the page only after its owner asks for it.

    >>> board = EventBoards(lambs.Game(seed=1), seats=["person", "sensible"])
    >>> board.play("play Raid")
    >>> board.game.turns
    2
    """

    _game_type = lambs.Game

    def __init__(
        self,
        game: lambs.Game | None = None,
        *,
        seats: Sequence[Seat] | None = None,
        odds: bool = False,
        pace: float = 2.0,
        names: Names = "young",
        start_screen: bool = False,
        chain: LiveChain | None = None,
    ) -> None:
        options = BoardOptions(seats, odds, pace, start_screen, _checked_chain(chain))
        Surface.__init__(self, EventBoardsWidget(self._checked(game), options, names))


class Village(Board[village.Game]):
    """The Stone Age board game, with or without Martin.

    >>> board = Village(village.Game(village.Rules(martin=True), seed=1))
    >>> board.play("turn 3")
    >>> board.game.history
    ('turn 3',)
    """

    _game_type, _widget_type = village.Game, VillageWidget
