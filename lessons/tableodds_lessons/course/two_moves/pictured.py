"""A table to fill in, with each student's own numbers."""

from fractions import Fraction
from random import Random

from tableodds.probability.seeds import shuffled
from tableodds.words import say
from tableodds_lessons.course.practising import between, over
from tableodds_lessons.questions.exercise import Exercise
from tableodds_widgets.explorers.outcome_puzzle import OutcomePuzzle
from tableodds_widgets.explorers.outcome_table import OutcomeTableWidget


def table_of_totals(rng: Random, level: int) -> Exercise:
    """Fill in a table of totals, and find a chance from it."""
    red, blue = (sorted(shuffled(range(1, 9), rng)[:size]) for size in (3, 4))
    totals = sorted(a + b for a in red for b in blue)
    least = between(totals[0] + 1, totals[-1], rng)
    fitting = sum(total >= least for total in totals)
    spinners = (dict.fromkeys(each, Fraction(1, len(each))) for each in (red, blue))
    table = OutcomePuzzle(
        next(spinners), next(spinners), event=lambda n: n >= least, names=("Red", "Blue")
    )
    return Exercise(
        question=say(
            "Two fair spinners have the numbers at the side and at the top. You spin both, and "
            "add. What is the probability of a total of {least} or more?",
            least,
        ),
        answer=OutcomeTableWidget(table),
        hints=["Add the number at the side to the number at the top.", "Count the boxes that fit."],
        solution=say(
            "The total is {least} or more in {fitting} of the 12 equally likely boxes: {fraction}.",
            least,
            fitting,
            over(fitting, 12),
        ),
    )


PICTURED = (table_of_totals,)
