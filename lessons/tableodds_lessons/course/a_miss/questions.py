"""What the lesson asks. Right answers come from the kit, not from typing."""

from fractions import Fraction
from random import Random

from tableodds import Deck, die
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.a_miss import practice
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle
from tableodds_widgets.explorers.two_way_puzzle import TwoWayPuzzle
from tableodds_widgets.explorers.two_way_table import TwoWayTableWidget

NINE = Deck({"pot": 3, "tooth": 6})
FLIPS = NINE.map(lambda card: "hit" if card == "pot" else "miss")
ROLL = die(6).map(lambda face: "hit" if face >= 5 else "miss")
FRESH, AFTER_TWO = (NINE.without({"tooth": n}).draw()["pot"] for n in (0, 2))
_PAIRS = Deck({pair: int(chance * 9 * 8) for pair, chance in FLIPS.ordered_hands(2).items()})

PREDICTION = Prediction(
    question="You have just missed twice in each game. Where is a hit now more likely than it "
    "was at the start?",
    picture=pictures.beside(pictures.cards(NINE, most=5), pictures.die_faces([5, 6])),
    choices=["In both games.", "With the cards only.", "With the die only.", "In neither."],
    outcome=say(
        "With the cards only. Their chance has gone from {fresh} to {after_two}, because two "
        "misses are used up. The die still has all six faces, so it stays at {hit}.",
        FRESH,
        AFTER_TWO,
        ROLL["hit"],
    ),
)


def _more_misses(rng: Random) -> Exercise:
    misses = pick((2, 4, 5), rng)
    left = NINE.size - misses
    return Exercise(
        question=say(
            "The nine cards are 3 pots and 6 teeth. You have flipped {misses} teeth. What is the "
            "probability that the next card is a pot?",
            misses,
        ),
        picture=pictures.cards(["tooth"] * misses + [pictures.BACK] * left, most=5),
        answer=NINE.without({"tooth": misses}).draw()["pot"],
        wrong={
            FRESH: "That was the chance before you saw any cards. How many are face down now?",
            1: "A hit is more likely, but there are still teeth to find.",
            "1/2": "Are there as many hidden pots as hidden teeth? Count them.",
            Fraction(1, left): "That is one card. How many pots are still hidden?",
        },
        hints=["How many cards are still face down?", "How many pots are among them?"],
        solution=say("All 3 pots are among the {left} cards that are left: 3/{left}.", left),
        more=practice.after_a_miss,
    )


_KEPT = "Take a sweet from a bag and eat it, then take another."
_DEALT = "Deal one card, then deal the next."
_AFRESH = ("Toss a coin, then toss it again.", "Flip a card, put it back, shuffle, and flip again.")
EXERCISES: dict[str, Question] = {
    "more misses": _more_misses,
    "card tree": Exercise(
        question="3 of the 9 cards are hits. You flip two. What is the probability of a miss and "
        "then a hit?",
        answer=TreeWidget(TreePuzzle(FLIPS, event=lambda path: path == ("miss", "hit"))),
        hints=[
            "After the first flip there are only 8 cards.",
            "After a miss, all 3 hits are still there.",
        ],
        solution=f"6/9 × 3/8 = {FLIPS.ordered_hands(2)['miss', 'hit']}.",
    ),
    "die tree": Exercise(
        question="2 of the die's 6 faces are hits. You roll twice. What is the probability of a "
        "miss and then a hit?",
        answer=TreeWidget(
            TreePuzzle(
                Deck({"hit": 2, "miss": 4}),
                replace=True,
                event=lambda path: path == ("miss", "hit"),
            )
        ),
        hints=["Does a face fall off when you roll it?"],
        solution=say(
            "The die is the same after any roll: 4/6 × 2/6 = {number}.", ROLL["miss"] * ROLL["hit"]
        ),
    ),
    "after a hit": Exercise(
        question="The first flip was a hit. What is the probability that the second is a hit too?",
        answer=TwoWayTableWidget(
            TwoWayPuzzle(
                _PAIRS,
                lambda pair: say("{pair} first", pair[0]),
                lambda pair: say("{pair} second", pair[1]),
                find="hit second",
                given="hit first",
                filled=True,
            )
        ),
        hints=["You know how the first flip went. Keep only that row."],
        solution="After a miss it is 18 of 48. After a hit it is only 6 of 24, because a pot is "
        "used up: 1/4.",
    ),
    "independent": Exercise(
        question="Which of these pairs of tries are independent, like two rolls of a die?",
        choices=[_KEPT, _AFRESH[0], _DEALT, _AFRESH[1]],
        answer=set(_AFRESH),
        wrong={
            _KEPT: "A sweet that you have eaten is no longer in the bag.",
            _DEALT: "The first card is no longer in the deck.",
        },
        hints=["For each one, ask: is everything as it was before the first try?"],
        solution="A coin, and a deck that is put together and shuffled, both start afresh.",
        more=practice.cards_or_die,
    ),
}


def _ticket(rng: Random) -> Exercise:
    red, blue = pick(((2, 5), (3, 7), (2, 7), (4, 7)), rng)
    bag = Deck({"red": red, "blue": blue})
    fresh, later = bag.draw()["red"], bag.without({"blue": 2}).draw()["red"]
    return Exercise(
        question=say(
            "A bag has {red} red and {blue} blue counters. A spinner has {red} red and {blue} "
            "blue parts, all the same size. You take 2 blue counters out of the bag and keep "
            "them. You spin blue twice. What is the probability of red next, for each?",
            red,
            blue,
        ),
        answer={"The bag": later, "The spinner": fresh},
        wrong={
            f"{fresh}; {fresh}": "They think that a miss never changes a chance.",
            f"{later}; {later}": "They think that red is due on the spinner too: the gambler's "
            "fallacy.",
        },
        solution=say(
            "Two counters are used up, so the bag gives {fraction}. The spinner has not changed, "
            "and gives {fresh}.",
            f"{red}/{bag.size - 2}",
            fresh,
        ),
    )


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket, edition=2)
