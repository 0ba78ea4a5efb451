"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.display.markup import CORNER
from tableodds.display.numbers import decimal_text
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    in_percent,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise

_SETTINGS = (
    ("The matrix shows how the weather changes from one day to the next.", "dry", "wet"),
    ("The matrix shows how a bus runs from one day to the next.", "on time", "late"),
    (
        "The matrix shows how a machine's state changes from one day to the next.",
        "working",
        "broken",
    ),
)


def _chain(rng: Random) -> tuple[str, str, str, Fraction, Fraction]:
    """Return a setting, its two states, and the chance of the first after each of them."""
    return *pick(_SETTINGS, rng), in_percent(55, 95, rng), in_percent(10, 80, rng)


def _matrix(a: str, b: str, stays: Fraction, returns: Fraction) -> pictures.Picture:
    rows = {a: stays, b: returns}
    return pictures.grid(
        CORNER, {name: {a: decimal_text(p), b: decimal_text(1 - p)} for name, p in rows.items()}
    )


@skill
def matrix_entry(rng: Random, level: int) -> Exercise | None:
    """Use a transition matrix to look several moves ahead."""
    setting, a, b, p, q = _chain(rng)
    d, twice = decimal_text, p * p + (1 - p) * q
    if (1 - p) * q < Fraction(1, 20) and level != EASIER:  # one path alone would be nearly right
        return None
    two_days = f"{d(p)} × {d(p)} + {d(1 - p)} × {d(q)} = {d(twice)}"
    asked = say("{setting} Today it is {a}. Work out the probability that it is", setting, a)
    if level == EASIER:
        return Exercise(
            question=say("{asked} {b} tomorrow, and {a} the day after.", asked, b, a),
            picture=_matrix(a, b, p, q),
            answer=(1 - p) * q,
            wrong={
                1 - p + q: "Both must happen, so multiply.",
                (1 - p) * p: say("The second move starts from “{b}”, so use that row.", b),
            },
            hints=["Take one number from each row, and multiply."],
            solution=f"{d(1 - p)} × {d(q)} = {d((1 - p) * q)}.",
        )
    if level == ALIKE:
        return Exercise(
            question=say("{asked} {a} in two days' time.", asked, a),
            picture=_matrix(a, b, p, q),
            answer=twice,
            wrong={
                p * p: say("That is one path. It could also be {b} in between.", b),
                p: "That is for tomorrow.",
            },
            hints=[say("Pair the row of “{a}” with the column of “{a}”.", a)],
            solution=say("Row times column: {two_days}.", two_days),
        )
    thrice = twice * p + (1 - twice) * q
    return Exercise(
        question=say("{asked} {a} in three days' time.", asked, a),
        picture=_matrix(a, b, p, q),
        answer=thrice,
        wrong={
            p**3: "That is only one of four paths.",
            twice: "That is for two days. Make one more move.",
        },
        hints=["Find the row for two days first. Then pair it with a column."],
        solution=say(
            "Two days: {two_days}. Three: {working}.",
            two_days,
            f"{d(twice)} × {d(p)} + {d(1 - twice)} × {d(q)} = {d(thrice)}",
        ),
    )


@skill
def steady_shares(rng: Random, level: int) -> Exercise | None:
    """Multiply a row of shares by a matrix, and solve πP = π."""
    setting, a, b, p, q = _chain(rng)
    d, steady = decimal_text, q / (1 - p + q)
    if level == EASIER:
        now = in_percent(10, 90, rng, 10)
        answer = now * p + (1 - now) * q
        return Exercise(
            question=say(
                "{setting} Today's probabilities are π = ({now}, {number}). Work out the first "
                "number of πP.",
                setting,
                d(now),
                d(1 - now),
            ),
            picture=_matrix(a, b, p, q),
            answer=answer,
            wrong={
                now * p: say("It can also become {a} from {b}.", a, b),
                now * p + (1 - now) * (1 - p): "Pair π with a column, not a row.",
            },
            hints=["Pair π with the first column."],
            solution=f"{d(now)} × {d(p)} + {d(1 - now)} × {d(q)} = {d(answer)}.",
        )
    solving = say(
        "Solve x = {p}x + {q}(1 − x): x is {working}.",
        d(p),
        d(q),
        f"{d(q)} ÷ {d(1 - p + q)} = {steady}",
    )
    if level == ALIKE:
        return Exercise(
            question=say(
                "{setting} Use the stationary distribution. In the long run, on what fraction of "
                "days is it {a}?",
                setting,
                a,
            ),
            picture=_matrix(a, b, p, q),
            answer=steady,
            wrong={
                1 - steady: say("That is the fraction on which it is {b}.", b),
                p: "That is for one move.",
            },
            hints=["Let π be (x, 1 − x). Pair it with the first column, and set that equal to x."],
            solution=solving,
        )
    changes = steady * (1 - p)
    return Exercise(
        question=say(
            "{setting} In the long run, on what fraction of days is it {a}, and then {b} on the "
            "next day?",
            setting,
            a,
            b,
        ),
        picture=_matrix(a, b, p, q),
        answer=changes,
        wrong={
            1 - p: say("That supposes that it is {a} today. How often is that so?", a),
            steady: "That is the first half. Now multiply by the move.",
        },
        hints=["Find the stationary distribution first."],
        solution=say("{solving} Then {working}.", solving, f"{steady} × {d(1 - p)} = {changes}"),
    )


SKILLS = (matrix_entry, steady_shares)
