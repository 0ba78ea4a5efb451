"""What a school's systems know a student by, and what that says of two rows."""

import re
from collections.abc import Mapping, Sequence

from tableodds.display.letters import without_accents
from tableodds.reading.tables.rows import words_in

Identifiers = Mapping[str, str]  # by the list's own headings
WHOSE = "(?:student|pupil|learner|legal|your)?s?"
EMAIL = re.compile(f"{WHOSE}e?mail(?:address|adresse)?")
IDENTIFIER = re.compile(
    f"{WHOSE}(?:(?:sis|integration|sourced|user|login|canvas)*id|idnumber|idnummer|identifier"
    f"|number|no|username|login|matrikelnummer|upn)|{EMAIL.pattern}"
)
SECTION = re.compile("section|rootaccount")  # an export needs these, but many share them
DIGITS_SHOWN, LETTERS_SHOWN = 4, 12
_ROW_NUMBERS = ("no", "number")


def heading_key(cell: object) -> str:
    return "".join(words_in(without_accents(str(cell))))


def is_address(cell: str) -> bool:
    return bool(re.fullmatch(r"[^\s@]+@[^\s@]+", cell))


def personal(identifiers: Identifiers) -> dict[str, str]:
    """Return those that are one student's own, in a form that two lists can share.

    Addresses come last, since a student may get a new one.
    """
    pairs = ((heading_key(heading), value) for heading, value in identifiers.items() if value)
    own = [(key, value.casefold()) for key, value in pairs if not SECTION.fullmatch(key)]
    own = [(key, value) for key, value in own if is_address(value) or not EMAIL.fullmatch(key)]
    return dict(sorted(own, key=lambda pair: is_address(pair[1])))


def lasting(identifiers: Identifiers) -> dict[str, str]:
    """Return those of the personal ones that surely are no row's number, and no form's."""
    return {
        key: value
        for key, value in identifiers.items()
        if is_address(value)
        or (IDENTIFIER.fullmatch(key) and (key not in _ROW_NUMBERS or len(value) > 3))
    }


def short_form(identifier: str) -> str:
    """Return only enough of one to know one's own by."""
    start = identifier.partition("@")[0]
    return start[-DIGITS_SHOWN:] if start[-DIGITS_SHOWN:].isdigit() else start[:LETTERS_SHOWN]


def agreements(one: Identifiers, other: Identifiers) -> list[bool]:
    """Say of each heading that both have whether they agree under it."""
    return [value == other[key] for key, value in one.items() if key in other]


def telling_apart(namesakes: Sequence[Identifiers]) -> list[str]:
    """Return for each the identifier that shows best which one is meant, if any does."""
    headings = dict.fromkeys(heading for each in namesakes for heading in each)
    columns = [[each.get(heading, "") for each in namesakes] for heading in headings]
    differing = [column for column in columns if len(set(column)) > 1]
    return max(differing, key=lambda c: len(set(c) - {""}), default=[""] * len(namesakes))
