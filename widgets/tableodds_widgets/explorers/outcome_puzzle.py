"""What a table of outcomes asks: fill in boxes, shade those of an event, and give its chance."""

import math
import operator
from collections.abc import Callable, Hashable, Mapping, Sequence
from fractions import Fraction
from numbers import Real
from typing import Any, NamedTuple

from tableodds.display.numbers import either
from tableodds.errors import TooLargeError
from tableodds.probability.chances import read_number
from tableodds.probability.outcomes import in_order
from tableodds.words import say
from tableodds_widgets.explorers.models import (
    Share,
    fitting_event,
    label,
    product,
    result_of,
    shares_of,
    total,
    two_names,
)
from tableodds_widgets.explorers.puzzle import TAPPED, Blank, Puzzle

MOST_SIDE = 13  # the ranks in a pack of cards
MOST_RESULTS = 60
BOXES_ASKED = 4


class Box(NamedTuple):
    pair: tuple[Hashable, Hashable]
    result: Hashable
    share: Share

    @property
    def words(self) -> str:
        return either(map(label, self.pair), "and")


class OutcomePuzzle(Puzzle):
    def __init__(
        self,
        first: Mapping[Any, Any],
        second: Mapping[Any, Any],
        combine: Callable[[Any, Any], Hashable] = operator.add,
        *,
        event: Callable[[Any], object] | None = None,
        names: Sequence[str] = ("First", "Second"),
        question: str = "",
        filled: bool = False,
    ) -> None:
        super().__init__(str(question))
        self.names = two_names(names)
        self.rows, self.columns = _side(first, "first"), _side(second, "second")
        self.boxes = [
            Box((a, b), _rounded(result_of(combine, "combine", a, b)), product([down, across]))
            for a, down in self.rows.items()
            for b, across in self.columns.items()
        ]
        self.results = in_order(dict.fromkeys(box.result for box in self.boxes))
        if len(self.results) > MOST_RESULTS:
            raise TooLargeError(
                say(
                    "That makes {results} bars, and the limit is {most_results}. Let combine give "
                    "fewer results, or show first.combine(second, function) by itself.",
                    len(self.results),
                    MOST_RESULTS,
                )
            )
        self.is_even = len({box.share.value for box in self.boxes}) == 1
        self.bottom = math.lcm(*(box.share.bottom for box in self.boxes))
        self.is_numeric = all(map(_is_number, self.results))
        self.fills = [self._fill(box) for box in self.boxes]
        self.taps: list[Blank] = []
        self.chance: Blank | None = None
        self.conclusion = "The table has every way that the two can fall."
        if not filled:
            # Nothing else need say what the function does, so the first row shows it.
            asked = self.fills[len(self.columns) :] or self.fills
            word = "total" if combine is operator.add and self.is_numeric else "result"
            self.add(say("Fill in each pair's {word}.", word), asked, BOXES_ASKED)
        if event is not None:
            self._ask_about(event)

    def _fill(self, box: Box) -> Blank:
        text = label(box.result)
        return Blank(
            self.name(box.words),
            read_number(box.result).value if self.is_numeric else text,
            text,
            say("This box is for {words}. What do they give?", box.words),
            praise=say("{words} give {text}.", box.words, text),
        )

    def _ask_about(self, event: Callable[[Any], object]) -> None:
        self.has_event = True
        fits = fitting_event(event, [box.result for box in self.boxes])
        for box, fit in zip(self.boxes, fits, strict=True):
            gives = say("{words} give {label}", box.words, label(box.result))
            name, answer = self.name(say("shade {words}", box.words)), TAPPED if fit else None
            nudge = say("{gives}, which does not fit the question.", gives)
            self.taps.append(Blank(name, answer, nudge=nudge, praise=f"{gives}."))
        self.add("Tap every box that fits the question.", self.taps)
        wanted = [box for box, fit in zip(self.boxes, fits, strict=True) if fit]
        chance, count = total([box.share for box in wanted]), len(wanted)
        nudge = "Count the yellow boxes, and then all the boxes."
        self.conclusion = say(
            "The boxes are equally likely, so count them: {count} of {fits}.", count, len(fits)
        )
        if not self.is_even:
            nudge = "A box's chance is its row's times its column's. Add up the yellow boxes."
            self.conclusion = "The boxes differ, so add their chances: row times column for each."
        mistakes = self._mistakes(wanted, chance.value)
        name = self.name("chance")
        self.chance = Blank(name, chance.value, str(chance), nudge, mistakes, is_chance=True)
        self.add("What is the chance of landing in a yellow box?", [self.chance])

    def _mistakes(self, wanted: list[Box], chance: Fraction) -> list[tuple[Fraction, str]]:
        def kinds(key: Callable[[Box], Hashable]) -> Fraction:
            return Fraction(len(set(map(key, wanted))), len(set(map(key, self.boxes))))

        mistakes = [
            (
                kinds(lambda box: box.result),
                "That counts the results as equally likely. Some take up more of the table.",
            ),
            (
                kinds(lambda box: box.pair),
                "That counts the boxes as equally likely, but they differ in size.",
            ),
            (
                kinds(lambda box: frozenset(box.pair)),
                "That counts a pair and its reverse as one. Each has a box of its own.",
            ),
            (1 - chance, "That is the chance of the other boxes."),
        ]
        if chance < 1:
            odds = "That sets the yellow boxes against the others. Divide by all of them."
            mistakes.append((chance / (1 - chance), odds))
        return mistakes


def _rounded(result: Hashable) -> Hashable:
    """Keep 0.1 + 0.2 and 0.3 in one bar."""
    is_noisy = isinstance(result, float) and float(f"{result:.14g}") == float(f"{result:.8g}")
    return float(f"{result:.8g}") if is_noisy else result


def _is_number(result: object) -> bool:
    is_real = isinstance(result, Real) and not isinstance(result, bool)
    return is_real and abs(result) < math.inf  # type: ignore[arg-type]


def _side(model: Mapping[Any, Any], place: str) -> dict[Hashable, Share]:
    if isinstance(model, Mapping) and len(model) > MOST_SIDE:
        raise TooLargeError(
            say(
                "{place} has {model} outcomes, and the limit is {most_side}. Merge some with "
                ".map, or show first.combine(second, function) by itself.",
                place,
                f"{len(model):,}",
                MOST_SIDE,
            )
        )
    return shares_of(model, place)
