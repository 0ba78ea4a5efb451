"""A table of outcomes to fill in and shade, whose boxes gather into the bars of a distribution."""

from collections.abc import Hashable, Mapping
from typing import TypedDict

from tableodds.display.markup import text_table
from tableodds.errors import whole_number
from tableodds.words import say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.explorers.fill_in import FillFrame, FillIn, Slot, slot_text
from tableodds_widgets.explorers.models import Share, label, total
from tableodds_widgets.explorers.outcome_puzzle import OutcomePuzzle
from tableodds_widgets.explorers.puzzle import TAPPED


class OutcomeSide(TypedDict):
    label: str
    chance: str  # left out where all boxes are alike
    weight: float


class OutcomeBox(TypedDict):
    slot: Slot
    shaded: bool
    missed: bool


class OutcomeBar(TypedDict):
    label: str
    chance: str
    boxes: list[int]


class OutcomeScene(TypedDict):
    frame: FillFrame
    names: list[str]
    rows: list[OutcomeSide]
    columns: list[OutcomeSide]
    boxes: list[OutcomeBox]
    choices: list[str]  # what a box may hold, if that is no number
    bars: list[OutcomeBar]  # none until the table is full
    can_shade: bool
    gathered: bool
    shaded: str
    chance: Slot | None


class OutcomeTableWidget(FillIn[OutcomePuzzle, OutcomeScene]):
    @action
    def tap(self, box: int) -> None:
        whole_number(box, "box", 0, len(self.puzzle.boxes) - 1)
        if self.is_finished:
            self._choose({box}, self._tapped())
        elif self.puzzle.taps:
            self.enter(self.puzzle.taps[box].name, TAPPED)

    @action
    def tap_bar(self, bar: int) -> None:
        results = self.puzzle.results
        result = results[whole_number(bar, "bar", 0, len(results) - 1)]
        if self.is_finished:
            self._choose(set(self._boxes_of(result)), self._tapped())

    @action
    def gather(self, on: bool) -> None:
        self._gathered = on and self.is_finished

    def _tapped(self) -> set[int]:
        return {n for n, blank in enumerate(self.puzzle.taps) if blank.name in self._entries}

    def _boxes_of(self, result: Hashable) -> list[int]:
        return [n for n, box in enumerate(self.puzzle.boxes) if box.result == result]

    def _side(self, shares: Mapping[Hashable, Share]) -> list[OutcomeSide]:
        is_even = self.puzzle.is_even
        return [
            {"label": label(key), "chance": "" if is_even else str(s), "weight": float(s.value)}
            for key, s in shares.items()
        ]

    def _bar(self, result: Hashable) -> OutcomeBar:
        boxes = self._boxes_of(result)
        # Over one denominator, the bars can be compared by their tops.
        chance = total([Share(0, self.puzzle.bottom), *(self.puzzle.boxes[n].share for n in boxes)])
        return {"label": label(result), "chance": str(chance) * self._gathered, "boxes": boxes}

    def _scene(self) -> OutcomeScene:
        puzzle = self.puzzle
        chosen = self._tapped() if self._chosen is None else self._chosen
        shares = [box.share for n, box in enumerate(puzzle.boxes) if n in chosen]
        chance = self._slot(puzzle.chance) if puzzle.chance and shares else None
        if self.is_finished and shares:
            chance = {"name": "chance", "state": "given", "text": total(shares).in_full()}
        missed = {n for n, blank in enumerate(puzzle.taps) if blank.name in self._missed}
        is_full = all(map(self._knows, puzzle.fills))
        afterwards = "Tap boxes to shade them, or gather them all into bars."
        return {
            "frame": self._frame("Tap a bar to find its boxes." if self._gathered else afterwards),
            "names": list(puzzle.names),
            "rows": self._side(puzzle.rows),
            "columns": self._side(puzzle.columns),
            "boxes": [
                {"slot": self._slot(blank), "shaded": n in chosen, "missed": n in missed}
                for n, blank in enumerate(puzzle.fills)
            ],
            "choices": [] if puzzle.is_numeric else [*map(label, puzzle.results)],
            "bars": [*map(self._bar, puzzle.results)] if is_full else [],
            "can_shade": self.is_finished or any(map(self._is_asked, puzzle.taps)),
            "gathered": self._gathered,
            "shaded": "1 yellow box"
            if len(shares) == 1
            else say("{count} yellow boxes", len(shares)),
            "chance": chance,
        }

    def _parts(self) -> dict[str, object]:
        return super()._parts() | {"gathered": self._gathered}

    def _restore(self, snapshot: Snapshot) -> None:
        super()._restore(snapshot)
        self._gathered = self.is_finished and snapshot.get("gathered") is True

    def __str__(self) -> str:
        scene = self.scene()
        down, across = (
            [f"{side['label']} {side['chance']}".strip() for side in sides]
            for sides in (scene["rows"], scene["columns"])
        )
        texts = iter([slot_text(box["slot"]) for box in scene["boxes"]])
        rows = [[name, *(next(texts) for _ in across)] for name in down]
        return self._in_words(text_table([" \\ ".join(scene["names"]), *across], rows))
