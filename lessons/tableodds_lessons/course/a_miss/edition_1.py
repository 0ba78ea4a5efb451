"""The first edition, which older notebooks and hand-ins still need. It never changes."""

from fractions import Fraction
from random import Random

from tableodds import Deck, die
from tableodds.probability.seeds import pick
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

NINE = Deck({"pot": 3, "tooth": 6})
TWO_FLIPS, ROLL = NINE.ordered_hands(2), die(6).map(lambda face: face >= 5)
FRESH, AFTER_ONE, AFTER_TWO = (NINE.without({"tooth": n}).draw()["pot"] for n in range(3))

PREDICTION = Prediction(
    question="You have just missed twice with the cards, and twice with the die. "
    "Where is a hit now more likely than it was at the start?",
    choices=["With both.", "With the cards only.", "With the die only.", "With neither."],
    outcome=f"With the cards only. Their chance has gone from {FRESH} to {AFTER_TWO}, because two "
    f"misses are used up. The die still has all six faces, so it stays at {ROLL[True]}.",
)


def _more_misses(rng: Random) -> Exercise:
    misses = pick((2, 4, 5), rng)
    return Exercise(
        question=f"Start again with the nine cards. This time your first {misses} flips are all "
        "teeth. What is the chance that the next new card is a pot?",
        answer=NINE.without({"tooth": misses}).draw()["pot"],
        wrong={
            FRESH: "That was the chance before you saw any cards.",
            1: "A hit is more likely, but there are still teeth to find.",
        },
        hints=["How many cards are still face down?", "How many pots are among them?"],
        solution=f"All 3 pots are among the {NINE.size - misses} cards that are left: "
        f"3/{NINE.size - misses}.",
    )


_SHUFFLED = "Flip a card, put it back, shuffle, and flip again."
EXERCISES: dict[str, Question] = {
    "one miss": Exercise(
        question="There are nine cards: 3 pots and 6 teeth. You flip a tooth and leave it face up. "
        "What is the chance that your next flip is a pot?",
        answer=AFTER_ONE,
        wrong={
            FRESH: "That was before the miss. Only eight cards are face down now.",
            NINE.without(["pot"]).draw()["pot"]: "You took away a pot, but the card was a tooth.",
            "1/2": "Pots and teeth are still not equally many. Count them.",
        },
        hints=["Cross one tooth out. What is left?"],
        solution=f"3 pots are among the 8 cards that are left: {AFTER_ONE}.",
    ),
    "more misses": _more_misses,
    "a hit": Exercise(
        question="Start again. This time your first flip is a pot. What is the chance that the "
        "next one is a pot too?",
        answer=NINE.without(["pot"]).draw()["pot"],
        wrong={
            FRESH: "One pot is used up now.",
            "2/9": "There is one pot fewer, and one card fewer too.",
            AFTER_ONE: "That is after a miss. A hit uses up a pot.",
        },
        hints=["Cross one pot out. What is left?"],
        solution="2 pots are among the 8 cards that are left: 1/4.",
    ),
    "the die": Exercise(
        question="A 5 or a 6 on a die is a hit. You have missed three times running. "
        "What is the chance of a hit on the next roll?",
        answer=ROLL[True],
        wrong={
            "2/3": "That would be right if the three faces that missed fell off. Did they?",
            "1/2": "How many of the six faces are hits?",
            1: "A hit is never due. The die does not know what it rolled before.",
        },
        hints=["Look at the die. Has anything about it changed?"],
        solution=f"It still has 2 winning faces out of 6: {ROLL[True]}.",
    ),
    "miss then hit": Exercise(
        question="Before any of the nine cards is flipped: what is the chance of a tooth first and "
        "then a pot?",
        answer=TWO_FLIPS["tooth", "pot"],
        wrong={
            FRESH
            * (
                1 - FRESH
            ): "That would be right for the die. The second card has only 8 to come from.",
            AFTER_ONE: "That is the chance of the pot once the tooth has happened. "
            "The tooth has to happen too.",
        },
        hints=["Follow one path of the tree.", "Multiply 6/9 by the chance of a pot after a miss."],
        solution=f"6/9 × 3/8 = {TWO_FLIPS['tooth', 'pot']}.",
    ),
    "second flip": Exercise(
        question="A friend flips one of the nine cards and hides it from you. You flip another. "
        "What is the chance that yours is a pot?",
        answer=TWO_FLIPS.chance(lambda cards: cards[1] == "pot"),
        wrong={
            AFTER_ONE: "That is right if the hidden card is a tooth. You do not know that it is.",
            "1/4": "That is right if the hidden card is a pot. You do not know that it is.",
            "5/16": "A hidden tooth is more likely than a hidden pot, so do not take the middle.",
        },
        hints=["Two paths of the tree end in a pot.", "Add 3/9 × 2/8 and 6/9 × 3/8."],
        solution=f"1/12 + 1/4 = {FRESH}. A card that you have not seen tells you nothing.",
    ),
    "independent": Exercise(
        question="Two tries are independent if the first tells you nothing about the second. "
        "Which pair is independent?",
        choices=[
            "Flip a card, leave it up, and flip another.",
            _SHUFFLED,
            "Flip the same card twice.",
        ],
        answer=_SHUFFLED,
        wrong={
            "Flip a card, leave it up, and flip another.": "The first card changes what is left.",
            "Flip the same card twice.": "Then the first flip tells you everything about the "
            "second.",
        },
        hints=["Which one behaves like the die?"],
        solution="Putting the card back and shuffling makes the deck as good as new.",
    ),
}

TICKET = Exercise(
    question="A bag has 2 red counters and 5 blue ones. You take out a blue one and keep it. "
    "What is the chance that the next is red?",
    answer=Deck({"red": 2, "blue": 5}).without(["blue"]).draw()["red"],
    wrong={
        Fraction(2, 7): "They treated the bag like a die.",
        "1/6": "They took away a red counter.",
    },
    solution="2 of the 6 that are left are red: 1/3.",
)

QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=TICKET)
