"""A model's game in the frame: its tabletop, hints from best play, and who may see what."""

from collections.abc import Sequence
from functools import cached_property
from typing import TypedDict

from tableodds import InputError, TooLargeError
from tableodds.display.numbers import short_text
from tableodds.model.playing import telling
from tableodds.model.playing.game import ModelGame
from tableodds.model.solving.routes import NotFoundError
from tableodds.words import joined, say
from tableodds_widgets.boards.frame.board import BoardOptions, BoardWidget, FrameScene
from tableodds_widgets.boards.frame.one_seat import Chair, OneSeat
from tableodds_widgets.boards.frame.pieces import LogLine, Player, player
from tableodds_widgets.boards.model.tabletop import TabletopScene, going_on, tabletop
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.wording import counted


class MoveHint(TypedDict):
    move: str
    value: str
    verdict: str


class ModelScene(FrameScene):
    title: str
    players: list[Player]
    tabletop: TabletopScene
    hints: list[MoveHint]
    hint_measure: str
    hint_problem: str
    guesses: list[str]  # the chances of each secret
    cover: str  # the button that shows the mover's secrets, on a screen that seats share


class ModelWidget(BoardWidget[ModelGame, ModelScene]):
    _odds_label = "Hints"

    def __init__(self, game: ModelGame, options: BoardOptions) -> None:
        self._looked = "", -1  # at which moment, and in which sitting
        super().__init__(game, options)

    @property
    def _viewer(self) -> int | None:
        """The seat whose secrets are on the page. If it may have changed hands, one asks."""
        people, (moment, sitting) = self._seats.people, self._looked
        if len(people) == 1 and (not self.session.now.reseated or sitting == self.session.sitting):
            return people[0]
        return self._game.player if moment == self._moment and self._is_a_persons_turn else None

    @property
    def _is_a_persons_turn(self) -> bool:
        game = self.session.now.game
        return not game.over and game.player in self._seats.people

    @property
    def _is_covered(self) -> bool:
        return self._is_a_persons_turn and telling.has_a_secret(self._game) and self._viewer is None

    @action
    def look(self, moment: str) -> None:
        if moment == self._moment and self._is_a_persons_turn:
            self._looked = moment, self.session.sitting

    def _scene(self) -> ModelScene:
        game, seats, frame = self._game, self._seats, self._frame()
        moves = [] if self._is_covered else frame["moves"]
        hints, guesses, problem = self._hints()
        return {
            **frame,
            "moves": moves,
            "title": telling.title(game),
            "players": [player(game, seats, seat) for seat in range(game.rules.players)],
            "tabletop": tabletop(game, self._viewer, seats.name, may_move=bool(moves)),
            "hints": [{"move": m, "value": value, "verdict": said} for m, value, said in hints],
            "hint_measure": telling.measure(game, seats.name) if hints else "",
            "hint_problem": problem,
            "guesses": guesses,
            "cover": say("I am {name}. Show me", seats.name(game.player))
            if self._is_covered
            else "",
        }

    def _hints(self) -> tuple[list[telling.Hint], list[str], str]:
        game = self._game
        is_hidden = telling.has_a_secret(game) and self._viewer != game.player
        if not self._odds or self._seats.opponent_moves(game) or is_hidden:
            return [], [], ""
        if self._unsolvable:
            return [], [], self._unsolvable
        try:
            return *telling.hints(game, self._seats.name), ""
        except InputError as error:
            return [], [], str(error)

    @cached_property
    def _unsolvable(self) -> str:
        """Why there are no hints. Finding that out may be slow, so it is done once."""
        try:
            self._game.best_play()
        except TooLargeError:
            return "There are no hints, because this game is too large to work out."
        except NotFoundError:
            return "There are no hints, because no way to play was found that suits every player."
        except InputError as error:
            return str(error)
        return ""

    def _log(self) -> list[LogLine]:
        now = self.session.now
        moments = [*now.moments, now.game][: len(self._game.history) + 1]
        lines = telling.log(moments, self._viewer, self._seats.name)
        return [{"seat": seat, "text": text} for seat, text in lines]

    def _prompt(self) -> str:
        if self._is_covered:
            return "your turn. The others look away."
        has_options = self._game.view(self._game.player).options
        return (
            "your turn: choose a move."
            if has_options
            else say("your turn: press “{going_on}”.", going_on(self._game))
        )

    def _help(self) -> list[str]:
        return [
            "Press a button to make that move. Dice are rolled and cards are drawn for you.",
            "Hints shows what each move is worth, if everyone plays their best afterwards.",
            "Undo takes back a move, but the same luck comes again.",
        ]

    def _cheer(self, result: str) -> str:
        return say("{result}!", result)

    def _who_won(self) -> str:
        game = self.session.now.game
        if game.winners:
            return super()._who_won()
        if (
            telling.counts_scores(game)
            and len(scores := telling.scores(game, self._seats.name)) > 1
        ):
            return joined(
                " ", (say("{whose}: {points}.", whose, points) for whose, points in scores)
            )
        if telling.counts_scores(game):
            return say("The game ends with a score of {score}.", short_text(game.score))
        return "The game is lost." if game.rules.players == 1 else "Nobody wins."

    def _why(self, game: ModelGame) -> list[str]:
        last = [line["text"] for line in self._log()[-1:]]
        if telling.keeps_a_secret(game):  # which the number of steps could tell
            return last
        return [*last, say("It took {steps}.", counted(game.turns, "step"))]


class ModelSeat(OneSeat[ModelGame, ModelScene], ModelWidget):
    """A model's game, from one seat of a shared table."""

    def __init__(self, chair: Chair[ModelGame], pace: float, rules: Sequence[str] = ()) -> None:
        self._rules = rules
        super().__init__(chair, pace)

    @property
    def _viewer(self) -> int | None:
        return self._seats.people[0]

    def _help(self) -> list[str]:
        return [*self._rules, *super()._help()[:1]]
