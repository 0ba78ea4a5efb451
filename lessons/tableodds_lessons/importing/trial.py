"""Run a notebook as a student's page would, in a Python of its own, and print what it shows."""

import json
import sys
from collections.abc import Collection
from contextlib import redirect_stdout
from dataclasses import dataclass, field
from importlib.machinery import PathFinder
from pathlib import Path

from tableodds.display.typesetting import formulas_in
from tableodds.files.shapes import as_json
from tableodds_lessons.importing.outline import constants_of, outlined
from tableodds_lessons.plans.activities import Activities
from tableodds_lessons.plans.plan import Plan
from tableodds_lessons.questions.exercise import texts_of

LARGE = ("numpy", "flint", "networkx", "openpyxl", "chardet", "latex2mathml", "simpleeval")
PRESENT = {*LARGE, "et_xmlfile", "lazy_loader", "markupsafe", "tqdm"}
# The first press of each of these may be what calls for a large package.
PRESSES: dict[str, dict[str, object]] = {
    "more": {"button": 0, "tries": 10},
    "send": {"answer": "", "reason": ""},
    "hint": {},
    "start": {"example": "die"},  # in the studio, as is the next
    "work_out": {"effort": "quick", "is_held": False},
}


@dataclass
class Trial:
    needs: dict[str, list[str]] = field(default_factory=dict)  # by the cell's number, as is soon
    soon: dict[str, list[str]] = field(default_factory=dict)
    failed: int = 0  # the cell that has the problem
    problem: str = ""
    preview: list[object] = field(default_factory=list)
    work: list[str] = field(default_factory=list)
    activities: list[Activities] = field(default_factory=list)  # of each step
    lesson: str = ""  # through which it shows them
    edition: int = 1


class _OnlyWhatABrowserHas:
    def __init__(self, packages: Collection[str]) -> None:
        self._present = {*packages, *PRESENT, *sys.stdlib_module_names}

    def find_spec(self, name: str, path: object = None, _target: object = None) -> None:
        is_there = name in self._present or name.startswith("_")
        if path is None and not is_there and not PathFinder.find_spec(name, [str(Path.cwd())]):
            raise ModuleNotFoundError(f"The student's page has no {name}.", name=name)


def _loaded() -> set[str]:
    return {name for name in LARGE if name in sys.modules}


def try_plan(plan: Plan, packages: Collection[str]) -> Trial:
    from tableodds_lessons.steps.lesson import MADE, open_work_of
    from tableodds_lessons.steps.runner import Runner

    sys.meta_path.insert(0, _OnlyWhatABrowserHas(packages))
    runner, trial = Runner(), Trial()
    # A student's page never runs the projector's cells, so nothing else may lean on them.
    for code in sorted(plan.code, key=lambda code: code.is_for_projector):
        before, number = _loaded(), str(code.number)
        outputs = json.loads(runner.run(code.number, code.source))["outputs"]
        scenes = [(each, (each["widget"] or {}).get("scene") or {}) for each in outputs]
        guesses = [each for each, scene in scenes if scene.get("kind") == "prediction"]
        trial.preview = trial.preview or [g for g in guesses if g["widget"]["scene"]["asks"]]
        for lesson in MADE:
            open_work_of(lesson).open_all(True)
        outputs += json.loads(runner.act("", "{}"))["outputs"]
        needs, own = _loaded(), [each for each in outputs if each["name"].startswith(f"{number}.")]
        for name in dict.fromkeys(each["name"] for each in own if each["widget"]):
            for action, given in PRESSES.items():
                runner.act(name, json.dumps({"do": action, **given}))
        for watch in runner.watches(code.number):  # a hint or a reply may have the first formula
            if watch.question in watch.open_work.questions.marked():
                formulas_in(*texts_of(watch.open_work.exercise(watch.question)))
        trial.needs[number], trial.soon[number] = sorted(needs - before), sorted(_loaded() - needs)
        for failure in (each for each in own if each["kind"] == "failed"):
            return Trial(failed=code.number, problem=failure["text"])
    trial.work = [f"my-work/{open_work_of(lesson).file.path.name}" for lesson in MADE]
    # Only now, since it loads packages that no cell needs.
    from tableodds_lessons.importing.activities import activities_in

    shown = [[w for code in step.code for w in runner.watches(code.number)] for step in plan.steps]
    trial.activities = activities_in(shown, [value for _, value in constants_of(plan)])
    if first := next((watch.open_work for watches in shown for watch in watches), None):
        trial.lesson, trial.edition = first.name, first.questions.edition
    return trial


if __name__ == "__main__":
    sys.modules["anywidget"] = None  # type: ignore[assignment]
    with redirect_stdout(sys.stderr):
        result = try_plan(outlined("", sys.stdin.buffer.read()), sys.argv[1:])
    print(as_json(result))
