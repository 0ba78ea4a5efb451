"""What the scenes of several games have in common."""

from typing import TypedDict

from tableodds_widgets.boards.frame.seats import AnyGame, Seats


class Player(TypedDict):
    name: str
    active: bool
    winner: bool


class HutSlot(TypedDict):
    kind: str
    held: bool


class Hut(TypedDict):
    slots: list[HutSlot]
    label: str


def player(game: AnyGame, seats: Seats, seat: int) -> Player:
    active = not game.over and seat == game.player
    return {"name": seats.name(seat), "active": active, "winner": seat in game.winners}
