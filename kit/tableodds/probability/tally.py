"""How often each result came up."""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from fractions import Fraction
from itertools import islice
from numbers import Real
from typing import TYPE_CHECKING, Any, Literal

from tableodds.display.markup import MOST_ROWS, panel, text_table
from tableodds.display.numbers import label_text, percent_text
from tableodds.display.shown import Shown
from tableodds.errors import InputError, NoAnswerError, brief, whole_number
from tableodds.files.text import FilePath
from tableodds.probability.charted import plot_outcomes
from tableodds.probability.comparison import Comparison
from tableodds.probability.distribution import check_function
from tableodds.probability.estimate import Estimate, estimate_mean, estimate_share
from tableodds.probability.observed import counts_html
from tableodds.probability.outcomes import in_order

if TYPE_CHECKING:
    from tableodds.files.report import ReadReport
    from tableodds.reading.tallies.results import Results

MOST_TRIES = 10**300  # of one result, so that floats can hold an estimate


class Tally(Shown):
    """Observed results, from a list of them or from a mapping of result to count.

    >>> tally = Tally([3, 7, 7, 4])
    >>> tally.counts, tally.total, tally.mean.value
    ({3: 1, 4: 1, 7: 2}, 4, 5.25)
    """

    skipped: tuple[str, ...] = ()  # why some rows of a file were left out
    report: ReadReport | None = None  # what was taken from the file or the pasted text

    def __init__(self, results: Iterable[Hashable] | Mapping[Any, int] = ()) -> None:
        try:
            counts = results if isinstance(results, Mapping) else Counter(iter(results))
        except TypeError:
            raise InputError(
                f"A Tally takes a list of numbers, words or tuples, not {brief(results)}."
            ) from None
        self._counts: dict[Hashable, int] = {
            result: count
            for result in in_order(counts)
            if (count := _count(result, counts[result]))
        }

    @classmethod
    def read(
        cls,
        path: FilePath,
        column: str | None = None,
        *,
        counts: str | Literal[False] | None = None,
        sheet: str | None = None,
        encoding: str | None = None,
        heading: int | None = None,
        skip: Iterable[int] = (),
        keep: Iterable[int] = (),
        sideways: bool | None = None,
        decimal_comma: bool | None = None,
    ) -> Tally:
        """Return one column of a CSV, TSV or xlsx file, named by any word of its heading.

        A column headed "count" or "frequency", or named in ``counts``, says how often each row
        came up; with ``counts=False`` none does. ``report`` says what was taken. Rows that are
        left out are listed in ``skipped``, with a warning.

        Where a table has two readings, the refusal names what settles it: the ``heading``'s line
        (0 for none), lines to ``skip`` or ``keep``, or ``sideways`` for headings down the side.
        ``decimal_comma`` says whether 4,5 in a text file is one result or two.
        """
        from tableodds.reading.tables.layout import checked_layout
        from tableodds.reading.tallies.results import Asked
        from tableodds.reading.tallies.sources import results_in_file

        said = checked_layout(heading, skip, keep, sideways)
        asked = Asked(column, None, counts)
        return _tallies(results_in_file(path, sheet, encoding, asked, said, decimal_comma))[None]

    @classmethod
    def read_groups(
        cls,
        path: FilePath,
        column: str,
        *,
        by: str,
        counts: str | Literal[False] | None = None,
        sheet: str | None = None,
        encoding: str | None = None,
        heading: int | None = None,
        skip: Iterable[int] = (),
        keep: Iterable[int] = (),
        sideways: bool | None = None,
        decimal_comma: bool | None = None,
    ) -> dict[Any, Tally]:
        """Return a tally of ``column`` for each answer in the column ``by``."""
        from tableodds.reading.tables.layout import checked_layout
        from tableodds.reading.tallies.results import Asked
        from tableodds.reading.tallies.sources import results_in_file

        said = checked_layout(heading, skip, keep, sideways)
        asked = Asked(column, by, counts)
        return _tallies(results_in_file(path, sheet, encoding, asked, said, decimal_comma))

    @classmethod
    def from_text(
        cls,
        text: str,
        column: str | None = None,
        *,
        counts: str | Literal[False] | None = None,
        heading: int | None = None,
        skip: Iterable[int] = (),
        keep: Iterable[int] = (),
        sideways: bool | None = None,
        decimal_comma: bool | None = None,
    ) -> Tally:
        """Return the tally of pasted text: a list of results, or cells from a spreadsheet.

        ``decimal_comma`` says whether 4,5 in a list is one result or two.

        >>> Tally.from_text("7, 4 turns, 12.0, Stuck").counts
        {4: 1, 7: 1, 12: 1, 'stuck': 1}
        """
        from tableodds.reading.tables.layout import checked_layout
        from tableodds.reading.tallies.results import Asked
        from tableodds.reading.tallies.sources import results_in_text

        said = checked_layout(heading, skip, keep, sideways)
        return _tallies(results_in_text(text, Asked(column, None, counts), said, decimal_comma))[
            None
        ]

    def save(self, path: FilePath) -> None:
        """Write a frequency table to a new CSV file. Numbers and words read back as they were."""
        from tableodds.reading.tallies.sources import save_counts

        save_counts(self._counts, path)

    def to_pandas(self) -> Any:
        """Return a ``Series`` of counts by result."""
        from tableodds.display.exports import series_of

        return series_of(self._counts, "result", "count", exact=True).infer_objects()

    def plot(self, ax: Any = None) -> Any:
        """Draw each result's share on a matplotlib axis, or on a new one, and return it."""
        tries = self._tries()
        return plot_outcomes(ax, {key: n / tries for key, n in self._counts.items()}, "observed")

    def compare(
        self, exact: Any, *, trials: int | None = None, seed: int | None = 0
    ) -> Comparison[Tally]:
        """Set the results beside a ``Distribution`` or a ``Wait``, and simulate the surprise.

        It simulates 10,000 sets of results, or fewer if there are thousands of outcomes.
        """
        self._tries()
        return Comparison(self, exact, trials, seed)

    @property
    def counts(self) -> dict[Hashable, int]:
        """Each result, and how often it came up."""
        return dict(self._counts)

    @property
    def total(self) -> int:
        """The number of tries."""
        return sum(self._counts.values())

    def share(self, event: Hashable | Callable[[Any], object]) -> Estimate:
        """Estimate the chance of one result, or of the results for which a function is true."""
        if callable(event):
            hits = sum(count for result, count in self._counts.items() if event(result))
        elif isinstance(event, Hashable):
            hits = self._counts.get(event, 0)
        else:
            raise InputError(
                f"Give one result, or a function such as lambda n: n in {brief(event)}."
            )
        return estimate_share(hits, self._tries())

    @property
    def mean(self) -> Estimate:
        """The average result, as an estimate of the long-run mean."""
        tries, values = self._tries(), Counter[Fraction]()
        for result, count in self._counts.items():
            if not isinstance(result, Real) or not abs(result) < 1e150:
                raise NoAnswerError(
                    f"The result {brief(result)} is not a number, so there is no mean. "
                    "Use .map to give it a number, or .given to leave it out."
                )
            values[Fraction(float(result))] += count
        mean = sum(value * count for value, count in values.items()) / tries
        squares = sum((value - mean) ** 2 * count for value, count in values.items())
        return estimate_mean(float(mean), float(squares / max(tries - 1, 1)), tries)

    def map(self, function: Callable[[Any], Hashable]) -> Tally:
        """Return the tally of ``function(result)``."""
        check_function(function, "lambda turns: turns > 5")
        counts: Counter[Hashable] = Counter()
        for result, count in self._counts.items():
            counts[function(result)] += count
        return Tally(counts)

    def given(self, event: Callable[[Any], object]) -> Tally:
        """Return the tally of just the results for which ``event`` is true."""
        check_function(event, "lambda turns: turns != 'stuck'")
        return Tally({result: count for result, count in self._counts.items() if event(result)})

    def _tries(self) -> int:
        if not self._counts:
            raise NoAnswerError("This tally is empty, so it estimates nothing. Add results first.")
        return self.total

    def __add__(self, other: Tally) -> Tally:
        if not isinstance(other, Tally):
            return NotImplemented
        return Tally(Counter(self._counts) + Counter(other._counts))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Tally) and self._counts == other._counts

    def __hash__(self) -> int:
        return hash(frozenset(self._counts.items()))

    def __repr__(self) -> str:
        return f"Tally({self._counts})"

    def __str__(self) -> str:
        total = self.total
        rows = [
            [label_text(result), f"{count:,}", percent_text(count / total)]
            for result, count in islice(self._counts.items(), MOST_ROWS)
        ]
        grid = text_table(["result", "count", "share"], rows)
        return f"{grid}\n{total:,} tries in all. {self._note}".strip()

    def _repr_html_(self) -> str:
        if not self._counts:
            return panel("An empty tally")
        return counts_html(self._counts, f"Observed in {self.total:,} tries", note=self._note)


def _count(result: Hashable, count: object) -> int:
    if type(count) is int and 0 <= count <= MOST_TRIES:  # the usual case, without wording a refusal
        return count
    name = f"The count of {brief(result)}"
    return whole_number(whole_number(count, name), name, most=MOST_TRIES)


def _tallies(results: Results) -> dict[Any, Tally]:
    report, note = results.report, str(results.report)
    if report.left_out:
        warnings.warn(f"{report.source}: {report.omissions}", stacklevel=3)
    groups = results.groups() or {None: Counter()}  # a saved tally may be empty
    tallies = {group: Tally(counts) for group, counts in groups.items()}
    for tally in tallies.values():
        tally.report, tally.skipped, tally._note = report, report.left_out, note
    return tallies
