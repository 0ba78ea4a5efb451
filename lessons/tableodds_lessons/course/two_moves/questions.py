"""What the lesson asks. Right answers come from the kit, not from typing."""

import operator
from fractions import Fraction
from random import Random

from tableodds import dice, die
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.two_moves import practice
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.outcome_puzzle import OutcomePuzzle
from tableodds_widgets.explorers.outcome_table import OutcomeTableWidget
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

STEP, TOTAL = die(4), dice(2, 4)
_MOVES = ("First move", "Second move")

PREDICTION = Prediction(
    question="Martin makes two moves. How far is he most likely to go in all?",
    picture=pictures.circle(9),
    choices=["2 cards", "4 cards", "5 cards", "8 cards", "Every total is equally likely."],
    outcome=say(
        "5 cards, with chance {total}. Four paths make 5. Only one makes 2 or 8, so each of those "
        "has chance {total2}.",
        TOTAL[5],
        TOTAL[2],
    ),
)


def _far(rng: Random) -> Exercise:
    least, first, second = pick((4, 6, 7), rng), die(3), die(5)
    total = first + second
    chance = total.chance(lambda cards: cards >= least)
    return Exercise(
        question=say(
            "Now Martin's first move is 1 to 3, and his second is 1 to 5. Here are the totals. "
            "What is the probability that he goes {least} cards or more?",
            least,
        ),
        picture=pictures.grid(
            "", {say("first {a}", a): {say("then {b}", b): a + b for b in second} for a in first}
        ),
        answer=chance,
        wrong={
            Fraction(
                9 - least, 7
            ): "That counts the totals. They are not equally likely, so count boxes.",
            total[least]: say("That is exactly {least}. Count the larger totals as well.", least),
            chance - total[least]: say("“{least} or more” includes {least} itself.", least),
        },
        hints=[
            say("Count the boxes that say {least} or more.", least),
            "How many boxes are there in all?",
        ],
        solution=say(
            "{number} of the 15 boxes say {least} or more: {number}/15.", chance * 15, least
        ),
        more=practice.chance_of_total,
    )


EXERCISES: dict[str, Question] = {
    "short steps": Exercise(
        question="Start small: each move is 1 or 2 cards, equally likely. What is the probability "
        "that two moves add up to 3?",
        answer=TreeWidget(TreePuzzle(die(2), event=lambda path: sum(path) == 3)),
        hints=[
            "Each branch is one of two equal choices.",
            "A whole path is half of a half: one of the four equal paths.",
        ],
        solution=say(
            "Two of the four equally likely paths make 3, so the chance is {dice}.", dice(2, 2)[3]
        ),
    ),
    "pairs": Exercise(
        question="The first move is 1, 2, 3 or 4, and so is the second. How many paths does the "
        "tree have?",
        picture=pictures.cards("1234"),
        answer=len(STEP) ** 2,
        wrong={
            8: "You added 4 and 4. Each first move can be followed by any of four second moves.",
            len(TOTAL): "That is how many totals there are. Several paths can share a total.",
            10: "You counted “1 then 2” and “2 then 1” as one path. The order matters.",
            4: "That is the first move alone. Each of those branches splits again.",
        },
        hints=["How many paths start with 1?", "Just as many start with 2, with 3 and with 4."],
        solution=say("Each first move has four second moves: 4 × 4 = {number}.", len(STEP) ** 2),
        more=practice.count_paths,
    ),
    "table": Exercise(
        question="Each box holds the total of two moves. What is the probability that Martin goes "
        "exactly 5 cards?",
        answer=OutcomeTableWidget(
            OutcomePuzzle(STEP, STEP, operator.add, event=lambda total: total == 5, names=_MOVES)
        ),
        hints=[
            "Add the number at the side to the number at the top.",
            "The fives lie on a slanting line.",
        ],
        solution=say(
            "4 of the 16 boxes say 5, so the chance is {total}. Does 8 have as many?", TOTAL[5]
        ),
    ),
    "far": _far,
}


def _ticket(rng: Random) -> Exercise:
    sides = pick((3, 5), rng)
    total, chances = sides + pick((0, 2), rng), dice(2, sides)
    ways = chances[total] * sides**2
    return Exercise(
        question=say(
            "A spinner shows the numbers from 1 to {sides}, all equally likely. You spin it twice "
            "and add. What is the probability of a total of {total}?",
            sides,
            total,
        ),
        answer=chances[total],
        wrong={
            Fraction(1, len(chances)): "They took the totals to be equally likely.",
            Fraction(1, sides**2): "They counted one path only.",
            Fraction(
                ways, sides * (sides + 1)
            ): "They took “1 then 2” and “2 then 1” to be one path.",
        },
        solution=say(
            "{ways} of the {number} paths make {total}: {fraction}.",
            ways,
            sides**2,
            total,
            f"{ways}/{sides**2}",
        ),
    )


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket, edition=2)
