"""The first edition, which older notebooks and hand-ins still need. It never changes."""

from fractions import Fraction
from random import Random

from tableodds import dice, die
from tableodds.probability.seeds import pick
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

STEP, TOTAL, SHORT = die(4), dice(2, 4), dice(2, 2)
PAIRS = STEP.combine(STEP, lambda first, second: (first, second))

PREDICTION = Prediction(
    question="Martin makes two moves. Each is 1, 2, 3 or 4 cards, at random. "
    "How far is he most likely to go in all?",
    choices=["2 cards", "4 cards", "5 cards", "8 cards", "Every total is equally likely."],
    outcome=f"5 cards, with chance {TOTAL[5]}. Four pairs of steps make 5, and only one pair makes "
    f"2 or 8, so those have chance {TOTAL[2]}.",
)


def _one_total(rng: Random) -> Exercise:
    total = pick((3, 4, 6, 7), rng)
    ways = TOTAL[total] * len(PAIRS)
    return Exercise(
        question=f"Each of Martin's two moves is 1, 2, 3 or 4. What is the chance that he goes "
        f"exactly {total} cards in all?",
        answer=TOTAL[total],
        wrong={
            Fraction(1, len(TOTAL)): "There are seven totals, but they are not equally likely. "
            "The pairs of steps are.",
            Fraction(1, len(PAIRS)): "That is one pair of steps. More than one pair makes it.",
        },
        hints=[
            "Make a table, with the first step down the side and the second along the top.",
            f"Count the boxes that say {total}.",
        ],
        solution=f"{ways} of the {len(PAIRS)} pairs add up to {total}: {ways}/{len(PAIRS)}.",
    )


EXERCISES: dict[str, Question] = {
    "short steps": Exercise(
        question="Start small: each move is 1 or 2 cards. What is the chance that two moves add "
        "up to 3?",
        answer=SHORT[3],
        wrong={
            "1/3": "The totals are 2, 3 and 4, but they are not equally likely. List the paths.",
            "1/4": "You found one path. Is 1 then 2 the same path as 2 then 1?",
        },
        hints=["There are four paths. Write the total of each."],
        solution=f"1 then 2, and 2 then 1, are two of the four equally likely paths: {SHORT[3]}.",
    ),
    "pairs": Exercise(
        question="Now each move is 1, 2, 3 or 4 cards. How many different pairs of steps are "
        "there? "
        "(1 then 2 is different from 2 then 1.)",
        answer=len(PAIRS),
        wrong={
            8: "You added 4 and 4. Each first step can be followed by any of four second steps.",
            len(TOTAL): "That is how many totals there are. Several pairs can share a total.",
            10: "You counted 1 then 2 and 2 then 1 as one pair. The order matters.",
        },
        hints=["How many pairs start with 1?", "The same number start with 2, with 3 and with 4."],
        solution=f"4 first steps × 4 second steps = {len(PAIRS)} pairs.",
    ),
    "one total": _one_total,
    "seven or more": Exercise(
        question="What is the chance that two such moves take Martin 7 cards or more?",
        answer=TOTAL.chance(lambda total: total >= 7),
        wrong={
            "2/7": "That counts totals. Count pairs of steps.",
            TOTAL[7]: "That is exactly 7. Count 8 as well.",
            TOTAL[8]: "That is more than 7. Count 7 as well.",
        },
        hints=["Which pairs make 7? Which make 8?"],
        solution=f"3+4, 4+3 and 4+4 are 3 of the {len(PAIRS)} pairs: 3/{len(PAIRS)}.",
    ),
    "doubles": Exercise(
        question="What is the chance that his two steps are the same?",
        answer=PAIRS.chance(lambda pair: pair[0] == pair[1]),
        wrong={
            "1/16": "That is one double, such as 4 then 4. Any double will do.",
            "1/2": "Same and different are not equally likely. Count the pairs.",
        },
        hints=["Find the doubles in the table. They make a straight line."],
        solution="There are 4 doubles among the 16 pairs: 1/4.",
    ),
    "three moves": Exercise(
        question="Martin makes three moves of 1, 2, 3 or 4. What is the chance that all three "
        "are 4?",
        answer=dice(3, 4)[12],
        places=3,
        wrong={
            "3/4": "You added the chances. Needing three things to happen is harder than one.",
            "1/12": "There are 4 × 4 × 4 paths, not 4 + 4 + 4.",
            "1/16": "That is for two moves. Each of those paths now splits in four.",
        },
        hints=["Imagine a third set of branches on the tree. How many paths are there now?"],
        solution=f"It is one path out of 4 × 4 × 4 = 64: {dice(3, 4)[12]}.",
    ),
}

TICKET = Exercise(
    question="A spinner shows 1, 2 or 3, all equally likely. You spin it twice and add. "
    "What is the chance of a total of 4?",
    answer=dice(2, 3)[4],
    wrong={"1/5": "They took the five totals as equally likely.", "2/9": "They missed a pair."},
    solution="1+3, 2+2 and 3+1 are 3 of the 9 pairs: 1/3.",
)

QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=TICKET)
