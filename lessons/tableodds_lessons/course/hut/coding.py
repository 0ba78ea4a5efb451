"""The lesson's Python tasks. Inputs go from simple to those that show the usual mistake."""

from itertools import permutations, product

from tableodds_lessons.questions.exercise import Exercise
from tableodds_lessons.questions.python_task import PythonTask

_HUT = ["fish", "pot", "berry"]

PLAY_ONE = Exercise(
    question="`flips` lists the good that you turn over on each turn, and `needs` lists the goods "
    "for your hut. Finish `turns_to_hut`, so that it returns the turn on which the hut "
    'is complete. For example, `turns_to_hut(["pot", "tooth", "fish", "pot"], ["fish", '
    '"pot"])` is `3`.',
    answer=PythonTask(
        starter="""
            def turns_to_hut(flips, needs):
                missing = list(needs)
                turn = 0
                for good in flips:
                    turn = turn + 1
                    # If good is in missing, remove it.
                    # If nothing is missing, return the turn.

                return turn
        """,
        solution="""
            def turns_to_hut(flips, needs):
                missing = list(needs)
                turn = 0
                for good in flips:
                    turn = turn + 1
                    if good in missing:
                        missing.remove(good)
                    if len(missing) == 0:
                        return turn
                return turn
        """,
        inputs=[
            (["fish"], ["fish"]),
            (["pot", "tooth", "fish", "pot"], ["fish", "pot"]),
            (["pot", "pot", "fish", "tooth"], ["fish", "pot"]),
            *(([*order, "pot"], _HUT) for order in permutations([*_HUT, "tooth"])),
            *((["fish"] * n + ["pot", "berry", "fish"], _HUT) for n in range(1, 8)),
        ],
    ),
    hints=[
        "`if good in missing:` tests it, and `missing.remove(good)` crosses it off.",
        "Still inside the loop, add `if len(missing) == 0:` and then `return turn`.",
    ],
    solution="That plays one game. A second copy of a good is a wasted turn, so the last good is "
    "the slowest to find.",
)

MEAN_WAIT = Exercise(
    question="A hut is built in stages, and `chances` lists the chance that a turn finishes each "
    "stage. Finish `mean_wait`, so that it returns the mean number of turns for them "
    "all. For example, `mean_wait([0.5, 0.25])` is `6`.",
    answer=PythonTask(
        starter="""
            def mean_wait(chances):
                total = 0
                for chance in chances:
                    # Change the 1 to this stage's mean wait.
                    total = total + 1
                return total
        """,
        solution="""
            def mean_wait(chances):
                total = 0
                for chance in chances:
                    total = total + 1 / chance
                return total
        """,
        inputs=[
            [1],
            [0.5],
            [0.5, 0.25],
            [1, 0.4, 0.1],
            *([1, a / 10, b / 20] for a, b in product(range(5, 10), range(1, 5))),
        ],
    ),
    hints=[
        "With a chance of 0.25, one turn in four works. How long is the mean wait?",
        "A stage's mean wait is 1 divided by its chance, and Python divides with `/`.",
    ],
    solution="A stage with chance p takes 1/p turns on average, and the stages' means add up. The "
    "least likely stage takes the longest.",
)
