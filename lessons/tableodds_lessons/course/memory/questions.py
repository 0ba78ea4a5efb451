"""What the lesson asks. Right answers come from the kit, not from typing."""

from fractions import Fraction
from random import Random

from tableodds import Deck, stone_age
from tableodds.probability.seeds import pick
from tableodds.words import say
from tableodds_lessons.course import pictures
from tableodds_lessons.course.memory import coding, practice
from tableodds_lessons.questions.exercise import Exercise, Prediction
from tableodds_lessons.questions.question_set import Question, QuestionSet
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle

RULES = stone_age.Rules(players=2)
AHEAD = (pictures.BACK, "tooth", "berry", "fish", pictures.BACK, "pot")
_UNSEEN = Deck({"hit": 1, "miss": 3})
_SURE = {
    say("{step} ahead", step)
    for step in RULES.steps
    if AHEAD.index("pot") + 1 - step in RULES.steps
}


def _outcome() -> str:
    match, even = (
        stone_age.simulate(RULES, players, games=10_000, seed=1, progress=False)
        for players in (["random", "memory"], ["memory", "memory"])
    )
    return say(
        "About {number}. Between two perfect memories, the first player wins about {number2}. "
        "Both come from 10,000 simulated games, so the margin is one game in 100. Going first "
        "helps a little, and memory helps enormously.",
        f"{100 * match.share(1).value:.0f}",
        f"{100 * even.share(0).value:.0f}",
    )


PREDICTION = Prediction(
    question="One player moves at random, and goes first. The other remembers every card. Out of "
    "100 games to three huts, how many does the one with the memory win?",
    picture=pictures.circle(["?", "tooth", "?", "?", "pot", "?", "?", "berry", "?"]),
    between=(0, 100),
    outcome=_outcome,
)


def _margin(rng: Random) -> Exercise:
    root = pick((20, 25, 50), rng)
    return Exercise(
        question=say(
            "You play {number} games. What is the margin of your share of wins?", f"{root**2:,}"
        ),
        answer=Fraction(1, root),
        wrong={
            Fraction(1, root**2): "Take the square root first.",
            root: "That is the square root. The margin is 1 divided by it.",
        },
        hints=[say("Which number times itself makes {number}?", f"{root**2:,}")],
        solution=say(
            "√{number} is {root}, so the margin is 1/{root}, or {number2}%.",
            f"{root**2:,}",
            root,
            100 // root,
        ),
        more=practice.margin,
    )


EXERCISES: dict[str, Question] = {
    "strategy": coding.STRATEGY,
    "margin": _margin,
    "real edge": coding.INTERVAL,
    "greedy": Exercise(
        question="You flip the near unseen card, which helps with chance 1/4. If it misses, you "
        "flip the far one, which then helps with chance 1/3. What is the probability of a hit "
        "within your two turns?",
        answer=TreeWidget(
            TreePuzzle(
                lambda path: None if "hit" in path else _UNSEEN.without(path),
                2,
                event=lambda path: "hit" in path,
            )
        ),
        hints=[
            "The two branches at a fork add up to 1.",
            "You can hit at once, or miss and then hit.",
        ],
        solution=f"1/4 + 3/4 × 1/3 = {1 - _UNSEEN.count('hit', drawn=2)[0]}.",
    ),
    "plan": Exercise(
        question="These are the cards ahead of Martin, and you remember four of them. He steps 1 "
        "to 4 cards each turn. Which first moves make a pot certain within two turns?",
        picture=pictures.cards(AHEAD, labels=[str(n) for n in range(1, 7)]),
        choices=[say("{step} ahead", step) for step in RULES.steps],
        answer=_SURE,
        wrong={"1 ahead": "After a step of 1, how far away is the pot? Can Martin reach it?"},
        hints=[
            "A card that you know is useless can still be a good place to stand.",
            "From where is the pot at most 4 cards away?",
        ],
        solution="After 2, 3 or 4, the pot is within reach. The worst move now is the best plan.",
    ),
}


def _ticket(rng: Random) -> Exercise:
    root, percent = pick(((10, 57), (10, 58), (20, 53), (20, 54)), rng)
    share, margin = Fraction(percent, 100), Fraction(1, root)
    return Exercise(
        question=say(
            "A new strategy wins {number} of {number2} games. Using the margin 1/√n, what is the "
            "lowest true chance of winning that fits? Say in your reason whether it has been "
            "shown to beat a coin.",
            share * root**2,
            root**2,
        ),
        answer=share - margin,
        wrong={
            share: "They trusted the share, with no margin.",
            share + margin: "They gave the top of the interval.",
        },
        solution=say(
            "It has not been shown to beat a coin, since the interval goes below a half: "
            "{percent}% − {number}% = {number2}%.",
            percent,
            100 // root,
            percent - 100 // root,
        ),
    )


QUESTIONS = QuestionSet(prediction=PREDICTION, exercises=EXERCISES, ticket=_ticket, edition=2)
