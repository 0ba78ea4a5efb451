"""The lesson's Python tasks. Inputs go from simple to those that show the usual mistake."""

from itertools import product

from tableodds_lessons.questions.exercise import Exercise
from tableodds_lessons.questions.python_task import PythonTask

NEXT_CARD = Exercise(
    question="Nine cards lie in a circle, numbered 1 to 9. Finish `next_card`, so that it returns "
    "the card on which Martin lands after a step of 1 to 4. For example, `next_card(8, "
    "3)` is `2`.",
    answer=PythonTask(
        starter="""
            def next_card(card, step):
                landing = card + step
                # After card 9 comes card 1.
                # Bring landing back on to the circle here.

                return landing
        """,
        solution="""
            def next_card(card, step):
                landing = card + step
                if landing > 9:
                    landing = landing - 9
                return landing
        """,
        inputs=[(1, 2), (3, 4), (8, 3), (5, 4), *product(range(9, 0, -1), range(1, 5))],
    ),
    hints=[
        "Card 10 is really card 1, and card 11 is card 2. What do you take away?",
        "Start with `if landing > 9:`, and change `landing` on the next line. Card 9 must stay 9.",
    ],
    solution="The next card depends only on where Martin is and on his step, not on how he got "
    "there. That is what makes his walk a Markov chain.",
)

ONE_MOVE = Exercise(
    question="A list gives the chance that Martin is on each card of a circle. He steps 1 or 2, "
    "equally likely. Finish `after_one_move`, so that it returns the chances after his "
    "move. For example, `after_one_move([1, 0, 0])` is `[0, 0.5, 0.5]`.",
    answer=PythonTask(
        starter="""
            def after_one_move(chances):
                size = len(chances)
                new = [0] * size
                for place in range(size):
                    # % size wraps round the circle.
                    one_on = (place + 1) % size
                    two_on = (place + 2) % size
                    # Share chances[place] between those two
                    # places in new.

                return new
        """,
        solution="""
            def after_one_move(chances):
                size = len(chances)
                new = [0] * size
                for place in range(size):
                    one_on = (place + 1) % size
                    two_on = (place + 2) % size
                    new[one_on] += chances[place] / 2
                    new[two_on] += chances[place] / 2
                return new
        """,
        inputs=[
            [1, 0, 0],
            [0, 0, 1],
            [0, 0.5, 0.5],
            [0.5, 0.25, 0.25],
            [0.25, 0.25, 0.25, 0.25],
            *([n / 10, 0.1, 0, (9 - n) / 10] for n in range(10)),
            *([int(place == start) for place in range(9)] for start in range(9)),
        ],
    ),
    hints=[
        "Half of `chances[place]` goes to `new[one_on]`, and half to `new[two_on]`.",
        "Two cards lead to each card, so add to what is there: `new[one_on] += ...`",
    ],
    solution="Multiply along each arrow, and add the arrows that arrive at the same card. That is "
    "one step of any Markov chain.",
)
