"""The first edition, which older notebooks and hand-ins still need. It never changes."""

from fractions import Fraction
from random import Random

from tableodds import Deck
from tableodds.probability.seeds import pick
from tableodds_lessons.course.one_flip.edition_1 import DECK, WANTED
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

FLIP, NEEDED, RIVAL = DECK.draw(), ["pot", "dog"], {"berry", "fish", "tooth", "dog"}


def at_least_one(deck: Deck, flips: int) -> Fraction:
    return 1 - deck.count(NEEDED, drawn=flips)[0]


ONE, TWO, FOUR = (at_least_one(DECK, flips) for flips in (1, 2, 4))
NO_GUFF = at_least_one(DECK.without(["dog"]), 4)

PREDICTION = Prediction(
    question="You need a pot, and Guff will do instead. A hundred people each flip four of the 16 "
    "cards. About how many find at least one pot or Guff?",
    between=(0, 100),
    outcome=f"About {round(100 * FOUR)}, not 100. In a deck without Guff it would be about "
    f"{round(100 * NO_GUFF)}. That gap is what one dog is worth.",
)

EXERCISES: dict[str, Question] = {
    "or": Exercise(
        question="You flip one of the 16 cards. What is the chance of a pot or Guff?",
        answer=ONE,
        wrong={
            FLIP["pot"]: "That is a pot alone. Guff counts too.",
            "1/3": "That is two kinds out of six. Count cards.",
            FLIP["pot"]
            * FLIP["dog"]: "You multiplied. “Or” gives you more ways to win, not fewer.",
        },
        hints=["How many cards are pots? How many are Guff?"],
        solution=f"No card is both, so add: {FLIP['pot']} + {FLIP['dog']} = {ONE}.",
    ),
    "not": Exercise(
        question="What is the chance that the card is neither a pot nor Guff?",
        answer=1 - ONE,
        wrong={
            1 - FLIP["pot"]: "That is “not a pot”, which still includes Guff.",
            ONE: "That is the chance that it is one of them.",
        },
        hints=["It either is one of them or it is not. Those two chances add up to 1."],
        solution=f"1 − {ONE} = {1 - ONE}.",
    ),
    "overlap": Exercise(
        question="Your hut needs a berry, a fish and a pot. Your rival's needs a berry, a fish and "
        "a tooth. Guff helps anyone. What is the chance that one flip helps at least one of you?",
        answer=FLIP.chance(lambda card: card in WANTED | RIVAL),
        wrong={
            "20/16": "You added 10 cards and 10 cards, but the deck has only 16. "
            "Which did you count twice?",
            FLIP.chance(
                lambda card: card in WANTED & RIVAL
            ): "That helps both of you. One is enough.",
            FLIP.chance(lambda card: card in WANTED): "That helps you. What about the teeth?",
        },
        hints=["Which kind helps nobody?", "Or: add the two counts, and take away the overlap."],
        solution="10 cards help you, 10 help your rival, and 7 help both. So 10 + 10 − 7 = 13 "
        "of the 16 help someone: 13/16.",
    ),
    "two misses": Exercise(
        question="You flip two different cards. What is the chance that neither is a pot or Guff?",
        answer=1 - TWO,
        wrong={
            (1 - ONE) ** 2: "That would be right if you put the first card back. After one miss, "
            "how many cards are left, and how many of them miss?",
            "1/2": "You took 1/4 away twice. Multiply along the path instead.",
        },
        hints=["The first flip misses with chance 12/16.", "Then 11 of the 15 cards left miss."],
        solution=f"12/16 × 11/15 = {1 - TWO}.",
    ),
    "at least one": Exercise(
        question="So what is the chance that at least one of the two cards is a pot or Guff?",
        answer=TWO,
        wrong={
            2 * ONE: "You added 1/4 and 1/4. That counts twice the tries in which both cards help.",
            DECK.count(NEEDED, drawn=2)[1]: "That is exactly one. Two helpful cards count too.",
            "2/3": "None, one and two are not equally likely.",
        },
        hints=["“At least one” is the opposite of “neither”."],
        solution=f"1 − {1 - TWO} = {TWO}.",
    ),
    "certain": Exercise(
        question="How many of the 16 cards must you flip to be certain of a pot or Guff?",
        answer=max(DECK.draws_until(NEEDED)),
        wrong={
            4: "4 × 1/4 is 1, but chances do not add like that. You can miss four times.",
            12: "With the worst luck, those 12 are all misses.",
            16: "You do not need them all. Stop when the misses must have run out.",
        },
        hints=["Imagine the worst possible luck. How many misses could come first?"],
        solution="There are 12 misses, so a hit is certain by flip 13.",
    ),
}


def _ticket(rng: Random) -> Exercise:
    size = pick((5, 6, 7), rng)
    deck = Deck({"pot": 1, "dog": 1, "tooth": size - 2})
    return Exercise(
        question=f"There are {size} cards, and 2 of them help. You flip two different cards. "
        "What is the chance that at least one helps?",
        answer=at_least_one(deck, 2),
        wrong={
            Fraction(4, size): "They added the two flips' chances.",
            1 - Fraction(size - 2, size) ** 2: "They put the first card back.",
        },
        solution=f"1 − {size - 2}/{size} × {size - 3}/{size - 1} = "
        f"{1 - Fraction(size - 2, size) * Fraction(size - 3, size - 1)}.",
    )


TICKET = _ticket

QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=TICKET)
