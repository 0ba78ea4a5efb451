"""Turn typed values into JSON's plain data, and check plain data against a type on its way back."""

import dataclasses
import json
import sys
from collections.abc import Mapping
from functools import cache
from types import NoneType, UnionType
from typing import (
    Any,
    Literal,
    TypeAlias,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from tableodds.errors import InputError, brief

Json: TypeAlias = "bool | int | float | str | list[Json] | dict[str, Json] | None"
T = TypeVar("T")
_WORDS: dict[object, str] = {
    str: "text",
    int: "a whole number",
    float: "a number",
    bool: "true or false",
    list: "a list",
    dict: "an object",
    bytes: "a file",
    NoneType: "null",
}


class ShapeError(InputError):
    """Data does not fit its type."""


def plain(value: object) -> Json:
    """Return a value as JSON would give it back. A dataclass becomes an object."""
    if value is None or isinstance(value, str | int | float):
        return value
    if isinstance(value, Mapping):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [plain(item) for item in value]
    if dataclasses.is_dataclass(value):
        return plain(vars(value))
    raise TypeError(f"{brief(value)} has no form in JSON.")


def as_json(value: object, **options: Any) -> str:
    """Write a value as ``plain`` gives it, but quicker, since only dataclasses need Python."""

    def fields(each: object) -> object:
        return vars(each) if hasattr(each, "__dataclass_fields__") else plain(each)

    return json.dumps(value, default=fields, **options)


def shaped(kind: type[T], data: object, place: str = "") -> T:
    """Return the data as that type, or name the first place at which it does not fit.

    A dataclass is read from an object. Its fields that have defaults may be missing, so adding one
    spoils no older file. ``object`` stands for any data at all.

    >>> shaped(dict[str, list[int]], {"moves": [1, "2"]})
    Traceback (most recent call last):
    tableodds.files.shapes.ShapeError: Its 'moves.1' is missing, or is not a whole number.
    """
    return cast(T, _shaped(kind, data, place))


def fitting(kind: type[T], data: object) -> T | None:
    """Return the data as that type, or ``None`` if it does not fit."""
    try:
        return shaped(kind, data)
    except ShapeError:
        return None


def _shaped(kind: Any, data: object, place: str) -> object:
    if (type(data) is kind and kind is not float) or (kind is str and isinstance(data, str)):
        return data
    outer, inner = get_origin(kind) or kind, get_args(kind)
    if kind in (object, Any) or (outer is Literal and data in inner):
        return data
    if outer in (Union, UnionType):
        exact = [option for option in inner if type(data) is option]
        return _shaped([*exact, *inner][0], data, place)
    if outer is list and isinstance(data, list):
        return [_shaped(inner[0], item, f"{place}.{n}") for n, item in enumerate(data)]
    if outer is dict and isinstance(data, dict):
        return {key: _shaped(inner[1], item, f"{place}.{key}") for key, item in data.items()}
    if isinstance(kind, type) and dataclasses.is_dataclass(kind) and isinstance(data, dict):
        given = (field for field in _fields(kind) if field[0] in data or field[2])
        return kind(**{n: _shaped(t, data.get(n, ...), f"{place}.{n}") for n, t, _ in given})
    if kind is float and isinstance(data, int | float) and abs(data) <= sys.float_info.max:
        return data
    wanted = f"one of {', '.join(map(repr, inner))}" if outer is Literal else _WORDS.get(outer)
    raise ShapeError(
        f"Its {brief(place.lstrip('.'))} is missing, or is not {wanted or 'an object'}."
    )


@cache
def _fields(kind: Any) -> list[tuple[str, object, bool]]:
    """Return each field's name, its type, and whether it must be there."""
    hints, missing = get_type_hints(kind), dataclasses.MISSING
    return [
        (field.name, hints[field.name], field.default is missing is field.default_factory)
        for field in dataclasses.fields(kind)
    ]
