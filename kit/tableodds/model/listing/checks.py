"""The mistakes that a step can make with its states, and the limits on them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Sequence
from enum import Enum
from fractions import Fraction
from types import FunctionType, MethodType, NoneType
from typing import Any, NamedTuple

from tableodds.display.numbers import either
from tableodds.errors import InputError, TooLargeError, brief
from tableodds.model.table import End
from tableodds.model.words import named_parts
from tableodds.probability.deck import Deck
from tableodds.probability.listed_code import MisuseError

MOST_STATES = 2_000_000
LARGEST_STATE = 10_000  # parts, where every 64 bits or 8 letters are one
LONGEST_NUMBER = 10_000  # bits
SAMPLED, MOST_NAMED = 20_000, 30  # states and their parts, for a refusal
FIRST_CHECKED, CHECKED_EVERY = 48, 256  # the sample of states that is checked closely
_FIXED = (NoneType, float, Fraction, Enum, range, type, FunctionType, End, Deck)
_ONLY_THE_TABLE = "Get all chance from table.roll, table.flip, table.draw or table.deal."


def uses_random() -> InputError:
    return MisuseError(f"It uses random, whose results cannot be listed. {_ONLY_THE_TABLE}")


def unsteady() -> InputError:
    return MisuseError(
        f"It did something else when it was run again. {_ONLY_THE_TABLE} Keep all that changes in "
        "the state, and give a class of states __eq__ and __hash__."
    )


def unhashable(result: Any) -> InputError:
    return MisuseError(
        f"It returned {brief(result)}, which cannot be a state, because it is not hashable. Use "
        "tuples for lists, frozensets for sets, and frozen=True on a dataclass."
    )


def too_large(over: str, states: Sequence[Any], counted: str) -> InputError:
    return TooLargeError(
        f"The model has more than {over}, which is the limit. It had counted {counted}, and "
        f"reached {brief(states[-1])}. {_widest_parts(states)}To make it smaller, keep in a state "
        "only what the future depends on, sort whatever has no order, give points to table.score, "
        "and play a stretch that repeats as a part, with table.play. Or raise max_states. If it "
        "should be small, check that the step returns table.end(), and that nothing grows for ever."
    )


def _widest_parts(states: Sequence[Any]) -> str:
    sample = [
        each for each in states[:: len(states) // SAMPLED or 1] if type(each) is type(states[-1])
    ]
    values = defaultdict[str, set[Any]](set)
    for state in sample:
        parts = named_parts(state)
        if not parts and type(state) is tuple:
            parts = {f"state[{place}]": part for place, part in enumerate(state[:MOST_NAMED])}
        for name, part in parts.items():
            values[name].add(part if isinstance(part, Hashable) else None)
    widest = sorted(values, key=lambda name: -len(values[name]))[:3]
    counts = either([f"{name} takes {len(values[name]):,}" for name in widest] or [""], "and")
    return f"Among {len(sample):,} of them, {counts} different values. " if len(values) > 1 else ""


def _swollen(over: str, state: Any) -> InputError:
    return TooLargeError(
        f"The model has more than {over}, which is the limit, and had reached {brief(state)}. To "
        "make it smaller, stop at a highest value, or keep a count in place of the whole. Check "
        "too that the step returns table.end(), and that nothing in a state grows for ever."
    )


class Contents(NamedTuple):
    flat: list[Any]
    can_change: bool


def contents(state: Any) -> Contents:
    if isinstance(state, MethodType) and state.__name__ == "end":
        raise MisuseError("An earlier step returned table.end with no brackets. Call it.")
    found = Contents(*_contents(state))
    if len(found.flat) > LARGEST_STATE:
        raise _swollen(f"{LARGEST_STATE:,} parts in one state", state)
    sizes = (n.numerator * n.denominator for n in found.flat if isinstance(n, int | Fraction))
    if any(size.bit_length() > LONGEST_NUMBER for size in sizes):
        raise _swollen(f"{LONGEST_NUMBER * 3 // 10:,} digits in a number of one state", state)
    return found


def check_unchanged(state: Any, before: Contents) -> None:
    if before.can_change and _contents(state)[0] != before.flat:
        raise MisuseError(
            "It changed the state that it was given. Leave that as it is, and return a new one. A "
            "tuple or a frozen dataclass cannot be changed by mistake."
        )


def _contents(state: Any) -> tuple[list[Any], bool]:
    """Return a flat copy of a state, cut short if it is huge, and whether it could be changed."""
    flat, waiting, can_change = list[Any](), [state], False
    opened: set[int] = set()
    while waiting and len(flat) <= LARGEST_STATE:
        part = waiting.pop()
        if isinstance(part, int | str | bytes):
            length = part.bit_length() // 64 if isinstance(part, int) else len(part) // 8
            flat += [part] * min(1 + length, LARGEST_STATE + 1)
        elif isinstance(part, _FIXED) or id(part) in opened:
            flat.append(part)
        else:
            if not isinstance(part, tuple | frozenset):
                opened.add(id(part))
                frozen = getattr(getattr(part, "__dataclass_params__", None), "frozen", False)
                can_change |= not frozen
            inside = _inside(part)
            flat.append(len(inside))
            waiting += inside
    return flat, can_change


def _inside(part: Any) -> list[Any]:
    if isinstance(part, dict):
        return [*part, *part.values()]
    if isinstance(part, tuple | frozenset | list | set | bytearray):
        return list(part)
    slots = [name for kind in type(part).__mro__ for name in getattr(kind, "__slots__", ())]
    return [*getattr(part, "__dict__", {}).values(), *(getattr(part, n, None) for n in slots)]
