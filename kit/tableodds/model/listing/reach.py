"""What a user's function can reach by name: its helpers, its rules, and any random generator."""

import dis
import sys
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache, partial
from itertools import islice
from types import CodeType, FunctionType, MethodType, ModuleType, SimpleNamespace

from tableodds.model.marks import fields_of

DEEPEST, WIDEST, MOST_REACHED = 8, 100, 2000
_PLAIN = frozenset({int, str, float, bool, type(None)})
_LIBRARIES = tuple({sys.prefix, sys.base_prefix} - {"/", "/usr", "/usr/local"})


def reached(function: object) -> list[object]:
    """Return the nearest first. It goes into no library's functions or objects."""
    seen, level = dict[int, object](), [function]
    for _ in range(DEEPEST):
        new = (each for each in level if id(each) not in seen and type(each) not in _PLAIN)
        level = [seen.setdefault(id(each), each) for each in islice(new, MOST_REACHED - len(seen))]
        level = [inner for each in level for inner in _within(each)]
    return list(seen.values())


def is_the_users(value: object) -> bool:
    """Say that of a function, a class or a module."""
    name = str(value.__name__ if isinstance(value, ModuleType) else value.__module__)
    package, file = name.partition(".")[0], getattr(sys.modules.get(name), "__file__", None) or ""
    if package == "__main__" or (isinstance(value, FunctionType) and package == "builtins"):
        return True
    is_installed = "-packages" in file or file.startswith(_LIBRARIES)
    return not (is_installed or package in sys.stdlib_module_names or name.startswith("tableodds"))


def attributes(value: object) -> dict[str, object]:
    """Return those of a module, a class or an object, if it is the user's."""
    kind = value if isinstance(value, type | ModuleType) else type(value)
    if kind is not SimpleNamespace and not is_the_users(kind):
        return {}
    own = (vars(value) if kind is value else fields_of(value)).items()
    kept = ((name, each) for name, each in own if name == "__call__" or not name.endswith("__"))
    return dict(islice(kept, WIDEST))


def _within(value: object) -> Iterator[object]:
    if isinstance(value, FunctionType):
        if is_the_users(value):
            yield from (value.__globals__.get(name) for name in global_names(value.__code__))
            yield from (*(value.__defaults__ or ()), *(value.__kwdefaults__ or {}).values())
            for cell in value.__closure__ or ():
                with suppress(ValueError):  # it is still empty
                    yield cell.cell_contents
    elif isinstance(value, partial):
        yield from (value.func, *value.args, *value.keywords.values())
    elif isinstance(value, MethodType):
        yield from (value.__func__, value.__self__)
    elif isinstance(value, property):
        yield value.fget
    else:
        if isinstance(value, dict | list | tuple):
            yield from islice(value.values() if isinstance(value, dict) else value, WIDEST)
        if not isinstance(value, type | ModuleType) and is_the_users(type(value)):
            yield type(value)
        elif isinstance(value, type) and is_the_users(value):
            yield from value.__bases__
        elif hasattr(type(value), "cache_info") or isinstance(value, staticmethod | classmethod):
            yield value.__wrapped__  # type: ignore[attr-defined]
        yield from attributes(value).values()


def codes_in(code: CodeType) -> Iterator[CodeType]:
    yield code
    for inner in code.co_consts:
        yield from codes_in(inner) if isinstance(inner, CodeType) else ()


@lru_cache(maxsize=256)
def global_names(code: CodeType) -> frozenset[str]:
    steps = (step for each in codes_in(code) for step in dis.get_instructions(each))
    return frozenset(step.argval for step in steps if step.opname == "LOAD_GLOBAL")


def functions_in(found: list[object]) -> list[FunctionType]:
    return [each for each in found if isinstance(each, FunctionType) and is_the_users(each)]
