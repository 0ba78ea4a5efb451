"""One game as one copy of the work has it, and what becomes of the copies when they meet.

Merging keeps the newer of two parts with one name. So a board writes only to parts that it made:
to play on from another's, it makes a new one and removes the one that it saw. If that one was
played on as well, it outlives the removal, and the game has two copies.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Generic

from tableodds.games.game import GameT
from tableodds_widgets.boards.frame.seats import Seats


@dataclass(frozen=True)
class Played(Generic[GameT]):
    id: str  # shared by all copies of the game
    game: GameT
    seats: Seats
    helped: bool = False
    reseated: bool = False  # so that whoever is at the screen may not own the hand that it showed
    opened_at: int = -1  # how many moves it had when it came from a file
    copy: str = ""  # the id of its part, unless that is the game's own
    changed_at: int = 0
    went_back: bool = False  # by Undo with another copy in sight, so it is not just behind that one
    is_ours: bool = True  # whether this board made its part

    @property
    def part(self) -> str:
        return self.copy or self.id

    @cached_property
    def moments(self) -> list[GameT]:
        """The game before each move. A turn may have several, so only it can say who made each."""
        return self.game.replay()[:-1]

    @property
    def person_has_moved(self) -> bool:
        return any(moment.player in self.seats.people for moment in self.moments)


def distinct(games: Iterable[Played[GameT]]) -> list[Played[GameT]]:
    """Return games oldest first, without the copies whose every move is in another copy."""
    ordered = sorted(games, key=_age)
    return [each for each in ordered if not any(_holds(other, each) for other in ordered)]


def _age(played: Played[GameT]) -> tuple[str, int, str]:
    return played.id, played.changed_at, played.part


def _holds(one: Played[GameT], other: Played[GameT]) -> bool:
    moves, others = one.game.history, other.game.history
    if one.id != other.id or moves[: len(others)] != others:
        return False
    return _age(one) > _age(other) if moves == others else not other.went_back
