"""The lesson's idea as an exam asks it, in settings other than cards."""

from random import Random

from tableodds.display.numbers import decimal_text
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course.practising import (
    EASIER,
    HARDER,
    in_percent,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise

_PAIRS = (
    ("it rains on Saturday", "it rains on Sunday"),
    ("a player wins at chess", "they win at tennis"),
    ("the first set of lights is red", "the second set is red"),
)


@skill
def tree_diagram(rng: Random, level: int) -> Exercise | None:
    """Use a tree diagram for independent or dependent events."""
    a, b, d = in_percent(10, 90, rng, 10), in_percent(10, 90, rng), decimal_text
    if level == HARDER:
        dry = in_percent(5, 30, rng)
        late = a * b + (1 - a) * dry
        return (
            Exercise(
                question=say(
                    "It rains with probability {a}. If it rains, a bus is late with probability "
                    "{b}. If not, it is late with probability {dry}. Use a tree diagram to "
                    "work out the probability that the bus is late.",
                    d(a),
                    d(b),
                    d(dry),
                ),
                answer=late,
                wrong={
                    a * b: "It can be late on a dry day too.",
                    b + dry: "Multiply each by the probability of its weather.",
                },
                hints=["Two paths end with a late bus."],
                solution=f"{d(a)} × {d(b)} + {d(1 - a)} × {d(dry)} = {d(late)}.",
            )
            if b > dry
            else None
        )
    first, second = pick(_PAIRS, rng)
    facts = say(
        "The probability that {first} is {a}. The probability that {second} is {b}. The two "
        "events are independent.",
        first,
        d(a),
        second,
        d(b),
    )
    if level == EASIER:
        return Exercise(
            question=say("{facts} Work out the probability that both happen.", facts),
            answer=a * b,
            wrong={
                a + b: "For “and”, multiply.",
                (a + b) / 2: "Both together are less likely than either.",
            },
            hints=["Multiply along the path."],
            solution=f"{d(a)} × {d(b)} = {d(a * b)}.",
        )
    answer = a * (1 - b) + (1 - a) * b
    return Exercise(
        question=say(
            "{facts} Use a tree diagram to work out the probability that exactly one of them "
            "happens.",
            facts,
        ),
        answer=answer,
        wrong={
            a * (1 - b): "It could be the other one that happens.",
            answer + a * b: "That includes both happening.",
        },
        hints=["Two paths fit: yes and then no, or no and then yes."],
        solution=f"{d(a)} × {d(1 - b)} + {d(1 - a)} × {d(b)} = {d(answer)}.",
    )
