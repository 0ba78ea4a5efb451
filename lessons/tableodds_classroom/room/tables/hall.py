"""All that a host needs to run the tables of one class."""

from collections.abc import Callable
from typing import NamedTuple, TypedDict

from tableodds.display.numbers import either
from tableodds.games.saving import SAVED_GAME
from tableodds.words import say
from tableodds_classroom.room.tables.chair import TableChair
from tableodds_classroom.room.tables.floor import Floor, SeatLine, Shelf
from tableodds_classroom.room.tables.lobby import Lobby
from tableodds_classroom.room.tables.table import GameTable
from tableodds_widgets.core.widget import Widget

__all__ = ["Finished", "Hall", "Shelf", "TableRow", "Visit"]

PACE = 1.5  # seconds for which a page shows one move, before it asks for a computer's
_SEAT_WORDS = {
    "free": "Free",
    "computer": "Computer",
    "here": "{name}",
    "away": "{name} (away)",
    "idle": "{name} (not moving)",
    "stand-in": "Computer for {name}",
    "left": "{name} (left)",
}


class TableRow(TypedDict):
    id: str
    game: str
    seats: list[str]
    state: str


class Finished(NamedTuple):
    id: str
    game: str
    players: int
    students: tuple[int, ...]
    turns: int
    winners: tuple[int, ...]
    at: int


class Visit:
    """One open page."""

    def __init__(self, floor: Floor, students: tuple[int, ...]) -> None:
        self._floor, self._students = floor, tuple(dict.fromkeys(students))
        self._lobby = Lobby(floor, self._students)
        self._board: tuple[TableChair, Widget[object]] | None = None

    def widgets(self) -> dict[str, Widget[object]]:
        """Return what the page shows now, in order. Each game's board has a slot of its own."""
        spot = self._floor.spot_of(self._students)
        if spot is None or spot.table.is_waiting:
            self._board = None
            return {"lobby": self._lobby}
        if self._board is None or not self._board[0].is_in_use():
            chair = TableChair(self._floor, self._students, spot)
            self._board = chair, spot.table.offer.board(chair, PACE)
        return {"lobby": self._lobby, f"board-{spot.table.id}-{spot.seat}": self._board[1]}


class Hall:
    """``on_change`` is given the students whose screens have changed, or ``None`` for everybody.

    Whatever changes a table raises the shelf's ``InputError`` if that cannot store it. ``designs``
    gives the files of the class's own games, by a name for each.
    """

    def __init__(
        self,
        shelf: Shelf,
        name_of: Callable[[int], str],
        is_here: Callable[[int], bool],
        on_change: Callable[[set[int] | None], None],
        designs: Callable[[], dict[str, str]] = dict,
    ) -> None:
        self._floor = Floor(shelf, name_of, is_here, on_change, designs)

    def visit(self, students: tuple[int, ...]) -> Visit:
        """A pair that shares a device has two ids and one seat."""
        return Visit(self._floor, students)

    def refresh(self) -> None:
        """Call this when a name or somebody's presence has changed."""
        self._floor.refresh()

    def look_for_idlers(self) -> None:
        """Call this every few seconds."""
        self._floor.look_for_idlers()

    def replace_student(self, old: int, new: int | None) -> None:
        """Give a student's seats and results to another, or with ``None`` to the computer."""
        if old == new:
            return
        may_sit = new is not None and self._floor.spot_of([new]) is None
        for table in self._floor.tables:
            if any(old in place.owners for place in table.places):
                self._floor.put(table.with_student(old, new, may_sit=may_sit))

    def overview(self) -> list[TableRow]:
        tables = sorted(self._floor.open.values(), key=lambda table: table.record.number)
        damaged: list[TableRow] = [
            {"id": key, "game": "Unknown", "seats": [], "state": why}
            for key, why in self._floor.damaged.items()
        ]
        return [_row(table, self._floor.lines(table)) for table in tables] + damaged

    def close_table(self, table: str) -> None:
        """Send its players back to the lobby. A finished game keeps its result."""
        if table in self._floor.damaged:
            self._floor.remove(table)
        elif table in self._floor.open:
            self._floor.put(self._floor.open[table].cleared())

    def finished(self) -> list[Finished]:
        """Return the finished games that are kept, oldest first."""
        games = (
            Finished(
                table.id,
                table.title,
                len(table.places),
                tuple(student for place in table.places for student in place.owners),
                result.turns,
                tuple(result.winners),
                result.at,
            )
            for table in self._floor.tables
            if (result := table.record.result)
        )
        return sorted(games, key=lambda game: (game.at, game.id))

    def saved_games(self) -> dict[str, bytes]:
        """Return each game, finished or not, as a file for ``load_game``. It holds the deal."""
        return {
            f"{table.record.game}-game-{table.id}.json": SAVED_GAME.to_bytes(saved)
            for table in self._floor.tables
            if (saved := table.record.saved)
        }


def _row(table: GameTable, lines: list[SeatLine]) -> TableRow:
    state = "waiting to start" if table.is_waiting else "playing"
    if result := table.record.result:
        winners = [lines[seat]["name"] or "a computer" for seat in result.winners]
        state = say("won by {listed}", either(winners or ["nobody"], "and"))
    return {
        "id": table.id,
        "game": table.title,
        "seats": [say(_SEAT_WORDS[line["state"]], name=line["name"]) for line in lines],
        "state": say("Table {number}: {state}", table.record.number, state),
    }
