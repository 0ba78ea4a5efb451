"""Draw a small directed graph in SVG. Points are complex numbers, with y running down."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from tableodds.display.markup import picture, tag
from tableodds.display.tokens import BLUE, PAPER

LONGEST_LABEL = 18


@dataclass(frozen=True)
class Node:
    label: str
    at: complex
    colour: str = BLUE
    half_height: float = 19.0

    @property
    def text(self) -> str:
        long = len(self.label) > LONGEST_LABEL
        return self.label[: LONGEST_LABEL - 1] + "…" if long else self.label

    @property
    def half_width(self) -> float:
        return max(self.half_height, 3.9 * len(self.text) + self.half_height * 0.7)

    def rim(self, direction: complex) -> complex:
        """Return the point just outside the node's ellipse in a direction from its centre."""
        size = math.hypot(direction.real / self.half_width, direction.imag / self.half_height)
        return self.at + direction / size + 2 * direction / abs(direction)


@dataclass(frozen=True)
class Arrow:
    source: int
    target: int
    label: str = ""
    width: float = 1.5
    colour: str = "currentColor"
    dashed: bool = False


def ring_of(labels: Sequence[str]) -> list[Node]:
    """Return nodes spaced clockwise round a circle, with room for their labels."""
    count = len(labels)
    stretch = 1 + max(0, min(max(map(len, labels)), LONGEST_LABEL) - 6) / 22
    radius = 0 if count == 1 else 62 + 9 * count
    first = -math.pi / 2 if count % 2 else -math.pi / 2 - math.pi / count
    points = [cmath.rect(radius, first + math.tau * i / count) for i in range(count)]
    return [
        Node(label, complex(point.real * stretch, point.imag))
        for label, point in zip(labels, points, strict=True)
    ]


def diagram(nodes: Sequence[Node], arrows: Sequence[Arrow], description: str) -> Markup:
    """Return the drawing, for nodes that are placed around the point 0."""
    pairs = {(arrow.source, arrow.target) for arrow in arrows}
    curves = [_curve(nodes, arrow, (arrow.target, arrow.source) in pairs) for arrow in arrows]
    points = [_along(curve, 0.5) + pad for curve in curves for pad in (-24 - 12j, 24 + 12j)]
    for node in nodes:
        corner = complex(node.half_width + 4, node.half_height + 4)
        points += [node.at - corner, node.at + corner]
    left, top = min(p.real for p in points) - 4, min(p.imag for p in points) - 4
    right, bottom = max(p.real for p in points) + 4, max(p.imag for p in points) + 4
    shapes = [_arrow(arrow, curve) for arrow, curve in zip(arrows, curves, strict=True)]
    shapes += [_label(a, c) for a, c in zip(arrows, curves, strict=True) if a.label]
    shapes += [_node(node) for node in nodes]
    moved = tag("g", *shapes, transform=f"translate({-left:.1f} {-top:.1f})", text_anchor="middle")
    return picture(right - left, bottom - top, description, moved)


Curve = tuple[complex, complex, complex, complex]  # a cubic Bézier curve


def _curve(nodes: Sequence[Node], arrow: Arrow, two_way: bool) -> Curve:
    source, target = nodes[arrow.source], nodes[arrow.target]
    if arrow.source == arrow.target:
        outward = complex(source.at.real / 3, source.at.imag) or -1j
        outward /= abs(outward)
        leave, enter = outward * cmath.rect(1, -0.55), outward * cmath.rect(1, 0.55)
        start, end = source.rim(leave), source.rim(enter)
        return start, start + 52 * leave, end + 52 * enter, end
    span = target.at - source.at
    bend = -1j * span / abs(span) * (26 if two_way else 4)
    first, second = source.at + span / 3 + bend, source.at + 2 * span / 3 + bend
    start, end = source.rim(first - source.at), target.rim(second - target.at)
    third = (end - start) / 3
    return start, start + third + bend / 2, end - third + bend / 2, end


def _along(curve: Curve, t: float) -> complex:
    a, b, c, d = curve
    return (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d


def _xy(*points: complex) -> str:
    return " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in points)


def _arrow(arrow: Arrow, curve: Curve) -> Markup:
    # Heads are plain shapes: a marker needs an id, and ids clash between outputs on a page.
    start, first, second, tip = curve
    back = (second - tip) / abs(second - tip) * (8 + 1.3 * arrow.width)
    path = f"M{_xy(start)}C{_xy(first, second, tip + back * 0.9)}"
    line = tag(
        "path",
        d=path,
        fill="none",
        stroke=arrow.colour,
        stroke_width=arrow.width,
        stroke_dasharray="4 4" if arrow.dashed else "none",
    )
    corners = _xy(tip, tip + back * (1 + 0.5j), tip + back * (1 - 0.5j))
    head = tag("polygon", points=corners, fill=arrow.colour)
    # A wide, clear line underneath makes a thin arrow easy to click.
    target = tag("path", d=path, fill="none", stroke="transparent", stroke_width=16)
    return tag("g", target, line, head, opacity=0.85, data_arrow=f"{arrow.source}-{arrow.target}")


def _label(arrow: Arrow, curve: Curve) -> Markup:
    # Off-centre, so that the labels of arrows that cross in the middle do not collide.
    at = _along(curve, 0.5 if arrow.source == arrow.target else 0.3)
    half = 3.8 * len(arrow.label) + 4
    box = {"x": at.real - half, "y": at.imag - 9, "width": 2 * half, "height": 18}
    return tag(
        "g",
        tag("rect", rx=6, fill=PAPER, **box),
        tag("text", arrow.label, x=at.real, y=at.imag + 4.5),
        data_arrow=f"{arrow.source}-{arrow.target}",
    )


def _node(node: Node) -> Markup:
    x, y = node.at.real, node.at.imag
    outline = {"stroke": node.colour, "stroke_width": 2.5, "fill": node.colour}
    shape = tag(
        "ellipse", cx=x, cy=y, rx=node.half_width, ry=node.half_height, fill_opacity=0.16, **outline
    )
    return tag("g", shape, tag("text", node.text, x=x, y=y + 4.5, font_weight=600))
