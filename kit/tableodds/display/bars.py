"""Draw chances as a bar chart in SVG."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from markupsafe import Markup

from tableodds.display.markup import for_any_screen, picture, tag
from tableodds.display.tokens import BLUE, EDGE, LINE, ORANGE, PAPER
from tableodds.words import say

HEIGHT, LEFT, TOP, BOTTOM = 250, 46, 30, 48
FLOOR = HEIGHT - BOTTOM
LETTER_WIDTH = 7.2
LONGEST_LABEL = 18


@dataclass(frozen=True)
class Series:
    """One chance for each label of a chart."""

    name: str
    chances: Sequence[float]


def bar_chart(
    labels: Sequence[str],
    bars: Series,
    dots: Series | None = None,
    *,
    axis: str = "",
    top: float = 0.0,
    lines: Sequence[Sequence[float]] = (),
) -> Markup:
    """Return bars, and optionally dots to compare them with. The axis reaches at least ``top``.

    The two series differ in shape as well as in colour. Faint ``lines`` go over the bars.
    """
    shortened = [_shortened(label) for label in labels]
    return for_any_screen(lambda most: _chart(shortened, bars, dots, axis, top, lines, most))


def _chart(
    labels: Sequence[str],
    bars: Series,
    dots: Series | None,
    axis: str,
    top: float,
    lines: Sequence[Sequence[float]],
    most: int,
) -> Markup:
    slots = _slots(labels, most - LEFT - 14)
    width = LEFT + sum(slots) + 12
    highest = max([top, *bars.chances, *(dots.chances if dots else ()), *map(max, lines)]) or 1.0
    step = _tick_step(highest)
    ticks = math.ceil(highest / step - 1e-9)
    scale = (FLOOR - TOP) / (ticks * step)
    middles = [LEFT + end - slot / 2 for end, slot in zip(accumulate(slots), slots, strict=True)]
    slot = min(slots)

    shapes = list(_grid(ticks, step, scale, width))
    for x, chance in zip(middles, bars.chances, strict=True):
        rise = chance * scale
        size = {"width": slot * 0.76, "height": rise}
        shapes.append(tag("rect", x=x - slot * 0.38, y=FLOOR - rise, fill=BLUE, **size))
    for line in lines:
        points = (f"{x:.1f},{FLOOR - c * scale:.1f}" for x, c in zip(middles, line, strict=True))
        faint = {"fill": "none", "stroke": "currentColor", "opacity": 0.4}
        shapes.append(tag("polyline", points=" ".join(points), **faint))
    if dots:
        shapes += [_dot(x, FLOOR - c * scale) for x, c in zip(middles, dots.chances, strict=True)]
    shapes += _labels(labels, middles, width)
    shapes.append(tag("text", axis, x=(LEFT + width) / 2, y=HEIGHT - 6, text_anchor="middle"))
    shapes += _legend(bars, dots)
    about = say("Bar chart: {name}", bars.name) + (
        say(", beside {name}", dots.name) if dots else ""
    )
    return picture(width, HEIGHT, say("{about}. The table gives the numbers.", about), *shapes)


def _slots(labels: Sequence[str], room: int) -> list[float]:
    """Return each bar's room. In a crowded chart, a few words among numbers get more."""
    needs = [len(label) * LETTER_WIDTH + 6 for label in labels]
    even = min(max(*needs, 46, 220 / len(labels)), room / len(labels))
    words = [label.isalpha() for label in labels]
    few = sum(words) <= 3
    slots = [max(even, need) if few and w else even for need, w in zip(needs, words, strict=True)]
    return [slot * min(1, room / sum(slots)) for slot in slots]


def _shortened(label: str) -> str:
    return label if len(label) <= LONGEST_LABEL else label[: LONGEST_LABEL - 1] + "…"


def _tick_step(highest: float) -> float:
    power = 10.0 ** math.floor(math.log10(max(highest, 1e-9) / 5))
    return next(power * size for size in (1, 2, 5, 10) if power * size * 5 >= highest - 1e-12)


def _grid(ticks: int, step: float, scale: float, width: float) -> Iterator[Markup]:
    for tick in range(ticks + 1):
        y = FLOOR - tick * step * scale
        yield tag("path", d=f"M{LEFT} {y:.1f}H{width - 8:.1f}", stroke=LINE if tick else EDGE)
        yield tag("text", f"{tick * step * 100:.4g}%", x=LEFT - 6, y=y + 4, text_anchor="end")


def _labels(labels: Sequence[str], middles: Sequence[float], width: float) -> Iterator[Markup]:
    """Yield the labels that fit. Work from the right, where "later" and "never" stand."""
    free = [math.inf, math.inf]  # on each line; a word that does not fit drops to the second
    for label, x in reversed(list(zip(labels, middles, strict=True))):
        half = len(label) * LETTER_WIDTH / 2
        x = min(x, width - half)
        lines = (0, 1) if label[:1].isalpha() else (0,)
        for line in [line for line in lines if x + half <= free[line]][:1]:
            yield tag("text", label, x=x, y=FLOOR + 16 + 13 * line, text_anchor="middle")
            free[line] = x - half - 3


def _dot(x: float, y: float) -> Markup:
    return tag("circle", cx=x, cy=y, r=4.5, fill=ORANGE, stroke=PAPER, stroke_width=1.5)


def _legend(bars: Series, dots: Series | None) -> Iterator[Markup]:
    yield tag("rect", x=LEFT, y=4, width=11, height=11, fill=BLUE)
    yield tag("text", bars.name, x=LEFT + 16, y=14)
    if dots:
        x = LEFT + 40 + len(bars.name) * LETTER_WIDTH
        yield _dot(x, 9.5)
        yield tag("text", dots.name, x=x + 10, y=14)
