"""The chances of a spinner, a bag, dice or coins, and of an event that the teacher has picked."""

import math
import operator
import re
from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from tableodds import Deck, Distribution, InputError
from tableodds.errors import listing
from tableodds_lessons.manuscripts.manuscript import Event, Luck
from tableodds_lessons.written.numbers import Own

Label = int | str
Throws = Sequence[Any]
MOST_PARTS, MOST_COPIES, MOST_TIMES, MOST_CASES, LONGEST_LABEL = 24, 1000, 20, 5000, 16
YES_OR_NO = "all", "order", "same"
_NUMERIC: dict[str, Callable[[Throws], int]] = {
    "total": sum,
    "highest": max,
    "lowest": min,
    "gap": lambda throws: max(throws) - min(throws),
    "product": math.prod,
}
_COMPARISONS: dict[str, Callable[[int, Fraction], bool]] = {
    "=": operator.eq,
    "≠": operator.ne,
    "<": operator.lt,
    ">": operator.gt,
    "≤": operator.le,
    "≥": operator.ge,
    "even": lambda value, _: value % 2 == 0,
    "odd": lambda value, _: value % 2 == 1,
    "multiple": lambda value, number: value % number == 0 if number else not value,
}


class Thing(NamedTuple):
    """A ``Luck`` with one student's numbers. A spinner keeps its parts in order."""

    kind: str
    parts: tuple[tuple[Label, int], ...]
    times: int
    puts_back: bool

    @property
    def deck(self) -> Deck:
        return Deck([label for label, copies in self.parts for _ in range(copies)])

    @property
    def source(self) -> Deck | Distribution[Any]:
        """A bag's chances are shown as counts, which are not cancelled down."""
        return self.deck if self.kind == "bag" else self.deck.draw()


def label_of(text: str) -> Label:
    text = " ".join(text.replace("−", "-").split())
    return int(text) if re.fullmatch(r"-?\d{1,6}", text) else text


def thing_of(luck: Luck | None, own: Own) -> Thing:
    if luck is None:
        raise InputError("Choose a spinner, a bag, dice or coins.")
    parts: list[tuple[Label, int]] = [("heads", 1), ("tails", 1)]
    if luck.kind == "die":
        sides = own.count(luck.sides, "The number of sides", 2, MOST_PARTS)
        parts = [(face, 1) for face in range(1, sides + 1)]
    elif luck.kind != "coin":
        parts = [
            (label_of(each.label), own.count(each.count, f"The number of “{each.label}”", 0, 1000))
            for each in luck.parts
        ]
    if not all(0 < len(str(label)) <= LONGEST_LABEL for label, _ in parts):
        raise InputError(
            f"Give each part of the {luck.kind} a name of 1 to {LONGEST_LABEL} letters."
        )
    size, puts_back = sum(n for _, n in parts), luck.puts_back or luck.kind != "bag"
    if not (0 < size <= MOST_COPIES and len(parts) <= MOST_PARTS):
        raise InputError(
            f"The {luck.kind} needs 1 to {MOST_PARTS} names, and 1 to {MOST_COPIES:,} in all."
        )
    most = MOST_TIMES if puts_back else min(size, MOST_TIMES)
    times = own.count(luck.times, "How many times", 1, most)
    return Thing(luck.kind, tuple(parts), times, puts_back)


def is_an_event(event: Event) -> bool:
    return event.measure in YES_OR_NO or bool(event.measure and event.comparison)


def measure_of(event: Event, *things: Thing) -> Callable[[Throws], Hashable]:
    """Return what is read from the throws: a number, true or false, or else their names."""
    known = [label for thing in things for label, _ in thing.parts]
    labels = [*map(label_of, event.labels)]
    if event.measure in ("all", "count", "order"):
        if not labels:
            raise InputError("Pick what counts in the event.")
        for unknown in (each for each in labels if each not in known):
            raise InputError(f"The event has “{unknown}”, which is not among {listing(known)}.")
    if event.measure in _NUMERIC and not all(isinstance(each, int) for each in known):
        raise InputError("That event needs parts whose names are whole numbers.")
    others: dict[str, Callable[[Throws], Hashable]] = {
        "": lambda throws: throws[0] if len(throws) == 1 else ", ".join(sorted(map(str, throws))),
        "all": lambda throws: all(each in labels for each in throws),
        "order": lambda throws: list(throws) == labels,
        "same": lambda throws: len(set(throws)) == 1,
        "count": lambda throws: sum(each in labels for each in throws),
    }
    return _NUMERIC.get(event.measure) or others[event.measure]


def verdict_of(event: Event, own: Own) -> Callable[[Any], bool]:
    """Return the test of what ``measure_of`` has read."""
    if event.measure in YES_OR_NO:
        return lambda holds: holds != event.is_denied
    if not is_an_event(event):
        raise InputError("Pick the event whose chance is wanted.")
    has_number = event.comparison not in ("even", "odd")
    if has_number and not event.number.strip():
        raise InputError("Give the number that the event compares with.")
    compare = _COMPARISONS[event.comparison]
    number = own.value(event.number) if has_number else Fraction(0)
    return lambda value: compare(value, number) != event.is_denied


@lru_cache(maxsize=200)
def _handfuls(thing: Thing) -> Distribution[tuple[Any, ...]]:
    """Return the chances of the throws, in no order."""
    kinds = list(thing.deck)
    if math.comb(len(kinds) + thing.times - 1, thing.times) > MOST_CASES:
        raise InputError("That can fall in too many ways. Use fewer throws, or fewer names.")
    if thing.puts_back:
        places = thing.deck.map(kinds.index).draw().pool(thing.times)
        return places.map(lambda pool: tuple(kinds[place] for place in pool))
    return thing.deck.hands(thing.times).map(lambda hand: tuple(Counter({**hand}).elements()))


def _in_order(thing: Thing, labels: Sequence[Label]) -> Fraction:
    if len(labels) != thing.times:
        raise InputError(f"The order names {len(labels)}, and there are {thing.times} throws.")
    left, chance = Counter({**thing.deck}), Fraction(1)
    for label in labels:
        chance *= Fraction(max(left[label], 0), left.total() or 1)
        left[label] -= not thing.puts_back
    return chance


def measures(thing: Thing, event: Event) -> Distribution[Any]:
    measure = measure_of(event, thing)
    if event.measure == "order":
        chance = _in_order(thing, [*map(label_of, event.labels)])
        return Distribution({True: chance, False: 1 - chance})
    return _handfuls(thing).map(measure)


def chance_of(thing: Thing, event: Event, own: Own) -> Fraction:
    return measures(thing, event).chance(verdict_of(event, own))
