"""The lesson's idea as an exam asks it, in settings other than cards."""

from random import Random

from tableodds.display.numbers import decimal_text
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    in_percent,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise

_EVENTS = (
    ("it rains tomorrow", "it is windy tomorrow"),
    ("a student walks to school", "a student has a packed lunch"),
    ("a team scores in the first half", "it scores in the second half"),
)


@skill
def addition_rule(rng: Random, level: int) -> Exercise | None:
    """Add mutually exclusive probabilities, or take away an overlap."""
    a, b, both, d = (
        in_percent(20, 60, rng, 1),
        in_percent(15, 55, rng),
        in_percent(5, 25, rng),
        decimal_text,
    )
    union = a + b - both
    if both >= min(a, b) or (a + b if level == EASIER else union) >= 1:
        return None
    if level == EASIER:
        return Exercise(
            question=say(
                "A team wins its match with probability {a}, and draws with probability {b}. "
                "These events are mutually exclusive. Work out the probability that it wins or "
                "draws.",
                d(a),
                d(b),
            ),
            answer=a + b,
            wrong={a * b: "For “or”, add.", 1 - a - b: "That is the probability that it loses."},
            hints=["They cannot both happen, so there is no overlap."],
            solution=f"{d(a)} + {d(b)} = {d(a + b)}.",
        )
    first, second = pick(_EVENTS, rng)
    facts = say(
        "A is the event that {first}, and B that {second}. P(A) = {a} and P(B) = {b}.",
        first,
        second,
        d(a),
        d(b),
    )
    if level == ALIKE:
        return Exercise(
            question=say("{facts} P(A and B) = {both}. Work out P(A or B).", facts, d(both)),
            answer=union,
            wrong={
                a + b: "They can both happen, so you counted the overlap twice.",
                union - both: "Take the overlap away only once.",
            },
            hints=["Add, and then take away the overlap."],
            solution=f"{d(a)} + {d(b)} − {d(both)} = {d(union)}.",
        )
    return Exercise(
        question=say(
            "{facts} The probability that neither happens is {number}. Work out the probability "
            "that A happens and B does not.",
            facts,
            d(1 - union),
        ),
        answer=a - both,
        wrong={both: "That is the probability of both.", a: "Some of that is shared with B."},
        hints=["Find P(A or B) first, from its complement."],
        solution=say(
            "P(A or B) is {working}. Take B away: {working2}.",
            f"1 − {d(1 - union)} = {d(union)}",
            f"{d(union)} − {d(b)} = {d(a - both)}",
        ),
    )
