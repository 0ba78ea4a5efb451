"""A way of playing as plain data, so that it can be followed with no solver at hand."""

from collections.abc import Sequence
from hashlib import sha256
from typing import Any, NamedTuple

from tableodds.model import Solution
from tableodds.model.answers.source import Source
from tableodds.model.answers.strategies import Mix, Planned, Player
from tableodds.model.knowing import Known
from tableodds.model.playing.luck import Thrown

Habits = dict[str, list[int]]  # for each situation, a weight for each option


def situation(seat: int | None, state: Any, options: Sequence[Any], seen: Sequence[Any]) -> str:
    sights = [(each.look.name, each.faces) if type(each) is Thrown else each for each in seen]
    return sha256(repr((seat, tuple(state), tuple(options), sights)).encode()).hexdigest()[:16]


def weights_for(habits: Habits, *known: Any) -> list[int]:
    """Where nothing is noted, every option is as likely."""
    return habits.get(situation(*known)) or [1] * len(known[2])


class Decision(NamedTuple):
    seat: int
    state: Any
    options: tuple[Any, ...]
    seen: tuple[Any, ...]
    weights: list[int]


class Noting(Planned):
    """Plays a seat as a solution does, and notes each choice that it is asked for."""

    __name__ = "best"

    def __init__(self, best: Solution, seat: int, noted: dict[str, Decision]) -> None:
        self._best, self._seat, self._noted = best, seat, noted

    def _note(self, state: Any, options: tuple[Any, ...], seen: tuple[Any, ...], mix: Mix) -> Mix:
        weights = [mix.get(place, 0) for place in range(len(options))]
        key = situation(self._seat, state, options, seen)
        self._noted[key] = Decision(self._seat, state, options, seen, weights)
        return mix

    def _place(self, source: Source, point: int) -> int:
        (place,) = mix = Player(self._best).at(source, point)
        self._note(*source.choice(source.graph.keys[point]), mix)
        return place

    def _weights(self, known: Known) -> Mix | None:
        if type(self._best) is Solution:  # with no secrets, it is asked as any strategy is
            return None
        mix = self._best._weights(known) or dict.fromkeys(range(len(known.options)), 1)
        return self._note(known.state, known.options, known.seen, mix)

    def __call__(self, state: Any, options: Any, seen: Any) -> Any:
        return self._best(state, options, seen)
