"""Mark each move of a game by how much chance it gave away."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from tableodds.display.markup import panel, table, text_table
from tableodds.display.numbers import either, percent_text
from tableodds.display.shown import Shown
from tableodds.errors import InputError, brief, whole_number
from tableodds.stone_age.game import Game
from tableodds.stone_age.play.view import View
from tableodds.stone_age.strategies.built_in import PLANNED_TURNS
from tableodds.words import joined, say

ABOUT = (
    "How much each move lowered the chance of the hut, for a perfect memory with no rivals. "
    "A move that loses nothing in the long run is judged on fewer turns. Luck plays no part."
)


class ReviewedMove(NamedTuple):
    """A move, and how much more chance of the hut ``within`` so many turns the ``best`` had."""

    turn: int
    seat: int
    move: int
    given_away: Fraction
    within: int
    best: tuple[int, ...]


def verdict(move: ReviewedMove) -> list[str]:
    """Return what a move gave away, and the better moves."""
    if not move.given_away:
        return ["nothing", ""]
    turns = "this turn" if move.within == 1 else say("in {within} turns", move.within)
    return [joined(" ", (percent_text(move.given_away), turns)), either(move.best)]


@dataclass(frozen=True)
class Review(Shown):
    """Each move of a game, judged on what had been shown by then and not on how it turned out."""

    moves: tuple[ReviewedMove, ...]

    def _table(self) -> tuple[list[str], list[list[str]]]:
        rows = [[str(m.turn), str(m.seat), str(m.move), *verdict(m)] for m in self.moves]
        return ["Turn", "Seat", "Move", "Given away", "Better"], rows

    def __str__(self) -> str:
        return f"{text_table(*self._table())}\n{ABOUT}"

    def _repr_html_(self) -> str:
        return panel("Review", table(*self._table()), note=ABOUT)


def review(game: Game, within: int = PLANNED_TURNS) -> Review:
    """Mark each move by how much it lowered the chance of the hut within so many turns.

    A move that loses nothing there is judged on one turn fewer, and so on, because putting off a
    sure hut gives something away too.
    """
    if not isinstance(game, Game):
        raise InputError(f"Give a stone_age.Game, such as board.game, not {brief(game)}.")
    within = whole_number(within, "within", 1)
    views = [moment.view() for moment in game.replay()[:-1]]
    moments = zip(views, game.history, _chances(views, within), strict=True)
    return Review(tuple(_mark(*moment) for moment in moments))


def _chances(views: list[View], within: int) -> Iterator[tuple[list[Fraction], ...]]:
    """Yield for each view the moves' chances within that many turns, then one fewer, and so on."""
    from tableodds.stone_age.strategies import planning

    together = 64 if within <= PLANNED_TURNS else 1  # long plans are too large to share an array
    for first in range(0, len(views), together):
        states = planning.states_of(views[first : first + together])
        plan = planning.Plan(views[0].rules, states, within)
        yield from zip(*(plan.move_chances("best", n) for n in range(within, 0, -1)), strict=True)


def _mark(view: View, move: int, by_turns: tuple[list[Fraction], ...]) -> ReviewedMove:
    best, given_away, within = view.moves, Fraction(0), len(by_turns)
    for fewer, chances in enumerate(by_turns):
        highest = max(chances[step - 1] for step in best)
        best = tuple(step for step in best if chances[step - 1] == highest)
        if move not in best:
            given_away, within = highest - chances[move - 1], within - fewer
            break
    return ReviewedMove(len(view.log) + 1, view.seat, move, given_away, within, best)
