"""The lesson's Python tasks. Inputs go from simple to those that show the usual mistake."""

from itertools import product

from tableodds_lessons.questions.exercise import Exercise
from tableodds_lessons.questions.python_task import PythonTask

LANDING = Exercise(
    question="The village is a ring of 8 spaces, numbered 0 to 7. Of the 14 tokens, six move you "
    "on by 1 to 6, and eight each show one space and take you straight there. Finish "
    "`count_ways`, so that it returns how many tokens take you from `space` to `target`. "
    "For example, `count_ways(0, 3)` is `2`.",
    answer=PythonTask(
        starter="""
            def count_ways(space, target):
                ways = 1  # the target's own picture
                for number in range(1, 7):
                    # After space 7 comes space 0. Mend this line.
                    landing = space + number
                    # If you land on the target, add 1 to ways.

                return ways
        """,
        solution="""
            def count_ways(space, target):
                ways = 1
                for number in range(1, 7):
                    landing = (space + number) % 8
                    if landing == target:
                        ways = ways + 1
                return ways
        """,
        inputs=[(0, 7), (0, 3), (2, 2), (6, 1), *product(range(8), repeat=2)],
    ),
    hints=[
        "Add `if landing == target:` inside the loop, and count that token.",
        "`% 8` gives the remainder after dividing by 8, so `(6 + 3) % 8` is `1`.",
    ],
    solution="The tokens are equally likely, but the spaces are not. A space 1 to 6 ahead has "
    "chance 2/14, and the other two have 1/14.",
)

VERDICT = Exercise(
    question="A new rule changes a game's mean length by `difference` turns, give or take "
    '`margin`. Finish `verdict`. It returns `"shorter"` if the whole interval is below '
    '0, `"longer"` if it is all above 0, and otherwise `"cannot tell"`. For example, '
    '`verdict(-3, 1)` is `"shorter"`.',
    answer=PythonTask(
        starter="""
            def verdict(difference, margin):
                low = difference - margin
                high = difference + margin
                # Return "shorter" or "longer" here, if the
                # interval from low to high shows it.

                return "cannot tell"
        """,
        solution="""
            def verdict(difference, margin):
                low = difference - margin
                high = difference + margin
                if high < 0:
                    return "shorter"
                if low > 0:
                    return "longer"
                return "cannot tell"
        """,
        inputs=[(0, 1), (-3, 1), (4, 2), (-1, 3), (2, 5), *product(range(-4, 5), [0.5, 2, 3])],
    ),
    hints=[
        "The whole interval is below 0 when even its top end is.",
        'Start with `if high < 0:`. Which end must you test for `"longer"`?',
    ],
    solution="A difference counts only when its whole interval is on one side of 0. “Cannot tell” "
    "means play more games, not that nothing changed.",
)
