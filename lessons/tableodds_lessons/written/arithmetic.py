"""Work out a teacher's formula exactly. simpleeval walks it, and knows nothing but arithmetic."""

import ast
import math
import operator
import re
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import lru_cache
from typing import Any

from tableodds import InputError
from tableodds.errors import brief, listing

Numbers = Mapping[str, Fraction]
LONGEST, MOST_BITS, LARGEST_COUNT = 300, 2000, 200
PLAIN = re.compile(r"-?\d{1,30}(\.\d{1,30}|/[1-9]\d{0,30})?")
_SIGNS = str.maketrans({"×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "^": "**", "²": "**2 "})
_REWRITTEN = {
    r"^\s*=": "",  # as in a spreadsheet
    "≠|<>": "!=",
    "≤": "<=",
    "≥": ">=",
    r"(?<![<>!=])=(?!=)": "==",
    r"([\w.]+|(?<!\w)\([^()]*\))\s*%(?!\s*[\w(])": r"(\1/100)",
    r"(\b\w+|(?<!\w)\([^()]*\))!(?!=)": r"factorial(\1)",
    r"(?<![\w.])(\d*\.?\d+|(?<=\)))(?=[^\W\d]|\()|(?<=\))(?=\()": r"\g<0>*",  # 2n, 3(n + 1)
}


def _whole(number: Fraction, function: str) -> int:
    if number.denominator > 1 or not 0 <= number <= LARGEST_COUNT:
        raise InputError(f"{function} needs whole numbers up to {LARGEST_COUNT}, not {number}.")
    return int(number)


def _power(base: Fraction, exponent: Fraction) -> Fraction:
    _whole(abs(exponent), "A power")
    return base ** int(exponent)


def _root(number: Fraction) -> Fraction:
    if number < 0:
        raise InputError("It takes the square root of a number below 0.")
    exact = Fraction(math.isqrt(number.numerator), math.isqrt(number.denominator))
    return exact if exact**2 == number else Fraction(math.sqrt(number))


def _rounded(number: Fraction, places: Fraction = Fraction(0)) -> Fraction:
    """A half goes away from 0, as at school."""
    scale = 10 ** _whole(places, "round")
    return Fraction(
        math.floor(abs(number) * scale + Fraction(1, 2)), scale if number > 0 else -scale
    )


def _counting(function: Callable[..., int], name: str) -> Callable[..., int]:
    return lambda *numbers: function(*(_whole(each, name) for each in numbers))


FUNCTIONS: dict[str, Callable[..., object]] = {
    "abs": abs,
    "choose": _counting(math.comb, "choose"),
    "factorial": _counting(math.factorial, "factorial"),
    "max": max,
    "min": min,
    "orders": _counting(math.perm, "orders"),
    "round": _rounded,
    "sqrt": _root,
}
_OPERATORS: dict[type, Callable[..., object]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: _power,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Not: operator.not_,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
_NODES = ast.Name, ast.UnaryOp, ast.BinOp, ast.BoolOp, ast.Compare, ast.Call


def _exactly(handler: Callable[[Any], Any]) -> Callable[[Any], Fraction]:
    def handle(node: Any) -> Fraction:
        value = Fraction(handler(node))
        if value.numerator.bit_length() + value.denominator.bit_length() > MOST_BITS:
            raise InputError("Its numbers grow too large.")
        return value

    return handle


def _constant(node: ast.Constant) -> Fraction:
    if type(node.value) not in (int, float):
        raise TypeError
    return Fraction(str(node.value))  # so that 0.1 is a tenth


@lru_cache(maxsize=500)
def _parsed(formula: str) -> ast.expr:
    if len(formula) > LONGEST:
        raise InputError(f"It has over {LONGEST} letters.")
    text = formula.casefold().translate(_SIGNS)
    for typed, meant in _REWRITTEN.items():
        text = re.sub(typed, meant, text)
    if isinstance(tree := ast.parse(text.strip(), mode="eval").body, ast.Tuple):
        raise InputError("Write a decimal with a point, and thousands with no comma.")
    return tree


def _evaluated(formula: str, numbers: Numbers) -> Fraction:
    import simpleeval

    walker = simpleeval.SimpleEval(_OPERATORS, FUNCTIONS, dict(numbers))
    handlers: dict[type, Any] = {kind: walker.nodes[kind] for kind in _NODES}
    handlers[ast.Constant] = _constant
    walker.nodes = {kind: _exactly(handler) for kind, handler in handlers.items()}
    try:
        return Fraction(walker.eval(formula, _parsed(formula)))
    except simpleeval.NameNotDefined as error:
        known = f"It has: {listing(numbers)}." if numbers else "Add it as a number, or type one."
        raise InputError(f"This question has no number called “{error.name}”. {known}") from None
    except simpleeval.FunctionNotDefined as error:
        advice = f"To multiply, write × or *. The functions are {', '.join(FUNCTIONS)}."
        raise InputError(f"“{error.func_name}” is no function. {advice}") from None
    except simpleeval.InvalidExpression:
        raise SyntaxError from None


def value_of(formula: str, numbers: Numbers) -> Fraction:
    """Return a formula's value. A comparison gives 1 or 0.

    >>> print(value_of("red / (red + 2blue) × 50%", {"red": Fraction(2), "blue": Fraction(3)}))
    1/8
    """
    if PLAIN.fullmatch(formula.strip()):  # which needs no download
        return Fraction(formula)
    try:
        return _evaluated(formula, numbers)
    except InputError as error:
        why = str(error)
    except ZeroDivisionError:
        why = "It divides by 0."
    except (SyntaxError, TypeError, ValueError, OverflowError, RecursionError, MemoryError):
        why = "Check its brackets and signs. It may have numbers, their names, and + − × ÷ ^."
    raise InputError(f"{brief(formula)} cannot be worked out. {why}")


def count_of(formula: str, numbers: Numbers, what: str, least: int, most: int) -> int:
    value = value_of(formula, numbers) if formula.strip() else None
    if value is None or value.denominator > 1 or not least <= value <= most:
        given = "" if value is None else f", not {value}"
        raise InputError(f"{what} must be a whole number from {least} to {most:,}{given}.")
    return int(value)
