"""What the lesson asks."""

from fractions import Fraction
from random import Random

from tableodds.probability.seeds import shuffled
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.and_or_not import practice
from tableodds_lessons.course.and_or_not.flock import COPIES, FLOCK, KINDS
from tableodds_lessons.course.practising import (
    ALIKE,
    over,
)
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

FUN, BOTH, STRONG, NEITHER = KINDS
RINGS = pictures.venn(["A: Fun", "B: Strength"], KINDS)
PREDICTION = Prediction(
    question=say(
        "Of these ten lambs, {number} have Fun, and {number2} have Strength. How many do you "
        "think have Fun or Strength?",
        FUN + BOTH,
        STRONG + BOTH,
    ),
    picture=pictures.cards([each.name for each in FLOCK], most=5),
    between=(0, 20),
    outcome=say(
        "{number} of them. Adding gives {number2}, which is more than there are lambs! That "
        "counts twice the {both} who have both.",
        FUN + BOTH + STRONG,
        FUN + STRONG + 2 * BOTH,
        BOTH,
    ),
)


def _fill() -> Exercise:
    fun, both, strong, neither = COPIES
    return Exercise(
        question=say(
            "The deck has {copies} cards. n(A) = {number}, n(B) = {number2}, and n(A ∩ B) = "
            "{both}. Find x, y and z in the Venn diagram.",
            sum(COPIES),
            fun + both,
            strong + both,
            both,
        ),
        picture=pictures.venn(["A: Fun", "B: Strength"], ["x", both, "y", "z"]),
        answer={"x": fun, "y": strong, "z": neither},
        wrong={
            f"{fun + both}; {strong + both}; {neither}": "n(A) is the whole ring, with the "
            "overlap. x is only part of it.",
            f"{fun}; {strong}; {neither + both}": "x and y are right. For z, take away the "
            "overlap too.",
        },
        hints=[
            say("x and the overlap together make {number}.", fun + both),
            say("All four regions together make {copies}.", sum(COPIES)),
        ],
        solution=say(
            "x = {working}, and y = {working2}. That leaves {neither} for z.",
            f"{fun + both} − {both} = {fun}",
            f"{strong + both} − {both} = {strong}",
            neither,
        ),
        more=practice.from_a_venn,
    )


def _tree(rng: Random) -> Exercise:
    a, b, c, d = shuffled(range(4, 13), rng)[:4]
    return Exercise(
        question=say(
            "Another flock has {number} lambs. {number2} have Music, and {a} of those have Food. "
            "In all, {number3} have Food. Find x, y and z in the frequency tree.",
            a + b + c + d,
            a + b,
            a,
            a + c,
        ),
        picture=pictures.frequency_tree(
            ["Music", "no Music"], ["Food", "no Food"], [a + b + c + d, a + b, "x", a, b, "y", "z"]
        ),
        answer={"x": c + d, "y": c, "z": d},
        wrong={
            f"{c + d}; {a + c}; {d - a}": say(
                "{number} is all the lambs with Food. Some of them are on the top branch.", a + c
            )
        },
        hints=[
            say("{number} and x add up to all the lambs.", a + b),
            say("The two ends with Food add up to {number}.", a + c),
        ],
        solution=f"x = {a + b + c + d} − {a + b} = {c + d}. y = {a + c} − {a} = {c}. z = {c + d} "
        f"− {c} = {d}.",
        more=practice.from_a_frequency_tree,
    )


_NEITHER, _APART, _NOT_BOTH, _ONLY = "(A ∪ B)′", "A′ ∩ B′", "(A ∩ B)′", "A′ ∩ B"
EXERCISES: dict[str, Question] = {
    "union": Exercise(
        question="One of the ten lambs is drawn at random. Find P(A ∪ B).",
        picture=RINGS,
        answer=Fraction(FUN + BOTH + STRONG, len(FLOCK)),
        wrong={
            "7/10": "“Or” includes the lambs who have both.",
            "2/10": "That is A ∩ B: Fun and Strength. ∪ means or.",
            "11/10": "A probability is never over 1. You counted the overlap twice.",
            1: "Remember the lamb outside both rings.",
        },
        hints=[
            "∪ means or. Which regions are inside at least one ring?",
            "Put their lambs over all ten.",
        ],
        solution=say(
            "{working} of the ten are inside a ring: {number}/10.",
            f"{FUN} + {BOTH} + {STRONG}",
            FUN + BOTH + STRONG,
        ),
        more=practice.from_a_venn,
    ),
    "only": Exercise(
        question="One of the ten lambs is drawn at random. Find P(A′ ∩ B).",
        picture=RINGS,
        answer=Fraction(STRONG, len(FLOCK)),
        wrong={
            "6/10": "That is all of B. Some of those are in A too.",
            "3/10": "That is A ∩ B′. Look at which letter has the dash.",
            "5/10": "That is all of A′. They must also be in B.",
            "2/10": "The dash means not. They must be outside A.",
        },
        hints=["It says: not Fun, and Strength.", "Just one region is outside A and inside B."],
        solution=say(
            "{strong} lambs have Strength but no Fun: {fraction}.", STRONG, over(STRONG, 10)
        ),
        more=practice.from_a_venn,
    ),
    "fill": _fill(),
    "tree": _tree,
    "neither": Exercise(
        question="The Gardener has neither Fun nor Strength. Which of these mean exactly “neither "
        "A nor B”?",
        picture=RINGS,
        choices=[_NEITHER, _NOT_BOTH, _APART, _ONLY],
        answer=[_NEITHER, _APART],
        wrong={
            _NOT_BOTH: "(A ∩ B)′ is “not both”. That also takes in a lamb with only Fun.",
            _ONLY: "A′ ∩ B has lambs with Strength in it.",
        },
        hints=[
            "Work out the bracket first, and then take all that is outside it.",
            "Two of them are right.",
        ],
        solution="(A ∪ B)′ is all that is outside both rings. So is A′ ∩ B′.",
    ),
}


def _ticket(rng: Random) -> Exercise:
    return practice.from_a_venn(rng, ALIKE)


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket)
