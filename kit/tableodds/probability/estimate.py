"""A number found by sampling, which always shows how sure it is."""

import math
from dataclasses import dataclass

from markupsafe import escape

from tableodds.display.shown import Shown
from tableodds.words import say

Z_95 = 1.959963984540054


@dataclass(frozen=True)
class Estimate(Shown):
    """A value from ``games`` tries, with a 95% interval from ``low`` to ``high``.

    ``exact in estimate`` says whether a number lies in the interval.
    """

    value: float
    low: float
    high: float
    games: int
    is_share: bool = False

    def __float__(self) -> float:
        return self.value

    def __contains__(self, number: float) -> bool:
        return self.low <= number <= self.high

    def _written(self) -> tuple[str, str, str]:
        scale, unit = (100, "%") if self.is_share else (1, "")
        width = (self.high - self.low) * scale
        places = max(0, 1 - math.floor(math.log10(width))) if 0 < width < math.inf else 1
        value, low, high = (
            f"{number * scale:.{places}f}{unit}" for number in (self.value, self.low, self.high)
        )
        return value, low, high

    def _brief(self) -> str:
        value, low, high = self._written()
        return (
            say("{value} ({low} to {high})", value, low, high)
            if math.isfinite(self.high)
            else value
        )

    def __str__(self) -> str:
        value, low, high = self._written()
        if math.isinf(self.high):
            return say("about {value} (too few tries for an interval)", value)
        wording = "about {value} (95% interval {low} to {high}, from {tries} tries)"
        return say(wording, value, low, high, f"{self.games:,}")

    def _repr_html_(self) -> str:
        return escape(str(self))


def estimate_share(hits: float, games: int) -> Estimate:
    """Return a share with Wilson's interval, which stays honest near 0 and 1.

    >>> print(estimate_share(40, 100))
    about 40% (95% interval 31% to 50%, from 100 tries)
    """
    share, pull = hits / games, Z_95**2 / games
    middle = (share + pull / 2) / (1 + pull)
    reach = math.sqrt(pull * share * (1 - share) + pull**2 / 4) / (1 + pull)
    low, high = middle - reach if hits else 0.0, middle + reach if hits < games else 1.0
    return Estimate(share, low, high, games, is_share=True)


def estimate_mean(mean: float, variance: float, games: int) -> Estimate:
    """Return a mean with Student's interval, given the sample variance."""
    reach = _student_95(games - 1) * math.sqrt(variance / games) if games > 1 else math.inf
    return Estimate(mean, mean - reach, mean + reach, games)


def estimate_difference(first: Estimate, second: Estimate) -> Estimate:
    """Return ``first`` minus ``second``, for independent estimates, by Newcombe's method."""
    value = first.value - second.value
    down = math.hypot(first.value - first.low, second.high - second.value)
    up = math.hypot(first.high - first.value, second.value - second.low)
    return Estimate(value, value - down, value + up, first.games + second.games, first.is_share)


def _student_95(freedom: int) -> float:
    """Return Student's t to three decimals. SciPy has it too, but a browser has no SciPy."""
    if freedom <= 4:
        return (12.7062, 4.3027, 3.1824, 2.7764)[freedom - 1]
    z = Z_95
    terms = (  # Fisher's expansion in powers of 1 / freedom
        z,
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return sum(term / freedom**power for power, term in enumerate(terms))


def with_interval(estimate: Estimate) -> str:
    """Return an estimate in few words, as for a table's cell."""
    return estimate._brief()
