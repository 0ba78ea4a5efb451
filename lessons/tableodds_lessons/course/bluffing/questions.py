"""What the lesson asks."""

from fractions import Fraction
from random import Random

from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.bluffing import practice
from tableodds_lessons.course.practising import (
    ALIKE,
)
from tableodds_lessons.glossary import figures
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.bluff_game import STRONG, TIPPING_POINT, WEAK, gain


def mean(bluffs: Fraction, *, called: bool) -> Fraction:
    """The Knight always raises."""
    helper = bluffs * gain(WEAK, True, called) + (1 - bluffs) * gain(WEAK, False, called)
    return (gain(STRONG, True, called) + helper) / 2


def _row(bluffs: Fraction) -> dict[str, Fraction]:
    return {"Rival calls": mean(bluffs, called=True), "Rival backs off": mean(bluffs, called=False)}


_NEVER, _ALWAYS = _row(Fraction(0)), _row(Fraction(1))
_LINES = (
    "Two lines cross. If your rival calls, you get (1 − b)/2, which falls. If they back off, you "
    "get b, which rises."
)
PREDICTION = Prediction(
    question="Your rival watches how you play, and learns. With the Helper, when should you bluff?",
    picture=pictures.cards([STRONG, WEAK], labels=["strong", "weak"]),
    choices=[
        "Never.",
        "Always.",
        "Sometimes, in a regular pattern.",
        "Sometimes, when a die says so.",
    ],
    outcome="When a die says so: on two faces of the six. That wins a third of a token in a "
    "round, whatever your rival does. Any habit that can be predicted wins nothing.",
)


def _mix(rng: Random) -> Exercise:
    bluffs = pick((Fraction(1, 4), Fraction(1, 5), Fraction(3, 5), Fraction(3, 4)), rng)
    calls, backs = _row(bluffs).values()
    return Exercise(
        question=say(
            "With the Helper, you bluff with probability {bluffs}. What is your mean gain against "
            "each kind of rival?",
            bluffs,
        ),
        picture=pictures.grid("You bluff", {"never": _NEVER, "always": _ALWAYS}),
        answer=_row(bluffs),
        wrong={
            f"{bluffs / 2}; {1 - bluffs}": say(
                "The {bluffs} goes with the “always” row, and the rest with “never”.", bluffs
            )
        },
        hints=[
            say(
                "In each column, take {number} of the top number and {bluffs} of the bottom one.",
                1 - bluffs,
                bluffs,
            )
        ],
        solution=say(
            "If they call: {working}. If they back off: {working2}.",
            f"{1 - bluffs} × 1/2 = {calls}",
            f"{bluffs} × 1 = {backs}",
        ),
        more=practice.mixed_payoff,
    )


_KNOWN, _RATE, _PEEKS = (
    "The rival knows which Helper will be the bluff.",
    "It bluffs too often.",
    "The rival peeks at your lamb.",
)
EXERCISES: dict[str, Question] = {
    "always": Exercise(
        question="You raise with both lambs, and each comes half the time. What is your mean gain "
        "against a rival who always calls? And against one who always backs off?",
        picture=pictures.grid(
            "You raise with",
            {
                lamb: {
                    "Rival calls": f"{gain(lamb, True, True):+}".replace("-", "−"),
                    "Rival backs off": "+1",
                }
                for lamb in (STRONG, WEAK)
            },
        ),
        answer=_ALWAYS,
        wrong={
            "0; 2": "You added the two lambs. You get only one of them in a round, so take the "
            "mean.",
            "2; 1": "Half the time you have the Helper.",
        },
        hints=["Take the mean of each column."],
        solution="If they call, (2 − 2) ÷ 2 = 0. If they back off, (1 + 1) ÷ 2 = 1.",
    ),
    "mix": _mix,
    "best": Exercise(
        question="If your rival calls, you get (1 − b)/2. If they back off, you get b. For which "
        "b is the lower of the two as high as it can be?",
        picture=pictures.Picture(
            _LINES,
            figures.lines(_LINES, {"backs off": [0, 1], "calls": [0.5, 0]}, ("b = 0", "b = 1")),
        ),
        answer=TIPPING_POINT,
        wrong={
            "1/2": "Then a rival who calls holds you to 1/4. Look where the lines cross.",
            1: "Then a rival who calls holds you to 0.",
            0: "Then a rival who backs off holds you to 0.",
        },
        hints=[
            "The best point is where the two lines cross.",
            "Solve b = (1 − b)/2. Start by doubling both sides.",
        ],
        solution="2b = 1 − b, so b = 1/3. You then gain 1/3 of a token in a round.",
        more=practice.best_mix,
    ),
    "pattern": Exercise(
        question="“Bluff every third time” bluffs at just the best rate. Why did it win nothing?",
        choices=[_RATE, _KNOWN, _PEEKS],
        answer=_KNOWN,
        wrong={
            _RATE: "The die that won most bluffed just as often.",
            _PEEKS: "Your rival sees your lamb only after the round.",
        },
        hints=[
            "You have given up with two Helpers in a row. What would your rival do about your "
            "next raise?"
        ],
        solution="In each round you are then either “always” or “never”, and your rival knows "
        "which.",
    ),
}


def _ticket(rng: Random) -> Exercise:
    return practice.mixed_payoff(rng, ALIKE)


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket)
