"""What a gradebook holds: a score for each student and lesson, and what to say about them."""

from collections.abc import Iterable
from datetime import date
from fractions import Fraction
from typing import Literal, NamedTuple

from tableodds_classroom.lists.class_lists import Member


class Column(NamedTuple):
    title: str
    out_of: int | None  # the questions of its newest edition here, if any edition can be marked
    why_unmarked: str


class Score(NamedTuple):
    """How one student did on one lesson. Only a "marked" one has ``points``."""

    state: Literal["marked", "unmarked", "begun"]
    day: date | None  # of the last answer
    right: int = 0
    questions: int = 0
    points: Fraction | None = None  # out of the column's, which another edition's may not be
    self_reported: int = 0  # of those that are right
    changed: int = 0  # answers that cannot be marked, since their questions have changed
    others: tuple["Score", ...] = ()  # the pieces of work that this one is the best of

    @property
    def is_scaled(self) -> bool:
        return self.points not in (None, self.right)

    def remarks(self) -> list[str]:
        """Return what sets this score apart, other than that Python is self-reported."""
        if self.state != "marked":
            return ["not marked" if self.state == "unmarked" else "begun, with no answer to mark"]
        others = ", ".join(other._in_words() for other in self.others)
        said = {
            f"the best of {len(self.others) + 1} pieces of work (also {others})": self.others,
            f"scaled from {self._in_words()} on another edition": self.is_scaled,
            f"questions have changed, so {self.changed} of its answers got no mark": self.changed,
        }
        return [remark for remark, applies in said.items() if applies]

    def _in_words(self) -> str:
        return f"{self.right} of {self.questions}" if self.state == "marked" else "one not marked"


class StudentScores(NamedTuple):
    member: Member
    scores: list[Score | None]  # by column, with None where nothing was handed in
    is_listed: bool

    @property
    def points(self) -> list[Fraction | None]:
        return [score.points if score else None for score in self.scores]

    @property
    def lessons(self) -> int:
        return sum(points is not None for points in self.points)

    @property
    def total(self) -> Fraction | None:
        return sum(filter(None, self.points), Fraction()) if self.lessons else None

    @property
    def last_day(self) -> date | None:
        return max((score.day for score in self.scores if score and score.day), default=None)


def full_marks(columns: Iterable[Column]) -> int:
    return sum(column.out_of or 0 for column in columns)


def rounded(points: Fraction | None) -> float | None:
    """Return points as a sheet holds them.

    >>> rounded(Fraction(4)), rounded(Fraction(10, 3)), rounded(None)
    (4, 3.33, None)
    """
    if points is None:
        return None
    return int(points) if points.denominator == 1 else float(round(points, 2))
