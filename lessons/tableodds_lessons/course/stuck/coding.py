"""The lesson's Python tasks. Inputs go from simple to those that show the usual mistake."""

from itertools import combinations, product

from tableodds_lessons.questions.exercise import Exercise
from tableodds_lessons.questions.python_task import PythonTask

_CARDS = ["tooth", "berry", "pot", "fish", "dog"]
_NEEDS = [["tooth"], ["berry"], ["pot"], ["berry", "fish"], ["tooth", "pot"]]

IS_STUCK = Exercise(
    question="You are stuck if no card in the circle helps you. A card helps if it is in `needs`, "
    'and Guff, the `"dog"`, helps anyone. Finish `is_stuck`, so that it returns `True` '
    'or `False`. For example, `is_stuck(["pot", "berry"], ["fish"])` is `True`.',
    answer=PythonTask(
        starter="""
            def is_stuck(circle, needs):
                stuck = True
                for card in circle:
                    # Change False to a test: does card help?
                    if False:
                        stuck = False
                return stuck
        """,
        solution="""
            def is_stuck(circle, needs):
                stuck = True
                for card in circle:
                    if card in needs or card == "dog":
                        stuck = False
                return stuck
        """,
        inputs=[
            (["pot", "berry"], ["fish"]),
            (["fish", "pot"], ["fish"]),
            (["pot", "berry"], ["fish", "berry"]),
            (["pot", "dog"], ["fish"]),
            *(
                (list(circle), list(needs))
                for circle, needs in product(combinations(_CARDS, 2), _NEEDS)
            ),
        ],
    ),
    hints=[
        "`card in needs` is `True` when the card is one that you need.",
        'Join two whole tests with `or`. The second is `card == "dog"`.',
    ],
    solution="One helpful card is enough, so being stuck needs every helpful card to be outside "
    "the circle at once.",
)

COUNT_STUCK = Exercise(
    question="A deck has `cards` cards, and `useful` of them help you. A circle of `circle` cards "
    "is dealt. Finish `stuck_chance`, so that it returns the chance that no card in the "
    "circle helps. For example, `stuck_chance(5, 1, 2)` is `0.6`.",
    answer=PythonTask(
        starter="""
            from math import comb

            def stuck_chance(cards, useful, circle):
                # comb(n, k) counts the sets of k from n cards.
                all_circles = comb(cards, circle)
                # Change the 0: count circles with no useful card.
                stuck_circles = 0
                return stuck_circles / all_circles
        """,
        solution="""
            from math import comb

            def stuck_chance(cards, useful, circle):
                all_circles = comb(cards, circle)
                stuck_circles = comb(cards - useful, circle)
                return stuck_circles / all_circles
        """,
        inputs=[(5, 1, 2), (4, 2, 1), (8, 3, 2), *product([10, 16, 21], range(9), [3, 9])],
    ),
    hints=[
        "A stuck circle is dealt from the useless cards alone. How many of those are there?",
        "Choose `circle` cards from `cards - useful`, with `comb`.",
    ],
    solution="Every circle is equally likely, so the chance is stuck circles over all circles. "
    "With too few useless cards to fill a circle, it is exactly 0.",
)
