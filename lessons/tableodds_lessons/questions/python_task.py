"""A function for a student to write. This only describes the task, and runs nothing."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import dedent

from tableodds import InputError
from tableodds.errors import brief, whole_number
from tableodds.words import say

LONGEST_CODE = 2000  # characters
FEWEST_INPUTS, MOST_INPUTS = 3, 200


@dataclass(frozen=True, kw_only=True, eq=False)
class PythonTask:
    """The answer to an ``Exercise`` in which the student writes a function.

    ``solution`` and ``starter`` are source text. The last function in ``solution`` is the one to
    write, and what it returns for each of ``inputs`` is what the student's must return. An input
    is a tuple of arguments, or else the one argument.

    >>> PythonTask(
    ...     solution="def miss(hit): return 1 - hit",
    ...     starter="def miss(hit): return hit",
    ...     inputs=[0.5, 0.25, 0, 1],
    ... )
    PythonTask(miss, with 4 inputs)
    """

    solution: str
    starter: str
    inputs: Sequence[object]

    def __post_init__(self) -> None:
        for part in ("solution", "starter"):
            object.__setattr__(self, part, _source(getattr(self, part), part))
        if not isinstance(self.inputs, list | tuple | range):
            raise InputError(f"Give inputs as a list, not {brief(self.inputs)}.")
        whole_number(len(self.inputs), "The number of inputs", FEWEST_INPUTS, MOST_INPUTS)
        object.__setattr__(self, "inputs", tuple(self.inputs))
        function_name(self)

    def __repr__(self) -> str:
        return f"PythonTask({function_name(self)}, with {len(self.inputs)} inputs)"


def _source(text: object, part: str) -> str:
    if not isinstance(text, str):
        raise InputError(f"Give the {part} as source text, in quotes, not {brief(text)}.")
    source = dedent(text).expandtabs(4).strip()
    # A blank line under a comment is where the student types, so it starts at the right depth.
    source = re.sub(r"(?m)^( *)#.*\n(?=\n)", r"\g<0>\1", source)
    whole_number(len(source), say("The number of characters in the {part}", part), 1, LONGEST_CODE)
    return source


def function_name(task: PythonTask) -> str:
    try:
        statements = ast.parse(task.solution).body
    except (SyntaxError, ValueError) as error:
        raise InputError(f"The solution is not valid Python: {error}.") from None
    names = [each.name for each in statements if isinstance(each, ast.FunctionDef)]
    if not names:
        raise InputError("The solution must define a function, with def.")
    return names[-1]


def calls(task: PythonTask) -> list[tuple[object, ...]]:
    """Return the arguments of each check."""
    return [each if isinstance(each, tuple) else (each,) for each in task.inputs]
