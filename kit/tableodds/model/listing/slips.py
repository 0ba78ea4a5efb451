"""Slips that leave a step running well, as another game than its author meant."""

from __future__ import annotations

import dis
from collections.abc import Callable, Hashable, Iterable
from functools import lru_cache
from itertools import pairwise
from types import CodeType
from typing import Any

from tableodds.errors import InputError
from tableodds.model.listing.reach import functions_in
from tableodds.model.table import Step, Table
from tableodds.probability.listed_code import MisuseError

_OF_A_RETURN = ("LOAD_CONST", "RETURN_", "NOP", "POP_TOP", "POP_ITER", "SWAP")
_WRITTEN = len("None"), len("return None")


class Habits:
    """What a step was seen to do, all through its listing."""

    def __init__(self) -> None:
        self.seats: set[int | None] = set()  # as they were given to ``choose``
        self.has_scores = self.observes = self.reshuffles = self.shows_in_vain = False
        self.ends_turns, self.scorers = False, set[int]()
        self._deck: object = None
        self._drawing: set[Hashable] = set()
        self.after_drawing: set[Hashable] = set()
        self.following: Callable[[Any], Iterable[Hashable]] = lambda _: ()

    def draws(self, deck: object, place: Hashable) -> None:
        """An author who draws from a second deck has thought of what is left in the first."""
        self.reshuffles |= self._deck is not None and self._deck is not deck
        self._deck = deck
        self._drawing.add(place)

    def check(self, players: int) -> None:
        if players > 1 and None in self.seats and (0 in self.seats or len(self.seats) == 1):
            raise InputError(
                f"The model has players={players}, and a table.choose does not say whose choice it "
                "is. Give it seat=, as in table.choose(options, seat=0)."
            )
        if self.shows_in_vain:
            raise InputError(
                "table.show is given to=, but nothing is secret, so every seat knows that value "
                "already. Give the roll, draw or deal seen_by=()."
            )
        if not self.reshuffles and self._draws_again():
            raise InputError(
                "A later step draws from the same deck as an earlier one, with the card still in "
                "it. Keep the deck in the state, and return deck.without([card]). If the card goes "
                "back, write table.draw(deck.draw())."
            )

    def _draws_again(self) -> bool:
        waiting, seen = list(self.after_drawing) if self._drawing else [], set(self.after_drawing)
        for place in waiting:  # the list grows as we go
            if place in self._drawing:
                return True
            waiting += (new := set(self.following(place)) - seen)
            seen |= new
        return False


@lru_cache(maxsize=256)
def _can_fall_off(code: CodeType) -> bool:
    """Python ends a function with a return of None, placed at whatever came last."""
    steps = list(dis.get_instructions(code))
    others = {step.positions for step in steps if not step.opname.startswith(_OF_A_RETURN)}
    for before, step in pairwise(steps):
        given = before if step.opname == "RETURN_VALUE" else step
        if step.opname.startswith("RETURN_") and "CONST" in given.opname and given.argval is None:
            _, _, first, last = given.positions or (None,) * 4
            if given.positions in others or (last or 0) - (first or 0) not in _WRITTEN:
                return True
    return False


def guarded(step: Step, found: list[object]) -> Step:
    """Return a step that cannot reach the state ``None`` by a forgotten ``return``."""
    codes = [function.__code__ for function in functions_in(found)]
    if not any(map(_can_fall_off, [*codes[:1], *(c for c in codes if "end" in c.co_names)])):
        return step

    def run(state: Any, table: Table) -> Any:
        if (result := step(state, table)) is None:
            raise MisuseError(
                "It can end without a return. End every way through it with return table.end(...) "
                "or the next state. If that is None, write return None."
            )
        return result

    return run
