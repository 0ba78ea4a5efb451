"""Find each lesson of the installed courses, and its questions.

A course is a package. Each folder in it that has a notebook is a lesson, under the folder's
name, and the names of their notebooks give the order.
"""

from collections.abc import Iterator
from functools import cache
from importlib import import_module
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from tableodds import InputError
from tableodds.errors import listing, unknown_name, whole_number
from tableodds_lessons.plans.courses import courses
from tableodds_lessons.plans.plan import part_of
from tableodds_lessons.plans.retired import retired_questions
from tableodds_lessons.questions.question_set import QuestionSet
from tableodds_widgets.core.widget import error_text

COURSE = Path(__file__).parent


class Folder(NamedTuple):
    """Where one lesson is."""

    course: str
    package: str
    notebook: Path

    @property
    def lesson(self) -> str:
        return self.notebook.parent.name


@cache
def _folders_in(course: str, package: str) -> list[Folder]:
    try:
        root = Path(import_module(package).__path__[0])
    except Exception as error:
        raise InputError(
            f"The course {course!r} does not load from {package}. {error_text(error)} Mend or "
            "uninstall its package."
        ) from None
    notebooks = [path for path in root.glob("[!._]*/*.ipynb") if path.parent != COURSE / "pages"]
    for folder in {path.parent for path in notebooks}:
        found = [path.name for path in notebooks if path.parent == folder]
        if len(found) > 1:
            raise InputError(f"{folder} has several notebooks: {listing(found)}. A lesson has one.")
        if not any(folder.glob("questions.py*")):
            raise InputError(f"{folder} has a notebook, and needs a questions.py beside it.")
    return [
        Folder(course, f"{package}.{path.parent.name}", path)
        for path in sorted(notebooks, key=lambda path: path.name)
    ]


def folders(only_ours: bool = False) -> Iterator[Folder]:
    for course in islice(courses(), 1 if only_ours else None):
        yield from _folders_in(*course)


def folder_of(lesson: str) -> Folder:
    for folder in (each for each in folders() if each.lesson == lesson):
        return folder
    raise unknown_name(lesson, "a lesson", [folder.lesson for folder in folders()])


def questions_of(lesson: str, edition: int | None = None) -> QuestionSet:
    """Return one edition of a lesson's questions, or by default the newest."""
    folder = folder_of(lesson)
    if edition is not None:
        path = folder.notebook.with_name(f"edition-{whole_number(edition, 'edition', 1)}.json")
        if path.exists():
            return retired_questions(path, edition)
    questions: QuestionSet = part_of(folder.package, "questions")
    if edition not in (None, questions.edition):
        raise InputError(
            f"This tableodds has the lesson {lesson!r} up to edition {questions.edition}, and not "
            f"edition {edition}. Upgrade tableodds."
        )
    return questions
