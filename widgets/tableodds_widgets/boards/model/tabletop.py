"""What one seat sees of a model's game: its pieces, the luck that has just come, and its moves."""

from numbers import Real
from typing import Any, TypedDict

from tableodds import pieces
from tableodds.display.numbers import label_text
from tableodds.errors import unknown_name
from tableodds.model.playing import telling
from tableodds.model.playing.game import ModelGame
from tableodds.model.playing.luck import Throw
from tableodds.model.playing.position import GO_ON
from tableodds.model.words import words
from tableodds.words import joined, say
from tableodds_widgets.art import art_for, art_names
from tableodds_widgets.explorers.thrown import FaceScene, ThrowScene, face, throw_scene

EARLIER_SHOWN, NEW_SHOWN = 5, 30
_VERBS = {
    "die": ("Roll the die", "Roll {name}"),
    "coin": ("Toss the coin", "Toss {name}"),
    "spinner": ("Spin", "Spin {name}"),
    "bag": ("Draw from the bag", "Draw from {name}"),
    "cards": ("Turn a card", "Draw from {name}"),
}


class Tappable(FaceScene):
    move: str


class CounterScene(TypedDict):
    name: str
    value: str
    art: str
    seat: int | None
    goal: int | None
    share: float


class TrackScene(TypedDict):
    name: str
    first: int
    squares: list[FaceScene]
    jumps: list[list[int]]
    places: list[int]
    seats: list[int]
    words: str


class HandScene(TypedDict):
    name: str
    seat: int | None
    cards: list[Tappable]
    hidden: int


class PileScene(TypedDict):
    name: str
    count: int
    top: FaceScene | None


class GridScene(TypedDict):
    columns: int
    cells: list[Tappable]


class MoveButton(TypedDict):
    move: str
    label: str
    art: str


class TabletopScene(TypedDict):
    text: str
    counters: list[CounterScene]
    tracks: list[TrackScene]
    grids: list[GridScene]
    hands: list[HandScene]
    piles: list[PileScene]
    is_out_of_date: bool
    moment: int  # so that each throw is seen to happen once
    earlier: list[ThrowScene]
    luck: list[ThrowScene]
    coming: ThrowScene | None
    sayings: list[FaceScene]
    buttons: list[MoveButton]  # the moves that no card or cell makes


def _one_by_one(throws: list[Throw]) -> list[ThrowScene]:
    return [throw_scene(each.look, shown) for each in throws for shown in each.faces or [None]]


def going_on(game: ModelGame) -> str:
    """Return the words on the button of a step that has no choice."""
    look = telling.coming(game)
    if not look:
        return "Go on"
    return say(_VERBS[look.form][look.name.lower() not in ("", look.form)], name=look.name)


def _drawing(name: str) -> str:
    if name and not art_for(name):
        raise unknown_name(name, "one of our drawings", art_names())
    return art_for(name)


def _counter(counter: pieces.Counter, name: telling.Namer) -> CounterScene:
    goal, value, seat = counter.goal, counter.value, counter.seat
    return {
        "name": counter.name if seat is None else joined(": ", (name(seat), counter.name)),
        "value": words(value),
        "art": _drawing(counter.art) or art_for(counter.name),
        "seat": seat,
        "goal": goal,
        "share": min(max(float(value) / goal, 0), 1) if goal and isinstance(value, Real) else 0,
    }


def track_scene(track: pieces.Track, name: telling.Namer) -> TrackScene:
    numbers = range(int(track.circle), track.length + 1)
    pawns = zip(track.seats, track.places, strict=True)
    told = [say("{name} is on square {square}.", name(seat), square) for seat, square in pawns]
    told += [say("Square {a} leads to {b}.", a, b) for a, b in track.jumps.items()]
    told += [say("Square {n} has {what}.", n, label_text(what)) for n, what in track.labels.items()]
    return {
        "name": track.name,
        "first": numbers[0],
        "squares": [face(words(track.labels.get(n, ""))) for n in numbers],
        "jumps": [[a, b] for a, b in track.jumps.items() if a != b],
        "places": list(track.places),
        "seats": list(track.seats),
        "words": joined(" ", told),
    }


def tabletop(
    game: ModelGame, viewer: int | None, name: telling.Namer, *, may_move: bool
) -> TabletopScene:
    found, (text, facts) = telling.pieces_of(game, viewer), telling.facts(game, viewer, name)

    def tappable(value: Any, option: Any, can: bool = True) -> Tappable:
        move = telling.move_for(game, option) if may_move and can else ""
        return {**face("" if value is None else words(value)), "move": move}

    def cells(grid: pieces.Grid) -> list[Tappable]:
        return [tappable(*each) for each in zip(grid.cells, grid.moves, strict=True)]

    def hand(each: pieces.Hand) -> HandScene:
        cards = [tappable(card, card, each.seat in (None, game.player)) for card in each.cards]
        title = each.name if each.seat is None else joined(": ", (name(each.seat), each.name))
        return {"name": title, "seat": each.seat, "cards": cards, "hidden": each.hidden}

    grids: list[GridScene] = [
        {"columns": each.columns, "cells": cells(each)}
        for each in found
        if isinstance(each, pieces.Grid)
    ]
    hands = [hand(each) for each in found if isinstance(each, pieces.Hand)]
    tapped = {cell["move"] for each in grids for cell in each["cells"]}
    tapped |= {card["move"] for each in hands for card in each["cards"]}
    counters = [pieces.Counter(*each) for each in facts]
    counters += [each for each in found if isinstance(each, pieces.Counter)]
    is_out_of_date = telling.is_out_of_date(game) and bool(text or found or counters)
    counters += [pieces.Counter(*each, art="points") for each in telling.scores(game, name)]
    earlier, luck = map(_one_by_one, telling.throws(game, viewer))
    look, has_choice = telling.coming(game), bool(game.view(game.player).options)
    return {
        "text": text,
        "counters": [_counter(each, name) for each in counters],
        "tracks": [track_scene(each, name) for each in found if isinstance(each, pieces.Track)],
        "grids": grids,
        "hands": hands,
        "piles": [
            {"name": p.name, "count": p.count, "top": None if p.top is None else face(words(p.top))}
            for p in found
            if isinstance(p, pieces.Pile)
        ],
        "is_out_of_date": is_out_of_date,
        "moment": len(game.history),
        "earlier": earlier[-EARLIER_SHOWN:],
        "luck": luck[-NEW_SHOWN:],
        "coming": throw_scene(look, None) if look and not luck else None,
        "sayings": [{"text": t, "art": _drawing(a), "tint": ""} for t, a in telling.sayings(game)],
        "buttons": [
            {
                "move": m,
                "label": m if has_choice or m != GO_ON else going_on(game),
                "art": art_for(m),
            }
            for m in (game.moves() if may_move else ())
            if m not in tapped
        ],
    }
