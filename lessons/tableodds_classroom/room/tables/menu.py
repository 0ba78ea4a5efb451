"""The games that a table can play. Each computer player here takes about a millisecond a move."""

import logging
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache, partial
from typing import Any, Literal

from tableodds import InputError, Model, classics, lambs, stone_age, village
from tableodds.designs.limits import parsed
from tableodds.designs.models import model_to_play
from tableodds.designs.sentences import rule_lines, terms_words
from tableodds.errors import unknown_name
from tableodds.games.game import Strategy
from tableodds.games.saving import MODEL_PREFIX
from tableodds.plug_ins import load_plug_in, plug_in_names
from tableodds.words import joined, say
from tableodds_lessons.course.when_to_stop import games as berries
from tableodds_widgets.boards.event_boards import teaching as lambs_teaching
from tableodds_widgets.boards.event_boards.board import EventBoardsSeat
from tableodds_widgets.boards.frame.one_seat import Chair
from tableodds_widgets.boards.frame.seats import AnyGame
from tableodds_widgets.boards.frame.start_screen import Variant
from tableodds_widgets.boards.goods_circle import teaching as goods_teaching
from tableodds_widgets.boards.goods_circle.board import GoodsCircleSeat
from tableodds_widgets.boards.model.board import ModelSeat
from tableodds_widgets.boards.village import teaching as village_teaching
from tableodds_widgets.boards.village.board import VillageSeat
from tableodds_widgets.core.widget import Widget

Level = Literal["easy", "hard"]

FEWEST_SEATS, MOST_SEATS = 2, 4
ANY_NUMBER = range(FEWEST_SEATS, MOST_SEATS + 1)
ADDED = "tableodds.tables"  # the entry points of other packages' models


@dataclass(frozen=True)
class Offer:
    title: str
    about: str
    art: str
    kind: Callable[[int], type[AnyGame]]  # for so many players
    board: Callable[[Chair[Any], float], Widget[object]]
    variants: Mapping[str, Variant]  # the first is the usual one
    computers: Mapping[Level, Strategy | str]
    counts: Sequence[int] = ANY_NUMBER


def _of_a_model(
    title: str,
    rules: Sequence[str],
    art: str,
    model: Callable[[int], Model],
    counts: Sequence[int] = (2,),
    hard: Callable[..., Any] | None = None,
) -> Offer:
    """Its computer follows a rule of thumb, since the room must never stop to solve a game."""
    usual = {
        "Usual rules": Variant(joined(" ", rules[1:]), lambda players: model(players).game().rules)
    }
    computers: dict[Level, Strategy | str] = {"easy": "random", **({"hard": hard} if hard else {})}
    board = partial(ModelSeat, rules=rules)
    return Offer(
        title, rules[0], art, lambda n: type(model(n).game()), board, usual, computers, counts
    )


def _wins_or_blocks(marks: str, cells: Sequence[str]) -> Sequence[str]:
    for mark in "XO" if marks.count(" ") % 2 else "OX":
        for cell in cells:
            place = classics.CELLS.index(cell)
            if classics.has_a_line(marks[:place] + mark + marks[place + 1 :], mark):
                return [cell]
    return ["middle"] if "middle" in cells else cells


def _sometimes_bluffs(_: object, options: Sequence[str], seen: Sequence[str]) -> dict[str, int]:
    own = [each for each in seen if each in classics.LAMBS][-1]
    bold = {"raise": (1, 0, 3), "call": (0, 1, 3)}[options[1]][classics.LAMBS.index(own)]
    return {options[0]: 3 - bold, options[1]: bold}


def _goes_home_with_five(now: berries.Race, _: object) -> str:
    return berries.GO_HOME if now.basket >= 5 else berries.PICK


def _models() -> dict[str, Offer]:
    return {
        "berries": _of_a_model(
            say("First to {to_win} berries", berries.TO_WIN),
            [
                "Pick, or go home before the bear comes.",
                "A 2 or a 3 finds berries. A 1 is the bear, who takes your basket. Going home "
                "makes them safe.",
            ],
            "bear",
            lambda _: berries.race(),
            hard=_goes_home_with_five,
        ),
        "snakes": _of_a_model(
            "Snakes and ladders",
            ["Nothing but luck.", "Roll, and move. The first to reach the flag, or pass it, wins."],
            "flag",
            classics.snakes_and_ladders,
            ANY_NUMBER,
        ),
        "noughts": _of_a_model(
            "Noughts and crosses",
            ["No luck at all.", "Get three in a row."],
            "cross",
            lambda _: classics.noughts_and_crosses(),
            hard=_wins_or_blocks,
        ),
        "bluff": _of_a_model(
            "Bluff",
            [
                "Only you see your lamb.",
                "The knight beats the ranger, and both beat the baker. If both pass, the higher "
                "takes 1 point.",
                "After a raise, give up 1, or call and play for 2. Whoever leads after six "
                "rounds wins.",
            ],
            "knight",
            lambda _: classics.bluff(),
            hard=_sometimes_bluffs,
        ),
    }


def _added(model: object) -> Offer:
    if not isinstance(model, Model) or model.players not in ANY_NUMBER:
        raise InputError(
            say(
                "It must be a Model for {fewest_seats} to {most_seats} players",
                FEWEST_SEATS,
                MOST_SEATS,
            )
        )
    title = model.game().name.removeprefix(MODEL_PREFIX)
    return _of_a_model(title, ["From your teacher."], "die", lambda _: model, [model.players])


@lru_cache(maxsize=200)
def offer_of_a_design(file: str) -> Offer:
    """Return a stall's game as a table's, at which no token is at stake."""
    model = model_to_play(design := parsed(file.encode(), "This table's game"), {})
    rules = [
        "From your class's carnival.",
        terms_words(design),
        *(words for _, words in rule_lines(design)),
    ]
    return _of_a_model(design.name, rules, "tent", lambda _: model, [design.players])


@cache
def menu() -> dict[str, Offer]:
    offers = {
        stone_age.Game.name: Offer(
            "The goods circle",
            "Flip cards, and remember what you saw.",
            "martin",
            lambda _: stone_age.Game,
            GoodsCircleSeat,
            goods_teaching.VARIANTS,
            {"easy": "forgetful", "hard": "memory"},
        ),
        village.Game.name: Offer(
            "The village",
            "Collect goods, and build your huts.",
            "hut",
            lambda _: village.Game,
            VillageSeat,
            village_teaching.VARIANTS,
            {"easy": "random", "hard": "memory"},
        ),
        lambs.Game.name: Offer(
            "The lamb game",
            "Gather a flock. Only you see your hand.",
            "shepherd",
            lambda _: lambs.Game,
            EventBoardsSeat,
            lambs_teaching.variants(lambs.Rules(names="young")),
            {"easy": "random", "hard": "sensible"},
        ),
        **_models(),
    }
    for name in plug_in_names(ADDED):
        try:
            offers.setdefault(name, load_plug_in(ADDED, name, "a table's game", _added))
        except InputError as error:
            logging.getLogger(__name__).warning("%s", error)
    return offers


def offer_of(game: str) -> Offer:
    if game not in menu():
        raise unknown_name(game, "a game", menu())
    return menu()[game]
