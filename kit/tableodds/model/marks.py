"""Tell one sight from another by what it holds, since each run of a step makes its own objects."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import is_dataclass
from enum import Enum
from functools import lru_cache
from types import FunctionType
from typing import Any

from tableodds.errors import brief
from tableodds.probability.listed_code import MisuseError

DEEPEST = 30
_WHOLE = (int, str, float, type(None), Enum, type)


def fields_of(value: object) -> dict[str, Any]:
    """Return an object's own attributes, whether or not they are in slots."""
    slots = (getattr(kind, "__slots__", ()) for kind in type(value).__mro__)
    names = (name for each in slots for name in ([each] if isinstance(each, str) else each))
    found = {n: getattr(value, n) for n in names if not n.endswith("__") and hasattr(value, n)}
    return found | dict(getattr(value, "__dict__", {}))


def _is_hashable(value: object) -> bool:
    try:
        hash(value)
    except TypeError:
        return False
    return True


def mark(value: Any, depth: int = 0) -> Hashable:
    if isinstance(value, _WHOLE):
        return value
    if depth > DEEPEST:
        raise _unfit(value)
    if isinstance(value, tuple | list):
        return tuple([mark(each, depth + 1) for each in value])
    if isinstance(value, set | frozenset | Mapping):
        items = value.items() if isinstance(value, Mapping) else value
        return frozenset([mark(each, depth + 1) for each in items])
    if isinstance(value, FunctionType):
        cells = [cell.cell_contents for cell in value.__closure__ or ()]
        return value.__code__, mark([value.__defaults__, cells], depth + 1)
    is_comparable = _is_hashable(value) and any(
        "__eq__" in vars(k) for k in type(value).__mro__[:-1]
    )
    if (is_dataclass(value) or not is_comparable) and (fields := fields_of(value)):
        return type(value).__qualname__, mark(fields, depth + 1)
    if not is_comparable and (isinstance(value, Iterable) or not _is_hashable(value)):
        raise _unfit(value)
    whole: Hashable = value
    return whole


def _unfit(value: object) -> MisuseError:
    return MisuseError(
        f"A seat sees {brief(value)}, which cannot be told from others like it. Use numbers, text "
        "and tuples."
    )


@lru_cache(maxsize=4096)
def _is_own_mark(values: tuple[Any, ...]) -> bool:
    return mark(values) == values


def marks_of(values: Sequence[Any]) -> tuple[Hashable, ...]:
    try:
        if _is_own_mark(plain := tuple(values)):
            return plain
    except TypeError:  # it is not hashable
        pass
    return tuple(map(mark, values))


def check_as_shown(shown: list[tuple[Any, Any]]) -> None:
    """An object that equals only itself cannot be copied, so it must keep its marks."""
    while shown:
        values, marks = shown.pop()
        if marks_of(values) != marks:
            raise MisuseError(
                "It changed an object after table.show, which may give a secret away. Show a tuple "
                "of what the object holds."
            )


def as_it_is_now(value: Any) -> Any:
    """Return a copy of whatever a step might go on to change."""
    if _is_hashable(value):
        return value
    if type(value) in (tuple, list):
        return type(value)(map(as_it_is_now, value))
    return deepcopy(value)
