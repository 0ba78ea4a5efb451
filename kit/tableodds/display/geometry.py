"""Boxes, curves and the room that text takes. Points are complex numbers, with y running down."""

import math
from typing import NamedTuple
from unicodedata import east_asian_width

Curve = tuple[complex, complex, complex, complex]  # a cubic Bézier curve
ROUNDING = 20.0  # of a state's corners
_LETTERS = (
    dict.fromkeys("ijl.,:;'!| ", 4.2)
    | dict.fromkeys("frt/()-", 5.4)
    | dict.fromkeys("mwM%@…", 13)
    | {"W": 14.5}
)


class Box(NamedTuple):
    at: complex
    half: complex  # from its centre to its lower right corner

    def meets(self, other: "Box", gap: float = 0) -> bool:
        apart, reach = self.at - other.at, self.half + other.half
        return abs(apart.real) < reach.real + gap and abs(apart.imag) < reach.imag + gap

    def holds(self, point: complex, gap: float = 0) -> bool:
        apart, half = self.at - point, self.half
        return abs(apart.real) < half.real + gap and abs(apart.imag) < half.imag + gap

    def is_within(self, size: complex) -> bool:
        low, high = self.at - self.half, size - self.at - self.half
        return min(low.real, low.imag, high.real, high.imag) >= 0

    def rim(self, direction: complex) -> complex:
        """Return the point just outside the rounded box, in a direction from its centre."""
        way = direction / abs(direction)
        x, y, radius = abs(way.real), abs(way.imag), min(ROUNDING, self.half.imag)
        reach = 1 / max(x / self.half.real, y / self.half.imag)
        corner = self.half - complex(radius, radius)
        if reach * x > corner.real and reach * y > corner.imag:
            nearest = x * corner.real + y * corner.imag
            reach = nearest + math.sqrt(max(0, radius**2 - abs(corner) ** 2 + nearest**2))
        return self.at + way * (reach + 3)


def around(boxes: list[Box]) -> Box:
    """Return the smallest box that holds these."""
    corners = [box.at + side * box.half for box in boxes for side in (-1, 1)]
    across, down = [point.real for point in corners], [point.imag for point in corners]
    low, high = complex(min(across), min(down)), complex(max(across), max(down))
    return Box((low + high) / 2, (high - low) / 2)


def along(curve: Curve, t: float) -> complex:
    a, b, c, d = curve
    return (1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d


def trace(curve: Curve) -> list[complex]:
    """Return points along a curve, close enough together to tell what it runs through."""
    count = 6 + int(abs(curve[3] - curve[0]) / 16)
    return [along(curve, step / count) for step in range(1, count + 1)]


def stroke_and_head(curve: Curve, width: float) -> tuple[str, str]:
    """Return an arrow's SVG path, which stops inside its head, and that head's corners."""
    start, first, second, tip = curve
    length = 7 + 1.1 * width
    # The head follows the curve's last stretch, which on a tight bend is not its last direction.
    behind = (along(curve, 1 - step / 24) for step in range(1, 13))
    base = next((point for point in behind if abs(point - tip) >= length), second)
    back = (base - tip) / (abs(base - tip) or 1) * length
    end = tip + back * 0.85
    path = f"M{_xy(start)}C{_xy(first, second + (end - tip) / 2, end)}"
    return path, _xy(tip, tip + back * (1 + 0.52j), tip + back * (1 - 0.52j))


def _xy(*points: complex) -> str:
    return " ".join(f"{point.real:.1f},{point.imag:.1f}" for point in points)


def text_width(text: str) -> float:
    """Return a generous guess at the width of 13-pixel text, since the font is not known."""
    return sum(_LETTERS.get(letter) or _usual_width(letter) for letter in text)


def _usual_width(letter: str) -> float:
    if east_asian_width(letter) in "WF":
        return 16
    return 10 if letter.isupper() or not letter.isascii() else 8.4
