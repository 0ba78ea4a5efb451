"""What the lesson asks. Right answers come from the kit, not from typing."""

from fractions import Fraction
from random import Random

from tableodds import Deck, Distribution, lambs
from tableodds.display.lines import tree
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.that_hand import coding, practice
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle
from tableodds_widgets.explorers.two_way_puzzle import TwoWayPuzzle
from tableodds_widgets.explorers.two_way_table import TwoWayTableWidget

RULES = lambs.Rules(players=4, names="young")
DECK = lambs.deck(RULES)
HAS_ONE = 1 - DECK.count("Magician", drawn=5)[0]
PURPLE = RULES.card("Magician").colour
HOLDS, SMILES = Fraction(2, 5), {"Magician": Fraction(4, 5), "none": Fraction(1, 3)}
_FACTS = say(
    "Your rival has a Magician with chance {holds}. With one, they smile with chance {Magician}. "
    "With none, they smile with chance {none}.",
    HOLDS,
    SMILES["Magician"],
    SMILES["none"],
)


def _smiling(path: tuple[str, ...]) -> dict[str, Fraction] | None:
    if not path:
        return {"Magician": HOLDS, "none": 1 - HOLDS}
    return {"smile": SMILES[path[0]], "no smile": 1 - SMILES[path[0]]} if len(path) == 1 else None


SHY = {"Magician": Fraction(1, 2), "none": Fraction(1, 6)}  # a second rival's smiles
_BRANCHES = [
    ((str(chance), hand), [(str(SHY[hand]), "smile"), (str(1 - SHY[hand]), "no smile")])
    for hand, chance in (("Magician", HOLDS), ("none", 1 - HOLDS))
]


def magician_given_smile(holds: Fraction) -> Fraction:
    hands = Distribution({"Magician": holds, "none": 1 - holds})
    faces = hands.then(
        lambda hand: Distribution({(hand, True): SHY[hand], (hand, False): 1 - SHY[hand]})
    )
    return faces.given(lambda face: face[1])["Magician", True]


PREDICTION = Prediction(
    question=say(
        "{Magician} of the {size} cards are Magicians. Out of 100 hands of five cards, about how "
        "many hold at least one?",
        DECK["Magician"],
        DECK.size,
    ),
    picture=pictures.beside(pictures.cards(["Magician"]), pictures.cards(pictures.BACK * 5)),
    between=(0, 100),
    outcome=say(
        "About {number}: it is 1 − 48/53 × 47/52 × 46/51 × 45/50 × 44/49. Adding five chances of "
        "5/53 would give {number2}, since it counts a hand with two Magicians twice.",
        round(100 * HAS_ONE),
        round(500 * DECK.draw()["Magician"]),
    ),
)

_TURNED, _TRUE, _BOTH = "P(Magician | purple) = 1", "P(purple | Magician) = 1", "P(purple) = 1"
EXERCISES: dict[str, Question] = {
    "none": coding.NO_MAGICIAN,
    "seen": Exercise(
        question="The deck has 53 cards, and 5 are Magicians. This is your hand. What is the "
        "probability that your rival's leftmost card is a Magician?",
        picture=pictures.cards(["Magician", "Knight", "Baker", "Magician", "Singer"]),
        answer=DECK.without(["Magician", "Knight", "Baker", "Magician", "Singer"]).draw()[
            "Magician"
        ],
        places=3,
        wrong={
            "5/53": "That was before you looked at your own hand.",
            "3/53": "Your rival cannot have any of your five cards.",
            "3/51": "You have seen five cards, not two.",
            "5/48": "Two of the Magicians are in your hand.",
        },
        hints=["How many cards have you not seen?", "How many Magicians are among them?"],
        solution="3 Magicians are among the 48 cards that you have not seen: 1/16.",
        more=practice.hand_without,
    ),
    "purple": Exercise(
        question="This table sorts all 53 cards, before you look at your own. Find P(Magician | "
        "purple).",
        answer=TwoWayTableWidget(
            TwoWayPuzzle(
                DECK,
                lambda name: "Magician" if name == "Magician" else "other lamb",
                lambda name: "purple" if RULES.card(name).colour == PURPLE else "not purple",
                find="Magician",
                given="purple",
                filled=True,
            )
        ),
        hints=[
            "What you know comes after the bar.",
            "How many purple cards are there? How many of them are Magicians?",
        ],
        solution="5 of the 16 purple cards are Magicians: 5/16.",
    ),
    "which way": Exercise(
        question="“Every Magician is purple.” Which of these says the same?",
        choices=[_TURNED, _TRUE, _BOTH],
        answer=_TRUE,
        wrong={
            _TURNED: "That says that every purple card is a Magician. Was that so in the table?",
            _BOTH: "That says that every card in the deck is purple.",
        },
        hints=["Say it as: “Once I know that it is a …, it is sure to be ….”"],
        solution="Knowing “Magician” makes purple certain. Knowing “purple” leaves a Magician "
        "unlikely.",
        more=practice.from_a_table,
    ),
    "given": coding.GIVEN,
    "smile": Exercise(
        question=say("{facts} What is the probability that they smile?", _FACTS),
        answer=TreeWidget(TreePuzzle(_smiling, event=lambda path: path[-1] == "smile")),
        hints=[
            "The two branches at a fork add up to 1.",
            "Two paths end in a smile. 3/15 is 1/5, or 5/25.",
        ],
        solution="2/5 × 4/5 + 3/5 × 1/3 = 13/25.",
    ),
    "bayes": Exercise(
        question="This is the tree of a second rival, who smiles less. They do smile. Find "
        "P(Magician | smile).",
        picture=pictures.Picture("The tree of hands and smiles.", tree(_BRANCHES)),
        answer=magician_given_smile(HOLDS),
        wrong={
            SHY["Magician"]: "That is P(smile | Magician), the other way round.",
            HOLDS: "That was before you saw the smile.",
            HOLDS
            * SHY[
                "Magician"
            ]: "That is one path, out of everything. Only the smiling paths are still possible.",
            magician_given_smile(
                Fraction(1, 2)
            ): "That treats a Magician and none as equally likely at first. Use whole paths.",
        },
        hints=[
            "Imagine 10 hands. How many have a Magician and a smile? How many have none and a "
            "smile?",
            "Of all the smiles, what share come with a Magician?",
        ],
        solution=say(
            "The path through a Magician has 2/10, and the smiles have 3/10 in all. So it is "
            "{magician_given_smile}.",
            magician_given_smile(HOLDS),
        ),
        more=practice.from_a_clue,
    ),
}


def _ticket(rng: Random) -> Exercise:
    red, other = pick(((6, 9), (7, 14), (8, 12), (9, 15)), rng)
    return Exercise(
        question=say(
            "Of 40 cards, 10 are red. {red} of the red cards have a star, and so do {other} of "
            "the others. Find P(red | star).",
            red,
            other,
        ),
        answer=Deck({"red": red, "other": other}).draw()["red"],
        wrong={
            Fraction(red, 10): "They turned the condition round.",
            Fraction(red, 40): "They divided by all the cards.",
            "1/4": "They ignored the star.",
        },
        solution=say(
            "{red} of the {number} cards with a star are red: {fraction}.",
            red,
            red + other,
            f"{red}/{red + other}",
        ),
    )


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket, edition=2)
