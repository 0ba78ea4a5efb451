"""What the room knows of a lesson: its steps, and what each asks, draws and plays."""

from dataclasses import dataclass, field
from typing import Literal

from tableodds.files.formats import Format


@dataclass(frozen=True)
class Guess:
    question: str
    choices: list[str]
    is_of_100: bool  # then "60%" is 60
    outcome: str  # empty at a step where that would come too soon


@dataclass(frozen=True)
class Sketch:
    """A chart on which students draw. ``widget`` is its name in their work."""

    widget: str
    question: str
    axis: str
    labels: list[str]
    truth: list[float]
    is_shape: bool


@dataclass(frozen=True)
class Experiment:
    """Something that students do, whose results the class can pool.

    A result is a game's turns or its winner, a try's hits, or of so many tries or steps in a
    ``group``, how many had a hit or their sum.
    """

    kind: Literal["turns", "winner", "hits", "tries", "steps"]
    widget: str
    question: str
    exact: dict[str, str]  # fractions by outcome, where they are known
    model: str  # what those chances assume
    group: int = 1
    set_deal: str = ""  # the seed, if the lesson deals everybody the same first game


@dataclass
class GuideStep:
    title: str
    asks: list[list[str]] = field(default_factory=list)  # the note's questions, with answers
    questions: list[str] = field(default_factory=list)  # by name, with the ticket and any writing
    guess: Guess | None = None
    sketches: list[Sketch] = field(default_factory=list)
    experiments: list[Experiment] = field(default_factory=list)


@dataclass(frozen=True)
class Guide:
    lesson: str
    edition: int
    steps: list[GuideStep]


GUIDE_TEXT = Format(kind=Guide, label=None, called="a guide", advice="", most_megabytes=5)
