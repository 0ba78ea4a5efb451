"""The lesson's idea as an exam asks it, in settings other than cards."""

from fractions import Fraction
from itertools import product
from random import Random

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
            f"the two numbers add up to less than {number}",
            sum(a + b < number for a, b in pairs),
            sum(a + b <= number for a, b in pairs),
        ),
        (
            f"the product of the two numbers is more than {number}",
            sum(a * b > number for a, b in pairs),
            sum(a * b >= number for a, b in pairs),
        ),
        (
            f"the two numbers differ by at least {number}",
            sum(abs(a - b) >= number for a, b in pairs),
            sum(b - a >= number for a, b in pairs),
        ),
    ][level]
    if not 0 < fit < len(pairs):
        return None
    return Exercise(
        question=f"One fair spinner is numbered 1 to {first}, and another 1 to {second}. Both are "
        f"spun. Draw a sample space diagram, and work out the probability that {event}.",
        answer=Fraction(fit, len(pairs)),
        wrong={
            Fraction(slip, len(pairs)): "Either number can be the larger."
            if level == HARDER
            else f"A result of exactly {number} does not count.",
            Fraction(fit, first + second): "Multiply to count the outcomes.",
        },
        hints=[
            "Make a table with a row for each number of one spinner, and a column for each of the "
            "other."
        ],
        solution=f"There are {first} × {second} = {len(pairs)} outcomes, and the event has {fit} "
        f"of them: {over(fit, len(pairs))}.",
    )
