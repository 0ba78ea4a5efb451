"""What the board of one seat may know of its table, and do there."""

from tableodds import InputError
from tableodds_classroom.room.tables.floor import Floor, Spot
from tableodds_classroom.room.tables.table import GameTable, Place, Record, Students
from tableodds_widgets.boards.frame.one_seat import SeatsApart
from tableodds_widgets.boards.frame.seats import AnyGame
from tableodds_widgets.core.snapshots import new_id


def next_table(floor: Floor, table: GameTable) -> GameTable | None:
    """Return the table at which some of a finished game's players wait for the others."""
    followers = (each for each in floor.open.values() if each.record.after == table.id)
    return next((t for t in followers if t.is_waiting and t.seat_for(()) is not None), None)


class TableChair:
    """It checks at each step that the seat is still theirs, since a page may be out of date."""

    def __init__(self, floor: Floor, students: Students, spot: Spot) -> None:
        self._floor, self._students = floor, students
        self._table, self._seat = spot

    def is_in_use(self) -> bool:
        spot = self._floor.spot_of(self._students)
        if spot is None or (spot.table.id, spot.seat) != (self._table.id, self._seat):
            return False
        self._table = spot.table
        return True

    def _own_table(self) -> GameTable:
        if not self.is_in_use():
            raise InputError("You no longer sit at this table.")
        return self._table

    @property
    def game(self) -> AnyGame:
        """The game as it stands, or as it stood when they left."""
        self.is_in_use()
        assert self._table.game is not None
        return self._table.game

    @property
    def seats(self) -> SeatsApart:
        table = self._floor.open.get(self._table.id, self._table)
        lines = self._floor.lines(table)
        away = frozenset(seat for seat, line in enumerate(lines) if line["state"] == "away")
        return SeatsApart(table.strategies, tuple(line["name"] for line in lines), self._seat, away)

    def play(self, move: int | str) -> None:
        table, game = self._own_table(), self.game
        if game.player != self._seat:
            raise InputError("It is not your turn.")
        if table.places[self._seat].is_computers:
            raise InputError("A computer is playing for you. Take your seat back first.")
        self._floor.put_move(table.with_game(game.play(move)))

    def play_computer(self) -> None:
        table, game, seats = self._own_table(), self.game, self.seats
        if seats.opponent_moves(game):
            self._floor.put_move(table.with_game(seats.after_opponent(game)))

    def play_again(self) -> None:
        """Move on to a new table, so that the others can look at the ending for a while yet."""
        table, floor = self._own_table(), self._floor
        if not table.record.result:
            raise InputError("Finish this game first, or leave the table.")
        leavers = [each for each in table.places[self._seat].seated if each in self._students]
        rest, again = table.left_by(self._seat, leavers), next_table(floor, table)
        if again is None:
            old, places = table.record, [Place() for _ in table.places]
            number = floor.free_number() if rest.seated else old.number
            record = Record(
                number, old.game, old.variant, old.level, places, table.id, design=old.design
            )
            again = GameTable(new_id(), record)
        again = again.joined_by(leavers)
        is_alone = sum(bool(place.owners) for place in table.places) == 1
        floor.put(rest)  # first, so that a crash between the two cannot seat them twice
        floor.put(again.dealt() if is_alone else again)
