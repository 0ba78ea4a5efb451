"""The first edition, which older notebooks and hand-ins still need. It never changes."""

import math
from fractions import Fraction

from tableodds import Chain, die, stone_age
from tableodds.display.numbers import percent_text
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

RULES, COIN = stone_age.Rules(players=2), die([0, 1])
MEMORY, BEST = (stone_age.chance_of_hut(RULES, 5, strategy) for strategy in ("memory", "best"))
MATCH = stone_age.simulate(RULES, ["random", "memory"], games=10_000, seed=1, progress=False)
EVEN = stone_age.simulate(RULES, "memory", games=10_000, seed=1, progress=False)


def within_two_turns(first_step: int) -> Fraction:
    """Return the chance in the lesson's puzzle: a sure card 6 ahead, and a 1/4 card 1 ahead."""
    now = Fraction(1, 4) if first_step == 1 else Fraction(0)
    then = "built" if 6 - first_step in RULES.steps else "failed"
    edges = [("start", "built", now), ("start", "moved", 1 - now), ("moved", then, 1)]
    chain = Chain.from_edges([*edges, ("built", "built", 1), ("failed", "failed", 1)])
    return chain.wait("start", until=["built"]).within(2)


PREDICTION = Prediction(
    question="One player moves at random and goes first. The other remembers every card. "
    "Out of 100 games, how many does the one with the memory win?",
    between=(0, 100),
    outcome=f"About {100 * MATCH.share(1).value:.0f}. Between two equal memories, the first player "
    f"wins about {100 * EVEN.share(0).value:.0f}. Both are from 10,000 simulated games, and "
    "good to "
    "about one game in 100. Going first helps a little, and memory helps enormously.",
)

_UNSURE = "We cannot tell yet: 50% is inside the interval."
EXERCISES: dict[str, Question] = {
    "five games": Exercise(
        question="Two equally good players play five games, each as fair as a coin. What is the "
        "chance that one of them, either one, wins at least four?",
        answer=COIN.repeat(5).chance(lambda wins: wins >= 4 or wins <= 1),
        wrong={
            COIN.repeat(5).chance(
                lambda wins: wins >= 4
            ): "That is for one named player. Either will do.",
            "2/3": "The six scores are not equally likely. Count the 32 orders of wins.",
            2 * COIN.repeat(5)[4]: "Winning all five counts too.",
        },
        hints=[
            "There are 32 orders. In how many does the first player win 4? And 5?",
            "Then double it.",
        ],
        solution="(5 + 1) × 2 = 12 of the 32 orders: 3/8. So four wins to one proves very little.",
    ),
    "margin": Exercise(
        question="A share found from n games is usually within about 1/√n of the true chance. "
        "What is that margin for 400 games?",
        answer=Fraction(1, math.isqrt(400)),
        wrong={
            "1/400": "Take the square root first.",
            20: "That is √400. The margin is 1 divided by it.",
        },
        hints=["20 × 20 = 400."],
        solution="1/√400 = 1/20, which is five percentage points.",
    ),
    "verdict": Exercise(
        question="The first player wins 54 of 100 games, so the interval is about 44% to 64%. "
        "Does going first help?",
        choices=["Yes: 54 is more than 50.", "No: the game is fair.", _UNSURE],
        answer=_UNSURE,
        wrong={
            "Yes: 54 is more than 50.": "A fair game gives 54 or more wins in "
            f"{percent_text(COIN.repeat(100).chance(lambda wins: wins >= 54))} of such tries.",
            "No: the game is fair.": "60% is inside the interval too. Not showing an edge is "
            "different from showing that there is none.",
        },
        hints=["Which true chances fit these games?"],
        solution="Both a fair game and a real edge fit. It takes more games.",
    ),
    "how many": Exercise(
        question="How many games do you need for a margin of 1 percentage point?",
        answer=100**2,
        wrong={
            100: "100 games give 1/10, which is 10 points.",
            2000: "Five times less margin takes 25 times the games.",
        },
        hints=["You need 1/√n = 1/100."],
        solution="√n = 100, so n = 10,000.",
    ),
    "greedy": Exercise(
        question="In the puzzle, you step 1 because that gives the best chance this turn. "
        "What is your chance of building within the two turns?",
        answer=within_two_turns(1),
        wrong={
            1: "After a step of 1 the pot is 5 cards away. Can Martin reach it?",
            0: "The unseen card might help.",
        },
        hints=["If the unseen card misses, how far away is the pot?"],
        solution="The pot is then 5 away, out of reach, so you have only the first flip's 1/4.",
    ),
    "planned": Exercise(
        question="Now you step 2 instead, to a card that you know is useless. "
        "What is your chance of building within the two turns?",
        answer=within_two_turns(2),
        wrong={
            0: "That is this turn. You have one more.",
            "1/4": "You do not need the unseen card at all.",
        },
        hints=["How far away is the pot after that step?"],
        solution="The pot is then 4 away, so it is certain: 1. The worse move now was the "
        "better plan.",
    ),
}

TICKET = Exercise(
    question="A new strategy wins 1,400 of 2,500 games. Using the margin 1/√n, what is the lowest "
    "true chance of winning that fits? Say in your reason whether it beats a coin.",
    answer=Fraction(1400, 2500) - Fraction(1, math.isqrt(2500)),
    wrong={
        "14/25": "They gave the share with no margin.",
        "29/50": "They gave the top of the interval.",
    },
    solution="56% − 2% = 54%. That is above a half, so it does beat a coin.",
)

QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=TICKET)
