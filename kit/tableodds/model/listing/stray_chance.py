"""Notice chance that does not come from the table, since its results cannot be listed."""

import inspect
import random
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from types import CodeType, FunctionType
from typing import Any

DEEPEST = 3  # a step, the helpers that it calls, and theirs


def generators_of(function: object) -> list[Any]:
    """Return the random generators that a function can reach by name."""
    numpy = sys.modules.get("numpy.random")
    kinds = (random.Random, *((numpy.Generator, numpy.RandomState) if numpy else ()))
    seen, level = dict[int, object](), [function]
    for _ in range(2 * DEEPEST):
        level = [seen.setdefault(id(each), each) for each in level if id(each) not in seen]
        level = [inner for each in level for inner in _within(each)]
    found = (each for each in seen.values() if isinstance(each, kinds))
    return [each for each in found if not isinstance(each, random.SystemRandom)]


def _within(value: object) -> Iterator[object]:
    if isinstance(value, FunctionType):
        if not _is_ours(value):
            yield from (value.__globals__.get(name) for name in _names(value.__code__))
            yield from value.__defaults__ or ()
            for cell in value.__closure__ or ():
                with suppress(ValueError):  # it is still empty
                    yield cell.cell_contents
    elif isinstance(value, partial):
        yield from (value.func, *value.args, *value.keywords.values())
    elif inspect.ismethod(value):
        yield from (value.__self__, value.__func__)
    elif not (inspect.ismodule(value) or isinstance(value, type) or _is_ours(type(value))):
        yield from list(getattr(value, "__dict__", {}).values())[:100]


def _is_ours(value: object) -> bool:
    return str(value.__module__).startswith("tableodds")


def _names(code: CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        yield from _names(inner) if isinstance(inner, CodeType) else ()


def random_state(own: Sequence[Any] = ()) -> object:
    """Return something that changes whenever a shared generator, or one of ``own``, is used."""
    numpy = sys.modules.get("numpy.random")
    return [_state(each) for each in (random, *own, numpy) if each is not None]


def _state(generator: Any) -> object:
    if hasattr(generator, "getstate"):
        return generator.getstate()
    is_old = hasattr(generator, "get_state")
    state = generator.get_state(legacy=False) if is_old else generator.bit_generator.state
    parts = [*state.pop("state").values(), *state.values()]
    return [getattr(part, "tobytes", part.__repr__)() for part in parts]
