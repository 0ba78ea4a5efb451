"""Read a teacher's file as a lesson of their own, even if it is a copy of a course's notebook."""

import ast
import json
from pathlib import Path

from tableodds import InputError
from tableodds.files.text import read_bytes
from tableodds_lessons.importing.outline import nodes_of, outlined
from tableodds_lessons.manuscripts.lesson_file import parsed
from tableodds_lessons.manuscripts.notebook import notebook_of
from tableodds_lessons.plans.plan import Code, Plan
from tableodds_lessons.questions.question_set import PREDICTION, TICKET

LONGEST_NAME, MOST_MEGABYTES = 60, 20
_BY_NAME = "ask", "write", "check"
_ALONE = {"predict": PREDICTION, "exit_ticket": TICKET}


def starts_in(plan: Plan) -> list[tuple[Code, ast.Call]]:
    """Return the calls that begin a lesson of a course."""
    nodes = list(nodes_of(plan))
    imports = (n for _, n in nodes if isinstance(n, ast.ImportFrom))
    ours = (alias for n in imports if n.module == "tableodds_lessons" for alias in n.names)
    names = ["tableodds_lessons.start", *(a.asname or a.name for a in ours if a.name == "start")]
    return [
        (code, node)
        for code, node in nodes
        if isinstance(node, ast.Call) and node.args and ast.unparse(node.func) in names
    ]


def _asked_in(plan: Plan) -> list[str] | None:
    """Return the questions that its cells ask, in order, unless some name is worked out."""
    found = []
    for code, node in nodes_of(plan):
        match node:
            case ast.Call(ast.Attribute(attr=method)) if method in _ALONE:
                found.append((code.number, node.lineno, _ALONE[method]))
            case ast.Call(ast.Attribute(attr=m), [ast.Constant(str(name)), *_]) if m in _BY_NAME:
                found.append((code.number, node.lineno, name))
            case ast.Call(ast.Attribute(attr="ask")):
                return None
    return list(dict.fromkeys(name for *_, name in sorted(found)))


def own_plan(path: Path) -> Plan:
    """Outline a teacher's notebook, or the one that a file from the editor stands for."""
    content = read_bytes(path, MOST_MEGABYTES)
    if path.suffix.lower() != ".json":
        return as_own(outlined(path.name, content))
    written = parsed(content, path.name)
    try:
        return outlined(f"{path.stem}.ipynb", notebook_of(written))
    except InputError as error:
        raise InputError(f"{path.name}: {error}") from None


def as_own(plan: Plan) -> Plan:
    """Give its ``start`` a name, so that its work stays apart, and the questions that are left."""
    for code, call in starts_in(plan)[:1]:
        asks = _asked_in(plan)
        looks_back = any(getattr(n, "attr", "") == "look_back" for _, n in nodes_of(plan))
        if looks_back and asks is not None and PREDICTION not in asks:
            raise InputError(
                f"{plan.file} looks back at a guess that no cell asks. Delete the step with "
                "look_back() too, or bring back the cell with predict()."
            )
        wanted = {"own_name": plan.link[:LONGEST_NAME], "asks": asks}
        given = {each.arg for each in call.keywords}
        more = "".join(
            f", {k}={v!r}" for k, v in wanted.items() if k not in given and v is not None
        )
        lines, first = code.source.encode().splitlines(keepends=True), call.args[0]
        row, column = (first.end_lineno or 1) - 1, first.end_col_offset  # which counts bytes
        lines[row] = lines[row][:column] + more.encode() + lines[row][column:]
        notebook = json.loads(plan.notebook)
        notebook["cells"][code.number - 1]["source"] = b"".join(lines).decode()
        return outlined(plan.file, json.dumps(notebook, indent=1).encode())
    return plan
