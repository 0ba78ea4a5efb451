"""Read a number as a student types it."""

import math
import re
from fractions import Fraction
from typing import NamedTuple

from tableodds.display.numbers import fraction_text
from tableodds.errors import InputError, brief
from tableodds.probability.chances import read_number
from tableodds.probability.number_words import in_digits

LONGEST, RECURRING_PLACES = 200, 8
_UNITS = re.compile(
    r" ?((turn|card|move|step|time|game|point|pair|flip|roll|path|set|th)s?|people|chance)?"
    r"( on average)?(?<!\.\.)[.?]?$"
)
_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,. ']\d{3})+")
_OPENING = re.compile(
    r"^((it is|it's|the \w+ is|about|roughly|approx(imately|\.)?|~|an?(?= \d+ ?(in|%))) ?)+"
)
_OVER = re.compile(r"(?<=\d) ?(?:out of(?: the)?|of(?: the)?|in|over|divided by|÷|/) ?(?=\d)")
_RECURRING = re.compile(r"([.,]\d*)(\d) ?(?:\.\.\.|…|recurring|repeating|r$)")
_AGAIN = re.compile(r"(?<=[\d%]) (?:or (.+)|\(([^()]*\d[^()]*)\))$")  # as in "5/8 (62.5%)"
_LABEL = re.compile(r"[^\W\d][^\d(]*(\(.*\))?")  # as in "P(red) = 5/8"
_ODDS = re.compile(r"[\d.]+ ?(:|to) ?[\d.]+( (against|on))?")
_DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012–—−", "-"))


class MixedUpError(InputError):
    """An answer has numbers in it but is not one number. The message is for the student."""


class Typed(NamedTuple):
    """A number as a student typed it. ``places`` is ``None`` for a fraction."""

    value: Fraction
    places: int | None

    @classmethod
    def read(cls, given: object, *, whole: bool = False) -> "Typed":
        """With ``whole``, a count is being asked for, so that 2,500 is not 2.5.

        >>> [str(Typed.read(text)) for text in ("five eighths", "P = 10/16 = 62.5 percent")]
        ['5/8', '5/8']
        """
        text = " ".join(str(given)[:LONGEST].casefold().translate(_DASHES).split())
        text = _AGAIN.sub(r" = \1\2", text)
        first, *rest = (in_digits(part.strip()) for part in re.split("[=≈]", text))
        is_label = rest and (not first or _LABEL.fullmatch(first))
        readings = [_one_number(part, whole) for part in ([*rest] if is_label else [first, *rest])]
        best = max(readings, key=lambda each: math.inf if each.places is None else each.places)
        for other in readings:
            if not other.rounds_from(best.value):
                raise MixedUpError(f"{other} and {best} are different numbers. Which do you mean?")
        return best

    def __str__(self) -> str:
        if self.places is None or self.value.denominator == 1:
            return fraction_text(self.value)
        digits = str(round(abs(self.value) * 10**self.places)).zfill(self.places + 1)
        return f"{'-' * (self.value < 0)}{digits[: -self.places]}.{digits[-self.places :]}"

    def rounds_from(self, exact: Fraction) -> bool:
        """Say whether this is the exact value, rounded or cut off at the last digit typed."""
        if self.places is None:
            return self.value == exact
        unit = Fraction(1, 10**self.places)
        return abs(self.value - exact) <= unit / 2 or self.value == math.trunc(exact / unit) * unit

    def matches(self, exact: Fraction, places: int) -> bool:
        """Say whether every digit is right, to so many places at least.

        What can happen is never 0, and what may fail is never 1, however near they are.
        """
        if self.places is None or exact.denominator == 1:
            return self.value == exact
        if self.value == 0 or (self.value == 1 and exact < 1):
            return False
        if self.places < places:  # as 0.6 is for 0.60
            return abs(self.value - exact) <= Fraction(1, 2 * 10**places)
        return self.rounds_from(exact)


def _one_number(text: str, whole: bool) -> Typed:
    text = _UNITS.sub("", _OPENING.sub("", text))
    text = re.sub(r"^(minus|negative|-) ?", "-", re.sub(r" ?per ?cent$", "%", text))
    text = re.sub(r"(?<=\d) and (?=\d+/)", " ", re.sub(r"(?<=\d) point (?=\d)", ".", text))
    text = _RECURRING.sub(_written_out, text)
    if _ODDS.fullmatch(text):
        raise MixedUpError(
            "That looks like odds, which compare one part with the other part. A chance compares "
            "one part with the whole. Write it as a fraction, with a /."
        )
    top, *bottom = _OVER.split(text)
    if len(bottom) == 1 and not re.fullmatch(r"-?\d+ \d+", top):  # which starts a mixed number
        above, below = _plain(top, whole=True), _plain(bottom[0].removesuffix("%"), whole=True)
        if not below.value:
            raise InputError(f"{brief(text)} divides by 0.")
        return Typed(above.value / below.value / (100 if text.endswith("%") else 1), None)
    return _plain(text, whole)


def _written_out(recurring: re.Match[str]) -> str:
    """Dots after 0.33 or 0.3 repeat the digit. After 0.142 they only say that there are more."""
    start, last = recurring.groups()
    repeats = start[-1] in (".", ",", last) or recurring[0][-1] in "gr"
    return start + last * (RECURRING_PLACES if repeats else 1)


def _plain(text: str, whole: bool) -> Typed:
    if whole and _THOUSANDS.fullmatch(text):
        text = re.sub(r"\D", "", text)
    value, is_decimal = read_number(text)
    if not is_decimal and not text.rstrip(" %").isdigit():
        return Typed(value, None)
    digits, power = re.search(r"[.,](\d*)", text), re.search(r"e([-+]?\d+)", text)
    places = (len(digits[1]) if digits else 0) + 2 * text.endswith("%")
    return Typed(value, max(places - (int(power[1]) if power else 0), 0))
