"""Read a lesson's steps from its notebook, which is the one source of their text and order.

A step begins at each text cell that starts with a heading, ``#`` or ``##``. Text after its last
code cell is its conclusion. ``steps/step_list.ts`` splits the page in the same way.

A worksheet leaves out the steps that need a computer. So a text cell that leans on one of those, or
points at the screen, has other words in its metadata, as ``on_paper``.
"""

import json
import re
from typing import Any, NamedTuple

from tableodds import InputError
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


def source_of(cell: Cell) -> str:
    return "".join(cell["source"])


def tags_of(cell: Cell) -> list[str]:
    return list(cell.get("metadata", {}).get("tags", ()))


def cells_in(content: bytes, name: str) -> list[Cell]:
    try:
        cells: list[Cell] = json.loads(content)["cells"]
        if all(cell["cell_type"] and isinstance(source_of(cell), str) for cell in cells) and cells:
            return cells
    except (ValueError, KeyError, TypeError, RecursionError):
        pass
    raise InputError(f"{name} is no notebook, or has no cells. Open it in Jupyter, and save it.")


def cell_groups(cells: list[Cell]) -> list[list[Cell]]:
    """Return each step's cells, without those that say how to run a notebook."""
    groups: list[list[Cell]] = []
    for cell in (cell for cell in cells if "how-to-run" not in tags_of(cell)):
        if not groups or re.match(r"##? ", _joined([cell], "markdown")):
            groups.append([])
        groups[-1].append(cell)
    return groups


def concluding(cells: list[Cell]) -> list[Cell]:
    code = [place for place, cell in enumerate(cells) if cell["cell_type"] == "code"]
    return cells[code[-1] + 1 :] if code else []


def _joined(cells: list[Cell], kind: str) -> str:
    return "\n\n".join(source_of(cell) for cell in cells if cell["cell_type"] == kind)


def _on_paper(cells: list[Cell], otherwise: str) -> str:
    return next(
        (c["metadata"]["on_paper"] for c in cells if "on_paper" in c["metadata"]), otherwise
    )


def steps_of(lesson: str) -> list[Step]:
    path = COURSE / lesson / f"{NOTEBOOKS[lesson]}.ipynb"
    steps, phase = [], PHASES[0]
    for cells in cell_groups(cells_in(path.read_bytes(), path.name)):
        phase = next((tag for tag in tags_of(cells[0]) if tag in PHASES), phase)
        last = concluding(cells)
        heading, _, text = _joined(cells[: len(cells) - len(last)], "markdown").partition("\n")
        code, conclusion = _joined(cells, "code"), _joined(last, "markdown")
        paper = _on_paper(cells[:1], text.strip()), _on_paper(last, conclusion)
        steps.append(Step(heading.lstrip("# "), phase, text.strip(), code, conclusion, *paper))
    return steps
