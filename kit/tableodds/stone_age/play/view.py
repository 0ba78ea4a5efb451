"""What the players of the Stone Age card game have seen. They all see the same."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import NamedTuple

from tableodds.display.markup import tag
from tableodds.display.shown import Shown
from tableodds.errors import InputError, NoAnswerError, brief, whole_number
from tableodds.probability.deck import Deck
from tableodds.stone_age.play.rules import DOG, KINDS, Hut, Rules, wanted_by
from tableodds.words import one


class Turn(NamedTuple):
    """One turn. ``refill`` is the card that filled the gap, and ``spent`` paid for a hut."""

    player: int
    step: int
    place: int
    card: str
    refill: str | None = None
    spent: tuple[str, ...] = ()

    @property
    def taken(self) -> bool:
        return self.refill is not None


@dataclass(frozen=True)
class View(Shown):
    """The table as a perfect memory knows it. A card that was never shown is ``None``.

    Places are counted clockwise from 0, where Martin starts. ``stack`` has its top card first.
    ``hut``, ``hand``, ``wanted`` and the chances are those of ``seat``.
    """

    rules: Rules
    seat: int
    player: int
    martin: int
    circle: tuple[str | None, ...]
    stack: tuple[str | None, ...]
    huts: tuple[Hut, ...]
    hands: tuple[tuple[str, ...], ...]
    built: tuple[tuple[Hut, ...], ...]
    log: tuple[Turn, ...]
    moves: tuple[int, ...]

    @property
    def hut(self) -> Hut:
        return self.huts[self.seat]

    @property
    def hand(self) -> tuple[str, ...]:
        return self.hands[self.seat]

    @cached_property
    def wanted(self) -> frozenset[str]:
        """The kinds of card that this seat would take."""
        return wanted_by(self.hut, self.hand)

    @cached_property
    def unseen(self) -> Deck:
        """The cards that were never shown, in the circle and in the stack together."""
        seen = Counter([*self.circle, *self.stack, *(card for hand in self.hands for card in hand)])
        rules = self.rules
        return Deck({k: (rules.dogs if k == DOG else rules.copies) - seen[k] for k in KINDS})

    def place_after(self, step: int) -> int:
        """Return the place at which a move ends."""
        return (self.martin + whole_number(step, "step", 1, self.rules.max_step)) % len(self.circle)

    def chance_of_card(self, step: int) -> Fraction:
        """Return the chance that a move takes a card. An unseen place is an even draw."""
        card = self.circle[self.place_after(step)]
        return self._chance_unseen if card is None else Fraction(card in self.wanted)

    @cached_property
    def _chance_unseen(self) -> Fraction:
        return Fraction(sum(self.unseen[kind] for kind in self.wanted), self.unseen.size)

    def why(self, step: int) -> str:
        """Lay out the count behind ``chance_of_card``."""
        card, chance = self.circle[self.place_after(step)], self.chance_of_card(step)
        if card is not None:
            verdict = "which helps" if chance else "which does not help"
            return f"That card has been seen. It is {card_name(card)}, {verdict}: chance {chance}."
        unseen = {kind: count for kind, count in self.unseen.items() if count}
        helpful = {kind: count for kind, count in unseen.items() if kind in self.wanted}
        count = f"{sum(helpful.values())}/{self.unseen.size}"
        reduced = "" if count == str(chance) else f" = {chance}"
        return (
            f"That card has not been seen, so it is any one of the unseen cards in the circle and "
            f"the stack. Unseen: {_counted(unseen)}. Of these, helpful: {_counted(helpful)}. "
            f"The chance is {count}{reduced}."
        )

    def __str__(self) -> str:
        cards = [card or "?" for card in self.circle]
        cards[self.martin] = f"[{cards[self.martin]}]"
        lines = [
            f"Circle, as remembered, with Martin at [ ]: {' '.join(cards)}",
            f"Top of the stack: {self.stack[0]}",
        ]
        for seat, hut in enumerate(self.huts):
            note = ", to move" if self.moves and seat == self.player else ""
            lines.append(
                f"Seat {seat}{note}: hut {' '.join(hut)}; holds "
                f"{' '.join(self.hands[seat]) or 'nothing'}; "
                f"built {len(self.built[seat])} of {self.rules.huts_to_win}"
            )
        return "\n".join(lines if self.moves else [*lines, "The game is over."])

    def _repr_html_(self) -> str:
        return tag("pre", str(self))


def check_in_play(view: View) -> None:
    if not isinstance(view, View):
        raise InputError(f"Give a view, such as game.view(game.player), not {brief(view)}.")
    if not view.moves:
        raise NoAnswerError("The game is over, so it has no odds. Look back with game.undo().")


def card_name(kind: str) -> str:
    """Return a card's name as it stands in a sentence."""
    return "Guff the dog" if kind == DOG else one(kind)


def _counted(cards: dict[str, int]) -> str:
    parts = ", ".join(f"{count} {kind}" for kind, count in cards.items())
    return f"{sum(cards.values())} ({parts})" if cards else "none"
