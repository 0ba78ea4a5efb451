"""Read a user's models and functions for a picture, and write their chances and names on it."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from tableodds import Deck, Distribution
from tableodds.display.numbers import decimal_text, label_text, percent_text
from tableodds.errors import InputError, brief
from tableodds.words import joined, say

LONGEST_LABEL = 40
LONGEST_BOTTOM = 100_000
# 0.12345 is easier to read than 2469/20000.
DECIMAL_BOTTOMS = {2000, 2500, 4000, 5000, 12_500, 20_000, 25_000, 50_000, 100_000}
# Names of tokens. A red marble must not be drawn in blue.
TINTS = ("blue", "orange", "event-2", "seat-3", "straw", "seat-2")
NAMED_TINTS = {
    "red": "seat-0",
    "blue": "blue",
    "green": "leaf",
    "yellow": "sun",
    "gold": "straw",
    "orange": "orange",
    "purple": "seat-2",
    "pink": "event-2",
    "brown": "hide",
    "black": "bark",
    "white": "white",
    # The goods, as on their cards.
    "berry": "berry",
    "fish": "blue",
    "pot": "orange",
    "arrowhead": "flint",
    "tooth": "ivory",
    "dog": "clay",
    "guff": "clay",
}


class Share(NamedTuple):
    """A chance that is not cancelled down, since 2/8 shows the cards and 1/4 hides them."""

    top: int
    bottom: int

    @property
    def value(self) -> Fraction:
        return Fraction(self.top, self.bottom)

    def __str__(self) -> str:
        if self.bottom in DECIMAL_BOTTOMS and math.gcd(*self) == 1:
            return decimal_text(self.value)
        for top, bottom in self, self.value.as_integer_ratio():
            if bottom <= LONGEST_BOTTOM:
                return f"{top}/{bottom}" if bottom > 1 else str(top)
        return f"≈{decimal_text(self.value, 3)}"

    def in_full(self) -> str:
        """Return it as it is, cancelled down, and as a percentage: 6/72 = 1/12 (8.3%)."""
        forms = dict.fromkeys([str(self), str(share_of(self.value))])
        return f"{' = '.join(forms)} ({percent_text(self.value)})"


def share_of(chance: Fraction) -> Share:
    return Share(chance.numerator, chance.denominator)


def product(shares: Sequence[Share]) -> Share:
    return Share(math.prod(s.top for s in shares), math.prod(s.bottom for s in shares))


def total(shares: Sequence[Share]) -> Share:
    bottom = math.lcm(*(share.bottom for share in shares))
    return Share(sum(share.top * (bottom // share.bottom) for share in shares), bottom)


def shares_of(model: object, place: str) -> dict[Hashable, Share]:
    """Return the chance of each outcome of a Distribution, or of each top card of a Deck."""
    if not isinstance(model, Mapping):
        raise InputError(
            say("{place} must be a Distribution or a Deck, not {model}.", place, brief(model))
        )
    if isinstance(model, Deck):
        if not (size := model.size):
            raise InputError(say("{place} is a deck with no cards. Give it at least one.", place))
        return {kind: Share(copies, size) for kind, copies in model.items() if copies}
    try:
        chances = model if isinstance(model, Distribution) else Distribution(model)
    except InputError as error:
        raise InputError(joined(": ", (place, error))) from None
    return {outcome: share_of(chance) for outcome, chance in chances.items()}


def called(function: Callable[..., Any], place: str, *arguments: object) -> Any:
    """Return what a user's function gives, or say on what it failed."""
    if not callable(function):
        raise InputError(say("{place} must be a function, not {function}.", place, brief(function)))
    try:
        return function(*arguments)
    except Exception as error:
        given = " and ".join(map(brief, arguments))
        raise InputError(
            say(
                "{place} failed on {given}, with {name}: {error}. Try it on that by itself.",
                place,
                given,
                type(error).__name__,
                error,
            )
        ) from error


def result_of(function: Callable[..., Any], place: str, *arguments: object) -> Hashable:
    result = called(function, place, *arguments)
    if type(result).__module__ == "numpy" and not result.ndim:  # its True is not Python's
        result = result.item()
    try:
        hash(result)
    except TypeError:
        raise InputError(
            say(
                "{place} gave {result}, which can change. Give a number, a word or a tuple.",
                place,
                brief(result),
            )
        ) from None
    return result  # type: ignore[no-any-return]


def fitting_event(event: Callable[[Any], object], cases: Sequence[object]) -> list[bool]:
    """Return whether the event holds in each case. One that never does leaves nothing to tap."""
    fits = [bool(called(event, "event", case)) for case in cases]
    if not any(fits):
        raise InputError(
            say("event is never true. It is given values such as {cases}.", brief(cases[0]))
        )
    return fits


def two_names(names: object) -> tuple[str, str]:
    if isinstance(names, str) or not isinstance(names, Sequence) or len(names) != 2:
        raise InputError(
            say("names must be two words, for rows and columns, not {names}.", brief(names))
        )
    return label(names[0]), label(names[1])


def label(outcome: object) -> str:
    if isinstance(outcome, float) and math.isfinite(outcome):
        return decimal_text(outcome)
    text = label_text(outcome).strip() or "(blank)"
    return text if len(text) <= LONGEST_LABEL else f"{text[: LONGEST_LABEL - 1]}…"


def tints(labels: Iterable[str]) -> dict[str, str]:
    """Return the name of a colour's token for each label."""
    named = {each: NAMED_TINTS.get(each.casefold()) for each in labels}
    free = [tint for tint in TINTS if tint not in named.values()] or list(TINTS)
    others = [each for each, tint in named.items() if not tint]
    return {each: tint or free[others.index(each) % len(free)] for each, tint in named.items()}
