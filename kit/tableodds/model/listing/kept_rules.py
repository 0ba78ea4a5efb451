"""A model runs its step long after it is made, by when a loop may have changed a global rule.

So it notes what the step can reach, and puts that back for as long as the step runs.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from functools import partial
from operator import is_
from types import CellType, ModuleType
from typing import Any, NamedTuple

from tableodds.model.listing.reach import attributes, functions_in, global_names
from tableodds.model.marks import fields_of

LARGEST_KEPT = 10_000  # items in a dict, a list or a set
Contents = tuple[Any, ...]  # which is empty for a name that has been deleted


class _Slot(NamedTuple):
    read: Callable[[], Contents]
    write: Callable[[Contents], None]


def _global(names: dict[str, Any], name: str) -> _Slot:
    def write(contents: Contents) -> None:
        names.pop(name) if not contents else names.update({name: contents[0]})

    return _Slot(lambda: (names[name],) if name in names else (), write)


def _attribute(owner: object, name: str) -> _Slot:
    def read() -> Contents:
        if isinstance(owner, CellType):
            with suppress(ValueError):  # it is still empty
                return (owner.cell_contents,)
            return ()
        own = vars(owner) if isinstance(owner, type | ModuleType) else fields_of(owner)
        return (own[name],) if name in own else ()

    return _Slot(read, lambda kept: setattr(owner, name, *kept) if kept else delattr(owner, name))


def _refill(items: Any, contents: Contents) -> None:
    items.clear()
    if isinstance(items, dict):
        half = len(contents) // 2
        for key, value in zip(contents[:half], contents[half:], strict=True):
            items[key] = value
    else:
        (items.update if isinstance(items, set) else items.extend)(contents)


def _items(items: Any) -> Contents:
    return (*items, *items.values()) if isinstance(items, dict) else tuple(items)


def _slots(found: list[object]) -> Iterator[_Slot]:
    for function in functions_in(found):
        slots = [_global(function.__globals__, name) for name in global_names(function.__code__)]
        slots += [_attribute(cell, "cell_contents") for cell in function.__closure__ or ()]
        yield from (slot for slot in slots if slot.read())
    for each in found:
        yield from (_attribute(each, name) for name in attributes(each))
        if isinstance(each, dict | list | set) and len(each) <= LARGEST_KEPT:
            yield _Slot(partial(_items, each), partial(_refill, each))


def _is_same(one: Contents, other: Contents) -> bool:
    return len(one) == len(other) and all(map(is_, one, other))


class KeptRules:
    """A name that is not yet given is left alone, and so is a container that has grown large."""

    def __init__(self, found: list[object]) -> None:
        self._slots = list(_slots(found))
        self._caches: list[Any] = [each for each in found if hasattr(type(each), "cache_clear")]
        self._kept, self._is_resting = self._read(), False

    def _read(self) -> list[Contents]:
        return [slot.read() for slot in self._slots]

    def in_force(self) -> AbstractContextManager[None]:
        return self._put_back() if self._slots and not self._is_resting else nullcontext()

    @contextmanager
    def _put_back(self) -> Iterator[None]:
        slots = zip(self._slots, self._kept, self._read(), strict=True)
        changed = [(slot, kept, now) for slot, kept, now in slots if not _is_same(kept, now)]
        try:
            self._write([(slot, kept) for slot, kept, _ in changed])
            yield
        finally:
            # What the step itself changes, such as a cache, is its own affair.
            held = [(slot, slot.read()) for slot in self._slots]
            self._slots = [slot for slot, now in held if len(now) <= 2 * LARGEST_KEPT]
            self._kept = [now for _, now in held if len(now) <= 2 * LARGEST_KEPT]
            self._write([(slot, now) for slot, _, now in changed])

    def _write(self, changes: list[tuple[_Slot, Contents]]) -> None:
        for slot, contents in changes:
            slot.write(contents)
        for cache in self._caches if changes else ():
            cache.cache_clear()

    @contextmanager
    def resting(self) -> Iterator[None]:
        """Surround many short runs. If nothing has changed now, none of them looks again."""
        self._is_resting = all(map(_is_same, self._kept, self._read()))
        try:
            yield
        finally:
            self._is_resting = False
