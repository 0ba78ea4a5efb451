"""Read a notebook's steps, without running it.

A step begins at each text cell that starts with a heading, ``#`` or ``##``. Text after its last
code cell is its conclusion. In JupyterLab, ``steps/step_list.ts`` splits the cells in the same way.

A worksheet leaves out the steps that need a computer. So a text cell that leans on one of those, or
points at the screen, has other words in its metadata, as ``on_paper``.
"""

import ast
import json
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import PurePath
from threading import Lock
from typing import Any, NamedTuple

from tableodds import InputError
from tableodds.display.typesetting import in_words
from tableodds.files.shapes import fitting
from tableodds_lessons.plans.note import PHASES
from tableodds_lessons.plans.plan import Code, Plan, Step

_PARSING = Lock()  # Python 3.11 may raise SystemError if two threads parse at once
_HEADING = re.compile(r"##? (.*)")


class _Cell(NamedTuple):
    id: str
    block: str | Code
    tags: list[str]
    on_paper: str | None


def outlined(file: str, notebook: bytes) -> Plan:
    try:
        parsed = json.loads(notebook)
        cells = [_cell(number, cell) for number, cell in enumerate(parsed["cells"], start=1)]
        about = parsed.get("metadata", {}).get("tableodds", {})
        has_steps, note = about.get("steps"), str(about.get("note", ""))
    except (ValueError, KeyError, TypeError, AttributeError, RecursionError):
        cells = []
    if not (cells := [cell for cell in cells if cell.block and "how-to-run" not in cell.tags]):
        raise InputError(f"{file} is no notebook, or is empty. Open it in Jupyter, and save it.")
    text = _joined(cells)
    heading = re.search(r"^#+ (.+)", text, re.MULTILINE)
    return Plan(
        title=in_words(heading[1].strip()) if heading else PurePath(file).stem,
        summary=in_words(next((p for p in text.split("\n\n") if p.strip()[:1] not in "#!|"), "")),
        own_note=note,
        translations=fitting(dict[str, dict[str, str]], about.get("translations")) or {},
        steps=list(_steps(cells)) if has_steps else [_step(cells, [], PHASES[0])],
        link=re.sub(r"[\W_]+", "-", PurePath(file).stem.casefold()).strip("-"),
        file=file,
        notebook=notebook,
    )


def _cell(number: int, cell: dict[str, Any]) -> _Cell:
    source, about = "".join(cell["source"]), cell.get("metadata", {})
    tags = list(about.get("tags", ()))
    for name, forms in cell.get("attachments", {}).items():
        for form, encoded in forms.items():
            inline = f"data:{form};base64,{''.join(''.join(encoded).split())}"
            source = source.replace(f"attachment:{name}", inline)
    blocks = {"markdown": source, "code": Code(number, source, "projector" in tags)}
    block: Any = blocks.get(cell["cell_type"], "")
    return _Cell(str(cell.get("id", "")), block, tags, about.get("on_paper"))


def _title(cell: _Cell) -> str | None:
    found = _HEADING.match(cell.block) if isinstance(cell.block, str) else None
    return found[1] if found else None


def _steps(cells: list[_Cell]) -> Iterator[Step]:
    groups: list[list[_Cell]] = []
    for cell in cells:
        if not groups or _title(cell) is not None:
            groups.append([])
        groups[-1].append(cell)
    phase = PHASES[0]  # a tag on a step begins each
    for group in groups:
        phase = next((tag for tag in group[0].tags if tag in PHASES), phase)
        code = [place for place, cell in enumerate(group) if isinstance(cell.block, Code)]
        end = code[-1] + 1 if code else len(group)
        yield _step(group[:end], group[end:], phase)


def _step(cells: list[_Cell], conclusion: list[_Cell], phase: str) -> Step:
    title, text = _title(cells[0]), _joined(cells)
    return Step(
        id=cells[0].id or title or "Start",  # cells have had ids since 2021
        title=in_words(title or "Start"),
        phase=phase,
        blocks=[cell.block for cell in cells],
        conclusion=[str(cell.block) for cell in conclusion],
        paper_text=_on_paper(cells[:1], text.partition("\n")[2].strip() if title else text),
        paper_conclusion=_on_paper(conclusion, _joined(conclusion)),
    )


def _joined(cells: list[_Cell]) -> str:
    return "\n\n".join(cell.block for cell in cells if isinstance(cell.block, str))


def _on_paper(cells: list[_Cell], otherwise: str) -> str:
    return next((str(cell.on_paper) for cell in cells if cell.on_paper is not None), otherwise)


def nodes_of(plan: Plan) -> Iterator[tuple[Code, ast.AST]]:
    for code in plan.code:
        with suppress(SyntaxError, ValueError):  # running it reports that
            with _PARSING:
                tree = ast.parse(code.source)
            yield from ((code, node) for node in ast.walk(tree))


def constants_of(plan: Plan) -> list[tuple[Code, object]]:
    return [(code, node.value) for code, node in nodes_of(plan) if isinstance(node, ast.Constant)]


def imports_of(plan: Plan) -> Iterator[tuple[Code, str]]:
    for code, node in nodes_of(plan):
        if isinstance(node, ast.Import):
            yield from ((code, alias.name.partition(".")[0]) for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module:
            yield code, node.module.partition(".")[0]
