"""What the lesson asks."""

from fractions import Fraction
from random import Random

from tableodds.display.markup import CORNER
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.next_week import practice
from tableodds_lessons.course.practising import (
    ALIKE,
    arrows,
)
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

_HALF, _QUARTER = Fraction(1, 2), Fraction(1, 4)
HOLIDAY = {
    "meadow": {"meadow": _HALF, "lake": _HALF, "forest": Fraction(0)},
    "lake": {"meadow": _QUARTER, "lake": _HALF, "forest": _QUARTER},
    "forest": {"meadow": _HALF, "lake": Fraction(0), "forest": _HALF},
}
MATRIX = pictures.grid(CORNER, HOLIDAY)
STEADY = {"meadow": Fraction(2, 5), "lake": Fraction(2, 5), "forest": Fraction(1, 5)}


def tomorrow(shares: dict[str, Fraction]) -> dict[str, Fraction]:
    return {b: sum((shares[a] * HOLIDAY[a][b] for a in HOLIDAY), Fraction(0)) for b in HOLIDAY}


def _days(path: tuple[str, ...]) -> dict[str, Fraction] | None:
    row = HOLIDAY[path[-1] if path else "lake"]
    return {place: chance for place, chance in row.items() if chance} if len(path) < 2 else None


_FROM_LAKE = tomorrow(HOLIDAY["lake"])
PREDICTION = Prediction(
    question="One Martin starts in the meadow, and another in the forest. Which is more likely to "
    "be at the lake a week later?",
    picture=arrows(HOLIDAY),
    choices=[
        "The one from the meadow, by far.",
        "The one from the forest, by far.",
        "They are about equally likely.",
    ],
    outcome="They are about equally likely: each is there about 40% of the time. For tomorrow the "
    "start matters a lot. After a week, every row of the matrix is close to π.",
)


def _row(rng: Random) -> Exercise:
    stays, leaves = pick(
        [(Fraction(a, n), Fraction(n - a, n)) for a, n in ((1, 6), (2, 7), (3, 10), (4, 9))], rng
    )
    rows: dict[str, dict[str, Fraction | int]] = {
        "hut": {"river": 1},
        "river": {"river": stays, "cave": leaves},
        "cave": {"hut": 1},
    }
    return Exercise(
        question="Write the river's row of this chain's matrix. From the river, what is the "
        "probability of going to each place?",
        picture=arrows(rows),
        answer={"hut": Fraction(0), "river": stays, "cave": leaves},
        wrong={
            f"1; {stays}; 0": "Those are the arrows that arrive at the river: its column. A row "
            "has those that leave it."
        },
        hints=[
            "Look only at the arrows that start at the river. A loop counts.",
            "If there is no arrow, write 0.",
        ],
        solution=say(
            "No arrow goes from the river to the hut. So the row is 0, {stays}, {leaves}.",
            stays,
            leaves,
        ),
        more=practice.matrix_entry,
    )


EXERCISES: dict[str, Question] = {
    "row": _row,
    "two days": Exercise(
        question="Martin is at the lake today. What is the probability that he is in the forest "
        "in two days?",
        answer=TreeWidget(TreePuzzle(_days, event=lambda path: path[-1] == "forest", filled=True)),
        hints=["Two paths end in the forest.", "Multiply along each, and add."],
        solution=f"1/2 × 1/4 + 1/4 × 1/2 = {_FROM_LAKE['forest']}.",
    ),
    "square": Exercise(
        question="Martin is at the lake today. Use the matrix to find the probability that he is "
        "in the meadow in two days.",
        picture=MATRIX,
        answer=_FROM_LAKE["meadow"],
        wrong={
            "1/16": "You squared one number. Pair the whole row with the whole column.",
            "1/8": "That is one path. He could spend tomorrow in any of the three places.",
            "1/4": "That is for one day. For two, pair a row with a column.",
        },
        hints=[
            "The lake's row is 1/4, 1/2, 1/4. Read the meadow's column downwards.",
            "Work out 1/4 × 1/2 + 1/2 × 1/4 + 1/4 × 1/2.",
        ],
        solution=f"1/4 × 1/2 + 1/2 × 1/4 + 1/4 × 1/2 = {_FROM_LAKE['meadow']}.",
        more=practice.matrix_entry,
    ),
    "herd": Exercise(
        question="Today half of the herd is in the meadow, and half is in the forest. So π is "
        "(1/2, 0, 1/2). What share is in each place tomorrow?",
        picture=MATRIX,
        answer=tomorrow({"meadow": _HALF, "lake": Fraction(0), "forest": _HALF}),
        wrong={
            "1/4; 1/4; 1/2": "You paired π with each row. Pair it with each column: that is who "
            "arrives."
        },
        hints=[
            "For the meadow, pair π with the meadow's column.",
            "That is 1/2 × 1/2 + 0 × 1/4 + 1/2 × 1/2.",
        ],
        solution="Pair π with each column in turn: 1/2 in the meadow, 1/4 at the lake and 1/4 in "
        "the forest.",
        more=practice.steady_shares,
    ),
    "stays": Exercise(
        question="Call the shares m, k and f. The lake's column gives k = m/2 + k/2. The forest's "
        "gives f = k/4 + f/2. The three add up to 1. Find them.",
        picture=MATRIX,
        answer=STEADY,
        wrong={
            "1/3; 1/3; 1/3": "Try those in the forest's equation. Does it hold?",
            "2; 2; 1": "Those are in the right ratio. Now make them add up to 1.",
        },
        hints=[
            "The first equation says that m = k. The second says that k is twice f.",
            "So they are in the ratio 2 : 2 : 1.",
        ],
        solution="m = k and k = 2f, so the shares are 2/5, 2/5 and 1/5.",
        more=practice.steady_shares,
    ),
    "period": Exercise(
        question="Martin starts at the hut. Think about when he could be back. What is "
        "this chain's period?",
        picture=arrows(
            {
                "hut": {"river": 1},
                "cave": {"hut": 1},
                "river": {"cave": _HALF, "hill": _HALF},
                "hill": {"hut": 1},
            }
        ),
        answer=3,
        wrong={
            4: "There are four places, but one trip does not visit them all.",
            2: "There are two ways round. How long is each?",
            1: "Can he be back after 1, 2 or 4 moves?",
        },
        hints=["Follow the arrows from the hut until you are back. Try both ways."],
        solution="Both ways round take 3 moves, so he is back only after 3, 6, 9… The period is 3.",
    ),
}


def _ticket(rng: Random) -> Exercise:
    return practice.matrix_entry(rng, ALIKE)


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket)
