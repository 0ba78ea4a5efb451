"""A small directed graph as a scene, which ``pieces/diagram.tsx`` draws."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import TypedDict

from tableodds.display.geometry import Box, Curve, along, around, stroke_and_head, trace
from tableodds.display.layout import Layout, lay_out, name_lines, state_size
from tableodds.display.placing import Pair
from tableodds.words import joined, say

MOST_STATES = 12
MOST_LABELS = 24  # any more would bury the arrows
SQUARE = (0j, 1 + 0j, 1 + 1j, 1j)  # places for four states, clockwise from the top left


@dataclass(frozen=True)
class State:
    name: str
    note: str = ""  # a second line, under the name
    colour: int | None = None  # the first four are the events' colours


@dataclass(frozen=True)
class Edge:
    """An arrow between two states, by their numbers. With no width it shows only its ghost."""

    source: int
    target: int
    label: str = ""
    width: float = 2.0
    ghost: float = 0.0  # the width of a pale band behind it, such as what a model expects
    colour: int | None = None
    dashed: bool = False
    says: str = ""  # for a screen reader and a tooltip, if not the label


class DiagramBox(TypedDict):
    x: float  # of its centre
    y: float
    width: float
    height: float


class DiagramState(TypedDict):
    name: str
    lines: list[str]
    note: str
    colour: int | None
    box: DiagramBox


class DiagramArrow(TypedDict):
    source: int
    target: int
    says: str
    path: str
    head: str
    whole: str  # the path right to its tip
    width: float
    ghost: float
    colour: int | None
    dashed: bool
    label: str  # empty if it found no room
    box: DiagramBox  # of its label, or else a point on it


class Diagram(TypedDict):
    width: float  # on the page, at most
    height: float
    view: DiagramBox  # larger than that, if the drawing had to shrink
    states: list[DiagramState]
    arrows: list[DiagramArrow]


def thickness(share: float) -> float:
    """Return the width of an arrow that carries this share of the most that one can."""
    return round(1.2 + 8.8 * share, 2) if share else 0


def live_diagram(
    states: Sequence[State],
    edges: Sequence[Edge],
    width: float,
    height: float,
    *,
    places: Sequence[complex] | None = None,
    trim: bool = False,
) -> Diagram:
    """Lay a graph out to fit a size. With ``trim``, it gives up the height that it does not use.

    Widths and colours never move anything, and nor does a note no longer than "100%".

    >>> drawn = live_diagram([State("dry"), State("wet")], [Edge(0, 1, "1/4")], 400, 230)
    >>> drawn["arrows"][0]["says"]
    'dry to wet: 1/4'
    """
    is_crowded = sum(bool(edge.label) for edge in edges) > MOST_LABELS
    labels = tuple(((e.source, e.target), "" if is_crowded else e.label) for e in edges)
    sizes = tuple(map(_size, states))
    layout = _laid_out(sizes, labels, complex(width, height), places and tuple(places))
    view = _used(layout) if trim and states else Box(layout.size / 2, layout.size / 2)
    return {
        "width": width,
        "height": round(height * 2 * view.half.imag / layout.size.imag, 1),
        "view": _box(view),
        "states": list(map(_state, states, layout.states)),
        "arrows": [_arrow(edge, states, layout) for edge in edges],
    }


def _size(state: State) -> complex:
    notes = (state.note, "100%") if state.note else ("",)
    return max((state_size(state.name, note) for note in notes), key=lambda size: size.real)


@lru_cache(maxsize=64)
def _laid_out(
    sizes: tuple[complex, ...],
    labels: tuple[tuple[Pair, str], ...],
    room: complex,
    places: Sequence[complex] | None,
) -> Layout:
    return lay_out(sizes, dict(labels), room, places)


def _used(layout: Layout) -> Box:
    lines = [Box(point, 0) for curve in layout.curves.values() for point in trace(curve)]
    used = around([*layout.states, *layout.labels.values(), *lines])
    half = complex(layout.size.real / 2, used.half.imag + 10)
    return Box(complex(half.real, used.at.imag), half)


def _box(box: Box) -> DiagramBox:
    at, size = box.at, 2 * box.half
    x, y, width, height = (round(n, 1) for n in (at.real, at.imag, size.real, size.imag))
    return {"x": x, "y": y, "width": width, "height": height}


def _state(state: State, box: Box) -> DiagramState:
    return {
        "name": state.name,
        "lines": name_lines(state.name),
        "note": state.note,
        "colour": state.colour,
        "box": _box(box),
    }


def _arrow(edge: Edge, states: Sequence[State], layout: Layout) -> DiagramArrow:
    pair = edge.source, edge.target
    curve, label = layout.curves[pair], layout.labels.get(pair)
    path, head = stroke_and_head(curve, max(edge.width, edge.ghost))
    ends = say("{name} to {name2}", states[edge.source].name, states[edge.target].name)
    return {
        "source": edge.source,
        "target": edge.target,
        "says": joined(": ", filter(None, (ends, edge.says or edge.label))),
        "path": path,
        "head": head,
        "whole": _path(curve),
        "width": edge.width,
        "ghost": edge.ghost,
        "colour": edge.colour,
        "dashed": edge.dashed,
        "label": edge.label if label else "",
        "box": _box(label or Box(along(curve, 0.5), 0j)),
    }


def _path(curve: Curve) -> str:
    start, *rest = (f"{point.real:.1f},{point.imag:.1f}" for point in curve)
    return f"M{start}C{' '.join(rest)}"
