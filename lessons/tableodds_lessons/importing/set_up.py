"""Take the questions out of a teacher's own notebook. They are functions, so it has to run here."""

import ast
import io
import sys
from collections.abc import Iterable, Iterator
from contextlib import chdir, contextmanager, redirect_stdout
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tableodds import InputError
from tableodds.files.text import as_path
from tableodds_lessons.importing.copies import own_plan, starts_in
from tableodds_lessons.importing.outline import nodes_of
from tableodds_lessons.plans.plan import Plan
from tableodds_lessons.steps.cells import execute, why_failed


def lessons_in(notebooks: Iterable[str | Path]) -> list[Plan]:
    """Return a plan for each ``Lesson`` that the notebooks make."""
    plans = []
    for path in dict.fromkeys(as_path(each).absolute() for each in notebooks):
        plan = own_plan(path)
        found = _lessons_of(plan, path.parent)
        if not found:
            raise InputError(
                f"{path.name} makes no Lesson. Start one with: tableodds new-lesson FILE"
            )
        plans += found
    return plans


def with_own_questions(plan: Plan) -> Plan:
    """Return a tried plan with the questions of the lesson that it shows."""
    with folder_for(plan) as folder:
        made = {(each.lesson, each.edition): each for each in _lessons_of(plan, folder)}
    return made.get((plan.lesson, plan.edition), plan)


@contextmanager
def folder_for(plan: Plan) -> Iterator[Path]:
    """Give an empty folder to run in, but for the plan's own files."""
    with TemporaryDirectory() as folder:
        for name, content in plan.data.items():
            Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
            Path(folder, name).write_bytes(content)
        yield Path(folder)


def _lessons_of(plan: Plan, folder: Path) -> list[Plan]:
    """Run as far as the last cell that makes a ``Lesson``. A later one might write to a file."""
    from tableodds_lessons.steps.lesson import MADE, open_work_of, unshown

    calls = ((code, node) for code, node in nodes_of(plan) if isinstance(node, ast.Call))
    making = [code.number for code, call in calls if ast.unparse(call.func).endswith("Lesson")]
    making += [code.number for code, _ in starts_in(plan)]
    last, names = max(making, default=0), {"__name__": "__main__", "display": lambda *_: None}
    MADE.clear()
    sys.path.insert(0, str(folder))
    try:
        with chdir(folder), redirect_stdout(io.StringIO()), unshown():
            for code in (code for code in plan.code if code.number <= last):
                execute(code.source, names)
    except Exception as error:
        raise InputError(f"Cell {code.number} of {plan.file} fails. {why_failed(error)}") from None
    finally:
        sys.path.remove(str(folder))
    made = {(each.name, each.questions.edition): each.questions for each in map(open_work_of, MADE)}
    return [replace(plan, lesson=name, edition=n, own_questions=made[name, n]) for name, n in made]
