"""Compare what a function returned with what it should have, and write both for a beginner."""

import math
from collections.abc import Iterable, Mapping
from collections.abc import Set as AbstractSet
from decimal import Decimal
from fractions import Fraction
from itertools import islice
from typing import Any

from tableodds.words import joined, say

LONGEST_SHOWN, _MOST_ITEMS, _DEEPEST = 400, 40, 4
_NUMBER = int | float | Fraction | Decimal
_KINDS = {
    "True or False": bool,  # first, because a bool is also an int
    "a number": _NUMBER,
    "text": str,
    "a list": list | tuple,
    "a set": AbstractSet,
    "a dictionary": Mapping,
}


def _plain(value: Any) -> Any:
    return value.tolist() if type(value).__module__ == "numpy" else value


def _kind(value: object) -> str:
    return next((name for name, kind in _KINDS.items() if isinstance(value, kind)), "")  # type: ignore[arg-type]


def agree(expected: Any, got: Any, tolerance: float = 1e-9) -> bool:
    """Say whether two results are the same, but for rounding and the sort of brackets.

    >>> agree([Fraction(3, 10), 1], (0.1 + 0.2, 1.0)), agree(True, 1), agree(1e-15, 0)
    (True, False, False)
    """
    expected, got = _plain(expected), _plain(got)
    if (kind := _kind(expected)) != _kind(got):
        return False
    if kind == "a list":
        pairs = zip(expected, got, strict=False)
        return len(expected) == len(got) and all(agree(*pair, tolerance) for pair in pairs)
    if kind == "a dictionary":
        same_keys = expected.keys() == got.keys()
        return same_keys and all(agree(expected[key], got[key], tolerance) for key in expected)
    if kind != "a number" or (isinstance(expected, int) and isinstance(got, int)):
        return bool(expected == got)
    try:  # a small chance is not 0, but 0 may come out as 1e-17
        return math.isclose(expected, got, rel_tol=tolerance, abs_tol=0 if expected else 1e-12)
    except OverflowError:
        return bool(expected == got)


def difference(expected: Any, got: Any) -> str:
    """Return what sets a wrong result apart, if that could be missed by looking."""
    expected, got = _plain(expected), _plain(got)
    wanted, kind = _kind(expected), _kind(got)
    if wanted and wanted != kind:
        given = "text in quotes" if kind == "text" else kind or say("a {name}", type(got).__name__)
        return say("It should return {wanted}, not {given}.", wanted, given)
    if kind == "a list" and len(expected) != len(got):
        return say(
            "The list should have a length of {expected}, and yours has {got}.",
            len(expected),
            len(got),
        )
    if kind == "text" and expected.casefold().split() == got.casefold().split():
        return "Check the capital letters and the spaces."
    is_rounded = any(agree(_rounded(expected, places), got) for places in range(1, 9))
    if is_rounded and agree(expected, got, tolerance=0.05):
        return "That is close. If you rounded it, leave the rounding out."
    return ""


def _rounded(value: object, places: int) -> object:
    if isinstance(value, list | tuple):
        return [_rounded(each, places) for each in value]
    return round(value, places) if isinstance(value, float | Fraction) else value


def shown(value: object) -> str:
    """Return a value much as it would be typed, and not too long.

    >>> shown({"a": [Fraction(1, 3), 0.1 + 0.2], "b": ("dog",)})
    '{"a": [1/3, 0.3], "b": ("dog",)}'
    """
    text = _written(value, _DEEPEST)
    return text[:LONGEST_SHOWN] + ("…" if len(text) > LONGEST_SHOWN else "")


def _joined(parts: Iterable[str]) -> str:
    first = list(islice(parts, _MOST_ITEMS + 1))
    return joined(", ", first[:_MOST_ITEMS] + (["…"] if len(first) > _MOST_ITEMS else []))


def _written(value: Any, depth: int) -> str:
    value = _plain(value)
    if not isinstance(value, Mapping | list | tuple | AbstractSet) or not value:
        return _written_alone(value)
    if not depth:
        return "…"
    if isinstance(value, Mapping):
        pairs = (f"{_written(k, depth - 1)}: {_written(v, depth - 1)}" for k, v in value.items())
        return f"{{{_joined(pairs)}}}"
    parts = (_written(each, depth - 1) for each in value)
    if isinstance(value, AbstractSet):
        return f"{{{_joined(iter(sorted(parts)))}}}"
    if isinstance(value, list):
        return f"[{_joined(parts)}]"
    return f"({_joined(parts)},)" if len(value) == 1 else f"({_joined(parts)})"


def _written_alone(value: object) -> str:
    if isinstance(value, float):
        return f"{value:.12g}"
    if isinstance(value, str):  # in the quotes that the lessons use
        return repr(value) if '"' in value else f'"{repr(value)[1:-1]}"'
    try:
        return str(value) if isinstance(value, Fraction) else repr(value)
    except ValueError:  # Python refuses to write thousands of digits
        return "a huge number"
