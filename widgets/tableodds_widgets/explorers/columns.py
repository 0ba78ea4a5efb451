"""The data of a bar chart in which some bars stand out. ``columns.tsx`` draws it."""

from typing import TypedDict


class Columns(TypedDict):
    heights: list[float]  # for 0, 1, 2 and so on
    lit: list[bool]
    curve: list[float]  # evenly from the chart's left edge to its right
    axis: str
    about: str
