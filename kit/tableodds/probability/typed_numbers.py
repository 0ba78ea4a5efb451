"""Read a number as a student types it."""

import math
import re
from fractions import Fraction
from typing import NamedTuple

from tableodds.probability.chances import read_number

_UNITS = re.compile(
    r"\s*(turns?|cards?|moves?|steps?|times?|games?|points?|pairs?|flips?|paths?|sets?|people)?\.?$",
    re.IGNORECASE,
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,. ']\d{3})+")
_ABOUT = re.compile(r"^(about|≈|~|=)\s*", re.IGNORECASE)


class Typed(NamedTuple):
    """A number as a student typed it. ``places`` is ``None`` for a fraction."""

    value: Fraction
    places: int | None

    @classmethod
    def read(cls, given: object, *, whole: bool = False) -> "Typed":
        text = _UNITS.sub("", _ABOUT.sub("", str(given).strip()[:200]))
        text = re.sub(r"(?<=\d)\s*(out of|in)\s*(?=\d)", "/", text)
        if whole and _THOUSANDS.fullmatch(text):  # where a count is asked for, 2,500 is not 2.5
            text = re.sub(r"\D", "", text)
        value, is_decimal = read_number(text)
        if not is_decimal and not text.rstrip(" %").isdigit():
            return cls(value, None)
        digits = re.search(r"[.,](\d*)", text)
        return cls(value, (len(digits[1]) if digits else 0) + 2 * text.endswith("%"))

    def rounds_from(self, exact: Fraction) -> bool:
        """Say whether this is the exact value, rounded or cut off at the last digit typed."""
        if self.places is None:
            return self.value == exact
        unit = Fraction(1, 10**self.places)
        return abs(self.value - exact) <= unit / 2 or self.value == math.trunc(exact / unit) * unit

    def matches(self, exact: Fraction, places: int) -> bool:
        if self.places is None or exact.denominator == 1:
            return self.value == exact
        near = abs(self.value - exact) <= Fraction(1, 2 * 10**places)
        return near or (self.places >= places and self.rounds_from(exact))
