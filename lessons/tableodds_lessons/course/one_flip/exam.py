"""The lesson's idea as an exam asks it, in settings other than cards."""

from fractions import Fraction
from random import Random

from tableodds.display.numbers import decimal_text
from tableodds.words import say
from tableodds_lessons.course import luck_pictures, pictures
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    between,
    in_percent,
    over,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise

_COLOURS = ("red", "blue", "green", "yellow")


@skill
def spinners_and_bags(rng: Random, level: int) -> Exercise | None:
    """Find a probability, a missing one, and an expected frequency."""
    if level == EASIER:
        return _bag(rng)
    known = [in_percent(5, 40, rng, 1) for _ in _COLOURS[:-1]]
    rest, d = 1 - sum(known, Fraction(0)), decimal_text
    if rest < Fraction(1, 20):
        return None
    shown = dict(zip(_COLOURS, [*map(d, known), "?"], strict=True))
    facts = "A biased spinner can land on four colours. The table shows three of the probabilities."
    table, working = (
        pictures.grid("Colour", {c: {"Probability": p} for c, p in shown.items()}),
        f"1 − {' − '.join(map(d, known))} = {d(rest)}",
    )
    if level == ALIKE:
        return Exercise(
            question=say("{facts} Work out the probability that it lands on yellow.", facts),
            picture=table,
            answer=rest,
            wrong={
                1 - rest: "That is the probability of not yellow.",
                Fraction(1, 4): "It is biased, so the colours are not equally likely.",
            },
            hints=["The probabilities of all the outcomes add up to 1."],
            solution=f"{working}.",
        )
    spins = 100 * between(2, 8, rng)
    return Exercise(
        question=say(
            "{facts} It is spun {spins} times. Work out the expected frequency of yellow.",
            facts,
            spins,
        ),
        picture=table,
        answer=int(spins * rest),
        wrong={
            spins // 4: "It is biased, so the colours are not equally likely.",
            int(spins * (1 - rest)): "That is for the other colours.",
        },
        hints=["Find the missing probability first."],
        solution=say(
            "P(yellow) is {working}. Then {working2}.",
            working,
            f"{spins} × {d(rest)} = {spins * rest}",
        ),
    )


def _bag(rng: Random) -> Exercise:
    red, blue, green = (between(2, 9, rng) for _ in range(3))
    size = red + blue + green
    return Exercise(
        question=say(
            "A bag holds {red} red, {blue} blue and {green} green counters. One is taken at "
            "random. Write down the probability that it is red.",
            red,
            blue,
            green,
        ),
        picture=luck_pictures.bag([("red", red), ("blue", blue), ("green", green)]),
        answer=Fraction(red, size),
        wrong={
            Fraction(1, 3): "The three colours are not equally likely.",
            Fraction(red, size - red): "Compare them with all the counters.",
        },
        hints=["Each counter is one outcome. How many are there in all?"],
        solution=say(
            "{red} of the {size} counters are red: {fraction}.", red, size, over(red, size)
        ),
    )
