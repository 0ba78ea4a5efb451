"""What a unit is: lessons on days, with practice sheets and a test."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple


class Item(NamedTuple):
    """One question of a paper, by its skill. ``method`` says what earns a test's working mark."""

    name: str
    level: int
    method: str = ""


class Day(NamedTuple):
    """A lesson, or a day with a ``plan`` of minutes and what to do in them, in Markdown."""

    lesson: str = ""
    tip: str = ""
    title: str = ""
    plan: Sequence[tuple[int, str]] = ()
    sheet: str = ""  # the name of the practice sheet that it uses
    homework: str = ""


@dataclass(frozen=True, kw_only=True)
class Unit:
    title: str
    who: str
    goal: str
    needs: str
    materials: str
    days: Sequence[Day]
    sheets: Mapping[str, Sequence[Item]]
    test: Sequence[Item]
    changes: str  # how to make it shorter or longer

    @property
    def lessons(self) -> list[str]:
        return [day.lesson for day in self.days if day.lesson]
