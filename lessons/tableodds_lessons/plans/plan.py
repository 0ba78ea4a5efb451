"""A lesson as a value. The site, the room, paper and marking know a lesson only as this."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from pathlib import PurePath
from random import Random
from traceback import extract_tb
from typing import Any, Self

from tableodds import InputError
from tableodds.words import joined
from tableodds_lessons.plans.activities import Activities
from tableodds_lessons.plans.note import Note
from tableodds_lessons.questions.exercise import Exercise
from tableodds_lessons.questions.question_set import QuestionSet
from tableodds_lessons.questions.recorded import is_code
from tableodds_widgets.core.widget import error_text

Skill = Callable[[Random, int], Exercise]  # makes a question at a level
STUDIO = "studio"  # a page whose work holds a student's games, and no answers


@dataclass(frozen=True)
class Code:
    """A browser cannot run it without the large packages that it ``needs``.

    Using its widgets will ``soon`` call for more.
    """

    number: int  # among all the notebook's cells, from 1
    source: str
    is_for_projector: bool
    needs: Sequence[str] = ()
    soon: Sequence[str] = ()


@dataclass(frozen=True, kw_only=True)
class Step:
    """The ``id`` outlives rewording and reordering. All text is Markdown."""

    id: str
    title: str
    phase: str
    blocks: Sequence[str | Code]
    conclusion: Sequence[str]  # shown once the step is done
    paper_text: str
    paper_conclusion: str
    activities: Activities = field(default_factory=Activities)

    @property
    def code(self) -> list[Code]:
        return [block for block in self.blocks if isinstance(block, Code)]

    @property
    def texts(self) -> list[str]:
        return [block for block in (*self.blocks, *self.conclusion) if isinstance(block, str)]


@dataclass(frozen=True, kw_only=True)
class Plan:
    """A page that asks nothing, such as a board to play on, is a plan with no ``lesson``.

    Its edition, work and preview, and its steps' activities, are known once it has been tried.
    """

    title: str
    lesson: str = ""  # its name in code, and in students' work
    edition: int = 1  # of its questions
    summary: str = ""
    own_note: str = ""  # what its teacher has written for themselves
    translations: Mapping[str, Mapping[str, str]] = field(default_factory=dict)  # by language
    steps: Sequence[Step] = ()
    course: str = ""
    number: int = 0  # in that course, if its lessons are numbered
    link: str = ""  # the folder of its page
    # The notebook, for JupyterLab, and the files that go with it.
    file: str = ""
    notebook: bytes = field(default=b"", repr=False)
    data: Mapping[str, bytes] = field(default_factory=dict, repr=False)
    left_out: Sequence[str] = ()  # files that it names, and that nobody gave
    # Its questions, note and practice are in this package. Or else it has questions of its own.
    package: str = ""
    own_questions: QuestionSet | None = None
    work: Sequence[str] = ()  # the files in which it keeps a student's work
    preview: Sequence[Any] = ()  # the first question, which shows before Python has started

    @classmethod
    def of_questions(cls, lesson: str, questions: QuestionSet) -> Self:
        return cls(title=lesson, lesson=lesson, edition=questions.edition, own_questions=questions)

    @property
    def stem(self) -> str:
        return PurePath(self.file).stem

    @property
    def heading(self) -> str:
        return joined(". ", (self.number, self.title)) if self.number else self.title

    @property
    def code(self) -> list[Code]:
        return [block for step in self.steps for block in step.code]

    @property
    def text(self) -> str:
        return "\n\n".join(text for step in self.steps for text in step.texts)

    @property
    def questions(self) -> QuestionSet:
        return self.own_questions or part_of(self.package, "questions") or QuestionSet()

    @cached_property
    def note(self) -> Note | None:
        note: Note | None = part_of(self.package, "note")
        return note

    @cached_property
    def skills(self) -> dict[str, Skill]:
        return {each.__name__: each for each in part_of(self.package, "practice", "SKILLS") or ()}

    @property
    def has_homework(self) -> bool:
        """A course's lesson needs skills for that. A teacher's own takes it from its questions."""
        if self.package:
            return bool(find_spec(f"{self.package}.practice"))
        asked = self.questions.exercises.values()
        return any(not (isinstance(each, Exercise) and is_code(each)) for each in asked)

    @cached_property
    def pictured(self) -> dict[str, Skill]:
        """Trees and tables to fill in, which a quiz can ask with each student's own numbers."""
        return {each.__name__: each for each in part_of(self.package, "pictured") or ()}

    def step_at(self, place: str) -> int | None:
        """Find a student's stored place: a step's id, or in older work its title."""
        return self._places.get(place)

    @cached_property
    def _places(self) -> dict[str, int]:
        titles = {step.title: n for n, step in enumerate(self.steps)}
        return titles | {step.id: n for n, step in enumerate(self.steps)}


def part_of(package: str, module: str, name: str = "") -> Any:
    """Return ``QUESTIONS`` of ``questions.py``, say, if it is there. Many are slow to work out."""
    if not package or not find_spec(f"{package}.{module}"):
        return None
    try:
        return getattr(import_module(f"{package}.{module}"), name or module.upper())
    except Exception as error:
        file = f"{package.replace('.', '/')}/{module}.py"
        frames = (
            each
            for each in extract_tb(error.__traceback__)
            if each.filename.endswith(f"{module}.py")
        )
        line = next((f", line {frame.lineno}," for frame in frames), "")
        raise InputError(f"{file}{line} fails. {error_text(error)}") from error
