"""A snapshot is plain data in named parts. Two copies merge part by part, the newer one winning.

So whatever piles up, such as taps or games, gets a part for each entry, and none is lost.
"""

import hashlib
import re
import secrets
import time
from collections.abc import Hashable, Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import partial
from inspect import getclosurevars
from itertools import islice
from numbers import Integral
from random import Random
from types import CodeType, FunctionType
from typing import Generic, TypeVar

from tableodds.files.shapes import Json, fitting
from tableodds.probability.seeds import generator
from tableodds.words import Sentence

T = TypeVar("T")
Snapshot = dict[str, Json]
MOST_WORDS = 50_000  # of a value that count towards its fingerprint
_ID = re.compile(r"[0-9a-f]{17}")


def milliseconds() -> int:
    return time.time_ns() // 1_000_000


def new_id(after: str = "") -> str:
    """Return an id that sorts by time, and after the given one even if the clock is wrong."""
    return f"{max(milliseconds(), int(after[:11] or '0', 16) + 1):011x}{secrets.token_hex(3)}"


class Log(Generic[T]):
    """Entries by id, oldest first. Each is a part of its own, named "NAME ID"."""

    def __init__(self, name: str, kind: type[T], snapshot: Snapshot | None = None) -> None:
        self._name = name
        self.entries: dict[str, T] = {}
        for part, data in sorted((snapshot or {}).items()):
            is_ours = part.startswith(f"{name} ") and _ID.fullmatch(part, len(name) + 1)
            if is_ours and (entry := fitting(kind, data)) is not None:
                self.entries[part[len(name) + 1 :]] = entry

    def next_id(self) -> str:
        return new_id(next(reversed(self.entries), ""))

    def add(self, entry: T) -> None:
        self.entries[self.next_id()] = entry

    def values(self) -> list[T]:
        return list(self.entries.values())

    def parts(self) -> dict[str, object]:
        return {f"{self._name} {key}": entry for key, entry in self.entries.items()}


def fingerprint(value: object) -> str:
    """Return a short name for a value, which is the same in every run."""
    words = " ".join(islice(_described(value, depth=10), MOST_WORDS))
    return hashlib.sha256(words.encode(errors="replace")).hexdigest()[:8]


def _described(value: object, depth: int) -> Iterator[str]:
    if isinstance(value, Fraction):  # Python refuses to write a very long number in decimal
        yield f"{value.numerator:x}/{value.denominator:x}"
    elif (parts := _parts_of(value)) is None:
        yield re.sub(r" at 0x\w+| from '.*'", "", repr(value))
    elif depth:
        for part in parts:
            yield from _described(part, depth - 1)
        yield ";"


def _parts_of(value: object) -> Iterable[object] | None:
    match value:
        case partial():
            return value.func, value.args, value.keywords
        case FunctionType() if not str(value.__module__).startswith("tableodds"):
            with suppress(ValueError):  # a user's function may be edited, and so may what it reads
                seen = getclosurevars(value)
                return value.__code__, value.__defaults__, seen.nonlocals, seen.globals
        case CodeType():
            return value.co_code, value.co_names, value.co_consts
        case Mapping():
            return value.items()
        case set() | frozenset():
            return sorted(map(repr, value))
    return value if isinstance(value, list | tuple) else None


def generator_after(seed: int | None, snapshot: Snapshot) -> Random:
    """Return random numbers that follow from a seed, but do not repeat those before a reload."""
    return (
        Random(f"{seed} {fingerprint(snapshot)}")
        if snapshot and seed is not None
        else generator(seed)
    )


def outcome_data(outcome: Hashable) -> Json:
    """Return any result of an experiment as plain data."""
    if outcome is None or type(outcome) in (str, Sentence, bool, float):
        return outcome  # type: ignore[return-value]
    if isinstance(outcome, Integral):
        return int(outcome)
    if isinstance(outcome, float):
        return float(outcome)
    if isinstance(outcome, tuple):
        return [outcome_data(part) for part in outcome]
    return {"fraction" if isinstance(outcome, Fraction) else "shown as": str(outcome)}


def outcome_from(data: object, known: Iterable[Hashable] = ()) -> Hashable:
    """Undo ``outcome_data``. An object of the user's own comes back if known, or else as text."""
    if isinstance(data, list):
        return tuple(outcome_from(part, known) for part in data)
    if not isinstance(data, dict):
        return data
    text = str(next(iter(data.values()), ""))
    if "fraction" in data and re.fullmatch(r"-?\d+(/\d+)?", text):
        with suppress(ValueError, ZeroDivisionError):
            return Fraction(text)
    return next((outcome for outcome in known if str(outcome) == text), text)
