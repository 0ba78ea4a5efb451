"""Draw what a class did, with no names. The truth shows only once it is revealed."""

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from fractions import Fraction
from functools import lru_cache
from statistics import fmean, median
from typing import Any

from markupsafe import Markup

from tableodds import Distribution, Tally
from tableodds.display.bars import Series, bar_chart
from tableodds.display.markup import folded, table, tag
from tableodds.display.numbers import label_text, percent_text
from tableodds.probability.outcomes import chart_axis, in_order
from tableodds.words import joined, say
from tableodds_classroom.room.contributions import outcomes_of
from tableodds_lessons.plans.activities import Experiment, Guess, Sketch
from tableodds_widgets.core.wording import counted
from tableodds_widgets.explorers.two_way_results import shares_in_rows

MOST_BARS, TRIALS = 12, 2000


def _chart(
    labels: Sequence[str],
    bars: Series,
    truth: Series | None = None,
    *,
    axis: str = "",
    lines: Sequence[Sequence[float]] = (),
) -> Markup:
    shown = [bars, *([truth] if truth else [])]
    rows = [
        [label, *(percent_text(each.chances[n]) for each in shown if each)]
        for n, label in enumerate(labels)
    ]
    numbers = table([axis or "Result", *(each.name for each in shown if each)], rows)
    return bar_chart(labels, bars, truth, axis=axis, lines=lines) + folded("The numbers", numbers)


def _shares(name: str, counts: Counter[Any], outcomes: Sequence[Hashable]) -> Series:
    return Series(name, [counts[each] / (counts.total() or 1) for each in outcomes])


def _truth(text: str) -> Markup:
    return tag("p", text, class_="to-truth") if text else Markup()


def _range(start: float, width: float, is_whole: bool) -> str:
    """Return a label that shares no number with the next one.

    >>> _range(50, 5, True), _range(7, 1, True), _range(0.5, 0.1, False)
    ('50–54', '7', '0.5–<0.6')
    """
    if not is_whole:
        return f"{start:g}–<{start + width:g}"
    return f"{start:.0f}" if width == 1 else f"{start:.0f}–{start + width - 1:.0f}"


def _grouped(numbers: list[float]) -> Counter[str]:
    """Return counts under labels, along an even axis. A few wild guesses do not stretch it.

    >>> list(_grouped([*map(float, range(3, 16)), 1e9]).items())[-2:]
    [('14–15', 2), ('more', 1)]
    """
    numbers = sorted(numbers)
    if numbers[0] == numbers[-1]:
        return Counter(f"{number:.4g}" for number in numbers)
    if numbers[-1] - numbers[0] < MOST_BARS and all(map(float.is_integer, numbers)):
        whole = range(int(numbers[0]), int(numbers[-1]) + 1)
        return Counter({str(each): numbers.count(each) for each in whole})
    wild = len(numbers) // 10
    low, high = numbers[wild], numbers[-1 - wild]
    low, high = (low, high) if low < high else (numbers[0], numbers[-1])
    least = max(high - low, abs(high) / 100, 1e-6) / 7
    power = 10.0 ** math.floor(math.log10(least))
    width = next(power * size for size in (1, 2, 5, 10) if power * size >= least)
    first, last = math.floor(low / width), math.floor(high / width)
    places = Counter(max(first - 1, min(last + 1, math.floor(n / width + 1e-9))) for n in numbers)
    is_whole = width >= 1 and all(map(float.is_integer, numbers))
    ranges = {_range(n * width, width, is_whole): places[n] for n in range(first, last + 1)}
    below = {"less": places[first - 1]} if places[first - 1] else {}
    above = {"more": places[last + 1]} if places[last + 1] else {}
    return Counter(below | ranges | above)


def guesses_chart(guess: Guess, values: Sequence[Any], is_revealed: bool) -> Markup:
    numbers = [value for value in values if isinstance(value, float) and abs(value) < 1e100]
    counts = _grouped(numbers) if numbers else Counter(dict.fromkeys(guess.choices, 0))
    counts.update(value for value in values if isinstance(value, str))
    name = "1 guess" if len(values) == 1 else say("{values} guesses", len(values))
    if guess.choices:  # they are sentences, which need the room of a table
        rows = [[choice, _bar(counts[choice], len(values))] for choice in guess.choices]
        chart = tag("div", table([name, ""], rows), class_="to-votes")
    else:
        chart = _chart(list(counts) or ["?"], _shares(name, counts, list(counts) or ["?"]))
        chart += (
            tag("p", say("The middle guess is {median}.", f"{median(numbers):.4g}"))
            if numbers
            else ""
        )
    return chart + _truth(guess.outcome if is_revealed else "")


def _bar(count: int, total: int) -> Markup:
    return tag("span", tag("i", style=f"width:{85 * count / (total or 1):.0f}%"), f" {count}")


def drawings_chart(sketch: Sketch, lines: Sequence[list[float]], is_revealed: bool) -> Markup:
    means = [fmean(each) for each in zip(*lines, strict=True)] or [0.0] * len(sketch.labels)
    bars = Series(say("mean of {drawings}", counted(len(lines), "drawing")), means)
    truth = Series("the truth", sketch.truth) if is_revealed else None
    return _chart(sketch.labels, bars, truth, axis=sketch.axis, lines=lines)


def results_chart(experiment: Experiment, values: Sequence[Any], is_revealed: bool) -> Markup:
    counts = Counter(values)
    if experiment.cells:
        return shares_in_rows(experiment.cells, counts) + _truth(
            experiment.model if is_revealed else ""
        )
    exact = dict(
        zip(outcomes_of(experiment), map(Fraction, experiment.exact.values()), strict=True)
    )
    outcomes = chart_axis(in_order({**exact, **counts})) or ["?"]
    truth = Series("exact", [float(exact.get(each, 0)) for each in outcomes])
    bars = _shares(counted(len(values), "result"), counts, outcomes)
    chart = _chart([*map(label_text, outcomes)], bars, truth if exact and is_revealed else None)
    if not is_revealed or not counts:
        return chart
    if not exact:
        return chart + tag("p", "No exact chances are known for these players.")
    verdict = _verdict(frozenset(counts.items()), tuple(exact.items()))
    return chart + _truth(joined(" ", (experiment.model, verdict)).strip())


@lru_cache(maxsize=200)
def _verdict(counts: frozenset[Any], exact: tuple[Any, ...]) -> str:
    return Tally(dict(counts)).compare(Distribution(dict(exact)), trials=TRIALS).verdict


def _quotation(text: str, answer: str) -> Markup:
    """A choice is ours to translate, and a reason is not."""
    if not (answer and text.startswith(f"{answer}: ")):
        return tag("li", text, translate="no")
    reason = tag("span", text.removeprefix(f"{answer}: "), translate="no")
    return tag("li", tag("b", answer), " " if answer[-1] in ".?!" else ": ", reason)


def quotations(texts: Sequence[tuple[str, str]]) -> Markup:
    """In the order of the alphabet, since the order of arrival would tell whose they are."""
    quotes = [_quotation(*each) for each in sorted(texts)]
    return tag("ul", *quotes, class_="to-quotes") if quotes else Markup()
