"""A tree to fill in, with each student's own numbers."""

from random import Random

from tableodds import Deck
from tableodds.probability.seeds import shuffled
from tableodds.words import say
from tableodds_lessons.course.practising import contents, goods, over
from tableodds_lessons.questions.exercise import Exercise
from tableodds_widgets.explorers.tree import TreeWidget
from tableodds_widgets.explorers.tree_puzzle import TreePuzzle


def tree_of_two_flips(rng: Random, level: int) -> Exercise:
    """Label a tree for two flips, and add its paths."""
    a, b = shuffled(range(2, 10), rng)[:2]
    deck, size = Deck(dict(zip(goods(2, rng), (a, b), strict=True))), a + b
    return Exercise(
        question=say(
            "A deck has {contents}. You flip two cards, and the first stays out. What is the "
            "probability that they are of different kinds?",
            contents(deck),
        ),
        answer=TreeWidget(TreePuzzle(deck, 2, event=lambda path: path[0] != path[1])),
        hints=["After the first flip, one card is gone.", "Multiply along each path, and add."],
        solution=say(
            "Two paths fit: {working}.",
            f"{a}/{size} × {b}/{size - 1} + {b}/{size} × {a}/{size - 1} = "
            f"{over(2 * a * b, size * (size - 1))}",
        ),
    )


PICTURED = (tree_of_two_flips,)
