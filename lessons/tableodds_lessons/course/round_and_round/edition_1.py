"""The first edition, which older notebooks and hand-ins still need. It never changes."""

from tableodds import stone_age
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

TINY = stone_age.walk_chain([1, 2], circle=3)
WALK = stone_age.walk_chain([1, 2, 3, 4])
THREES, TWOS = stone_age.walk_chain([3]), stone_age.walk_chain([2])
LONG_RUN = WALK.stationary()[1]

PREDICTION = Prediction(
    question="Martin starts on card 1 and makes 1,000 random moves. Where does he land most often?",
    choices=[
        "On cards 2 to 5, just ahead of the start.",
        "On card 1, where he started.",
        "On the far side of the circle.",
        "On every card about equally often.",
    ],
    outcome=f"In the long run every card gets {LONG_RUN} of the landings. The start matters for "
    "the first few moves, and then the walk forgets it.",
)

EXERCISES: dict[str, Question] = {
    "one path": Exercise(
        question="On the three-card circle, what is the chance of the path 1 → 2 → 1?",
        answer=TINY.matrix()[1][2] * TINY.matrix()[2][1],
        wrong={
            1: "You added the two arrows. Both moves must happen, so the path is less likely "
            "than either one.",
            "1/2": "That is the first arrow alone. The second move has to go right as well.",
        },
        hints=["Half of all walks take the first arrow.", "Half of those take the second."],
        solution="Multiply along the path: 1/2 × 1/2 = 1/4.",
    ),
    "all paths": Exercise(
        question="On the three-card circle, what is the chance that Martin is back on card 1 "
        "after two moves?",
        answer=TINY.after(2)[1],
        wrong={
            "1/4": "That is one path. Is there another way to get back?",
            "1/3": "There are three cards, but they are not equally likely yet. List the paths.",
        },
        hints=["There are four paths of two moves. Write them down.", "Which end on card 1?"],
        solution=f"1 → 2 → 1 and 1 → 3 → 1 each have chance 1/4. Add them: {TINY.after(2)[1]}.",
    ),
    "two moves": Exercise(
        question="On the real circle, Martin starts on card 1. What is the chance that he is on "
        "card 6 after two moves?",
        answer=WALK.after(2)[6],
        wrong={
            "1/9": "That will be true in the long run. Two moves are too few.",
            "1/7": "He can be on seven cards, but more pairs of steps lead to some than to others.",
            "1/16": "That is one pair of steps. Several pairs lead to card 6.",
            WALK.after(2)[7]: "From card 1 to card 6 is five steps, not six.",
        },
        hints=["His two steps must add up to 5.", "Of the 16 pairs of steps, how many do?"],
        solution=f"1+4, 2+3, 3+2 and 4+1 are 4 of the 16 pairs: {WALK.after(2)[6]}.",
    ),
    "long run": Exercise(
        question="In the long run, what share of Martin's landings are on card 1?",
        answer=LONG_RUN,
        wrong={
            "1/4": "That is the chance of landing there from a card just behind it. Most of the "
            "time he is somewhere else.",
            0: "He cannot land there on his first move, but he does come round again.",
        },
        hints=["Look at any row of the last matrix.", "Nine equal shares add up to 1."],
        solution=f"No card is special, so each of the nine gets {LONG_RUN}.",
    ),
    "threes": Exercise(
        question="Now Martin always steps exactly 3. How many different cards does he "
        "ever land on?",
        answer=len(THREES.classes()[0].states),
        wrong={9: "Try it: go back to the walk and tick only 3.", 2: "He lands on card 1 too."},
        hints=["Follow him from card 1 until he is back."],
        solution="He goes 1 → 4 → 7 → 1 for ever, so 3 cards.",
    ),
    "twos": Exercise(
        question="What if he always steps exactly 2? How many different cards does he land on?",
        answer=len(TWOS.classes()[0].states),
        wrong={
            5: "That is his first lap: 1, 3, 5, 7, 9. Where does he go from card 9?",
            4: "Keep going past card 9. Is he back where he started?",
        },
        hints=["Two steps on from card 9 is card 2."],
        solution="He goes 1, 3, 5, 7, 9, 2, 4, 6, 8. That is all 9, because 2 and 9 share "
        "no factor.",
    ),
}

TICKET = Exercise(
    question="On a circle of 4 cards Martin steps 1 or 3, equally often. He starts on card 1. "
    "What is the chance that he is on card 1 after two moves?",
    answer=stone_age.walk_chain([1, 3], circle=4).after(2)[1],
    wrong={
        "1/4": "They took one path, or the long-run share.",
        0: "They forgot that he comes round.",
    },
    solution="1+3 and 3+1 are two of the four paths: 1/2.",
)

QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=TICKET)
