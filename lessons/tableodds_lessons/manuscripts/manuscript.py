"""What the editor's forms hold. Each number is text, since it may be a formula or half typed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

Measure = Literal[
    "", "all", "order", "same", "count", "total", "highest", "lowest", "gap", "product"
]
Comparison = Literal["", "=", "≠", "<", ">", "≤", "≥", "even", "odd", "multiple"]
QuestionKind = Literal["guess", "number", "choices", "tree", "table", "two-way", "writing", "ours"]
ActivityKind = Literal[
    "throws", "sampler", "long run", "drawing", "tally", "flips", "tree", "table", "two-way",
    "chain", "graph", "walk", "huts", "rule lab", "lamb deck", "goods circle", "lambs", "village",
    "snakes", "noughts", "bluff", "berries", "game", "studio", "look back", "ours",
]  # fmt: skip


@dataclass(frozen=True)
class Part:
    label: str
    count: str = "1"


@dataclass(frozen=True)
class Luck:
    """Something to throw. A die with no ``parts`` is numbered up to its ``sides``."""

    kind: Literal["spinner", "bag", "die", "coin"] = "spinner"
    parts: list[Part] = field(default_factory=list)
    sides: str = "6"
    times: str = "1"
    puts_back: bool = True


@dataclass(frozen=True)
class Event:
    """With no ``comparison``, a measure that is a number stands for that number."""

    measure: Measure = ""
    labels: list[str] = field(default_factory=list)
    comparison: Comparison = ""
    number: str = ""
    is_denied: bool = False


@dataclass(frozen=True)
class Grid:
    """A two-way table's counts, or a chain's chances."""

    rows: list[str] = field(default_factory=list)
    columns: list[str] = field(default_factory=list)
    cells: list[list[str]] = field(default_factory=list)
    find: str = ""
    given: str = ""


@dataclass(frozen=True)
class Varying:
    name: str
    least: str
    most: str
    step: str = "1"


@dataclass(frozen=True)
class Choice:
    text: str
    is_right: bool = False
    reply: str = ""


@dataclass(frozen=True)
class Mistake:
    answer: str
    reply: str


@dataclass(frozen=True)
class Version:
    """One student's numbers in a copied question, as they were when it was copied."""

    seed: int
    values: dict[str, str] = field(default_factory=dict)
    right: list[int] = field(default_factory=list)  # among the choices, if that varies


@dataclass(frozen=True)
class Borrowed:
    """A course's question. It gives what is no data: a picture, practice, and some keys."""

    lesson: str
    edition: int
    name: str
    picture: bool | None = None  # whether that is used, if it has one. Likewise its practice.
    practice: bool | None = None


@dataclass(frozen=True)
class Question:
    """Its texts may have blanks such as ``[[red + blue]]``. A guess's solution is its outcome."""

    kind: QuestionKind = "number"
    text: str = ""
    key: str = ""  # with none, that of the event or of the borrowed question
    places: int = 2
    choices: list[Choice] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    solution: str = ""
    numbers: list[Varying] = field(default_factory=list)
    only_if: str = ""
    luck: Luck | None = None
    second: Luck | None = None  # across a table, if that is another thing
    event: Event = field(default_factory=Event)
    grid: Grid | None = None
    shows_luck: bool = False
    is_filled: bool = False
    picture: str = ""
    description: str = ""
    least: str = ""  # of a likely guess
    most: str = ""
    is_ticket: bool = False
    borrowed: Borrowed | None = None
    versions: list[Version] = field(default_factory=list)


@dataclass(frozen=True)
class Activity:
    kind: ActivityKind = "throws"
    luck: Luck | None = None
    second: Luck | None = None
    event: Event = field(default_factory=Event)
    grid: Grid | None = None
    words: str = ""
    shows_odds: bool = False
    players: int = 2
    opponent: str = "random"
    huts: int = 1
    has_martin: bool = False
    steps: str = "1, 2, 3, 4"
    circle: int = 9
    design: object = None  # as the studio's file has it
    tries: int = 0
    after: str = ""  # the id of a question that it would give away
    is_for_projector: bool = False
    # Of ours. Its last line is what it shows, and it runs only if a course has that very code.
    code: str = ""
    is_kept: bool = True


@dataclass(frozen=True)
class Translation:
    """It is out of date, and unused, once the text at its ``place`` is no longer ``of``."""

    place: str
    of: str
    text: str


@dataclass(frozen=True)
class Block:
    id: str
    question: Question | None = None
    activity: Activity | None = None
    translations: dict[str, list[Translation]] = field(default_factory=dict)  # by language


@dataclass(frozen=True)
class DraftStep:
    id: str
    title: str = ""
    text: str = ""
    blocks: list[Block] = field(default_factory=list)
    conclusion: str = ""
    is_hidden: bool = False
    paper_text: str | None = None  # where the words on screen would not do
    paper_conclusion: str | None = None
    translations: dict[str, list[Translation]] = field(default_factory=dict)


@dataclass(frozen=True)
class Draft:
    """What the editor's page changes."""

    title: str
    steps: list[DraftStep]
    note: str = ""

    def shown_blocks(self) -> Iterator[Block]:
        return (block for step in self.steps if not step.is_hidden for block in step.blocks)


@dataclass(frozen=True)
class Earlier:
    """A question as it was once published. If it ``is_mended``, its next form marks its answers."""

    name: str
    question: Question
    is_mended: bool = False


@dataclass(frozen=True)
class Manuscript(Draft):
    name: str = ""  # in students' work
    names: dict[str, str] = field(default_factory=dict)  # of its questions there, by block
    earlier: list[Earlier] = field(default_factory=list)
    pictures: dict[str, str] = field(default_factory=dict)  # in base 64, by file name
