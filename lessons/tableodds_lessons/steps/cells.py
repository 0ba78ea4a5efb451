"""Run one cell of a notebook with no Jupyter, and say why it fails."""

import ast
import traceback
from typing import Any

from tableodds.words import say
from tableodds_widgets.core.widget import error_text

_CELL = "<cell>"


def execute(source: str, names: dict[str, Any]) -> object:
    """Run a cell, and return what Jupyter would show under it."""
    tree = ast.parse(source, _CELL)
    last = tree.body.pop() if tree.body and isinstance(tree.body[-1], ast.Expr) else None
    exec(compile(tree, _CELL, "exec"), names)
    if not isinstance(last, ast.Expr):
        return None
    value = eval(compile(ast.Expression(last.value), _CELL, "eval"), names)
    return None if source.rstrip().endswith(";") else value


def why_failed(error: BaseException) -> str:
    frames = traceback.extract_tb(error.__traceback__)
    lines = [frame.lineno for frame in frames if frame.filename == _CELL]
    if isinstance(error, SyntaxError):
        magic = (error.text or "").lstrip()[:1] in ("%", "!")
        return say("Line {lineno}: ", error.lineno) + (
            "Only Jupyter has % and !." if magic else error.msg
        )
    words = error_text(error) if isinstance(error, Exception) else type(error).__name__
    return say("Line {lines}: {words}", lines[0], words) if lines else words
