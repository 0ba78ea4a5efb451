"""Try a game under each of a grid of rules, and show how its figures move."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Iterable, Mapping
from contextlib import closing
from fractions import Fraction
from functools import partial
from itertools import islice, product
from numbers import Real
from typing import TYPE_CHECKING, Any

from tableodds.display.curves import Curve, Curves
from tableodds.display.markup import MOST_ROWS, panel, tag
from tableodds.display.numbers import decimal_text, label_text, plural
from tableodds.display.sheet import Figure, Sheet
from tableodds.errors import InputError, NoAnswerError, TooLargeError, brief, unknown_name
from tableodds.first_use import optional
from tableodds.games.sharing import shared_out
from tableodds.model.answers.figures import chances, means
from tableodds.model.answers.fixed_game import FixedGame
from tableodds.model.answers.report import is_small
from tableodds.model.answers.strategies import seated
from tableodds.model.listing.watching import Progress
from tableodds.model.model import Model
from tableodds.model.words import words
from tableodds.probability.distribution import check_function
from tableodds.probability.estimate import Estimate, with_interval

if TYPE_CHECKING:
    from concurrent.futures import Executor

MOST_CASES, MOST_LINES, MOST_CHARTS, VALUE = 10_000, 6, 6, "Value"
Figures = dict[str, Any]


def sweep(
    make: Callable[..., Any],
    grid: Mapping[str, Iterable[Any]],
    measure: Callable[[Any], Any] | None = None,
    *,
    executor: Executor | None = None,
    progress: bool = True,
) -> Sweep:
    """Return the figures of ``make(**rules)``, for each way to take one value of each rule.

    ``measure(model)`` gives a number, an estimate or a dict of them. By default they are the
    chances, scores and length with best play. An ``executor`` shares the cases out.

    >>> def one_roll(sides):
    ...     return Model(lambda _, table: table.end(*[0] * (table.roll(sides) > 2)), None)
    >>> sweep(one_roll, {"sides": [4, 6]})[6]["A win"]
    Fraction(2, 3)
    """
    check_function(make, "lambda goal: Model(turn, start=goal)")
    if measure is not None:
        check_function(measure, "lambda model: model.solve().value")
    axes = _checked_grid(grid)
    cases, found = [*product(*axes.values())], list[Figures | str]()
    jobs = ((dict(zip(axes, case, strict=True)),) for case in cases)
    results = shared_out(partial(_tried, make, measure), jobs, executor, "function")
    with Progress("Sweeping", progress, " cases") as bar, closing(results):
        for each in results:
            found.append(each)
            bar.reach(len(found), len(cases))
    if all(isinstance(each, str) for each in found):
        raise NoAnswerError(f"No case has an answer. With {_told(axes, cases[0])}: {found[0]}")
    return Sweep(axes, dict(zip(cases, found, strict=True)), measure is None)


def _checked_grid(grid: Any) -> dict[str, list[Any]]:
    example = "such as {'goal': [20, 30], 'sides': range(4, 9)}"
    if not isinstance(grid, Mapping) or not grid:
        raise InputError(f"Give the grid as a dict of lists, {example}, not {brief(grid)}.")
    axes, cases = {}, 1
    for name, values in grid.items():
        if not isinstance(name, str) or isinstance(values, str) or not isinstance(values, Iterable):
            raise InputError(f"Give each rule a name and a list, {example}, not {brief(values)}.")
        listed = [*islice(values, MOST_CASES + 1)]
        if not listed or not all(isinstance(each, Hashable) for each in listed):
            raise InputError(f"Give {name} some values, which are numbers, text or tuples.")
        axes[name] = [*dict.fromkeys(listed)]
        if (cases := cases * len(axes[name])) > MOST_CASES:
            raise TooLargeError(f"A sweep has at most {MOST_CASES:,} cases. Take fewer values.")
    return axes


def _told(names: Iterable[str], values: Iterable[Any]) -> str:
    return ", ".join(f"{name} = {words(v)}" for name, v in zip(names, values, strict=True))


def _with_best_play(model: Any) -> Figures:
    if not isinstance(model, Model):
        raise InputError(f"The function gave {brief(model)}. Return a Model, or give measure=.")
    source, exact = model._source, is_small(model._source)
    game = FixedGame(source, seated(model.solve(exact=exact), source.players), exact)
    # A sweep has no room to say what counts as a turn, so the game itself must.
    return chances(game) | means(game, with_turns=source.habits.ends_turns)


def _tried(make: Any, measure: Any, rules: dict[str, Any]) -> Figures | str:
    """Return why, if these rules have no answer. One such case does not lose all the others."""
    try:
        found = (measure or _with_best_play)(make(**rules))
        named = found if isinstance(found, Mapping) else {VALUE: found}
        if not named or not rules.keys().isdisjoint(named):
            raise InputError(f"measure gave {brief(found)}. Give figures, and none a rule's name.")
        return {label_text(name): _checked_figure(each) for name, each in named.items()}
    except (NoAnswerError, TooLargeError) as why:
        return str(why)
    except Exception as error:
        error.add_note(f"This was in the sweep, with {_told(rules, rules.values())}.")
        raise


def _checked_figure(figure: Any) -> Any:
    figure = getattr(figure, "estimate", figure)  # as a finding of the lamb game's balance has
    if isinstance(figure, Real) and not isinstance(figure, int | Fraction):
        return float(figure)
    if not isinstance(figure, Real | Estimate):
        raise InputError(
            f"measure gave {brief(figure)}. Return a number, an estimate or a dict of them."
        )
    return figure


def _cell(figure: Any) -> str:
    if figure is None or isinstance(figure, Estimate):
        return with_interval(figure) if figure else "–"
    is_a_number = figure == figure
    return Figure(figure, decimal_text(figure, 4)) if is_a_number else "–"


class Sweep(Sheet[Any, Any]):
    """From each case to its figures. A case is one rule's value, or a tuple of several rules'.

    ``refused`` has the reason for each case that has no answer.
    """

    def __init__(
        self, axes: dict[str, list[Any]], found: dict[tuple[Any, ...], Figures | str], is_best: bool
    ) -> None:
        self._axes, self._found = axes, {c: f for c, f in found.items() if not isinstance(f, str)}
        fullest_first = sorted(self._found.values(), key=len, reverse=True)
        self._names = [*dict.fromkeys(name for each in fullest_first for name in each)]
        self.refused = {self._key(c): why for c, why in found.items() if isinstance(why, str)}
        answers = {self._key(c): f[VALUE] if [*f] == [VALUE] else f for c, f in self._found.items()}
        rows = [
            [*map(words, case), *(_cell(self._figure(case, name)) for name in self._names)]
            for case in [*found][:MOST_ROWS]
        ]
        notes = [
            f"With {_told(axes, c)}: {why}" for c, why in found.items() if isinstance(why, str)
        ]
        notes = [*notes[:1], f"{len(notes) - 1:,} more cases are in refused." * (len(notes) > 1)]
        if len(found) > MOST_ROWS:
            notes.append(f"The first {MOST_ROWS} of {len(found):,} cases are shown.")
        if any(isinstance(each, Estimate) for f in self._found.values() for each in f.values()):
            notes.append("An estimate has its 95% interval in brackets.")
        title = f"{len(found):,} {plural('set', len(found))} of rules"
        title += ", with best play" if is_best else ""
        super().__init__(title, answers, [*axes, *self._names], rows, " ".join(filter(None, notes)))

    def __getitem__(self, case: Any) -> Any:
        if case in self.refused:
            raise NoAnswerError(self.refused[case])
        return super().__getitem__(case)

    def _key(self, case: tuple[Any, ...]) -> Any:
        return case if len(case) > 1 else case[0]

    def _figure(self, case: tuple[Any, ...], name: str) -> Any:
        return self._found.get(case, {}).get(name)

    def _curves(self, name: str) -> Curves:
        """The first rule goes across, and there is a line for each way to take the others."""
        across, *others = self._axes
        is_numeric = all(type(v) is not bool and isinstance(v, Real) for v in self._axes[across])
        values = sorted(self._axes[across]) if is_numeric else self._axes[across]
        lines = []
        for rest in product(*(self._axes[other] for other in others)):
            figures = (self._figure((value, *rest), name) for value in values)
            heights = [None if f is None or not math.isfinite(f) else float(f) for f in figures]
            lines.append(Curve(_told(others, rest), heights))
        if is_numeric:
            return Curves([*map(float, values)], lines, across, name)
        return Curves([*range(len(values))], lines, across, name, [*map(words, values)])

    def plot(self, ax: Any = None, *, figure: str | None = None) -> Any:
        """Draw a figure, by default the first, on a matplotlib axis, and return it."""
        from tableodds.display.plots import plot_curves

        if figure not in (None, *self._names):
            raise unknown_name(figure, "a figure of this sweep", self._names)
        return plot_curves(ax, self._curves(figure or self._names[0]))

    def to_pandas(self, *, exact: bool = False) -> Any:
        """Return a ``DataFrame`` with a row for each case. An estimate's ends have two columns."""
        rows = []
        for case in product(*self._axes.values()):
            rows.append(row := dict(zip(self._axes, case, strict=True)))
            for name, figure in self._found.get(case, {}).items():
                is_estimate = isinstance(figure, Estimate)
                row[name] = figure if exact and not is_estimate else float(figure)
                row |= (
                    {f"{name}, low": figure.low, f"{name}, high": figure.high}
                    if is_estimate
                    else {}
                )
        return optional("pandas").DataFrame(rows)

    def _repr_html_(self) -> str:
        every = [self._curves(name) for name in self._names]
        moving = [each for each in every if len({h for c in each.lines for h in c.heights}) > 1]
        drawn = (moving or every[:1])[:MOST_CHARTS]
        charts = [each._replace(lines=each.lines[:MOST_LINES]).html(380) for each in drawn]
        cut = f" The charts have the first {MOST_LINES} lines." * (len(every[0].lines) > MOST_LINES)
        grid = tag("div", self._table(), style="overflow-x:auto;max-width:100%", tabindex=0)
        return panel(self._title, *charts, grid, note=self.note + cut)
