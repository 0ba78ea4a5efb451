"""Find every way to line up some lambs, or every hand of them."""

from collections.abc import Sequence
from itertools import combinations, permutations
from typing import Literal, TypedDict

from tableodds.errors import whole_number
from tableodds.files.shapes import fitting
from tableodds.words import joined, say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Log, Snapshot
from tableodds_widgets.core.widget import Widget

Way = tuple[int, ...]


class LineUpsScene(TypedDict):
    names: list[str]
    places: list[str]
    chosen: list[int]
    groups: list[list[list[int]]]  # what has been found
    is_ordered: bool
    is_finished: bool
    tone: Literal["right", "wrong", ""]
    news: str


class LineUpsWidget(Widget[LineUpsScene]):
    _chosen: list[int]
    _last: Sequence[int]
    _is_new: bool | None  # of the last way, until the next is begun

    def __init__(self, names: Sequence[str], size: int, *, is_ordered: bool) -> None:
        super().__init__(names, size, is_ordered)
        self._names, self._size, self._is_ordered = list(names), size, is_ordered
        self._all = list((permutations if is_ordered else combinations)(range(len(names)), size))
        self._restore({})

    def _as_counted(self, way: Sequence[int]) -> Way:
        return tuple(way if self._is_ordered else sorted(way))

    @property
    def _found(self) -> list[Way]:
        kept = {self._as_counted(way) for way in self._ways.values()}
        return [way for way in self._all if way in kept]

    @action
    def take(self, place: int) -> None:
        """Taking a lamb again puts it back."""
        place, self._is_new = whole_number(place, "place", 0, len(self._names) - 1), None
        chosen = self._chosen
        self._chosen = [n for n in chosen if n != place] if place in chosen else [*chosen, place]
        if len(self._chosen) == self._size:
            self._add(self._chosen)

    @action
    def show_one(self) -> None:
        if missing := [way for way in self._all if way not in self._found]:
            self._add(missing[0])

    def _add(self, way: Sequence[int]) -> None:
        self._is_new, self._last, self._chosen = self._as_counted(way) not in self._found, way, []
        if self._is_new:
            self._ways.add(list(way))

    @action
    def clear(self) -> None:
        self._restore({})

    def is_tried(self, times: int | None) -> bool:
        return self._found == self._all

    def _parts(self) -> dict[str, object]:
        return {"chosen": self._chosen, **self._ways.parts()}

    def _restore(self, snapshot: Snapshot) -> None:
        self._ways = Log("way", list[int], snapshot)
        chosen = dict.fromkeys(fitting(list[int], snapshot.get("chosen")) or [])
        self._chosen = [n for n in chosen if 0 <= n < len(self._names)][: self._size - 1]
        self._is_new, self._last = None, ()

    def _news(self) -> str:
        count, last = len(self._found), joined(", ", (self._names[n] for n in self._last))
        if self._is_new is False:
            again = say("You have {last} already.", last)
            return (
                again
                if self._is_ordered
                else say("{again} A hand is the same in any order.", again)
            )
        if self.is_tried(None):
            return say("You have found them all. There are {count}.", count)
        return (
            say("Found: {count}. There are more.", count)
            if count
            else "Tap the lambs, one after another."
        )

    def _scene(self) -> LineUpsScene:
        found, is_finished = self._found, self.is_tried(None)
        firsts = dict.fromkeys(way[0] for way in found)
        return {
            "names": self._names,
            "places": [str(n + 1) if self._is_ordered else "" for n in range(self._size)],
            "chosen": self._chosen,
            "groups": [[list(way) for way in found if way[0] == first] for first in firsts],
            "is_ordered": self._is_ordered,
            "is_finished": is_finished,
            "tone": "wrong" if self._is_new is False else "right" if is_finished else "",
            "news": self._news(),
        }

    def __str__(self) -> str:
        return f"Find every way to take {self._size} of: {', '.join(self._names)}."
