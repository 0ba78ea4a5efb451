"""Read a lesson's steps from its notebook, which is the one source of their text and order.

A step begins at each text cell that starts with a heading, ``#`` or ``##``. Text after its last
code cell is its conclusion. ``steps/step_list.ts`` splits the page in the same way.

A worksheet leaves out the steps that need a computer. So a text cell that leans on one of those, or
points at the screen, has other words in its metadata, as ``on_paper``.
"""

import json
import re
from itertools import takewhile
from typing import Any, NamedTuple

from tableodds_lessons.course.catalogue import COURSE, NOTEBOOKS

PHASES = ("predict", "play", "simulate", "calculate", "explain")  # a tag on a step begins each
Cell = dict[str, Any]


class Step(NamedTuple):
    title: str
    phase: str
    text: str  # Markdown, as is the conclusion
    code: str
    conclusion: str
    paper_text: str
    paper_conclusion: str

    @property
    def asks(self) -> list[str]:
        """The names of its exercises."""
        return re.findall(r'lesson\.ask\("(.+?)"\)', self.code)


def _joined(cells: list[Cell], kind: str) -> str:
    return "\n\n".join("".join(cell["source"]) for cell in cells if cell["cell_type"] == kind)


def _on_paper(cells: list[Cell], otherwise: str) -> str:
    return next(
        (c["metadata"]["on_paper"] for c in cells if "on_paper" in c["metadata"]), otherwise
    )


def _tags(cell: Cell) -> list[str]:
    return list(cell["metadata"].get("tags", ()))


def steps_of(lesson: str) -> list[Step]:
    notebook = json.loads((COURSE / lesson / f"{NOTEBOOKS[lesson]}.ipynb").read_bytes())
    groups: list[list[Cell]] = []
    for cell in notebook["cells"]:
        if re.match(r"##? ", _joined([cell], "markdown")):
            groups.append([])
        if "how-to-run" not in _tags(cell):
            groups[-1].append(cell)
    steps, phase = [], PHASES[0]
    for cells in groups:
        phase = next((tag for tag in _tags(cells[0]) if tag in PHASES), phase)
        last = list(takewhile(lambda cell: cell["cell_type"] == "markdown", cells[:0:-1]))[::-1]
        heading, _, text = _joined(cells[: len(cells) - len(last)], "markdown").partition("\n")
        code, conclusion = _joined(cells, "code"), _joined(last, "markdown")
        paper = _on_paper(cells[:1], text.strip()), _on_paper(last, conclusion)
        steps.append(Step(heading.lstrip("# "), phase, text.strip(), code, conclusion, *paper))
    return steps
