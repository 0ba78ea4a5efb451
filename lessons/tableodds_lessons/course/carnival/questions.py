"""What the lesson asks."""

from fractions import Fraction
from operator import add
from random import Random

from tableodds import die
from tableodds.display.numbers import decimal_text
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import luck_pictures
from tableodds_lessons.course.carnival import practice
from tableodds_lessons.course.carnival.stall import PRICE, PRIZE, SPINNER
from tableodds_lessons.course.practising import (
    ALIKE,
)
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.outcome_puzzle import OutcomePuzzle
from tableodds_widgets.explorers.outcome_table import OutcomeTableWidget

WHEEL, MEAN = luck_pictures.spinner(SPINNER), PRIZE.mean
PREDICTION = Prediction(
    question="A hundred people each pay 2 tokens and spin once. How many tokens does the stall "
    "gain in all? If you think that it loses, use a minus sign.",
    picture=WHEEL,
    between=(-800, 200),
    outcome=say(
        "About {number}. It takes 200 tokens, and pays out about {number2}. But a few extra tens "
        "can wipe that out, so on some days it loses.",
        100 * (PRICE - MEAN),
        100 * MEAN,
    ),
)


def _eighty(rng: Random) -> Exercise:
    each = pick((5, 10, 20, 30), rng)
    plays = 8 * each
    return Exercise(
        question=say(
            "The spinner has 8 equal parts. In {plays} plays, about how many tokens does the "
            "stall pay out?",
            plays,
        ),
        picture=WHEEL,
        answer=int(plays * MEAN),
        wrong={
            12 * each: "Two of the parts pay 2.",
            10 * each: "The small prizes count too.",
            4 * plays: "The three prizes are not equally likely.",
            3 * each: "That is how many plays win. How many tokens do they win?",
            2 * plays: "That is what it takes in.",
        },
        hints=[
            say("Each part comes up about {each} times.", each),
            "Multiply each prize by how often it comes, and add.",
        ],
        solution=f"{2 * each} × 2 + {each} × 10 = {plays * MEAN}.",
    )


_LUCK, _WRONG, _DUE = (
    "Nothing. Ten plays can easily lose.",
    "The expected value must be wrong.",
    "The next ten plays will make up for it.",
)
EXERCISES: dict[str, Question] = {
    "eighty": _eighty,
    "mean prize": Exercise(
        question="What is the mean prize for one play, in the long run?",
        picture=WHEEL,
        answer=MEAN,
        wrong={
            4: "That is the mean of 0, 2 and 10. They are not equally likely.",
            14: "That is for all eight parts. Share it among them.",
            0: "That is the likeliest prize, and not the mean.",
            Fraction(12, 8): "Two of the parts pay 2.",
            Fraction(14, 3): "The parts that pay nothing count too.",
        },
        hints=[
            "Share your last answer among its plays.",
            "Or add up all eight parts, and divide by 8.",
        ],
        solution=say(
            "0 × 5/8 + 2 × 2/8 + 10 × 1/8 = {mean}, or {mean2} tokens.", MEAN, decimal_text(MEAN)
        ),
        more=practice.expected_prize,
    ),
    "fair": Exercise(
        question="A play still costs 2 tokens. What must the 10 be changed to, so that nobody "
        "gains in the long run?",
        picture=WHEEL,
        answer=8 * PRICE - 4,
        wrong={
            16: "That is what all the parts must pay together. Two of them pay 2.",
            14: "Two of the parts pay 2.",
            2: "That is how much to add. What is the new prize?",
        },
        hints=[
            "Eight plays cost 16 tokens. So the eight parts must pay 16 together.",
            "Take away the two small prizes.",
        ],
        solution="Eight plays cost 16, and the small prizes pay 4. So the large one must be 12.",
        more=practice.fair_price,
    ),
    "dice": Exercise(
        question="At another stall you roll two dice, and win if they add up to 10 or more. What "
        "is the probability that you win?",
        answer=OutcomeTableWidget(
            OutcomePuzzle(die(6), die(6), add, event=lambda total: total >= 10, filled=True)
        ),
        hints=["Tap every box that says 10, 11 or 12.", "There are 36 boxes in all."],
        solution="6 of the 36 boxes win: 1/6.",
    ),
    "bad morning": Exercise(
        question="After ten plays, the spinner's stall has lost 6 tokens. What does that show?",
        picture=WHEEL,
        choices=[_WRONG, _LUCK, _DUE],
        answer=_LUCK,
        wrong={
            _WRONG: "Two 10s and three 2s would do it. Is that so strange?",
            _DUE: "The spinner does not know what it has paid.",
        },
        hints=["How much does one lucky spin cost the stall?"],
        solution="The stall expects to gain only 2.5 tokens in ten plays, and one spin can cost "
        "it 8.",
    ),
}
WRITING = {
    "my stall": "Describe your game: what a player does, its price and its prizes. Then give its "
    "expected prize, with your working."
}


def _ticket(rng: Random) -> Exercise:
    return practice.expected_prize(rng, ALIKE)


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket, writing=WRITING)
