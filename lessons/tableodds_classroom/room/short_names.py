"""What the door shows of a class's names: enough to find one's own, and no whole surname."""

import re
from collections import Counter
from collections.abc import Sequence

from tableodds_lessons.work.names import name_key

MOST_LETTERS = 3


def short_names(names: Sequence[str]) -> dict[str, str]:
    """Return the names by their short forms. Those that stay alike are left to be typed.

    >>> list(short_names(["Oda Otter", "Sam Elk", "Sam Emu", "Vole", "Bo Ant (11)", "Bo Ant (7)"]))
    ['Oda O.', 'Sam El.', 'Sam Em.', 'Vole', 'Bo A. (11)', 'Bo A. (7)']
    """
    shown: dict[str, str] = {}
    for letters in range(1, MOST_LETTERS + 1):
        forms = {name: _short(name, letters) for name in names}
        keys = Counter(map(name_key, forms.values()))
        shown = {name: form for name, form in forms.items() if keys[name_key(form)] == 1} | shown
    return {shown[name]: name for name in names if name in shown}


def _short(name: str, letters: int) -> str:
    whole, told_by = re.fullmatch(r"(.*?)( \(\d{1,6}\))?", name).groups("")  # type: ignore[union-attr]
    surname, comma, given = whole.partition(", ")
    first, *rest = f"{given} {surname}".split() if comma and given.strip() else whole.split()
    initials = (f"{word.strip('(')[: max(min(letters, len(word) - 1), 1)]}." for word in rest)
    return " ".join([first, *initials]) + told_by
