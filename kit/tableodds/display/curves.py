"""Draw lines over an axis of numbers or of names."""

import math
from collections.abc import Iterator, Sequence
from itertools import cycle, groupby
from typing import NamedTuple

from markupsafe import Markup

from tableodds.display.letters import text_width
from tableodds.display.markup import for_any_screen, picture, tag
from tableodds.display.tokens import BLUE, EDGE, LINE, SERIES
from tableodds.words import say

TOP, FLOOR, RIGHT, LETTER, KEY_ROW = 26, 216, 20, 7.5, 20
COLOURS = (BLUE, *(each for each in SERIES if each != BLUE))
DASHES = ("none", "8 4", "2 4", "10 4 2 4", "14 4")  # so that lines can be told apart in grey
MOST_DOTS = 30


class Curve(NamedTuple):
    """A height of ``None`` is a gap in the line."""

    name: str
    heights: Sequence[float | None]


class Curves(NamedTuple):
    places: Sequence[float]
    lines: Sequence[Curve]
    across: str
    up: str
    names: Sequence[str] = ()  # of the places, if they are no numbers
    band: Sequence[tuple[float, float]] = ()  # a low and a high for each place, to shade between
    band_name: str = ""

    def html(self, widest: int = 520) -> Markup:
        is_empty = all(height is None for line in self.lines for height in line.heights)
        return (
            Markup() if is_empty else for_any_screen(lambda width: _chart(self, min(width, widest)))
        )


def _ticks(low: float, high: float, most: int) -> list[float]:
    """Return round numbers that span a range."""
    low, high = (low, high) if high - low > 1e-9 * abs(high) else (low - 0.5, high + 0.5)
    unit = 10 ** math.floor(math.log10((high - low) / most))
    step = next(unit * n for n in (1, 2, 5, 10) if unit * n * most >= (high - low) * 0.999)
    first, last = math.floor(low / step + 1e-9), math.ceil(high / step - 1e-9)
    return [n * step for n in range(first, last + 1)]


def _chart(curves: Curves, width: int) -> Markup:
    places, lines, across, up, names, band, band_name = curves
    heights = [height for line in lines for height in line.heights if height is not None]
    heights += [edge for edges in band for edge in edges]
    levels = _ticks(min(heights), max(heights), 5)
    left = 14 + LETTER * max(len(f"{level:g}") for level in levels)
    first, last = (min(places), max(places)) if len(places) > 1 else (places[0] - 1, places[0] + 1)
    first, last = (first - 0.4, last + 0.4) if names else (first, last)

    def x(place: float) -> float:
        return left + (width - left - RIGHT) * (place - first) / (last - first)

    def y(height: float) -> float:
        return FLOOR - (FLOOR - TOP) * (height - levels[0]) / (levels[-1] - levels[0])

    shapes = [tag("text", up, x=0, y=12)]
    for level in levels:
        shapes.append(tag("path", d=f"M{left} {y(level):.1f}H{width - RIGHT}", stroke=LINE))
        shapes.append(tag("text", f"{level:g}", x=left - 6, y=y(level) + 4, text_anchor="end"))
    for place, label in _labels(curves, width - left):
        shapes.append(tag("path", d=f"M{x(place):.1f} {FLOOR}v4", stroke=EDGE))
        shapes.append(tag("text", label, x=x(place), y=FLOOR + 18, text_anchor="middle"))
    shapes.append(tag("text", across, x=(left + width) / 2, y=FLOOR + 36, text_anchor="middle"))
    foot = FLOOR + 42
    if band:
        lows, highs = (
            [f"{x(p):.1f},{y(e[n]):.1f}" for p, e in zip(places, band, strict=True)] for n in (0, 1)
        )
        shade, foot = {"fill": COLOURS[1], "opacity": 0.2}, foot + KEY_ROW
        shapes.append(tag("polygon", points=" ".join([*lows, *highs[::-1]]), **shade))
        shapes.append(tag("rect", x=left, y=foot - 16, width=34, height=12, **shade))
        shapes.append(tag("text", band_name, x=left + 42, y=foot - 6))
    for line, colour, dashes in zip(lines, cycle(COLOURS), cycle(DASHES)):
        look = {"stroke": colour, "stroke_width": 2.5, "stroke_dasharray": dashes, "fill": "none"}
        for is_gap, run in groupby(zip(places, line.heights, strict=True), lambda p: p[1] is None):
            points = [] if is_gap else [(x(place), y(height or 0)) for place, height in run]
            shapes.append(
                tag("polyline", points=" ".join(f"{a:.1f},{b:.1f}" for a, b in points), **look)
            )
            if len(places) <= MOST_DOTS:
                shapes += [tag("circle", cx=a, cy=b, r=3.5, fill=colour) for a, b in points]
        if line.name:
            foot += KEY_ROW
            shapes.append(tag("path", d=f"M{left} {foot - 10}h34", **look))
            shapes.append(tag("text", line.name, x=left + 42, y=foot - 6))
    ends = f"{min(heights):.3g}", f"{max(heights):.3g}"
    about = say("Line chart of {up} by {across}, between {low} and {high}.", up, across, *ends)
    return picture(width, foot, about, *shapes)


def _labels(curves: Curves, room: float) -> Iterator[tuple[float, str]]:
    places, names = curves.places, curves.names
    if names:
        every = math.ceil(len(names) * LETTER * (1 + max(map(text_width, names))) / room)
        yield from list(zip(places, names, strict=True))[::every]
        return
    are_whole = all(float(place).is_integer() for place in places)
    for tick in _ticks(min(places), max(places), 6):
        if min(places) - 1e-9 <= tick <= max(places) + 1e-9 and not (are_whole and tick % 1):
            yield tick, f"{tick:g}"
