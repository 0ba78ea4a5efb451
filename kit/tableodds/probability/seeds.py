"""Random choices that a seed repeats on every platform and in every release.

Python promises only the stream of ``Random.random``, so everything here is built on that alone.
"""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from random import Random, SystemRandom
from typing import TypeVar

from tableodds.errors import whole_number
from tableodds.probability.listed_code import refuse_if_listed

T = TypeVar("T")
LARGEST_SEED = 2**128
_SAMPLES = "It samples or shuffles, which gives one result where all are needed."


def checked_seed(seed: int | None) -> int:
    """Return the seed, or a fresh one that is short enough to write down."""
    if seed is None:
        refuse_if_listed(_SAMPLES)
        return SystemRandom().randrange(10**9)
    return whole_number(seed, "seed", most=LARGEST_SEED)


def generator(seed: int | None) -> Random:
    refuse_if_listed(_SAMPLES)
    return Random(checked_seed(seed))


def pick(options: Sequence[T], rng: Random) -> T:
    return options[int(rng.random() * len(options))]


def pick_weighted(running_totals: Sequence[int], rng: Random) -> int:
    """Return an index, given the running totals of whole-number weights."""
    return bisect_right(running_totals, int(rng.random() * 2**53) * running_totals[-1] >> 53)


def shuffled(items: Iterable[T], rng: Random) -> tuple[T, ...]:
    pile = list(items)
    for last in range(len(pile) - 1, 0, -1):
        other = int(rng.random() * (last + 1))
        pile[last], pile[other] = pile[other], pile[last]
    return tuple(pile)
