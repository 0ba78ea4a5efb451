"""Merge two copies of one piece of work. Their order does not matter, and nor does a repeat."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import TypeVar

from tableodds_lessons.work.record import Part, Work

T = TypeVar("T")


def merge(one: Work, other: Work) -> Work:
    assert one.id == other.id
    named_at, names = max((one.named_at, one.names), (other.named_at, other.names))
    return replace(
        one,
        seed=min(one.seed, other.seed),
        clock=max(one.clock, other.clock),
        names=names,
        named_at=named_at,
        attempts=_joined(one.attempts, other.attempts, max),
        helps=_joined(one.helps, other.helps, max),
        games=_joined(one.games, other.games, min),
        widgets=_joined(one.widgets, other.widgets, lambda a, b: _joined(a, b, _newer)),
    )


def _joined(
    one: Mapping[str, T], other: Mapping[str, T], choose: Callable[[T, T], T]
) -> dict[str, T]:
    return {**one, **{k: choose(one[k], v) if k in one else v for k, v in other.items()}}


def _newer(one: Part, other: Part) -> Part:
    if one.at != other.at or one is other:
        return max(one, other, key=lambda part: part.at)
    return max(one, other, key=lambda part: json.dumps(part.value, sort_keys=True))
