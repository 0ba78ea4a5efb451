"""Turn English number words into digits."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen "
    "sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_COUNTS = {word: n for n, word in enumerate(_SMALL.split())} | {
    word: 10 * n for n, word in enumerate(_TENS.split(), start=2)
}
_SCALES = {"hundred": 100, "thousand": 1000}
_IRREGULAR = {
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
}
_PARTS = {"half": 2, "halve": 2, "quarter": 4} | {
    _IRREGULAR.get(word, re.sub("y$", "ie", word) + "th"): n
    for word, n in (_COUNTS | _SCALES).items()
    if n > 2
}
_ONES, _TEN = "|".join(_SMALL.split()[1:10]), "|".join(_TENS.split())
_UNDER_100 = rf"(?:(?:{_TEN})[ -](?:{_ONES})|{'|'.join(_COUNTS)})\b"
_UNDER_1000 = rf"(?:(?:{_UNDER_100}|a) hundred\b(?: (?:and )?{_UNDER_100})?|{_UNDER_100})"
_COUNT = re.compile(
    rf"\b(?:(?:{_UNDER_1000}|a) thousand\b(?: (?:and )?{_UNDER_1000})?|{_UNDER_1000})"
)
# "Twenty fifths" is 20/5, and "three twenty-fifths" is 3/25.
_PART = re.compile(rf"\b(?:(\d+|an?)[ -])?(?:(\d0)[ -])?({'|'.join(_PARTS)})s?\b")
# "One two hundred sixteenth" has come to "1 200/16", which nobody means as a mixed number.
_HUNDREDTHS = re.compile(r"\b(\d+) ([1-9])00/(\d\d)\b")


def _count(words: re.Match[str]) -> str:
    thousands = rest = 0
    for word in re.split("[ -]", words[0]):
        if word == "thousand":
            thousands, rest = 1000 * rest, 0
        else:
            rest = rest * 100 if word == "hundred" else rest + _COUNTS.get(word, word == "a")
    return str(thousands + rest)


def _fraction(words: re.Match[str]) -> str:
    top = words[1] if (words[1] or "").isdigit() else "1"
    return f"{top}/{int(words[2] or 0) + _PARTS[words[3]]}"


def counts_in_digits(text: str) -> str:
    """Return lower-case text with its whole numbers in digits. "Third" may be a place, so stays."""
    return _COUNT.sub(_count, text)


def in_digits(text: str) -> str:
    """Return lower-case text with its numbers in digits.

    >>> in_digits("two and five thirty-sixths"), in_digits("one in two thousand and twenty-five")
    ('2 and 5/36', '1 in 2025')
    """
    text = _PART.sub(_fraction, counts_in_digits(text))
    return _HUNDREDTHS.sub(r"\1/\2\3", text)
