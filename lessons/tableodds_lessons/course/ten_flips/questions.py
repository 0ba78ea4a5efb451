"""What the lesson asks."""

from fractions import Fraction
from math import comb
from random import Random

from tableodds import Deck, stone_age
from tableodds.display.numbers import decimal_text
from tableodds.probability.seeds import pick
from tableodds.stone_age.play.rules import goods_cards
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.practising import (
    ALIKE,
)
from tableodds_lessons.course.ten_flips import practice
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

DECK = Deck(goods_cards(stone_age.Rules(players=1)))
FLIP = DECK.draw().map(lambda card: "hit" if card in ("pot", "dog") else "miss")
TEN = FLIP.map(lambda result: int(result == "hit")).repeat(10)
PREDICTION = Prediction(
    question="A hundred people each make ten flips. About how many of them get exactly two hits?",
    picture=pictures.cards(DECK),
    between=(0, 100),
    outcome=say(
        "About {number}. Two is the likeliest count, and still most people get another. About "
        "{number2} get no hit at all.",
        round(100 * TEN[2]),
        round(100 * TEN[0]),
    ),
)


def _usual(rng: Random) -> Exercise:
    size = pick((1, 2, 3, 4), rng)
    flips, mean, spread = 48 * size**2, 12 * size**2, 3 * size
    return Exercise(
        question=say(
            "You make {flips} flips, with p = 1/4. Find the mean number of hits and its standard "
            "deviation. Between which two counts will about 95% of people be?",
            flips,
        ),
        answer={"Mean": mean, "σ": spread, "From": mean - 2 * spread, "To": mean + 2 * spread},
        wrong={
            f"{mean}; {spread}; {mean - spread}; {mean + spread}": "That is one standard "
            "deviation each way. Go two.",
            f"{mean}; {spread**2}; {mean - 2 * spread**2}; {mean + 2 * spread**2}": "That is the "
            "variance. Take its square root.",
        },
        hints=[
            say(
                "The mean is {flips} × 1/4. For σ, multiply that by 3/4, and take the square root.",
                flips,
            ),
            "Go 2σ down from the mean, and 2σ up.",
        ],
        solution=say(
            "The mean is {mean}, and σ is √{working}. So about 95% get from {number} to {number2}.",
            mean,
            f"{spread**2} = {spread}",
            mean - 2 * spread,
            mean + 2 * spread,
        ),
        more=practice.mean_and_spread,
    )


EXERCISES: dict[str, Question] = {
    "three flips": Exercise(
        question="You make three flips. What is the probability of exactly one hit?",
        answer=TreeWidget(
            TreePuzzle(FLIP, 3, event=lambda path: path.count("hit") == 1, filled=True)
        ),
        hints=["The hit can be first, second or third.", "Each of those paths is 1/4 × 3/4 × 3/4."],
        solution=f"3 × 1/4 × 3/4 × 3/4 = {3 * FLIP['hit'] * FLIP['miss'] ** 2}.",
    ),
    "paths": Exercise(
        question="Here is one path with exactly two hits in ten flips. How many such paths are "
        "there?",
        picture=pictures.cards(
            ["tooth", "fish", "pot", "berry", "tooth", "fish", "dog", "berry", "fish", "tooth"],
            labels=["hit" if n in (2, 6) else "miss" for n in range(10)],
            most=5,
        ),
        answer=comb(10, 2),
        wrong={
            90: "Hits on flips 3 and 7 are the same path as on 7 and 3.",
            20: "The first hit can go in 10 places. How many are then left?",
            100: "Two hits cannot share a flip.",
            10: "That is for one hit.",
        },
        hints=["Choose which 2 of the 10 flips are hits.", "That is C(10, 2), or 10 × 9 ÷ 2."],
        solution=f"C(10, 2) = 10 × 9 ÷ 2 = {comb(10, 2)}.",
    ),
    "two hits": Exercise(
        question="Each flip hits with probability 1/4. For ten flips, work out P(X = 2).",
        answer=TEN[2],
        wrong={
            TEN[2] / comb(10, 2): "That is one path. How many paths are there?",
            Fraction(1, 16): "The other eight flips must miss, and there are many paths.",
            Fraction(45, 16): "The other eight flips must miss.",
            Fraction(1, 5): "Two of ten is the share of hits, and not its probability.",
        },
        hints=[
            "One path has two hits and eight misses: $0.25^2 \\times 0.75^8$.",
            "Multiply that by the number of paths.",
        ],
        solution=say("$45 \\times 0.25^2 \\times 0.75^8$ is about {ten}.", decimal_text(TEN[2], 3)),
        more=practice.binomial_probability,
    ),
    "spread": Exercise(
        question="Five students got these hits. Their mean is 3. Find the variance and the "
        "standard deviation.",
        picture=pictures.grid(
            "Student",
            {
                name: {"Hits": hits, "Distance from 3": abs(hits - 3)}
                for name, hits in zip("ABCDE", (0, 2, 3, 4, 6), strict=True)
            },
        ),
        answer={"Variance": 4, "σ": 2},
        wrong={
            "20; 4": "That is the total of the squares. Divide it by 5 first.",
            "2; 4": "Those are the other way round.",
            "4; 4": "The variance is right. Now take its square root.",
        },
        hints=["Square each distance: 9, 1, 0, 1, 9.", "Add those, and divide by 5."],
        solution="(9 + 1 + 0 + 1 + 9) ÷ 5 = 4, and σ = √4 = 2.",
    ),
    "usual": _usual,
}


def _ticket(rng: Random) -> Exercise:
    return practice.binomial_probability(rng, ALIKE)


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket)
