"""Choosing a table, waiting at one, and the heading over its board."""

from typing import Literal, TypedDict

from tableodds import InputError
from tableodds.errors import whole_number
from tableodds.words import say
from tableodds_classroom.room.tables.chair import next_table
from tableodds_classroom.room.tables.floor import Floor, SeatLine, Spot
from tableodds_classroom.room.tables.menu import (
    FEWEST_SEATS,
    MOST_SEATS,
    Level,
    menu,
    offer_of_a_design,
)
from tableodds_classroom.room.tables.table import GameTable, Place, Record, Students
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.scripts import DrawnApart
from tableodds_widgets.core.snapshots import new_id
from tableodds_widgets.core.widget import Widget


class GameCard(TypedDict):
    game: str
    title: str
    about: str
    art: str
    variants: dict[str, str]  # what each is about
    counts: list[int]
    levels: list[Level]


class TableCard(TypedDict):
    id: str
    number: int
    title: str
    art: str
    stage: Literal["waiting", "playing", "over"]
    seats: list[SeatLine]


class OwnTable(TypedDict):
    table: TableCard
    seat: int
    is_last: bool  # so that leaving ends the game
    waiting_again: list[str]  # who has gone on to the next game


class LobbyScene(TypedDict):
    own: OwnTable | None
    tables: list[TableCard]  # those at which they could sit down
    games: list[GameCard]


class Lobby(Widget[LobbyScene], DrawnApart):
    """Each action names its table, so that a late click cannot land on another one."""

    def __init__(self, floor: Floor, students: Students) -> None:
        super().__init__()
        self._floor, self._students, self._version = floor, students, floor.version

    def scene(self) -> LobbyScene:
        if self._version != self._floor.version:
            self._version, self._drawn = self._floor.version, None
        return super().scene()

    def _spot_at(self, table: str) -> Spot:
        spot = self._floor.spot_of(self._students)
        if spot is None or spot.table.id != table:
            raise InputError("You no longer sit at that table.")
        return spot

    def _check_standing(self) -> None:
        if spot := self._floor.spot_of(self._students):
            raise InputError(
                say("You sit at table {number}. Leave it first.", spot.table.record.number)
            )

    @action
    def open_table(self, game: str, variant: str, seats: int, level: Level) -> None:
        self._check_standing()
        places = [Place()] * whole_number(seats, "The number of seats", FEWEST_SEATS, MOST_SEATS)
        design = self._floor.designs().get(game, "")
        record = Record(self._floor.free_number(), game, variant, level, places, design=design)
        self._floor.put(GameTable(new_id(), record).joined_by(self._students))

    @action
    def sit(self, table: str) -> None:
        self._check_standing()
        if table not in self._floor.open:
            raise InputError("That table has closed. Choose another, or open one.")
        self._floor.put(self._floor.open[table].joined_by(self._students))

    @action
    def start(self, table: str) -> None:
        own = self._spot_at(table).table
        if own.is_waiting:  # or else a friend was quicker
            self._floor.put(own.dealt())

    @action
    def leave(self, table: str) -> None:
        own, seat = self._spot_at(table)
        self._floor.put(own.left_by(seat, self._students))

    @action
    def stand_in(self, table: str, seat: int) -> None:
        own = self._spot_at(table).table
        line = self._floor.lines(own)[whole_number(seat, "The seat", 0, len(own.places) - 1)]
        if line["state"] == "here":
            raise InputError(say("{name} is here, so no computer needs to stand in.", line["name"]))
        if line["state"] in ("away", "idle") and not own.is_waiting:
            self._floor.put(own.with_stand_in(seat, True))

    @action
    def take_back(self, table: str) -> None:
        own, seat = self._spot_at(table)
        if own.places[seat].has_stand_in:
            self._floor.put(own.with_stand_in(seat, False))

    def _card(self, table: GameTable) -> TableCard:
        record = table.record
        return {
            "id": table.id,
            "number": record.number,
            "title": table.title,
            "art": table.offer.art,
            "stage": "waiting" if table.is_waiting else "over" if record.result else "playing",
            "seats": self._floor.lines(table),
        }

    def _own(self, table: GameTable, seat: int) -> OwnTable:
        again = next_table(self._floor, table)
        lines = self._floor.lines(again) if again else []
        return {
            "table": self._card(table),
            "seat": seat,
            "is_last": table.seated <= set(self._students),
            "waiting_again": [line["name"] for line in lines if line["name"]],
        }

    def _is_listed(self, table: GameTable) -> bool:
        """Without the second check, last week's deserted tables would fill the lobby."""
        if table.seat_for(self._students) is None:
            return False
        return not table.is_waiting or any(
            line["state"] == "here" for line in self._floor.lines(table)
        )

    def _scene(self) -> LobbyScene:
        if spot := self._floor.spot_of(self._students):
            return {"own": self._own(*spot), "tables": [], "games": []}
        tables = list(filter(self._is_listed, self._floor.open.values()))
        tables.sort(key=lambda table: (table.is_waiting, table.record.number))
        own = {name: offer_of_a_design(file) for name, file in self._floor.designs().items()}
        games: list[GameCard] = [
            {
                "game": game,
                "title": offer.title,
                "about": offer.about,
                "art": offer.art,
                "variants": {name: variant.about for name, variant in offer.variants.items()},
                "counts": list(offer.counts),
                "levels": list(offer.computers),
            }
            for game, offer in (menu() | own).items()
        ]
        return {
            "own": None,
            "tables": [self._card(table) for table in tables],
            "games": games,
        }
