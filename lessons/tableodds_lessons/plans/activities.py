"""What a step has students do, in the form in which a class's results can be put together."""

from dataclasses import dataclass, field
from typing import Literal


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

    A result is a game's turns or its winner, what a throw or one flip gave, a try's hits, or of so
    many tries or steps in a ``group``, how many had a hit or their sum. It may also be the
    flips up to a hit, or a cell of a two-way table.
    """

    kind: Literal[
        "turns", "winner", "throws", "flips", "hits", "tries", "steps", "waits", "two-way"
    ]
    widget: str
    question: str
    exact: dict[str, str]  # fractions by outcome, where they are known
    model: str  # what those chances assume
    group: int = 1
    set_deal: str = ""  # the seed, if the lesson deals everybody the same first game
    cells: list[str] = field(default_factory=list)  # the results that a two-way table has


@dataclass
class Activities:
    questions: list[str] = field(default_factory=list)  # by name, with the ticket and any writing
    guess: Guess | None = None
    looks_back: bool = False
    sketches: list[Sketch] = field(default_factory=list)
    experiments: list[Experiment] = field(default_factory=list)
