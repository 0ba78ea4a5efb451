"""Martin's walk, with no cards to take."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypedDict

from tableodds import Distribution, InputError, Tally, stone_age
from tableodds.display.numbers import percent_text, plural
from tableodds.errors import whole_number
from tableodds.files.shapes import fitting
from tableodds.words import joined, say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Log, Snapshot, generator_after
from tableodds_widgets.core.widget import Widget

RECENT_STEPS = 6
MOST_STEPS_KEPT = 100  # single moves, which a live class pools
MOST_MOVES_FOR_COUNTS = 99  # after that a card shows its share
MOST_MOVES_A_CLICK = 1000


class VisitedCard(TypedDict):
    visits: str
    fill: float
    label: str


class MartinsWalkScene(TypedDict):
    cards: list[VisitedCard]
    martin: int
    moves: int
    step: int  # of a single move just made, or 0
    allowed: list[bool]  # for each step from 1
    news: str


@dataclass
class _Walk:
    """One walk is one story, so it is one part of a snapshot. Cards count from 1."""

    steps: list[int]
    card: int
    landings: list[int]
    recent: list[int]


class MartinsWalkWidget(Widget[MartinsWalkScene]):
    def __init__(self, steps: Iterable[int], circle: int, seed: int | None) -> None:
        self._first_steps = sorted({whole_number(step, "Each step", 1, 12) for step in steps})
        self._offered = range(1, max([4, *self._first_steps]) + 1)
        self._circle, self._seed = whole_number(circle, "circle", 1, 30), seed
        super().__init__(self._first_steps, circle, seed)
        self._restore({})

    @property
    def tally(self) -> Tally:
        return Tally(dict(enumerate(self._walk.landings, start=1)))

    @property
    def chances(self) -> Distribution[int]:
        """Of one step, as the walk was set up."""
        return Distribution.uniform(self._first_steps)

    def move(self, times: int) -> None:
        walk = self._walk
        if not walk.steps:
            raise InputError("Martin has no step to take. Tick at least one.")
        chain = stone_age.walk_chain(walk.steps, circle=self._circle)
        seed = int(self._rng.random() * 2**53)
        path = chain.sample_path(whole_number(times, "times", 1), walk.card, seed=seed)
        walk.card, before = path[-1], path[-2]
        for card, count in Counter(path[1:]).items():
            walk.landings[card - 1] += count
        step = next(s for s in walk.steps if (before - 1 + s) % self._circle == walk.card - 1)
        walk.recent = [*walk.recent, step][-RECENT_STEPS:] if times == 1 else []
        is_as_set = times == 1 and walk.steps == self._first_steps
        if is_as_set and len(self._steps.entries) < MOST_STEPS_KEPT:
            self._steps.add(step)

    @action
    def walk(self, times: int) -> None:
        self.move(whole_number(times, "times", 1, MOST_MOVES_A_CLICK))

    @action
    def allow(self, step: int, on: bool) -> None:
        self._begin([s for s in self._offered if (on if s == step else s in self._walk.steps)])

    @action
    def clear(self) -> None:
        self._begin(self._walk.steps)

    def _begin(self, steps: list[int]) -> None:
        self._walk = _Walk(steps, 1, [0] * self._circle, [])

    def is_tried(self, times: int | None) -> bool:
        return self.tally.total >= (times or 1)

    def _parts(self) -> dict[str, object]:
        return {"walk": self._walk, **self._steps.parts()}

    def _restore(self, snapshot: Snapshot) -> None:
        self._rng, kept = (
            generator_after(self._seed, snapshot),
            fitting(_Walk, snapshot.get("walk")),
        )
        self._steps = Log("step", int, snapshot)
        self._begin(self._first_steps)
        if (
            kept
            and {*kept.steps, *kept.recent} <= {*self._offered}
            and 1 <= kept.card <= len(kept.landings) == self._circle
            and min(kept.landings) >= 0
        ):
            self._walk = kept

    def _scene(self) -> MartinsWalkScene:
        walk = self._walk
        total, most = sum(walk.landings), max(1, *walk.landings)
        news = say(
            "After {total} {moves}, Martin is on card {card}.",
            f"{total:,}",
            plural("move", total),
            walk.card,
        )
        if walk.recent:
            news += say(" Latest steps: {listed}.", joined(", ", map(str, walk.recent)))
        opening = "Martin starts on card 1. Each card counts how often he lands on it."
        return {
            "cards": [
                {
                    "visits": percent_text(n / total)
                    if total > MOST_MOVES_FOR_COUNTS
                    else f"× {n}",
                    "fill": n / most,
                    "label": say("Card {card}: {n} landings", card, f"{n:,}"),
                }
                for card, n in enumerate(walk.landings, start=1)
            ],
            "martin": walk.card - 1,
            "moves": total,
            "step": walk.recent[-1] if walk.recent else 0,
            "allowed": [step in walk.steps for step in self._offered],
            "news": news if total else opening,
        }

    def __str__(self) -> str:
        return (
            f"Martin's walk, now on card {self._walk.card}. Call .move(times) and look at .tally."
        )
