"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from math import comb
from random import Random

from tableodds.display.numbers import decimal_text
from tableodds.probability.seeds import pick
from tableodds.words import say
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
    return say(pick(_TRIALS, rng), p=decimal_text(chance), n=f"{trials:,}")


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
                question=say("{setting} Work out P(X = {n}).", _setting(p, n, rng), n),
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
            question=say("{setting} Work out P(X = {k}).", _setting(p, n, rng), k),
            answer=exactly,
            places=3,
            wrong={
                path: "That is one path. Multiply by the number of paths.",
                comb(n, k) * p**k: "The other trials must fail.",
            },
            hints=[say("There are C({n}, {k}) paths.", n, k)],
            solution=say(
                "There are {comb} paths: {working}.",
                comb(n, k),
                f"{comb(n, k)} × {factors} = {d(exactly)}",
            ),
        )
    return Exercise(
        question=say("{setting} Work out P(X ≥ {k}).", _setting(p, n, rng), k),
        answer=exactly + p**n,
        places=3,
        wrong={
            exactly: say("X could also be {n}.", n),
            path + p**n: "The one failure can come in any of the trials.",
        },
        hints=[say("Add P(X = {k}) and P(X = {n}).", k, n)],
        solution=say(
            "One failure: {working}. With none, it is {number}. So {working2}.",
            f"{n} × {factors} = {d(exactly)}",
            d(p**n),
            f"{d(exactly)} + {d(p**n)} = {d(exactly + p**n)}",
        ),
    )


@skill
def mean_and_spread(rng: Random, level: int) -> Exercise | None:
    """Find a binomial distribution's mean and standard deviation."""
    p, spread = pick([Fraction(n, 10) for n in (1, 2, 5, 8, 9)], rng), between(3, 40, rng)
    trials, d = spread**2 / (p * (1 - p)), decimal_text
    if trials.denominator > 1 or trials > 10_000:
        return None
    n, mean, setting = int(trials), int(trials * p), _setting(p, int(trials), rng)
    variance = say("The variance is {working}", f"{n:,} × {d(p)} × {d(1 - p)} = {spread**2:,}")
    if level == EASIER:
        return Exercise(
            question=say("{setting} Work out the expected value of X.", setting),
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
            question=say("{setting} Work out the standard deviation of X.", setting),
            answer=spread,
            wrong={
                spread**2: "That is the variance. Take its square root.",
                mean: "That is the mean.",
            },
            hints=["Multiply n, p and 1 − p. Then take the square root."],
            solution=say("{variance}, and its square root is {spread}.", variance, spread),
        )
    return Exercise(
        question=say(
            "{setting} X is close to a normal distribution. Above which value does it lie only "
            "about 2.5% of the time? Use two standard deviations.",
            setting,
        ),
        answer=mean + 2 * spread,
        wrong={
            mean + spread: "That is one standard deviation up.",
            mean - 2 * spread: "That is the low end.",
        },
        hints=["About 95% lies within 2σ of the mean, and half of the rest is above."],
        solution=say(
            "{variance}, so σ is {spread}. The mean is {mean}, and {working}.",
            variance,
            spread,
            f"{mean:,}",
            f"{mean:,} + 2 × {spread} = {mean + 2 * spread:,}",
        ),
    )


SKILLS = (binomial_probability, mean_and_spread)
