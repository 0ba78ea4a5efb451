"""What the lesson asks. Right answers come from the kit, not from typing."""

from fractions import Fraction
from itertools import count
from random import Random

from tableodds import Distribution, die
from tableodds.display.numbers import decimal_text
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.when_to_stop import coding, practice
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

FACES = pictures.die_faces(range(2, 7), ("bear", "berries"))
ROLL = die(6).map(lambda face: "bear" if face == 1 else "berries")


def after_a_roll(basket: int, sides: int = 6) -> Distribution[int]:
    return die(sides).map(lambda face: 0 if face == 1 else basket + face)


def tipping_point(sides: int) -> int:
    return next(n for n in count() if after_a_roll(n, sides).mean <= n)


def _outcome() -> str:
    from tableodds_lessons.course.when_to_stop.games import trip

    return say(
        "At {tipping_point}. That brings home {value} berries a trip on average, although the "
        "bear takes most baskets. The best rule is not the one that fails least often.",
        tipping_point(6),
        decimal_text(trip().solve("most").value, 3),
    )


PREDICTION = Prediction(
    question="You will make many trips, and want the most berries in all. With how many in your "
    "basket should you go home?",
    picture=FACES,
    between=(1, 100),
    outcome=_outcome,
)


def _one_more(rng: Random) -> Exercise:
    basket = pick((8, 14, 26, 32), rng)  # whose means are whole
    mean = after_a_roll(basket).mean
    return Exercise(
        question=say(
            "You have {basket} berries, and roll once more. On average, how many have you then?",
            basket,
        ),
        picture=pictures.grid(
            "Roll", {"Basket": {str(f): 0 if f == 1 else basket + f for f in die(6)}}
        ),
        answer=mean,
        places=1,
        wrong={
            basket + 4: "That is the mean if the bear stays away. Count his 0 as well.",
            basket + Fraction(7, 2): "A 1 adds no berry. It takes the whole basket.",
            6 * mean: "That is the total of the six cases. Now share it between them.",
        },
        hints=["The six boxes are equally likely.", "Add them up, and divide by 6."],
        solution=say(
            "{working}, which is {which} than you have. So {which2}.",
            f"{6 * mean} ÷ 6 = {mean}",
            "more" if mean > basket else "less",
            "pick again" if mean > basket else "go home",
        ),
        more=practice.one_more_spin,
    )


EXERCISES: dict[str, Question] = {
    "one trip": coding.ONE_TRIP,
    "two rolls": Exercise(
        question="You decide to roll twice. What is the probability that you meet the bear?",
        answer=TreeWidget(
            TreePuzzle(
                lambda path: None if "bear" in path else ROLL, 2, event=lambda path: "bear" in path
            )
        ),
        hints=["One face of the six is the bear.", "You meet him at once, or after some berries."],
        solution=f"1/6 + 5/6 × 1/6 = {1 - ROLL['berries'] ** 2}.",
    ),
    "one more": _one_more,
    "tipping point": Exercise(
        question="With how many berries in the basket does one more roll gain nothing on average?",
        picture=FACES,
        answer=tipping_point(6),
        wrong={
            21: "You counted the 1 as a berry. Which faces add to the basket?",
            4: "That is what a good roll adds. How many good faces are there for each bear?",
            6: "That counts rolls. The bear is never due, so only the basket matters.",
        },
        hints=[
            "Imagine that each face comes up once. What do the five good ones gain in all?",
            "The one bear loses the basket. When is that loss as large as the gain?",
        ],
        solution=say(
            "The good faces gain 2 + 3 + 4 + 5 + 6 = {tipping_point}, and the bear loses the "
            "basket.",
            tipping_point(6),
        ),
        more=practice.tipping_point,
    ),
    "any die": coding.ANY_DIE,
}


def _ticket(rng: Random) -> Exercise:
    sides = pick((5, 7, 8), rng)
    point = tipping_point(sides)
    return Exercise(
        question=say(
            "A die has the faces 1 to {sides}, and the 1 is the bear. With how many berries in "
            "the basket does one more roll gain nothing on average?",
            sides,
        ),
        answer=point,
        wrong={
            point + 1: "They counted the 1 as a gain.",
            sides: "They counted rolls, as if the bear were due.",
            tipping_point(6): "They kept the six-sided die's number.",
        },
        solution=say(
            "The good faces gain {working}, and the bear loses the basket.",
            f"{' + '.join(map(str, range(2, sides + 1)))} = {point}",
        ),
    )


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket)
