"""Read one cell as a result, and write a word so that it reads back as it was."""

import re
from fractions import Fraction
from functools import lru_cache

from tableodds.errors import InputError
from tableodds.probability.chances import read_number
from tableodds.probability.number_words import counts_in_digits
from tableodds.reading.tables.rows import Cell, cell_key
from tableodds.reading.tables.summaries import summary_label

Number = int | float | Fraction
UNITS = ("turn", "move", "flip", "card", "point", "hit")
UNIT = rf"(?: ?(?:{'|'.join(UNITS)})s?\b(?: won by player \d)?)"
ENDLESS = re.compile(r"stuck|never")
_NUMBER = re.compile(rf"(?:about )?([-+]?\d[\d.,/]*?){UNIT}?\.?")
_NO_ANSWER = re.compile(r"|[-–—?]|n/?a|nan|null|#(div/0|value|ref|n/a|name)\W?")


@lru_cache(maxsize=4096)
def number_in(cell: Cell) -> Number | None:
    """Return the number in a cell such as "7,0" or "7 turns"."""
    if isinstance(cell, str) and cell.isdecimal() and len(cell) < 20:
        return int(cell)
    found = _NUMBER.fullmatch(cell_key(cell))
    if not found and not any(map(str.isnumeric, str(cell))):
        return None
    try:
        value = read_number(found[1] if found else cell).value
        return int(value) if value.denominator == 1 else value if "/" in str(cell) else float(value)
    except (InputError, OverflowError):
        return None


def number_or_words(cell: Cell) -> Number | None:
    """Return the number in a cell, which may be spelt out.

    >>> number_or_words("Twenty-one turns"), number_or_words("one or two")
    (21, None)
    """
    number = number_in(cell)
    return number_in(counts_in_digits(cell_key(cell))) if number is None else number


def is_blank(cell: Cell) -> bool:
    return bool(_NO_ANSWER.fullmatch(cell_key(cell)))


def guarded(word: str) -> str:
    """Put ' before what a spreadsheet would take for a formula, or we for a number or a total.

    >>> [guarded(word) for word in ("a;b", "a;=b", "7", "'tis")]
    ['a;b', "a;'=b", "'7", "'tis"]
    """
    # Where Excel splits on semicolons, a formula could start after one.
    text = re.sub(r"""(?<=;)(?=[ '"]*[-=+@])""", "'", " ".join(word.split()))
    return f"'{text}" if _needs_guard(text) else text


def unguarded(text: str) -> str:
    word = text.removeprefix("'") if _needs_guard(text) else text
    return re.sub(r"""(?<=;)'(?=[ '"]*[-=+@])""", "", word)


def _needs_guard(text: str) -> bool:
    bare = text.lstrip("' ")
    is_label = bare != "count" and summary_label(bare) is not None  # "count" heads a saved tally
    return bare[:1] in "=+-@" or number_in(bare) is not None or is_label
