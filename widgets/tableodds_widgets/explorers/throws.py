"""A spinner, a bag, dice or coins to throw by hand, and a count of what came."""

from collections import Counter
from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple, TypedDict, cast

from tableodds import Distribution
from tableodds.model.playing.luck import MOST_SECTORS, Form, Look
from tableodds.probability.outcomes import in_order
from tableodds.probability.seeds import generator, pick, shuffled
from tableodds.words import say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Log, Snapshot
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.explorers.thrown import ThrowScene, throw_scene

MOST_KEPT = 500
_VERBS = {"spinner": "Spin", "bag": "Draw", "die": "Roll", "coin": "Toss"}


class Throwing(NamedTuple):
    form: str
    parts: tuple[tuple[Hashable, int], ...]
    times: int
    puts_back: bool


class ThrowsScene(TypedDict):
    question: str
    button: str
    throws: list[ThrowScene]
    total: int
    news: str
    counts: list[list[str]]


class ThrowsWidget(Widget[ThrowsScene]):
    """``read`` turns one try's throws into its result, whose ``chances`` the class is held to."""

    def __init__(
        self,
        thing: Throwing,
        read: Callable[[Sequence[Any]], Hashable],
        chances: Distribution[Any],
        question: str,
    ) -> None:
        super().__init__(thing, dict(chances))
        self._thing, self._read, self.chances, self.question = thing, read, chances, question
        self._each = [label for label, copies in thing.parts for _ in range(copies)]
        self._restore({})

    @action
    def throw(self) -> None:
        places, thing = range(len(self._each)), self._thing
        if thing.puts_back:
            self._last = [pick(places, self._rng) for _ in range(thing.times)]
        else:
            self._last = list(shuffled(places, self._rng)[: thing.times])
        if len(self._results.entries) >= MOST_KEPT:
            self._results.entries.clear()
        self._results.add(str(self._read([self._each[place] for place in self._last])))

    @action
    def clear(self) -> None:
        self._restore({})

    def is_tried(self, times: int | None) -> bool:
        return len(self._results.entries) >= (times or 1)

    def _parts(self) -> dict[str, object]:
        return self._results.parts()

    def _restore(self, snapshot: Snapshot) -> None:
        self._rng, self._last = generator(None), list[int]()
        self._results = Log("throw", str, snapshot)

    def _at_rest(self, place: int | None) -> ThrowScene:
        is_even = len(self._each) <= MOST_SECTORS
        parts = [(each, 1) for each in self._each] if is_even else self._thing.parts
        look = Look(cast(Form, self._thing.form), "", tuple((str(n), c) for n, c in parts if c))
        if place is None:
            return throw_scene(look, None)
        scene = throw_scene(look, str(self._each[place]))
        return {**scene, "stop": place} if is_even else scene

    def _scene(self) -> ThrowsScene:
        results = self._results.values()
        counts, waiting = Counter(results), [None] * self._thing.times
        outcomes = [str(each) for each in in_order(self.chances)]
        outcomes = [each for each in outcomes if counts[each] or len(outcomes) <= MOST_SECTORS]
        return {
            "question": self.question,
            "button": _VERBS[self._thing.form],
            "throws": [*map(self._at_rest, self._last or waiting)],
            "total": len(results),
            "news": say("You got: {results}.", results[-1]) if self._last else "",
            "counts": [[each, str(counts[each])] for each in outcomes],
        }

    def __str__(self) -> str:
        return f"A {self._thing.form} to try by hand. Tries so far: {len(self._results.entries)}."
