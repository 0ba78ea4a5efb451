"""The lesson's idea as an exam asks it, in settings other than cards."""

from fractions import Fraction
from itertools import product
from random import Random

from tableodds.words import say
from tableodds_lessons.course.practising import (
    HARDER,
    between,
    over,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise


@skill
def sample_space_diagram(rng: Random, level: int) -> Exercise | None:
    """Draw a sample space for two spinners, and count in it."""
    first, second = between(3, 5, rng), between(4, 8, rng)
    pairs = list(product(range(1, first + 1), range(1, second + 1)))
    number = between(*[(3, 10), (4, 20), (1, 3)][level], rng)
    event, fit, slip = [
        (
            say("the two numbers add up to less than {number}", number),
            sum(a + b < number for a, b in pairs),
            sum(a + b <= number for a, b in pairs),
        ),
        (
            say("the product of the two numbers is more than {number}", number),
            sum(a * b > number for a, b in pairs),
            sum(a * b >= number for a, b in pairs),
        ),
        (
            say("the two numbers differ by at least {number}", number),
            sum(abs(a - b) >= number for a, b in pairs),
            sum(b - a >= number for a, b in pairs),
        ),
    ][level]
    if not 0 < fit < len(pairs):
        return None
    return Exercise(
        question=say(
            "One fair spinner is numbered 1 to {first}, and another 1 to {second}. Both are spun. "
            "Use a sample space diagram to work out the probability that {event}.",
            first,
            second,
            event,
        ),
        answer=Fraction(fit, len(pairs)),
        wrong={
            Fraction(slip, len(pairs)): "Either number can be the larger."
            if level == HARDER
            else say("A result of exactly {number} does not count.", number),
            Fraction(fit, first + second): "Multiply to count the outcomes.",
        },
        hints=[
            "Make a table with a row for each number of one spinner, and a column for each of the "
            "other."
        ],
        solution=say(
            "There are {working} outcomes, and the event has {fit} of them: {fraction}.",
            f"{first} × {second} = {len(pairs)}",
            fit,
            over(fit, len(pairs)),
        ),
    )
