"""The first edition, which older notebooks and hand-ins still need. It never changes."""

from fractions import Fraction

from tableodds import Deck, Distribution, lambs
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

RULES = lambs.Rules(players=4, names="young")
DECK = lambs.deck(RULES)
SMALL = Deck({"Magician": 2, "other": 4}).count("Magician", drawn=2)
HAS_ONE = 1 - DECK.count("Magician", drawn=5)[0]
KINDS = DECK.map(
    lambda name: (RULES.card(name).colour == "Winter", RULES.card(name).traits["Winter"] > 0)
)
CARD = KINDS.draw()
FOOD_IF_WINTER = CARD.given(lambda kind: kind[0])[True, True]
WINTER_IF_FOOD = CARD.given(lambda kind: kind[1])[True, True]


def first_pile_given_food(first: Fraction, food_in_first: int, food_in_second: int) -> Fraction:
    """Return the chance of the first of two piles of three, given that its card has Food."""
    food = {"first": food_in_first, "second": food_in_second}
    piles = Distribution({"first": first, "second": 1 - first})
    draws = piles.then(lambda pile: Distribution.uniform((pile, n < food[pile]) for n in range(3)))
    return draws.given(lambda draw: draw[1])["first", True]


PREDICTION = Prediction(
    question=f"{DECK['Magician']} of the {DECK.size} cards are Magicians. Out of 100 hands of five "
    "cards, about how many hold at least one Magician?",
    between=(0, 100),
    outcome=f"About {round(100 * HAS_ONE)}. Adding five chances of 5/53 gives "
    f"{round(500 * DECK.draw()['Magician'])}, which counts a hand with two Magicians twice.",
)

EXERCISES: dict[str, Question] = {
    "none": Exercise(
        question="A tiny deck has 6 cards, and 2 are Magicians. Your rival is dealt 2. "
        "What is the chance that they have no Magician?",
        answer=SMALL[0],
        wrong={
            "4/9": "That puts the first card back.",
            "1/3": "0, 1 and 2 Magicians are not equally likely.",
        },
        hints=["The first card is not one with chance 4/6. What is left for the second?"],
        solution=f"4/6 × 3/5 = {SMALL[0]}.",
    ),
    "exactly one": Exercise(
        question="What is the chance that they have exactly one?",
        answer=SMALL[1],
        wrong={
            SMALL[1] / 2: "That is one order. The Magician can come first or second.",
            1 - SMALL[0]: "That includes having both.",
        },
        hints=[
            "There are 15 hands of two.",
            "How many pair one of 2 Magicians with one of 4 others?",
        ],
        solution=f"2 × 4 = 8 of the 15 hands: {SMALL[1]}.",
    ),
    "seen": Exercise(
        question="Back to the 53 cards. You hold five, and two of yours are Magicians. "
        "What is the chance that your rival's leftmost card is a Magician?",
        answer=DECK.without({"Magician": 2, "Knight": 3}).draw()["Magician"],
        places=3,
        wrong={
            "5/53": "That was before you looked at your own hand.",
            "3/53": "Your five cards are out of the question too.",
            "3/51": "You have seen five cards, not two.",
        },
        hints=["How many cards have you not seen?", "How many Magicians are among them?"],
        solution="3 Magicians are among the 48 unseen cards: 1/16.",
    ),
    "food if winter": Exercise(
        question="Use the two-way table. A card has Winter's colour. What is the chance that it "
        "has Food?",
        answer=FOOD_IF_WINTER,
        wrong={
            CARD[True, True]: "That is out of all cards. Stay inside Winter's row.",
            WINTER_IF_FOOD: "That is the other way round.",
        },
        hints=["Cover every row but Winter's."],
        solution=f"5 of Winter's 14 cards have Food: {FOOD_IF_WINTER}.",
    ),
    "winter if food": Exercise(
        question="A card has Food. What is the chance that it has Winter's colour?",
        answer=WINTER_IF_FOOD,
        wrong={
            FOOD_IF_WINTER: "That is the chance of Food, given Winter. Now you are given the Food.",
            CARD[True, True]: "That is out of all cards. Stay inside the Food column.",
        },
        hints=["Cover every column but Food."],
        solution=f"5 of the 22 cards with Food have Winter's colour: {WINTER_IF_FOOD}.",
    ),
    "which board": Exercise(
        question="Two boards hold 3 cards each. All 3 on the Party have Food, and 1 on the Contest "
        "has. Your rival took one board, chosen by a coin, and shows you one of its cards at "
        "random. It has Food. What is the chance that they took the Party?",
        answer=first_pile_given_food(Fraction(1, 2), 3, 1),
        wrong={
            "1/2": "That was before you saw the card. Which board shows Food more often?",
            1: "The Party would surely show Food. But the Contest could have shown it too.",
            "2/3": "That is the chance of seeing Food at all.",
        },
        hints=[
            "Each of the six cards was equally likely to be shown.",
            "Keep only those with Food.",
        ],
        solution="Four cards have Food, and 3 of them are on the Party: 3/4.",
    ),
}

TICKET = Exercise(
    question="Of 40 cards, 10 are red. 6 of the red cards have a star, and so do 9 of the others. "
    "A card has a star. What is the chance that it is red?",
    answer=Deck({"red star": 6, "star": 9}).draw()["red star"],
    wrong={
        "3/5": "They turned the condition round.",
        "3/20": "They divided by all the cards.",
        "1/4": "They ignored the star.",
    },
    solution="6 of the 15 cards with a star are red: 2/5.",
)

QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=TICKET)
