"""The form on which a student writes a function, and runs it against a task's checks."""

from dataclasses import dataclass
from typing import ClassVar, TypedDict

from tableodds import InputError
from tableodds.display.typesetting import Formulas, formulas_in
from tableodds.files.shapes import fitting
from tableodds.words import joined, say
from tableodds_lessons.questions.python_checking import Report, run_checks
from tableodds_lessons.questions.python_running import tidied
from tableodds_lessons.questions.python_task import LONGEST_CODE, PythonTask
from tableodds_lessons.questions.showing import html_of
from tableodds_lessons.steps.keeping import WidgetKeeper
from tableodds_lessons.steps.question_forms import help_so_far
from tableodds_lessons.work.open_work import OpenWork
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.scripts import DrawnApart
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.core.widget import Widget

# A record never drops an attempt, so later runs are left out of it, but for the first that passes.
MOST_RUNS_KEPT = 30
MOST_SET_ASIDE = 10


class CheckRow(TypedDict):
    call: str
    expected: str
    got: str
    is_right: bool


class RunScene(TypedDict):
    code: str
    is_right: bool
    verdict: str
    advice: str
    line: int
    checks: list[CheckRow]
    unlisted: int  # checks that passed
    printed: str


class CodeScene(TypedDict):
    heading: str
    question: str
    picture: str
    code: str  # until something is typed
    starter: str
    run: RunScene | None
    notice: str
    done: str
    hints: list[str]
    model: str  # the solution's code, once it may be seen
    help_label: str
    can_bring_back: bool
    formulas: Formulas


@dataclass(frozen=True)
class _Run:
    code: str
    report: Report


class CodeForm(Widget[CodeScene], DrawnApart):
    """A snapshot has the latest run's report, so that nothing has to run to show it again."""

    # Room beyond the limit, so that a long paste is refused in words and not cut short.
    boxes: ClassVar = {"code": 3 * LONGEST_CODE}
    checks_own_fit = True

    def __init__(self, open_work: OpenWork, name: str, heading: str) -> None:
        super().__init__()
        self._open, self._name, self._heading = open_work, name, heading
        self._run: _Run | None = None
        self._set_aside: list[str] = []
        self._notice = ""
        WidgetKeeper(open_work, say("code: {name}", name), self)
        open_work.follow((CodeForm, name), self.redraw)

    @property
    def _task(self) -> PythonTask:
        task = self._open.exercise(self._name).answer
        if not isinstance(task, PythonTask):
            raise InputError("This question is no longer a Python task. Run its cell again.")
        return task

    @action
    def run(self, code: str) -> None:
        self._notice = ""
        self.write("code", code := tidied(code))
        report = run_checks(self._task, code)
        self._run = _Run(code, report)
        if self._is_worth_keeping(code, report):
            self._open.record(self._name, code, run=report.run)

    def _is_worth_keeping(self, code: str, report: Report) -> bool:
        """Running the starter is no try, and nor is playing with code that has passed."""
        has_passed = self._open.mark(self._name).is_solved
        has_room = len(self._open.answer(self._name).attempts) < MOST_RUNS_KEPT
        if report.is_right:
            return has_room or not has_passed
        return has_room and not has_passed and code.split() != self._task.starter.split()

    @action
    def help(self) -> None:
        self._notice = ""
        if not self._open.take_help(self._name):
            self._notice = "Have one try first: change the code, and press Run."

    @action
    def start_again(self, code: str) -> None:
        if self._is_own(code):
            self._set_aside = [*self._others(code), code][-MOST_SET_ASIDE:]
        self._show(self._task.starter)

    @action
    def bring_back(self, code: str) -> None:
        """What is in the editor goes to the back of the queue, so pressing on comes round to it."""
        if others := self._others(code):
            self._set_aside = ([code] if self._is_own(code) else []) + others[:-1]
            self._show(others[-1])

    def _is_own(self, code: str) -> bool:
        return code.strip() not in ("", self._task.starter)

    def _others(self, code: str) -> list[str]:
        return [each for each in self._set_aside if each != code]

    def _show(self, code: str) -> None:
        self.write("code", code)
        self._run, self._notice = None, ""

    def is_tried(self, times: int | None) -> bool:
        return self._open.mark(self._name).is_settled

    def _parts(self) -> dict[str, object]:
        return {"run": self._run, "set aside": self._set_aside or None}

    def _restore(self, snapshot: Snapshot) -> None:
        self._run = fitting(_Run, snapshot.get("run"))
        self._set_aside = fitting(list[str], snapshot.get("set aside")) or []
        self._notice = ""

    def _scene(self) -> CodeScene:
        exercise, answer = self._open.exercise(self._name), self._open.answer(self._name)
        task, marked = self._task, self._open.mark(self._name)
        hints, more = help_so_far(exercise, marked)
        if marked.saw_solution:
            hints.append(say("Solution: {solution}", exercise.solution).strip())
        is_this_run = self._run and self._run.report.is_right
        still = ", and that still counts" if marked.is_right else ""
        done = "Yes!" if is_this_run else say("Your earlier code passed{still}.", still)
        return {
            "heading": self._heading,
            "question": exercise.question,
            "picture": "" if exercise.picture is None else html_of(exercise.picture),
            "code": answer.last or task.starter,
            "starter": task.starter,
            "run": _run_scene(self._run) if self._run else None,
            "notice": self._notice,
            "done": joined(" ", (done, exercise.solution)).strip() if marked.is_solved else "",
            "hints": [] if marked.is_solved else hints,
            "model": task.solution if marked.saw_solution and not marked.is_solved else "",
            "help_label": more,
            "can_bring_back": bool(self._set_aside),
            "formulas": formulas_in(
                exercise.question, *hints, exercise.solution * marked.is_solved
            ),
        }

    def __str__(self) -> str:
        scene = self.scene()
        return f"{self._heading}: {scene['question']}\n\n{scene['starter']}"


def _run_scene(run: _Run) -> RunScene:
    report = run.report
    verdict = say("Your code {summary}.", report.run.summary)
    return {
        "code": run.code,
        "is_right": report.is_right,
        "verdict": verdict if report.is_right else say("Not yet. {verdict}", verdict),
        "advice": report.advice,
        "line": report.line,
        "checks": [
            {"call": c.call, "expected": c.expected, "got": c.got, "is_right": c.is_right}
            for c in report.checks
        ],
        "unlisted": report.passed - sum(check.is_right for check in report.checks),
        "printed": report.printed,
    }
