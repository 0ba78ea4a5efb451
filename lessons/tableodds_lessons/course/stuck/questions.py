"""What the lesson asks. Right answers come from the kit, not from typing."""

import math
from random import Random

from tableodds import Deck, stone_age
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.one_flip.questions import DECK
from tableodds_lessons.course.stuck import coding, practice
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

TWO, ALL_CARDS = stone_age.Rules(players=2), stone_age.Rules(players=2, copies=4)
TINY = Deck({"useful": 2, "useless": 4})
OUTSIDE = TWO.cards - TWO.circle


def needed_outside(rules: stone_age.Rules, players: int) -> int:
    """Return the fewest cards outside the circle when these players are all stuck."""
    return 2 * players + rules.copies + rules.dogs


PREDICTION = Prediction(
    question="This player is stuck. With 16 cards in place of 21, how often does a two-player "
    "game get stuck?",
    picture=pictures.beside(
        pictures.hut(["pot"]),
        pictures.circle(
            ["berry", "tooth", "fish", "arrowhead", "tooth", "berry", "arrowhead", "fish", "tooth"]
        ),
    ),
    choices=["More often.", "About as often.", "Less often, but sometimes.", "Never."],
    outcome=say(
        "Never. Two stuck players need at least {needed_outside} cards outside the circle, and "
        "there is room for {outside}. With 21 cards there is room for {number}. Taking cards out "
        "of the game pushes the useful ones into the circle. The rulebook gives no reason, but "
        "this would be a good one.",
        needed_outside(TWO, 2),
        OUTSIDE,
        ALL_CARDS.cards - ALL_CARDS.circle,
    ),
)

_PLENTY, _NOTHING = "Yes: 10,000 is plenty.", "No: a simulation tells you nothing."
_RARE = "No: it could be too rare to have come up."
EXERCISES: dict[str, Question] = {
    "is stuck": coding.IS_STUCK,
    "proof": Exercise(
        question="If something does not happen in 10,000 games, does that prove that it cannot "
        "happen?",
        choices=[_PLENTY, _RARE, _NOTHING],
        answer=_RARE,
        wrong={
            _PLENTY: "What would you see if its chance were one in a million?",
            _NOTHING: "It does tell you that the chance is very small.",
        },
        hints=["Think of buying 10,000 lottery tickets."],
        solution="A simulation can show that something is rare. It takes an argument to show "
        "that it is impossible.",
    ),
    "tiny stuck": Exercise(
        question="A tiny game has 6 cards, and 2 are useful. Three are dealt into the circle. "
        "What is the probability that all three are useless?",
        answer=TreeWidget(
            TreePuzzle(TINY, 3, event=lambda path: "useful" not in path, filled=True)
        ),
        hints=["Only one path has no useful card.", "Multiply its three chances."],
        solution=f"4/6 × 3/5 × 2/4 = {TINY.count('useful', drawn=3)[0]}.",
    ),
    "circles": Exercise(
        question="Cards 1 and 2 are the useful ones. Order does not matter now. How many sets of "
        "three cards have neither of them? And how many sets of three are there in all?",
        picture=pictures.cards("123456", most=3),
        answer={"Useless sets": math.comb(4, 3), "All sets": math.comb(6, 3)},
        wrong={
            "24; 120": "That counts each set once for every order. Three cards have 6 orders.",
            "4; 18": "6 × 3 does not count sets. Choose one card, then another, then another.",
        },
        hints=[
            "List the sets of three from 3, 4, 5 and 6.",
            "There are 6 × 5 × 4 ways to deal three cards in order, and each set turns up in 3 × "
            "2 × 1 of them.",
        ],
        solution="4 sets are useless, and 4/20 agrees with the tree. In all there are 6 × 5 × 4 "
        "÷ 6 = 20.",
        more=practice.none_in_the_circle,
    ),
    "count stuck": coding.COUNT_STUCK,
    "room": Exercise(
        question="Nine of these 16 cards are always in the circle. Two players each hold two "
        "goods, and both need a pot. How many cards must be outside the circle if they are "
        "stuck? And how many places are there outside it?",
        picture=pictures.cards(DECK),
        answer={"Must be outside": needed_outside(TWO, 2), "Places outside": OUTSIDE},
        wrong={
            "7; 7": "Guff would help them, so he must be outside too.",
            "4; 7": "The cards in their hands are outside too.",
            "6; 7": "That is for one player. The second player's two cards are outside too.",
            "12; 7": "They are waiting for the same pots and the same Guff. Count those once.",
        },
        hints=[
            "Count the cards in both hands, every pot, and Guff.",
            "What is left of 16 when 9 are in the circle?",
        ],
        solution="4 held cards, 3 pots and Guff make 8. If they need different goods, it takes "
        "even more. So they cannot be stuck, since the places outside number 16 − 9 = 7.",
        more=practice.smallest_safe_circle,
    ),
}


def _ticket(rng: Random) -> Exercise:
    rules = stone_age.Rules(players=1, copies=pick((3, 4, 5), rng))
    outside = needed_outside(rules, 1)
    circle = rules.cards - outside + 1
    return Exercise(
        question=say(
            "You play alone with {cards} cards: {copies} copies of each of five goods, and Guff. "
            "You hold two goods and need a pot. What is the smallest circle that is sure to have "
            "a card that helps you?",
            rules.cards,
            rules.copies,
        ),
        answer=circle,
        wrong={
            circle - 1: "They forgot that the cards just fit outside such a circle.",
            circle + 2: "They forgot the two cards in the hand.",
            circle + 1: "They forgot Guff.",
        },
        solution=say(
            "Being stuck needs {outside} cards outside: the 2 held, {copies} pots and Guff. Leave "
            "room for one fewer: {working}.",
            outside,
            rules.copies,
            f"{rules.cards} − {outside - 1} = {circle}",
        ),
    )


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket, edition=2)
