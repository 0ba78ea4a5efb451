"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.display.numbers import decimal_text
from tableodds.words import joined, say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    HARDER,
    in_percent,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise

_FACTS = "The table gives the probability that a penalty is scored."


def _penalties(rng: Random) -> tuple[Fraction, Fraction, Fraction, Fraction, pictures.Picture]:
    """Return the chances for a kick to the left and then to the right, by the dive."""
    a, d = in_percent(20, 60, rng), in_percent(20, 60, rng)
    b, c = in_percent(70, 95, rng), in_percent(70, 95, rng)
    rows = {"left": (a, b), "right": (c, d)}
    return (
        a,
        b,
        c,
        d,
        pictures.grid(
            "Kick",
            {
                kick: {"Keeper left": decimal_text(x), "Keeper right": decimal_text(y)}
                for kick, (x, y) in rows.items()
            },
        ),
    )


@skill
def mixed_payoff(rng: Random, level: int) -> Exercise | None:
    """Find what a mixed strategy gets against an opponent."""
    (a, b, c, d, table), p, t = _penalties(rng), in_percent(10, 90, rng, 10), decimal_text
    left, right = p * a + (1 - p) * c, p * b + (1 - p) * d
    facts = say("{facts} A player kicks to the left with probability {p}.", _FACTS, t(p))
    first = f"{t(p)} × {t(a)} + {t(1 - p)} × {t(c)} = {t(left)}"
    both = say(
        "Keeper left: {first}. Keeper right: {working}.",
        first,
        f"{t(p)} × {t(b)} + {t(1 - p)} × {t(d)} = {t(right)}",
    )
    if level == EASIER:
        return Exercise(
            question=say(
                "{facts} The keeper always dives left. Work out the probability of a goal.", facts
            ),
            picture=table,
            answer=left,
            wrong={
                p * a: "The player also kicks to the right.",
                p * c + (1 - p) * a: "Check which probability goes with which row.",
            },
            hints=["Use only the first column."],
            solution=f"{first}.",
        )
    if level == ALIKE:
        return Exercise(
            question=say(
                "{facts} The keeper knows that, and dives to whichever side is better for the "
                "keeper. Work out the probability of a goal.",
                facts,
            ),
            picture=table,
            answer=min(left, right),
            wrong={
                max(left, right): "The keeper wants fewer goals.",
                (left + right) / 2: "The keeper picks one side.",
            },
            hints=["Work it out for each side. The keeper takes the lower."],
            solution=say("{both} The lower is {min}.", both, min(left, right)),
        )
    q = in_percent(10, 90, rng, 10)
    answer = q * left + (1 - q) * right
    return Exercise(
        question=say(
            "{facts} Independently, the keeper dives left with probability {q}. Work out the "
            "probability of a goal.",
            facts,
            t(q),
        ),
        picture=table,
        answer=answer,
        wrong={
            q * left: "The keeper also dives right.",
            p * q * a + (1 - p) * (1 - q) * d: "They can also go opposite ways.",
        },
        hints=["Work it out for each dive, and then mix those."],
        solution=say(
            "{before} So {working}.",
            both,
            f"{t(q)} × {t(left)} + {t(1 - q)} × {t(right)} = {t(answer)}",
        ),
    )


@skill
def best_mix(rng: Random, level: int) -> Exercise | None:
    """Find the mix that leaves an opponent no better reply."""
    (a, b, c, d, table), t = _penalties(rng), decimal_text
    p = (c - d) / (c - d + b - a)
    equation = f"{t(a)}p + {t(c)}(1 − p) = {t(b)}p + {t(d)}(1 − p)"
    solving = say(
        "Both dives must give the same: {equation}. So p is {working}.",
        equation,
        f"{t(c - d)} ÷ {t(c - d + b - a)} = {p}",
    )
    facts = say(
        "{facts} A player kicks to the left with probability p, and the keeper knows p.", _FACTS
    )
    if level == HARDER:
        value = p * a + (1 - p) * c
        return Exercise(
            question=say("{facts} With the best p, what is the probability of a goal?", facts),
            picture=table,
            answer=value,
            wrong={
                p: "That is p itself. Put it into either column.",
                (a + b + c + d) / 4: "That supposes that both toss a coin.",
            },
            hints=["Find the p for which both dives give the same."],
            solution=say(
                "{solving} Then {working}.", solving, f"{p} × {t(a)} + {1 - p} × {t(c)} = {value}"
            ),
        )
    asked = (
        say("Both dives give the same if {equation}. Find p.", equation)
        if level == EASIER
        else "Find the best p."
    )
    return Exercise(
        question=joined(" ", (facts, asked)),
        picture=table,
        answer=p,
        wrong={
            1 - p: "That is the probability of kicking to the right.",
            Fraction(1, 2): "Then one dive is better for the keeper.",
        },
        hints=["Make the probability of a goal the same for both dives."],
        solution=solving,
    )


SKILLS = (mixed_payoff, best_mix)
