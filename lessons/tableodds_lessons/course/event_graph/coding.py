"""The lesson's Python tasks. Inputs go from simple to those that show the usual mistake."""

from itertools import permutations, product

from tableodds_lessons.questions.exercise import Exercise
from tableodds_lessons.questions.python_task import PythonTask

_TWO = {"Party": {"Party": 1, "Winter": 3}, "Winter": {"Party": 2, "Winter": 0}}
_EVENTS = ("Party", "Winter", "Contest")


def _graph(weights: tuple[float, ...]) -> dict[str, dict[str, float]]:
    """Each row has the same weights, moved round by one."""
    return {
        source: dict(zip(_EVENTS, weights[-place:] + weights[:-place], strict=True))
        for place, source in enumerate(_EVENTS)
    }


BEST_FED = Exercise(
    question="`graph[a][b]` is the weight of the arrow from board `a` to board `b`. Finish "
    "`best_fed`, so that it returns the board at the end of the heaviest arrow from "
    "the board named in "
    '`event`. For example, `best_fed({"Party": {"Party": 1, "Winter": 3}}, "Party")` is '
    '`"Winter"`.',
    answer=PythonTask(
        starter="""
            def best_fed(graph, event):
                best = event
                heaviest = 0
                for target in graph[event]:
                    # Change the 0 to this arrow's weight.
                    weight = 0
                    # If it is the heaviest so far, remember
                    # both the target and the weight.

                return best
        """,
        solution="""
            def best_fed(graph, event):
                best = event
                heaviest = 0
                for target in graph[event]:
                    weight = graph[event][target]
                    if weight > heaviest:
                        best = target
                        heaviest = weight
                return best
        """,
        inputs=[
            (_TWO, "Party"),
            (_TWO, "Winter"),
            *product(map(_graph, permutations([3, 1, 2])), _EVENTS),
            *product(map(_graph, permutations([0.5, 0, 0.25])), _EVENTS),
        ],
    ),
    hints=[
        "The arrow goes from `event` to `target`, so its weight is `graph[event][target]`.",
        "Under `if weight > heaviest:`, set both `best` and `heaviest`.",
    ],
    solution="The arrows that leave a board are one row of the table. An arrow has a direction, "
    "so its column answers another question.",
)

TO_CHANCES = Exercise(
    question="`weights` lists the weights of the arrows that leave one board. Finish "
    "`to_chances`, so that it returns chances that are in proportion to them and add up "
    "to 1. For example, `to_chances([1, 3])` is `[0.25, 0.75]`.",
    answer=PythonTask(
        starter="""
            def to_chances(weights):
                chances = []
                for weight in weights:
                    # Change this to the weight's share of them all.
                    chance = weight
                    chances.append(chance)
                return chances
        """,
        solution="""
            def to_chances(weights):
                chances = []
                for weight in weights:
                    chance = weight / sum(weights)
                    chances.append(chance)
                return chances
        """,
        inputs=[
            [0.5, 0.5],
            [1, 3],
            [2, 2, 4],
            [0, 3, 1, 6],
            [7],
            *map(list, product([0, 1, 2.5], [2, 5], [1, 3, 8])),
        ],
    ),
    hints=[
        "Weights of 1 and 3 make 4 in all, so the first has 1 of the 4.",
        "`sum(weights)` is the total. Divide by it.",
    ],
    solution="Dividing a row by its total makes it add up to 1 and keeps its proportions. Do that "
    "to every row, and the graph is a Markov chain.",
)
