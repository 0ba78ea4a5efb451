"""What the lesson asks. Right answers come from the kit, not from typing."""

from fractions import Fraction
from random import Random

from tableodds import Deck, Distribution, village
from tableodds.probability.seeds import pick
from tableodds.village.play.rules import CARDS, SITE, TOKENS
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.martin import coding, practice
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

RULES = village.Rules(players=2, martin=True)
FITS = Deck(CARDS).count(["fish", "dog"], drawn=1)[1]


def next_space(space: str) -> Distribution[str]:
    return Distribution.uniform(RULES.destination(space, token) for token in TOKENS)


def _turn(path: tuple[str, ...]) -> dict[str, Fraction] | None:
    ride, site = (next_space("fish")[space] for space in ("berry", SITE))
    if not path:
        return {"ride": ride, "card": site, "neither": 1 - ride - site}
    return {"fits": FITS, "no use": 1 - FITS} if path == ("card",) else None


_SHORTER = "It gets a little shorter: by less than a quarter."
PREDICTION = Prediction(
    question="With Martin's two rules, what happens to the length of a game?",
    picture=pictures.circle(village.SPACES, martin=len(village.SPACES)),
    choices=["It gets longer.", "It stays the same.", _SHORTER, "It gets much shorter: by half."],
    outcome=say(
        "{shorter} Random players gain most, because they waste the most visits to the site.",
        _SHORTER,
    ),
)

_ANY, _LARGE = "Every row whose change is not 0.", "Every row whose change is large."
_CLEAR = "Every row whose interval leaves out 0."
_HELPS, _NONE = "Martin helps the first player.", "Martin makes no difference to the first player."
_UNSURE = "These games cannot tell."
EXERCISES: dict[str, Question] = {
    "which rows": Exercise(
        question="In a table of changes with their intervals, which rows show a real change?",
        choices=[_ANY, _LARGE, _CLEAR],
        answer=_CLEAR,
        wrong={
            _ANY: "Play the same rules twice, and the change would seldom be exactly 0.",
            _LARGE: "A large change can come with an even larger margin.",
        },
        hints=["“No change” is 0. Does 0 fit the games?"],
        solution="If 0 is outside the interval, luck alone is a poor explanation. Even a small "
        "change can be a clear one.",
    ),
    "meet": Exercise(
        question="You are on the pot, and Martin is on the berry. You walk clockwise. The 14 "
        "tokens show 1 to 6, and each of the 8 spaces. What is the probability that your token "
        "takes you to Martin or to the building site?",
        picture=pictures.circle(village.SPACES, martin=village.SPACES.index("berry") + 1),
        answer=next_space("pot").chance(lambda space: space in ("berry", SITE)),
        wrong={
            "2/8": "The eight spaces are not equally likely. Count tokens.",
            "2/14": "Those are the two pictures. Can a number take you to either?",
            "4/14": "How many spaces ahead is Martin? Is there a token with that number?",
        },
        hints=[
            "Each of the two spaces has its picture.",
            "Count clockwise from the pot to each. The numbers stop at 6.",
        ],
        solution="The two pictures work, and so does the 4. Martin is 7 ahead, which no number "
        "reaches. So it is 3/14.",
        more=practice.token_chance,
    ),
    "landing": coding.LANDING,
    "help": Exercise(
        question=say(
            "You lack one good. From where you stand, a token gives you a ride with chance 1/7, "
            "and a card with chance 1/7. A ride always gets your good. A card fits with chance "
            "{fits}. What is the probability that Martin's rules get you your good?",
            FITS,
        ),
        answer=TreeWidget(
            TreePuzzle(_turn, event=lambda path: path[-1] in ("ride", "fits"), filled=True)
        ),
        hints=[
            "Two paths help, and one of them has two branches.",
            "To add the paths, write 1/7 as 21/147.",
        ],
        solution=say(
            "That is about one turn in six: {working}.", f"1/7 + 1/7 × {FITS} = {(1 + FITS) / 7}"
        ),
    ),
    "interval": Exercise(
        question="Suppose that the first player wins 3 points more often with Martin, with an "
        "interval from −8 to +14 points. What can you say?",
        choices=[_HELPS, _NONE, _UNSURE],
        answer=_UNSURE,
        wrong={
            _HELPS: "A fall of 5 points fits these games too.",
            _NONE: "A rise of 10 points fits these games too.",
        },
        hints=["Which changes are inside the interval?"],
        solution="A fall, no change and a rise all fit. Not showing a change is different from "
        "showing that there is none.",
        more=practice.read_a_difference,
    ),
    "verdict": coding.VERDICT,
}


def _ticket(rng: Random) -> Exercise:
    change, margin = pick(((-2, 5), (-3, 4), (-5, 2), (-6, 4), (2, 6), (7, 3)), rng)
    low, high = change - margin, change + margin
    verdict = (
        "leaves out 0, so the change is real"
        if low * high > 0
        else "includes 0, so these games cannot tell"
    )
    return Exercise(
        question=say(
            "The old rules give a mean of 40 turns, and new rules give {number}. The difference "
            "has a margin of {margin} turns. Give the interval for the change, with a minus for "
            "fewer turns. Say in your reason what it shows.",
            40 + change,
            margin,
        ),
        answer={"From": low, "To": high},
        wrong={
            f"{change}; {change}": "They trusted the difference, with no margin.",
            f"{40 + low}; {40 + high}": "They gave an interval for the mean, not for the change.",
        },
        solution=say("The interval runs from {low} to {high}. It {verdict}.", low, high, verdict),
    )


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket, edition=2)
