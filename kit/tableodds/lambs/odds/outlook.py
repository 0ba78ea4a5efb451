"""What a board can tell a player of the events that this round may bring."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from itertools import combinations, cycle, islice
from math import comb
from typing import NamedTuple

from tableodds.lambs.odds.cards import chance_of_arriving
from tableodds.lambs.play.view import Cards, View

# Of the values tried, this one came nearest to what happens when everybody plays sensibly.
FILLED = Fraction(3, 4)


class Outlook(NamedTuple):
    """The ``chance`` rests on a guess at how people play. The other two hold however they do."""

    chance: Fraction
    is_ruled_out: bool
    is_sure: bool


def outlooks(view: View) -> dict[str, Outlook]:
    """Boards are taken at random, and each empty place on one is first filled with ``FILLED``."""
    rules, gained = view.rules, _gained(view)
    found = {}
    for place, event in enumerate(rules.events):
        steps = {card.name: card.steps * (card.colour == event.name) for card in rules.cards}
        unplayed = [*view.hand, *(n for n, copies in view.unseen.items() for _ in range(copies))]
        best = sorted((steps[name] for name in unplayed), reverse=True)
        ways = [(sum(steps[name] for name in lying), room) for lying, room in _takings(view)]
        to_go = event.steps - view.certain_progress[place]
        found[event.name] = Outlook(
            chance_of_arriving(view, event.name, gained),
            is_ruled_out=all(lying + sum(best[:room]) < to_go for lying, room in ways),
            is_sure=place < view.chips_left and all(lying >= to_go for lying, _ in ways),
        )
    return found


def _still_in(view: View) -> list[int]:
    seats = ((view.player + n) % view.rules.players for n in range(view.rules.players))
    return [seat for seat in seats if seat not in view.pawns]


def _takings(view: View) -> Iterator[tuple[Cards, int]]:
    """Yield the cards and the empty places of each set of boards that may yet be taken."""
    free = [cards for cards, holder in zip(view.boards, view.pawns, strict=True) if holder is None]
    for boards in combinations(free, len(_still_in(view))):
        lying = tuple(card for cards in boards for card in cards)
        yield lying, view.rules.places * len(boards) - len(lying)


def _gained(view: View) -> dict[Cards, Fraction]:
    """An unseen card is ""."""
    takings, gained = list(_takings(view)), defaultdict[Cards, Fraction](Fraction)
    for lying, room in takings:
        for played in range(room + 1):
            own = view.hand[: sum(s == view.seat for s in islice(cycle(_still_in(view)), played))]
            unseen = ("",) * min(played - len(own), view.unseen.size)
            chance = comb(room, played) * FILLED**played * (1 - FILLED) ** (room - played)
            gained[tuple(sorted(lying + own + unseen))] += chance / len(takings)
    return gained
