"""A picture of the best move, over two things that describe a state."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import groupby
from operator import attrgetter, itemgetter
from typing import Any

from markupsafe import Markup

from tableodds.display.letters import text_width
from tableodds.display.markup import panel, picture, tag, text_table
from tableodds.display.shown import Shown
from tableodds.display.tokens import BLUE, EDGE, FIXED, ORANGE
from tableodds.errors import InputError, NoAnswerError, TooLargeError, brief
from tableodds.model.answers.source import Source
from tableodds.model.listing.graph import Midway
from tableodds.model.solving.routes import Answers
from tableodds.model.table import NOBODY
from tableodds.model.words import named_parts, words
from tableodds.probability.distribution import check_function
from tableodds.probability.outcomes import in_order
from tableodds.words import say

Axis = int | str | Callable[[Any], Any]
Cell = tuple[Any, Any]

MOST_CELLS = 50_000
WIDTH, HEIGHT, LARGEST_CELL = 520, 300, 34
LETTER = 7.5  # the width of one, in pixels
# Lightness differs as well as hue, so that the moves can be told apart in grey.
COLOURS = (BLUE, FIXED["sun"], FIXED["leaf"], ORANGE, FIXED["seat-2"], FIXED["leather"])
LIGHT = (FIXED["sun"], FIXED["leather"])


class BestMap(Mapping[Cell, Any], Shown):
    """A mapping from ``(across, up)`` to the best option there."""

    def __init__(self, title: str, cells: dict[Cell, Any], names: tuple[str, str]) -> None:
        self._title, self._cells, self._names = title, cells, names
        self._xs, self._ys = (list(in_order({cell[n]: 1 for cell in cells})) for n in (0, 1))
        moves = {words(option): option for option in cells.values()}
        is_numbers = all(type(option) is int for option in moves.values())
        self._moves = sorted(moves, key=moves.__getitem__) if is_numbers else list(moves)

    def __getitem__(self, cell: Cell) -> Any:
        return self._cells[cell]

    def __iter__(self) -> Iterator[Cell]:
        return iter(self._cells)

    def __len__(self) -> int:
        return len(self._cells)

    def _runs(self, y: Any) -> Iterator[tuple[str, int, int]]:
        """Yield each move of a row, with the first and last place of a stretch where it is best."""
        moves = (words(self._cells[x, y]) if (x, y) in self._cells else None for x in self._xs)
        for move, run in groupby(enumerate(moves), itemgetter(1)):
            places = [place for place, _ in run]
            if move is not None:
                yield move, places[0], places[-1]

    def __repr__(self) -> str:
        def stretch(move: str, first: int, last: int) -> str:
            to = f" to {words(self._xs[last])}" if last > first else ""
            return f"{move} at {words(self._xs[first])}{to}"

        rows = [
            [words(y), "; ".join(stretch(*run) for run in self._runs(y))] for y in self._ys[::-1]
        ]
        return f"{self._title}\n{text_table([self._names[1], f'by {self._names[0]}'], rows)}"

    def _repr_html_(self) -> str:
        colours = dict(zip(self._moves, _colours(len(self._moves)), strict=True))
        every = 1 if len(colours) <= 12 else len(colours) // 6
        shown = dict.fromkeys([*self._moves[::every], self._moves[-1]])
        key = tag("div", *(_swatch(move, colours[move]) for move in shown))
        return panel(self._title, self._picture(colours), key)

    def _picture(self, colours: dict[str, str]) -> Markup:
        wide = min(WIDTH / len(self._xs), LARGEST_CELL * 2)
        tall = min(HEIGHT / len(self._ys), LARGEST_CELL)
        left = 28 + LETTER * max(text_width(words(y)) for y in self._ys)
        width, foot, shapes = wide * len(self._xs), 8 + tall * len(self._ys), []
        for row, y in enumerate(self._ys):
            top = foot - (row + 1) * tall
            for move, first, last in self._runs(y):
                x, length = left + first * wide, (last + 1 - first) * wide
                box = {"x": x, "y": top, "width": length, "height": tall, "fill": colours[move]}
                shapes.append(tag("rect", tag("title", move), **box, shape_rendering="crispEdges"))
                if tall >= 16 and length >= LETTER * text_width(move) + 4:
                    ink = "#000" if colours[move] in (*LIGHT, BLUE, ORANGE) else "#fff"
                    shapes.append(_text(move, x + length / 2, top + tall / 2, fill=ink))
        for row, name in _ticks(self._ys, tall, 22) if self._names[1] else ():
            shapes.append(_text(name, left - 6, foot - (row + 0.5) * tall, "end"))
        longest = LETTER * max(text_width(words(x)) for x in self._xs) + 10
        for place, name in _ticks(self._xs, wide, longest):
            shapes.append(_text(name, left + (place + 0.5) * wide, foot + 12))
        turn = f"rotate(-90 9 {foot / 2:.0f})"
        shapes += [
            tag("path", d=f"M{left:.1f} 8V{foot:.1f}h{width:.1f}", fill="none", stroke=EDGE),
            _text(self._names[0], left + width / 2, foot + 32),
            _text(self._names[1], 9, foot / 2, transform=turn),
        ]
        about = say("{title}. Print it for the same in words.", self._title)
        return picture(left + width + longest / 2, foot + 44, about, *shapes)


def _text(text: str, x: float, y: float, anchor: str = "middle", **more: str) -> Markup:
    return tag("text", text, x=x, y=y, text_anchor=anchor, dominant_baseline="central", **more)


def _ticks(values: Sequence[Any], size: float, room: float) -> list[tuple[int, str]]:
    steps = (n * 10**power for power in range(6) for n in (1, 2, 5))
    every = next(step for step in steps if step * size >= room)
    if all(type(value) is int for value in values) and values[-1] - values[0] < 1.2 * len(values):
        return [(place, str(value)) for place, value in enumerate(values) if value % every == 0]
    return [(place, words(value)) for place, value in enumerate(values)][::every]


def _colours(count: int) -> Sequence[str]:
    if count <= len(COLOURS):
        return COLOURS[:count]
    return [
        say(
            "hsl({number} 65% {number2}%)",
            f"{260 - 220 * n / count:.0f}",
            f"{22 + 18 * n / count:.0f}",
        )
        for n in range(count)
    ]


def _swatch(move: str, colour: str) -> Markup:
    style = f"display:inline-block;width:.9em;height:.9em;margin-right:.4em;background:{colour}"
    return tag("div", tag("span", style=style), move)


def _state(state: Any) -> Any:
    return state


def _reader(axis: Axis | None, start: Any, default: str) -> tuple[Callable[[Any], Any], str]:
    """Return how to read an axis from a state, and its name."""
    if axis is None:
        return lambda _: "", ""
    if callable(axis):
        name = getattr(axis, "__name__", default).replace("<lambda>", default)
        return axis, name.replace("_", " ").strip()
    fields = list(named_parts(start))
    if isinstance(axis, str) and hasattr(start, axis):
        return attrgetter(axis), axis.replace("_", " ")
    if type(axis) is int and -len(fields) <= axis < len(fields):
        return _reader(fields[axis], start, default)
    if type(axis) is int and isinstance(start, tuple) and -len(start) <= axis < len(start):
        return itemgetter(axis), f"state[{axis}]"
    raise InputError(
        f"The state {brief(start)} has no part {brief(axis)}. Give {default} as a place in the "
        "state's tuple, a field's name, or a function of the state."
    )


def best_map(
    source: Source,
    answers: Answers,
    across: Axis | None,
    up: Axis | None,
    where: Callable[[Any], bool] | None,
) -> BestMap:
    graph = answers.graph
    if where is not None:
        check_function(where, "lambda state: state[2] == 0")
    points = [
        point
        for point, key in enumerate(graph.keys)
        if graph.seats[point] != NOBODY and type(key) is not Midway and (not where or where(key))
    ]
    if not points:
        raise NoAnswerError(
            "None of these states begins with a choice, so there is nothing to map. Check where, "
            "or put what was rolled into the state."
        )
    sample = graph.keys[points[0]]
    if across is None and len(named_parts(sample) or (sample if type(sample) is tuple else ())) > 1:
        across, up = 0, 1 if up is None else up
    x, x_name = _reader(_state if across is None else across, sample, "across")
    y, y_name = _reader(up, sample, "up")
    cells: dict[Cell, Any] = {}
    first: dict[Cell, Any] = {}
    for point in points:
        state = graph.keys[point]
        cell, place = (x(state), y(state)), answers.action(point) - graph.first_action[point]
        option, other = source.choice(state)[1][place], first.setdefault(cell, state)
        if cells.setdefault(cell, option) != option:
            raise InputError(
                f"The states {brief(other)} and {brief(state)} fall on one square, and have "
                "different best moves. Keep one of them, as with where=lambda state: state[2] == 0."
            )
        if len(cells) > MOST_CELLS:
            raise TooLargeError(f"A map has at most {MOST_CELLS:,} squares. Narrow it with where.")
    return BestMap(say("{name}: the best move", source.name), cells, (x_name, y_name))
