"""The board of the Stone Age board game."""

from tableodds import village
from tableodds_widgets.boards.frame.board import BoardWidget, FrameScene
from tableodds_widgets.boards.frame.pieces import Hut
from tableodds_widgets.boards.village import scene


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

    def _log(self) -> list[str]:
        return [scene.entry_text(entry, self._seats) for entry in self._game.view().log]

    def _prompt(self) -> str:
        return f"{self._seats.name(self._game.player)}: {scene.question(self._game.view())}"

    def _help(self) -> list[str]:
        return scene.help_lines(self._game.rules)

    def _scene(self) -> VillageScene:
        view = self._game.view()
        return {
            **self._frame(),
            "spaces": scene.spaces(view),
            "martin": view.rules.spaces.index(view.martin) if view.martin else None,
            "deck": len(view.deck),
            "tokens": scene.tokens(view, self._odds),
            "choices": scene.choices(view),
            "huts": scene.huts(view),
            "players": scene.players(self._game, self._seats),
            "odds": scene.odds(view) if self._odds and view.moves else None,
            "last": scene.last_walk(view),
        }
