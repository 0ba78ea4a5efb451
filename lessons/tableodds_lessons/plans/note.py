"""What a lesson's teacher is told."""

from collections.abc import Sequence
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Note:
    """A teacher's note. ``ask`` has two questions, with good answers, for each phase."""

    idea: str
    goal: str
    needs: str
    standards: Sequence[str]
    when_late: str
    extension: str
    extension_answer: str
    materials: str
    no_computer: str
    ask: Sequence[Sequence[tuple[str, str]]]
    minutes: Sequence[int] = (5, 10, 8, 12, 10)
    enrichment: bool = False
    on_paper: str  # what the worksheet tells students to play
