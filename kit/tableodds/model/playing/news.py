"""What a board may tell of a game's events, and what must wait while a secret is open."""

from __future__ import annotations

from typing import Any, NamedTuple

from tableodds.display.numbers import either
from tableodds.model.knowing import ASIDES, Event, History
from tableodds.model.playing.luck import CALLS, Throw, throw_of
from tableodds.model.table import EVERYONE


class News(NamedTuple):
    history: History
    events: tuple[Event, ...] = ()  # since the last move, each for its viewers
    held: tuple[Event, ...] = ()
    throws: tuple[Throw, ...] = ()  # of the whole game
    old_throws: int = 0  # those from before the last move
    laid_out: tuple[Any, ...] = ()  # a state that the step has put on show, if it has

    def after(self, event: Event) -> News:
        is_open = bool(self.history.since)
        if event.kind == "lay_out":
            return self if is_open else self._replace(laid_out=(event.value,))
        if event.kind in ASIDES:
            if is_open:
                return self._replace(held=(*self.held, event))
            return self._replace(events=(*self.events, event))
        news = self._replace(history=self.history.after(event))
        if event.kind in (*CALLS, "show"):
            event = event._replace(throw=throw_of(event, is_open))
        if news.history.since:
            return news._beside_a_secret(event, opens_it=not is_open)
        news = news._told(event, *self.held)._replace(held=())
        return news._replace(laid_out=()) if self.history.later else news

    def _beside_a_secret(self, event: Event, opens_it: bool) -> News:
        news = self
        if event.viewers != EVERYONE and event.kind != "together":
            news = news._replace(
                held=(*news.held, event._replace(viewers=~event.viewers, was_secret=True))
            )
        if event.throw is None:
            return news._told(event)
        if opens_it:  # all know that this call comes, since nothing secret has led to it
            unseen = Throw(event.throw.look, (), ~event.viewers)
            news = news._told(Event("unseen", None, viewers=unseen.viewers, throw=unseen))
        # A seat knows the value, but not which call gave it, or who else saw it.
        seen = either(event.throw.faces or ["nothing"], "and")
        return news._told(event._replace(kind="sight", value=seen))

    def _told(self, *events: Event) -> News:
        throws = (e.throw._replace(viewers=e.viewers) for e in events if e.throw)
        return self._replace(events=(*self.events, *events), throws=(*self.throws, *throws))

    def at_a_move(self) -> News:
        return self._replace(events=(), old_throws=len(self.throws))

    def next_step(self, state: Any) -> News:
        history = self.history.next_step(state)
        return self._replace(history=history, laid_out=self.laid_out if history.since else ())

    def at_the_end(self) -> News:
        """What was never revealed stays secret, as the cards of one who folds do."""
        return self._told(*(e for e in self.held if e.kind in ASIDES))._replace(held=())
