"""What the lesson asks. Right answers come from the kit, not from typing."""

from fractions import Fraction
from random import Random

from tableodds import Chain, stone_age
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.round_and_round import coding, practice
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Later, Question, QuestionSet
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

_TWOS = stone_age.walk_chain([2])
_CHANCES = [[Fraction(2, 3), Fraction(1, 3)], [Fraction(1, 2), Fraction(1, 2)]]
HOLIDAY = Chain.from_matrix(_CHANCES, states=["meadow", "lake"])

PREDICTION = Prediction(
    question="Martin starts on card 1 and makes 1,000 random moves. Where does he land most often?",
    picture=pictures.circle(9),
    choices=[
        "On cards 2 to 5, just ahead of the start.",
        "On card 1, where he started.",
        "On the far side of the circle.",
        "On every card about equally often.",
    ],
    outcome="On every card about equally often. If the cards are level, each gains from the four "
    "behind it just what it gives away, so equal shares stay equal. The start matters for a "
    "few moves, and then the walk forgets it.",
)


def _ticket(rng: Random) -> Exercise:
    size, moves = pick((4, 6, 8), rng), pick((101, 201, 301), rng)
    walk, share = stone_age.walk_chain([1, 3], circle=size), Fraction(1, size)
    return Exercise(
        question=say(
            "On this circle Martin steps 1 or 3, equally often, starting on card 1. In the long "
            "run, what share of his landings are on card 1? And what is the probability that he "
            "is on card 1 after exactly {moves} moves?",
            moves,
        ),
        picture=pictures.circle(size),
        answer={
            "Share of landings": walk.stationary()[1],
            say("Chance after {moves} moves", moves): walk.after(moves, start=1)[1],
        },
        wrong={
            f"{share}; {share}": "They think that where he is must settle, since he can reach "
            "every card.",
            "0; 0": "They think that the share of visits follows where he is.",
        },
        solution=say(
            "No card is special, so each gets {share} of the landings. But each move goes from "
            "odd to even or back, so after an odd number of moves the chance is 0.",
            share,
        ),
    )


EXERCISES: dict[str, Question] = {
    "next card": coding.NEXT_CARD,
    "two days": Later(
        lambda: Exercise(
            question="Martin is in the meadow today. What is the probability that he is there "
            "again in two days?",
            answer=TreeWidget(
                TreePuzzle(HOLIDAY, start="meadow", event=lambda path: path[-1] == "meadow")
            ),
            hints=[
                "Each branch depends only on where he was the day before.",
                "To add ninths and sixths, turn both into eighteenths.",
            ],
            solution=f"2/3 × 2/3 + 1/3 × 1/2 = {HOLIDAY.after(2, start='meadow')['meadow']}.",
        )
    ),
    "balance": Exercise(
        question="Tomorrow's share in the meadow must be m again. Complete the equation: m = A × "
        "m + B × (1\u00a0−\u00a0m).",
        picture=HOLIDAY,
        answer={"A": _CHANCES[0][0], "B": _CHANCES[1][0]},
        wrong={
            "2/3; 1/3": "1/3 is on the arrow that leaves the meadow. Which arrow comes from the "
            "lake?",
            "1/3; 1/2": "1/3 of the meadow's share leaves. How much of it stays?",
            "2/3; 0": "Those are the ones who stay. Some also arrive from the lake.",
        },
        hints=[
            "Tomorrow's meadow has those who stay, and those who come from the lake.",
            "Follow the two arrows that end at the meadow.",
        ],
        solution="2/3 of the meadow's share stays, and 1/2 of the lake's share arrives.",
    ),
    "long run": Later(
        lambda: Exercise(
            question="Your equation is m = 2/3 × m + 1/2 × (1\u00a0−\u00a0m). Solve it. What "
            "share of the herd is in each place in the long run?",
            picture=HOLIDAY,
            answer=HOLIDAY.stationary(),
            wrong={
                "1/2; 1/2": "Try it: from half and half, more than half would be in the meadow "
                "tomorrow.",
                "2/3; 1/3": "That is one move from the meadow. Move that herd again, and it "
                "changes.",
                "2/5; 3/5": "Right numbers, wrong places. Which place is harder to leave?",
            },
            hints=[
                "Multiply both sides by 6, to clear the fractions.",
                "That gives 6m = 4m + 3 − 3m. The lake has the rest.",
            ],
            solution="6m = 4m + 3 − 3m, so m is 3/5. Check it: 3/5 × 2/3 + 2/5 × 1/2 = 3/5. The "
            "lake "
            "has the other 2/5.",
            more=practice.long_run,
        )
    ),
    "one move": coding.ONE_MOVE,
    "twos": Later(
        lambda: Exercise(
            question="Martin starts on card 1 and always steps exactly 2. In the long run, what "
            "share of his landings are on card 1? And what is the probability that he is on card 1 "
            "after "
            "exactly 900 moves?",
            picture=pictures.circle(9),
            answer={
                "Share of landings": _TWOS.stationary()[1],
                "Chance after 900 moves": _TWOS.after(900, start=1)[1],
            },
            wrong={
                "1/9; 1/9": "The share is right. But nothing here is random: you can say exactly "
                "where he will be.",
                "1/5; 1": "1, 3, 5, 7, 9 is only his first lap. Where does he go from card 9?",
                "1/9; 0": "The share is right. After how many moves is he first back on card 1?",
            },
            hints=[
                "Follow him until he is back: 1, 3, 5, 7, 9, 2, …",
                "He is back every 9 moves. Is 900 a multiple of 9?",
            ],
            solution="He lands on all nine cards in turn, so each has 1/9 of the landings. He is "
            "back on card 1 after every ninth move, so that chance is 1.",
            more=practice.visits_or_position,
        )
    ),
}


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket, edition=2)
