"""What the lesson asks."""

from fractions import Fraction
from math import comb, factorial, perm
from random import Random

from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.orders_and_hands import practice
from tableodds_lessons.course.practising import (
    ALIKE,
    over,
)
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

LAMBS = ["Singer", "Baker", "Knight", "Juggler", "Drummer", "Ranger", "Magician", "Helper"]
EIGHT, HANDS, MEDALS = pictures.cards(LAMBS, most=4), comb(8, 3), perm(8, 3)
PREDICTION = Prediction(
    question="You are dealt 3 of these 8 lambs. How many different hands could you get?",
    picture=EIGHT,
    between=(1, 1000),
    outcome=say(
        "There are {hands}. You can deal three in 8 × 7 × 6 orders, and each hand comes about in "
        "6 of those. Most people guess too few.",
        HANDS,
    ),
)
_CODE, _TEAM = "Choosing a code of three different digits.", "Choosing three players for a team."
_ROLES, _PIZZA = "Choosing a captain and a goalkeeper.", "Choosing two toppings for a pizza."
EXERCISES: dict[str, Question] = {
    "queue": Exercise(
        question="In how many orders can these five lambs queue?",
        picture=pictures.cards(LAMBS[:5]),
        answer=factorial(5),
        wrong={
            15: "Multiply the options for each place. Do not add them.",
            25: "There are five places to fill, and one lamb fewer each time.",
            5**5: "A lamb cannot stand in two places.",
            20: "That fills two places. Keep going.",
        },
        hints=[
            "How many could be first? How many are then left to be second?",
            "Work out 5 × 4 × 3 × 2 × 1.",
        ],
        solution=f"5 × 4 × 3 × 2 × 1 = {factorial(5)}.",
        more=practice.count_orders,
    ),
    "medals": Exercise(
        question="These eight lambs run a race. In how many ways can they take gold, silver and "
        "bronze?",
        picture=EIGHT,
        answer=MEDALS,
        wrong={
            24: "Each of the 8 winners leaves 7 for silver. Then how many for bronze?",
            8**3: "No lamb can take two medals.",
            factorial(8): "Only the first three places count.",
            21: "Multiply the options. Do not add them.",
        },
        hints=[
            "Count the options for gold, then silver, then bronze.",
            "Multiply those three numbers.",
        ],
        solution=f"8 × 7 × 6 = {MEDALS}.",
        more=practice.count_orders,
    ),
    "hands": Exercise(
        question="How many different hands of 3 can be dealt from these 8 lambs?",
        picture=EIGHT,
        answer=HANDS,
        wrong={
            MEDALS: "That counts each hand once for each of its orders.",
            MEDALS // 3: "Three lambs have more than 3 orders. Think of the lunch queue.",
            MEDALS // 2: "Halving was right for two lambs. How many orders have three?",
        },
        hints=[
            "In how many orders can one hand of three be dealt?",
            "Divide your last answer by that.",
        ],
        solution=say(
            "Each hand has 3! = 6 orders, so there are {working}.", f"{MEDALS} ÷ 6 = {HANDS}"
        ),
        more=practice.count_selections,
    ),
    "friends": Exercise(
        question="You are dealt 3 of the 8 lambs. What is the probability that you get both the "
        "Singer and the Knight?",
        picture=EIGHT,
        answer=Fraction(6, HANDS),
        wrong={
            Fraction(1, HANDS): "More than one hand has them both. Who could the third lamb be?",
            Fraction(2, 8): "That is for one lamb being either friend. Count whole hands.",
            Fraction(9, 64): "Getting one friend leaves less room for the other. Count hands.",
        },
        hints=[
            "Two places in the hand are taken. How many lambs could fill the third?",
            "Put that over all the hands.",
        ],
        solution=say(
            "Any of the other 6 lambs can join them, so it is {fraction}.", over(6, HANDS)
        ),
        more=practice.count_selections,
    ),
    "which": Exercise(
        question="Which of these are permutations, in which the order matters?",
        choices=[_CODE, _TEAM, _ROLES, _PIZZA],
        answer=[_CODE, _ROLES],
        wrong={
            _TEAM: "Pick the same three in another order. Is it another team?",
            _PIZZA: "Is cheese and tomato different from tomato and cheese?",
        },
        hints=["Swap two of the things chosen. Has anything changed?"],
        solution="The code 123 is not 321, and the captain is not the goalkeeper. A team and a "
        "pizza are combinations.",
    ),
}


def _ticket(rng: Random) -> Exercise:
    return practice.count_selections(rng, ALIKE)


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket)
