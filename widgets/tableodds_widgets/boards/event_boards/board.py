"""The board of the lamb game."""

from collections.abc import Sequence

from tableodds import lambs
from tableodds.lambs.rules import Names
from tableodds.lambs.view import PLAY
from tableodds_widgets.boards.event_boards import scene
from tableodds_widgets.boards.frame.board import BoardWidget, FrameScene
from tableodds_widgets.boards.frame.seats import Seat
from tableodds_widgets.core.actions import action


class EventBoardsScene(FrameScene):
    table: str
    boards: list[scene.EventBoard]
    players: list[scene.Shepherd]
    hand: list[scene.Lamb] | None
    viewer: int | None
    may_look: int | None
    round_ends: list[list[str]]
    graph: str
    graph_rows: list[list[str]]
    aside: str
    odds: scene.EventOdds | None


class EventBoardsWidget(BoardWidget[lambs.Game, EventBoardsScene]):
    _odds_label = "Show the odds"

    def __init__(
        self, game: lambs.Game, seats: Sequence[Seat] | None, odds: bool, pace: float, names: Names
    ) -> None:
        self._names, self._looked_at = names, ""
        self._renamed = game, game.with_names(names)
        super().__init__(game, seats, odds, pace)

    @property
    def _shown(self) -> lambs.Game:
        """The game under the names that the page shows."""
        if self._renamed[0] is not self._game:
            self._renamed = self._game, self._game.with_names(self._names)
        return self._renamed[1]

    def _viewer(self) -> int | None:
        """Return the seat whose hand may be on the screen."""
        people = self._seats.people
        if len(people) == 1:
            return people[0]
        looking = self._looked_at == self._moment and self._game.player in people
        return self._game.player if looking else None

    @action
    def look(self, moment: str) -> None:
        if moment == self._moment:
            self._looked_at = moment

    def _move_from(self, sent: int | str) -> int | str:
        return dict(zip(self._shown.moves(), self._game.moves(), strict=True)).get(str(sent), sent)

    def _log(self) -> list[str]:
        return [scene.turn_text(turn, self._seats) for turn in self._shown.view().log]

    def _prompt(self) -> str:
        name = self._seats.name(self._game.player)
        if self._viewer() is None:
            return f"{name}, show your hand when the others are looking away."
        can_play = self._game.moves()[0].startswith(PLAY)
        return f"{name}: {'play your leftmost card, or ' * can_play}take a board."

    def _help(self) -> list[str]:
        return scene.help_lines(self._shown.rules)

    def _ending(self) -> str:
        return f"{super()._ending()} Points: {', '.join(map(str, self._game.view().scores))}."

    def _scene(self) -> EventBoardsScene:
        from tableodds.lambs.event_graph import drawing, weight_rows  # it brings networkx

        view = self._shown.view(self._viewer())
        rules, persons_turn = view.rules, bool(view.moves) and view.player in self._seats.people
        ends = [scene.round_end(rules, turn) for turn in view.log if turn.pilgrim is not None]
        graph = lambs.played_graph(view)
        return {
            **self._frame(),
            "moves": list(view.moves) if view.seat == view.player else [],
            "table": f"Round {view.round} · {view.deck_size} cards in the deck · "
            f"{view.chips_left} chips",
            "boards": scene.boards(view),
            "players": scene.players(self._shown, self._seats),
            "hand": None if view.seat is None else [scene.card(rules, name) for name in view.hand],
            "viewer": view.seat,
            "may_look": view.player if persons_turn and view.seat is None else None,
            "round_ends": ends,
            "graph": drawing(graph, scale=0.68),
            "graph_rows": weight_rows(graph),
            "aside": " ".join(ends[-1]) if view.log and view.log[-1].pilgrim else "",
            "odds": scene.odds(view) if self._odds and view.moves else None,
        }
