"""A two-way table and its picture, in which conditioning drops the rest. It carries Bayes' rule."""

from typing import TypedDict

from tableodds.display.markup import text_table
from tableodds.errors import whole_number
from tableodds.files.shapes import fitting
from tableodds.words import say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.explorers.fill_in import FillFrame, FillIn, Slot, slot_text
from tableodds_widgets.explorers.models import tints
from tableodds_widgets.explorers.puzzle import TAPPED
from tableodds_widgets.explorers.two_way_puzzle import MOST_COUNTED, Group, TwoWayPuzzle

MOST_ICONS = 200


class TwoWayGroup(TypedDict):
    label: str
    tint: str
    total: Slot
    missed: bool


class TwoWayCell(TypedDict):
    slot: Slot
    share: float
    icons: int  # 0 throughout, where there are too many to count
    dropped: bool
    sought: bool


class BayesLine(TypedDict):
    turned: str  # the chance the other way round
    rule: str
    numbers: str


class TwoWayScene(TypedDict):
    frame: FillFrame
    names: list[str]
    rows: list[TwoWayGroup]
    columns: list[TwoWayGroup]
    cells: list[TwoWayCell]
    whole: str
    caption: str
    given: int | None  # a heading: rows first, and then columns
    can_choose: bool
    sought: str
    chance: Slot | None
    bayes: BayesLine | None


class TwoWayTableWidget(FillIn[TwoWayPuzzle, TwoWayScene]):
    _looked: list[int] | None  # None until the student looks beyond what was asked

    @action
    def tap(self, heading: int) -> None:
        groups = self.puzzle.groups
        group = groups[whole_number(heading, "heading", 0, len(groups) - 1)]
        if self.is_finished:
            now = self._looking()
            across = [n for n, other in enumerate(groups) if other.is_row != group.is_row]
            sought = next((n for n in now if n in across), across[0])
            self._look([] if now[:1] == [heading] else [heading, sought])
        elif self.puzzle.taps:
            self.enter(self.puzzle.taps[heading].name, TAPPED)

    @action
    def seek(self, cell: int) -> None:
        around = [n for n, group in enumerate(self.puzzle.groups) if cell in group.cells]
        if self.is_finished and (now := self._looking()) and now[0] in around:
            self._look([now[0], sum(around) - now[0]])

    @action
    def swap(self) -> None:
        if self.is_finished:
            self._look(self._looking()[::-1])

    def _look(self, groups: list[int]) -> None:
        self._looked, self._reply = groups, None

    def _looking(self) -> list[int]:
        """Return the group that is given and the one that is sought, or neither."""
        if self._looked is not None:
            return self._looked
        asked = self.puzzle.asked
        return list(asked) if asked and self._knows(self.puzzle.taps[asked[0]]) else []

    def _bayes(self, given: Group, find: Group) -> BayesLine:
        a, b, share = find.label, given.label, self.puzzle.share
        turned = share(given, find)
        return {
            "turned": say(
                "P({b} | {a}) {value}", b, a, f"= {turned.in_full()}".replace("= ≈", "≈ ")
            ),
            "rule": say("P({a} | {b}) = P({b} | {a}) × P({a}) ÷ P({b})", a, b),
            "numbers": f"{share(find, given)} = {turned} × {share(find)} ÷ {share(given)}",
        }

    def _caption(self, given: Group | None) -> str:
        puzzle = self.puzzle
        if puzzle.size > MOST_COUNTED:
            return (
                say("Only “{label}” is left.", given.label) if given else "Each area is a chance."
            )
        if given:
            return say(
                "{count} of the {size} are left: {label}.",
                f"{puzzle.count(given):,}",
                f"{puzzle.size:,}",
                given.label,
            )
        return (
            say("All {size}.", f"{puzzle.size:,}")
            if puzzle.is_counted
            else say("Imagine {size} in all.", f"{puzzle.size:,}")
        )

    def _scene(self) -> TwoWayScene:
        puzzle, looking = self.puzzle, self._looking()
        given, find = (puzzle.groups[n] for n in looking) if looking else (None, None)
        colours = tints(group.label for group in puzzle.groups if group.is_row)
        missed = {n for n, blank in enumerate(puzzle.taps) if blank.name in self._missed}
        groups: list[TwoWayGroup] = [
            {
                "label": group.label,
                "tint": colours[group.label] if group.is_row else "edge",
                "total": self._slot(puzzle.totals[n]),
                "missed": n in missed,
            }
            for n, group in enumerate(puzzle.groups)
        ]
        chance, bayes = self._slot(puzzle.chance) if puzzle.chance and given else None, None
        if self.is_finished and given and find:
            chance = {"name": "", "state": "given", "text": puzzle.share(find, given).in_full()}
            bayes = self._bayes(given, find)
        again = "Tap a cell to ask about it, or the heading again to bring the rest back."
        return {
            "frame": self._frame(again if given else "Tap a heading, to keep only that group."),
            "names": list(puzzle.names),
            "rows": groups[: puzzle.height],
            "columns": groups[puzzle.height :],
            "cells": [
                {
                    "slot": self._slot(puzzle.cells[n]),
                    "share": count / puzzle.size,
                    "icons": count if puzzle.size <= MOST_ICONS else 0,
                    "dropped": given is not None and n not in given.cells,
                    "sought": bool(given and find and n in given.cells & find.cells),
                }
                for n, count in enumerate(puzzle.counts)
            ],
            "whole": f"{puzzle.size:,}" if puzzle.size <= MOST_COUNTED else "1",
            "caption": self._caption(given),
            "given": looking[0] if looking else None,
            "can_choose": self.is_finished or any(map(self._is_asked, puzzle.taps)),
            "sought": say("P({label} | {label2})", find.label, given.label)
            if given and find
            else "",
            "chance": chance,
            "bayes": bayes,
        }

    def _parts(self) -> dict[str, object]:
        return super()._parts() | ({} if self._looked is None else {"looking": self._looked})

    def _restore(self, snapshot: Snapshot) -> None:
        super()._restore(snapshot)
        self._looked = None
        looked, groups = fitting(list[int], snapshot.get("looking")), self.puzzle.groups
        if looked is not None and self.is_finished:
            sides = {groups[n].is_row for n in looked if 0 <= n < len(groups)}
            self._look(looked if len(looked) == len(sides) == 2 else [])

    def __str__(self) -> str:
        scene = self.scene()
        columns, texts = scene["columns"], iter([slot_text(c["slot"]) for c in scene["cells"]])
        rows = [
            [row["label"], *(next(texts) for _ in columns), slot_text(row["total"])]
            for row in scene["rows"]
        ]
        rows.append(["all", *(slot_text(column["total"]) for column in columns), scene["whole"]])
        table = text_table(["", *(column["label"] for column in columns), "all"], rows)
        chance = f"\n{scene['sought']} = {slot_text(scene['chance'])}" if scene["chance"] else ""
        return self._in_words(table + chance)
