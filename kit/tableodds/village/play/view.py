"""What the players of the board game have seen. They all see the same."""

from __future__ import annotations

from collections import Counter
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any, NamedTuple

from tableodds.display.markup import tag
from tableodds.display.shown import Shown
from tableodds.errors import InputError, NoAnswerError, whole_number
from tableodds.probability.deck import Deck
from tableodds.probability.distribution import Distribution
from tableodds.stone_age.play.rules import Hut
from tableodds.village.play.holdings import Holdings, fewest_lacking
from tableodds.village.play.rules import CARDS, TOKENS, Rules


class Entry(NamedTuple):
    """One move, and what came of it as pairs such as ("token", "3") and ("good", "pot")."""

    player: int
    move: str
    results: tuple[tuple[str, Any], ...] = ()


@dataclass(frozen=True)
class View(Shown):
    """The table as a perfect memory knows it. A token or card never shown is ``None``.

    ``tokens`` are at places 1 to 14, ``supply`` is the goods on their spaces, ``huts`` the tops of
    the stacks, and ``owed`` what is still to pay for a hut. The odds are those of ``seat``.
    """

    rules: Rules
    seat: int
    player: int
    figures: tuple[str, ...]
    martin: str | None
    tokens: tuple[str | None, ...]
    face_up: frozenset[int]
    supply: tuple[str, ...]
    post: tuple[str, ...]
    holdings: tuple[Holdings, ...]
    huts: tuple[Hut, ...]
    built: tuple[tuple[Hut, ...], ...]
    deck: tuple[str | None, ...]
    owed: Hut
    log: tuple[Entry, ...]
    moves: tuple[str, ...]

    @cached_property
    def unseen_tokens(self) -> tuple[str, ...]:
        return tuple(token for token in TOKENS if token not in self.tokens)

    @cached_property
    def unseen_cards(self) -> Deck:
        seen = Counter(
            [*filter(None, self.deck), *(card for held in self.holdings for card in held.cards)]
        )
        return Deck(Counter(CARDS if self.rules.martin else ()) - seen)

    def destinations(self, place: int | None = None) -> Distribution[str]:
        """Return where the token at a place may take you, or by default one picked at random."""
        if place is None:
            face_down = set(range(1, len(TOKENS) + 1)) - self.face_up
            return Distribution.uniform(face_down).then(self.destinations)
        if whole_number(place, "place", 1, len(TOKENS)) in self.face_up:
            raise InputError(f"The token at place {place} is face up. Ask about another.")
        known = self.tokens[place - 1]
        tokens = self.unseen_tokens if known is None else (known,)
        here = self.figures[self.seat]
        return Distribution.uniform(self.rules.destination(here, token) for token in tokens)

    def chance_of_martin(self, place: int | None = None) -> Fraction:
        """Return the chance that such a token takes you to Martin's space."""
        return self.destinations(place).chance(lambda space: space == self.martin)

    def chance_card_completes(self) -> Fraction:
        """Return the chance that, with the deck's top card, you could pay for a hut that shows."""
        if not self.deck:
            raise NoAnswerError("There is no top card: the deck is empty, or martin is False.")
        top, held = self.deck[0], self.holdings[self.seat]
        cards = self.unseen_cards.draw() if top is None else Distribution.uniform([top])
        return cards.chance(lambda card: not fewest_lacking(held.with_card(card), self.huts))

    def __str__(self) -> str:
        tokens = [
            f"{place}:{token or '?'}{'*' if place in self.face_up else ''}"
            for place, token in enumerate(self.tokens, start=1)
        ]
        lines = [
            f"Tokens, as remembered, with * for face up: {', '.join(tokens)}",
            f"Huts: {'; '.join(' '.join(hut) for hut in self.huts)}",
            f"Trading post: {' '.join(self.post)}",
            *([f"Martin: {self.martin}"] if self.martin else []),
        ]
        for seat, (goods, dogs, cards) in enumerate(self.holdings):
            note = ", to move" if self.moves and seat == self.player else ""
            items = ", ".join([*goods, *["dog"] * dogs, *(f"{card} card" for card in cards)])
            lines.append(
                f"Seat {seat}{note}: on {self.figures[seat]}; holds {items or 'nothing'}; "
                f"built {len(self.built[seat])} of {self.rules.huts_to_win}"
            )
        return "\n".join(lines if self.moves else [*lines, "The game is over."])

    def _repr_html_(self) -> str:
        return tag("pre", str(self))
