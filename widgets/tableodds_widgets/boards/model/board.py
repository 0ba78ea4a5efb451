"""A model's game: its state in words, a button for each option, and hints from best play."""

from functools import cached_property
from typing import TypedDict

from tableodds import InputError
from tableodds.display.numbers import short_text
from tableodds.model.playing import telling
from tableodds.model.playing.game import ModelGame
from tableodds.model.playing.position import GO_ON
from tableodds_widgets.boards.frame.board import BoardWidget, FrameScene
from tableodds_widgets.boards.frame.pieces import LogLine, Player, player
from tableodds_widgets.core.wording import counted


class StateFact(TypedDict):
    name: str
    value: str


class MoveHint(TypedDict):
    move: str
    value: str
    verdict: str


class ModelScene(FrameScene):
    title: str
    players: list[Player]
    text: str
    facts: list[StateFact]
    hints: list[MoveHint]
    hint_measure: str
    hint_problem: str


class ModelWidget(BoardWidget[ModelGame, ModelScene]):
    _odds_label = "Hints"

    def _scene(self) -> ModelScene:
        game, seats = self._game, self._seats
        text, facts = telling.facts(game, self._scorer)
        hints, problem = self._hints()
        return {
            **self._frame(),
            "title": telling.title(game),
            "players": [player(game, seats, seat) for seat in range(game.rules.players)],
            "text": text,
            "facts": [{"name": name, "value": value} for name, value in facts],
            "hints": hints,
            "hint_measure": telling.measure(game, seats.name) if hints else "",
            "hint_problem": problem,
        }

    @property
    def _scorer(self) -> str:
        return self._seats.name(0) if self._game.rules.players > 1 else ""

    def _hints(self) -> tuple[list[MoveHint], str]:
        if not self._odds or self._seats.opponent_moves(self._game):
            return [], ""
        if self._unsolvable:
            return [], self._unsolvable
        try:
            found = telling.hints(self._game)
        except InputError as error:
            return [], str(error)
        return [{"move": m, "value": value, "verdict": verdict} for m, value, verdict in found], ""

    @cached_property
    def _unsolvable(self) -> str:
        """Why there are no hints. Finding that out may be slow, so it is done once."""
        try:
            self._game.best_play()
        except InputError as error:
            return str(error)
        return ""

    def _log(self) -> list[LogLine]:
        now = self.session.now
        moments = [*now.moments, now.game][: len(self._game.history) + 1]
        return [
            {"seat": seat, "text": text}
            for moment in moments
            for seat, text in telling.story(moment, self._seats.name, self._scorer)
        ]

    def _prompt(self) -> str:
        return "your turn: choose a move." if self._game.view().options else f"press {GO_ON}."

    def _help(self) -> list[str]:
        return [
            "Press a button to make that move. Dice are rolled and cards are drawn for you.",
            "Hints shows what each move is worth, if everyone plays their best afterwards.",
            "Undo takes back a move, but the same luck comes again.",
        ]

    def _who_won(self) -> str:
        game = self.session.now.game
        if game.goal != "win":
            return f"The game ends with a score of {short_text(game.score)}."
        if game.winners:
            return super()._who_won().partition(" after ")[0] + "!"
        return "The game is lost." if game.rules.players == 1 else "Nobody wins."

    def _why(self, game: ModelGame) -> list[str]:
        last = [line["text"] for line in self._log()[-1:]]
        return [*last, f"It took {counted(game.turns, 'step')}."]
