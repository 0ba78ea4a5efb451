"""The lesson's idea as an exam asks it, in settings other than cards."""

from fractions import Fraction
from random import Random

from tableodds.display.numbers import decimal_text
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.practising import (
    ALIKE,
    HARDER,
    in_percent,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise


@skill
def mean_of_a_distribution(rng: Random, level: int) -> Exercise | None:
    """Find the expected value or the variance of a random variable."""
    chances = [in_percent(10, 40, rng, 10 if level == HARDER else 5) for _ in range(3)]
    chances.append(1 - sum(chances, Fraction(0)))
    if chances[-1] <= 0:
        return None
    d, mean = decimal_text, sum((goals * p for goals, p in enumerate(chances)), Fraction(0))
    shown = [*map(d, chances[:-1]), "?" if level == ALIKE else d(chances[-1])]
    table = pictures.grid("x", {str(goals): {"P(X = x)": p} for goals, p in enumerate(shown)})
    facts = "X is the number of goals that a team scores in a match. It is never more than three."
    working = f"{' + '.join(f'{goals} × {d(p)}' for goals, p in enumerate(chances))} = {d(mean)}"
    if level != HARDER:
        return Exercise(
            question=say("{facts} Work out its expected value, E(X).", facts),
            picture=table,
            answer=mean,
            wrong={
                Fraction(3, 2): "The four values are not equally likely.",
                mean
                - 3 * chances[-1]: "Count the last row too. All the probabilities add up to 1.",
            },
            hints=["Multiply each value by its probability, and add."],
            solution=f"{working}.",
        )
    squares = sum((goals**2 * p for goals, p in enumerate(chances)), Fraction(0))
    return Exercise(
        question=say(
            "{facts} Its variance is the mean of X², less the square of its mean. Work that out.",
            facts,
        ),
        picture=table,
        answer=squares - mean**2,
        wrong={
            squares: "Now take away the square of the mean.",
            squares - mean: "Square the mean before you take it away.",
        },
        hints=["For the mean of X², use the values 0, 1, 4 and 9."],
        solution=say(
            "The mean is {working}, and that of X² is {squares}. So {working2}.",
            working,
            d(squares),
            f"{d(squares)} − {d(mean)} × {d(mean)} = {d(squares - mean**2)}",
        ),
    )
