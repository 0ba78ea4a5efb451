"""Run a piece of Python on a budget. It guards against accidents, and is no sandbox.

Each loop and function is rewritten to spend a step first. That needs no thread or signal, which
the browser's Python lacks. A trace function would not do: Python drops one that raises, so a bare
``except:`` would set the loop free.
"""

import ast
import builtins
import inspect
import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from time import monotonic
from typing import Any, NoReturn

MOST_STEPS, MOST_SECONDS, MOST_PRINTED = 1_000_000, 5, 1000
# Freeing a long chain of exceptions overflows the browser's stack, which kills its Python.
MOST_DEPTH, _STEPS_BETWEEN_SOUNDINGS = 100, 32
FILE = "<your code>"
_SPEND = "__spend__"
_TYPOGRAPHY = str.maketrans("“”„\u2018’−–\u00a0", '"""\'\'-- ', "\u200b\ufeff")


class OutOfBudget(BaseException):
    def __init__(self, line: int, is_too_deep: bool) -> None:
        self.line, self.is_too_deep = line, is_too_deep


class WantsKeyboard(BaseException):
    """Nobody could answer ``input``, so the page would wait for ever."""


def tidied(code: str) -> str:
    """Undo what a tablet or a word processor does to code. A valid program keeps its strings.

    >>> tidied("if\\u00a0card == “dog”: x = 1"), tidied('say = "don’t"')
    ('if card == "dog": x = 1', 'say = "don’t"')
    """
    code = code.replace("\r\n", "\n").expandtabs(4)
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError), warnings.catch_warnings():
        warnings.simplefilter("ignore")
        ast.parse(code)
        return code
    return code.translate(_TYPOGRAPHY)


def _spending(at: ast.stmt | ast.expr) -> ast.expr:
    arguments: list[ast.expr] = [ast.Constant(at.lineno), ast.Constant(isinstance(at, ast.While))]
    return ast.copy_location(ast.Call(ast.Name(_SPEND, ast.Load()), arguments, []), at)


def _metered(code: str) -> ast.Module:
    tree = ast.parse(code, FILE)
    for node in list(ast.walk(tree)):
        if isinstance(node, ast.While | ast.For | ast.FunctionDef | ast.AsyncFunctionDef):
            node.body.insert(0, ast.copy_location(ast.Expr(_spending(node)), node))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, _spending(node.iter))
        elif isinstance(node, ast.Lambda):
            node.body = ast.BoolOp(ast.And(), [_spending(node), node.body])
    return ast.fix_missing_locations(tree)


class _Printed(io.StringIO):
    """Keeps one character more than is shown, to tell that there was more."""

    def write(self, text: str) -> int:
        super().write(text[: max(MOST_PRINTED + 1 - self.tell(), 0)])
        return len(text)


def sendable(text: str) -> str:
    """Half of a surrogate pair could not be sent to the page."""
    return text.encode(errors="replace").decode()


def _depth() -> int:
    frame, depth = inspect.currentframe(), 0
    while frame:
        depth += frame.f_code.co_filename == FILE
        frame = frame.f_back
    return depth


def is_in_a_box() -> bool:
    """Say whether the caller was reached from a student's code."""
    return _depth() > 0


def _want_keyboard(*_: object) -> NoReturn:
    raise WantsKeyboard


def _leave(*_: object) -> NoReturn:
    raise SystemExit  # the usual exit() would also close the kernel's input


class Program:
    """One piece of code, with names of its own and one budget for all that it is asked."""

    def __init__(self) -> None:
        replaced = dict.fromkeys(["input", "breakpoint"], _want_keyboard)
        own = {**replaced, "exit": _leave, "quit": _leave, _SPEND: self._spend}
        self.names: dict[str, Any] = {"__builtins__": vars(builtins) | own, "__name__": "__main__"}
        self.printed = ""  # in the latest watched block
        self._steps, self._deadline = MOST_STEPS, monotonic() + MOST_SECONDS
        self._last_while = 0
        self._stop: tuple[int, bool] | None = None  # once stopped, every further step fails

    def _spend(self, line: int, is_while: bool) -> bool:
        self._steps -= 1
        if is_while:  # likelier to be endless than the for loops inside it
            self._last_while = line
        if not self._stop:
            if self._steps < 0 or monotonic() > self._deadline:
                self._stop = self._last_while or line, False
            elif self._steps % _STEPS_BETWEEN_SOUNDINGS == 0 and _depth() > MOST_DEPTH:
                self._stop = line, True
        if self._stop:
            raise OutOfBudget(*self._stop)
        return True

    @contextmanager
    def watched(self) -> Iterator[None]:
        """Surround all that may run the code, which includes looking at what it returns."""
        output, self._last_while = _Printed(), 0
        try:
            with redirect_stdout(output), redirect_stderr(output), warnings.catch_warnings():
                warnings.simplefilter("ignore")
                yield
        finally:
            text = "" if output.closed else sendable(output.getvalue())
            self.printed = text[:MOST_PRINTED] + ("…" if len(text) > MOST_PRINTED else "")
        if self._stop:  # the code caught it, and went on to an answer
            raise OutOfBudget(*self._stop)

    def load(self, code: str) -> None:
        with self.watched():
            exec(compile(_metered(code), FILE, "exec", dont_inherit=True), self.names)
