"""The errors that bad input raises, and the small checks that many modules share."""

import math
import operator
import reprlib
from collections.abc import Iterable
from itertools import islice
from typing import Any

MOST_NAMES_LISTED = 12


class _Short(reprlib.Repr):
    def repr_int(self, x: int, level: int) -> str:
        # Python refuses to write out a number of more than 4,300 digits.
        return super().repr_int(x, level) if x.bit_length() < 2000 else count_text(x)


_SHORT = _Short()
_SHORT.maxstring = _SHORT.maxother = 70


class InputError(ValueError):
    """Something given to tableodds cannot be used. The message names the place and the fix."""


class NoAnswerError(InputError):
    """The question has no answer, such as a mean given something impossible."""


class TooLargeError(InputError):
    """The work is over a stated limit. The message gives the limit and another way."""


class IllegalMoveError(InputError):
    """The rules do not allow that move now. The message lists the legal ones."""


def brief(value: object) -> str:
    """Return a value's ``repr``, cut to a length that suits a message."""
    return _SHORT.repr(value)


def count_text(number: int) -> str:
    """Return a whole number for a message, however large it is.

    >>> count_text(12345), count_text(-(3**10000))
    ('12,345', 'about -10^4771')
    """
    if abs(number) < 10**30:
        return f"{number:,}"
    return f"about {'-' if number < 0 else ''}10^{round(math.log10(abs(number)))}"


def listing(names: Iterable[object]) -> str:
    """Return the first few names, separated by commas."""
    shown = [brief(name) for name in islice(names, MOST_NAMES_LISTED + 1)]
    if len(shown) > MOST_NAMES_LISTED:
        shown[-1] = "…"
    return ", ".join(shown) or "none"


def unknown_name(name: object, what: str, known: Iterable[object]) -> InputError:
    """Return the error for a name that is not among the known ones, with the nearest match.

    >>> print(unknown_name("rian", "a state", ["rain", "snow"]))
    'rian' is not a state. Did you mean 'rain'? Choose from: 'rain', 'snow'.
    """
    from difflib import get_close_matches

    names = list(islice(known, 2000))
    spelt = {str(candidate).casefold(): candidate for candidate in names}
    close = get_close_matches(brief(name).strip("'").casefold(), spelt, n=1)
    guess = f" Did you mean {brief(spelt[close[0]])}?" if close else ""
    return InputError(f"{brief(name)} is not {what}.{guess} Choose from: {listing(names)}.")


def whole_number(value: Any, name: str, least: int = 0, most: int | None = None) -> int:
    """Return ``value`` as an ``int``, or refuse it by name."""
    if not isinstance(value, bool) and hasattr(value, "__index__"):
        number = operator.index(value)
        if number >= least and (most is None or number <= most):
            return number
    span = f"of {least} or more" if most is None else f"from {least} to {count_text(most)}"
    raise InputError(f"{name} must be a whole number {span}, not {brief(value)}.")
