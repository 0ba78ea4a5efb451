"""Give a game the kind of solution that it needs."""

from tableodds.model.answers.solution import Solution
from tableodds.model.answers.source import Source


def solved(source: Source, goal: str, exact: bool) -> Solution:
    source.check_players()
    source.check_goal(goal)
    if not source.secrets:
        return Solution(source, goal, exact)
    from tableodds.model.answers.secret_solution import SecretSolution

    return SecretSolution(source, goal, exact)
