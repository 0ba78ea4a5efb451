"""Words that several widgets use."""

from fractions import Fraction
from string import ascii_uppercase

from tableodds.display.numbers import percent_text, plural
from tableodds.words import worded


def letter(place: int) -> str:
    """Name a place by a letter, so that it is not mistaken for a number of steps."""
    return ascii_uppercase[place % 26] * (place // 26 + 1)


def chance_text(chance: Fraction) -> str:
    percent = percent_text(chance)
    return f"{chance} ({percent})" if 1 < chance.denominator < 1000 else percent


def good_name(kind: str) -> str:
    return "Guff" if kind == "dog" else kind


def counted(number: int, thing: str) -> str:
    return worded(f"{number} {plural(thing, number)}", f"{{count}} {thing}", {"count": number})
