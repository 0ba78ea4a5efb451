"""Games whose results fall in a two-way table, which a class can pool."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Mapping, Sequence
from fractions import Fraction
from typing import TypeVar

from markupsafe import Markup

from tableodds.display.markup import tag
from tableodds.display.numbers import percent_text
from tableodds.words import joined, say
from tableodds_widgets.core.snapshots import Log, Snapshot
from tableodds_widgets.core.widget import Widget

SceneT = TypeVar("SceneT", covariant=True)
BETWEEN = ": "  # a result is its row, this, and its column


def cells_of(rows: Mapping[str, Sequence[str]]) -> list[str]:
    return [row + BETWEEN + column for row, columns in rows.items() for column in columns]


def shares_in_rows(cells: Sequence[str], counts: Mapping[str, int]) -> Markup:
    """Return a bar for each row, split between its two columns, with their counts under it."""
    drawn = []
    for row in dict.fromkeys(cell.partition(BETWEEN)[0] for cell in cells):
        own = {
            cell.partition(BETWEEN)[2]: counts.get(cell, 0)
            for cell in cells
            if cell.startswith(row + BETWEEN)
        }
        total = sum(own.values())
        bars = (tag("i", style=f"flex:{count}") for count in own.values())
        words = (
            tag(
                "span",
                joined(": ", (column, f"{count:,} ({percent_text(Fraction(count, total))})")),
            )
            if total
            else tag("span", say("{column}: 0", column))
            for column, count in own.items()
        )
        drawn.append(tag("div", tag("b", row), tag("div", *bars), tag("p", *words)))
    return tag("div", *drawn, class_="to-row-shares")


class TwoWayResults(Widget[SceneT]):
    """``question`` heads the class's chart, and ``moral`` is shown when the teacher reveals it."""

    question: str
    moral: str
    cells: Sequence[str]
    by_hand = True  # or else it only simulates, and has nothing to pool
    _results: Log[str]

    def _note(self, deal: str, row: str, column: str) -> None:
        """A deal has its id from the start, so it counts once if two copies of the work end it."""
        self._results.entries[deal] = row + BETWEEN + column

    def _record(self) -> Markup:
        return shares_in_rows(self.cells, Counter(self._results.values()))

    def is_tried(self, times: int | None) -> bool:
        return len(self._results.entries) >= (times or 1)

    def _parts(self) -> dict[str, object]:
        return self._results.parts()

    @abstractmethod
    def _restore(self, snapshot: Snapshot) -> None:
        self._results = Log("result", str, snapshot)
