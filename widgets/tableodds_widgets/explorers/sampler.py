"""Buttons that run a chance experiment more and more times."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypedDict

from tableodds import Distribution, Tally
from tableodds.display.numbers import Number, label_text
from tableodds.errors import whole_number
from tableodds.probability.observed import counts_html
from tableodds.words import say, worded
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import (
    Log,
    Snapshot,
    generator_after,
    outcome_data,
    outcome_from,
)
from tableodds_widgets.core.widget import Widget

Experiment = Callable[[int, int], Tally]  # from a number of tries and a seed


class SamplerScene(TypedDict):
    buttons: list[str]
    comparing: bool | None  # None where there are no exact chances
    chart: str


@dataclass
class _Batch:
    results: list[object]
    counts: list[int]


class SamplerWidget(Widget[SamplerScene]):
    tally: Tally
    _batches: Log[_Batch]

    def __init__(
        self,
        experiment: Distribution[Any] | Experiment,
        exact: Mapping[Any, Number] | None,
        *,
        unit: str,
        axis: str,
        outcomes: Sequence[Hashable],
        sizes: Sequence[int],
        seed: int | None,
        compare: bool = True,
    ) -> None:
        super().__init__(experiment, unit, axis, seed)
        if isinstance(experiment, Distribution):
            exact, experiment = exact or experiment, partial(_drawn_from, experiment)
        self._experiment, self._exact, self._unit, self._axis = experiment, exact, unit, axis
        self._outcomes, self._sizes, self._seed = outcomes, list(sizes), seed
        self._can_compare = compare and bool(exact)
        self._restore({})

    def run(self, tries: int) -> None:
        seed = int(self._rng.random() * 2**53)
        more = self._experiment(whole_number(tries, "tries", 1), seed)
        # Objects of the user's own come back from a snapshot as text, until they are seen again.
        seen = {str(each): each for each in more.counts if isinstance(outcome_data(each), dict)}
        self.tally = (self.tally.map(lambda old: seen.get(old, old)) if seen else self.tally) + more
        self._batches.add(_Batch([*map(outcome_data, more.counts)], [*more.counts.values()]))
        self._latest = (
            say(". You got: {number}", label_text(*more.counts)) if more.total == 1 else ""
        )

    @action
    def more(self, button: int) -> None:
        self.run(self._sizes[whole_number(button, "button", 0, len(self._sizes) - 1)])

    @action
    def clear(self) -> None:
        self._batches.entries.clear()
        self.tally = Tally()

    @action
    def compare(self, on: bool) -> None:
        self._comparing = on and self._can_compare

    def is_tried(self, times: int | None) -> bool:
        return self.tally.total >= (times or 1)

    def _parts(self) -> dict[str, object]:
        return {"comparing": self._comparing, **self._batches.parts()}

    def _restore(self, snapshot: Snapshot) -> None:
        self._rng, self._latest = generator_after(self._seed, snapshot), ""
        self._comparing = snapshot.get("comparing") is True and self._can_compare
        self._batches, counts = Log("batch", _Batch, snapshot), Counter[Hashable]()
        known = [*self._outcomes, *(self._exact or ())]
        for batch in self._batches.values():
            for result, count in zip(batch.results, batch.counts, strict=False):
                counts[outcome_from(result, known)] += max(count, 0)
        self.tally = Tally(counts)

    def _count(self, tries: int) -> str:
        units = "tries" if self._unit == "try" else f"{self._unit}s"
        english = f"{tries:,} {self._unit if tries == 1 else units}"
        return worded(english, f"{{count}} {self._unit}", {"count": f"{tries:,}"})

    def _scene(self) -> SamplerScene:
        total = self.tally.total
        title = say("{count}, simulated{latest}", self._count(total), self._latest)
        outcomes: list[Hashable] = list(self._outcomes or self._exact or ([] if total else ["?"]))
        chart = counts_html(
            self.tally.counts,
            title if total else "Press a button to start.",
            self._exact if self._comparing else None,
            outcomes=outcomes,
            axis=self._axis,
            top=1.0 if len(outcomes) == 2 else 0.0,  # so that two such charts can be compared
        )
        return {
            "buttons": ["+ " + self._count(size) for size in self._sizes],
            "comparing": self._comparing if self._can_compare else None,
            "chart": chart,
        }

    def __str__(self) -> str:
        return f"A sampler with {self._count(self.tally.total)}. Call .run(tries), then .tally."


def _drawn_from(distribution: Distribution[Any], tries: int, seed: int) -> Tally:
    return Tally(distribution.sample(tries, seed=seed))
