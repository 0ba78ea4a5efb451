"""The only code that a lesson's file may run: what a course's notebook shows, or once showed."""

import ast
import hashlib
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from tableodds_lessons.manuscripts.manuscript import Activity
from tableodds_lessons.plans.plan import Code, Plan

# Lines are only ever added, so that a copy outlasts changes to the lesson that it was made from.
RELEASED = Path(__file__).with_name("known_code.sha256")


def mark_of(code: str) -> str:
    return hashlib.sha256(code.encode(errors="replace")).hexdigest()


@cache
def _released() -> frozenset[str]:
    return frozenset(line.split()[0] for line in RELEASED.read_text().splitlines())


def is_known(code: str) -> bool:
    return mark_of(code) in _released()


def _names(node: ast.AST, kind: type[ast.expr_context]) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, kind)}


def _gives(statement: ast.stmt) -> set[str]:
    match statement:
        case ast.Import(names) | ast.ImportFrom(_, names):
            return {each.asname or each.name for each in names}
        case ast.FunctionDef(name):
            return {name}
        case ast.Assign(targets):
            return {name for each in targets for name in _names(each, ast.Store)}
    return set()


def _standing_alone(shown: ast.expr, before: list[tuple[Code, ast.stmt]]) -> str:
    """Return its code with all that it leans on, so that it can go into any lesson."""
    wanted, lines = _names(shown, ast.Load), list[str]()
    for code, statement in reversed(before):
        if not (given := _gives(statement) & wanted):
            continue
        wanted = (wanted - given) | _names(statement, ast.Load)
        if isinstance(statement, ast.ImportFrom):
            lines.append(f"from {statement.module} import {', '.join(sorted(given))}")
        else:
            lines.append(ast.get_source_segment(code.source, statement) or "")
    return "".join(f"{line}\n" for line in reversed(lines))


def shown_in(plan: Plan) -> Iterator[tuple[Code, Activity]]:
    """Yield what each cell shows but for its questions. ``after`` is then a question's name."""
    before: list[tuple[Code, ast.stmt]] = []
    for code in plan.code:
        body = ast.parse(code.source).body
        before += ((code, statement) for statement in body)
        match body[-1:]:
            case [ast.Expr(ast.Call(ast.Attribute(attr="show"), [shown], keywords))]:
                given = {
                    k.arg: k.value.value for k in keywords if isinstance(k.value, ast.Constant)
                }
            case [ast.Expr(ast.Name() as shown)]:
                given = {}
            case _:
                continue
        last = " ".join((ast.get_source_segment(code.source, shown) or "").split("\n"))
        yield (
            code,
            Activity(
                "ours",
                code=_standing_alone(shown, before) + last,
                tries=int(str(given.get("tries") or 0)),
                after=str(given.get("after") or ""),
                is_kept="keep" in given,
                is_for_projector=code.is_for_projector,
            ),
        )
