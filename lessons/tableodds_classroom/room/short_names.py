"""What the door shows of a class's names: enough to find one's own, and no whole surname."""

import re
from collections import defaultdict
from collections.abc import Sequence

from tableodds.display.letters import without_accents

MOST_LETTERS = 3


def short_names(names: Sequence[str]) -> dict[str, str]:
    """Return the names by their short forms. A form that could be another's stands for nobody.

    >>> list(short_names(["Oda Otter", "Sam Elk", "Sam Emu", "Vole", "Bo Ant (11)", "Bo Ant (7)"]))
    ['Oda O.', 'Sam El.', 'Sam Em.', 'Vole', 'Bo A. (11)', 'Bo A. (7)']
    >>> short_names(["Ann Marmot", "Ann Marten", "Sam Ox", "Sam Owl"])
    {'Ann M.': '', 'Sam O.': '', 'Sam Ow.': 'Sam Owl'}
    """
    by_first = defaultdict[str, set[tuple[str, ...]]](set)
    for name in names:
        by_first[first_name_key(name)].add(_plain(_parts(name)[0][1:]))
    shown = {}
    for name in names:
        (first, *rest), told_by = _parts(name)
        others = by_first[first_name_key(name)] - {_plain(rest)}
        starts = [_starts(rest, letters) for letters in range(1, MOST_LETTERS + 1)]
        own = [each for each in starts if not any(_could_be(each, other) for other in others)]
        form = " ".join([first, *(f"{start}." for start in (own or starts)[0])])
        form += told_by if own else ""
        shown[form] = name if own and form not in shown else ""
    return shown


def first_name(name: str) -> str:
    return _parts(name)[0][0]


def first_name_key(name: str) -> str:
    return _plain([first_name(name)])[0]


def _parts(name: str) -> tuple[list[str], str]:
    """Return its words with the first name first, and any number that tells it from a namesake."""
    whole, told_by = re.fullmatch(r"(.+?)( \(\d{1,6}\))?", name).groups("")  # type: ignore[union-attr]
    surname, comma, given = whole.partition(", ")
    words = f"{given} {surname}".split() if comma and given.strip() else whole.split()
    return [word.strip("(") or word for word in words], told_by


def _plain(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(without_accents(word.casefold()) for word in words)


def _starts(words: Sequence[str], letters: int) -> list[str]:
    return [word[: max(min(letters, len(word) - 1), 1)] for word in words]


def _could_be(starts: Sequence[str], words: Sequence[str]) -> bool:
    return 0 < len(starts) == len(words) and all(map(str.startswith, words, _plain(starts)))
