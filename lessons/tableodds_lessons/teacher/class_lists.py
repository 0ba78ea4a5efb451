"""Read a class list, and match typed names to it."""

import re

from tableodds.files.tables import Row
from tableodds_lessons.work.names import name_key

_LAST_NAME = re.compile(r"(last|family) ?name|surname")
_NAME = re.compile(r"((first|given|full|student|pupil) ?)?names?|forename|students?|pupils?")


def class_names(rows: list[Row]) -> list[str]:
    """Return the names in a plain list, or under Name, or First name and Surname."""
    for place, row in enumerate(rows[:20]):
        heads = [str(cell).casefold() for cell in row.cells]
        firsts, lasts = (
            [c for c, h in enumerate(heads) if p.fullmatch(h)] for p in (_NAME, _LAST_NAME)
        )
        if columns := firsts[:1] + lasts[:1]:
            names = [
                " ".join(below.text(c) for c in columns).strip() for below in rows[place + 1 :]
            ]
            return list(filter(None, names))
    return [" ".join(str(cell) for cell in row.cells if cell != "") for row in rows]


def listed_as(typed: str, listed: list[str]) -> str:
    """Return the class list's name for a student, where only one fits, as for a first name."""
    key = name_key(typed)
    fits = [name for name in listed if name_key(name) == key] or [
        name for name in listed if set(key) <= set(name_key(name))
    ]
    return fits[0] if len(fits) == 1 else typed
