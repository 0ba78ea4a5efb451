"""Draw a running share as a line, and two stages of chance as a tree."""

import math
from collections.abc import Sequence

from markupsafe import Markup

from tableodds.display.markup import for_any_screen, picture, tag
from tableodds.display.tokens import BLUE, LINE, ORANGE, PAPER
from tableodds.words import joined, say

LEFT, TOP, FLOOR = 46, 12, 212
ROW = 36


def running_share(runs: Sequence[Sequence[float]], tries: int, exact: float | None) -> Markup:
    """Return each run's share after 1, 2, 3 … tries, the newest boldest, on a stretched axis."""
    return for_any_screen(lambda width: _shares(runs, tries, exact, width))


def _shares(runs: Sequence[Sequence[float]], tries: int, exact: float | None, width: int) -> Markup:
    def x(count: float) -> float:
        return LEFT + (width - LEFT - 24) * math.log(count) / math.log(tries)

    def y(share: float) -> float:
        return FLOOR - share * (FLOOR - TOP)

    shapes = []
    for percent in range(0, 101, 25):
        shapes.append(tag("path", d=f"M{LEFT} {y(percent / 100)}H{width - 24}", stroke=LINE))
        shapes.append(
            tag("text", f"{percent}%", x=LEFT - 6, y=y(percent / 100) + 4, text_anchor="end")
        )
    for count in (n for n in (1, 3, 10, 30, 100, 300, 1000) if n <= tries):
        shapes.append(tag("text", f"{count:,}", x=x(count), y=FLOOR + 17, text_anchor="middle"))
    for number, shares in enumerate(runs, start=1):
        points = joined(
            " ", (f"{x(n):.1f},{y(share):.1f}" for n, share in enumerate(shares, start=1))
        )
        newest = number == len(runs)
        look = {"stroke_width": 2.5 if newest else 1, "opacity": 1 if newest else 0.55}
        shapes.append(tag("polyline", points=points, fill="none", stroke=BLUE, **look))
    if exact is not None:
        line = {"stroke": ORANGE, "stroke_width": 2, "stroke_dasharray": "7 5"}
        shapes.append(tag("path", d=f"M{LEFT} {y(exact):.1f}H{width - 24}", **line))
    axis = "flips so far (stretched, so that the first few show)"
    shapes.append(tag("text", axis, x=width / 2, y=FLOOR + 36, text_anchor="middle"))
    return picture(width, FLOOR + 42, "Line chart of the share so far. See the table.", *shapes)


Branch = tuple[str, str]  # its chance and where it leads


def tree(stages: Sequence[tuple[Branch, Sequence[Branch]]]) -> Markup:
    """Return a tree diagram, given each first branch with the branches that follow it."""
    return for_any_screen(lambda most: _tree(stages, min(most, 560)))


def _tree(stages: Sequence[tuple[Branch, Sequence[Branch]]], width: int) -> Markup:
    branch = (width - 260) / 2 if width > 400 else 70  # names take the rest
    height = ROW * sum(len(leaves) for _, leaves in stages) + 8
    shapes, top, spoken = [], 4 + ROW / 2, []
    for first, leaves in stages:
        middle = top + ROW * (len(leaves) - 1) / 2
        shapes += _branch(6, height / 2, branch, middle, first)
        for leaf in leaves:
            shapes += _branch(branch + 85, middle, 2 * branch + 75, top, leaf)
            spoken.append(
                say(
                    "{first} ({first2}), then {leaf} ({leaf2})",
                    first[1],
                    first[0],
                    leaf[1],
                    leaf[0],
                )
            )
            top += ROW
    return picture(width, height, say("Tree diagram: {listed}.", joined("; ", spoken)), *shapes)


def _branch(x0: float, y0: float, x1: float, y1: float, branch: Branch) -> list[Markup]:
    x, y = x0 + 0.68 * (x1 - x0), y0 + 0.68 * (y1 - y0)
    return [
        tag("path", d=f"M{x0} {y0}L{x1} {y1}", stroke=BLUE, stroke_width=2),
        tag("rect", x=x - 22, y=y - 7.5, width=44, height=15, rx=5, fill=PAPER),
        tag("text", branch[0], x=x, y=y + 4.5, text_anchor="middle"),
        tag("text", branch[1], x=x1 + 6, y=y1 + 4.5, font_weight=600),
    ]
