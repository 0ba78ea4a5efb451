"""The board of the Stone Age board game."""

from collections.abc import Iterator
from typing import ClassVar

from tableodds import village
from tableodds.words import say
from tableodds_widgets.boards.frame.board import BoardWidget, FrameScene
from tableodds_widgets.boards.frame.guide import Tip
from tableodds_widgets.boards.frame.one_seat import OneSeat
from tableodds_widgets.boards.frame.pieces import Hut, LogLine
from tableodds_widgets.boards.frame.start_screen import Variant
from tableodds_widgets.boards.village import scene, teaching


class VillageScene(FrameScene):
    spaces: list[scene.Space]
    martin: int | None
    deck: int
    tokens: list[scene.Token]
    choices: list[scene.Choice]
    huts: list[Hut]
    players: list[scene.Villager]
    odds: scene.VillageOdds | None
    last: scene.LastWalk | None


class VillageWidget(BoardWidget[village.Game, VillageScene]):
    _odds_label = "Show a perfect memory and the odds"
    _measure, _counts = "Progress: 4 for a hut, and up to 3 towards the next", (2, 3, 4)
    _levels: ClassVar = {"random": "easy", "memory": "hard"}

    def _log(self) -> list[LogLine]:
        return [
            {"seat": e.player, "text": scene.entry_text(e, self._seats)}
            for e in self._game.view().log
        ]

    def _prompt(self) -> str:
        return say("your turn: {question}", scene.question(self._game.view()))

    def _help(self) -> list[str]:
        return teaching.help_lines(self._game.rules)

    def _variants(self) -> dict[str, Variant]:
        return teaching.VARIANTS

    def _tips(self) -> Iterator[Tip]:
        return teaching.tips(self._game.view(), self._seats)

    def _standing(self, game: village.Game) -> list[int]:
        return teaching.standing(game.view())

    def _why(self, game: village.Game) -> list[str]:
        return teaching.why(game, self._seats)

    def _scene(self) -> VillageScene:
        view = self._game.view()
        return {
            **self._frame(),
            "spaces": scene.spaces(view, self._seats),
            "martin": view.rules.spaces.index(view.martin) if view.martin else None,
            "deck": len(view.deck),
            "tokens": scene.tokens(view, self._odds),
            "choices": scene.choices(view),
            "huts": scene.huts(view, self._seats),
            "players": scene.players(self._game, self._seats),
            "odds": scene.odds(view, self._seats) if self._odds and view.moves else None,
            "last": scene.last_walk(view),
        }


class VillageSeat(OneSeat[village.Game, VillageScene], VillageWidget):
    """The village, from one seat of a shared table."""
