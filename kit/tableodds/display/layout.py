"""Lay out a small directed graph, so that no label lies on another label or on a state."""

import cmath
import math
import textwrap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations

from tableodds.display.geometry import Box, Curve, along, around, text_width, trace
from tableodds.display.placing import Pair, line_order, ring, spread
from tableodds.errors import InputError

LONGEST_LINE = 12  # letters of a state's name, which may take two lines
LINE_HEIGHT = 15
LOOP = 40  # how far a loop's handles reach; the loop itself goes about two thirds as far
GAP = 24  # between states, which is room for an arrow
GAP_ON_A_LINE = 12  # where arrows can arch over it
GROWTH = 1.1
TRIES_FOR_A_LINE, TRIES_FOR_LABELS, TRIES_FOR_STATES = 3, 5, 60
SPOTS = (0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18)  # along an arrow, for its label


@dataclass(frozen=True)
class Layout:
    size: complex
    states: list[Box]
    curves: dict[Pair, Curve]
    labels: dict[Pair, Box]  # an arrow whose label found no room has none


def name_lines(name: str) -> list[str]:
    """Return a name in one or two short lines.

    >>> name_lines("waiting for a bus"), name_lines("Constantinople")
    (['waiting for', 'a bus'], ['Constantinople'])
    """
    if len(name) <= LONGEST_LINE + 4 and (len(name) <= LONGEST_LINE or " " not in name):
        return [name]
    first, *rest = textwrap.wrap(name[:200], LONGEST_LINE) or [""]
    second = name[name.find(first) + len(first) :].strip() if rest else ""
    second = second if len(second) <= LONGEST_LINE else second[: LONGEST_LINE - 1] + "…"
    return [first, second] if second else [first]


def state_size(name: str, note: str = "") -> complex:
    """Return half the width and height of a state, which may have a note under its name."""
    lines = [*name_lines(name), note] if note else name_lines(name)
    height = 11.5 + LINE_HEIGHT * len(lines) / 2 - 2 * (len(lines) > 1)
    return complex(max(height, max(map(text_width, lines)) / 2 + 8), height)


def lay_out(
    sizes: Sequence[complex],
    labels: Mapping[Pair, str],
    room: complex,
    places: Sequence[complex] | None = None,
) -> Layout:
    """Return the layout of states of these sizes, and of arrows with these labels, or with "".

    It fills the room. If that is too tight, it is larger and of the same shape, to be shown shrunk.
    ``places`` may be on any scale. Without them a path lies on a line, and all else on a ring.
    """
    if places is not None and not len(sizes) == len(places) == len(set(places)):
        raise InputError(f"Give each of the {len(sizes)} states a place of its own.")
    if not sizes:
        return Layout(room, [], {}, {})
    wanted, tried = sum(map(bool, labels.values())), list[Layout]()
    for size, states, loops, is_line in _arrangements(sizes, labels, room, places):
        curves = _curves(states, list(labels), loops, size, is_line)
        tried.append(Layout(size, states, curves, _labels(states, curves, labels, size)))
        if len(tried[-1].labels) == wanted or len(tried) == TRIES_FOR_LABELS:
            break
    if not tried:
        raise InputError("Two states' places are too close to draw. Move them apart.")
    return max(tried, key=lambda layout: len(layout.labels))


def _arrangements(
    sizes: Sequence[complex],
    labels: Mapping[Pair, str],
    room: complex,
    places: Sequence[complex] | None,
) -> Iterator[tuple[complex, list[Box], list[complex], bool]]:
    """Yield ever larger sizes, each with states that keep apart and the way their loops point."""
    count = len(sizes)
    order = None if places else line_order(count, labels)
    if order:
        row = [complex(order.index(state)) for state in range(count)]
        # Long arrows pass above on their way right, and below on their way left.
        leaps = [(row[b] - row[a]).real for a, b in labels]
        loops = [1j if sum(n > 1 for n in leaps) > sum(n < -1 for n in leaps) else -1j] * count
        for size in (room * GROWTH**step for step in range(TRIES_FOR_A_LINE)):
            used = complex(min(size.real, count * (2 * max(s.real for s in sizes) + 90)), size.imag)
            if states := _states(sizes, labels, row, loops, used, GAP_ON_A_LINE):
                middle = (size - used) / 2
                yield size, [Box(s.at + middle, s.half) for s in states], loops, True
    cell = sum(sizes) / count + complex(GAP, GAP) / 2
    points = places or ring(count, room.real / room.imag * cell.imag / cell.real)
    if order:
        points = [points[order.index(state)] for state in range(count)]
    loops = [_outward(point, points) for point in points]
    for size in (room * GROWTH**step for step in range(TRIES_FOR_STATES)):
        if states := _states(sizes, labels, points, loops, size, GAP):
            yield size, states, loops, False


def _outward(point: complex, points: Sequence[complex]) -> complex:
    whole = around([Box(each, 0) for each in points])
    away = point - whole.at
    if whole.half.imag < 1e-6:
        return -1j
    away = complex(away.real / (whole.half.real or 1), away.imag / whole.half.imag)
    return away / abs(away) if abs(away) > 1e-6 else -1j


def _states(
    sizes: Sequence[complex],
    labels: Mapping[Pair, str],
    points: Sequence[complex],
    loops: list[complex],
    size: complex,
    gap: float,
) -> list[Box] | None:
    needs = []
    for state, half in enumerate(sizes):
        parts = [Box(0, half + 7 + 7j)]  # with room for a glow
        if (label := labels.get((state, state))) is not None:
            loop = _loop(Box(0, half), loops[state])
            parts += [Box(point, 8 + 8j) for point in trace(loop)]
            if label:
                parts.append(Box(_past(loop, label), _label_size(label) + 2 + 2j))
        needs.append(around(parts))
    states = list(map(Box, spread(points, needs, size), sizes))
    wholes = [
        Box(s.at + need.at, need.half - 0.01 - 0.01j) for s, need in zip(states, needs, strict=True)
    ]
    is_tight = any(a.meets(b, gap) for a, b in combinations(states, 2))
    return states if not is_tight and all(each.is_within(size) for each in wholes) else None


def _loop(state: Box, way: complex) -> Curve:
    middle = state.rim(complex(way.real * state.half.real, way.imag * state.half.imag))
    start, end = (state.rim(middle + side * 11j * way - state.at) for side in (-1, 1))
    return (
        start,
        start + LOOP * way * cmath.rect(1, -0.5),
        end + LOOP * way * cmath.rect(1, 0.5),
        end,
    )


def _past(loop: Curve, label: str) -> complex:
    """Return the place for a loop's label, which touches its far end and hides little of it."""
    tip, half = along(loop, 0.5), _label_size(label)
    way = tip - (loop[0] + loop[3]) / 2
    return tip + complex(way.real * (half.real - 1), way.imag * (half.imag - 1)) / abs(way)


def _curves(
    states: list[Box], pairs: list[Pair], loops: list[complex], size: complex, is_line: bool
) -> dict[Pair, Curve]:
    curves = {}
    for a, b in pairs:
        if a == b:
            curves[a, b] = _loop(states[a], loops[a])
        elif (a, b) not in curves:
            two_way = (b, a) in pairs
            curves |= _routed(states, (a, b), two_way, size, is_line)
    return {pair: curves[pair] for pair in pairs}


def _routed(
    states: list[Box], pair: Pair, two_way: bool, size: complex, is_line: bool
) -> dict[Pair, Curve]:
    """Return an arrow and any reverse, bent just enough to miss the states between their ends."""
    source, target = states[pair[0]], states[pair[1]]
    between = around([source, target])
    others = [s for n, s in enumerate(states) if n not in pair and s.meets(between, 40)]
    is_short = source.meets(target, 46)
    if is_line and any(between.holds(other.at) for other in others):
        rise = min(30 + abs(target.at - source.at) / 5, size.imag * 0.4)
        options = [(rise * more, rise * more) for more in (1, 1.25, 1.5)]
    else:
        own = (26 if is_line else 20) if is_short or is_line else 15
        own *= two_way or (is_line and is_short)
        # A pair swerves together, so that its two arrows never cross.
        options = [(own + shift, own - shift) for shift in (0, 16, -16, 32, -32, 52, -52)]
    best: tuple[float, dict[Pair, Curve]] = math.inf, {}
    for there, back in options:
        found = {pair: _bent(source, target, there)}
        if two_way:
            found[pair[1], pair[0]] = _bent(target, source, back)
        points = [point for curve in found.values() for point in trace(curve)]
        faults = sum(other.holds(point, 4) for other in others for point in points)
        faults += 100 * sum(not Box(size / 2, size / 2).holds(point, -3) for point in points)
        if not faults:
            return found
        best = min(best, (faults, found), key=lambda each: each[0])
    return best[1]


def _bent(source: Box, target: Box, bend: float) -> Curve:
    span = target.at - source.at
    aside = -1j * span / abs(span) * bend
    start, end = source.rim(span / 4 + aside), target.rim(aside - span / 4)
    third = (end - start) / 3
    aside *= min(0.9, abs(third) / 45 + 0.3)
    return start, start + third * 0.85 + aside, end - third * 0.85 + aside, end


def _label_size(label: str) -> complex:
    return complex(text_width(label) / 2 + 3, 9)


def _labels(
    states: list[Box], curves: dict[Pair, Curve], labels: Mapping[Pair, str], size: complex
) -> dict[Pair, Box]:
    placed: dict[Pair, Box] = {}
    if not any(labels.values()):
        return placed
    traces = {pair: trace(curve) for pair, curve in curves.items()}
    heads = [
        curve[3] + (curve[2] - curve[3]) / abs(curve[2] - curve[3]) * 5 for curve in curves.values()
    ]
    # Short arrows have the least choice, so they go first.
    for pair in sorted(filter(labels.get, curves), key=lambda pair: len(traces[pair])):
        taken, best = [*states, *placed.values()], math.inf
        crossing = [point for other, points in traces.items() if other != pair for point in points]
        for cost, box in _spots(curves[pair], labels[pair], is_loop=pair[0] == pair[1]):
            if cost >= best or not box.is_within(size) or any(box.meets(t, 1.5) for t in taken):
                continue
            # On another arrow it could be misread, and on a head it would hide a direction.
            hidden = sum(1 + 2 * box.holds(p, 3) for p in crossing if box.holds(p, 9))
            hidden += 12 * sum(box.holds(head, 3) for head in heads)
            if cost + hidden < best:
                best, placed[pair] = cost + hidden, box
    return placed


def _spots(curve: Curve, label: str, *, is_loop: bool) -> Iterator[tuple[float, Box]]:
    """Yield places for a label, on its arrow and then beside it, each with how poor it is."""
    half, span = _label_size(label), curve[3] - curve[0]
    if is_loop:
        yield 0, Box(_past(curve, label), half)
    if is_loop or abs(span) > 2 * half.real * abs(span.real / abs(span)) + 30:
        yield from ((0.1 + rank / 4, Box(along(curve, t), half)) for rank, t in enumerate(SPOTS))
    left = -1j * span / abs(span)
    reach = abs(left.real) * half.real + abs(left.imag) * half.imag
    for cost, way in (2.5, reach + 2), (5, reach + 11), (7, -reach - 2), (9, reach + 20):
        for rank, t in enumerate(SPOTS[:5]):
            yield cost + rank / 4, Box(along(curve, t) + left * way, half)
