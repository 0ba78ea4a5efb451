"""Habits of bluffing, each played for many rounds against the rival who learns."""

from typing import TypedDict

from tableodds.errors import unknown_name
from tableodds.files.shapes import fitting
from tableodds.probability.seeds import generator
from tableodds.words import say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Snapshot
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.explorers.bluff_game import Habit, mean_gain

ROUNDS, FULL_BAR = 10_000, 0.4
FIXED_HABITS: dict[str, Habit] = {
    "Never bluff": lambda helpers, rng: False,
    "Always bluff": lambda helpers, rng: True,
    "Bluff every second time": lambda helpers, rng: helpers % 2 == 1,
    "Bluff every third time": lambda helpers, rng: helpers % 3 == 2,
}


def _by_die(faces: int) -> Habit:
    return lambda helpers, rng: rng.random() < faces / 6


BY_A_DIE = {say("Bluff on {faces} of 6", faces): _by_die(faces) for faces in (1, 2, 4, 5)}


class HabitBar(TypedDict):
    name: str
    size: float
    text: str


class HabitsScene(TypedDict):
    heading: str
    bars: list[HabitBar]


class HabitsWidget(Widget[HabitsScene]):
    def __init__(self, habits: dict[str, Habit]) -> None:
        super().__init__(list(habits))
        self._habits = habits
        self._restore({})

    @action
    def play(self, name: str) -> None:
        if name not in self._habits:
            raise unknown_name(name, "a habit", self._habits)
        self._means[name] = float(mean_gain(self._habits[name], ROUNDS, generator(None)))

    def is_tried(self, times: int | None) -> bool:
        return len(self._means) == len(self._habits)

    def _parts(self) -> dict[str, object]:
        return dict(self._means)

    def _restore(self, snapshot: Snapshot) -> None:
        kept = ((name, fitting(float, snapshot.get(name))) for name in self._habits)
        self._means = {name: mean for name, mean in kept if mean is not None}

    def _bar(self, name: str) -> HabitBar:
        if name not in self._means:
            return {"name": name, "size": 0, "text": "not tried yet"}
        mean = self._means[name]
        text = f"{round(mean, 2) + 0:+.2f}".replace("-", "−")
        return {"name": name, "size": min(max(mean / FULL_BAR, 0), 1), "text": text}

    def _scene(self) -> HabitsScene:
        return {
            "heading": say(
                "Tokens won in a round, on average, over {rounds} simulated rounds", f"{ROUNDS:,}"
            ),
            "bars": [*map(self._bar, self._habits)],
        }

    def __str__(self) -> str:
        return "\n".join(f"{bar['name']}: {bar['text']}" for bar in self.scene()["bars"])
