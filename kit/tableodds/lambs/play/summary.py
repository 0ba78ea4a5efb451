"""The little that the balance trials and the event graphs need to know of a game."""

from typing import NamedTuple

from tableodds.games.simulation import AnyGame
from tableodds.lambs.play.view import RETIRE, View


class Summary(NamedTuple):
    winners: tuple[int, ...]
    events: tuple[str, ...]  # in order of arrival
    first_choice: str  # the first board taken in the middle round, when all four were free


def middle_choice(boards_taken: list[str], players: int) -> str:
    firsts = boards_taken[::players]
    return firsts[len(firsts) // 2] if firsts else ""


def arrivals(view: View) -> tuple[str, ...]:
    return tuple(arrival.event for turn in view.log for arrival in turn.arrivals)


def summary(game: AnyGame) -> Summary:
    """A ``measure`` that the batch engine reads from its arrays, without replaying the game."""
    view = game.view()
    taken = [turn.board for turn in view.log if turn.action == RETIRE]
    return Summary(game.winners, arrivals(view), middle_choice(taken, game.rules.players))
