"""Write numbers for people: short fractions as they are, long ones as decimals."""

import math
from abc import ABC, abstractmethod
from collections.abc import Iterable
from decimal import MAX_EMAX, MIN_EMIN, ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from typing import Any

from tableodds.words import joined, say

Number = Fraction | int | float

LONGEST_SHORT_FRACTION = 15  # characters


class Symbolic(ABC):
    """A number with unknowns in it. All who meet one can tell without importing FLINT."""

    @abstractmethod
    def maths(self) -> Any:
        """Return it as ``Maths``, however long it is."""

    @abstractmethod
    def typeset(self) -> Any:
        """Return it as markup, or if it is too long some words about it."""

    @abstractmethod
    def as_chance(self) -> Any:
        """Return it with a note that it may not be negative, which its results carry on."""

    @abstractmethod
    def bit_length(self) -> int:
        """Return its size, for the limits that count a whole number's."""


def ratio(top: Any, bottom: Any) -> Fraction:
    """Return a weight's share of a total. With unknowns, a formula stands in for the fraction."""
    try:
        return Fraction(top, bottom)
    except TypeError:
        return top / bottom  # type: ignore[no-any-return]


def fraction_text(value: Fraction | int) -> str:
    """Return every digit of a fraction, even past the length that ``str`` refuses."""
    top, bottom = Decimal(value.numerator), Decimal(value.denominator)
    return f"{top}" if bottom == 1 else f"{top}/{bottom}"


def is_short(value: Fraction | int) -> bool:
    if max(abs(value.numerator), value.denominator) >= 10**LONGEST_SHORT_FRACTION:
        return False
    return len(fraction_text(value)) <= LONGEST_SHORT_FRACTION


def decimal_text(value: Number, digits: int = 6) -> str:
    """Return a decimal with so many significant digits, at any magnitude.

    >>> decimal_text(Fraction(2, 3)), decimal_text(Fraction(1, 10**400)), decimal_text(1572862)
    ('0.666667', '1e-400', '1572862')
    """
    if isinstance(value, float) and math.isinf(value):
        return "infinite" if value > 0 else "minus infinite"
    exact = Fraction(value)
    top, bottom = Decimal(exact.numerator), Decimal(exact.denominator)
    if 10**digits <= abs(exact) < 10**15:
        return str(round(exact))
    context = Context(prec=digits, rounding=ROUND_HALF_UP, Emin=MIN_EMIN, Emax=MAX_EMAX)
    rounded = context.divide(top, bottom).normalize(context)
    return f"{rounded:f}" if -6 <= rounded.adjusted() < 15 else f"{rounded:e}"


def percent_text(chance: Number) -> str:
    """Return a percentage that never rounds a possible thing to 0% or an unsure one to 100%.

    >>> percent_text(Fraction(1, 3)), percent_text(1), percent_text(Fraction(99_999, 100_000))
    ('33.3%', '100%', 'over 99.9%')
    """
    if 0 < chance < 0.001:
        return "under 0.1%"
    if 0.999 < chance < 1:
        return "over 99.9%"
    tenths = math.floor(Fraction(chance) * 1000 + Fraction(1, 2))  # halves go up, as in school
    return f"{tenths / 10:.1f}".removesuffix(".0") + "%"


def short_text(value: Number) -> str:
    """Return the fraction if it is short, and otherwise a decimal marked as rounded."""
    if isinstance(value, Symbolic):
        return str(value)
    if isinstance(value, float):
        return decimal_text(value) if math.isinf(value) else f"≈ {decimal_text(value)}"
    return fraction_text(value) if is_short(value) else f"≈ {decimal_text(value)}"


def number_text(value: Number) -> str:
    """Return a short fraction with its decimal beside it, or just the decimal of a long one.

    >>> number_text(Fraction(8, 3)), number_text(Fraction(1, 4)), number_text(5)
    ('8/3 ≈ 2.66667', '1/4 = 0.25', '5')
    """
    if isinstance(value, float | Symbolic) or value.denominator == 1 or not is_short(value):
        return short_text(value)
    decimal = decimal_text(value)
    return f"{fraction_text(value)} {'=' if Fraction(decimal) == value else '≈'} {decimal}"


def plural(thing: str, number: Number, ending: str = "s") -> str:
    """Return a noun as it stands after a number.

    >>> plural("step", 1), plural("step", 0), plural("box", 2, "es")
    ('step', 'steps', 'boxes')
    """
    return thing if number == 1 else thing + ending


def either(options: Iterable[object], word: str = "or") -> str:
    """Return a list as a sentence has it.

    >>> either([1, 2, 4]), either(["berry"])
    ('1, 2 or 4', 'berry')
    """
    *others, last = map(str, options)
    wording = "{others} and {last}" if word == "and" else "{others} or {last}"
    return say(wording, others=joined(", ", others), last=last) if others else last


def label_text(outcome: object) -> str:
    """Return the name of an outcome or a state as a chart or a table shows it."""
    if isinstance(outcome, Fraction) or (type(outcome) is int and outcome.bit_length() > 2000):
        return short_text(outcome)
    if type(outcome) is tuple:
        return say("({parts})", parts=joined(", ", map(label_text, outcome)))
    return str(outcome)
