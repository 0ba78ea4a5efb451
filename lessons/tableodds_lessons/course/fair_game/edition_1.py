"""The first edition, which older notebooks and hand-ins still need. It never changes."""

import math
from fractions import Fraction

from tableodds import Chain, stone_age
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

RULEBOOK = stone_age.simulate(stone_age.Rules(players=2), "memory", 20_000, seed=1, progress=False)


def first_wins(first: Fraction, second: Fraction) -> Fraction:
    """Return the first player's chance when two take turns, with these chances, until one hits."""
    turns = [
        ("A", "A won", first),
        ("A", "B", 1 - first),
        ("B", "B won", second),
        ("B", "A", 1 - second),
    ]
    chain = Chain.from_edges([*turns, ("A won", "A won", 1), ("B won", "B won", 1)])
    return chain.ends_up("A")["A won"]


HALF, THIRD = Fraction(1, 2), Fraction(1, 3)
FAIR_REPLY = next(c for n in range(1, 13) if first_wins(THIRD, c := Fraction(n, 12)) == HALF)

PREDICTION = Prediction(
    question="Two players with perfect memories play by the rulebook. "
    "Out of 100 games, how many does the first player win?",
    between=(0, 100),
    outcome=f"About {100 * RULEBOOK.share(0).value:.0f}, give or take one, in 20,000 simulated "
    "games. "
    "In a race, the one who starts needs only to keep level. Longer games, and more luck, both "
    "water that down.",
)

_AGAIN = "Play the chosen rules again, with new games."
EXERCISES: dict[str, Question] = {
    "coin race": Exercise(
        question="Two players take turns to toss a coin, and the first head wins. "
        "What is the chance that the first player wins?",
        answer=first_wins(HALF, HALF),
        wrong={
            "1/2": "That is the very first toss. The first player can also win later.",
            "3/4": "The second player gets a toss in between.",
        },
        hints=[
            "In one round the first wins with chance 1/2, and the second with 1/4.",
            "Otherwise it starts again, so share the whole in that ratio.",
        ],
        solution=f"The ratio is 1/2 to 1/4, or 2 to 1: {first_wins(HALF, HALF)}.",
    ),
    "harder race": Exercise(
        question="Now each try wins with chance 1/3. What is the chance that the first player "
        "wins?",
        answer=first_wins(THIRD, THIRD),
        wrong={
            "1/3": "That is the very first try.",
            "2/3": "That was for the coin.",
            "1/2": "The first player still goes first.",
        },
        hints=["In one round the second player wins with chance 2/3 × 1/3."],
        solution=f"The ratio is 3/9 to 2/9: {first_wins(THIRD, THIRD)}. A longer race is fairer.",
    ),
    "handicap": Exercise(
        question="The first player's tries win with chance 1/3. What chance must the second "
        "player's tries have, to make the race exactly fair?",
        answer=FAIR_REPLY,
        wrong={
            "1/3": "With equal chances, going first is an edge.",
            "2/3": "That is too much. Check one round.",
        },
        hints=["In one round, both must be equally likely to win.", "Solve 2/3 × ? = 1/3."],
        solution="The first player's chance in a round is 1/3, and "
        f"2/3 × {FAIR_REPLY} = 1/3 too. So it is {FAIR_REPLY}.",
    ),
    "stuck games": Exercise(
        question="A design gives 450 wins to the first player, 300 to the second, and 250 stuck "
        "games. What share of the finished games does the first player win?",
        answer=Fraction(450, 450 + 300),
        wrong={
            "9/20": "That counts the stuck games. It looks fair only because so many have no "
            "winner."
        },
        hints=["How many games had a winner?"],
        solution="450 of 750 is 3/5. Stuck games can hide an edge.",
    ),
    "evidence": Exercise(
        question="A share from n games has a margin of about 1/√n. How many games give a margin "
        "of 2 percentage points?",
        answer=math.ceil(Fraction(100, 2) ** 2),
        wrong={50: "That is √n.", 5000: "Square 50."},
        hints=["2 points is 1/50."],
        solution="√n = 50, so n = 2,500.",
    ),
    "best of many": Exercise(
        question="You try 30 sets of rules with 100 games each, and one comes out at exactly 50 "
        "wins. What should you do next?",
        choices=["Announce that it is fair.", _AGAIN, "Try 30 more sets of rules."],
        answer=_AGAIN,
        wrong={
            "Announce that it is fair.": "Among 30 tries, one may look fair by luck.",
            "Try 30 more sets of rules.": "That gives luck even more tries.",
        },
        hints=["Did you choose it because it is fair, or because it was lucky?"],
        solution="Games that helped you choose cannot also be the test. Use many new ones.",
    ),
}

WRITING = {
    "my rules": "Which rules did you change, and why should that make the game fairer?",
    "my evidence": "Defend your game. Give the number of games, the first player's share with its "
    "interval, the stuck games and the mean length. What did fairness cost?",
}

TICKET = Exercise(
    question="Two players take turns to roll a die, and the first 6 wins. "
    "What is the chance that the first player wins?",
    answer=first_wins(Fraction(1, 6), Fraction(1, 6)),
    wrong={
        "1/2": "They assumed that equal dice make a fair race.",
        "1/6": "They took the first roll alone.",
    },
    solution="In a round the ratio is 6/36 to 5/36, so it is 6/11.",
)

QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=TICKET, writing=WRITING)
