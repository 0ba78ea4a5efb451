"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.words import say
from tableodds_lessons.course.practising import (
    EASIER,
    HARDER,
    a_chance,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise

_RACE = "Two players take turns, and the first to get a hit wins."
_ROUND = "A round is one try each. If both miss, the race starts afresh."


@skill
def first_to_hit(rng: Random, level: int) -> Exercise | None:
    """Find who wins a race of turns, from one round of it."""
    if level == HARDER:
        return _fair_reply(rng)
    first, second = a_chance(rng, (3, 4, 5, 6)), a_chance(rng, (2, 3, 4, 5, 6))
    reply = (1 - first) * second
    chance = first / (first + reply)
    told = say(
        "The first player's tries hit with chance {first}, and the second's with chance {second}.",
        first,
        second,
    )
    working = say(
        "In one round the first wins with chance {first}, and the second with {working}. ",
        first,
        f"{1 - first} × {second} = {reply}",
    )
    wrong = {first: "That is the very first try. The first player can also win later."}
    if level == EASIER:
        told = say(
            "In any one round, the first player wins with chance {first}, and the second wins "
            "with chance {reply}. Otherwise they play another round.",
            first,
            reply,
        )
        working = ""
        wrong[1 - reply] = "The second player can win in a later round too."
    else:
        wrong[first / (first + second)] = "The second player tries only after the first has missed."
    return Exercise(
        question=say(
            "{race} {told} What is the probability that the first player wins the race?",
            _RACE,
            told,
        ),
        answer=chance,
        wrong=wrong | {Fraction(1, 2): "Compare the two players' chances of winning in one round."},
        hints=[_ROUND, "Of the rounds that have a winner, what share does the first player win?"],
        solution=say(
            "{working}A round has a winner with chance {working2}. The first player's share of "
            "that is {working3}.",
            working,
            f"{first} + {reply} = {first + reply}",
            f"{first} ÷ ({first + reply}) = {chance}",
        ),
    )


def _fair_reply(rng: Random) -> Exercise | None:
    first = a_chance(rng, range(4, 16))
    if first >= Fraction(1, 2):
        return None
    second = first / (1 - first)
    return Exercise(
        question=say(
            "{race} The first player's tries hit with chance {first}. What chance must the second "
            "player's tries have, to make the race exactly fair?",
            _RACE,
            first,
        ),
        answer=second,
        wrong={
            first: "With equal chances, going first is an edge.",
            1 - first: "That is the chance that the second player gets a try at all.",
        },
        hints=[_ROUND, "In one round, both must be equally likely to win."],
        solution=say(
            "The second player tries only after a miss, so their chance x must obey {number} × x "
            "= {first}. So x is {working}.",
            1 - first,
            first,
            f"{first} ÷ ({1 - first}) = {second}",
        ),
    )


SKILLS = (first_to_hit,)
