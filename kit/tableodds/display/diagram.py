"""Draw a small directed graph in SVG."""

from collections.abc import Sequence
from dataclasses import dataclass

from markupsafe import Markup

from tableodds.display.geometry import ROUNDING, Box, Curve, around, stroke_and_head, trace
from tableodds.display.layout import LINE_HEIGHT, Layout, lay_out, name_lines, state_size
from tableodds.display.markup import picture, tag
from tableodds.display.placing import line_order
from tableodds.display.tokens import BLUE, PAPER


@dataclass(frozen=True)
class Node:
    label: str
    colour: str = BLUE


@dataclass(frozen=True)
class Arrow:
    source: int
    target: int
    label: str = ""
    width: float = 1.5
    colour: str = "currentColor"
    dashed: bool = False


def laid_out(
    nodes: Sequence[Node], arrows: Sequence[Arrow], places: Sequence[complex] | None
) -> Layout:
    labels = {(arrow.source, arrow.target): arrow.label for arrow in arrows}
    sizes = [state_size(node.label) for node in nodes]
    widths = sum(2 * size.real for size in sizes)
    if places is None and line_order(len(nodes), labels):
        room = complex(min(760, widths + 56 * len(nodes)), 300)
    else:
        room = complex(
            190 + 20 * len(nodes) + widths / 3, 170 + 22 * len(nodes) + 4 * min(len(arrows), 20)
        )
    return lay_out(sizes, labels, room, places)


def diagram(
    nodes: Sequence[Node],
    arrows: Sequence[Arrow],
    description: str,
    places: Sequence[complex] | None = None,
) -> Markup:
    """Return the drawing, as large as it needs to be. ``places`` may be on any scale."""
    layout = laid_out(nodes, arrows, places)
    labels = {(arrow.source, arrow.target): arrow.label for arrow in arrows}
    shapes = [_arrow(arrow, layout.curves[arrow.source, arrow.target]) for arrow in arrows]
    shapes += [_label(labels[pair], box) for pair, box in layout.labels.items()]
    shapes += map(_node, nodes, layout.states)
    lines = [Box(point, 4 + 4j) for curve in layout.curves.values() for point in trace(curve)]
    whole = around([*layout.states, *layout.labels.values(), *lines])
    half = whole.half + 4 + 4j
    shift = half - whole.at
    moved = tag(
        "g",
        *shapes,
        transform=f"translate({shift.real:.1f} {shift.imag:.1f})",
        text_anchor="middle",
        class_="to-shrinking",
    )
    return picture(2 * half.real, 2 * half.imag, description, moved)


def _arrow(arrow: Arrow, curve: Curve) -> Markup:
    # Heads are plain shapes: a marker needs an id, and ids clash between outputs on a page.
    path, corners = stroke_and_head(curve, arrow.width)
    line = tag(
        "path",
        d=path,
        fill="none",
        stroke=arrow.colour,
        stroke_width=arrow.width,
        stroke_dasharray="4 4" if arrow.dashed else "none",
    )
    head = tag("polygon", points=corners, fill=arrow.colour)
    return tag("g", line, head, opacity=0.85, data_arrow=f"{arrow.source}-{arrow.target}")


def _rectangle(box: Box, **looks: object) -> Markup:
    corner, size = box.at - box.half, 2 * box.half
    return tag("rect", x=corner.real, y=corner.imag, width=size.real, height=size.imag, **looks)


def _label(text: str, box: Box) -> Markup:
    words = tag("text", text, x=box.at.real, y=box.at.imag + 4.5)
    return tag("g", _rectangle(box, rx=6, fill=PAPER), words)


def _node(node: Node, box: Box) -> Markup:
    outline = {"stroke": node.colour, "stroke_width": 2.5, "fill": node.colour}
    shape = _rectangle(box, rx=min(ROUNDING, box.half.imag), fill_opacity=0.16, **outline)
    lines = name_lines(node.label)
    top = box.at.imag + 4.5 - LINE_HEIGHT * (len(lines) - 1) / 2
    words = [
        tag("text", line, x=box.at.real, y=top + LINE_HEIGHT * row, font_weight=600)
        for row, line in enumerate(lines)
    ]
    return tag("g", shape, *words)
