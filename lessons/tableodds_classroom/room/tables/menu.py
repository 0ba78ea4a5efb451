"""The games that a table can play. Each computer player here takes under a millisecond a move."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal

from tableodds import lambs, stone_age, village
from tableodds.errors import unknown_name
from tableodds_widgets.boards.event_boards import teaching as lambs_teaching
from tableodds_widgets.boards.event_boards.board import EventBoardsSeat
from tableodds_widgets.boards.frame.one_seat import Chair
from tableodds_widgets.boards.frame.seats import AnyGame
from tableodds_widgets.boards.frame.start_screen import Variant
from tableodds_widgets.boards.goods_circle import teaching as goods_teaching
from tableodds_widgets.boards.goods_circle.board import GoodsCircleSeat
from tableodds_widgets.boards.village import teaching as village_teaching
from tableodds_widgets.boards.village.board import VillageSeat
from tableodds_widgets.core.widget import Widget

Level = Literal["easy", "hard"]
FEWEST_SEATS, MOST_SEATS = 2, 4


@dataclass(frozen=True)
class Offer:
    title: str
    about: str
    art: str
    kind: type[AnyGame]
    board: Callable[[Chair[Any], float], Widget[object]]
    variants: Mapping[str, Variant]  # the first is the usual one
    computers: Mapping[Level, str]


@cache
def menu() -> dict[str, Offer]:
    offers = [
        Offer(
            "The goods circle",
            "Flip cards, and remember what you saw.",
            "martin",
            stone_age.Game,
            GoodsCircleSeat,
            goods_teaching.VARIANTS,
            {"easy": "forgetful", "hard": "memory"},
        ),
        Offer(
            "The village",
            "Collect goods, and build your huts.",
            "hut",
            village.Game,
            VillageSeat,
            village_teaching.VARIANTS,
            {"easy": "random", "hard": "memory"},
        ),
        Offer(
            "The lamb game",
            "Gather a flock. Only you see your hand.",
            "shepherd",
            lambs.Game,
            EventBoardsSeat,
            lambs_teaching.variants(lambs.Rules(names="young")),
            {"easy": "random", "hard": "sensible"},
        ),
    ]
    return {offer.kind.name: offer for offer in offers}


def offer_of(game: str) -> Offer:
    if game not in menu():
        raise unknown_name(game, "a game", menu())
    return menu()[game]
