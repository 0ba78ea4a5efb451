"""What the players of a race still need, with the goods' names forgotten.

Cards that a *phase* cannot tell apart are one *group*, and phases that differ only in the names
of goods are the same phase.
"""

from collections import Counter
from typing import Any, NamedTuple

NEVER, ONCE, ALWAYS = range(3)  # how a player wants a group: not, one card of it, or any number


class Group(NamedTuple):
    wants: tuple[int, ...]  # by seat
    cards: int  # in the circle and the stack together


class Phase(NamedTuple):
    to_take: tuple[int, ...]  # by seat
    groups: tuple[Group, ...]


def phase_of(to_take: tuple[int, ...], groups: list[Group]) -> tuple[Phase, list[int | None]]:
    """Return the phase in its standard form, and the place of each given group in it."""
    keys = []
    for number, group in enumerate(groups):
        pairs = zip(group.wants, to_take, strict=True)
        wants = tuple(ALWAYS if want and left == 1 else want for want, left in pairs)
        keys.append((wants, (group.cards, number) if ONCE in wants else ()))
    cards: Counter[tuple[Any, ...]] = Counter()
    for key, group in zip(keys, groups, strict=True):
        cards[key] += group.cards
    order = sorted(+cards)
    phase = Phase(to_take, tuple(Group(key[0], cards[key]) for key in order))
    return phase, [order.index(key) if key in order else None for key in keys]


def after_take(phase: Phase, seat: int, taken: int) -> tuple[Phase, list[int | None]]:
    groups, (wants, cards) = list(phase.groups), phase.groups[taken]
    wants = tuple(NEVER if (s, want) == (seat, ONCE) else want for s, want in enumerate(wants))
    groups[taken] = Group(wants, cards - 1)
    return phase_of(tuple(left - (s == seat) for s, left in enumerate(phase.to_take)), groups)
