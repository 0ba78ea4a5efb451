"""What the lesson asks. Right answers come from the kit, not from typing."""

from fractions import Fraction
from random import Random

from tableodds import Deck, lambs
from tableodds.display.numbers import decimal_text
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.event_graph import coding, practice
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

RULES = lambs.Rules(players=4, names="young")
EVENTS = [event.name for event in RULES.events]
WINTER = [card for card in RULES.cards if card.colour == "Winter"]
STRENGTH, FOOD = (
    Deck(card.traits[event] for card in WINTER for _ in range(card.copies)).draw().mean
    for event in ("Contest", "Winter")
)
_WEIGHTS = {"Concert": 1, "Winter": 2, "Party": 0, "Contest": 5}

PREDICTION = Prediction(
    question="You collect only cards of Winter's colour. On which board will you score best?",
    picture=pictures.events(RULES),
    choices=EVENTS,
    outcome=say(
        "The Contest. Winter's cards have a mean Strength of {strength}, and a mean Food of only "
        "{food}. A card's colour does not say what it is good for.",
        decimal_text(STRENGTH, 2),
        decimal_text(FOOD, 2),
    ),
)

_LUCK, _SLIP = "The games were just unlucky.", "It was worked out wrongly."
_ASSUMED = "It is exact only for what it assumes."
EXERCISES: dict[str, Question] = {
    "mean strength": Exercise(
        question="These are all the cards of Winter's colour. You draw one. What is its mean "
        "Strength?",
        picture=pictures.lamb_cards(RULES, [card.name for card in WINTER]),
        answer=STRENGTH,
        wrong={
            2: "That is the mean of 3, 2 and 1. But there are more Knights than Explorers, so "
            "Knights must count more.",
            31: "That is the total. Share it among the cards.",
            "31/3": "You divided by the three kinds. How many cards are there?",
        },
        hints=[
            "Multiply each kind's Strength by its copies.",
            "Add those, and divide by the number of cards.",
        ],
        solution=f"(6 × 3 + 5 × 2 + 3 × 1) ÷ 14 = {STRENGTH}.",
        more=practice.weighted_mean,
    ),
    "best fed": coding.BEST_FED,
    "chances": Exercise(
        question="In another deck, the arrows that leave one board have these weights. What is "
        "the walker's probability of going to each board?",
        picture=pictures.grid(
            "To", {event: {"Weight": weight} for event, weight in _WEIGHTS.items()}
        ),
        answer={
            event: Fraction(weight, sum(_WEIGHTS.values())) for event, weight in _WEIGHTS.items()
        },
        wrong={
            "1/4; 1/4; 1/4; 1/4": "A heavy arrow is more likely than a light one.",
            "1/3; 1/3; 0; 1/3": "There are three arrows, but a heavy one is more likely than a "
            "light one.",
            "1/5; 2/5; 0; 1": "You divided by the largest weight. The chances must add up to 1.",
        },
        hints=["Add up the weights.", "What share of that total is each one?"],
        solution="The weights add up to 8, so divide each by 8: 1/8, 2/8, 0 and 5/8.",
        more=practice.weights_to_chances,
    ),
    "to chances": coding.TO_CHANCES,
    "models": Exercise(
        question="The simple model's chances are exact fractions. Yet one of them is over 30 "
        "points from "
        "the games, and the model with rounds is within a few. How can the simple one be so far "
        "off?",
        choices=[_LUCK, _ASSUMED, _SLIP],
        answer=_ASSUMED,
        wrong={
            _LUCK: "With this many games, luck moves a share by two or three points.",
            _SLIP: "Its sums are right. Does it describe the game that was played?",
        },
        hints=["What did the second model add?"],
        solution="An exact answer is about the model. Only data can say whether the model is "
        "about the game.",
    ),
}


def _ticket(rng: Random) -> Exercise:
    few, many, high = pick(((2, 6, 9), (1, 4, 16), (3, 9, 5), (2, 3, 11)), rng)
    mean = Deck({high: few, 1: many}).draw().mean
    return Exercise(
        question=say(
            "A new colour has {number} cards: {few} with Fun {high}, and {many} with Fun 1. Fun "
            "counts in the Party. What is the weight of the arrow from this colour to the Party?",
            few + many,
            few,
            high,
            many,
        ),
        answer=mean,
        wrong={
            Fraction(high + 1, 2): "They took each kind once, whatever its copies.",
            few * high + many: "They gave the total.",
        },
        solution=f"({few} × {high} + {many} × 1) ÷ {few + many} = {mean}.",
    )


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket, edition=2)
