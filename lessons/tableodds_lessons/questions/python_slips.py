"""Find a beginner's slips that Python's own message hides, or that raise no error at all."""

import ast
import keyword
import re
import warnings
from collections.abc import Iterator

from tableodds.words import say

_TEXT_OR_COMMENT = re.compile(r"""".*?"|'.*?'|#.*""")
_SIGNS = {"=>": ">=", "=<": "<=", "=!": "!="}


def misspelling(line: str) -> str:
    """Return what is wrong with a line that Python could not read, if it is a usual slip."""
    line = _TEXT_OR_COMMENT.sub('""', line).rstrip()
    # A word that is given a value, as in `Pass = 1`, is a name.
    for word in re.findall(r"\b[A-Z][A-Za-z]+\b(?!\s*=)", line):
        if keyword.iskeyword(word.lower()):
            return say(
                "capital letters matter to Python, so write `{word}`, not `{word2}`.",
                word.lower(),
                word,
            )
    if sign := re.search(r"(?<![=<>!])=[><!](?!=)", line):
        return say(
            "the `=` comes second, so write `{signs}`, not `{sign}`.", _SIGNS[sign[0]], sign[0]
        )
    if found := re.search(r'\b(\d[\d.]*) *%(?= *($|[]"),:<>=!*/]|(and|or|if|else)\b))', line):
        return say(
            "in Python `%` gives a remainder and does not mean per cent, so write `{found}`, or "
            "`{found} / 100` if you need the fraction.",
            found[1],
        )
    return ""


def silent_slip(code: str) -> tuple[int, str] | None:
    """Return the first line that runs but cannot mean what was intended, and the reason."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        tree = ast.parse(code)
    return min([*_half_tests(tree), *_lost_arguments(tree)], default=None)


def _half_tests(tree: ast.Module) -> Iterator[tuple[int, str]]:
    for node in ast.walk(tree):
        match node:
            case ast.BoolOp(ast.Or(), [*_, ast.Compare(left), ast.Constant(value) as alone]) if (
                value and value is not True
            ):
                word = f'"{value}"' if isinstance(value, str) else ast.unparse(alone)
                advice = say(
                    "`{word}` alone always counts as true, so put a whole test on each side of "
                    "`or`, such as `{unparse} == {word}`.",
                    word,
                    ast.unparse(left),
                )
                yield alone.lineno, advice


def _lost_arguments(tree: ast.Module) -> Iterator[tuple[int, str]]:
    """``wins = losses = 0`` is sound, so only a value that the function was given counts."""
    given = {node.arg for node in ast.walk(tree) if isinstance(node, ast.arg)}
    for node in ast.walk(tree):
        match node:
            case ast.Assign([_, ast.Name(name)], value) if name in given:
                advice = say(
                    "the second `=` changes `{name}`, so write `{name} == {unparse}` to ask "
                    "whether they are equal.",
                    name,
                    ast.unparse(value),
                )
                yield node.lineno, advice
