"""The first edition, which older notebooks and hand-ins still need. It never changes."""

from fractions import Fraction

from tableodds import Deck, Distribution, village
from tableodds.village.play.rules import CARDS, POST, SITE, TOKENS
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet

RULES = village.Rules(players=2, martin=True)


def next_space(space: str) -> Distribution[str]:
    return Distribution.uniform(RULES.destination(space, token) for token in TOKENS)


_SHORTER = "It gets a little shorter: by less than a quarter."
PREDICTION = Prediction(
    question="Martin gives rides, and a wasted visit to the site gives a card. "
    "What happens to the length of a game?",
    choices=["It gets longer.", "It stays the same.", _SHORTER, "It gets much shorter: by half."],
    outcome=f"{_SHORTER} Random players gain most, because they waste the most visits to the site.",
)

_CHANGED, _UNCLEAR = "The game is shorter with Martin.", "These games do not show a change."
EXERCISES: dict[str, Question] = {
    "meet": Exercise(
        question="You are on the construction site, and Martin is on the trading post, 7 spaces "
        "ahead. All 14 tokens are unseen. What is the chance that your token takes you to him?",
        answer=next_space(SITE)[POST],
        wrong={
            "1/8": "The eight spaces are not equally likely. Count tokens.",
            "1/7": "Is there a token that says 7?",
        },
        hints=["The tokens are the numbers 1 to 6, and one picture of each space."],
        solution=f"Only the trading post's picture does: {next_space(SITE)[POST]}.",
    ),
    "meet again": Exercise(
        question="Now you are on the berry, 4 spaces behind him, and all 14 tokens are face down "
        "and unseen. What is the chance?",
        answer=next_space("berry")[POST],
        wrong={"1/14": "A number can take you there too.", "1/8": "Count tokens, not spaces."},
        hints=["Which picture works? Which number?"],
        solution=f"His space's picture, and the 4: 2/14 = {next_space('berry')[POST]}.",
    ),
    "top card": Exercise(
        question="You lack only a fish. The deck has all 21 cards: four of each good, and Guff. "
        "What is the chance that the top card completes your hut?",
        answer=Deck(CARDS).count(["fish", "dog"], drawn=1)[1],
        wrong={
            "4/21": "Guff counts too.",
            "1/3": "Count cards, not kinds.",
            "1/4": "This deck has 21 cards, not 16.",
        },
        hints=["Which cards would do?"],
        solution="Four fish and Guff are 5 of the 21 cards: 5/21.",
    ),
    "percent": Exercise(
        question="Suppose that a change takes a game from 70 turns to 56. What share of its "
        "length is saved?",
        answer=Fraction(70 - 56, 70),
        wrong={
            "1/4": "Compare the 14 turns with the length before the change.",
            "4/5": "That is the share that is left.",
            "14/100": "14 turns are saved, but out of 70.",
        },
        hints=["How many turns are saved?", "Put that over the old length."],
        solution="14/70 = 1/5.",
    ),
    "length": Exercise(
        question="Suppose that the change in length is −1.5 turns, with an interval from −1.9 to "
        "−1.1. What can you say?",
        choices=[_CHANGED, "Every game is shorter with Martin.", _UNCLEAR],
        answer=_CHANGED,
        wrong={
            "Every game is shorter with Martin.": "The interval is about the mean. Single games "
            "vary much more.",
            _UNCLEAR: "Is 0 inside the interval?",
        },
        hints=["No change would be 0."],
        solution="The whole interval is below 0, so the mean length really is shorter.",
    ),
    "edge": Exercise(
        question="Suppose that the change in the first player's wins is +3%, with an interval from "
        "−8% to +14%. What can you say?",
        choices=["Martin helps the first player.", "Martin makes no difference to it.", _UNCLEAR],
        answer=_UNCLEAR,
        wrong={
            "Martin helps the first player.": "The interval includes 0, and falls too.",
            "Martin makes no difference to it.": "A change of +10% fits these games as well as "
            "0 does.",
        },
        hints=["Which changes fit?"],
        solution="The interval is too wide to say. Play more games before you decide.",
    ),
}

TICKET = Exercise(
    question="Rule A gives a mean of 40 turns and rule B of 38. The difference has a margin of 3 "
    "turns. Which is the best report?",
    choices=["B is quicker.", "They are equally quick.", "We need more games."],
    answer="We need more games.",
    wrong={
        "B is quicker.": "They ignored the margin.",
        "They are equally quick.": "They took no evidence for no effect.",
    },
    solution="The interval runs from 5 turns quicker to 1 slower, so it includes 0.",
)

QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=TICKET)
