"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from math import comb
from random import Random

from tableodds.display.numbers import decimal_text
from tableodds.probability.seeds import pick
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    between,
    in_percent,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise

_TRIALS = (
    "A player scores each free throw with probability {p}, independently. X is the number scored "
    "in {n} throws.",
    "Each seed of some kind grows with probability {p}, independently. X is the number that grow, "
    "out of {n} seeds.",
    "A medicine helps each patient with probability {p}, independently. X is the number helped, "
    "out of {n} patients.",
)


def _setting(chance: Fraction, trials: int, rng: Random) -> str:
    return pick(_TRIALS, rng).format(p=decimal_text(chance), n=f"{trials:,}")


@skill
def binomial_probability(rng: Random, level: int) -> Exercise | None:
    """Find a probability from the binomial distribution."""
    p, n = in_percent(10, 90, rng, 10), between(3, 6, rng)
    k = n if level == EASIER else between(1, n - 1, rng) if level == ALIKE else n - 1
    path, d = p**k * (1 - p) ** (n - k), decimal_text
    exactly = comb(n, k) * path
    factors = " × ".join([d(p)] * k + [d(1 - p)] * (n - k))
    if level == EASIER:
        return (
            Exercise(
                question=f"{_setting(p, n, rng)} Work out P(X = {n}).",
                answer=path,
                places=3,
                wrong={
                    p: "That is for one trial.",
                    n * p: "That is the mean. For a probability, multiply along the path.",
                },
                hints=["There is only one path, on which every trial succeeds."],
                solution=f"{factors} = {d(path)}.",
            )
            if path > Fraction(1, 200)
            else None
        )
    if exactly < Fraction(1, 100):
        return None
    if level == ALIKE:
        return Exercise(
            question=f"{_setting(p, n, rng)} Work out P(X = {k}).",
            answer=exactly,
            places=3,
            wrong={
                path: "That is one path. Multiply by the number of paths.",
                comb(n, k) * p**k: "The other trials must fail.",
            },
            hints=[f"There are C({n}, {k}) paths."],
            solution=f"There are {comb(n, k)} paths: {comb(n, k)} × {factors} = {d(exactly)}.",
        )
    return Exercise(
        question=f"{_setting(p, n, rng)} Work out P(X ≥ {k}).",
        answer=exactly + p**n,
        places=3,
        wrong={
            exactly: f"X could also be {n}.",
            path + p**n: "The one failure can come in any of the trials.",
        },
        hints=[f"Add P(X = {k}) and P(X = {n})."],
        solution=f"One failure: {n} × {factors} = {d(exactly)}. With none, it is {d(p**n)}. So "
        f"{d(exactly)} + {d(p**n)} = {d(exactly + p**n)}.",
    )


@skill
def mean_and_spread(rng: Random, level: int) -> Exercise | None:
    """Find a binomial distribution's mean and standard deviation."""
    p, spread = pick([Fraction(n, 10) for n in (1, 2, 5, 8, 9)], rng), between(3, 40, rng)
    trials, d = spread**2 / (p * (1 - p)), decimal_text
    if trials.denominator > 1 or trials > 10_000:
        return None
    n, mean, setting = int(trials), int(trials * p), _setting(p, int(trials), rng)
    variance = f"The variance is {n:,} × {d(p)} × {d(1 - p)} = {spread**2:,}"
    if level == EASIER:
        return Exercise(
            question=f"{setting} Work out the expected value of X.",
            answer=mean,
            wrong={
                n - mean: "That is for the trials that fail.",
                spread**2: "That is the variance.",
            },
            hints=["The mean is n × p."],
            solution=f"{n:,} × {d(p)} = {mean:,}.",
        )
    if level == ALIKE:
        return Exercise(
            question=f"{setting} Work out the standard deviation of X.",
            answer=spread,
            wrong={
                spread**2: "That is the variance. Take its square root.",
                mean: "That is the mean.",
            },
            hints=["Multiply n, p and 1 − p. Then take the square root."],
            solution=f"{variance}, and its square root is {spread}.",
        )
    return Exercise(
        question=f"{setting} X is close to a normal distribution. Above which value does it lie "
        "only about 2.5% of the time? Use two standard deviations.",
        answer=mean + 2 * spread,
        wrong={
            mean + spread: "That is one standard deviation up.",
            mean - 2 * spread: "That is the low end.",
        },
        hints=["About 95% lies within 2σ of the mean, and half of the rest is above."],
        solution=f"{variance}, so σ is {spread}. The mean is {mean:,}, and {mean:,} + 2 × "
        f"{spread} = {mean + 2 * spread:,}.",
    )


SKILLS = (binomial_probability, mean_and_spread)
