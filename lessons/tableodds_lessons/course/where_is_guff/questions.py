"""What the lesson asks."""

from fractions import Fraction
from random import Random

from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.practising import (
    ALIKE,
    between,
    over,
)
from tableodds_lessons.course.where_is_guff import practice
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

PREDICTION = Prediction(
    question="You picked card A, and the host has turned over B. What should you do?",
    picture=pictures.cards([pictures.BACK, "tooth", pictures.BACK], labels=["A: yours", "B", "C"]),
    choices=["Stay with A.", "Switch to C.", "It makes no difference."],
    outcome="Switch: that finds Guff two times in three. Staying wins only if your first pick was "
    "right, and switching wins whenever it was wrong.",
)
_THIRD, _HALF = Fraction(1, 3), Fraction(1, 2)
_TURNS = {
    "Guff at A": {"turns B": _HALF, "turns C": _HALF},
    "Guff at B": {"turns C": Fraction(1)},
    "Guff at C": {"turns B": Fraction(1)},
}
_PATHS = {
    say("{place}, host {turn}", place, turn): _THIRD * chance
    for place, row in _TURNS.items()
    for turn, chance in row.items()
}
_AT_A, _AT_C = (_PATHS[f"Guff at {place}, host turns B"] for place in "AC")


def _game(path: tuple[str, ...]) -> dict[str, Fraction] | None:
    if not path:
        return dict.fromkeys(_TURNS, _THIRD)
    return _TURNS[path[0]] if len(path) == 1 else None


def _many(rng: Random) -> Exercise:
    size = between(7, 10, rng)
    return Exercise(
        question=say(
            "Now there are {size} cards, and you pick one. The host, who knows, turns over "
            "{number} of the others, and never Guff. What is the probability that switching finds "
            "him?",
            size,
            size - 2,
        ),
        picture=pictures.cards(
            [pictures.BACK, *["tooth"] * (size - 4), pictures.BACK, "tooth", "tooth"],
            labels=["yours", *[""] * (size - 1)],
            most=5,
        ),
        answer=1 - Fraction(1, size),
        wrong={
            _HALF: "Two cards are left, but you picked yours blind. The host chose to leave the "
            "other.",
            Fraction(1, size): "That is for staying.",
            "2/3": "That was for three cards.",
        },
        hints=[
            "What is the probability that your first pick was right?",
            "If it was wrong, where must Guff be?",
        ],
        solution=say(
            "Switching wins whenever your first pick was wrong: {working}.",
            f"1 − 1/{size} = {1 - Fraction(1, size)}",
        ),
        more=practice.host_who_knows,
    )


def _test(rng: Random) -> Exercise:
    ill, alarms = pick(((10, 99), (20, 49), (20, 98), (40, 96), (50, 95)), rng)
    found = ill * 9 // 10
    return Exercise(
        question="The frequency tree shows what a test for an illness would do for 1,000 people. "
        "Someone tests positive. What is the probability that they are ill?",
        picture=pictures.frequency_tree(
            ["ill", "well"],
            ["positive", "negative"],
            ["1,000", ill, 1000 - ill, found, ill - found, alarms, 1000 - ill - alarms],
        ),
        answer=Fraction(found, found + alarms),
        wrong={
            "9/10": "That is P(positive | ill), the other way round.",
            Fraction(found, 1000): "You know that they tested positive. Count only those.",
            Fraction(ill, 1000): "That is the prior, from before the test.",
            Fraction(found, alarms): "Put it over all the positives, both ill and well.",
        },
        hints=["Two ends of the tree are positive. Add them.", "How many of those are ill?"],
        solution=say(
            "{working} test positive, and {found} of them are ill: {fraction}.",
            f"{found} + {alarms} = {found + alarms}",
            found,
            over(found, found + alarms),
        ),
        more=practice.positive_result,
    )


_LOST, _LUCK, _BACK = (
    "Half of the games with Guff at C are now thrown out.",
    "It is only luck. With more games, switching would win.",
    "Guff moves when the host turns a card.",
)
EXERCISES: dict[str, Question] = {
    "host": Exercise(
        question="You have picked card A. What is the probability that the host turns over B?",
        answer=TreeWidget(TreePuzzle(_game, event=lambda path: path[-1] == "turns B")),
        hints=[
            "Guff is equally likely to be under each card.",
            "A branch with no choice has probability 1.",
        ],
        solution="1/3 × 1/2 + 1/3 × 1 = 1/2.",
    ),
    "switch": Exercise(
        question="These are the tree's four paths. Given that the host turns B, what is the "
        "probability that Guff is at C?",
        picture=pictures.grid(
            "Path", {path: {"Probability": chance} for path, chance in _PATHS.items()}
        ),
        answer=_AT_C / (_AT_A + _AT_C),
        wrong={
            _HALF: "Two paths are left, but they are not equally likely.",
            _THIRD: "That is out of all four paths. Only two are still possible.",
        },
        hints=[
            "Imagine 6 games. In how many does the host turn B?",
            "In how many of those is Guff at C?",
        ],
        solution="In 6 games the host turns B 3 times, and in 2 of those Guff is at C. So it is "
        "1/3 ÷ (1/6 + 1/3) = 2/3.",
    ),
    "many": _many,
    "careless": Exercise(
        question="You pick A. With this host, switching to C is no better than staying. Why?",
        choices=[_LUCK, _LOST, _BACK],
        answer=_LOST,
        wrong={
            _LUCK: "Run some more games. Do the bars part?",
            _BACK: "The cards stay where they are. What happens to the games that do not count?",
        },
        hints=["Suppose that Guff is at C. What might this host do, that the first one never did?"],
        solution="If Guff is at C, this host turns him up half the time. So both paths that turn "
        "B now have probability 1/6.",
    ),
    "test": _test,
}


def _ticket(rng: Random) -> Exercise:
    return practice.positive_result(rng, ALIKE)


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket)
