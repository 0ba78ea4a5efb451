"""What the lesson asks."""

from collections import Counter
from fractions import Fraction
from operator import itemgetter
from random import Random

from tableodds import Deck
from tableodds.display.numbers import percent_text
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.practising import (
    ALIKE,
)
from tableodds_lessons.course.rigged import practice
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.secret_deck import FLIPS, HONEST, RIGGED, WANTED
from tableodds_widgets.explorers.two_way_puzzle import TwoWayPuzzle
from tableodds_widgets.explorers.two_way_table import TwoWayTableWidget

POTS = HONEST.count(WANTED, drawn=1).repeat(FLIPS)
LINE = 9
ALARM = POTS.chance(lambda pots: pots >= LINE)
_ALARMS = round(100 * ALARM)
PREDICTION = Prediction(
    question="This is the honest deck. You make 20 flips with a secret one. How many pots would "
    "it take for you to call it rigged?",
    picture=pictures.cards(HONEST),
    between=(0, 20),
    outcome=say(
        "No number is safe, but {line} is a usual line. An honest deck gives 7 or more pots "
        "{chance} of the time, and {line} or more only {alarm}.",
        LINE,
        percent_text(POTS.chance(lambda pots: pots >= 7)),
        percent_text(ALARM),
    ),
)


def _tail(rng: Random) -> Exercise:
    counts = Counter(
        min(max(pots, 3), 10) for pots in POTS.sample(200, seed=int(rng.random() * 2**32))
    )
    got, names = pick((7, 8), rng), {3: "3 or fewer", 10: "10 or more"}
    tail = sum(n for pots, n in counts.items() if pots >= got)
    return Exercise(
        question=say(
            "A secret deck gave {got} pots in 20 flips. The table shows a simulation of 200 "
            "honest decks. What share of them gave at least as many pots?",
            got,
        ),
        picture=pictures.grid(
            "Pots", {names.get(pots, str(pots)): {"Decks": counts[pots]} for pots in range(3, 11)}
        ),
        answer=Fraction(tail, 200),
        wrong={
            Fraction(
                counts[got], 200
            ): "More pots would be even more surprising, so count those too.",
            Fraction(tail - counts[got], 200): say(
                "“At least as many” includes {got} itself.", got
            ),
            Fraction(got, 20): "That is the share of flips. Count simulated decks.",
        },
        hints=[say("Add up the decks that gave {got} pots or more.", got), "Put that over 200."],
        solution=say(
            "{tail} of the 200 gave {got} or more: {fraction}.",
            tail,
            got,
            percent_text(Fraction(tail, 200)),
        ),
        more=practice.simulated_p_value,
    )


def _alarms(rng: Random) -> Exercise:
    decks = pick((150, 250, 350, 450, 550), rng)
    return Exercise(
        question=say(
            "An honest deck gives 9 or more pots about {alarms}% of the time. A school tests "
            "{decks} decks, and all are honest. About how many does it accuse?",
            _ALARMS,
            decks,
        ),
        answer=(accused := decks * _ALARMS // 100),
        wrong={
            0: "Honest decks get lucky too.",
            decks - accused: "That is how many are cleared.",
            _ALARMS: "That is out of every 100.",
        },
        hints=[say("Find {alarms}% of {decks}.", _ALARMS, decks)],
        solution=say("{alarms}% of {decks} is {accused}.", _ALARMS, decks, accused),
        more=practice.wrong_verdicts,
    )


_CAUGHT = round(100 * RIGGED.count(WANTED, drawn=1).repeat(FLIPS).chance(lambda pots: pots >= LINE))
_VERDICTS = Deck(
    {
        ("honest", "accused"): _ALARMS,
        ("honest", "cleared"): 100 - _ALARMS,
        ("rigged", "accused"): _CAUGHT,
        ("rigged", "cleared"): 100 - _CAUGHT,
    }
)
_RARE, _HONEST, _PROOF = (
    "Honest decks do this well about 1 time in 100.",
    "This deck has a 1 in 100 chance of being honest.",
    "This deck is rigged for certain.",
)
_TRADE, _BETTER, _OTHER = (
    "Fewer false alarms, but more rigged decks get away.",
    "Fewer errors of both kinds.",
    "More false alarms, but fewer rigged decks get away.",
)
EXERCISES: dict[str, Question] = {
    "tail": _tail,
    "meaning": Exercise(
        question="Another deck gave 10 pots, and its p-value is about 0.01. What does that tell "
        "you?",
        choices=[_HONEST, _RARE, _PROOF],
        answer=_RARE,
        wrong={
            _HONEST: "That turns it round. The simulation used only honest decks, so it cannot "
            "say how likely this one is to be honest.",
            _PROOF: "Some of the simulated decks did it too. Were they rigged?",
        },
        hints=["Which kind of deck did the computer simulate?"],
        solution="It is the probability of such a result, given an honest deck.",
    ),
    "alarms": _alarms,
    "missed": Exercise(
        question="Half of these decks are rigged. Given that a deck is rigged, what is the "
        "probability that it is cleared?",
        answer=TwoWayTableWidget(
            TwoWayPuzzle(
                _VERDICTS,
                itemgetter(0),
                itemgetter(1),
                find="cleared",
                given="rigged",
                names=("Deck", "Verdict"),
            )
        ),
        hints=["Each row adds up to its total.", "Look only at the rigged decks."],
        solution=say(
            "{number} of the 100 rigged decks are cleared: {fraction}.",
            100 - _CAUGHT,
            Fraction(100 - _CAUGHT, 100),
        ),
    ),
    "stricter": Exercise(
        question="The class now accuses a deck only if it gives 11 or more pots. What changes?",
        choices=[_BETTER, _TRADE, _OTHER],
        answer=_TRADE,
        wrong={
            _BETTER: "What now happens to a rigged deck that gives 9 or 10?",
            _OTHER: "Is it now easier or harder to be accused?",
        },
        hints=[
            "Think of all the decks that give 9 or 10 pots. Some are honest, and some are rigged."
        ],
        solution="Decks with 9 or 10 pots are now cleared, whether they are honest or rigged.",
    ),
}


def _ticket(rng: Random) -> Exercise:
    return practice.simulated_p_value(rng, ALIKE)


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket)
