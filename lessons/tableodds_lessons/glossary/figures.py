"""Small diagrams in the page's own ink, for the glossary and for questions."""

from collections.abc import Mapping, Sequence

from markupsafe import Markup

from tableodds.display.markup import picture, tag
from tableodds.display.tokens import BLUE, EDGE, FIXED, ORANGE, PAPER

_LINE = {"fill": "none", "stroke": "currentColor", "stroke_width": 1.5}
# Circles of radius 56 round (88, 72) and (152, 72), which cross at these two points.
_TOP, _FOOT = "120 26", "120 118"
_REGIONS = (
    f"M{_TOP}A56 56 0 1 0 {_FOOT}A56 56 0 0 1 {_TOP}",
    f"M{_TOP}A56 56 0 0 0 {_FOOT}A56 56 0 0 0 {_TOP}",
    f"M{_TOP}A56 56 0 1 1 {_FOOT}A56 56 0 0 0 {_TOP}",
    f"M1 -11H239V139H1ZM{_TOP}A56 56 0 1 0 {_FOOT}A56 56 0 1 0 {_TOP}",
)


def _text(words: object, x: float, y: float, anchor: str = "middle", **more: object) -> Markup:
    return tag("text", words, x=x, y=y + 5, text_anchor=anchor, **{"font_size": 15, **more})


def counters(words: str, labels: Sequence[object], lit: str = "") -> Markup:
    """``lit`` has a letter for each: "x" stands out, and "-" is crossed out."""
    shapes, across = [], 6
    for place, (label, look) in enumerate(zip(labels, lit.ljust(len(labels)), strict=True)):
        x, y = 20 + 42 * (place % across), 20 + 42 * (place // across)
        fill = FIXED["sun" if look == "x" else "card"]
        edge = {"stroke": FIXED["wood"], "stroke_width": 3 if look == "x" else 1}
        shapes.append(tag("circle", cx=x, cy=y, r=18, fill=fill, **edge))
        shapes.append(_text(label, x, y, fill=FIXED["bark"]))
        if look == "-":
            shapes.append(tag("path", d=f"M{x - 15} {y + 15}l30-30", stroke=ORANGE, stroke_width=3))
    rows = -(-len(labels) // across)
    return picture(42 * min(across, len(labels)), 42 * rows, words, *shapes)


def venn(
    words: str, sets: Sequence[str], counts: Sequence[object] = "", shaded: Sequence[int] = ()
) -> Markup:
    """The regions are the first set only, both, the second only, and neither."""
    shade = {"fill": BLUE, "opacity": 0.45, "fill_rule": "evenodd"}
    shapes = [tag("path", d=_REGIONS[region], **shade) for region in shaded]
    shapes += [tag("circle", cx=x, cy=72, r=56, **_LINE) for x in (88, 152)]
    shapes.append(tag("rect", x=1, y=-11, width=238, height=150, **_LINE))
    shapes += [_text(sets[0], 10, 4, "start", font_weight=700)]
    shapes += [_text(sets[1], 230, 4, "end", font_weight=700)]
    places = (64, 72), (120, 72), (176, 72), (216, 122)
    shapes += [_text(count, *at) for count, at in zip(counts, places, strict=False)]
    return picture(240, 152, words, tag("g", *shapes, transform="translate(0 12)"))


def apart(words: str) -> Markup:
    rings = (tag("circle", cx=x, cy=50, r=40, **_LINE) for x in (62, 178))
    frame = tag("rect", x=1, y=1, width=238, height=98, **_LINE)
    return picture(240, 100, words, frame, *rings, _text("A", 62, 50), _text("B", 178, 50))


def tree(words: str, names: Sequence[str], boxes: Sequence[object] = ()) -> Markup:
    """Two branches split into four. The ``names`` go on those, and ``boxes`` at all seven nodes."""
    nodes = [(26, 98), (156, 52), (156, 144), *((300, y) for y in (26, 72, 124, 170))]
    shapes, gap = [], 24 if boxes else 0
    for place, name in enumerate(names, start=1):
        (x0, y0), (x1, y1) = nodes[(place - 1) // 2], nodes[place]
        shapes.append(tag("path", d=f"M{x0 + gap} {y0}L{x1 - gap} {y1}", **_LINE))
        lift = (-1 if y1 < y0 else 1) * (20 if place < 3 else 14)
        middle = (x0 + x1) / 2 - (12 if place < 3 else 4), (y0 + y1) / 2 + lift
        shapes.append(_text(name, *middle, font_size=14))
    for (x, y), number in zip(nodes, boxes, strict=False):
        shapes.append(tag("rect", x=x - 24, y=y - 14, width=48, height=28, rx=9, **_LINE))
        shapes.append(_text(number, x, y, font_weight=700))
    return picture(326, 196, words, *shapes)


def bars(words: str, heights: Mapping[object, float], lit: Sequence[object] = ()) -> Markup:
    """With any that are ``lit``, the others are grey."""
    shapes, slot, most = [], min(44, 260 / len(heights)), max(heights.values())
    for place, (label, height) in enumerate(heights.items()):
        size = {"width": 0.8 * slot, "height": 80 * height / most}
        fill = BLUE if label in lit or not lit else EDGE
        shapes.append(tag("rect", x=slot * (place + 0.1), y=82 - size["height"], fill=fill, **size))
        if slot > 20 or place % 5 == 0:
            shapes.append(_text(label, slot * (place + 0.5), 94, font_size=13))
    return picture(slot * len(heights), 104, words, *shapes)


def line(words: str, marks: Mapping[str, float], band: Sequence[float] = ()) -> Markup:
    """The ``marks`` and the two ends of any ``band`` are from 0 to 1 along it."""
    shapes = [tag("path", d="M36 16H264", **_LINE)]
    if band:
        ends = f"M{36 + 228 * band[0]:.0f} 16H{36 + 228 * band[1]:.0f}"
        shapes.append(tag("path", d=ends, stroke=BLUE, stroke_width=14, opacity=0.6))
    for label, at in marks.items():
        shapes.append(tag("circle", cx=36 + 228 * at, cy=16, r=5, fill=ORANGE, stroke=PAPER))
        parts = enumerate(label.split("\n"))
        shapes += [_text(part, 36 + 228 * at, 36 + 16 * n, font_size=13) for n, part in parts]
    return picture(300, 64, words, *shapes)


def lines(words: str, heights: Mapping[str, Sequence[float]], ends: Sequence[str]) -> Markup:
    """Each line's heights, from 0 to 1, are evenly spaced. It is named at its right end."""
    shapes = [tag("path", d="M24 4V124H214", **_LINE)]
    for place, (name, own) in enumerate(heights.items()):
        points = (
            f"{24 + 190 * n / (len(own) - 1):.0f},{124 - 112 * h:.0f}" for n, h in enumerate(own)
        )
        look = {"stroke": (BLUE, ORANGE)[place], "stroke_dasharray": "7 4" if place else "none"}
        shapes.append(tag("polyline", points=" ".join(points), fill="none", stroke_width=3, **look))
        shapes.append(_text(name, 220, min(124 - 112 * own[-1], 116), "start", font_size=13))
    shapes += [
        _text(ends[0], 4, 138, "start", font_size=13),
        _text(ends[1], 214, 138, font_size=13),
    ]
    return picture(310, 148, words, *shapes)
