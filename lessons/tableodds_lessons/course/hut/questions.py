"""What the lesson asks. Right answers come from the kit, not from typing."""

import math
from fractions import Fraction
from functools import cache
from random import Random

from tableodds import Chain, Wait, stone_age
from tableodds.display.numbers import decimal_text
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.hut import coding, practice
from tableodds_lessons.course.one_flip.questions import HUT
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Later, Question, QuestionSet

THREE_CARDS = Chain.from_rule(
    0, lambda held: {held + 1: Fraction(3 - held, 3), held: Fraction(held, 3)} if held < 3 else {}
)


@cache
def real_wait() -> Wait:
    return stone_age.hut_wait(stone_age.Rules(players=1))


def _stuck() -> str:
    return say("{some} games in {all}", *(1 - real_wait().chance).as_integer_ratio())


PREDICTION = Prediction(
    question="Someone plays alone, and moves Martin at random. On average, how many turns do "
    "they need for one hut?",
    picture=pictures.beside(pictures.hut(HUT), pictures.circle(pictures.BACK * 9)),
    between=(1, math.inf),
    outcome=lambda: say(
        "When the hut gets built, the mean is about {mean} turns. Did your reason allow for the "
        "last good being the slowest to find?",
        decimal_text(real_wait().given_it_ends().mean, 3),
    ),
)

_LEFT_OUT = "That leaves the stuck games out. How many turns does each of them add?"
EXERCISES: dict[str, Question] = {
    "play one": coding.PLAY_ONE,
    "first step": Exercise(
        question="You are in state 2 of the tiny game. State 3 is the finished hut, with no "
        "turns to go. Complete the equation: w = A + B × w.",
        picture=THREE_CARDS,
        answer={"A": 1, "B": 1 - Fraction(1, 3)},
        wrong={
            "0; 2/3": "The next turn itself has to be counted.",
            "1/3; 2/3": "The next turn is played whether it works or not. How many turns is that?",
            "1; 1/3": "Check the arrows. With what chance are you still in state 2?",
        },
        hints=[
            "A is the turn that you are sure to take.",
            "After a miss you are in state 2 again, with just as long to wait as before.",
        ],
        solution="One turn passes. With chance 1/3 you are done, and with chance 2/3 you still "
        "have w to go.",
    ),
    "waits": Later(
        lambda: Exercise(
            question="Find the mean number of turns still to go from each state.",
            picture=THREE_CARDS,
            answer={
                say("From {held}", held): THREE_CARDS.wait(held, until=[3]).mean
                for held in (2, 1, 0)
            },
            places=1,
            wrong={
                "1; 2; 3": "Those are the shortest waits. Most games have some misses.",
                "3; 6; 9": "Only the last good is that slow. Write the equation for state 1.",
                "3; 3/2; 1": "Those are the stages, one by one. Each wait runs all the way to "
                "the hut.",
            },
            hints=[
                "From 2: w = 1 + 2w/3. Take 2w/3 from both sides.",
                "From 1: v = 1 + 2/3 × w + 1/3 × v. From 0: one turn, and then v.",
            ],
            solution="w/3 is 1, so w is 3. Then v = 1 + 2 + v/3, so v is 4.5. From 0 it is 1 + "
            "4.5 = "
            "5.5.",
            more=practice.first_step,
        )
    ),
    "visits": Later(
        lambda: Exercise(
            question="You start in state 0. On average, how many turns do you spend in each state?",
            picture=THREE_CARDS,
            answer={
                say("In {held}", held): THREE_CARDS.fundamental_matrix()[0][held]
                for held in (0, 1, 2)
            },
            places=1,
            wrong={
                "1; 1; 1": "That is the luckiest game. The loops keep you longer.",
                "1; 2/3; 1/3": "Those are the chances of leaving. A smaller chance means a longer "
                "stay.",
                "11/2; 9/2; 3": "Those are the whole waits. How much of each is spent in that one "
                "state?",
            },
            hints=[
                "You stay in a state until its one way out comes up.",
                "With chance p of leaving, that takes 1/p turns.",
            ],
            solution="1 ÷ 1, 1 ÷ 2/3 and 1 ÷ 1/3. Together they make the whole wait: 1 + 1.5 + 3 = "
            "5.5.",
            more=practice.mean_wait,
        )
    ),
    "mean wait": coding.MEAN_WAIT,
    "stuck": Later(
        lambda: Exercise(
            question=say(
                "On the real circle, {stuck} get stuck, and would go on for ever. The others take "
                "about 7 turns on average. What is the mean over all games? Give a number, or a "
                "word.",
                _stuck(),
            ),
            answer=real_wait().mean,
            wrong={7: _LEFT_OUT, "7.1": _LEFT_OUT},
            hints=["Try the mean of a short list: 5, 7, 9 and “for ever”."],
            solution="It is infinite. Any chance of waiting for ever, however small, swamps the "
            "mean.",
        )
    ),
}


def _ticket(rng: Random) -> Exercise:
    first, second = pick((2, 3), rng), pick((4, 5, 6), rng)
    return Exercise(
        question=say(
            "You need two goods. Each turn finds the first with chance 1/{first}. After that, "
            "each turn finds the second with chance 1/{second}. What is the mean number of turns "
            "for both?",
            first,
            second,
        ),
        answer=first + second,
        wrong={
            first * second: "They multiplied the waits.",
            Fraction(1, first) + Fraction(1, second): "They added the chances.",
            2: "They gave the shortest wait.",
        },
        solution=say(
            "The stages take {first} and {second} turns, end to end: {working}.",
            first,
            second,
            f"{first} + {second} = {first + second}",
        ),
    )


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket, edition=2)
