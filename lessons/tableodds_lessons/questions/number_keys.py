"""The number that an author's key stands for. Floats leave noise, which is no part of it."""

import math
from collections.abc import Iterator, Sequence
from fractions import Fraction
from numbers import Rational, Real
from typing import NamedTuple

from tableodds.display.numbers import is_short, number_text, short_text
from tableodds.probability.chances import FLOAT_DIGITS, read_number
from tableodds.probability.typed_numbers import Typed

NOISE = Fraction(1, 10**13)  # what some hundreds of steps in floats can add up to
# Every number is within 1/q² of many fractions p/q. Only one that is this much nearer was meant.
COINCIDENCE = Fraction(1, 10**5)
LEFT_OVER = 1e-11  # of terms in the thousands
PRINTED_DIGITS = 15  # a decimal with as many was copied from Python, noise and all


class Key(NamedTuple):
    """``value`` is what was meant. If that is not known, as for ``2**0.5``, the key is rough."""

    value: Fraction
    written: Fraction
    is_rough: bool = False

    @classmethod
    def of(cls, answer: object) -> "Key":
        """Read an author's number.

        >>> [Key.of(each).text for each in (1 - (5 / 6) ** 2, 0.1 + 0.2, 2**0.5)]
        ['11/36 ≈ 0.305556', '3/10 = 0.3', '≈ 1.41421']
        """
        written = read_number(answer).value
        if not _is_float(answer):
            return cls(written, written)
        meant = Fraction(0) if is_taken_for_zero(answer) else _fraction_meant(written)
        return cls(written, written, True) if meant is None else cls(meant, written)

    @property
    def text(self) -> str:
        return self.short if self.is_rough else number_text(self.value)

    @property
    def short(self) -> str:
        return short_text(float(self.value) if self.is_rough else self.value)

    def takes(self, typed: Typed, places: int) -> bool:
        if typed.matches(self.value, places) or typed.value == self.written:
            return True
        if not self.value:
            return typed.matches(self.written, places) and abs(typed.value) < LEFT_OVER
        is_printed = abs(typed.value) * 10 ** (typed.places or 0) >= 10 ** (PRINTED_DIGITS - 1)
        has_noise = self.is_rough or (is_printed and bool(typed.places))
        return has_noise and _is_near(typed.value, self.value)


def _is_float(answer: object) -> bool:
    return isinstance(answer, Real) and not isinstance(answer, Rational)


def _is_near(other: Fraction, value: Fraction) -> bool:
    """A small float may be what is left of 1 - p, so its noise is not as small as it is."""
    size = abs(value)
    return abs(other - value) <= min(NOISE * max(size, Fraction(1)), size / 10**9)


def is_taken_for_zero(answer: object) -> bool:
    """Say whether a float looks like what terms that should cancel leave, as in a fair game.

    That is tiny, and has few binary digits. (1/6)**20 is still a chance. 0.5**50 cannot be told
    from noise, so it takes both 0 and itself.
    """
    if not isinstance(answer, float) or answer == 0:
        return False
    return abs(answer) < LEFT_OVER and (answer * 2**60).is_integer()


def _fraction_meant(written: Fraction) -> Fraction | None:
    number = float(written)
    is_whole = written.denominator == 1 and abs(written) < 2**53
    if is_whole or float(f"{number:.{FLOAT_DIGITS}g}") == number:
        return written
    exact, step = Fraction(number), Fraction(math.ulp(number))
    for simple in _convergents(exact):
        gap = max(abs(simple - exact), step / 2)
        if gap * simple.denominator**2 <= COINCIDENCE and _is_near(simple, exact):
            return simple
    return None


def _convergents(value: Fraction) -> Iterator[Fraction]:
    """Yield the fractions that are nearer to a value than any simpler one, simplest first."""
    above, below = value.as_integer_ratio()
    top, bottom, last_top, last_bottom = 1, 0, 0, 1
    while below:
        whole, rest = divmod(above, below)
        top, last_top = whole * top + last_top, top
        bottom, last_bottom = whole * bottom + last_bottom, bottom
        above, below = below, rest
        yield Fraction(top, bottom)


def without_noise(chances: Sequence[Key]) -> Sequence[Key]:
    """Return a distribution's keys. One that was made of floats has their noise in long fractions.

    They give way only to simple ones that add up to 1, so that no true long fraction is lost.
    """
    meant = [
        each.value if is_short(each.value) else _fraction_meant(each.value) or each.value
        for each in chances
    ]
    if sum(meant) != 1 or not all(map(is_short, meant)):
        return chances
    return [Key(value, each.written) for value, each in zip(meant, chances, strict=True)]
