"""The lesson's Python tasks. Inputs go from simple to those that show the usual mistake."""

from itertools import product

from tableodds_lessons.questions.exercise import Exercise
from tableodds_lessons.questions.python_task import PythonTask

RACE = Exercise(
    question="Two players take turns to toss a coin, and the first head wins. `tosses` lists the "
    "tosses in order. Finish `winner`, so that it returns `1` or `2` for the player who "
    'wins, or `0` if there is no head. For example, `winner(["T", "H", "H"])` is `2`.',
    answer=PythonTask(
        starter="""
            def winner(tosses):
                player = 1
                for toss in tosses:
                    # Change False to a test: does this toss win?
                    if False:
                        return player
                    # Now it is the other player's turn.

                return 0
        """,
        solution="""
            def winner(tosses):
                player = 1
                for toss in tosses:
                    if toss == "H":
                        return player
                    player = 3 - player
                return 0
        """,
        inputs=[
            ["T", "T"],
            ["H"],
            ["T", "H", "H"],
            ["T", "T", "H"],
            *(["T"] * tails + ["H"] for tails in range(3, 10)),
            *map(list, product("HT", repeat=4)),
        ],
    ),
    hints=[
        'The test is `toss == "H"`. After a tail, 1 must become 2, and 2 must become 1.',
        "`player = 3 - player` swaps them. So does an `if` with an `else`.",
    ],
    solution="That plays one race. Player 2 gets a toss only after player 1 has missed, and that "
    "is the edge in going first.",
)

BRIEF = Exercise(
    question="The first player wins `share` percent of games, give or take `margin`. A design "
    "meets the brief if that whole interval is from 47.5 to 52.5, the number of `stuck` "
    "games is 0, and the mean length, `turns`, is at most 30. Finish `meets_brief`. For "
    "example, `meets_brief(51, 1, 0, 25)` is `True`.",
    answer=PythonTask(
        starter="""
            def meets_brief(share, margin, stuck, turns):
                # Change each True to a test. Join two with: and
                is_fair = True
                always_ends = True
                is_quick = True
                return is_fair and always_ends and is_quick
        """,
        solution="""
            def meets_brief(share, margin, stuck, turns):
                is_fair = share - margin >= 47.5 and share + margin <= 52.5
                always_ends = stuck == 0
                is_quick = turns <= 30
                return is_fair and always_ends and is_quick
        """,
        inputs=[
            (51, 1, 0, 25),
            (60, 1, 0, 25),
            (50, 1, 3, 25),
            (50, 1, 0, 45),
            (50, 10, 0, 25),
            # Halves are exact in floating point, so rounding decides none of these.
            *product([48, 48.5, 50, 51.5, 52], [0.5, 1, 2.5], [0, 1], [30, 30.5]),
        ],
    ),
    hints=[
        "The interval runs from `share - margin` to `share + margin`. Test both of its ends.",
        "`>=` means at least, `<=` at most, and `==` equal. Start with `share - margin >= 47.5 "
        "and ...`",
    ],
    solution="A share of 50% proves nothing if its margin is wide. To show that a game is fair, "
    "you need enough games for the whole interval to fit.",
)
