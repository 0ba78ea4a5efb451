"""Try a student's function on a task's inputs. Only the form's Run button may lead here."""

import inspect
from collections.abc import Callable
from copy import deepcopy
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import lru_cache

from tableodds import InputError
from tableodds.words import say
from tableodds_lessons.questions.python_errors import explain
from tableodds_lessons.questions.python_running import FILE, MOST_PRINTED, Program, sendable
from tableodds_lessons.questions.python_slips import silent_slip
from tableodds_lessons.questions.python_task import LONGEST_CODE, PythonTask, calls, function_name
from tableodds_lessons.questions.python_values import agree, difference, shown
from tableodds_lessons.questions.recorded import Run
from tableodds_widgets.core.wording import counted

MOST_PASSES_SHOWN = 3


@dataclass(frozen=True)
class Check:
    call: str
    expected: str
    got: str  # or "", after an error
    is_right: bool


@dataclass(frozen=True)
class Report:
    """What one run showed. It stops at the first check that fails, which is the last listed."""

    total: int
    passed: int = 0
    checks: list[Check] = field(default_factory=list)
    advice: str = ""
    line: int = 0
    printed: str = ""

    @property
    def is_right(self) -> bool:
        return self.passed == self.total

    @property
    def run(self) -> Run:
        return Run(self.passed, self.total) if self.checks else Run()


def _call_text(name: str, arguments: tuple[object, ...]) -> str:
    return f"{name}({', '.join(map(shown, arguments))})"


@lru_cache(maxsize=64)
def _expected(task: PythonTask) -> list[object]:
    program, name, results = Program(), function_name(task), []
    doing = "as it loads"
    try:
        program.load(task.solution)
        for arguments in calls(task):
            doing = say("on {call_text}", _call_text(name, arguments))
            with program.watched():
                results.append(deepcopy(program.names[name](*deepcopy(arguments))))
    except BaseException as error:
        raise InputError(f"The task's own solution fails {doing}. {explain(error).text}") from None
    return results


def run_checks(task: PythonTask, code: str) -> Report:
    """Run the code. An ``InputError`` means that it is too long, or that the task is faulty."""
    if len(code) > LONGEST_CODE:
        raise InputError(
            f"Your code has {len(code):,} characters, and the limit is {LONGEST_CODE:,}. "
            "A few lines are enough."
        )
    expected, name, program = _expected(task), function_name(task), Program()
    report = Report(len(expected))
    try:
        program.load(code)
    except BaseException as error:
        line, advice = explain(error)
        return replace(report, advice=advice, line=line, printed=program.printed)
    at_the_top = program.printed
    if advice := _misfit(program, task):
        return replace(report, advice=advice, printed=at_the_top)
    for arguments, wanted in zip(calls(task), expected, strict=True):
        check, advice, line = _try(program, name, arguments, wanted)
        is_listed = not check.is_right or report.passed < MOST_PASSES_SHOWN
        if is_listed:  # what one call printed is of use, and what forty did is not
            printed = (at_the_top + program.printed)[: 2 * MOST_PRINTED + 2]
            report = replace(report, checks=[*report.checks, check], printed=printed)
        if not check.is_right:
            if check.got not in ("", "None") and (slip := silent_slip(code)):
                line, advice = slip[0], sendable(say("Line {slip}: {slip2}", slip[0], slip[1]))
            return replace(report, advice=advice, line=line)
        report = replace(report, passed=report.passed + 1)
    return report


def _misfit(program: Program, task: PythonTask) -> str:
    """Return why the function cannot be called as the task calls it."""
    name, function = function_name(task), program.names.get(function_name(task))
    if not inspect.isfunction(function):
        own = [n for n, f in program.names.items() if _is_written_here(f)]
        if near := get_close_matches(name, own, n=1, cutoff=0):
            return say(
                "Your function is called `{near}`, and it must be called `{name}`.", near[0], name
            )
        return say(
            "There is no function called `{name}`, so keep the line that starts `def {name}`.", name
        )
    for count in sorted({len(arguments) for arguments in calls(task)}):
        if not _takes(function, count):
            return say(
                "`{name}` is given {values}, so its `def` line needs {names} in the brackets.",
                name,
                counted(count, "value"),
                counted(count, "name"),
            )
    return ""


def _is_written_here(value: object) -> bool:
    return inspect.isfunction(value) and value.__code__.co_filename == FILE


def _takes(function: Callable[..., object], count: int) -> bool:
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    return True


def _try(
    program: Program, name: str, arguments: tuple[object, ...], expected: object
) -> tuple[Check, str, int]:
    """Return the check, and for one that fails any advice and the line to blame."""
    call, wanted = _call_text(name, arguments), shown(expected)
    try:
        with program.watched():
            got = program.names[name](*deepcopy(arguments))
            check = Check(call, wanted, shown(got), agree(expected, got))
            advice = "" if check.is_right else difference(expected, got)
    except BaseException as error:
        line, advice = explain(error)
        return Check(call, wanted, "", False), advice, line
    if got is None and not check.is_right:
        advice = (
            "Your function prints but gives nothing back, so use `return` for the answer."
            if program.printed
            else "Your function gave nothing back, so make sure that it reaches a `return` with "
            "the answer."
        )
    return check, advice, 0


@lru_cache(maxsize=64)
def task_faults(task: PythonTask) -> tuple[str, ...]:
    """Return what an author should mend. This runs only the author's own code."""
    try:
        first, *rest = _expected(task)
    except InputError as error:
        return (str(error),)
    faults = {
        "The solution fails its own checks, so it must give other results each time.": (
            not run_checks(task, task.solution).is_right
        ),
        "The starter already passes every check.": run_checks(task, task.starter).is_right,
        "Every input has the same result, so returning just that would pass.": all(
            agree(first, each) for each in rest
        ),
    }
    return tuple(fault for fault, is_found in faults.items() if is_found)
