"""Gather what classes have given to a chart, without holding up anybody's answers."""

import asyncio
import time
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence

from tableodds_classroom.room.contributions import MOST_RESULTS, Contribution, item_for
from tableodds_classroom.room.exhibits import Exhibit, Source
from tableodds_classroom.room.limits import in_slices
from tableodds_classroom.room.records import Records
from tableodds_classroom.room.tables.hall import Finished, Hall
from tableodds_lessons.plans.plan import Plan

POOLS_EVERY = 2.0  # seconds at least, since classes at work would keep a chart redrawing
Key = tuple[int, str]  # a class, and an exhibit's key


class Pool:
    """One class's work is read in a moment, and that of thirty would take seconds.

    So other classes are read a slice at a time. A chart has them as they were last read, and
    ``on_read`` is given each class whose chart is then worth drawing again.
    """

    def __init__(
        self,
        records: Records,
        hall: Callable[[int], Hall],
        versions: Mapping[int, int],
        on_read: Callable[[int], None],
    ) -> None:
        self._records, self._hall, self._versions, self._on_read = records, hall, versions, on_read
        self._read: dict[Key, tuple[int, list[Source]]] = {}  # with the class's version then
        self._reading: dict[Key, Iterator[None]] = {}
        self._waiting: set[int] = set()
        self._task: asyncio.Task[None] | None = None
        self._told_at = -POOLS_EVERY

    def forget(self) -> None:
        self._read.clear()
        self._reading.clear()

    def sources(
        self, class_id: int, others: Sequence[int], plan: Plan | None, exhibit: Exhibit
    ) -> list[Source]:
        keys = [(other, exhibit.key) for other in others]
        for key in keys:
            if key not in self._read or self._read[key][0] != self._versions[key[0]]:
                self._reading.setdefault(key, self._read_other(key[0], plan, exhibit))
        if self._reading:
            self._waiting.add(class_id)
            self._task = self._task or asyncio.create_task(self._read_the_rest())
        pooled = (source for key in keys if key in self._read for source in self._read[key][1])
        return [*self._given(class_id, plan, exhibit), *pooled]

    def lacking(self, others: Sequence[int], exhibit: Exhibit) -> int:
        """Return how many of these classes have yet to be read for the first time."""
        return sum((other, exhibit.key) not in self._read for other in others)

    async def caught_up(self) -> None:
        """Finish what is being read now. Any who wait together share the work."""
        async for _ in in_slices(self._steps_left()):
            pass

    def _steps_left(self) -> Iterator[None]:
        for key, steps in list(self._reading.items()):
            while self._reading.get(key) is steps:
                if next(steps, key) is key:
                    del self._reading[key]
                yield

    async def _read_the_rest(self) -> None:
        try:
            await self.caught_up()
            await asyncio.sleep(self._told_at + POOLS_EVERY - time.monotonic())
        finally:
            self._task = None
        waiting, self._waiting, self._told_at = self._waiting, set(), time.monotonic()
        for class_id in waiting:
            self._on_read(class_id)

    def _read_other(self, class_id: int, plan: Plan | None, exhibit: Exhibit) -> Iterator[None]:
        """Results and drawings are pooled. Words stay in their own class."""
        version, sources = self._versions[class_id], list[Source]()
        for _, students, given in self._given(class_id, plan, exhibit):
            sources.append((class_id, students, [each for each in given if each.value is not None]))
            yield
        self._read[class_id, exhibit.key] = version, sources

    def _given(self, class_id: int, plan: Plan | None, exhibit: Exhibit) -> Iterator[Source]:
        if exhibit.step is None:
            for game in self._hall(class_id).finished():
                if kind_of(game) == exhibit.key:
                    yield class_id, game.students, [_table_result(game)]
        elif plan:
            owners = self._records.owners(class_id, (plan.lesson, plan.edition))
            counts = Counter[int]()  # by student; a guess or a drawing stands as first made
            for piece, students in sorted(owners.items()):
                given = self._records.reading(piece, exhibit.key, exhibit.read)
                before = min(counts[student] for student in students)
                kept = (
                    given[: max(MOST_RESULTS - before, 0)]
                    if exhibit.kind == "Results" or not before
                    else []
                )
                counts.update(dict.fromkeys(students, len(kept)))
                yield class_id, students, kept


def kind_of(game: Finished) -> str:
    return f"{game.game} for {game.players}"


def _table_result(game: Finished) -> Contribution:
    winners = [f"Seat {seat + 1}" for seat in game.winners]
    result = winners[0] if len(winners) == 1 else "a tie" if winners else "nobody"
    return Contribution(item_for(game.id), result, result)
