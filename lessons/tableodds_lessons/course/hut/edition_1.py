"""The first edition, which older notebooks and hand-ins still need. It never changes."""

import math
from fractions import Fraction

from tableodds import Chain, stone_age
from tableodds.display.numbers import decimal_text, percent_text
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

THREE_CARDS = Chain.from_rule(
    0, lambda held: {held + 1: Fraction(3 - held, 3), held: Fraction(held, 3)} if held < 3 else {}
)
SMALL = THREE_CARDS.wait(until=[3])
REAL = stone_age.hut_wait(stone_age.Rules(players=1))
MEAN = REAL.given_it_ends().mean
LIKELIEST = max(range(30), key=REAL.exactly)

PREDICTION = Prediction(
    question="Someone plays alone and moves Martin at random. On average, how many turns do they "
    "need for one hut?",
    between=(1, math.inf),
    outcome=f"When the hut gets built, the mean is about {decimal_text(MEAN, 3)} turns. Did your "
    "reason allow for the last card being the slowest to find?",
)

_TAIL = "A few very long games pull the mean up."
EXERCISES: dict[str, Question] = {
    "second card": Exercise(
        question="In the three-card game you hold one good. What is the chance that your next "
        "random move gets you another?",
        answer=THREE_CARDS.matrix()[1][2],
        wrong={
            "1/3": "That is the chance of landing on the useless card.",
            "1/2": "There are three places to land, and they are equally likely.",
            1: "A useless card filled the gap, and Martin can land on it.",
        },
        hints=["The circle still has three cards. How many do you need?"],
        solution="Two of the three cards are goods that you need: 2/3.",
    ),
    "no waste": Exercise(
        question="What is the chance of building the hut in just three turns?",
        answer=SMALL.within(3),
        wrong={
            "1/27": "The first turn always works, and the second has two good cards.",
            "1/3": "That is the third turn alone. The first two must work as well.",
            2: "You added the three chances. All three must happen, so multiply.",
        },
        hints=["Follow the diagram from 0 to 3 with no loops.", "Multiply along that path."],
        solution=f"1 × 2/3 × 1/3 = {SMALL.within(3)}.",
    ),
    "last card": Exercise(
        question="You hold two goods. Each turn finds the last one with chance 1/3. "
        "On average, how many turns does that take?",
        answer=int(THREE_CARDS.wait(2, until=[3]).mean),
        wrong={
            "1/3": "That is the chance. A smaller chance means a longer wait.",
            2: "That is the mean number of misses. Count the turn that works as well.",
            1: "One turn is the likeliest wait, but many waits are longer.",
        },
        hints=["In 300 turns, about how many would work?", "So how many turns is that for each?"],
        solution="One turn in three works, so it takes 3 turns on average.",
    ),
    "whole wait": Exercise(
        question="On average, how many turns does the whole three-card game take?",
        answer=SMALL.mean,
        places=1,
        wrong={
            3: "That is the shortest game. Most games have some misses.",
            9: "Only the last good takes 3 turns. The first two are quicker.",
            6: "Nearly. The second good has chance 2/3, so its wait is 3/2 turns and not 2.",
        },
        hints=["Find the mean wait for each of the three goods.", "They are 1, 3/2 and 3."],
        solution=f"Add the three waits: 1 + 3/2 + 3 = {decimal_text(SMALL.mean)} turns.",
    ),
    "six turns": Exercise(
        question="In the real game, what is the chance of building the hut in six turns or fewer? "
        "Open “The numbers” at the last chart.",
        answer=REAL.within(6),
        wrong={
            REAL.exactly(6): "That is exactly six turns. Quicker games count too.",
            REAL.within(5): "Include six turns itself.",
            1 - REAL.within(6): "That is the chance of needing more than six.",
        },
        hints=["No hut is built in one or two turns.", "Add the chances of 3, 4, 5 and 6 turns."],
        solution=f"{' + '.join(percent_text(REAL.exactly(turns)) for turns in (3, 4, 5, 6))} is "
        f"{percent_text(REAL.within(6))}.",
    ),
    "mean and peak": Exercise(
        question=f"The likeliest wait is {LIKELIEST} turns, but the mean is about "
        f"{decimal_text(MEAN, 2)}. Why?",
        choices=["The simulation was too small.", "Most games take longer than the mean.", _TAIL],
        answer=_TAIL,
        wrong={
            "The simulation was too small.": "Both numbers are exact. No simulation went "
            "into them.",
            "Most games take longer than the mean.": "In fact "
            f"{percent_text(REAL.within(int(MEAN)))} of games take {int(MEAN)} turns or fewer.",
        },
        hints=["Look at the shape of the chart. Is it the same on both sides of its peak?"],
        solution="No game takes fewer than 3 turns, but some take 20 or more. That long tail "
        "pulls the mean to the right of the peak.",
    ),
}

TICKET = Exercise(
    question="You need two goods. Each turn finds the first with chance 1/2. After that, each turn "
    "finds the second with chance 1/5. What is the mean number of turns for both?",
    answer=int(
        Chain.from_matrix([["1/2", "1/2", 0], [0, "4/5", "1/5"], [0, 0, 1]]).wait(0, until=[2]).mean
    ),
    wrong={10: "They multiplied the waits.", "7/10": "They added the chances."},
    solution="The waits are 2 and 5 turns, and they add: 2 + 5 = 7.",
)

QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=TICKET)
