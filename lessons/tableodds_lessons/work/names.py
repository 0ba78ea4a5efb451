"""Tell whether two typed names could be one person's."""

import unicodedata
from collections.abc import Sequence


def name_key(name: str) -> tuple[str, ...]:
    """Return what two spellings of a name share, whatever their case, accents and order."""
    letters = unicodedata.normalize("NFKD", name.casefold())
    plain = "".join(c if c.isalnum() else " " for c in letters if not unicodedata.combining(c))
    return tuple(sorted(plain.split())) or (name,)


def _is_among(name: str, others: Sequence[str]) -> bool:
    words = set(name_key(name))
    return any(words <= theirs or theirs <= words for theirs in (set(name_key(o)) for o in others))


def are_strangers(names: Sequence[str], others: Sequence[str]) -> bool:
    """Say whether both are signed, and by nobody in common.

    >>> are_strangers(["Otter"], ["Heron", "otter river"]), are_strangers(["Otter"], ["Heron"])
    (False, True)
    """
    return bool(names and others) and not any(_is_among(name, others) for name in names)


def are_the_same(names: Sequence[str], others: Sequence[str]) -> bool:
    pairs = (names, others), (others, names)
    return len(names) == len(others) and all(_is_among(name, b) for a, b in pairs for name in a)
