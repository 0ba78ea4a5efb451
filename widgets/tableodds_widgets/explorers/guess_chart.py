"""A chart on which you draw your guess, and then see the data and the truth over it."""

from collections import Counter
from collections.abc import Hashable, Mapping
from fractions import Fraction
from typing import Any, Literal, TypedDict

from tableodds import Deck, Distribution, Tally
from tableodds.display.markup import text_table
from tableodds.display.numbers import percent_text
from tableodds.errors import InputError, TooLargeError, brief, whole_number
from tableodds.files.shapes import fitting
from tableodds.probability.chances import read_chance
from tableodds.probability.outcomes import chart_axis, in_order
from tableodds.words import joined, say
from tableodds_widgets.core.actions import action
from tableodds_widgets.core.snapshots import Log, Snapshot, generator_after
from tableodds_widgets.core.widget import Widget
from tableodds_widgets.explorers.models import label

MOST_BARS = 60
TALLEST = 100
SIZES = (10, 100, 1000)
Phase = Literal["drawing", "locked", "revealed"]


class GuessSeries(TypedDict):
    name: str
    shares: list[float]
    texts: list[str]


class GuessScene(TypedDict):
    question: str
    axis: str
    labels: list[str]
    is_shape: bool  # whether the bars share 100% between them, or each is a chance by itself
    phase: Phase
    heights: list[int]
    sizes: list[int]
    guess: GuessSeries | None
    data: GuessSeries | None
    truth: GuessSeries | None
    verdict: str


class GuessChartWidget(Widget[GuessScene]):
    """Until the guess is locked, a scene depends on the outcomes alone. Even its scale does."""

    _heights: list[int]
    _locked: bool
    _revealed: bool

    def __init__(
        self,
        truth: Mapping[Any, Any],
        data: Tally | None,
        question: str,
        axis: str,
        seed: int | None,
    ) -> None:
        truth = truth.draw() if isinstance(truth, Deck) else truth
        self._model = truth if isinstance(truth, Distribution) else None
        self._outcomes = _outcomes(truth, data)
        self._truth = [_chance(truth, outcome) for outcome in self._outcomes]
        self._data, self._question, self._axis, self._seed = data, str(question), str(axis), seed
        # The data are left out, so that more results do not undo a guess.
        super().__init__(dict(truth), self._question)
        self._restore({})

    @property
    def guess(self) -> dict[Hashable, Fraction] | None:
        return dict(zip(self._outcomes, self._guessed(), strict=True)) if self._locked else None

    def _guessed(self) -> list[Fraction]:
        whole = sum(self._heights) if self._model else TALLEST
        return [Fraction(height, whole) for height in self._heights]

    def _fits(self, heights: list[int]) -> bool:
        return len(heights) == len(self._outcomes) and all(0 <= h <= TALLEST for h in heights)

    @action
    def draw(self, heights: list[int]) -> None:
        if not self._fits(heights):
            raise InputError(
                say("Give each bar a height from 0 to {tallest}. Reload the page.", TALLEST)
            )
        if not self._locked:
            self._heights = heights

    @action
    def lock(self) -> None:
        if not any(self._heights):
            raise InputError("Draw your guess on the chart first.")
        self._locked = True

    @action
    def more(self, tries: int) -> None:
        if self._locked and self._model and self._data is None:
            seed = int(self._rng.random() * 2**53)
            seen = Counter(
                self._model.sample(whole_number(tries, "tries", 1, SIZES[-1]), seed=seed)
            )
            self._batches.add([seen[outcome] for outcome in self._outcomes])

    @action
    def reveal(self) -> None:
        self._revealed = self._locked

    def _data_series(self) -> GuessSeries | None:
        batches = [b for b in self._batches.values() if len(b) == len(self._truth) and min(b) >= 0]
        counts, name = [sum(each) for each in zip(*batches, strict=True)], "simulated tries"
        if self._data is not None:
            seen = self._data.counts
            counts, name = [seen.get(outcome, 0) for outcome in self._outcomes], "real results"
        if not (size := sum(counts)):
            return None
        return _series(
            joined(" ", (f"{size:,}", name)), [Fraction(count, size) for count in counts]
        )

    def _verdict(self) -> str:
        gaps = [mine - true for mine, true in zip(self._guessed(), self._truth, strict=True)]
        worst, missed = max(range(len(gaps)), key=lambda n: abs(gaps[n])), sum(map(abs, gaps))
        words = say(
            "On average you were {float} percentage points away.",
            f"{float(100 * missed / len(gaps)):.0f}",
        )
        if self._model:
            words = say(
                "Your guess and the truth overlap by {number}.", percent_text(1 - missed / 2)
            )
        if abs(gaps[worst]) < Fraction(1, 100):
            return words
        return say(
            "{words} The biggest surprise is at {label}: you said {guessed}, and it is {truth}.",
            words,
            label(self._outcomes[worst]),
            percent_text(self._guessed()[worst]),
            percent_text(self._truth[worst]),
        )

    def _scene(self) -> GuessScene:
        locked, revealed = self._locked, self._revealed
        return {
            "question": self._question,
            "axis": self._axis,
            "labels": [*map(label, self._outcomes)],
            "is_shape": self._model is not None,
            "phase": "revealed" if revealed else "locked" if locked else "drawing",
            "heights": self._heights,
            "sizes": list(SIZES) if self._model and self._data is None else [],
            "guess": _series("Your guess", self._guessed()) if locked else None,
            "data": self._data_series() if locked else None,
            "truth": _series("The truth", self._truth) if revealed else None,
            "verdict": self._verdict() if revealed else "",
        }

    def is_tried(self, times: int | None) -> bool:
        return self._revealed

    def _parts(self) -> dict[str, object]:
        # A locked guess is a part of its own, so that drawing in another tab cannot change it.
        guess = {"locked" if self._locked else "drawn": self._heights}
        return {**guess, **({"revealed": True} if self._revealed else {}), **self._batches.parts()}

    def _restore(self, snapshot: Snapshot) -> None:
        locked, drawn = (fitting(list[int], snapshot.get(n)) or [] for n in ("locked", "drawn"))
        self._locked = self._fits(locked) and any(locked)
        heights = locked if self._locked else drawn
        self._heights = heights if self._fits(heights) else [0] * len(self._outcomes)
        self._revealed = self._locked and snapshot.get("revealed") is True
        self._batches = Log("batch", list[int], snapshot)
        self._rng = generator_after(self._seed, snapshot)

    def __str__(self) -> str:
        scene = self.scene()
        shown = [series for series in (scene["guess"], scene["data"], scene["truth"]) if series]
        rows = [[name, *(s["texts"][n] for s in shown)] for n, name in enumerate(scene["labels"])]
        body = f"A chart on which to draw a guess for: {', '.join(scene['labels'])}"
        if shown:
            body = text_table([self._axis, *(series["name"] for series in shown)], rows)
        return f"{self._question}\n{body}".strip()


def _series(name: str, shares: list[Fraction]) -> GuessSeries:
    return {"name": name, "shares": [*map(float, shares)], "texts": [*map(percent_text, shares)]}


def _outcomes(truth: Mapping[Any, Any], data: Tally | None) -> list[Hashable]:
    if not isinstance(truth, Mapping) or len(truth) < 2:
        raise InputError(
            say(
                "truth must be a Distribution, a Deck or a dict of chances, with two or more "
                "outcomes, not {truth}.",
                brief(truth),
            )
        )
    if data is not None and not (isinstance(data, Tally) and isinstance(truth, Distribution)):
        raise InputError("data must be a Tally, such as Tally([3, 7]), and truth a Distribution.")
    seen = [each for each in (data.counts if data else ()) if each not in truth]
    if (count := len(truth) + len(seen)) > MOST_BARS:
        raise TooLargeError(
            say(
                "That makes {count} bars, and the limit is {most_bars}. Group the outcomes with "
                ".map, as in .map(lambda total: total // 10 * 10).",
                f"{count:,}",
                MOST_BARS,
            )
        )
    if not isinstance(truth, Distribution):
        return list(truth)
    outcomes = in_order([*truth, *seen])
    with_gaps = chart_axis(outcomes)
    return with_gaps if len(with_gaps) <= min(MOST_BARS, 3 * count) else outcomes


def _chance(truth: Mapping[Any, Any], outcome: Hashable) -> Fraction:
    try:
        chance = read_chance(truth[outcome]).value if outcome in truth else Fraction(0)
    except InputError as error:
        raise InputError(say("The chance of {outcome}: {error}", brief(outcome), error)) from None
    if chance > 1:
        raise InputError(
            say("The chance of {outcome} is over 1. For counts, give a Deck.", brief(outcome))
        )
    return chance
