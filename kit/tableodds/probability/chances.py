"""Read numbers as people write them, exactly, and check that chances add up to 1."""

import math
import numbers
import re
import unicodedata
from collections.abc import Callable, Iterable
from decimal import Decimal
from fractions import Fraction
from functools import lru_cache
from typing import Any, NamedTuple, TypeVar

from tableodds.display.numbers import Symbolic, number_text
from tableodds.errors import InputError, brief

Chance = Fraction | int | float | str | Decimal | Symbolic
K = TypeVar("K")

FLOAT_DIGITS = 12
ROUNDING_SLACK = Fraction(1, 10**12)
LONGEST_NUMBER = 4000  # characters
NORMALISE_HINT = "pass normalise=True (--normalise on the command line) to scale them to 1"

_FRACTION = re.compile(r"([-+]?)(?:(\d+) )?(\d+) ?/ ?(\d+)")
_DECIMAL = re.compile(r"[-+]?(\d+[.,]?\d*|[.,]\d+)(e[-+]?\d{1,3})?", re.IGNORECASE)
_FULL_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # from East Asian keyboards
_VULGAR = re.compile("[¼-¾⅐-⅞]")


class Reading(NamedTuple):
    """A number, and whether it was written in a way that may have been rounded."""

    value: Fraction
    is_decimal: bool


def read_number(written: object) -> Reading:
    """Return the exact value of an integer, a fraction, a float or text.

    >>> [str(read_number(x).value) for x in ("2/6", "0,25", "12.5 %", 0.1, 1 / 3)]
    ['1/3', '1/4', '1/8', '1/10', '1/3']
    """
    if type(written) is Fraction:
        return Reading(written, False)
    if isinstance(written, str):
        return _read_text(written)
    if isinstance(written, Decimal):
        return _read_text(str(written))
    if isinstance(written, numbers.Rational) and not isinstance(written, bool):
        return Reading(Fraction(int(written.numerator), int(written.denominator)), False)
    if isinstance(written, numbers.Real) and not isinstance(written, bool):
        # str keeps a 32-bit 0.1 as 0.1, where float() would add nine digits of noise.
        return _read_float(written if isinstance(written, float) else float(str(written)))
    raise _not_a_number(written)


def _not_a_number(written: object) -> InputError:
    if isinstance(written, Symbolic):
        return InputError(
            f"That needs a number, not {written}. An unknown stands only for a chance."
        )
    return InputError(f"{brief(written)} is not a number. Write it like 1/4, 0.25 or 25%.")


@lru_cache(maxsize=4096)
def _read_text(written: str) -> Reading:
    if len(written) > LONGEST_NUMBER:
        raise InputError(f"{brief(written)} is over {LONGEST_NUMBER:,} characters. Shorten it.")
    text = _VULGAR.sub(lambda glyph: " " + unicodedata.normalize("NFKC", glyph[0]), written)
    text = text.translate(_FULL_WIDTH)
    text = " ".join(text.replace("\u2212", "-").replace("\u2044", "/").split()).removeprefix("'")
    scale = 100 if text.endswith("%") else 1
    text = text.removesuffix("%").rstrip()
    if (match := _FRACTION.fullmatch(text)) and int(match[4]):
        size = int(match[2] or 0) + Fraction(int(match[3]), int(match[4]))
        return Reading((-size if match[1] == "-" else size) / scale, False)
    if _DECIMAL.fullmatch(text):
        return Reading(Fraction(text.replace(",", ".")) / scale, not text.isdigit())
    raise _not_a_number(written)


@lru_cache(maxsize=4096)
def _read_float(number: float) -> Reading:
    if not math.isfinite(number):
        raise _not_a_number(number)
    short = f"{number:.{FLOAT_DIGITS}g}"
    if float(short) == number:
        return Reading(Fraction(short), True)
    size = abs(float(number))
    if size.is_integer():
        return Reading(Fraction(number), True)
    low, high = ((Fraction(size) + Fraction(math.nextafter(size, to))) / 2 for to in (0, math.inf))
    simplest = simplest_between(low, high)
    return Reading(simplest if number > 0 else -simplest, True)


def simplest_between(low: Fraction, high: Fraction) -> Fraction:
    """Return the fraction with the least denominator in an interval, by continued fractions."""
    a, b, c, d = low.numerator, low.denominator, high.numerator, high.denominator
    top, bottom, last_top, last_bottom = 1, 0, 0, 1
    while True:
        whole = a // b
        if (whole + 1) * d < c:
            return Fraction((whole + 1) * top + last_top, (whole + 1) * bottom + last_bottom)
        top, last_top = whole * top + last_top, top
        bottom, last_bottom = whole * bottom + last_bottom, bottom
        a, b, c, d = d, c - whole * d, b, a - whole * b


def read_chance(written: object) -> Reading:
    reading = read_number(written)
    if reading.value.numerator < 0:
        raise InputError(f"{brief(written)} is negative. A chance is 0 or more.")
    return reading


def read_weight(written: object) -> Reading:
    """Read a chance that may be a formula, which then stands in for the fraction."""
    if isinstance(written, Symbolic):
        return Reading(written.as_chance(), False)
    return read_chance(written)


def _unknown_weights(
    pairs: list[tuple[K, Reading]], subject: Callable[[], str], normalise: bool
) -> dict[K, Any]:
    from tableodds.probability.formulas.results import shares

    weights: dict[K, Any] = {}
    for key, (value, _) in pairs:
        weights[key] = weights.get(key, 0) + value
    return shares(weights, subject, normalise)


def whole_weights(
    chances: Iterable[tuple[K, Reading]], subject: Callable[[], str], *, normalise: bool = False
) -> dict[K, int]:
    """Return positive whole numbers in the ratio of some chances, which must add up to 1.

    Repeated keys add up. ``subject`` words the start of an error, such as "The chances".
    If any chance has an unknown, the weights are formulas that add up to 1.
    """
    pairs = list(chances)
    try:
        scale = math.lcm(*[reading.value.denominator for _, reading in pairs])
    except AttributeError:
        return _unknown_weights(pairs, subject, normalise)
    weights: dict[K, int] = {}
    for key, (value, _) in pairs:
        if top := value.numerator:
            weights[key] = weights.get(key, 0) + top * (scale // value.denominator)
    total = sum(weights.values())
    if total == scale:
        return weights
    if not total:
        raise InputError(f"{subject()} are all 0. At least one outcome must be possible.")
    gap = Fraction(total, scale) - 1
    if normalise or (abs(gap) <= ROUNDING_SLACK and any(r.is_decimal for _, r in pairs)):
        return weights
    if abs(gap) < Fraction(1, 50):
        advice = f"They miss by {number_text(abs(gap))}. If they are rounded, write fractions"
    elif gap < 0:
        advice = f"Look for missing outcomes worth {number_text(-gap)}"
    else:
        advice = "Look for an outcome that is counted twice or a missing % sign"
    raise InputError(
        f"{subject()} add up to {number_text(1 + gap)}, not 1. {advice}, or {NORMALISE_HINT}."
    )
