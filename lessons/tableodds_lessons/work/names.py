"""Tell whether two typed names could be one person's."""

import re
import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import product

from tableodds.display.letters import without_accents
from tableodds.files.text import without_invisibles
from tableodds.words import joined

Words = frozenset[str]
_APOSTROPHES = "'’\u2018`\u00b4\u02bc\u02bb"
# How keyboards without these letters spell them out.
_SPELT_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa"})


def _lower(name: str) -> str:
    return unicodedata.normalize("NFC", without_invisibles(name).casefold())


def _words(name: str, dropped: str) -> list[str]:
    plain = without_accents("".join(c for c in without_invisibles(name) if c not in dropped))
    is_letter = (c.isalnum() or unicodedata.category(c)[0] == "M" for c in plain)
    return "".join(c if ok else " " for c, ok in zip(plain, is_letter, strict=True)).split()


def name_key(name: str) -> tuple[str, ...]:
    """Return what two spellings of a name share, whatever their case, accents and order."""
    return tuple(sorted(_words(name.casefold(), _APOSTROPHES))) or (name,)


def as_spelt(name: str) -> tuple[str, ...]:
    """Return a name's words with their accents, in the order that ``name_key`` has them."""
    return tuple(sorted(re.findall(r"\w+", _lower(name)), key=lambda w: (without_accents(w), w)))


def differ_in_accents(name: str, other: str) -> bool:
    """Say whether a word has other accents in each. Leaving them all out makes no other name.

    >>> differ_in_accents("Lê Thúy", "Lê Thùy"), differ_in_accents("Lê Thúy", "thuy, le")
    (True, False)
    """
    return any(
        without_accents(one) == without_accents(two) not in (one, two) and one != two
        for one, two in zip(as_spelt(name), as_spelt(other), strict=False)
    )


@lru_cache(maxsize=20_000)
def spellings(name: str) -> frozenset[Words]:
    """Return the words of a name, in each way that it may be typed.

    >>> sorted(sorted(words) for words in spellings("O'Søren"))
    [['o', 'soeren'], ['o', 'soren'], ['osoeren'], ['osoren']]
    """
    typed = _lower(name)
    ways = product((typed, typed.translate(_SPELT_OUT)), ("", _APOSTROPHES, f"{_APOSTROPHES}-"))
    return frozenset(frozenset(_words(text, dropped) or [name]) for text, dropped in ways)


def _is_among(name: str, others: Sequence[str]) -> bool:
    pairs = (pair for other in others for pair in product(spellings(name), spellings(other)))
    return any(mine <= theirs or theirs <= mine for mine, theirs in pairs)


def are_strangers(names: Sequence[str], others: Sequence[str]) -> bool:
    """Say whether both are signed, and by nobody in common.

    >>> are_strangers(["Otter"], ["Heron", "otter river"]), are_strangers(["Otter"], ["Heron"])
    (False, True)
    """
    return bool(names and others) and not any(_is_among(name, others) for name in names)


def are_the_same(names: Sequence[str], others: Sequence[str]) -> bool:
    """Say whether both are signed by the same people. A comma may have split one name in two."""
    if len(names) != len(others):
        return min(len(names), len(others)) == 1 and not spellings(joined(" ", names)).isdisjoint(
            spellings(joined(" ", others))
        )
    pairs = (names, others), (others, names)
    return all(_is_among(name, b) for a, b in pairs for name in a)
