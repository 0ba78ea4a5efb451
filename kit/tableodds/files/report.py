"""What a reader took from a file, and what it left out."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

MOST_SHOWN = 10


@dataclass(frozen=True, kw_only=True)
class ReadReport:
    """Every row that is not empty is the heading, is among those ``taken``, or is ``left_out``.

    >>> print(ReadReport(source="a.csv", heading=1, columns={"results": "B"}, taken=2))
    a.csv: read 2 rows under the heading on line 1, with results from B.
    """

    source: str
    sheet: str | None = None
    encoding: str | None = None  # of a text file
    heading: int | None = None  # its line
    columns: Mapping[str, str] = field(default_factory=dict)  # what was taken, and from where
    taken: int
    unit: str = "row"
    left_out: tuple[str, ...] = ()  # a sentence for each row, which says why
    notes: tuple[str, ...] = ()  # what else the reader decided

    @property
    def summary(self) -> str:
        sheet = "" if self.sheet is None else f", sheet {self.sheet!r}"
        saved_as = f" ({self.encoding})" if self.encoding else ""
        text = f"{self.source}{saved_as}{sheet}: read {self.taken:,} "
        text += self.unit if self.taken == 1 else f"{self.unit}s"
        if self.heading:
            text += f" under the heading on line {self.heading}"
        elif self.columns:
            text += " and no heading"
        columns = ", ".join(f"{what} from {where}" for what, where in self.columns.items())
        return f"{text}, with {columns}." if columns else f"{text}."

    @property
    def omissions(self) -> str:
        """One sentence on the first few rows that were left out, if any were."""
        return f"Left out: {_first_few(self.left_out)}." if self.left_out else ""

    def lines(self) -> list[str]:
        """Return the whole report, with a line for every row that was left out."""
        return [self.summary, *self.notes, *(f"Left out: {row}." for row in self.left_out)]

    def __str__(self) -> str:
        return " ".join(filter(None, [self.summary, *self.notes, self.omissions]))


def _first_few(sentences: Sequence[str]) -> str:
    more = len(sentences) - MOST_SHOWN
    shown = "; ".join(sentences[:MOST_SHOWN])
    return f"{shown}, and {more:,} more" if more > 0 else shown
