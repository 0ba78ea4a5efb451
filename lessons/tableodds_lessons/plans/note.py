"""What a lesson's teacher is told."""

from collections.abc import Sequence
from dataclasses import dataclass

from tableodds import InputError

PHASES = ("predict", "play", "simulate", "calculate", "explain")


@dataclass(frozen=True, kw_only=True)
class Note:
    """A teacher's note. Its words are Markdown, but for ``on_paper``.

    ``idea`` is a few words for the front page, and ``on_paper`` is what the worksheet tells
    students to play. ``minutes`` and ``ask`` have an entry for each of the five phases: predict,
    play, simulate, calculate and explain. One in ``ask`` is pairs of a question and a good answer.
    """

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
    on_paper: str

    def __post_init__(self) -> None:
        if not len(self.ask) == len(self.minutes) == len(PHASES):
            raise InputError(f"Give ask and minutes an entry for each of: {', '.join(PHASES)}.")
