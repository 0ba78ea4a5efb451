"""Letters as a terminal shows them: how wide they are, and what stands in for those it lacks."""

import unicodedata

# Unicode gives these no base letter to fall back on.
_LETTERS = {"ø": "o", "ł": "l", "đ": "d", "ð": "d", "ħ": "h", "æ": "ae", "œ": "oe", "þ": "th"}
_PLAIN = str.maketrans(
    _LETTERS | {k.upper(): v.title() for k, v in _LETTERS.items()} | {"\u0131": "i", "ß": "ss"}
)
# One sign for one, so that a table stays lined up.
_SIGNS = dict(zip("✓✗×–—−·≈“”\u2018’→←↓…", "+xx---;~\"\"''><v.", strict=True))
_ACCENTS = range(0x300, 0x370)


def without_accents(text: str) -> str:
    """Marks that are letters in their own right, as in the scripts of India, stay.

    >>> without_accents("Søren Ærø Zoë")
    'Soren Aero Zoe'
    """
    parts = unicodedata.normalize("NFKD", text).translate(_PLAIN)
    return "".join(part for part in parts if ord(part) not in _ACCENTS)


def encodable(text: str, encoding: str) -> str:
    """Return text that an encoding can hold, in which different signs stay different.

    >>> encodable("Zoë ✓ ✗ 雨", "ascii")
    'Zoe + x \\\\u96e8'
    """
    return "".join(_encodable(letter, encoding) for letter in unicodedata.normalize("NFC", text))


def _encodable(letter: str, encoding: str) -> str:
    for choice in letter, _SIGNS.get(letter) or without_accents(letter):
        if choice.encode(encoding, "ignore").decode(encoding) == choice:
            return choice
    return letter.encode("ascii", "backslashreplace").decode()


def text_width(text: str) -> int:
    """Return how many columns of a terminal the text fills."""
    if text.isascii():
        return len(text)
    composed = unicodedata.normalize("NFC", text)
    spacing = (c for c in composed if unicodedata.category(c) not in ("Mn", "Me", "Cf"))
    return sum(1 + (unicodedata.east_asian_width(letter) in "WF") for letter in spacing)
