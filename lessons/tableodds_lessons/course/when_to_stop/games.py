"""Berry picking, which is the folk dice game Pig in other words: alone, and as a race."""

from functools import cache
from typing import Any, NamedTuple

from tableodds import Model
from tableodds.model import Solution, Table
from tableodds.pieces import Counter
from tableodds.words import say
from tableodds_lessons.steps.strategy_lab import Challenge

BEAR, FULL_BASKET = 1, 50
# With six sides, a race long enough to be worth going home in has too many states for a browser.
RACE_DIE, TO_WIN = 3, 21
PICK, GO_HOME = "pick", "go home"


class Trip(NamedTuple):
    basket: int = 0


class Race(NamedTuple):
    """``home`` and ``rival`` are the berries that are safe: the mover's, and the other's."""

    home: int = 0
    rival: int = 0
    basket: int = 0
    seat: int = 0


def _roll(table: Table, sides: int) -> int:
    """Return the berries found, or 0 for the bear."""
    if (face := table.roll(sides)) != BEAR:
        return face
    table.say("The bear takes the basket!", art="bear")
    return 0


def _trip(now: Trip, table: Table) -> Any:
    if now.basket >= FULL_BASKET or table.choose((PICK, GO_HOME)) == GO_HOME:
        table.score(now.basket)
        table.say(say("You bring home {basket}.", now.basket), art="hut")
        table.lay_out(now)
        return table.end()
    if found := _roll(table, 6):
        return Trip(now.basket + found)
    table.lay_out(Trip())
    return table.end()


def _race(now: Race, table: Table) -> Any:
    if table.choose((PICK, GO_HOME), seat=now.seat) == GO_HOME:
        return Race(now.rival, now.home + now.basket, 0, 1 - now.seat)
    if not (found := _roll(table, RACE_DIE)):
        return Race(now.rival, now.home, 0, 1 - now.seat)
    if now.home + now.basket + found >= TO_WIN:
        table.lay_out(now._replace(home=now.home + now.basket + found, basket=0))
        return table.end(now.seat)
    return now._replace(basket=now.basket + found)


def _race_words(now: Race) -> str:
    first, second = (now.rival, now.home) if now.seat else (now.home, now.rival)
    return say(
        "At home: you have {first}, and your rival has {second}. In the basket: {basket}.",
        first,
        second,
        now.basket,
    )


def _trip_pieces(now: Trip) -> list[Counter]:
    return [Counter("In the basket", now.basket, art="berry", goal=FULL_BASKET)]


def _race_pieces(now: Race) -> list[Counter]:
    homes = (now.rival, now.home) if now.seat else (now.home, now.rival)
    first, second = (Counter("At home", homes[n], art="berry", goal=TO_WIN, seat=n) for n in (0, 1))
    return [first, second, Counter("In the basket", now.basket, art="basket")]


@cache
def trip() -> Model:
    return Model(_trip, Trip(), name="Berry picking", pieces=_trip_pieces)


@cache
def race() -> Model:
    return Model(
        _race,
        Race(),
        2,
        goal="win",
        name=say("First to {to_win} berries", TO_WIN),
        describe=_race_words,
        pieces=_race_pieces,
        progress=False,
    )


@cache
def best_race() -> Solution:
    return race().solve(exact=False)


STARTER = f'''def choose(basket, home, rival):
    # home and rival are the berries that each has brought home.
    if basket >= 2:
        return "{GO_HOME}"
    return "{PICK}"
'''


def challenge() -> Challenge:
    def arguments(now: Race) -> tuple[object, ...] | None:
        return None if now.seat else (now.basket, now.home, now.rival)

    return Challenge(race(), best_race, STARTER, (PICK, GO_HOME), arguments, _race_words)
