"""A two-way table to fill in, with each student's own numbers."""

from itertools import product
from operator import itemgetter
from random import Random

from tableodds import Deck
from tableodds.probability.seeds import pick, shuffled
from tableodds.words import say
from tableodds_lessons.course.practising import over
from tableodds_lessons.questions.exercise import Exercise
from tableodds_widgets.explorers.two_way_puzzle import TwoWayPuzzle
from tableodds_widgets.explorers.two_way_table import TwoWayTableWidget

COLOURS, SIGNS = ("blue", "red"), ("moon", "star")


def two_way_table(rng: Random, level: int) -> Exercise:
    """Complete a two-way table, and find a conditional chance from it."""
    counts = dict(zip(product(COLOURS, SIGNS), shuffled(range(2, 14), rng), strict=False))
    colour, sign = pick(COLOURS, rng), pick(SIGNS, rng)
    both, given = counts[colour, sign], sum(counts[each, sign] for each in COLOURS)
    table = TwoWayPuzzle(
        Deck(counts),
        itemgetter(0),
        itemgetter(1),
        find=colour,
        given=sign,
        names=("Colour", "Sign"),
    )
    return Exercise(
        question=say(
            "The table counts a deck's cards. You draw one, and see that it has a {sign}. What is "
            "the probability that it is {colour}?",
            sign,
            colour,
        ),
        answer=TwoWayTableWidget(table),
        hints=[
            "Each row adds up to its total.",
            say("Only the cards with a {sign} are possible.", sign),
        ],
        solution=say(
            "{both} of the {given} cards with a {sign} are {colour}: {fraction}.",
            both,
            given,
            sign,
            colour,
            over(both, given),
        ),
    )


PICTURED = (two_way_table,)
