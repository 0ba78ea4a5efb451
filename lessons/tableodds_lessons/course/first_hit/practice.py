"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course.practising import (
    EASIER,
    HARDER,
    a_chance,
    between,
    skill,
    some,
)
from tableodds_lessons.questions.exercise import Exercise

_WAITS = (
    "A spinner lands on red with probability {p}. X is the number of spins up to and including "
    "the first red.",
    "Each box of cereal has a toy with probability {p}, independently. X is the number of boxes "
    "that you open to find one.",
    "An archer hits the gold with probability {p}, independently each time. X is the number of "
    "arrows that it takes.",
)


@skill
def first_success(rng: Random, level: int) -> Exercise | None:
    """Find a probability from the geometric distribution."""
    p, k = (
        a_chance(rng, range(3, 13 if level == EASIER else 9)),
        2 if level == EASIER else between(3, 4, rng),
    )
    setting, misses = say(pick(_WAITS, rng), p=p), " × ".join([str(1 - p)] * (k - 1))
    exactly, longer = (1 - p) ** (k - 1) * p, (1 - p) ** k
    if p > Fraction(3, 4):
        return None
    if level == HARDER:
        return Exercise(
            question=say("{setting} Work out P(X ≤ {k}).", setting, k),
            answer=1 - longer,
            wrong={
                longer: "That is the probability that it takes longer.",
                exactly: say("It could also take fewer than {k}.", k),
            },
            hints=[say("The complement is that the first {k} all fail.", k)],
            solution=say(
                "All fail with probability {working}. So it is {working2}.",
                f"{misses} × {1 - p} = {longer}",
                f"1 − {longer} = {1 - longer}",
            ),
        )
    return Exercise(
        question=say("{setting} Work out P(X = {k}).", setting, k),
        answer=exactly,
        wrong={
            p: "The trials before it must fail.",
            k * exactly: "There is only one path: the success comes last.",
        },
        hints=[say("You need {failures}, and then a success.", some(k - 1, "failure"))],
        solution=f"{misses} × {p} = {exactly}.",
    )


@skill
def expected_wait(rng: Random, level: int) -> Exercise | None:
    """Find the mean of a geometric distribution."""
    p = Fraction(1, between(3, 40, rng)) if level == EASIER else a_chance(rng, range(5, 16))
    setting, gone = say(pick(_WAITS, rng), p=p), between(2, 9, rng)
    if level == HARDER:
        if (1 - p) ** gone < Fraction(1, 50):  # such a run of failures is hard to believe
            return None
        return Exercise(
            question=say(
                "{setting} The first {gone} have failed. Given that, work out the expected value "
                "of X.",
                setting,
                gone,
            ),
            answer=gone + 1 / p,
            wrong={
                1 / p: say("That is how many more. X counts the {gone} failures too.", gone),
                gone + 1: "A success is never due.",
            },
            hints=["The wait has no memory, so it starts afresh."],
            solution=say(
                "Expect {number} more, as at the start: {working}.",
                1 / p,
                f"{gone} + {1 / p} = {gone + 1 / p}",
            ),
        )
    return Exercise(
        question=say("{setting} Work out the expected value of X.", setting),
        answer=1 / p,
        wrong={
            p: "That is the probability for one trial.",
            1 / p - 1: "The success counts as a trial too.",
        },
        hints=["The mean wait is 1/p."],
        solution=f"1 ÷ ({p}) = {1 / p}.",
    )


SKILLS = (first_success, expected_wait)
