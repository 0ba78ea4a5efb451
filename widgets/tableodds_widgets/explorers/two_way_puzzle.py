"""What a two-way table asks: fill in its gaps, keep what is known, and find a chance inside it."""

import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from typing import Any, NamedTuple

from tableodds import Deck
from tableodds.errors import InputError, TooLargeError, unknown_name
from tableodds.probability.outcomes import in_order
from tableodds.words import joined, say
from tableodds_widgets.explorers.models import (
    Share,
    label,
    result_of,
    shares_of,
    two_names,
)
from tableodds_widgets.explorers.puzzle import TAPPED, Blank, Puzzle

MOST_GROUPS = 6
MOST_OUTCOMES = 100_000
MOST_COUNTED = 10**6  # beyond this, the cells hold chances
CROWDS = (100, 200, 1000, 10_000, 100_000, MOST_COUNTED)
Sorter = Callable[[Any], Hashable]


class Group(NamedTuple):
    """A row or a column. Cells are numbered row by row."""

    label: str
    cells: frozenset[int]
    is_row: bool


class TwoWayPuzzle(Puzzle):
    def __init__(
        self,
        source: Mapping[Any, Any],
        rows: Sorter,
        columns: Sorter,
        *,
        find: Hashable = None,
        given: Hashable = None,
        names: Sequence[str] | None = None,
        question: str = "",
        filled: bool = False,
    ) -> None:
        super().__init__(str(question))
        each = _weights(source)
        # Cards, or outcomes that are all alike, can be counted as they are.
        self.is_counted = isinstance(source, Deck) or set(each.values()) == {1}
        weights = defaultdict[tuple[Hashable, Hashable], int](int)
        for outcome, weight in each.items():
            pair = result_of(rows, "rows", outcome), result_of(columns, "columns", outcome)
            weights[pair] += weight
        down, across = (_kinds([pair[n] for pair in weights], n) for n in (0, 1))
        self.counts = [weights.get((a, b), 0) for a in down for b in across]
        if not self.is_counted:
            self.counts = _as_a_crowd(self.counts)
        self.size, self.height, width = sum(self.counts), len(down), len(across)
        defaults = _name_of(rows, "A"), _name_of(columns, "B")
        labels = _labels(down, across, defaults if names is None else two_names(names))
        given_names = ("", "") if names is None else two_names(names)
        # Names that are in the headings already need no caption.
        is_said = given_names[0] in labels[0] and given_names[1] in labels[-1]
        self.names = ("", "") if is_said else given_names
        lines = [range(n * width, (n + 1) * width) for n in range(self.height)]
        lines += [range(n, len(self.counts), width) for n in range(width)]
        self.groups = [
            Group(labels[n], frozenset(line), n < self.height) for n, line in enumerate(lines)
        ]
        self.cells = [
            self._cell(row, column)
            for row in self.groups[: self.height]
            for column in self.groups[self.height :]
        ]
        self.totals = [self._total(group) for group in self.groups]
        self.taps: list[Blank] = []
        self.chance: Blank | None = None
        self.asked: tuple[int, int] | None = None  # the groups that are given and to be found
        self.conclusion = "The rows and the columns add up to the same whole."
        if not filled and self.size <= MOST_COUNTED:  # rounded chances would not add up
            gaps = [self.cells[n * width + n % width] for n in range(self.height)]
            self.add("Fill in the gaps. Each row adds up to its total.", gaps, 3)
            self.add("Now add up the columns.", self.totals[self.height :], 2)
        if find is not None or given is not None:
            self._ask_about(self._place(given, "given"), self._place(find, "find"))

    def count(self, *groups: Group) -> int:
        """Return how many are in all of these groups."""
        return sum(n for cell, n in enumerate(self.counts) if all(cell in g.cells for g in groups))

    def share(self, find: Group, *given: Group) -> Share:
        return Share(self.count(find, *given), self.count(*given))

    def count_text(self, count: int) -> str:
        return f"{count:,}" if self.size <= MOST_COUNTED else str(Share(count, self.size))

    def _cell(self, row: Group, column: Group) -> Blank:
        count, whole = self.count(row, column), self.count(row)
        mistakes = [
            (Fraction(whole), "That is the whole row. This cell is only a part of it."),
            (Fraction(2 * whole - count), "That adds to the row's total. Take the rest away."),
        ]
        name = self.name(say("{label} and {label2}", row.label, column.label))
        nudge = say(
            "“{label}” has {count_text} in all. How many are missing?",
            row.label,
            self.count_text(whole),
        )
        return Blank(name, Fraction(count), self.count_text(count), nudge, mistakes)

    def _total(self, group: Group) -> Blank:
        count, name = self.count(group), self.name(say("all {label}", group.label))
        mistakes = [(Fraction(self.size), "That is the whole table. Add up just this column.")]
        nudge = say("Add up the cells under “{label}”.", group.label)
        return Blank(name, Fraction(count), self.count_text(count), nudge, mistakes)

    def _place(self, wanted: Hashable, argument: str) -> int:
        labels = [group.label for group in self.groups]
        if label(wanted) not in labels:
            if say("not {label}", label(wanted)) in labels:
                raise InputError(
                    say(
                        "No outcome is {label}, so {argument} cannot be that.",
                        label(wanted),
                        argument,
                    )
                )
            raise unknown_name(wanted, say("a heading, as {argument} must be", argument), labels)
        return labels.index(label(wanted))

    def _ask_about(self, known: int, sought: int) -> None:
        given, find = self.groups[known], self.groups[sought]
        if given.is_row == find.is_row:
            raise InputError("Of find and given, one must be a row and the other a column.")
        self.asked = known, sought
        turned = "That is what you are asked about. Tap what you already know."
        self.taps = [
            Blank(
                self.name(say("given {label}", group.label)),
                TAPPED if group is given else None,
                nudge=say("Does the question tell you “{label}”? Read it again.", group.label),
                mistakes=[(TAPPED, turned)] if group is find else [],
                praise=say("Only “{label}” is still possible, so the rest drop out.", group.label),
            )
            for group in self.groups
        ]
        self.question = self.question or say(
            "Given “{label}”, how likely is “{label2}”?", given.label, find.label
        )
        self.add("What do you know already? Tap its heading.", self.taps)
        chance, both = self.share(find, given), self.count(find, given)
        others = [group for group in self.groups if group.is_row == find.is_row]
        mistakes = [
            (
                self.share(given, find).value,
                say(
                    "That is the other way round: “{label}”, given “{label2}”.",
                    given.label,
                    find.label,
                ),
            ),
            (Fraction(both, self.size), "That divides by the whole table. Some have dropped out."),
            (self.share(find).value, "That was the chance before you knew anything."),
            (self.share(given).value, "That is the chance of what you know. It has happened."),
            (1 - chance.value, say("That is the chance that it is not “{label}”.", find.label)),
            (Fraction(1, len(others)), "That counts the kinds as equally likely. Are they?"),
        ]
        nudge = say(
            "Look only at “{label}”. What share of it is “{label2}”?", given.label, find.label
        )
        name = self.name(say("{label} given {label2}", find.label, given.label))
        self.chance = Blank(name, chance.value, str(chance), nudge, mistakes, is_chance=True)
        self.add(
            say("Among those that are left, how likely is “{label}”?", find.label), [self.chance]
        )
        self.conclusion = "What you know becomes the new whole. Count only inside it."


def _weights(source: Mapping[Any, Any]) -> Mapping[Hashable, int]:
    if isinstance(source, Mapping) and len(source) > MOST_OUTCOMES:
        raise TooLargeError(
            say(
                "The source has {source} outcomes, and the limit is {most_outcomes}. Merge some "
                "with .map first.",
                f"{len(source):,}",
                f"{MOST_OUTCOMES:,}",
            )
        )
    shares = shares_of(source, "The source")
    bottom = math.lcm(*{share.bottom for share in shares.values()})
    return {outcome: s.top * (bottom // s.bottom) for outcome, s in shares.items()}


def _as_a_crowd(weights: list[int]) -> list[int]:
    """Return whole counts in the same ratio, and out of a round number if there is one."""
    divisor = math.gcd(*weights)
    size = sum(weights) // divisor
    otherwise = sum(weights) if sum(weights) <= CROWDS[0] else size  # two dice stay 36
    crowd = next((crowd for crowd in CROWDS if crowd % size == 0), otherwise)
    return [weight // divisor * (crowd // size) for weight in weights]


def _kinds(results: list[Hashable], side: int) -> list[Hashable]:
    kinds = in_order(dict.fromkeys(results))
    if len(kinds) > MOST_GROUPS:
        raise TooLargeError(
            say(
                "{number} gives {kinds} kinds, and the limit is {most_groups}. Let it give fewer, "
                "or use .given and .map with no picture.",
                ("rows", "columns")[side],
                f"{len(kinds):,}",
                MOST_GROUPS,
            )
        )
    return kinds[::-1] if all(isinstance(kind, bool) for kind in kinds) else kinds


def _name_of(function: Sorter, otherwise: str) -> str:
    name = str(getattr(function, "__name__", ""))
    return name.removeprefix("is_").replace("_", " ") if name.isidentifier() else otherwise


def _heading(kind: Hashable, name: str) -> str:
    if isinstance(kind, bool):
        return name if kind else say("not {name}", name)
    return label(kind)


def _labels(down: list[Hashable], across: list[Hashable], names: Sequence[str]) -> list[str]:
    """Return the headings, rows first. True and False, or a word on both sides, need a name."""
    sides = [
        [_heading(kind, name) for kind in side]
        for side, name in zip((down, across), names, strict=True)
    ]
    if set(sides[0]) & set(sides[1]):
        names = names if names[0] != names[1] else ("A", "B")
        sides = [
            [joined(" ", (n, each)) for each in side] for side, n in zip(sides, names, strict=True)
        ]
    return [label(each) for side in sides for each in side]
