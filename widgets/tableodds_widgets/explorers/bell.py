"""The hits in more and more flips, beside the bell curve with the same mean and spread."""

from fractions import Fraction
from math import comb, sqrt
from statistics import NormalDist
from typing import TypedDict

from tableodds.display.numbers import decimal_text, percent_text
from tableodds.errors import unknown_name
from tableodds.files.shapes import fitting
from tableodds.words import say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.explorers.columns import Columns

SIZES, POINTS = (2, 5, 10, 30, 100), 200


class BellScene(TypedDict):
    sizes: list[int]
    flips: int
    chart: Columns
    news: str


class BellWidget(Widget[BellScene]):
    def __init__(self, chance: Fraction) -> None:
        super().__init__(chance)
        self._chance = chance
        self._restore({})

    @action
    def choose(self, flips: int) -> None:
        if flips not in SIZES:
            raise unknown_name(flips, "a number of flips", SIZES)
        self._flips = flips

    def is_tried(self, times: int | None) -> bool:
        return self._flips >= (times or SIZES[1])

    def _parts(self) -> dict[str, object]:
        return {"flips": self._flips}

    def _restore(self, snapshot: Snapshot) -> None:
        flips = fitting(int, snapshot.get("flips"))
        self._flips = flips if flips and flips in SIZES else SIZES[0]

    def _scene(self) -> BellScene:
        n, p = self._flips, self._chance
        chances = [comb(n, hits) * p**hits * (1 - p) ** (n - hits) for hits in range(n + 1)]
        bell = NormalDist(float(n * p), sqrt(n * p * (1 - p)))
        near = [(hits - n * p) ** 2 <= 4 * n * p * (1 - p) for hits in range(n + 1)]
        share = sum(chance for chance, is_near in zip(chances, near, strict=True) if is_near)
        news = say(
            "In {n} flips the mean is {number} hits, and the standard deviation is about {stdev}. "
            "The blue bars are within two of those of the mean. They hold {share}.",
            n,
            decimal_text(n * p, 2),
            f"{bell.stdev:.1f}",
            percent_text(share),
        )
        return {
            "sizes": list(SIZES),
            "flips": n,
            "chart": {
                "heights": [*map(float, chances)],
                "lit": near,
                "curve": [bell.pdf((n + 1) * at / POINTS - 0.5) for at in range(POINTS + 1)],
                "axis": say("Hits in {n} flips", n),
                "about": say(
                    "The chance of each number of hits in {n} flips, under a bell curve.", n
                ),
            },
            "news": news,
        }

    def __str__(self) -> str:
        return self.scene()["news"]
