"""What a teacher has set, as a value."""

from dataclasses import dataclass, field
from typing import Literal

from tableodds import InputError
from tableodds.errors import whole_number
from tableodds.files.formats import Format

MOST_ASSIGNMENTS, MOST_QUESTIONS, MOST_TRIES = 300, 50, 10
MOST_MINUTES, MOST_WEIGHT, MOST_MARKS, LONGEST_TITLE = 600, 100, 1000, 80
# A lesson is checked on the device. The room marks homework and tests, and the teacher a paper.
Kind = Literal["lesson", "homework", "test", "paper"]
# A lesson's own question; its "another like this"; a skill at a level; or a prompt for writing.
Source = Literal["question", "like", "skill", "writing"]


@dataclass(frozen=True)
class Item:
    """Where one question comes from."""

    lesson: str
    edition: int
    source: Source
    name: str
    level: int
    title: str
    standards: list[str]
    varies: bool  # whether each student gets numbers of their own
    asks_why: bool = False
    guide: str = ""  # what earns the mark for that

    @property
    def has_answer(self) -> bool:
        return self.source != "writing"

    @property
    def out_of(self) -> int:
        return self.has_answer + self.asks_why


@dataclass(frozen=True, kw_only=True)
class Assignment:
    """Times are in milliseconds on the room's clock."""

    kind: Kind
    title: str = ""  # a lesson may go by its own
    students: list[int] | None = None  # or the whole class, with whoever joins it
    opens: int = 0
    due: int | None = None
    zone: str = ""
    late: int | None = 0  # the percentage that late work loses, unless none is taken
    weight: int = 1
    items: list[Item] = field(default_factory=list)
    tries: int = 3
    shows_solutions: bool = True  # in homework, to numbers that then no longer count
    minutes: int = 40
    lesson: str = ""
    edition: int = 1
    with_python: bool = False
    paper_marks: int = 10

    @property
    def out_of(self) -> int:
        return self.paper_marks if self.kind == "paper" else sum(i.out_of for i in self.items)

    def is_for(self, student: int) -> bool:
        return self.students is None or student in self.students

    def check(self) -> None:
        if not 0 < len(self.title) <= LONGEST_TITLE:
            raise InputError(f"Give it a title of 1 to {LONGEST_TITLE} letters.")
        if self.kind in ("homework", "test") and not 0 < len(self.items) <= MOST_QUESTIONS:
            raise InputError(f"Tick 1 to {MOST_QUESTIONS} questions.")
        if self.students == []:
            raise InputError("Tick at least one student, or set it to the whole class.")
        if self.due is not None and self.due <= self.opens:
            raise InputError("It is due before it opens. Change one of the two times.")
        whole_number(self.tries, "The number of tries", 1, MOST_TRIES)
        whole_number(self.minutes, "The number of minutes", 1, MOST_MINUTES)
        whole_number(self.weight, "The weight", 0, MOST_WEIGHT)
        whole_number(self.late or 0, "The percentage that late work loses", 0, 100)
        whole_number(self.paper_marks, "The full mark", 1, MOST_MARKS)


ASSIGNMENT_FILE = Format(
    kind=Assignment,
    label="tableodds set work",
    called="set work",
    advice="Restore a backup.",
    most_megabytes=1,
)
