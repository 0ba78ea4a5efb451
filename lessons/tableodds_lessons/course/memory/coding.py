"""The lesson's Python tasks. Inputs go from simple to those that show the usual mistake."""

from itertools import product

from tableodds_lessons.questions.exercise import Exercise
from tableodds_lessons.questions.python_task import PythonTask

STRATEGY = Exercise(
    question="`chances` lists the chance of a useful card after a step of 1, of 2, and so on. "
    "Finish `choose_step`, so that it returns the step with the best chance. On a tie, "
    "take the shortest. For example, `choose_step([0.2, 0.5, 0, 0.1])` is `2`.",
    answer=PythonTask(
        starter="""
            def choose_step(chances):
                best_step = 1
                best_chance = chances[0]
                for step in range(1, len(chances) + 1):
                    chance = chances[step - 1]
                    # If this beats the best so far, remember
                    # both the step and its chance.

                return best_step
        """,
        solution="""
            def choose_step(chances):
                best_step = 1
                best_chance = chances[0]
                for step in range(1, len(chances) + 1):
                    chance = chances[step - 1]
                    if chance > best_chance:
                        best_step = step
                        best_chance = chance
                return best_step
        """,
        inputs=[
            [1, 0, 0, 0],
            [0.2, 0.5, 0, 0.1],
            [0.1, 1, 0.4, 0.2],
            [0, 0.4, 0.4, 0],
            [0.1, 0.2, 0.3, 0.4, 0.5, 0],
            *map(list, product([0, 0.25, 1], repeat=4)),
        ],
    ),
    hints=[
        "Start with `if chance > best_chance:`. With `>`, a tie keeps the shorter step.",
        "Inside the `if`, set `best_step`, and set `best_chance` too.",
    ],
    solution="A strategy is a rule that turns what you know into a move. This one is greedy: it "
    "looks only one turn ahead.",
)

INTERVAL = Exercise(
    question="A share of wins from n games has a margin of 1/√n. An edge is real if the share is "
    "further than that from a half, above or below. Finish `is_real_edge`, so that it "
    "returns `True` or `False`. For example, `is_real_edge(70, 100)` is `True`.",
    answer=PythonTask(
        starter="""
            from math import sqrt

            def is_real_edge(wins, games):
                share = wins / games
                # Change the 0 to the margin. sqrt(9) is 3.
                margin = 0
                # Change this test, so that it uses the margin.
                return share > 0.5
        """,
        solution="""
            from math import sqrt

            def is_real_edge(wins, games):
                share = wins / games
                margin = 1 / sqrt(games)
                return abs(share - 0.5) > margin
        """,
        inputs=[
            (70, 100),
            (50, 100),
            (57, 100),
            (5700, 10000),
            (30, 100),
            # None is on the very edge, where rounding would decide.
            *(
                (games * percent // 100, games)
                for games, percent in product([100, 400, 2500], [37, 41, 44, 47, 49, 53, 56, 61])
            ),
        ],
    ),
    hints=[
        "The margin is `1 / sqrt(games)`. How far is `share` from 0.5?",
        "`abs(share - 0.5)` is that distance, whichever side it is on. Is it more than the margin?",
    ],
    solution="The same share can be luck in 100 games and a real edge in 10,000, because the "
    "margin shrinks as the games add up.",
)
