"""What the lesson asks. Right answers come from the kit, not from typing."""

from fractions import Fraction
from random import Random

from tableodds import Deck
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.guff import practice
from tableodds_lessons.course.one_flip.questions import DECK, HUT, WANTED
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

NEEDED, RIVAL = ["pot", "dog"], {"berry", "fish", "tooth", "dog"}
NO_GUFF = DECK.without(["dog"])
TABLE = pictures.beside(pictures.hut(["pot"]), pictures.cards(DECK))


def at_least_one(deck: Deck, flips: int) -> Fraction:
    return 1 - deck.count([kind for kind in NEEDED if kind in deck], drawn=flips)[0]


TWO, FOUR = (at_least_one(DECK, flips) for flips in (2, 4))
_FLIPS = DECK.map(lambda card: "hit" if card in NEEDED else "miss")

PREDICTION = Prediction(
    question="A hundred people each flip four of these cards. About how many find at least one "
    "pot or Guff?",
    picture=TABLE,
    between=(0, 100),
    outcome=say(
        "About {number}: it is 1 − 12/16 × 11/15 × 10/14 × 9/13. Without Guff it would be about "
        "{number2}. That gap is what one dog is worth.",
        round(100 * FOUR),
        round(100 * at_least_one(NO_GUFF, 4)),
    ),
)

EXERCISES: dict[str, Question] = {
    "or": Exercise(
        question="This hut needs a fish and a pot. You flip one card. What is the probability of a "
        "fish or a pot or Guff?",
        picture=pictures.beside(pictures.hut(["fish", "pot"]), pictures.cards(DECK)),
        answer=DECK.count(["fish", *NEEDED], drawn=1)[1],
        wrong={
            "6/16": "Those are the fish and the pots. Guff counts too.",
            "1/2": "That is three kinds out of six. Count cards.",
            "7/48": "You added the bottoms too. There are still only 16 cards.",
        },
        hints=["How many cards are fish? Pots? Guff?", "Put them together, over all the cards."],
        solution="3/16 + 3/16 + 1/16 = 7/16.",
    ),
    "overlap": Exercise(
        question="Your hut is on the left, and your rival's is on the right. You flip one card. "
        "What is the probability that it helps at least one of you?",
        picture=pictures.beside(
            pictures.hut(HUT), pictures.cards(DECK), pictures.hut(["berry", "fish", "tooth"])
        ),
        answer=DECK.draw().chance(lambda card: card in WANTED | RIVAL),
        wrong={
            "20/16": "You added 10 cards and 10 cards, but the deck has only 16. Which did you "
            "count twice?",
            "7/16": "Those cards help both of you. One of you is enough.",
            "10/16": "Those cards help you. What about the teeth?",
            "6/16": "You left out the cards that help both. They count too, once.",
        },
        hints=["Which kind helps nobody?", "Count all the other cards."],
        solution="10 cards help you, 10 help your rival, and 7 help both. So 10 + 10 − 7 = 13 "
        "help someone: 13/16.",
        more=practice.either_one,
    ),
    "two flips": Exercise(
        question="4 of the 16 cards are hits. You flip two. What is the probability of at least "
        "one hit?",
        answer=TreeWidget(TreePuzzle(_FLIPS, event=lambda path: "hit" in path)),
        hints=[
            "After the first flip there are only 15 cards.",
            "Three of the four paths have a hit.",
        ],
        solution=say("The three paths with a hit make 108/240, which is {two}.", TWO),
    ),
    "no guff": Exercise(
        question="Guff has gone, so only the 3 pots among these 15 cards are hits. You flip two. "
        "What is the probability of at least one hit?",
        picture=pictures.cards(NO_GUFF),
        answer=at_least_one(NO_GUFF, 2),
        wrong={
            "2/5": "You added 3/15 and 3/15. That counts a try with two hits twice.",
            1 - at_least_one(NO_GUFF, 2): "That is the chance of none. Now take it from 1.",
            "9/25": "That puts the first card back. After one miss, how many cards are left?",
            NO_GUFF.count("pot", drawn=2)[1]: "That is exactly one. Two hits count too.",
        },
        hints=[
            "The first flip misses with chance 12/15. Then 11 of the 14 that are left are misses.",
            "Multiply those two fractions, and take the result from 1.",
        ],
        solution=say(
            "With Guff it was 45%. Without him it is 1 − 12/15 × 11/14 = {at_least_one}.",
            at_least_one(NO_GUFF, 2),
        ),
        more=practice.at_least_one,
    ),
    "certain": Exercise(
        question="How many of these cards must you flip to be certain of a pot or Guff?",
        picture=TABLE,
        answer=max(DECK.draws_until(NEEDED)),
        wrong={
            4: "Four quarters make 1, but chances do not add like that. You can miss four times.",
            12: "With the worst luck, those 12 are all misses.",
            16: "You do not need them all. Stop when the misses must have run out.",
        },
        hints=["Imagine the worst possible luck. How many misses could come first?"],
        solution="There are 12 misses, so a hit is certain by flip 13.",
        more=practice.flips_to_be_certain,
    ),
}


def _ticket(rng: Random) -> Exercise:
    size = pick((5, 6, 7), rng)
    deck = Deck({"pot": 1, "dog": 1, "tooth": size - 2})
    return Exercise(
        question=say(
            "These {size} cards are shuffled, and you flip two. What is the probability that at "
            "least one is the pot or Guff?",
            size,
        ),
        picture=pictures.cards(deck),
        answer=at_least_one(deck, 2),
        wrong={
            Fraction(4, size): "They added the two flips' chances.",
            1 - Fraction(size - 2, size) ** 2: "They put the first card back.",
            1 - at_least_one(deck, 2): "They gave the chance of none.",
        },
        solution=f"1 − {size - 2}/{size} × {size - 3}/{size - 1} = {at_least_one(deck, 2)}.",
    )


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket, edition=2)
