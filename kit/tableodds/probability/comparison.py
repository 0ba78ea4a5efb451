"""Set observed results beside exact chances, and say how surprising the gap is."""

from __future__ import annotations

from collections.abc import Callable, Collection, Hashable, Mapping
from fractions import Fraction
from numbers import Real
from typing import Any, Generic, Protocol, TypeVar

from tableodds.display.markup import tag, text_table
from tableodds.display.numbers import label_text
from tableodds.display.shown import Shown
from tableodds.errors import InputError, NoAnswerError, brief, listing, whole_number
from tableodds.probability.charted import plot_outcomes
from tableodds.probability.distribution import Distribution
from tableodds.probability.estimate import Estimate, estimate_share
from tableodds.probability.observed import counts_html
from tableodds.probability.outcomes import in_order
from tableodds.probability.seeds import checked_seed
from tableodds.words import say

SHORTEST_WAIT_SHOWN, LONGEST_WAIT_SHOWN = 20, 200
LEAST_EXPECTED = 5  # in each group of the chi-square test
TRIALS, MOST_CELLS = 10_000, 20_000_000


class Counted(Protocol):
    """What a comparison needs of a ``Tally``, which is built on this module."""

    @property
    def counts(self) -> dict[Hashable, int]: ...

    @property
    def total(self) -> int: ...

    def map(self, function: Callable[[Any], Hashable]) -> Any: ...


CountedT = TypeVar("CountedT", bound=Counted)


class Comparison(Shown, Generic[CountedT]):
    """A tally beside a model. ``surprise`` estimates how often chance alone gives such a ``gap``.

    For numbers, the gap is the largest difference between the running totals of the shares.
    Otherwise it is the share of results that would have to move to match the model.
    """

    def __init__(self, tally: CountedT, exact: Any, trials: int | None, seed: int | None) -> None:
        import numpy as np

        tally = tally.map(_plain_integer)
        self.exact = _chances(exact, tally)
        self.tally: CountedT = tally.map(lambda result: as_outcome(result, self.exact))
        self.impossible = [result for result in self.tally.counts if result not in self.exact]
        outcomes, tries = in_order({**self.exact, **self.tally.counts}), tally.total
        most = MOST_CELLS // len(outcomes)
        trials = whole_number(min(TRIALS, most) if trials is None else trials, "trials", 1, most)
        chances = np.array([float(self.exact.get(outcome, 0)) for outcome in outcomes])
        rng = np.random.default_rng(checked_seed(seed))
        observed = [self.tally.counts.get(outcome, 0) for outcome in outcomes]
        misses = np.vstack([observed, rng.multinomial(tries, chances, trials)]) / tries - chances
        if sum(isinstance(outcome, Real) for outcome in self.exact) > 2:
            gaps = abs(misses.cumsum(axis=1)).max(axis=1)
        else:
            gaps = abs(misses).sum(axis=1) / 2
        self.gap = float(gaps[0])
        as_large = 0 if self.impossible else int((gaps[1:] >= gaps[0] - 1e-12).sum())
        self.surprise = estimate_share(as_large, trials)

    @property
    def verdict(self) -> str:
        """The surprise in words."""
        if self.impossible:
            return say(
                "The model says that {listing} cannot happen. Check for a typing slip, or for "
                "different rules.",
                listing(self.impossible),
            )
        return surprise_words(
            self.surprise, say("{total} results", f"{self.tally.total:,}"), "games", "were played"
        )

    def plot(self, ax: Any = None) -> Any:
        """Draw the shares as bars and the exact chances as dots, and return the matplotlib axis."""
        counts, tries = self.tally.counts, self.tally.total
        shares = {o: counts.get(o, 0) / tries for o in in_order({**self.exact, **counts})}
        return plot_outcomes(ax, shares, "observed", self.exact)

    def chi_square(self) -> Any:
        """Return SciPy's test, with neighbouring outcomes joined until each group expects five."""
        from scipy.stats import chisquare

        counts, groups = self.tally.counts, [[0.0, 0.0]]
        for outcome, chance in self.exact.items():
            if groups[-1][1] >= LEAST_EXPECTED:
                groups.append([0, 0])
            groups[-1][0] += counts.get(outcome, 0)
            groups[-1][1] += float(chance) * self.tally.total
        if len(groups) > 1 and groups[-1][1] < LEAST_EXPECTED:
            groups[-2:] = [[a + b for a, b in zip(*groups[-2:], strict=True)]]
        if self.impossible or len(groups) < 2:
            raise NoAnswerError(
                "The chi-square test needs results that the model allows, and enough of them to "
                "expect five in each of two groups. Use .surprise, which needs neither."
            )
        return chisquare([seen for seen, _ in groups], [expected for _, expected in groups])

    def intervals(self, confidence: float = 0.95) -> dict[Hashable, tuple[float, float]]:
        """Return SciPy's exact (Clopper-Pearson) interval for the chance of each outcome."""
        from scipy.stats import binomtest

        counts, tries = self.tally.counts, self.tally.total
        ends = {o: binomtest(counts.get(o, 0), tries).proportion_ci(confidence) for o in self.exact}
        return {outcome: (float(low), float(high)) for outcome, (low, high) in ends.items()}

    def __repr__(self) -> str:
        counts, tries = self.tally.counts, self.tally.total
        rows = [
            [label_text(o), str(counts.get(o, 0)), f"{float(self.exact.get(o, 0)) * tries:.1f}"]
            for o in in_order({**self.exact, **counts})
        ]
        return f"{text_table(['result', 'observed', 'expected'], rows)}\n{self.verdict}"

    def _repr_html_(self) -> str:
        title = say("{total} results beside the exact chances", f"{self.tally.total:,}")
        return counts_html(self.tally.counts, title, self.exact) + tag("p", self.verdict)


def surprise_words(surprise: Estimate, size: str, what: str, made: str) -> str:
    share = surprise.value
    judgement = (
        "That is no surprise."
        if share >= 0.05
        else say("That is a little surprising. Check how the {what} {made}.", what, made)
        if share >= 0.01
        else say("That is very surprising. The {what} may not follow the model.", what)
    )
    if share >= 0.95:
        return say(
            "That is very close. Almost every set of {size} would be at least this far off just "
            "by luck (from {games} simulated sets). {judgement}",
            size,
            f"{surprise.games:,}",
            judgement,
        )
    often = "Fewer than 1" if share < 0.01 else say("About {number}", f"{100 * share:.0f}")
    return say(
        "{often} in 100 sets of {size} would be this far off just by luck (from {games} simulated "
        "sets). {judgement}",
        often,
        size,
        f"{surprise.games:,}",
        judgement,
    )


def _plain_integer(result: Any) -> Any:
    """Return 30.0 and NumPy's 30 as the int that a wait's outcomes are."""
    is_whole = isinstance(result, Real) and result % 1 == 0
    return int(result) if is_whole else result


def _chances(exact: Any, tally: Counted) -> dict[Hashable, Fraction]:
    if hasattr(exact, "given_it_ends"):  # a Wait, which this layer cannot import
        longest = max([SHORTEST_WAIT_SHOWN, *(n for n in tally.counts if isinstance(n, int))])
        exact = exact.distribution(min(longest, LONGEST_WAIT_SHOWN))
    if not isinstance(exact, Mapping):
        raise InputError(f"Compare with a Distribution or a Wait, not {brief(exact)}.")
    return dict(exact if isinstance(exact, Distribution) else Distribution(exact))


def as_outcome(result: Hashable, outcomes: Collection[Hashable]) -> Hashable:
    """Return a result under a model's name for it. A wait calls a stuck game "never"."""
    numbers = [outcome for outcome in outcomes if isinstance(outcome, int)]
    if isinstance(result, int) and "later" in outcomes and result > max(numbers, default=0):
        return "later"
    names = {str(outcome).casefold(): outcome for outcome in outcomes}
    names.setdefault("stuck", names.get("never", result))
    return result if result in outcomes else names.get(str(result).casefold(), result)
