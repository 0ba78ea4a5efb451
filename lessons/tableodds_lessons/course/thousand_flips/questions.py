"""What the lesson asks. Right answers come from the kit, not from typing."""

from fractions import Fraction
from random import Random

from tableodds import Deck, Distribution
from tableodds.display.numbers import percent_text
from tableodds.probability.seeds import pick, shuffled
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.one_flip.questions import CHANCE, TABLE
from tableodds_lessons.course.thousand_flips import practice
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.two_way_puzzle import TwoWayPuzzle
from tableodds_widgets.explorers.two_way_table import TwoWayTableWidget

EIGHT = Distribution({1: CHANCE, 0: 1 - CHANCE}).repeat(8)
RECORD = {"Pair A": {"hit": 1, "miss": 3}, "Pair B": {"hit": 15, "miss": 5}}
_FLIPS = Deck({(pair, flip): n for pair, row in RECORD.items() for flip, n in row.items()})

PREDICTION = Prediction(
    question="A hundred people each make 8 flips, shuffling every time. About how many of them "
    "get exactly 5 hits?",
    picture=TABLE,
    between=(0, 100),
    outcome=say(
        "About {number}. Five is the likeliest count, and still most people get something else. A "
        "chance shows itself in many flips, not in a few.",
        round(100 * EIGHT[5]),
    ),
)


def _share(rng: Random) -> Exercise:
    hits = pick((4, 7, 8), rng)
    flips = shuffled(["pot"] * (hits - 3) + ["berry", "fish", "dog"] + ["tooth"] * (10 - hits), rng)
    return Exercise(
        question="Here are somebody's ten flips. Berries, fish, pots and Guff are hits. What "
        "share of these flips were hits?",
        picture=pictures.cards(flips),
        answer=Fraction(hits, 10),
        wrong={
            CHANCE: "That is the chance. The share is what really happened in these ten flips.",
            hits: "That is how many hits there were. Out of how many flips?",
            Fraction(10 - hits, 10): "That is the share of misses.",
        },
        hints=["Count the hits.", "Put that over all the flips."],
        solution=say(
            "{hits} hits in 10 flips is {fraction}.", hits, percent_text(Fraction(hits, 10))
        ),
    )


def _mystery(rng: Random) -> Exercise:
    helpful = pick((3, 4, 6, 7), rng)
    hits = 100 * helpful + pick((-12, -7, 9, 14), rng)
    return Exercise(
        question=say(
            "This deck has 10 cards. It was shuffled and flipped 1,000 times, and {hits} flips "
            "were hits. How many of its cards do you think are hits?",
            hits,
        ),
        picture=pictures.cards(pictures.BACK * 10),
        answer=round(Fraction(hits, 100)),
        wrong={
            hits: "That many flips were hits, but the deck has only 10 cards.",
            Fraction(helpful, 10): "That is the share. How many of the 10 cards is it?",
            5: "You do not have to guess a half. The flips tell you something.",
            10 - helpful: "That is about how many are misses.",
        },
        hints=["What share of the flips were hits?", "Take that share of 10 cards, and round it."],
        solution=say(
            "{hits} in 1,000 is close to {helpful} in 10, so probably {helpful} cards.",
            hits,
            helpful,
        ),
        more=practice.estimate_the_deck,
    )


_REPAID, _LOW = "Hits become more likely, to even things out.", "It doesn't: it stays low."
_SWAMPED = "The early misses count for less and less."
EXERCISES: dict[str, Question] = {
    "share": _share,
    "record": Exercise(
        question="Pair A made 4 flips, and Pair B made 20. Fill in their record.",
        answer=TwoWayTableWidget(TwoWayPuzzle(_FLIPS, lambda flip: flip[0], lambda flip: flip[1])),
        hints=["In each row, the hits and the misses make the total."],
        solution="Take what you can read away from each row's total. Then add down the columns.",
    ),
    "pool": Exercise(
        question="Here are two more pairs. What is the relative frequency of hits in all their "
        "flips?",
        picture=pictures.grid(
            "", {"Pair C": {"Hits": 1, "Flips": 5}, "Pair D": {"Hits": 20, "Flips": 25}}
        ),
        answer=Fraction(1 + 20, 5 + 25),
        wrong={
            "1/2": "That is halfway between 20% and 80%. But 25 flips should count more than 5.",
            1: "You added the two shares. Add the hits, and add the flips.",
        },
        hints=["How many flips were there in all?", "How many of those were hits?"],
        solution="1 + 20 = 21 of the 30 flips were hits, which is 7/10.",
        more=practice.pooled_share,
    ),
    "mystery": _mystery,
    "catching up": Exercise(
        question="Your first 8 flips all miss. You keep shuffling and flipping, and your share "
        "creeps up towards the chance. Why?",
        choices=[_REPAID, _SWAMPED, _LOW],
        answer=_SWAMPED,
        wrong={
            _REPAID: "The shuffled cards do not know about your misses.",
            _LOW: "What are 8 misses among 8,000 flips?",
        },
        hints=["Try it: add 800 ordinary flips to your 8 misses."],
        solution=say(
            "Each new flip still has chance {chance}. Add 800 flips, with about {number} hits, "
            "and your share is {number2}. Nothing had to be paid back.",
            CHANCE,
            800 * CHANCE,
            percent_text(800 * CHANCE / 808),
        ),
    ),
}


def _ticket(rng: Random) -> Exercise:
    reds = pick((40, 80, 120, 160), rng)
    return Exercise(
        question=say(
            "A spinner landed on red in 3 of its first 4 spins. After 400 spins it had landed on "
            "red {reds} times. What is your best estimate of its chance of red?",
            reds,
        ),
        answer=Fraction(reds, 400),
        wrong={
            "3/4": "They trusted the short run.",
            "1/2": "They assumed fifty-fifty.",
            (Fraction(3, 4) + Fraction(reds, 400)) / 2: "They took the middle of the two shares.",
        },
        solution=say("The long run says much more than the short one: {reds}/400.", reds),
    )


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket, edition=2)
