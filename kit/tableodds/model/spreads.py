"""What each call for chance can give."""

from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple

from tableodds.display.numbers import Symbolic, number_text
from tableodds.errors import InputError, brief, whole_number
from tableodds.model import table as calls
from tableodds.model.table import checked
from tableodds.probability.chances import Chance, read_chance, read_weight, whole_weights
from tableodds.probability.deck import Deck
from tableodds.probability.distribution import Distribution, weights_of
from tableodds.probability.listed_code import MisuseError


class Spread(NamedTuple):
    """Each value has a positive whole weight. With unknowns, each has a formula for its chance."""

    values: Sequence[Any]
    weights: tuple[int, ...]


@lru_cache(maxsize=64)
def _faces(sides: int) -> Spread:
    return Spread(tuple(range(1, sides + 1)), (1,) * sides)


def roll_spread(sides: int) -> Spread:
    if type(sides) is not int or not 0 < sides <= calls.MOST_BRANCHES:
        sides = checked(whole_number, "roll", sides, "sides", 1, calls.MOST_BRANCHES)
    return _faces(sides)


@lru_cache(maxsize=64)
def _unknown_flip(chance: Any, _identity: int) -> Spread:
    """Equal formulas may have different true values where a chance is 0."""
    return draw_spread({True: chance, False: 1 - chance})


def flip_spread(chance: Chance) -> Spread:
    if type(chance) is not Fraction and isinstance(chance, Symbolic):
        return _unknown_flip(chance, id(chance))
    value = chance if type(chance) is Fraction else checked(read_chance, "flip", chance).value
    top, bottom = value.numerator, value.denominator
    if not 0 <= top <= bottom:
        raise MisuseError(f"table.flip was given {brief(chance)}. Give a chance from 0 to 1.")
    if top in (0, bottom):
        return Spread((bool(top),), (1,))
    return Spread((True, False), (top, bottom - top))


def whole_sizes(written: Sequence[Any]) -> tuple[int, ...]:
    """Whole numbers are counts. Any others are chances, and must add up to 1."""
    readings = [read_weight(each) for each in written]
    if all(getattr(each.value, "denominator", 0) == 1 for each in readings):
        return tuple(each.value.numerator for each in readings)
    try:
        weights = whole_weights(enumerate(readings), str)
    except InputError:
        total = number_text(sum((each.value for each in readings), Fraction()))
        raise InputError(
            f"The chances {brief(list(written))} add up to {total}, not 1. Look for an outcome "
            "that is missing, or give whole numbers, which are counts."
        ) from None
    return tuple(weights.get(place, 0) for place in range(len(readings)))


def draw_spread(weights: Mapping[Any, Any]) -> Spread:
    if type(weights) is not dict:
        if isinstance(weights, Distribution):
            weights = weights_of(weights)
        elif not isinstance(weights, Mapping):
            raise MisuseError(
                f"table.draw was given {brief(weights)}. Give a mapping of weights, such as "
                "{'sheep': 5, 'wolf': 1}. For a list of cards, give Deck(cards)."
            )
    sizes = tuple(weights.values())
    if not all(type(size) is int and size >= 0 for size in sizes):
        sizes = checked(whole_sizes, "draw", sizes)
    if not any(sizes):
        raise MisuseError(
            f"table.draw has nothing to draw from {brief(weights)}. Give a weight above 0, or "
            "return table.end() when the cards run out."
        )
    if all(sizes):
        return Spread(tuple(weights), sizes)
    values = tuple(key for key, size in zip(weights, sizes, strict=True) if size)
    return Spread(values, tuple(filter(None, sizes)))


def _rows(cards: Iterable[Any], count: int) -> Spread:
    deck = cards if isinstance(cards, Deck) else Deck(cards)
    return draw_spread(deck.ordered_hands(whole_number(count, "count")))


def deal_spread(deck: Iterable[Any], count: int) -> Spread:
    return checked(_rows, "deal", deck, count)
