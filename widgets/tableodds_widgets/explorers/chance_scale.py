"""Events to place on the line from impossible to certain."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, TypedDict

from tableodds_widgets.explorers.fill_in import FillFrame, FillIn
from tableodds_widgets.explorers.puzzle import Blank, Puzzle

WORDS = ("Impossible", "Unlikely", "Even chance", "Likely", "Certain")
_MEANINGS = (
    "Impossible means that it can never happen.",
    "Unlikely means that it can happen, but less than half the time.",
    "An even chance means that it happens exactly half the time.",
    "Likely means more than half the time, but not always.",
    "Certain means that it happens every single time.",
)


class Happening(NamedTuple):
    name: str
    chance: Fraction
    why: str


class ScalePin(TypedDict):
    name: str
    at: float


class ScaleScene(TypedDict):
    frame: FillFrame
    words: list[str]
    asked: str
    pins: list[ScalePin]


def _word_for(chance: Fraction) -> str:
    half = Fraction(1, 2)
    return WORDS[(chance > 0) + (chance >= half) + (chance > half) + (chance == 1)]


class ScalePuzzle(Puzzle):
    def __init__(self, happenings: Sequence[Happening]) -> None:
        super().__init__("", conclusion="All placed. The further right, the more likely.")
        self.happenings = happenings
        for name, chance, why in happenings:
            word = _word_for(chance)
            mistakes = list(zip(WORDS, _MEANINGS, strict=True))
            blank = Blank(self.name(name), word, word, mistakes=mistakes, praise=why)
            self.add("How likely is this?", [blank])


class ScaleWidget(FillIn[ScalePuzzle, ScaleScene]):
    def _scene(self) -> ScaleScene:
        steps, placed = self.puzzle.steps, self.puzzle.happenings[: self._reached]
        return {
            "frame": self._frame(""),
            "words": list(WORDS),
            "asked": "" if self.is_finished else steps[self._reached].blanks[0].name,
            "pins": [{"name": each.name, "at": float(each.chance)} for each in placed],
        }

    def __str__(self) -> str:
        names = ", ".join(each.name for each in self.puzzle.happenings)
        return f"A line from impossible to certain. To place on it: {names}."
