"""Give a game the kind of solution that it needs."""

from tableodds.model.answers.fixed_game import FixedGame
from tableodds.model.answers.solution import Solution
from tableodds.model.answers.source import Source
from tableodds.model.listing.graph import Aim


def solved(source: Source, goal: str, exact: bool) -> Solution:
    if (goal, exact) not in source.solutions:
        source.check_goal(goal)
        source.solutions[goal, exact] = _kind(source, goal)(source, goal, exact)
    solution: Solution = source.solutions[goal, exact]
    return solution


def _kind(source: Source, goal: str) -> type[Solution]:
    if source.is_a_free_for_all(goal) and source.secrets:
        from tableodds.model.answers.secret_replies import SecretEquilibrium

        return SecretEquilibrium
    if source.is_a_free_for_all(goal):
        from tableodds.model.answers.replies import Equilibrium

        return Equilibrium
    if source.secrets:
        from tableodds.model.answers.secret_solution import SecretSolution

        return SecretSolution
    return Solution


def reply(game: FixedGame, aim: Aim) -> Solution:
    if game.source.secrets:
        from tableodds.model.answers.secret_replies import SecretReply

        return SecretReply(game, aim)
    from tableodds.model.answers.replies import Reply

    return Reply(game, aim)
