"""What a board draws for a model's state. Give ``Model`` a function that returns some of these.

>>> def on_the_table(square):
...     return [Track(7, square, jumps={2: 4, 6: 1}), Counter("Berries", 3, art="berry")]
>>> on_the_table(4)[0].places
(4,)

``art`` is the name of one of our drawings. A card, a cell or a square that has such a name, as
"fish", "X" and "O" do, is drawn as it.
"""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from tableodds.errors import InputError, brief, whole_number
from tableodds.probability.deck import Deck

__all__ = ["Counter", "Grid", "Hand", "Pile", "Track"]

MOST_SQUARES, MOST_CELLS, MOST_CARDS, MOST_PAWNS = 100, 144, 60, 16


def _seat(seat: int | None) -> int | None:
    return None if seat is None else whole_number(seat, "seat")


def _row(given: object, what: str, most: int) -> tuple[Any, ...]:
    if isinstance(given, str | Mapping) or not isinstance(given, Iterable):
        raise InputError(f"Give {what} as a list, not {brief(given)}.")
    if len(row := tuple(given)) > most:
        raise InputError(f"A board draws up to {most} {what}, not {len(row):,}.")
    return row


def _by_square(given: Mapping[int, Any] | None, what: str, example: str) -> Mapping[int, Any]:
    if not isinstance(given, Mapping | None):
        raise InputError(f"Give {what} as a dict, such as {example}, not {brief(given)}.")
    return given or {}


class Counter:
    """A number with a name. With ``goal``, it shows how near that is. It may be a ``seat``'s."""

    def __init__(
        self,
        name: str,
        value: object,
        *,
        art: str = "",
        goal: int | None = None,
        seat: int | None = None,
    ) -> None:
        self.name, self.value, self.art, self.seat = str(name), value, str(art), _seat(seat)
        self.goal = None if goal is None else whole_number(goal, "goal", 1)


class Track:
    """Squares from 0 to ``length``, or a ``circle`` of them from 1, with a pawn for each place.

    ``jumps`` are drawn as ladders and snakes. ``labels`` says what lies on some squares. The
    first pawn is seat 0's and so on, unless ``seats`` says whose each is.
    """

    def __init__(
        self,
        length: int,
        places: int | Sequence[int],
        *,
        jumps: Mapping[int, int] | None = None,
        labels: Mapping[int, object] | None = None,
        circle: bool = False,
        name: str = "",
        seats: Sequence[int] | None = None,
    ) -> None:
        self.length = whole_number(length, "length", 1, MOST_SQUARES)
        self.circle, self.name = bool(circle), str(name)
        pawns = places if isinstance(places, Iterable) else [places]
        self.places = tuple(map(self._square, _row(pawns, "places", MOST_PAWNS)))
        owners = range(len(self.places)) if seats is None else _row(seats, "seats", MOST_PAWNS)
        self.seats = tuple(whole_number(seat, "seat") for seat in owners)
        if len(self.seats) != len(self.places):
            raise InputError("Give a track one seat for each of its places.")
        jumps, labels = (
            _by_square(jumps, "jumps", "{2: 4}"),
            _by_square(labels, "labels", "{7: 'flag'}"),
        )
        self.jumps = {self._square(a): self._square(b) for a, b in jumps.items()}
        self.labels = {self._square(n): label for n, label in labels.items()}

    def _square(self, number: int) -> int:
        return whole_number(number, "A square of the track", int(self.circle), self.length)


class Hand:
    """Cards side by side, and so many ``hidden`` ones. A card that is an option is its button."""

    def __init__(
        self, name: str, cards: Iterable[Any] = (), *, hidden: int = 0, seat: int | None = None
    ) -> None:
        cards = (
            [kind for kind in cards for _ in range(cards[kind])]
            if isinstance(cards, Deck)
            else cards
        )
        self.name, self.cards, self.seat = str(name), _row(cards, "cards", MOST_CARDS), _seat(seat)
        self.hidden = whole_number(hidden, "hidden", 0, MOST_CARDS)


class Pile:
    """So many cards, face down unless the ``top`` one is given."""

    def __init__(self, name: str, count: int, *, top: object = None) -> None:
        self.name, self.count, self.top = str(name), whole_number(count, "count"), top


class Grid:
    """Cells, row after row. An empty one is ``None``, "" or a space.

    A cell is the button for its own number, counted from 0, whenever that is an option. ``moves``
    gives other options, one for each cell.
    """

    def __init__(
        self, cells: Iterable[Any], columns: int, *, moves: Iterable[Any] | None = None
    ) -> None:
        self.cells = _row([*cells] if isinstance(cells, str) else cells, "cells", MOST_CELLS)
        if any(isinstance(cell, list | tuple) for cell in self.cells):
            raise InputError("Give a grid's cells as one list, row after row, and not as rows.")
        self.columns = whole_number(columns, "columns", 1, 12)
        self.moves = _row(range(len(self.cells)) if moves is None else moves, "moves", MOST_CELLS)
        if len(self.moves) != len(self.cells):
            raise InputError(
                f"The grid has {len(self.cells)} cells and {len(self.moves)} moves. Give one move "
                "for each cell."
            )


Piece = Counter | Track | Hand | Pile | Grid
