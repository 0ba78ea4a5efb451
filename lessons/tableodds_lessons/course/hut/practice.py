"""Practice questions with fresh numbers, at three levels."""

from fractions import Fraction
from random import Random

from tableodds.display.numbers import either
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course.practising import (
    ALIKE,
    EASIER,
    a_chance,
    arrows,
    between,
    over,
    skill,
)
from tableodds_lessons.questions.exercise import Exercise


@skill
def mean_wait(rng: Random, level: int) -> Exercise | None:
    """Find a mean wait as 1/p, and add the waits of its stages."""
    if level == EASIER:
        return _one_stage(rng)
    if level == ALIKE:
        chances = [a_chance(rng), a_chance(rng)]
        told = say(
            "You need two goods. Each turn finds the first with chance {chances}. After that, "
            "each turn finds the second with chance {chances2}.",
            chances[0],
            chances[1],
        )
        slip = {1 / (chances[0] * chances[1]): "One wait follows the other, so add them."}
    else:
        size, needed = between(5, 14, rng), between(2, 4, rng)
        chances = [Fraction(left, size) for left in range(needed, 0, -1)]
        told = say(
            "A circle has {size} cards, and you need {needed} particular ones. Each turn lands on "
            "any card with equal chances. A card that you take is replaced by a useless one.",
            size,
            needed,
        )
        slip = {
            Fraction(size * needed): "Only the last card is that slow. At first, any will do.",
            Fraction(size): "Each card that you take makes the next one harder to find.",
        }
    waits = [1 / chance for chance in chances]
    return Exercise(
        question=say("{told} On average, how many turns do you need in all?", told),
        answer=sum(waits),
        wrong={sum(chances): "Those are chances. Turn each into a wait first.", **slip},
        hints=["Find each stage's chance. A chance p means a mean wait of 1/p.", "Add the waits."],
        solution=say(
            "The stages have chances {listed}. Turn each over for its mean wait, and add: "
            "{working}.",
            either(chances, "and"),
            f"{' + '.join(map(str, waits))} = {sum(waits)}",
        ),
    )


def _one_stage(rng: Random) -> Exercise:
    hits, size = between(1, 4, rng), between(6, 16, rng)
    return Exercise(
        question=say(
            "Each turn you flip one of {size} cards, and shuffle it back in. You can use {hits} "
            "of them. On average, how many turns does it take to find one that you can use?",
            size,
            hits,
        ),
        answer=Fraction(size, hits),
        wrong={
            Fraction(hits, size): "That is the chance. A smaller chance means a longer wait.",
            Fraction(size - hits, hits): "That counts the misses. Count the turn that works too.",
        },
        hints=[say("In {size} turns, about how many would work?", size)],
        solution=say(
            "A turn works with chance {fraction}, so the mean wait is {fraction2}.",
            f"{hits}/{size}",
            over(size, hits),
        ),
    )


_TURNS = "Each turn follows one arrow, with the chance that it shows."
_FIRST_STEP = "A wait is one turn, and then the wait from wherever that turn leads."


@skill
def first_step(rng: Random, level: int) -> Exercise | None:
    """Set up and solve first-step equations for a mean wait."""
    if level != ALIKE:
        return _one_equation(rng) if level == EASIER else _set_back(rng)
    bottom, finish = pick((4, 5, 6, 8), rng), a_chance(rng, (2, 3, 4, 5))
    stay, on = (Fraction(between(1, bottom - 2, rng), bottom) for _ in range(2))
    if stay + on >= 1:
        return None
    b = 1 / finish
    a = (1 + on * b) / (1 - stay)
    rows = {
        "A": {"A": stay, "B": on, "Built": 1 - stay - on},
        "B": {"B": 1 - finish, "Built": finish},
    }
    return Exercise(
        question=say(
            "{turns} On average, how many turns does it take to get from A to Built?", _TURNS
        ),
        picture=arrows(rows),
        answer=a,
        wrong={
            1 + on * b: "A turn can also leave you at A, with the whole wait still to come.",
            1 / (1 - stay) + b: "That sends every game through B. Some go straight to Built.",
        },
        hints=[_FIRST_STEP, "Call the mean waits a and b. Find b first."],
        solution=say(
            "Call the mean waits a and b. From B, b = 1 + {number} × b, so b = {b}. From A, a = 1 "
            "+ {stay} × a + {on} × b. So {number2} × a = {number3}, and a = {a}.",
            1 - finish,
            b,
            stay,
            on,
            1 - stay,
            1 + on * b,
            a,
        ),
    )


def _one_equation(rng: Random) -> Exercise:
    on, later = a_chance(rng), between(2, 9, rng)
    return Exercise(
        question=say(
            "{turns} From B, the mean wait until Built is {later} turns. On average, how many "
            "turns does it take to get from A to Built?",
            _TURNS,
            later,
        ),
        picture=arrows(
            {
                "A": {"B": on, "Built": 1 - on},
                "B": {"B": 1 - Fraction(1, later), "Built": Fraction(1, later)},
            }
        ),
        answer=1 + on * later,
        wrong={
            on * later: "Count the first turn too.",
            1 + later: "That sends every game through B. Some go straight to Built.",
        },
        hints=[_FIRST_STEP],
        solution=say(
            "One turn is certain, and with chance {on} the wait from B follows it: {working}.",
            on,
            f"1 + {on} × {later} = {1 + on * later}",
        ),
    )


def _set_back(rng: Random) -> Exercise:
    on, finish = a_chance(rng, (2, 3, 4, 5)), a_chance(rng, (2, 3, 4, 5))
    a = (1 / on + 1) / finish
    return Exercise(
        question=say(
            "{turns} A miss at B sends you back. On average, how many turns does it take to get "
            "from A to Built?",
            _TURNS,
        ),
        picture=arrows({"A": {"A": 1 - on, "B": on}, "B": {"A": 1 - finish, "Built": finish}}),
        answer=a,
        wrong={
            1 / on + 1: "That is one attempt. It may fail at B, and start again.",
            1 / on + 1 / finish: "That would be right if a miss left you at B. It sends you to A.",
        },
        hints=[_FIRST_STEP, "Write an equation for A and one for B. Put the second in the first."],
        solution=say(
            "Call the mean waits a and b. From A, a = 1 + {number} × a + {on} × b, so a = "
            "{number2} + b. From B, b = 1 + {number3} × a. Together they give {finish} × a = "
            "{number4}, so a = {a}.",
            1 - on,
            on,
            1 / on,
            1 - finish,
            finish,
            1 / on + 1,
            a,
        ),
    )


SKILLS = (mean_wait, first_step)
