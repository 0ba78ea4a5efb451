"""Find the lessons in a teacher's own notebook, so that their hand-ins can be marked."""

import io
import sys
from collections.abc import Iterable
from contextlib import chdir, redirect_stdout
from pathlib import Path

from tableodds import InputError
from tableodds.files.text import as_path, read_bytes
from tableodds_lessons.course.outline import cells_in, source_of
from tableodds_lessons.questions.question_set import QuestionSet
from tableodds_widgets.core.widget import error_text

MOST_MEGABYTES = 20


def lessons_in_all(notebooks: Iterable[str | Path]) -> dict[tuple[str, int], QuestionSet]:
    found: dict[tuple[str, int], QuestionSet] = {}
    for notebook in dict.fromkeys(notebooks):
        own = lessons_in(notebook)
        for name, _ in found.keys() & own.keys():
            raise InputError(
                f"Two notebooks have a Lesson named {name!r}. Rename it in {notebook}."
            )
        found |= own
    return found


def lessons_in(notebook: str | Path) -> dict[tuple[str, int], QuestionSet]:
    """Run its cells as far as the last that makes a ``Lesson``, and return their questions."""
    from tableodds_lessons.steps.lesson import MADE, page_of, unshown

    path = as_path(notebook).absolute()
    cells = enumerate(cells_in(read_bytes(path, MOST_MEGABYTES), path.name), start=1)
    code = {number: source_of(cell) for number, cell in cells if cell["cell_type"] == "code"}
    last = max((number for number, source in code.items() if "Lesson(" in source), default=0)
    names: dict[str, object] = {"__name__": "__main__", "display": lambda *_: None}
    MADE.clear()
    sys.path.insert(0, str(path.parent))
    try:
        with chdir(path.parent), redirect_stdout(io.StringIO()), unshown():
            for number in (number for number in code if number <= last):
                exec(code[number], names)
    except Exception as error:
        raise InputError(f"Cell {number} of {path.name} fails. {error_text(error)}") from None
    finally:
        sys.path.remove(str(path.parent))
    if not MADE:
        raise InputError(f"{path.name} makes no Lesson. Start one with: tableodds new-lesson FILE")
    return {(page.name, page.questions.edition): page.questions for page in map(page_of, MADE)}
