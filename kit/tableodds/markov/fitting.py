"""A chain that was estimated from observed sequences, and its test against an exact one."""

from __future__ import annotations

import warnings
from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from tableodds.display.markup import MOST_ROWS, panel, table, text_table
from tableodds.display.numbers import label_text, percent_text, plural
from tableodds.display.sheet import Sheet
from tableodds.display.shown import Shown
from tableodds.errors import InputError, NoAnswerError, TooLargeError, brief, listing, whole_number
from tableodds.first_use import optional
from tableodds.markov.base import BaseChain, links_of
from tableodds.markov.transitions.links import Links, State, make_links
from tableodds.probability.comparison import MOST_CELLS, TRIALS, surprise_words
from tableodds.probability.distribution import Distribution
from tableodds.probability.estimate import Estimate, estimate_share, with_interval
from tableodds.probability.seeds import checked_seed

Counts = Mapping[State, Counter[State]]


def fitted_links(counts: Counts) -> Links:
    """A state that was never left has no shares, and is given a loop."""
    index = {state: number for number, state in enumerate(counts)}
    rows = [{index[to]: n for to, n in row.items()} or {index[s]: 1} for s, row in counts.items()]
    return make_links(index, rows)


class _Intervals(Sheet[tuple[State, State], Estimate]):
    def to_pandas(self, *, exact: bool = False) -> Any:
        """Return a ``DataFrame`` with a row for each step."""
        rows = [
            (*step, round(e.value * e.games), e.value, e.low, e.high) for step, e in self.items()
        ]
        return optional("pandas").DataFrame(
            rows, columns=["from", "to", "count", "share", "low", "high"]
        )


class Observed(BaseChain[Distribution[Any]]):
    """What a chain knows of the data from which it was estimated."""

    def __init__(self, counts: Counts) -> None:
        super().__init__(fitted_links(counts))
        self._counts = counts
        self.never_left = tuple(state for state, row in counts.items() if not row)
        steps = sum(row.total() for row in counts.values())
        self._basis = f"Estimated from {steps:,} observed {plural('step', steps)}."
        if self.never_left:
            unleft = f"Never left in the data, and so taken as an end: {listing(self.never_left)}."
            self._basis += f" {unleft}"
            warnings.warn(unleft, stacklevel=3)
        self._note = self._basis

    @property
    def counts(self) -> dict[State, Counter[State]]:
        """How often each state was followed by each: ``counts[state][next state]``."""
        return {state: row.copy() for state, row in self._counts.items()}

    def estimate(self, source: State, target: State) -> Estimate:
        """Return the chance of one step, with Wilson's 95% interval given its source's visits."""
        self._links.number(source), self._links.number(target)
        if not (row := self._counts[source]):
            raise NoAnswerError(
                f"{brief(source)} was never left, so nothing is known of its steps."
            )
        return estimate_share(row[target], row.total())

    def intervals(self) -> Sheet[tuple[State, State], Estimate]:
        """Return the ``estimate`` of each step that was seen, by its two states."""
        found = {(s, to): self.estimate(s, to) for s, row in self._counts.items() for to in row}
        rows = [
            [label_text(s), label_text(to), f"{self._counts[s][to]:,}", with_interval(each)]
            for (s, to), each in list(found.items())[:MOST_ROWS]
        ]
        more = (
            f" The first {MOST_ROWS} of {len(found):,} are shown." if len(found) > MOST_ROWS else ""
        )
        header = ["From", "To", "Count", "Chance (95% interval)"]
        return _Intervals("Observed steps", found, header, rows, self._basis + more)

    def compare(
        self, exact: Any, *, trials: int | None = None, seed: int | None = 0
    ) -> ChainComparison:
        """Set the counts beside an exact chain, and simulate how surprising their gap is."""
        if not isinstance(exact, BaseChain):
            raise InputError(f"Compare with a Chain, not {brief(exact)}.")
        return ChainComparison(self._counts, exact, trials, seed)


class ChainComparison(Shown):
    """``gap`` is Pearson's statistic, added over the rows. ``surprise`` estimates how often the
    model gives one as large, from as many steps out of each state as were seen.
    """

    def __init__(
        self, counts: Counts, exact: BaseChain[Any], trials: int | None, seed: int | None
    ) -> None:
        import numpy as np

        links = links_of(exact)
        if unknown := [state for state in counts if state not in links.index]:
            raise InputError(
                f"The model has no state {listing(unknown)}. Its states are "
                f"{listing(links.states)}."
            )
        self._counts = {state: row for state, row in counts.items() if row}
        self._chances = {
            state: {links.states[j]: Fraction(w, links.totals[i]) for j, w in links.rows[i].items()}
            for state, i in ((each, links.index[each]) for each in self._counts)
        }
        self.impossible = [
            (s, to) for s, row in self._counts.items() for to in row if to not in self._chances[s]
        ]
        if (most := MOST_CELLS // sum(map(len, self._chances.values()))) < 100:
            raise TooLargeError(
                f"A comparison takes {MOST_CELLS // 100:,} links. Merge some states."
            )
        trials = whole_number(min(TRIALS, most) if trials is None else trials, "trials", 1, most)
        rng, gaps = np.random.default_rng(checked_seed(seed)), np.zeros(trials + 1)
        for state, row in self._counts.items():
            chances = np.maximum([*map(float, self._chances[state].values())], 1e-280)
            simulated = rng.multinomial(row.total(), chances / chances.sum(), trials)
            seen, expected = (
                np.vstack([[row[to] for to in self._chances[state]], simulated]),
                chances * row.total(),
            )
            gaps += ((seen - expected) ** 2 / expected).sum(axis=1)
        self.gap = float("inf") if self.impossible else float(gaps[0])
        self.surprise = estimate_share(int((gaps[1:] >= self.gap * (1 - 1e-12)).sum()), trials)

    @property
    def verdict(self) -> str:
        """The surprise in words."""
        if self.impossible:
            return f"The model says that these steps cannot happen: {listing(self.impossible)}."
        steps = sum(row.total() for row in self._counts.values())
        return surprise_words(self.surprise, f"{steps:,} steps", "data", "were collected")

    def _rows(self) -> list[list[str]]:
        return [
            [
                label_text(state),
                label_text(to),
                f"{row[to]:,}",
                with_interval(estimate_share(row[to], row.total())),
                percent_text(self._chances[state].get(to, 0)),
            ]
            for state, row in list(self._counts.items())[:MOST_ROWS]
            for to in dict.fromkeys([*self._chances[state], *row])
        ][:MOST_ROWS]

    def __repr__(self) -> str:
        header = ["from", "to", "count", "observed (95% interval)", "model"]
        return f"{text_table(header, self._rows())}\n{self.verdict}"

    def _repr_html_(self) -> str:
        header = ["From", "To", "Count", "Observed (95% interval)", "Model"]
        return panel(
            "Observed steps beside the model", table(header, self._rows()), note=self.verdict
        )
