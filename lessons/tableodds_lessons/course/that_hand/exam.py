"""The lesson's idea as an exam asks it, in settings other than cards."""

from fractions import Fraction
from random import Random

from tableodds.display.numbers import decimal_text
from tableodds.probability.seeds import shuffled
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    HARDER,
    between,
    in_percent,
    over,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise


@skill
def given_that(rng: Random, level: int) -> Exercise | None:
    """Find a conditional probability from a survey or a trial, and test independence."""
    if level == EASIER:
        given, both, d = in_percent(30, 90, rng), in_percent(4, 28, rng, 2), decimal_text
        return Exercise(
            question=say(
                "For a student chosen at random, P(plays a sport) = {given}, and P(plays a sport "
                "and sings) = {both}. Work out P(sings | plays a sport).",
                d(given),
                d(both),
            ),
            answer=both / given,
            wrong={
                both: "That is out of all the students.",
                both * given: "Divide by the probability of what is given.",
            },
            hints=["P(A | B) = P(A and B) ÷ P(B)."],
            solution=f"{d(both)} ÷ {d(given)} = {both / given}.",
        )
    a, b, c, e = shuffled(range(6, 48), rng)[:4]
    if level == HARDER:
        (top, rest), first, second = (
            shuffled(range(2, 8), rng)[:2],
            between(3, 9, rng),
            between(2, 12, rng),
        )
        a, b, c, e = top * first, rest * first, top * second, rest * second
    rows: dict[str, dict[str, object]] = {
        "Medicine": {"Better": a, "Not better": b},
        "No medicine": {"Better": c, "Not better": "x" if level == HARDER else e},
    }
    table, facts = pictures.grid("Patients", rows), "The table shows the results of a study."
    if level == ALIKE:
        return Exercise(
            question=say(
                "{facts} A patient is chosen at random. Given that they got better, work out the "
                "probability that they had the medicine.",
                facts,
            ),
            picture=table,
            answer=Fraction(a, a + c),
            wrong={
                Fraction(a, a + b): "That is given that they had the medicine.",
                Fraction(a, a + b + c + e): "Count only those who got better.",
            },
            hints=["What is given picks out one column."],
            solution=say(
                "{working} got better, and {a} of them had it: {fraction}.",
                f"{a} + {c} = {a + c}",
                a,
                over(a, a + c),
            ),
        )
    return Exercise(
        question=say(
            "{facts} Getting better was independent of having the medicine. Work out x.", facts
        ),
        picture=table,
        answer=e,
        wrong={
            b: "The rows need the same proportions, and not the same numbers.",
            b + c - a: "Keep the ratio the same, and not the difference.",
        },
        hints=["The same fraction of each row must have got better."],
        solution=say(
            "Both rows are in the same ratio, so x is {working}.", f"{c} × {b} ÷ {a} = {e}"
        ),
    )
