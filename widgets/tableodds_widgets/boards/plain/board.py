"""Any game, as the text of its view and a button for each move."""

from tableodds.games.game import GameT
from tableodds_widgets.boards.frame.board import BoardWidget, FrameScene


class PlainScene(FrameScene):
    text: str


class PlainWidget(BoardWidget[GameT, PlainScene]):
    def _scene(self) -> PlainScene:
        people = self._seats.people
        return {
            **self._frame(),
            "text": str(self._game.view(people[0] if len(people) == 1 else None)),
        }

    def _log(self) -> list[str]:
        moves = zip(self.session.now.moments, self._game.history, strict=True)
        return [f"{self._seats.name(moment.player)}: {move}." for moment, move in moves]

    def _prompt(self) -> str:
        return f"{self._seats.name(self._game.player)}, it is your turn."

    def _help(self) -> list[str]:
        return ["Press a button to make that move."]
