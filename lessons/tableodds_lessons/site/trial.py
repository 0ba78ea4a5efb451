"""Run a notebook as a student's page would, in a Python of its own, and see what each cell needs.

It reads the cells as JSON, and prints a ``Trial``.
"""

import json
import sys
from contextlib import redirect_stdout
from importlib.machinery import PathFinder
from pathlib import Path
from typing import Any, TypedDict

LARGE = ("numpy", "flint", "networkx", "openpyxl", "chardet")
PRESENT = {*LARGE, "et_xmlfile", "lazy_loader", "markupsafe", "tqdm"}
PRESENT |= {"tableodds", "tableodds_widgets", "tableodds_lessons"}
# The first press of each of these may be what calls for a large package.
PRESSES: dict[str, dict[str, object]] = {
    "more": {"button": 0, "tries": 10},
    "send": {"answer": "", "reason": ""},
    "hint": {},
}


class CellTrial(TypedDict):
    needs: list[str]
    soon: list[str]
    problem: str


class Trial(TypedDict):
    cells: dict[str, CellTrial]
    preview: list[Any]
    work: list[str]  # the files in which its lessons keep a student's work


class _OnlyWhatABrowserHas:
    def find_spec(self, name: str, path: object = None, _target: object = None) -> None:
        is_there = name in PRESENT or name in sys.stdlib_module_names or name.startswith("_")
        if path is None and not is_there and not PathFinder.find_spec(name, [str(Path.cwd())]):
            raise ModuleNotFoundError(f"The student's page has no {name}.", name=name)


def _loaded() -> set[str]:
    return {name for name in LARGE if name in sys.modules}


def try_cells(cells: dict[str, str]) -> Trial:
    from tableodds_lessons.site.runner import Runner
    from tableodds_lessons.steps.lesson import MADE, page_of

    sys.meta_path.insert(0, _OnlyWhatABrowserHas())
    runner, trial = Runner(), Trial(cells={}, preview=[], work=[])
    for number, source in cells.items():
        before = _loaded()
        outputs = json.loads(runner.run(int(number), source))["outputs"]
        scenes = [(each, (each["widget"] or {}).get("scene") or {}) for each in outputs]
        guesses = [each for each, scene in scenes if scene.get("kind") == "prediction"]
        trial["preview"] = trial["preview"] or [g for g in guesses if g["widget"]["scene"]["asks"]]
        for lesson in MADE:
            page_of(lesson).open_all(True)
        outputs += json.loads(runner.act("", "{}"))["outputs"]
        needs, own = _loaded(), [each for each in outputs if each["name"].startswith(f"{number}.")]
        for name in dict.fromkeys(each["name"] for each in own if each["widget"]):
            for action, given in PRESSES.items():
                runner.act(name, json.dumps({"do": action, **given}))
        trial["cells"][number] = {
            "needs": sorted(needs - before),
            "soon": sorted(_loaded() - needs),
            "problem": next((each["text"] for each in own if each["kind"] == "failed"), ""),
        }
        if trial["cells"][number]["problem"]:
            break
    trial["work"] = [f"my-work/{page_of(lesson).file.path.name}" for lesson in MADE]
    return trial


if __name__ == "__main__":
    sys.modules["anywidget"] = None  # type: ignore[assignment]
    with redirect_stdout(sys.stderr):
        result = try_cells(json.load(sys.stdin))
    print(json.dumps(result))
