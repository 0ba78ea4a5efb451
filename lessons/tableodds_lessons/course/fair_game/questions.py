"""What the lesson asks. Right answers come from the kit, not from typing."""

from fractions import Fraction
from random import Random

from tableodds import Chain, stone_age
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.fair_game import coding, practice
from tableodds_lessons.course.one_flip.questions import HUT
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Later, Question, QuestionSet
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

HALF, THIRD = Fraction(1, 2), Fraction(1, 3)


def first_wins(first: Fraction, second: Fraction) -> Fraction:
    """Return A's chance when A and B take turns, with these chances, until one of them hits."""
    turns = {"A": {"A won": first, "B": 1 - first}, "B": {"B won": second, "A": 1 - second}}
    return Chain.from_rule("A", lambda state: turns.get(state, {})).ends_up("A")["A won"]


def _round(path: tuple[str, ...]) -> dict[str, Fraction] | None:
    who = {(): "A", ("A misses",): "B"}.get(path)
    return {say("{who} hits", who): THIRD, say("{who} misses", who): 1 - THIRD} if who else None


def _outcome() -> str:
    run = stone_age.simulate(stone_age.Rules(players=2), "memory", 20_000, seed=1, progress=False)
    return say(
        "About {number}, give or take one, in 20,000 simulated games. In a race, the one who "
        "starts needs only to keep level. Longer games, and more luck, both water that down.",
        f"{100 * run.share(0).value:.0f}",
    )


PREDICTION = Prediction(
    question="Two players with perfect memories race to build three huts. Out of 100 games, how "
    "many does the first player win?",
    picture=pictures.beside(pictures.hut(HUT), pictures.circle(pictures.BACK * 9)),
    between=(0, 100),
    outcome=_outcome,
)

EXERCISES: dict[str, Question] = {
    "one race": coding.RACE,
    "one round": Exercise(
        question="Each try hits with chance 1/3. A tries first, and B tries only if A misses. "
        "What is the probability that both miss?",
        answer=TreeWidget(TreePuzzle(_round, event=lambda path: path[-1] == "B misses")),
        hints=["The two branches at a fork add up to 1."],
        solution="2/3 × 2/3 = 4/9.",
    ),
    "whole race": Later(
        lambda: Exercise(
            question="A and B take turns until one hits, and each try hits with chance 1/3. A "
            "starts. What is the probability that A wins?",
            answer=first_wins(THIRD, THIRD),
            wrong={
                THIRD: "That is the very first try. A can also win later.",
                HALF: "Their tries are alike, but A's come first.",
                "7/9": "When both miss, A has not won yet. A's chance from there is a.",
                "2/5": "That is B's chance.",
            },
            hints=[
                "a = 1/3 + (the chance that both miss) × a.",
                "Multiply both sides by 9, and collect the a's on one side.",
            ],
            solution=say(
                "a = 1/3 + 4a/9, so 9a = 3 + 4a, and a is {first_wins}.", first_wins(THIRD, THIRD)
            ),
            more=practice.first_to_hit,
        )
    ),
    "handicap": Later(
        lambda: Exercise(
            question="A starts, and hits with chance 1/3. What chance must B's tries have to make "
            "the race fair?",
            answer=next(c for n in range(1, 13) if first_wins(THIRD, c := Fraction(n, 12)) == HALF),
            wrong={
                THIRD: "With equal chances, going first is an edge.",
                "2/3": "That is too much. Check one round.",
            },
            hints=[
                "In one round, both must be equally likely to win.",
                "B wins a round with chance 2/3 × ?, and that must be 1/3.",
            ],
            solution="A wins a round with chance 1/3. B gets a try in only 2/3 of rounds, so needs "
            "1/3 ÷ 2/3 = 1/2.",
        )
    ),
    "brief": coding.BRIEF,
}

WRITING = {
    "my design": "Which rules did you change, and why does that help? Give the number of new "
    "games, the first player's share with its interval, the stuck games and the mean length. "
    "What did fairness cost?",
}


def _ticket(rng: Random) -> Exercise:
    sides = pick((4, 5, 6), rng)
    hit = Fraction(1, sides)
    return Exercise(
        question=say(
            "Two players take turns to spin a spinner with {sides} equal parts. The first to land "
            "on its one red part wins. What is the probability that the first player wins?",
            sides,
        ),
        answer=first_wins(hit, hit),
        wrong={
            HALF: "They think that equal tries make a fair race.",
            hit: "They took the first spin alone.",
        },
        solution=say(
            "a = {working} × a, so a is {first_wins}.",
            f"{hit} + {(1 - hit) ** 2}",
            first_wins(hit, hit),
        ),
    )


QUESTIONS = QuestionSet(
    prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket, writing=WRITING, edition=2
)
