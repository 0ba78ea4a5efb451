"""What a board may tell of a game's events, and what must wait while a secret is open."""

from __future__ import annotations

from typing import NamedTuple

from tableodds.model.answers.knowledge import value_words
from tableodds.model.knowing import CHOICES, Event, History
from tableodds.model.table import EVERYONE

_ASIDES = "say", "score"  # no seat's knowledge, though they may well give a secret away


class News(NamedTuple):
    history: History
    events: tuple[Event, ...] = ()  # since the last move, each for its viewers
    held: tuple[Event, ...] = ()

    def after(self, event: Event) -> News:
        history, events, held = self
        if event.kind in _ASIDES:
            if history.since:
                return News(history, events, (*held, event))
            return News(history, (*events, event), held)
        later = history.after(event)
        if not later.since:
            return News(later, (*events, event, *held))
        if event.viewers != EVERYONE and event.kind != "together":
            held += (event._replace(viewers=~event.viewers),)
        # A seat knows the value, but not which call gave it, or who else saw it.
        told = (
            event
            if event.kind in (*CHOICES, "meet")
            else event._replace(kind="sight", value=value_words(event))
        )
        return News(later, (*events, told), held)

    def at_the_end(self) -> News:
        """What was never revealed stays secret, as the cards of one who folds do."""
        return News(self.history, (*self.events, *(e for e in self.held if e.kind in _ASIDES)))
