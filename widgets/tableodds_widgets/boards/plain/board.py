"""Any game, as the text of its view and a button for each move."""

from tableodds.games.game import GameT
from tableodds.words import say
from tableodds_widgets.boards.frame.board import BoardWidget, FrameScene
from tableodds_widgets.boards.frame.pieces import LogLine


class PlainScene(FrameScene):
    text: str


class PlainWidget(BoardWidget[GameT, PlainScene]):
    def _scene(self) -> PlainScene:
        people = self._seats.people
        return {
            **self._frame(),
            "text": str(self._game.view(people[0] if len(people) == 1 else None)),
        }

    def _log(self) -> list[LogLine]:
        moves = zip(self.session.now.moments, self._game.history, strict=False)
        return [
            {"seat": at.player, "text": say("{name}: {move}.", self._seats.name(at.player), move)}
            for at, move in moves
        ]

    def _prompt(self) -> str:
        return "your turn: choose a move."

    def _help(self) -> list[str]:
        return ["Press a button to make that move."]
