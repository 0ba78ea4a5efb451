"""The tables of one class as they stand. Each change is stored before anybody can see it."""

import time
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Literal, NamedTuple, Protocol, TypedDict

from tableodds import InputError
from tableodds.words import say
from tableodds_classroom.room.short_names import first_name
from tableodds_classroom.room.tables.table import TABLE_FILE, GameTable, Place, Students

MOST_TABLES = 60  # at which somebody sits
MOST_RESULTS = 300
IDLE_AFTER = 60  # seconds of one's turn, after which the others may go on without one
MOST_LETTERS = 20  # of the names at one seat, or they crowd out the board


class Shelf(Protocol):
    """Where one class's tables are stored, by their ids."""

    def load(self) -> dict[str, bytes]: ...

    def save(self, table: str, content: bytes) -> None:
        """It is durable on return. If it cannot be, raise ``InputError``."""

    def delete(self, table: str) -> None: ...


class SeatLine(TypedDict):
    name: str  # of its owners, if it has any
    state: Literal["free", "computer", "here", "away", "idle", "stand-in", "left"]


class Spot(NamedTuple):
    table: GameTable
    seat: int


def _cut(name: str, letters: int) -> str:
    """A first name alone reads better than a name that breaks off."""
    if len(name) > letters:
        name = first_name(name)
    return name if len(name) <= letters else f"{name[: letters - 1]}…"


class Floor:
    def __init__(
        self,
        shelf: Shelf,
        name_of: Callable[[int], str],
        is_here: Callable[[int], bool],
        on_change: Callable[[set[int] | None], None],
        designs: Callable[[], dict[str, str]],
    ) -> None:
        self.designs = designs
        self._shelf, self._name_of, self._is_here = shelf, name_of, is_here
        self._on_change = on_change
        self._lines: dict[str, list[SeatLine]] = {}
        self._moved_at: dict[str, float] = {}  # by table
        self._idle: dict[str, int] = {}  # the seat, likewise
        self.version = 0  # grows with every change but a move, which no lobby shows
        self.open: dict[str, GameTable] = {}
        self.left: dict[str, GameTable] = {}  # finished games, at which nobody sits any more
        self.damaged: dict[str, str] = {}  # why each cannot be read
        for key, content in sorted(shelf.load().items()):
            try:
                self._file(GameTable.from_bytes(key, content))
            except InputError as error:
                self.damaged[key] = str(error)

    @property
    def tables(self) -> list[GameTable]:
        return [*self.left.values(), *self.open.values()]

    def spot_of(self, students: Students) -> Spot | None:
        """If the two of a pair sit apart, their shared screen shows the first one's seat."""
        spots = (
            Spot(table, seat)
            for student in students
            for table in self.open.values()
            for seat, place in enumerate(table.places)
            if student in place.seated
        )
        return next(spots, None)

    def free_number(self) -> int:
        if len(self.open) >= MOST_TABLES:
            raise InputError(
                say(
                    "A class has at most {most_tables} tables. Sit at one of them, or ask your "
                    "teacher to close one.",
                    MOST_TABLES,
                )
            )
        taken = {table.record.number for table in self.open.values()}
        return next(number for number in count(1) if number not in taken)

    def lines(self, table: GameTable) -> list[SeatLine]:
        if table.id not in self._lines:
            self._lines[table.id] = [self._line(place, table.is_waiting) for place in table.places]
            seat = self._idle.get(table.id)
            if seat is not None and (line := self._lines[table.id][seat])["state"] == "here":
                line["state"] = "idle"
        return self._lines[table.id]

    def look_for_idlers(self) -> None:
        idle = {
            key: game.player
            for key, table in self.open.items()
            if (game := table.game) and not game.over
            if time.monotonic() - self._moved_at[key] >= IDLE_AFTER
        }
        if idle != self._idle:
            self._idle = idle
            self.refresh()

    def _line(self, place: Place, is_waiting: bool) -> SeatLine:
        if not place.owners:
            return {"name": "", "state": "free" if is_waiting else "computer"}
        letters = MOST_LETTERS // len(place.owners)
        name = " & ".join(_cut(self._name_of(owner), letters) for owner in place.owners)
        if place.is_computers:
            return {"name": name, "state": "stand-in" if place.seated else "left"}
        return {"name": name, "state": "here" if any(map(self._is_here, place.seated)) else "away"}

    def put(self, table: GameTable) -> None:
        """Store a table. One that everybody has left before its end is gone."""
        if not table.seated and not table.record.result:
            self.remove(table.id)
            return
        self._shelf.save(table.id, TABLE_FILE.to_bytes(table.record))
        self._file(table)
        while len(self.left) > MOST_RESULTS:
            oldest = min(self.left)
            del self.left[oldest]
            with suppress(InputError):  # it is dropped again after the next start
                self._shelf.delete(oldest)
        self.refresh()

    def put_move(self, table: GameTable) -> None:
        """Only its own players hear of a move, unless it is the last."""
        if table.record.result:
            self.put(table)
            return
        self._shelf.save(table.id, TABLE_FILE.to_bytes(table.record))
        was_idle = table.id in self._idle
        self._file(table)
        if was_idle:
            self.refresh()
        self._on_change(table.seated)

    def _file(self, table: GameTable) -> None:
        self._idle.pop(table.id, None)
        if table.seated:
            self.open[table.id], self._moved_at[table.id] = table, time.monotonic()
        else:
            self.open.pop(table.id, None)
            self.left[table.id] = table

    def remove(self, key: str) -> None:
        self._shelf.delete(key)
        self.open.pop(key, None)
        self.damaged.pop(key, None)
        self.refresh()

    def refresh(self) -> None:
        self._lines.clear()
        self.version += 1
        self._on_change(None)
