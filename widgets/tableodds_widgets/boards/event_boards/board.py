"""The board of the lamb game."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from tableodds import lambs
from tableodds.files.shapes import fitting
from tableodds.lambs.play.rules import Names
from tableodds.lambs.play.view import PLAY, View
from tableodds.words import say
from tableodds_widgets.boards.event_boards import scene, teaching
from tableodds_widgets.boards.event_boards.cards import Lamb, lamb
from tableodds_widgets.boards.event_boards.graph import GraphKind, GrowingGraph, growing_graph
from tableodds_widgets.boards.event_boards.story import ArrivalStory, Story, story_of, why_won
from tableodds_widgets.boards.frame.board import BoardOptions, BoardWidget, FrameScene
from tableodds_widgets.boards.frame.guide import Tip
from tableodds_widgets.boards.frame.one_seat import Chair, OneSeat
from tableodds_widgets.boards.frame.pieces import LogLine
from tableodds_widgets.boards.frame.start_screen import Variant
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Snapshot, fingerprint


class EventBoardsScene(FrameScene):
    round: int
    deck: int
    chips: int
    pilgrim: int
    pilgrim_name: str
    cleric_name: str
    boards: list[scene.EventBoard]
    players: list[scene.Shepherd]
    hand: list[Lamb] | None
    hand_size: int  # of whoever is on turn
    viewer: int | None
    may_look: int | None
    last: scene.LastTurn | None
    arrival: ArrivalStory | None  # the one that is being walked through
    arrivals_left: int
    odds: scene.EventOdds | None
    graph: GrowingGraph | None


class EventBoardsWidget(BoardWidget[lambs.Game, EventBoardsScene]):
    _odds_label, _measure, _counts = "Show the odds", "Points", (2, 3, 4)
    _levels: ClassVar = {"random": "easy", "sensible": "hard"}

    def __init__(self, game: lambs.Game, options: BoardOptions, names: Names = "young") -> None:
        self._names, self._renamed = names, (game, game.with_names(names))
        self._looked: tuple[str, object] = ("", None)  # at which moment, and in which sitting
        self._walked = ("", 0)  # after which move, and how many of its events have been shown
        self._graph: GraphKind = "lambs"
        super().__init__(game, options)

    def _named(self, game: lambs.Game) -> lambs.Game:
        """Return a game under the names that the page shows."""
        if self._renamed[0] is not game:
            self._renamed = game, game.with_names(self._names)
        return self._renamed[1]

    def _viewer(self) -> int | None:
        """Return the seat whose hand may be on the screen."""
        people, game = self._seats.people, self._game
        if self._is_choosing:  # the seats may yet change hands
            return None
        if len(people) == 1 and (
            not self.session.now.reseated or self._looked[1] == self.session.sitting
        ):
            return people[0]
        return game.player if self._looked[0] == self._moment and game.player in people else None

    def _view(self) -> View:
        return self._named(self._game).view(self._viewer())

    @action
    def look(self, moment: str) -> None:
        if moment == self._moment:
            self._looked = moment, self.session.sitting

    @action
    def undo(self) -> None:
        """The same move, made again, has its events shown again, and earlier ones are not."""
        super().undo()
        self._walked = self._this_move, len(self._story().arrivals)

    @action
    def show_graph(self, kind: GraphKind) -> None:
        self._graph = kind

    @action
    def carry_on(self, left: int) -> None:
        """Go on to the next event that has arrived, or back to the game."""
        if left == len(self._arrivals()):
            self._walked = self._this_move, len(self._story().arrivals) - left + 1

    @property
    def _this_move(self) -> str:
        return f"{self.session.now.id} {fingerprint(self._game.history)}"

    def _arrivals(self) -> list[ArrivalStory]:
        if self._replaying is not None or not self._seats.people:
            return []
        move, shown = self._walked
        return self._story().arrivals[shown if move == self._this_move else 0 :]

    def _holds_up(self) -> bool:
        return bool(self._arrivals())

    def _story(self) -> Story:
        return story_of(self._view(), self._seats)

    def _parts(self) -> dict[str, object]:
        return {**super()._parts(), "walked": dict([self._walked]), "graph": self._graph}

    def _restore(self, snapshot: Snapshot) -> None:
        super()._restore(snapshot)
        self._graph = "events" if snapshot.get("graph") == "events" else "lambs"
        walked = fitting(dict[str, int], snapshot.get("walked")) or {"": 0}
        self._walked = next(iter(walked.items()))

    def _move_from(self, sent: int | str) -> int | str:
        moves = zip(self._named(self._game).moves(), self._game.moves(), strict=True)
        return dict(moves).get(str(sent), sent)

    def _log(self) -> list[LogLine]:
        return self._story().log

    def _news(self, log: list[LogLine]) -> str:
        return self._story().news

    def _status(self) -> str:
        if not self._is_choosing and (arrivals := self._arrivals()):
            return say(
                "{name} arrives! See who scores, then carry on.",
                self._view().rules.events[arrivals[0]["board"]].name,
            )
        return super()._status()

    def _prompt(self) -> str:
        if self._viewer() is None:
            return "show your hand when the others are looking away."
        if self._game.moves()[0].startswith(PLAY):
            return "your turn: play your first lamb, or take a board."
        return "your turn: take a board."

    def _help(self) -> list[str]:
        return teaching.help_lines(self._view().rules)

    def _variants(self) -> dict[str, Variant]:
        return teaching.variants(self.session.first.game.rules)

    def _tips(self) -> Iterator[Tip]:
        return teaching.tips(self._view(), self._seats)

    def _standing(self, game: lambs.Game) -> list[int]:
        return list(game.view().scores)

    def _why(self, game: lambs.Game) -> list[str]:
        return why_won(game.with_names(self._names).view(), self._seats)

    def _growing_graph(self, view: View) -> GrowingGraph | None:
        return growing_graph(view, self._graph)

    def _scene(self) -> EventBoardsScene:
        view, frame, arrivals = self._view(), self._frame(), self._arrivals()
        rules, may_move = view.rules, bool(frame["moves"]) and view.seat == view.player
        return {
            **frame,
            "moves": list(view.moves) if may_move else [],
            "round": view.round,
            "deck": view.deck_size,
            "chips": view.chips_left,
            "pilgrim": view.pilgrim,
            "pilgrim_name": rules.pilgrim,
            "cleric_name": rules.cleric,
            "boards": scene.boards(view, self._seats, previews=may_move),
            "players": scene.players(self._named(self._game), self._seats),
            "hand": None if view.seat is None else [lamb(rules, name) for name in view.hand],
            "hand_size": view.hand_sizes[view.player],
            "viewer": view.seat,
            "may_look": view.player if frame["moves"] and view.seat is None else None,
            "last": scene.last_turn(view),
            "arrival": arrivals[0] if arrivals else None,
            "arrivals_left": len(arrivals),
            "graph": self._growing_graph(view),
            "odds": scene.odds(view) if self._odds and view.moves else None,
        }


class EventBoardsSeat(OneSeat[lambs.Game, EventBoardsScene], EventBoardsWidget):
    """The lamb game, from one seat of a shared table, whose hand is the only one that it shows.

    The others may play on while this one reads what an event did, so that stays until it is read.
    """

    offered: ClassVar = OneSeat.offered | {"carry_on"}

    def __init__(self, chair: Chair[lambs.Game], pace: float) -> None:
        super().__init__(chair, pace)
        self._told: tuple[object, Story] = None, Story()
        if not super()._story().arrivals:  # those of earlier moves are no news to a new page
            self._walked = self._this_move, len(self._story().arrivals)

    def _viewer(self) -> int:
        return self._seats.people[0]

    @property
    def _this_move(self) -> str:
        """It changes only when an event arrives, since each uses up a chip."""
        return str(self._game.view().chips_left)

    def _story(self) -> Story:
        about = self._moment, self._seats
        if self._told[0] != about:
            story = super()._story()
            self._told = about, replace(story, arrivals=story.latest_arrivals)
        return self._told[1]

    def _growing_graph(self, view: View) -> None:
        """Its model takes a server too long."""
