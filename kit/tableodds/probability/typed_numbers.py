"""Read a number as a student types it."""

import math
import re
from contextlib import suppress
from fractions import Fraction
from typing import NamedTuple

from tableodds.display.numbers import fraction_text
from tableodds.errors import InputError, brief
from tableodds.probability.chances import read_number
from tableodds.probability.number_words import in_digits
from tableodds.probability.numerals import readings_of
from tableodds.probability.thousands import MARKS, ungrouped
from tableodds.probability.typed_signs import (
    MixedUpError,
    check_is_no_bracketed_amount,
    unbracketed,
    with_plain_signs,
    without_money,
)
from tableodds.words import say

LONGEST, RECURRING_PLACES = 200, 8
_THINGS = (  # what our questions ask the number of
    r"(?:(?:turn|card|move|step|time|game|point|pair|flip|roll|path|set|chance|way|outcome|case"
    r"|token|hand|order|team|hit|head|spin|play|goal|lamb|trial|permutation|combination|space)s?"
    r"|people|matches|misses|berries|families|tries)"
)
_UNITS = re.compile(
    rf" ?({_THINGS}|ths?)?( (per|a|each) {_THINGS})?( each| on average)?(?<!\.\.)[.?!]?$"
)
_OPENING = re.compile(
    r"^((i think|(answer|ans) ?:|(it|that|there|the \w+)( is|'s)|its|there are"
    r"|about|around|roughly|approx(imately|\.)?|~|an?(?= \d+[ -]?(in|out of|%))) ?)+"
)
_OUT_OF = r"(?:out of|of|in)(?: the| every)?|-in-|sur|von|su|em"
_OVER = re.compile(
    rf"(?<=\d) ?(?:(?:{_THINGS} )?(?:{_OUT_OF})|over|divided by|÷|/)"
    r" ?(?=\d)"
)
_SHARE_OF = re.compile(r"[.,](\d\d?|\d{4,}) ?(of|von) |\b0[.,]\d+ ?(of|von) ")
_BRACKETED = re.compile(r"(?:(?<=^-)|(?<=/)|(?<=/ )|^)\((-?[\d.,]+)\)|(?<=^-)\(([\d ]+/[\d ]+)\)$")
_RECURRING = re.compile(r"([.,]\d*)(\d) ?(?:\.\.\.|…|recurring|repeating|r$)")
_POINT = re.compile(r"(?<=\d) point (\d(?: \d)+|(?:0 )*\d+)(?! ?[\d/])")  # as in "0 point 0 5"
_EQUALS = re.compile(r"[=≈](?![^(]*\))")
_AGAIN = re.compile(r"(?<=[\d%]) (?:or (.+)|\(([^()]*\d[^()]*)\))$")  # as in "5/8 (62.5%)"
_LABEL = re.compile(r"[^\W\d][^\d(<>!]*(\(.*\))?")  # as in "P(red) = 5/8"
_ODDS = re.compile(r"[\d.]+ ?(:|to|a|contra) ?[\d.]+( (against|on))?")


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
        text = with_plain_signs(str(given)[:LONGEST])
        check_is_no_bracketed_amount(text)
        first, *rest = (side.strip() for side in _EQUALS.split(unbracketed(text)))
        sides = rest if rest and _is_label(first) else [first, *rest]
        readings = [each for side in sides for each in _numbers_in(side, whole)]
        best = max(readings, key=lambda each: math.inf if each.places is None else each.places)
        for other in readings:
            is_hedge = other.places == 0 and other.value != best.value  # as in "0 or 1/2"
            if is_hedge or not other.rounds_from(best.value):
                raise MixedUpError(
                    say("{other} and {best} are different numbers. Which do you mean?", other, best)
                )
        return best

    def __str__(self) -> str:
        if self.places is None or self.value.denominator == 1:
            return fraction_text(self.value)
        digits = str(round(abs(self.value) * 10**self.places)).zfill(self.places + 1)
        sign = "-" if self.value < 0 else ""
        return f"{sign}{digits[: -self.places]}.{digits[-self.places :]}"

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


def _is_label(side: str) -> bool:
    """Say whether it names the answer, as "P(red)" does and "un medio" does not."""
    with suppress(InputError):
        return not _numbers_in(side, whole=False)
    return not side or bool(_LABEL.fullmatch(in_digits(side)))


def _numbers_in(side: str, whole: bool) -> list[Typed]:
    """Read it as English, or else in each other language. Those that can read it must agree."""
    found, errors = list[list[Typed]](), list[InputError]()
    for text in readings_of(side):
        try:
            parts = filter(None, _AGAIN.split(in_digits(text)))
            found.append([_one_number(part.strip(), whole) for part in [*parts] or [""]])
        except InputError as error:
            errors.append(error)
        if not errors:
            break
    if not found:
        raise max(errors, key=lambda error: isinstance(error, MixedUpError))
    if any(each != found[0] for each in found):
        raise MixedUpError("Work it out, and type just the number.")
    return found[0]


def _bare(text: str) -> str:
    """Return the number in a phrase. Words may be inside its brackets, or outside them."""
    for _ in range(2):
        text = unbracketed(_UNITS.sub("", _OPENING.sub("", text)))
    text = re.sub(r"^(minus|negative|-) ?", "-", text)
    text = re.sub(r" ?per ?cent$", "%", text)
    return _BRACKETED.sub(r"\1\2", without_money(text))


def _one_number(text: str, whole: bool) -> Typed:
    text = _bare(text)
    text = re.sub(r"(?<=\d) and (?=\d+/)", " ", _POINT.sub(_decimals, text))
    text = _RECURRING.sub(_written_out, text)
    if _ODDS.fullmatch(text) or re.fullmatch("50 ?[/-] ?50", text):
        raise MixedUpError(
            "That looks like odds, which compare one part with the other part. A chance compares "
            "one part with the whole. Write it as a fraction, with a /."
        )
    if _SHARE_OF.search(text):  # "0.5 of 8" is 4 to most people, and not 1/16
        raise MixedUpError("Work it out, and type just the number.")
    top, *bottom = _OVER.split(text)
    if len(bottom) == 1 and not re.fullmatch(r"-?\d+ \d+", top):  # which starts a mixed number
        above, below = _plain(top, whole=True), _plain(bottom[0].removesuffix("%"), whole=True)
        if not below.value:
            raise InputError(say("{text} divides by 0.", brief(text)))
        return Typed(above.value / below.value / (100 if text.endswith("%") else 1), None)
    return _plain(text, whole)


def _decimals(said: re.Match[str]) -> str:
    return "." + said[1].replace(" ", "")


def _written_out(recurring: re.Match[str]) -> str:
    """Dots after 0.33 or 0.3 repeat the digit. After 0.142 they only say that there are more."""
    start, last = recurring.groups()
    repeats = start[-1] in (".", ",", last) or recurring[0][-1] in "gr"
    return start + last * (RECURRING_PLACES if repeats else 1)


def _plain(text: str, whole: bool) -> Typed:
    text = ungrouped(text, MARKS if whole else "")
    text = re.sub(r"(?<=\d)'(?=\d)", ".", text)  # as Spain's schools write a decimal
    value, is_decimal = read_number(text)
    if not is_decimal and not text.rstrip(" %").isdigit():
        return Typed(value, None)
    digits, power = re.search(r"[.,](\d*)", text), re.search(r"e([-+]?\d+)", text)
    places = (len(digits[1]) if digits else 0) + 2 * text.endswith("%")
    return Typed(value, max(places - (int(power[1]) if power else 0), 0))
