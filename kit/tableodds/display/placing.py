"""Where a diagram's states go: on a line or a ring, spread out to fill the room."""

import cmath
import math
from bisect import bisect_left
from collections.abc import Collection, Sequence
from itertools import accumulate, pairwise

from tableodds.display.geometry import Box

Pair = tuple[int, int]


def line_order(count: int, pairs: Collection[Pair]) -> list[int] | None:
    """Return the states from left to right, if the graph is a path with a few short cuts."""
    links = {(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]}
    neighbours = [{a + b - n for a, b in links if n in (a, b)} for n in range(count)]
    if len(links) == count - 1 and max(map(len, neighbours)) <= 2:
        order = [min(range(count), key=lambda n: len(neighbours[n]))]
        while onward := neighbours[order[-1]].difference(order):
            order.append(onward.pop())
        if len(order) == count:
            return order if 2 * order.index(0) < count else order[::-1]
    in_a_row = links.issuperset(pairwise(range(count)))
    long_arrows = sum(abs(a - b) > 1 for a, b in pairs)
    is_a_circle = len(links) == count and (0, count - 1) in links
    is_path_like = in_a_row and count > 3 and long_arrows <= count - 2 and not is_a_circle
    return list(range(count)) if is_path_like else None


def ring(count: int, flatness: float) -> list[complex]:
    """Return points clockwise round a circle, evenly spaced once it is stretched so much across."""
    fine = [cmath.rect(1, math.tau * (step / 240 - 0.25)) for step in range(241)]
    steps = (math.hypot((b - a).real * flatness, (b - a).imag) for a, b in pairwise(fine))
    lengths = [0, *accumulate(steps)]
    first = 0 if count % 2 else -0.5
    shares = ((first + place) / count % 1 for place in range(count))
    return [fine[bisect_left(lengths, share * lengths[-1] - 1e-9)] for share in shares]


def spread(places: Sequence[complex], needs: Sequence[Box], size: complex) -> list[complex]:
    """Stretch places to fill a size. Each needs a box round it, which is measured from it."""
    across = _spread([p.real for p in places], [(b.at.real, b.half.real) for b in needs], size.real)
    down = _spread([p.imag for p in places], [(b.at.imag, b.half.imag) for b in needs], size.imag)
    return list(map(complex, across, down))


def _spread(places: list[float], needs: list[tuple[float, float]], room: float) -> list[float]:
    lows = [(place, at - half) for place, (at, half) in zip(places, needs, strict=True)]
    highs = [(place, at + half) for place, (at, half) in zip(places, needs, strict=True)]
    limits = [(room - high + low) / (b - a) for a, low in lows for b, high in highs if b - a > 1e-6]
    scale = max(0, min(limits, default=0))
    least = min(place * scale + low for place, low in lows)
    most = max(place * scale + high for place, high in highs)
    return [place * scale + (room - least - most) / 2 for place in places]
