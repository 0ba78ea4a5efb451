"""Three folk games as models with pieces, to play, to solve and to read."""

from functools import cache
from typing import Any, NamedTuple

from tableodds.errors import whole_number
from tableodds.model import Model, Table
from tableodds.pieces import Counter, Grid, Hand, Piece, Track
from tableodds.words import say

__all__ = ["bluff", "noughts_and_crosses", "snakes_and_ladders"]

LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))
CELLS = tuple(
    f"{row} {column}".replace("middle middle", "middle")
    for row in ("top", "middle", "bottom")
    for column in ("left", "middle", "right")
)


def has_a_line(marks: str, mark: str) -> bool:
    return any(all(marks[cell] == mark for cell in line) for line in LINES)


def _mark_a_cell(marks: str, table: Table) -> Any:
    seat = (9 - marks.count(" ")) % 2
    free = [name for name, mark in zip(CELLS, marks, strict=True) if mark == " "]
    cell = CELLS.index(table.choose(free, seat))
    marks = marks[:cell] + "XO"[seat] + marks[cell + 1 :]
    table.lay_out(marks)
    if has_a_line(marks, "XO"[seat]):
        return table.end(seat)
    return marks if " " in marks else table.end()


@cache
def noughts_and_crosses() -> Model:
    """A state is nine letters, row after row: "X", "O" or a space."""

    def grid(marks: str) -> Grid:
        return Grid(marks, 3, moves=CELLS)

    return Model(_mark_a_cell, " " * 9, 2, name="Noughts and crosses", pieces=lambda s: [grid(s)])


LAST_SQUARE, JUMPS = 29, {3: 14, 9: 20, 17: 28, 16: 5, 22: 11, 26: 13}


class Race(NamedTuple):
    squares: tuple[int, ...]
    seat: int = 0


def _climb(now: Race, table: Table) -> Any:
    landed = min(now.squares[now.seat] + table.roll(6), LAST_SQUARE)
    square = JUMPS.get(landed, landed)
    if square > landed:
        table.say(say("Up the ladder from {landed} to {square}!", landed, square))
    elif square < landed:
        table.say(say("Down the snake from {landed} to {square}!", landed, square))
    squares = (*now.squares[: now.seat], square, *now.squares[now.seat + 1 :])
    table.lay_out(later := Race(squares, (now.seat + 1) % len(squares)))
    return table.end(now.seat) if square == LAST_SQUARE else later


@cache
def snakes_and_ladders(players: int = 2) -> Model:
    """A small board of our own. A roll that would pass the last square reaches it."""
    start = Race((0,) * whole_number(players, "players", 1, 4))

    def track(now: Race) -> list[Piece]:
        return [Track(LAST_SQUARE, now.squares, jumps=JUMPS, labels={LAST_SQUARE: "flag"})]

    return Model(_climb, start, players, name="Snakes and ladders", pieces=track)


LAMBS = ("baker", "ranger", "knight")  # from the lowest to the highest


class Match(NamedTuple):
    lead: int = 0  # seat 0's
    seat: int = 0  # who speaks first
    rounds_left: int = 6
    shown: tuple[str, ...] = ()  # both cards, once they are on the table


def _bet(now: Match, table: Table) -> Any:
    cards = table.deal(LAMBS, 2, seen_by=())
    for seat in 0, 1:
        table.show(cards[seat], to=seat)
    winner, stake = int(LAMBS.index(cards[1]) > LAMBS.index(cards[0])), 1
    for seat in now.seat, 1 - now.seat:
        if table.choose(("pass", "raise"), seat) == "raise":
            gives_up = table.choose(("give up", "call"), 1 - seat) == "give up"
            winner, stake = (seat, 1) if gives_up else (winner, 2)
            break
    table.reveal()
    table.say(
        say(
            "The {cards} takes {stake} from the {cards2}.", cards[winner], stake, cards[1 - winner]
        ),
        art=cards[winner],
    )
    later = Match(now.lead + (-stake if winner else stake), 1 - now.seat, now.rounds_left - 1)
    if later.rounds_left:
        return later
    table.lay_out(later._replace(shown=cards))
    return table.end(int(later.lead < 0)) if later.lead else table.end()


def _hands(now: Match, seen: tuple[Any, ...], seat: int | None) -> list[Piece]:
    own = [each for each in seen if each in LAMBS][-1:]
    known = [[now.shown[n]] if now.shown else own if n == seat else [] for n in (0, 1)]
    return [
        *(Counter("Points", lead, seat=n) for n, lead in enumerate((now.lead, -now.lead))),
        Counter("Rounds left", now.rounds_left),
        *(Hand("Lamb", known[n], hidden=1 - len(known[n]), seat=n) for n in (0, 1)),
    ]


@cache
def bluff() -> Model:
    """Six rounds of Kuhn's poker, with lambs for cards. Whoever is then ahead wins."""
    return Model(_bet, Match(), 2, name="Bluff", pieces=_hands)
