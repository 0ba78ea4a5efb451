"""How a table is laid out, and the questions that a reader has where it cannot tell."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tableodds.errors import InputError, brief, whole_number

UNUSED = "unused"  # the role of a column that is not read


def column_letters(column: int) -> str:
    letters, number = "", column + 1
    while number:
        number, letter = divmod(number - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return letters


def column_number(letters: str) -> int:
    """Return the place of a column that a spreadsheet calls so.

    >>> column_number("A"), column_number(column_letters(700))
    (0, 700)
    """
    number = 0
    for letter in letters:
        number = 26 * number + ord(letter) - ord("A") + 1
    return number - 1


@dataclass(frozen=True)
class Layout:
    """What is settled about a table. A reader works out the rest, or asks."""

    heading: int | None = None  # its line, or 0 if there is none
    roles: dict[str, str] = field(default_factory=dict)  # by the column's letters
    skip: list[int] = field(default_factory=list)  # lines that do not count
    keep: list[int] = field(default_factory=list)  # lines that do, whatever they look like
    sideways: bool | None = None  # whether the headings run down the first column

    @classmethod
    def of_roles(cls, roles: Mapping[int, str], heading: int | None = None) -> Layout:
        return cls(heading, {column_letters(column): role for column, role in roles.items()})

    def role(self, column: int) -> str | None:
        return self.roles.get(column_letters(column))

    def columns(self, role: str) -> list[int]:
        return sorted(column_number(name) for name, each in self.roles.items() if each == role)

    def __or__(self, later: Layout) -> Layout:
        """Return what both settle. Where they differ, the later one holds."""
        return Layout(
            self.heading if later.heading is None else later.heading,
            self.roles | later.roles,
            sorted({*self.skip} - {*later.keep} | {*later.skip}),
            sorted({*self.keep} - {*later.skip} | {*later.keep}),
            self.sideways if later.sideways is None else later.sideways,
        )


class Doubt(NamedTuple):
    """Two readings fit. A page offers the ``answers``, and a function refuses with the ``fix``."""

    question: str
    fix: str
    answers: Mapping[str, Layout]  # by a button's label
    lines: Sequence[int] = ()
    columns: Sequence[int] = ()


def checked_layout(
    heading: int | None, skip: Iterable[int], keep: Iterable[int], sideways: bool | None = None
) -> Layout:
    """Return the layout that a function's arguments give."""
    skipped, kept = _lines(skip, "skip"), _lines(keep, "keep")
    if both := {*skipped} & {*kept}:
        raise InputError(f"Line {min(both)} is both skipped and kept. Name it only once.")
    line = None if heading is None else whole_number(heading, "The heading's line")
    return Layout(line, {}, skipped, kept, sideways)


def _lines(given: Iterable[int], name: str) -> list[int]:
    if isinstance(given, str) or not isinstance(given, Iterable):
        raise InputError(f"{name} takes a list of lines, such as [5], not {brief(given)}.")
    return [whole_number(line, f"A line to {name}", 1) for line in given]
