"""Race any number of independent waits: exactly on the chain of them all, or step by step."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from itertools import product
from typing import Any, NamedTuple

from tableodds.errors import TooLargeError

MOST_JOINT_STATES, MOST_JOINT_LINKS = 20_000, 500_000
DONE, LOST = -1, -2
ORDINALS = ("second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
IN_FLOATS = "Pass exact=False for an answer in floating point."


def outcomes(count: int, in_turn: bool) -> tuple[Hashable, ...]:
    return (
        (*range(count), "never") if in_turn else ("first", "tie", *ORDINALS[: count - 1], "never")
    )


class Track(NamedTuple):
    """A wait's start and its rows, as chances of passing states, ``DONE`` and ``LOST``."""

    start: Mapping[int, Any]
    rows: Mapping[int, Mapping[int, Any]]


@dataclass(frozen=True)
class Decided:
    outcome: Hashable


def _verdict(before: Sequence[int], now: Sequence[int], in_turn: bool) -> Hashable | None:
    if in_turn and DONE in now:
        return now.index(DONE)
    if all(place == LOST for place in now):
        return "never"
    if in_turn or (now[0] != DONE and any(place >= 0 for place in now)):
        return None
    ahead = (before if now[0] == DONE else now).count(DONE)
    return ORDINALS[ahead - 1] if ahead else "tie" if now.count(DONE) > 1 else "first"


def joint_rule(tracks: Sequence[Track], in_turn: bool) -> Callable[[Any], dict[Any, Any]]:
    """Return the rule of a chain that starts at ``()``, and ends where the race is ``Decided``."""
    sizes = [len(track.rows) for track in tracks]
    links = math.prod(1 + sum(map(len, track.rows.values())) for track in tracks)
    if math.prod(size + 1 for size in sizes) > MOST_JOINT_STATES or links > MOST_JOINT_LINKS:
        raise TooLargeError(
            f"An exact race is worked out on all its waits' states at once, which are "
            f"{' × '.join(map(str, sizes))}. The limit is {MOST_JOINT_STATES:,}, or "
            f"{MOST_JOINT_LINKS:,} links. {IN_FLOATS}"
        )

    def rule(before: Any) -> dict[Any, Any]:
        if isinstance(before, Decided):
            return {}
        rows = [t.rows.get(place, {place: 1}) for t, place in zip(tracks, before, strict=False)]
        chances: dict[Any, Any] = {}
        for moves in product(*(row.items() for row in rows or [t.start for t in tracks])):
            now, shares = zip(*moves, strict=True)
            verdict = _verdict(before, now, in_turn)
            target = now if verdict is None else Decided(verdict)
            chances[target] = chances.get(target, 0) + math.prod(shares)
        return chances

    return rule


def by_steps(arrivals: Sequence[Sequence[float]], in_turn: bool) -> dict[Hashable, float]:
    """Each wait has its chance of ending at each step, then of any later one, then of none."""
    import numpy as np

    at = np.array(arrivals)
    after = np.hstack([at[:, ::-1].cumsum(axis=1)[:, -2::-1], np.zeros((len(at), 1))])
    never = float(at[:, -1].prod())
    if in_turn:
        wins = (
            at[n] * after[:n].prod(axis=0) * (at + after)[n + 1 :].prod(axis=0)
            for n in range(len(at))
        )
        return {**{n: float(each[:-1].sum()) for n, each in enumerate(wins)}, "never": never}
    # By the step at which the first wait ends: the chances of how many others are ahead of it,
    # and the chance that none is ahead though one is level.
    ahead, alone, level = [np.ones(at.shape[1])], np.ones(at.shape[1]), np.zeros(at.shape[1])
    for own, later in zip(at[1:], after[1:], strict=True):
        earlier = np.append(0, own.cumsum()[:-1])
        ahead = [
            a * (own + later) + b * earlier for a, b in zip([*ahead, 0], [0, *ahead], strict=True)
        ]
        alone, level = alone * later, level * (own + later) + alone * own
    level[-1] = 0
    chances = [float(at[0] @ each) for each in (alone, level, *ahead[1:])]
    return dict(zip(outcomes(len(at), False), [*chances, never], strict=True))
