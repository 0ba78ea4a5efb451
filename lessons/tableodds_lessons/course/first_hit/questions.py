"""What the lesson asks."""

from fractions import Fraction
from random import Random

from tableodds import Deck, stone_age
from tableodds.display.numbers import percent_text
from tableodds.probability.seeds import pick
from tableodds.stone_age.play.rules import goods_cards
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.first_hit import practice
from tableodds_lessons.course.practising import (
    ALIKE,
)
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

HIT = Fraction(1, 4)
MISS = 1 - HIT
PREDICTION = Prediction(
    question="On which flip is your first hit most likely to come?",
    picture=pictures.cards(Deck(goods_cards(stone_age.Rules(players=1)))),
    choices=[
        "On the first.",
        "On the second.",
        "On the fourth.",
        "All are equally likely.",
    ],
    outcome="On the first! To come later, it needs some misses before it, and each of those makes "
    "it less likely. The mean wait is 4, but that is not the likeliest.",
)


def _until_a_hit(path: tuple[str, ...]) -> dict[str, Fraction] | None:
    return None if "hit" in path or len(path) == 3 else {"hit": HIT, "miss": MISS}


def _mean(rng: Random) -> Exercise:
    sides = pick((6, 8, 10, 12), rng)
    return Exercise(
        question=say(
            "You roll a fair die with {sides} sides {number} times. About how many ones do you "
            "expect? So how many rolls does a one take, on average?",
            sides,
            f"{100 * sides:,}",
        ),
        answer={"Ones": 100, "Rolls for each": sides},
        wrong={
            f"100; {sides // 2}": "Share all the rolls among the ones.",
            f"100; {sides - 1}": "The roll that hits counts too.",
        },
        hints=[
            say("One roll in {sides} is a one.", sides),
            "Divide all the rolls by the number of ones.",
        ],
        solution=say(
            "Expect 100 ones. They share {number} rolls, which is {sides} each.",
            f"{100 * sides:,}",
            sides,
        ),
        more=practice.expected_wait,
    )


_DUE, _SAME, _COLD = "Fewer than 4 more.", "4 more.", "More than 4 more."
_ROLLS, _SIXES = "The rolls of a die until the first six.", "The sixes in twenty rolls of a die."
_SHOTS, _DEALT = (
    "The throws until a player first scores, if each is independent.",
    "The cards dealt until Guff, with none put back.",
)
EXERCISES: dict[str, Question] = {
    "third": Exercise(
        question="What is the probability that your first hit comes on the third flip?",
        answer=TreeWidget(
            TreePuzzle(_until_a_hit, event=lambda path: path == ("miss", "miss", "hit"))
        ),
        hints=["Every flip has the same two branches.", "You need a miss, a miss and then a hit."],
        solution=f"3/4 × 3/4 × 1/4 = {MISS**2 * HIT}.",
    ),
    "longer": Exercise(
        question="Each flip hits with probability 1/4. What is the probability that you need more "
        "than five flips?",
        answer=MISS**5,
        wrong={
            MISS**5 * HIT: "That is for exactly six flips. It could take longer still.",
            MISS**4 * HIT: "That is for exactly five flips.",
            1 - MISS**5: "That is for five flips or fewer.",
            HIT**5: "That is five hits in a row. A long wait needs misses.",
            MISS**6: "Only the first five must miss.",
        },
        hints=["What must the first five flips all be?", "Multiply five misses together."],
        solution=say(
            "Five misses in a row: {number}, or {number2}.", MISS**5, percent_text(MISS**5)
        ),
        more=practice.first_success,
    ),
    "mean": _mean,
    "due": Exercise(
        question="The mean wait for a pot or Guff is 4 flips. You have just missed three times. "
        "How many more flips should you expect to need?",
        choices=[_DUE, _SAME, _COLD],
        answer=_SAME,
        wrong={
            _DUE: "How would the shuffled cards know that you have been waiting?",
            _COLD: "Have your misses taken any hits out of the deck?",
        },
        hints=["A friend starts now, with the same cards. What do they expect?"],
        solution="The flips to come are independent of those that are gone, so it is 4 more.",
    ),
    "which": Exercise(
        question="Which of these have a geometric distribution?",
        choices=[_ROLLS, _SIXES, _SHOTS, _DEALT],
        answer=[_ROLLS, _SHOTS],
        wrong={
            _SIXES: "There the number of rolls is fixed, and you count the hits.",
            _DEALT: "Each miss takes a card away, so the probability changes.",
        },
        hints=["It must count trials up to the first hit, and the probability must stay the same."],
        solution="The rolls and the throws wait for a first hit, with the same probability each "
        "time.",
    ),
}


def _ticket(rng: Random) -> Exercise:
    return practice.first_success(rng, ALIKE)


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket)
