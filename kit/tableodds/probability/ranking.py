"""Questions about the order of outcomes, which come as rising numbers with whole weights."""

import math
from bisect import bisect_left, bisect_right
from collections.abc import Collection, Hashable
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from fractions import Fraction
from itertools import accumulate
from typing import Any

from tableodds.display.numbers import number_text, ratio
from tableodds.display.sheet import Sheet, number_sheet
from tableodds.errors import InputError, whole_number
from tableodds.probability.chances import Chance, read_chance
from tableodds.probability.outcomes import chart_axis
from tableodds.probability.pools import best_sums

Valued = list[tuple[Fraction | int, int]]
LARGEST_POOL = 10_000


def kept_sums(best_first: Valued, count: int, pool: int) -> dict[Any, int]:
    pool = whole_number(pool, "of", 1, LARGEST_POOL)
    count = whole_number(count, "The number of tries that are kept", 0, pool)
    scale = math.lcm(*(value.denominator for value, _ in best_first))
    faces = [(int(value * scale), weight) for value, weight in best_first]
    sums = best_sums(faces, count, pool) if count else {0: 1}
    return {total if scale == 1 else Fraction(total, scale): w for total, w in sums.items()}


def contest(mine: Valued, theirs: Valued) -> dict[str, int]:
    values, below = [value for value, _ in theirs], [0, *accumulate(w for _, w in theirs)]
    higher = sum(weight * below[bisect_left(values, value)] for value, weight in mine)
    not_lower = sum(weight * below[bisect_right(values, value)] for value, weight in mine)
    whole = below[-1] * sum(weight for _, weight in mine)
    return {"higher": higher, "equal": not_lower - higher, "lower": whole - not_lower}


def check_no_open_ends(*outcomes: Collection[Hashable]) -> None:
    if any(word in each for each in outcomes for word in ("later", "never")):
        raise InputError(
            'The outcomes "later" and "never" are no numbers, and two that are both "later" have '
            "no order. To race two waits to the end, use wait.race(other). Otherwise give those "
            "outcomes numbers with .map."
        )


def place_of(valued: Valued, chance: Chance) -> int:
    if (wanted := read_chance(chance).value) > 1:
        raise InputError(f"A chance is at most 1, not {number_text(wanted)}. For 90%, give 0.9.")
    running = list(accumulate(weight for _, weight in valued))
    return bisect_left(running, wanted * running[-1])


def running_table(title: str, valued: Valued, from_top: bool, note: str) -> Sheet[Any, Fraction]:
    """Whole numbers that cannot come up, between those that can, have their rows too."""
    weights = dict(valued)
    outcomes, whole = chart_axis(weights)[:: -1 if from_top else 1], sum(weights.values())
    running = zip(outcomes, accumulate(weights.get(each, 0) for each in outcomes), strict=True)
    chances = {outcome: ratio(weight, whole) for outcome, weight in sorted(running)}
    return number_sheet(f"{title} each outcome", [title, "Chance"], chances, note)


def square_root(value: Fraction | float) -> float:
    """It holds even where the value itself is too large, or too small, for a float."""
    if not isinstance(value, Fraction):
        return math.sqrt(value)
    context = Context(prec=30, Emin=MIN_EMIN, Emax=MAX_EMAX)
    return float(context.sqrt(context.divide(Decimal(value.numerator), value.denominator)))
