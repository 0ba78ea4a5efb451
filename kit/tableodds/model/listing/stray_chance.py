"""Notice chance that does not come from the table, since its results cannot be listed."""

import dis
import random
import sys
from collections.abc import Sequence
from itertools import pairwise
from types import CodeType
from typing import Any

from tableodds.model.listing.reach import codes_in, functions_in

_SEEDED, _NEVER_SEEDED = {"Random", "default_rng", "RandomState"}, {"SystemRandom", "urandom"}


def generators_in(found: list[object]) -> list[Any]:
    """Return the random generators among what a function reaches."""
    numpy = sys.modules.get("numpy.random")
    kinds = (random.Random, *((numpy.Generator, numpy.RandomState) if numpy else ()))
    own = [each for each in found if isinstance(each, kinds)]
    # A class has methods that the step never calls.
    plain = (f for f in functions_in(found) if f.__qualname__.rpartition(".")[0][-1:] in ("", ">"))
    is_made = any(_makes_one(code) for function in plain for code in codes_in(function.__code__))
    is_the_systems = any(isinstance(each, random.SystemRandom) for each in own)
    if is_made or is_the_systems or any(each is sys.modules.get("secrets", own) for each in found):
        return [_Untraceable()]
    return own


def _makes_one(code: CodeType) -> bool:
    """Say whether code makes a generator with no seed."""
    if not _SEEDED.isdisjoint(code.co_names):
        steps = (each for each in dis.get_instructions(code) if each.opname != "PUSH_NULL")
        calls = (name for name, call in pairwise(steps) if "CALL" in call.opname and not call.arg)
        if any(isinstance(name.argval, str) and name.argval in _SEEDED for name in calls):
            return True
    return not _NEVER_SEEDED.isdisjoint(code.co_names)


class _Untraceable:
    """Stands for a generator that is made afresh or has no state, so that it counts as used."""

    def getstate(self) -> object:
        return object()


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
