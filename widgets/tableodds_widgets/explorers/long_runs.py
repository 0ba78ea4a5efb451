"""A line for each run of flips: an outcome's share so far."""

from itertools import accumulate
from typing import Any, TypedDict

from tableodds import Distribution
from tableodds.display.lines import running_share
from tableodds.display.markup import panel, table
from tableodds.display.numbers import percent_text
from tableodds.probability.seeds import LARGEST_SEED, checked_seed
from tableodds.words import say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Log, Snapshot
from tableodds_widgets.core.widget import Widget

FLIPS_IN_A_RUN, RUNS_SHOWN = 1000, 8
MARKS = (10, 100, FLIPS_IN_A_RUN)


class LongRunsScene(TypedDict):
    button: str
    comparing: bool
    chart: str


class LongRunsWidget(Widget[LongRunsScene]):
    def __init__(self, flip: Distribution[Any], outcome: object) -> None:
        super().__init__(flip, outcome)
        self._flip, self._outcome = flip, outcome
        self._restore({})

    @action
    def more(self) -> None:
        self._seeds.add(checked_seed(None))
        self._seeds.entries = dict([*self._seeds.entries.items()][-RUNS_SHOWN:])

    @action
    def compare(self, on: bool) -> None:
        self._comparing = on

    def is_tried(self, times: int | None) -> bool:
        return len(self._seeds.entries) >= min(times or 1, RUNS_SHOWN)

    def _parts(self) -> dict[str, object]:
        return {"comparing": self._comparing, **self._seeds.parts()}

    def _restore(self, snapshot: Snapshot) -> None:
        self._seeds: Log[int] = Log("run", int, snapshot)
        self._comparing = snapshot.get("comparing") is True

    def _shares(self, seed: int) -> list[float]:
        flips = self._flip.sample(FLIPS_IN_A_RUN, seed=seed % LARGEST_SEED)
        hits = accumulate(int(flip == self._outcome) for flip in flips)
        return [count / n for n, count in enumerate(hits, start=1)]

    def _scene(self) -> LongRunsScene:
        runs = [self._shares(seed) for seed in self._seeds.values()[-RUNS_SHOWN:]]
        exact = float(self._flip[self._outcome]) if self._comparing else None
        rows = [
            [f"{n:,}", *(percent_text(end(run[n - 1] for run in runs)) for end in (min, max))]
            for n in MARKS
            if runs
        ]
        title = say(
            "The share of “{outcome}” so far. Simulated runs: {runs}", self._outcome, len(runs)
        )
        lines = running_share(runs, FLIPS_IN_A_RUN, exact)
        return {
            "button": say("+ a run of {flips_in_a_run} flips", f"{FLIPS_IN_A_RUN:,}"),
            "comparing": self._comparing,
            "chart": panel(title, lines, table(["Flips", "Lowest", "Highest"], rows)),
        }

    def __str__(self) -> str:
        return "A line chart of long runs. Without it, try Tally(flip.sample(1000))."
