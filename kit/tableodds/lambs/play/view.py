"""What one player of the lamb game can see."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from tableodds.display.markup import tag
from tableodds.display.shown import Shown
from tableodds.errors import whole_number
from tableodds.lambs.play.rules import Rules, deck
from tableodds.probability.deck import Deck

Cards = tuple[str, ...]
PLAY, RETIRE = "play", "retire"


class Arrival(NamedTuple):
    """An event that came. ``totals``, ``points`` and ``lost`` have an entry for each seat."""

    event: str
    stakes: int
    totals: tuple[int, ...]
    points: tuple[int, ...]
    lost: tuple[Cards, ...]


class Turn(NamedTuple):
    """One turn: the card played or the cards gained, and the points that their effects moved.

    A round's last turn also has the board that the Pilgrim walked to, and the events that came.
    """

    player: int
    action: str
    board: str
    cards: Cards
    points: tuple[int, ...] = ()
    pilgrim: str | None = None
    arrivals: tuple[Arrival, ...] = ()


def trait_total(rules: Rules, line: Iterable[str], event: str) -> int:
    """Return a line's total in the trait that counts in an event, its owner's Cleric included."""
    return rules.cleric_traits[event] + sum(rules.card(name).traits[event] for name in line)


@dataclass(frozen=True)
class View(Shown):
    """The open table, and the ``hand`` of ``seat`` from the left. An onlooker has no seat.

    ``boards``, ``pawns`` (who holds each) and ``progress`` follow the order of ``rules.events``.
    """

    rules: Rules
    seat: int | None
    hand: Cards
    hand_sizes: tuple[int, ...]
    player: int
    start: int
    round: int
    boards: tuple[Cards, ...]
    pawns: tuple[int | None, ...]
    progress: tuple[int, ...]
    pilgrim: int
    lines: tuple[Cards, ...]
    discards: Cards
    scores: tuple[int, ...]
    bank: int
    deck_size: int
    chips_left: int
    log: tuple[Turn, ...]
    moves: tuple[str, ...]

    @cached_property
    def unseen(self) -> Deck:
        """The cards in the deck and in the other players' hands, together."""
        piles = (self.hand, self.discards, *self.boards, *self.lines)
        return deck(self.rules).without(card for pile in piles for card in pile)

    @cached_property
    def certain_progress(self) -> tuple[int, ...]:
        """Where each event will stand after this round if no more cards are gained."""
        steps = list(self.progress)
        for turn in reversed(self.log):
            if turn.pilgrim is not None:
                break
            for card in map(self.rules.card, turn.cards if turn.action == RETIRE else ()):
                steps[self.rules.board(card.colour)] += card.steps
        if self.moves:
            steps[(self.pilgrim + 1) % len(steps)] += self.rules.pilgrim_steps
        return tuple(steps)

    def total(self, seat: int, event: str) -> int:
        """Return a seat's total in an event's trait, without the edge of a sheep pawn."""
        self.rules.board(event)
        line = self.lines[whole_number(seat, "seat", 0, self.rules.players - 1)]
        return trait_total(self.rules, line, event)

    def __str__(self) -> str:
        lines = [f"Round {self.round}: {self.deck_size} cards in the deck, {self.chips_left} chips"]
        for board, event in enumerate(self.rules.events):
            pawn = self.pawns[board]
            cards = ", ".join(self.boards[board]) or "empty"
            pilgrim = f"; the {self.rules.pilgrim} is here" if board == self.pilgrim else ""
            lines.append(
                f"{event.name} ({self.progress[board]} of {event.steps} steps): "
                f"{cards if pawn is None else f'taken by seat {pawn}'}{pilgrim}"
            )
        for seat, line in enumerate(self.lines):
            note = ", to move" if self.moves and seat == self.player else ""
            lines.append(
                f"Seat {seat}{note}: {self.scores[seat]} points; {', '.join(line) or 'no line'}"
            )
        if self.seat is not None:
            lines.append(f"Hand of seat {self.seat}: {', '.join(self.hand) or 'empty'}")
        return "\n".join(
            [*lines, *([] if self.moves else ["The game is over."]), self.rules.basis()]
        )

    def _repr_html_(self) -> str:
        return tag("pre", str(self))
