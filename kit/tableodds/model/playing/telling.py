"""What a board says about a model's game: the state, what has just happened, and the hints."""

from collections.abc import Callable
from itertools import groupby
from operator import attrgetter
from typing import Any

from tableodds.display.numbers import decimal_text, either, percent_text, short_text
from tableodds.model.answers import showing
from tableodds.model.listing.graph import Midway
from tableodds.model.playing.game import ModelGame
from tableodds.model.solving.routes import Number
from tableodds.model.words import has_own_words, named_parts, words

Namer = Callable[[int], str]
_OPENINGS = {
    "roll": ("The die shows", "The dice show"),
    "draw": ("The draw is", "The draws are"),
    "flip": ("The flip says", "The flips say"),
}


def title(game: ModelGame) -> str:
    return game._source.name


def facts(game: ModelGame, scorer: str) -> tuple[str, list[tuple[str, str]]]:
    """Return the state as a text, and as names with values."""
    now, source = game._position, game._source
    parts = {} if source.describe or has_own_words(now.state) else named_parts(now.state)
    # The board shows whose turn it is, and counts its players from 1.
    found = [(name.replace("_", " "), words(v)) for name, v in parts.items() if name != "seat"]
    if now.seen and not now.end:
        found.append(("so far in this step", ", ".join(map(words, now.seen))))
    if now.score or game.goal != "win":
        found.append((f"{scorer}'s score" if scorer else "score", short_text(now.score)))
    return "" if parts else source.words(now.state), found


def story(game: ModelGame, name: Namer, scorer: str) -> list[tuple[int | None, str]]:
    """Return what has happened since the last move, with the seat that chose, if one did."""
    lines: list[tuple[int | None, str]] = []
    for kind, run in groupby(game._position.news, attrgetter("kind")):
        if kind == "choose":
            lines += [(e.seat, f"{name(e.seat)} chooses {words(e.value)}.") for e in run]
        elif sentence := _sentence(kind, [event.value for event in run], scorer):
            seat, before = lines.pop() if lines else (None, "")
            lines.append((seat, f"{before} {sentence}".strip()))
    return lines


def _sentence(kind: str, values: list[Any], scorer: str) -> str:
    if kind == "say":
        return " ".join(values)
    if kind == "score":
        whose, points = f"{scorer}'s score" if scorer else "The score", sum(values)
        way = "up" if points > 0 else "down"
        return f"{whose} goes {way} by {short_text(abs(points))}." if points else ""
    names = [("yes" if value else "no") if kind == "flip" else words(value) for value in values]
    return f"{_OPENINGS[kind][len(names) > 1]} {either(names, 'and')}."


def measure(game: ModelGame, name: Namer) -> str:
    """Return what the hints' values are."""
    if game.goal != "win":
        whose = f"{name(0)}'s mean" if game.rules.players > 1 else "Mean"
        return f"{whose} final score"
    return f"{name(0)}'s chance of winning" if game.rules.players > 1 else "Chance of winning"


def hints(game: ModelGame) -> list[tuple[str, str, str]]:
    """Return each move with its value for seat 0, and how it compares with the best."""
    now = game._position
    if not now.options:
        return []
    answers = game._source.answers(game.goal, game.best_play()._exact)
    point = answers.graph.index[Midway(now.state, now.path) if now.path else now.state]

    def text(value: Number | None) -> str:
        if value is None or abs(value) == float("inf"):
            return showing.value_text(value)
        return percent_text(value) if game.goal == "win" else decimal_text(value + now.score, 4)

    judged = zip(now.moves(), showing.shortfalls(answers, point), strict=True)
    return [(move, text(value), verdict.partition(" by ")[0]) for move, (value, verdict) in judged]
